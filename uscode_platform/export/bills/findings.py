"""The wording that every format of a bill's report shares."""

from collections.abc import Iterator
from typing import NamedTuple

from uscode_platform.bills.types.results import InstructionResult, LevelChange, Status
from uscode_platform.core.identifiers import format_citation
from uscode_platform.query.bills import AmendedSection, BillReport
from uscode_platform.query.flags import format_flag

_MISSING_TARGET_PROBLEMS = {
    "partial": "which does not exist",
    "dangling": "which does not exist",
    "repealed": "which is repealed",
    "moved": "which has moved",
}


class Finding(NamedTuple):
    """One item of what a bill breaks."""

    summary: str
    instruction_indexes: tuple[int, ...]
    draft: str = ""
    """The conforming amendment."""
    remarks: tuple[str, ...] = ()
    citations: tuple[str, ...] = ()
    """The provisions that a definition governs."""


def list_findings(report: BillReport) -> dict[str, list[Finding]]:
    """Return what the bill of `report` breaks, by heading. A heading with no finding is omitted."""
    findings = {
        "Conforming amendments needed": list(_describe_conforming_amendments(report)),
        "Citations in the new text to nothing": list(_describe_missing_targets(report)),
        "Duplicate designations": [
            Finding(
                f"{duplicate.count} provisions would be {report.format_citation(duplicate.provision_id)}.",
                duplicate.instruction_indexes,
            )
            for duplicate in report.duplicate_designations
        ],
        "Definitions that change": [
            Finding(
                f"“{definition.term}” is {definition.change} in {report.format_citation(definition.provision_id)}. It "
                f"{'governed' if definition.change == 'removed' else 'governs'} {len(definition.governed_ids):,} "
                f"provision{'s' * (len(definition.governed_ids) != 1)}.",
                definition.instruction_indexes,
                citations=tuple(map(report.format_citation, definition.governed_ids)),
            )
            for definition in report.definition_changes
        ],
    }
    return {heading: items for heading, items in findings.items() if items}


def _describe_conforming_amendments(report: BillReport) -> Iterator[Finding]:
    for group in report.group_conforming_amendments():
        first = group[0]
        effects = dict.fromkeys(
            f"{format_citation(amendment.target_id)} "
            + (
                f"becomes {report.format_citation(amendment.new_target_id)}"
                if amendment.new_target_id
                else "is repealed"
            )
            for amendment in group
        )
        remarks = ["This draft needs review."] if any(amendment.needs_review for amendment in group) else []
        yield Finding(
            f"{report.format_citation(first.source_id)} cites “{first.text}”, but {'; '.join(effects)}.",
            tuple(sorted({index for amendment in group for index in amendment.instruction_indexes})),
            first.instruction,
            (*remarks, *list_flags(report, first.source_id)),
        )


def _describe_missing_targets(report: BillReport) -> Iterator[Finding]:
    for citation in report.missing_targets:
        problem = (
            f"that is {report.format_citation(citation.target_id)}, {_MISSING_TARGET_PROBLEMS[citation.status]}"
            if citation.target_id
            else "the Code has no such provision"
        )
        yield Finding(
            f"{report.format_citation(citation.source_id)} cites “{citation.text}”: {problem}.",
            citation.instruction_indexes,
        )


def list_flags(report: BillReport, identifier: str | None) -> list[str]:
    """Return the status flags of the provision that was `identifier` before the bill, as sentences."""
    return list(dict.fromkeys(map(format_flag, report.flags.get(identifier or "", ()))))


def list_failures(report: BillReport, section: AmendedSection) -> list[int]:
    """Return the indexes of the failed instructions that leave `section` incomplete."""
    return [index for index in section.instruction_indexes if report.instructions[index].status == Status.FAILED]


def format_section_change(section: AmendedSection) -> str:
    """Return `amended`, `renumbered from 5 U.S.C. § 552` or the like, marked if `section` is incomplete."""
    is_moved = section.previous_id and section.previous_id != section.section_id
    origin = f" from {format_citation(section.previous_id or '')}" if is_moved else ""
    return f"{section.change}{origin}{'' if section.complete else ', INCOMPLETE'}"


def format_level_change(level: LevelChange) -> str:
    """Return a sentence on the change to a chapter or other `level`."""
    citation, old_id = format_citation(level.level_id), level.original_id
    origin = f" from {format_citation(old_id)}" if old_id and old_id != level.level_id else ""
    headings = " becomes ".join(
        f"“{heading}”" for heading in dict.fromkeys((level.old_heading, level.new_heading)) if heading
    )
    return f"{citation} is {level.change}{origin}{f': {headings}' if headings else ''}."


def format_outcome(instruction: InstructionResult) -> str:
    """Return the status of `instruction`, with the reason if it was not executed."""
    status = instruction.status.replace("outside_code", "outside the Code").replace("_", " ")
    return f"{status}: {instruction.reason}" if instruction.reason else status
