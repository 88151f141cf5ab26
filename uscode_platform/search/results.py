"""The parameter and result types of a search. Their fields are also the JSON format."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Literal, get_args

from uscode_platform.core.errors import UscodeError

Mode = Literal["auto", "id", "text", "boolean"]
"""`id` accepts a citation, `text` words and phrases that must all occur, and `boolean` an expression. `auto` accepts
a citation, an expression or free text."""

MODES: tuple[Mode, ...] = get_args(Mode)

Span = tuple[int, int]


@dataclass(frozen=True)
class Weights:
    """The weights of the three components of a score, each of which is between 0 and 1."""

    text: float = 1.0
    in_degree: float = 0.12
    pagerank: float = 0.02

    def __post_init__(self) -> None:
        if not all(0 <= weight < math.inf for weight in astuple(self)) or not any(astuple(self)):
            raise UscodeError(
                "Weights must be finite, 0 or greater, and not all 0, "
                f"got text={self.text}, in_degree={self.in_degree}, pagerank={self.pagerank}."
            )


@dataclass(frozen=True)
class Hit:
    """A section or a statutory note that matches a query."""

    section_id: str
    """For a note, the section or level that it is under."""
    heading: str
    """The heading of the section, or of the note."""
    snippet: str
    """An excerpt of its text, with an ellipsis where it is truncated."""
    score: float
    """Between 0 and 1, and comparable within one search only. A section that the query cites scores 1."""
    title: str
    num: str
    status: str
    provision_id: str
    """The provision in which the snippet starts."""
    snippet_matches: tuple[Span, ...]
    """Character offsets (start, exclusive end) of the matches in `snippet`, sorted and not overlapping."""
    heading_matches: tuple[Span, ...]
    note_id: str | None
    """The note, in `notes`. None for a hit in statutory text."""
    citation: str
    """The citation of `provision_id`: `11 U.S.C. § 523(a)(8)`, or `28 U.S.C. § 1350 note`."""


@dataclass(frozen=True)
class Results:
    """One page of hits."""

    total: int
    """The number of matching sections and notes on all pages."""
    hits: Sequence[Hit]
    read_as: Literal["citation", "expression", "words"]
    """How the query was interpreted."""
    notices: list[str]
    """Messages for the user, such as that a cited section has moved."""
    corrected_query: str | None = None
    """The query that was searched for, if its spelling was corrected."""
