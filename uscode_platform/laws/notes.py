"""Telling statutory notes from editorial ones, and finding the laws that each quotes or summarizes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import polars as pl

from uscode_platform.laws import tables
from uscode_platform.laws.credits import LawAction, find_list_end, parse_credit, parse_later_actions
from uscode_platform.laws.grammar import DATE, PUBLIC_LAW, parse_pinpoints
from uscode_platform.laws.lines import split_lines
from uscode_platform.laws.short_titles import find_short_titles

EDITORIAL_TOPICS = (
    "amendments",
    "codification",
    "derivation",
    "dispositionOfSections",
    "footnote",
    "historicalAndRevision",
    "priorProvisions",
    "prospectiveAmendment",
    "referencesInText",
    "removalDescription",
)
"""Topics whose notes are the editors' account of the section, even where they quote a law."""

_LAW_NAME = rf"(?:{PUBLIC_LAW}|(?:[Aa]cts?|(?:Joint\s)?Res\.)\s(?:of\s)?{DATE}|R\.\s?S\.\s§)"
_UNIT_OF = r"(?:Sections?|Titles?|Subtitle|Div\.|Division|Chapter)\s([^“:;]{1,100}?)\sof\s"  # Section 208(c) of
_YEAR_LABEL = r"(?:[CF]Y\s)?\d{4}—"  # "FY 2020—" opens each entry of a note that collects annual provisions.
# "Section 108 of H.R. 2076, as enacted into law by": a bill or resolution that a law enacts by reference.
_ENACTED_BY_REFERENCE = (
    r"(?:Section|Title|House Resolution|H\.\s?R)[^“:;]{1,300}?"
    r"(?:enacted into (?:permanent )?law by|incorporated by reference in)\s"
)
_ENTRY_START = rf"^\[?(?:{_YEAR_LABEL})?(?:{_UNIT_OF}|{_ENACTED_BY_REFERENCE})?{_LAW_NAME}"
_LEADING_UNIT = re.compile(rf"\[?{_UNIT_OF}(?={_LAW_NAME})")
# The editors introduce a quotation with "provided that:" and a summary with "provided that" or another verb.
_QUOTATION_START = re.compile(
    r",?\s(?:provided|provides|provide|read|reads)\b(?:[^“:]{0,250}:\s*+(?:“|$)|(?:,?\sin\spart,?)?(?:\sthat)?,?\s*+(?:“|$))"
)
_MAX_INTRODUCTION_LENGTH = 20_000


class _Entry(NamedTuple):
    start: int
    is_quoted: bool
    actions: list[LawAction]


def build_note_laws(notes: pl.DataFrame, amendments: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the rows of `statutory_notes` and `note_laws` for one title."""
    candidates = notes.filter(~pl.col("topic").is_in(EDITORIAL_TOPICS))
    opening_lines = split_lines(candidates).filter(pl.col("line").str.contains(_ENTRY_START))
    entries: dict[str, list[_Entry]] = defaultdict(list)
    for note_id, start, line in opening_lines.select("note_id", "line_start", "line").iter_rows():
        if entry := _parse_entry(line, start):
            entries[note_id].append(entry)

    credited_acts = _index_acts_by_date(amendments)
    statutory_notes: list[tuple[Any, ...]] = []
    note_laws: list[tuple[Any, ...]] = []
    for note_id, section_id, owner_id, heading, text, note_entries in _join_entries(candidates, entries):
        position = 0
        quoted: list[tuple[LawAction, str | None]] = []
        ends = [*(entry.start - 1 for entry in note_entries[1:]), len(text)]
        for entry, end in zip(note_entries, ends, strict=True):
            short_title = next((name.text for name in find_short_titles(text[entry.start : end])), None)
            actions = [
                action._replace(law_id=credited_acts.get((section_id, action.law_id), action.law_id))
                for action in entry.actions
            ]
            if entry.is_quoted:
                quoted.append((actions[0], short_title))
            for action in actions:
                span = (entry.start, end, entry.is_quoted)
                note_laws.append((note_id, section_id, owner_id, position, *span, *action[:5], short_title))
                position += 1
        if quoted:
            statutory_notes.append((note_id, section_id, owner_id, heading, *quoted[0][0][:3], quoted[0][1]))
    return tables.STATUTORY_NOTES.create_frame(statutory_notes), tables.NOTE_LAWS.create_frame(note_laws)


def _parse_entry(line: str, start: int) -> _Entry | None:
    """Parse the line that opens an entry. Return None if it only mentions a law, without its page or its words."""
    introduction = line[:_MAX_INTRODUCTION_LENGTH]
    quotation = _QUOTATION_START.search(introduction[: introduction.find("“") + 1 or None])
    list_end = find_list_end(introduction)
    end = min(list_end, quotation.start()) if quotation and list_end else quotation.start() if quotation else list_end
    unit = _LEADING_UNIT.match(introduction)
    actions = list(parse_credit(introduction[unit.end() if unit else 0 : end].lstrip("[")))
    if not actions:
        return None
    if unit and not actions[0].pinpoint:
        is_section = introduction.lstrip("[").startswith("Section")
        unit_name = introduction.lstrip("[").split()[0].lower()
        pinpoints = parse_pinpoints(f"§§ {unit[1]}" if is_section else f", {unit_name} {unit[1]}")
        actions[:1] = [actions[0]._replace(law_section=section, pinpoint=text) for section, text in pinpoints]
    later_actions = [] if quotation else list(parse_later_actions(introduction[end:]))
    return _Entry(start, quotation is not None, [*actions, *later_actions])


def _join_entries(
    notes: pl.DataFrame, entries: dict[str, list[_Entry]]
) -> Iterator[tuple[str, str | None, str, str, str, list[_Entry]]]:
    """Yield the notes that have entries. The publisher splits a long quotation into a note for each of its headings."""
    open_entry: tuple[str, _Entry] | None = None
    for note_id, section_id, owner_id, heading, text in notes.select(
        "note_id", "section_id", "owner_id", "heading", "text"
    ).iter_rows():
        note_entries = entries.get(note_id, [])
        if open_entry and open_entry[0] == owner_id and "“" in (text[:1], heading[:1]):
            note_entries = [open_entry[1]._replace(start=0), *(entry for entry in note_entries if entry.start)]
        is_open = note_entries and note_entries[-1].is_quoted and not text.endswith(("”", "]", "”."))
        open_entry = (owner_id, note_entries[-1]) if is_open else None
        if note_entries:
            yield note_id, section_id, owner_id, heading, text, note_entries


def _index_acts_by_date(amendments: pl.DataFrame) -> dict[tuple[str | None, str], str]:
    """Map a section and an Act cited by date alone to the one Act of that date in the section's credit."""
    acts = (
        amendments.filter(pl.col("law_id").str.starts_with("/us/act/"))
        .group_by("section_id", dated_id=pl.format("/us/act/{}", "enacted_on"))
        .agg(pl.col("law_id").unique())
        .filter(pl.col("law_id").list.len() == 1)
    )
    return {(section_id, dated_id): law_ids[0] for section_id, dated_id, law_ids in acts.iter_rows()}
