"""Executing the laws between two releases on the earlier one, and scoring the result against the later one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from uscode_platform.bills.api import execute_bills, read_bill
from uscode_platform.bills.types.operations import Bill
from uscode_platform.bills.types.results import BillExecution, Cause, Change, SectionChange, Status
from uscode_platform.core.errors import UscodeError
from uscode_platform.training.bills.comparison import is_equivalent
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.warehouse.snapshot import Snapshot

LAW_SUFFIXES = (".xml", ".txt", ".docx", ".pdf")
"""In order of preference, for a law that is in the directory in several formats."""
OUTCOMES = (Status.EXECUTED, Status.ALREADY_EXECUTED, Status.OUTSIDE_CODE, *Cause)

_CREDITED_LAW = re.compile(r"Pub\. L\. (\d+–\d+)")
_SECTIONS_QUERY = """
    SELECT section_id, status, source_credit, concat_ws(chr(10), heading, text) AS text FROM sections
    WHERE section_id IN (SELECT unnest($section_ids::VARCHAR[])) OR regexp_matches(source_credit, $laws)
"""


@dataclass(frozen=True, slots=True)
class SectionScore:
    """How many sections of one kind equal those of the later release."""

    group: str
    match_count: int
    section_count: int


@dataclass(frozen=True, slots=True)
class BillEvaluation:
    """The scores of the sections, and the outcomes of the instructions."""

    law_count: int
    sections: list[SectionScore]
    sections_by_operation: list[SectionScore]
    """An amended section counts under each operation that addresses it."""
    instructions: dict[str, dict[str, int]]
    """The number of instructions by operation, then by status or cause of failure."""
    mismatches: list[str]


def read_laws(directory: Path) -> list[Bill]:
    """Return the laws in `directory` in order of enactment, or of the numbers in their file names."""
    paths: dict[str, Path] = {}
    for suffix in LAW_SUFFIXES:
        paths = {path.stem: path for path in directory.glob(f"*{suffix}") if path.is_file()} | paths
    if not paths:
        raise UscodeError(f"{directory} has no file that ends in {', '.join(LAW_SUFFIXES)}.")
    laws = [read_bill(path.read_bytes(), path.name) for path in paths.values()]
    return sorted(
        laws, key=lambda law: ([int(number) for number in re.findall(r"\d+", law.public_law or law.name)], law.name)
    )


def evaluate_bills(old: Snapshot, new: Snapshot, laws: list[Bill], *, use_test_fold: bool = True) -> BillEvaluation:
    """Execute `laws` in order on `old`, and compare the sections in one fold with `new`.

    The sections are those that the execution changes, and those whose text changed and whose source credit gained
    one of `laws`. A section is left out if its credit also gained a law that is not among `laws`.
    """
    execution = execute_bills(laws, old)
    changes = {change.section_id: change for change in execution.sections if "#new" not in change.section_id}
    numbers = {law.public_law for law in laws if law.public_law}
    parameters = {"section_ids": list(changes), "laws": rf"Pub\. L\. (?:{'|'.join(numbers) or 'none'})\b"}
    after = {row["section_id"]: row for row in new.query(_SECTIONS_QUERY, parameters)}
    parameters["section_ids"] = [*changes, *after]
    before = {row["section_id"]: row for row in old.query(_SECTIONS_QUERY, parameters)}
    by_group: list[tuple[str, bool]] = []
    by_operation: list[tuple[str, bool]] = []
    mismatches = []
    for section_id in sorted({*changes, *after}):
        old_row, new_row, change = before.get(section_id), after.get(section_id), changes.get(section_id)
        old_text, new_text = (row["text"] if row and row["status"] == "in_force" else "" for row in (old_row, new_row))
        old_laws, new_laws = (
            set(_CREDITED_LAW.findall(row["source_credit"] if row else "")) for row in (old_row, new_row)
        )
        has_other_law = bool(numbers and old_text and new_laws - old_laws - numbers)
        if is_in_test_fold(section_id) != use_test_fold or has_other_law or (old_text == new_text and not change):
            continue
        is_match = _is_match(old_text, new_text, change)
        group = "amended" if old_text and new_text else "repealed" if old_text else "added"
        by_group.append((group, is_match))
        if group == "amended" and change:
            by_group += [("amended and complete", is_match)] * change.complete
            operations = {execution.instructions[index].operation for index in change.instruction_indexes}
            by_operation += [(operation, is_match) for operation in operations]
        if not is_match:
            mismatches.append(section_id)
    return BillEvaluation(
        len(laws), _count_matches(by_group), _count_matches(by_operation), _count_outcomes(execution), mismatches
    )


def _is_match(old_text: str, new_text: str, change: SectionChange | None) -> bool:
    if change is None or change.change is Change.REPEALED or not new_text:
        return change is not None and change.change is Change.REPEALED and not new_text
    return is_equivalent(old_text, f"{change.heading}\n{change.text}", new_text)


def _count_matches(results: Iterable[tuple[str, bool]]) -> list[SectionScore]:
    counts = Counter(results)
    groups = sorted({group for group, _ in counts})
    return [SectionScore(group, counts[group, True], counts[group, True] + counts[group, False]) for group in groups]


def _count_outcomes(execution: BillExecution) -> dict[str, dict[str, int]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in execution.instructions:
        counts[result.operation][result.cause or result.status] += 1
    return {
        operation: {str(outcome): counts[operation][outcome] for outcome in OUTCOMES} for operation in sorted(counts)
    }
