"""The results of a cite-check."""

from dataclasses import dataclass
from typing import Literal

from uscode_platform.citations.typed import Citation
from uscode_platform.documents.document import Document
from uscode_platform.query.flags import StatusFlag

type Problem = Literal["broken", "misquoted", "changed", "ambiguous"]


@dataclass(frozen=True, slots=True)
class Quotation:
    """A quotation that the document attributes to a provision. The span is in `Document.text`."""

    text: str
    span_start: int
    span_end: int
    is_accurate: bool
    difference: str | None = None
    """The differing words in context: `[-the quotation's-] {+the Code's+}`."""
    found_in: str | None = None
    """The identifier of another provision that has these words."""
    found_in_release: str | None = None
    """The newest earlier release in which the cited section has these words."""


@dataclass(frozen=True, slots=True)
class CheckedCitation(Citation):
    """A row of `uscode cite --json`: one reference to one target. For plain text, the span is in the input."""

    problem: Problem | None
    message: str | None
    """What is wrong, or why the citation could not be checked."""
    citation: str | None
    """The target in standard form."""
    page: int | None
    line: int
    year: int | None
    """The year in its parenthetical."""
    quotations: tuple[Quotation, ...]
    flags: tuple[StatusFlag, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """One reference as a reader sees it, so a range is one finding. The span is in `Document.text`."""

    span_start: int
    span_end: int
    text: str
    """Its words, on one line."""
    citation: str | None
    location: str
    """`page 3, line 12`, `line 40` or `paragraph 7`."""
    problem: Problem | None
    message: str | None
    rows: tuple[CheckedCitation, ...]
    """One per target."""

    @property
    def is_in_code(self) -> bool:
        return self.rows[0].status not in ("external", "ambiguous")


@dataclass(frozen=True, slots=True)
class Authority:
    """An entry in the table of authorities."""

    citation: str
    target_id: str
    is_in_code: bool
    findings: tuple[Finding, ...]
    flags: tuple[StatusFlag, ...]


@dataclass(frozen=True)
class DocumentCheck:
    """A document with its references checked against one release."""

    document: Document
    release: str
    findings: list[Finding]
    """In reading order."""
    authorities: list[Authority]
    """In the Code's order, followed by authorities outside the Code."""

    @property
    def citations(self) -> list[CheckedCitation]:
        """The rows that `uscode cite --json` prints."""
        return [row for finding in self.findings for row in finding.rows]

    @property
    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.problem]

    @property
    def summary(self) -> str:
        """One line of counts: `12 references to the Code and 3 quotations checked against …: 1 problem (1 broken).`"""
        reference_count = sum(finding.rows[0].status != "external" for finding in self.findings)
        quotation_count = sum(len(finding.rows[0].quotations) for finding in self.findings)
        problems = [finding.problem for finding in self.problems]
        kinds = ("broken", "misquoted", "changed", "ambiguous")
        counts = ", ".join(f"{problems.count(kind)} {kind}" for kind in kinds if kind in problems)
        outcome = f"{_format_count(len(problems), 'problem')} ({counts})" if problems else "no problems"
        unchecked_count = sum(not finding.problem and bool(finding.message) for finding in self.findings)
        return (
            f"{_format_count(reference_count, 'reference')} to the Code and "
            f"{_format_count(quotation_count, 'quotation')}, against release {self.release}: {outcome}."
        ) + (f" {_format_count(unchecked_count, 'reference')} could not be checked." if unchecked_count else "")


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
