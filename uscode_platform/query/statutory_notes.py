"""Reading the notes that quote or summarize laws."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.laws.grammar import format_law_citation
from uscode_platform.query.note_outline import NoteLine, parse_note_lines, select_note_lines, split_pinpoint
from uscode_platform.query.title_query import query_title
from uscode_platform.warehouse.snapshot import Snapshot

_ENTRY_COLUMNS = (
    "note_id, owner_id, law_id, law_section, pinpoint, enacted_on, short_title, is_quoted, span_start, span_end"
)
_OWNER_ENTRIES_QUERY = f"""
    SELECT {_ENTRY_COLUMNS}, action FROM {{note_laws}} WHERE owner_id = $id OR section_id = $id ORDER BY position
"""
_LAW_ENTRIES_QUERY = f"""
    SELECT {_ENTRY_COLUMNS}, action FROM note_laws
    WHERE note_id IN (SELECT note_id FROM note_laws WHERE law_id = ?) ORDER BY position
"""
_HEADINGS_QUERY = "SELECT note_id, heading FROM {notes} WHERE owner_id = $id OR section_id = $id ORDER BY position"
_LAW_HEADINGS_QUERY = "SELECT note_id, heading FROM notes WHERE title IN ? AND note_id IN ?"
_TEXT_QUERY = "SELECT text FROM {notes} WHERE note_id = $id"


@dataclass(frozen=True, kw_only=True)
class StatutoryNote:
    """One law, or part of one, that is set out in a note. Several can share a `note_id`."""

    note_id: str
    owner_id: str
    cite: str
    """The citation that selects its note: `50 U.S.C. § 1541 note 7`."""
    heading: str
    law_id: str
    law_section: str | None
    pinpoint: str
    law_cite: str
    """`Pub. L. 107–40, § 2(a)`."""
    enacted_on: date | None
    short_title: str | None
    is_quoted: bool
    """Whether the note has the law's own words. If not, it is the editors' summary."""
    changed_by: list[str]
    """The identifiers of the other laws that added, amended or repealed it."""
    repealed_by: str | None
    span_start: int
    span_end: int
    """With `span_start`, its offsets in the text of the note."""
    text: str | None = None
    """None in a list of notes."""
    lines: list[NoteLine] | None = None
    """The lines of `text`, each with its section and subdivisions."""


@dataclass(frozen=True, kw_only=True)
class NoteSelection:
    """The statutory notes that a citation or a name fits. They have their text if they are all in one note."""

    kind: str = "notes"
    cite: str
    release: str
    statutory_notes: list[StatutoryNote]
    warnings: list[str] = field(default_factory=list)


def list_owner_notes(snapshot: Snapshot, owner_id: str) -> list[StatutoryNote]:
    """Return the statutory notes under the section or level `owner_id`, in the order printed and without text."""
    title = get_title(owner_id)
    rows = query_title(snapshot, title, _OWNER_ENTRIES_QUERY, id=owner_id)
    heading_rows = query_title(snapshot, title, _HEADINGS_QUERY, id=owner_id) if rows else []
    headings = {row["note_id"]: row["heading"] for row in heading_rows}
    positions = {note_id: position for position, note_id in enumerate(headings)}
    return sorted(_group_entries(rows, headings), key=lambda note: positions[note.note_id])


def list_law_notes(snapshot: Snapshot, law_id: str) -> list[StatutoryNote]:
    """Return the statutory notes that `law_id` enacted, amended or repealed, in the order of its sections."""
    rows = snapshot.query(_LAW_ENTRIES_QUERY, [law_id])
    if not rows:
        return []
    note_ids = sorted({row["note_id"] for row in rows})
    heading_rows = snapshot.query(_LAW_HEADINGS_QUERY, [sorted(set(map(get_title, note_ids))), note_ids])
    notes = _group_entries(rows, {row["note_id"]: row["heading"] for row in heading_rows})
    notes = [note for note in notes if law_id in (note.law_id, *note.changed_by)]
    return sorted(notes, key=lambda note: (get_natural_sort_key(note.pinpoint), get_natural_sort_key(note.note_id)))


def add_text(snapshot: Snapshot, note: StatutoryNote) -> StatutoryNote:
    """Return `note` with its text and lines."""
    [row] = query_title(snapshot, get_title(note.note_id), _TEXT_QUERY, id=note.note_id)
    text = row["text"][note.span_start : note.span_end]
    return replace(note, text=text, lines=parse_note_lines(text, note.pinpoint))


def find_law_provision(snapshot: Snapshot, notes: list[StatutoryNote], pinpoint: str) -> list[StatutoryNote]:
    """Return those of `notes`, all of one law, that set out its provision `pinpoint`, with the text of that alone."""
    path = split_pinpoint(pinpoint)
    matches = []
    for note in notes:
        own_path = split_pinpoint(note.pinpoint)
        # An enclosed bill is cited after the section that enacts it: "1000(a)(7) [div. A, title III, § 334(c)]".
        enclosed_path = split_pinpoint(note.pinpoint.rpartition("§")[2].strip().rstrip("]"))
        if path in (own_path[: len(path)], enclosed_path[: len(path)]):
            matches.append(add_text(snapshot, note))
        elif note.is_quoted and (own_path == path[: len(own_path)] or re.match(r"\d+\w*(\(\w+\))*–\d", note.pinpoint)):
            note = add_text(snapshot, note)
            if lines := select_note_lines(note.lines or [], pinpoint):
                text = "\n".join(line.text for line in lines)
                matches.append(
                    replace(note, text=text, lines=lines, law_cite=format_law_citation(note.law_id, pinpoint))
                )
    return matches


def get_natural_sort_key(text: str) -> list[tuple[int, str]]:
    """Return a key that sorts the numbers in `text` by value."""
    return [(int(digits or 0), letters) for digits, letters in re.findall(r"(\d{0,18})(\D*)", text)]


def _group_entries(rows: list[dict[str, Any]], headings: dict[str, str]) -> list[StatutoryNote]:
    entries: dict[tuple[str, int], list[dict[str, Any]]] = {}
    for row in rows:
        entries.setdefault((row["note_id"], row["span_start"]), []).append(row)
    notes = []
    for first, *others in entries.values():
        own_rows = [first, *(row for row in others if (row["law_id"], row["action"]) == (first["law_id"], "enacted"))]
        pinpoint = ", ".join(dict.fromkeys(row["pinpoint"] for row in own_rows))
        note_id = first["note_id"]
        notes.append(
            StatutoryNote(
                **{name: value for name, value in first.items() if name not in ("action", "pinpoint")},
                pinpoint=pinpoint,
                cite=f"{format_citation(note_id)} {note_id.rpartition('#note')[2]}",
                heading=headings[note_id],
                law_cite=format_law_citation(first["law_id"], pinpoint),
                changed_by=list(dict.fromkeys(row["law_id"] for row in others if row["law_id"] != first["law_id"])),
                repealed_by=next((row["law_id"] for row in others if row["action"] == "repealed"), None),
            )
        )
    return notes
