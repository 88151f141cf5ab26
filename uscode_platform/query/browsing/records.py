"""The record types of the in-memory indexes. A field has the meaning of the table column of the same name."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Page[Row]:
    """One page of a list."""

    rows: list[Row]
    total: int
    """The number of rows on all pages."""


class EntryText(NamedTuple):
    """The text that a level or section has outside its provisions."""

    source_credit: str
    text: str


class OutgoingCitation(NamedTuple):
    source_id: str
    context: str
    span_start: int
    span_end: int
    target_id: str | None
    target_section_id: str | None
    status: str
    moved_to: str | None
    is_inline: bool
    is_note: bool
    purpose: str | None
    confidence: float | None
    is_broken: bool


class IncomingCitation(NamedTuple):
    source_id: str
    source_section_id: str
    target_id: str
    purpose: str | None


class TermOccurrence(NamedTuple):
    """A defined term in a provision's text."""

    provision_id: str
    span_start: int
    span_end: int
    definition_id: str
    is_definition: bool
    """True where the term is defined, and false where it is used."""


class SectionRevision(NamedTuple):
    """A change to one section between two consecutive loaded releases."""

    release: str
    previous_release: str
    change: str


class ChangedSection(NamedTuple):
    title: str
    section_id: str
    previous_id: str | None
    heading: str
    change: str
    text_changed: bool


class NewlyBrokenCitation(NamedTuple):
    title: str
    source_id: str
    target_id: str
    change: str
    now_at: str | None


class CitedSection(NamedTuple):
    section_id: str
    in_degree: int
