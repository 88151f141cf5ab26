"""Executing a bill, with its comparative print and what it breaks."""

import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path

from uscode_platform.bills.api import execute_bills, read_bill
from uscode_platform.bills.comparative_print import PrintLine, build_print_lines
from uscode_platform.bills.consequences.analysis import find_consequences
from uscode_platform.bills.consequences.changes import NEW_SECTION_MARKER
from uscode_platform.bills.consequences.results import (
    ConformingAmendment,
    DefinitionChange,
    DuplicateDesignation,
    MissingTarget,
)
from uscode_platform.bills.types.results import (
    BillExecution,
    Change,
    InstructionResult,
    LevelChange,
    Status,
)
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import format_citation
from uscode_platform.documents import MAX_DOCUMENT_BYTES
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.warehouse.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class AmendedSection:
    """A section that the bill changes, or fails to change, as it would then read."""

    section_id: str
    """For a section that is added to an Act, a neighbor's identifier with the suffix `#new-N`."""
    citation: str
    change: Change
    complete: bool
    """False if an instruction that addresses the section failed, so that `text` lacks that amendment."""
    heading: str
    text: str
    previous_id: str | None
    instruction_indexes: tuple[int, ...]


@dataclass(frozen=True)
class BillReport:
    """The result of executing a bill on one release. Each `instruction_indexes` in it indexes `instructions`."""

    name: str
    release: str
    instructions: tuple[InstructionResult, ...]
    sections: tuple[AmendedSection, ...]
    levels: tuple[LevelChange, ...]
    conforming_amendments: tuple[ConformingAmendment, ...]
    missing_targets: tuple[MissingTarget, ...]
    duplicate_designations: tuple[DuplicateDesignation, ...]
    definition_changes: tuple[DefinitionChange, ...]
    flags: Mapping[str, list[StatusFlag]]
    """The status flags of the changed sections and of the citing provisions, by identifier before the bill."""
    warnings: tuple[str, ...]
    execution: BillExecution = field(repr=False, compare=False)
    """The provision trees before and after. They are not part of the JSON."""

    def to_dict(self) -> dict[str, object]:
        """Return the fields that make up the JSON form, for `serialize_json`."""
        return {
            report_field.name: getattr(self, report_field.name)
            for report_field in fields(self)
            if report_field.name != "execution"
        }

    @cached_property
    def comparative_print(self) -> tuple[tuple[PrintLine, ...], ...]:
        """The merged old and new lines of each of `sections`."""
        return tuple(build_print_lines(section, self.instructions) for section in self.execution.sections)

    def format_summary(self) -> str:
        """Return the number of instructions by status and of sections by change, as two sentences."""
        statuses = Counter(instruction.status for instruction in self.instructions)
        changes = Counter(section.change for section in self.sections)
        status_counts = [f"{statuses[status]:,} {status.replace('_', ' ')}" for status in Status if statuses[status]]
        change_counts = [f"{changes[change]:,} {change}" for change in Change if changes[change]]
        incomplete_count = sum(not section.complete for section in self.sections)
        return (
            f"Instructions: {', '.join(status_counts).replace('outside code', 'outside the Code') or 'none'}. "
            f"Sections: {', '.join(change_counts) or 'none'}"
            + (f"; {incomplete_count:,} incomplete." if incomplete_count else ".")
        )

    def format_locations(self, instruction_indexes: tuple[int, ...]) -> str:
        """Return the locations in the bill of the instructions at `instruction_indexes`."""
        return ", ".join(dict.fromkeys(self.instructions[index].location for index in instruction_indexes))

    def format_citation(self, identifier: str) -> str:
        """Return the citation of `identifier`, which may be in a section that the bill adds or leaves incomplete."""
        section_id = "/".join(identifier.split("/")[:5])
        section = self._sections_by_id.get(section_id)
        if section and NEW_SECTION_MARKER in section_id:
            path = "".join(f"({step.partition('#')[0]})" for step in identifier.split("/")[5:])
            citation = f"{path} of {section.citation}" if path else section.citation
        else:
            citation = format_citation("/".join(step.partition("#")[0] for step in identifier.split("/")))
            citation = format_citation(identifier) if "#note" in identifier else citation
        return citation + (" (incomplete)" if section and not section.complete else "")

    def group_conforming_amendments(self) -> list[list[ConformingAmendment]]:
        """Return the rows of `conforming_amendments`, grouped by the drafted instruction that fixes them."""
        groups: dict[str, list[ConformingAmendment]] = {}
        for amendment in self.conforming_amendments:
            groups.setdefault(amendment.instruction, []).append(amendment)
        return list(groups.values())

    @cached_property
    def _sections_by_id(self) -> dict[str, AmendedSection]:
        return {section.section_id: section for section in self.sections}


def execute_bill(snapshot: Snapshot, bill: str | bytes | os.PathLike[str], name: str = "") -> BillReport:
    """Execute `bill` on `snapshot`. See `Client.execute_bill`."""
    if isinstance(bill, os.PathLike):
        path = Path(bill)
        bill, name = _read_file(path), name or path.name
    parsed = read_bill(bill, name)
    return build_report(snapshot, execute_bills([parsed], snapshot), parsed.name or name, parsed.public_law)


def build_report(snapshot: Snapshot, execution: BillExecution, name: str, public_law: str = "") -> BillReport:
    """Return the report on `execution`, which ran on `snapshot`."""
    consequences = find_consequences(execution, snapshot, public_law)
    sections = tuple(
        AmendedSection(
            section.section_id,
            section.citation,
            section.change,
            section.complete,
            section.heading,
            section.text,
            section.old_tree.original_id if section.old_tree else None,
            section.instruction_indexes,
        )
        for section in execution.sections
    )
    shown_ids = {section.previous_id for section in sections if section.previous_id}
    shown_ids |= {
        amendment.source_id for amendment in consequences.conforming_amendments if "#note" not in amendment.source_id
    }
    flags = find_flags(snapshot, sorted(shown_ids)) if shown_ids else {}
    return BillReport(
        name,
        snapshot.release,
        execution.instructions,
        sections,
        execution.levels,
        consequences.conforming_amendments,
        consequences.missing_targets,
        consequences.duplicate_designations,
        consequences.definition_changes,
        {identifier: own_flags for identifier, own_flags in flags.items() if own_flags},
        consequences.warnings,
        execution,
    )


def _read_file(path: Path) -> bytes:
    """Return the content of `path`, up to one byte over the limit that `read_bill` enforces."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_DOCUMENT_BYTES + 1)
    except OSError as error:
        raise UscodeError(f"Cannot read {path}: {error.strerror}.") from None
