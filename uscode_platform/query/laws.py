"""What one law did to the Code."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from uscode_platform.core.errors import NotFoundError
from uscode_platform.core.identifiers import format_citation
from uscode_platform.laws.grammar import format_law_citation
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.query.note_outline import split_pinpoint
from uscode_platform.query.statutory_notes import (
    StatutoryNote,
    add_text,
    find_law_provision,
    get_natural_sort_key,
    list_law_notes,
)
from uscode_platform.query.timeline import join_pinpoints
from uscode_platform.warehouse.snapshot import Snapshot

LAW_TABLES = ("laws", "amendments", "note_laws", "short_titles")

_LAW_QUERY = "SELECT law_id, enacted_on, short_title FROM laws WHERE law_id = $id OR starts_with(law_id, $id || '/')"
_CHANGES_QUERY = """
    SELECT section_id, heading, status, action, is_parent_act, law_section, pinpoint
    FROM amendments JOIN sections USING (section_id) WHERE law_id = ? ORDER BY amendments.position
"""


@dataclass(frozen=True, kw_only=True)
class SectionAction:
    """One kind of thing that a law did to one section."""

    section_id: str
    cite: str
    heading: str
    status: str
    action: str
    """`enacted`, `amended`, `renumbered` or `repealed`."""
    is_parent_act: bool
    """Whether the section is part of this law, and a later law added it."""
    pinpoint: str
    """The sections of the law that did it."""
    flags: list[StatusFlag]


@dataclass(frozen=True, kw_only=True)
class LawSummary:
    """What a law, or one provision of it, did to the Code as it stands in one release."""

    kind: str = "law"
    law_id: str
    cite: str
    enacted_on: date | None
    short_title: str | None
    release: str
    sections: list[SectionAction]
    statutory_notes: list[StatutoryNote]
    """The notes that it enacted, with their text if a provision was asked for or the law is one note."""
    amended_notes: list[StatutoryNote]
    """The notes of other laws that it added to, amended or repealed. Empty if a provision was asked for."""
    warnings: list[str] = field(default_factory=list)


def get_law(snapshot: Snapshot, law_id: str, pinpoint: str = "") -> LawSummary:
    """Return what the law `law_id` did, or only its provision `pinpoint`, such as `2(a)`."""
    snapshot.require_tables(*LAW_TABLES)
    law = _find_law(snapshot, law_id)
    cite = format_law_citation(law["law_id"], pinpoint)
    rows = [row for row in snapshot.query(_CHANGES_QUERY, [law["law_id"]]) if _overlaps(row, pinpoint)]
    all_notes = list_law_notes(snapshot, law["law_id"])
    notes = [note for note in all_notes if note.law_id == law["law_id"]]
    if pinpoint:
        notes = find_law_provision(snapshot, notes, pinpoint)
        if not rows and not notes:
            raise NotFoundError(f"No section or note in release {snapshot.release} records {cite}.")
    elif len(notes) == 1 and not rows:
        notes = [add_text(snapshot, notes[0])]
    return LawSummary(
        **law,
        cite=cite,
        release=snapshot.release,
        sections=_group_actions(snapshot, rows),
        statutory_notes=notes,
        amended_notes=[] if pinpoint else [note for note in all_notes if note.law_id != law["law_id"]],
    )


def _find_law(snapshot: Snapshot, law_id: str) -> dict[str, Any]:
    """Return the row of `law_id`. An Act's identifier may lack its chapter, if no other Act has its date."""
    laws = sorted(snapshot.query(_LAW_QUERY, {"id": law_id}), key=lambda law: get_natural_sort_key(law["law_id"]))
    if not laws:
        raise NotFoundError(f"No section or note in release {snapshot.release} records {format_law_citation(law_id)}.")
    if len(chaptered_laws := [law for law in laws if law["law_id"] != law_id]) > 1:
        names = "; ".join(format_law_citation(law["law_id"]) for law in chaptered_laws)
        raise NotFoundError(f"Several Acts have that date. Give one of: {names}.")
    return laws[-1]


def _overlaps(row: dict[str, Any], pinpoint: str) -> bool:
    """Return whether the provision that `row` of `amendments` cites contains `pinpoint`, or is part of it."""
    path, own_path = split_pinpoint(pinpoint), split_pinpoint(row["pinpoint"])
    if not path:
        return True
    if row["law_section"] != path[0]:
        return "§" in row["pinpoint"] and split_pinpoint(row["pinpoint"].rpartition("§")[2].strip())[:1] == path[:1]
    return all(own == cited for own, cited in zip(own_path[1:], path[1:], strict=False))


def _group_actions(snapshot: Snapshot, rows: list[dict[str, Any]]) -> list[SectionAction]:
    groups: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for row in sorted(rows, key=lambda row: get_natural_sort_key(row["section_id"])):
        groups.setdefault((row["section_id"], row["action"]), []).append(row)
    flags = find_flags(snapshot, [section_id for section_id, _ in groups])
    return [
        SectionAction(
            section_id=section_id,
            cite=format_citation(section_id),
            heading=group[0]["heading"],
            status=group[0]["status"],
            action=action,
            is_parent_act=all(row["is_parent_act"] for row in group),
            pinpoint=join_pinpoints([row["pinpoint"] for row in group]),
            flags=flags.get(section_id, []),
        )
        for (section_id, action), group in groups.items()
    ]
