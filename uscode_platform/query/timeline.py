"""The timeline of a section: each law that acted on it, with the editors' notes on what that law changed."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from uscode_platform.core.identifiers import get_title
from uscode_platform.laws.grammar import find_law_citations, format_law_citation
from uscode_platform.query.title_query import query_title
from uscode_platform.warehouse.snapshot import Snapshot

TIMELINE_TABLES = ("amendments", "laws", "notes")

_ACTIONS_QUERY = """
    SELECT law_id, pinpoint, action, is_parent_act, laws.enacted_on, short_title
    FROM {amendments} LEFT JOIN {laws} AS laws USING (law_id) WHERE section_id = $id ORDER BY position
"""
_AMENDMENT_NOTES_QUERY = """
    SELECT text FROM {notes} WHERE section_id = $id AND (topic = 'amendments' OR heading = 'Amendments')
    ORDER BY position
"""
# "2021—Subsec. (a). " The year opens its first line only, and the subsection its first amendment only.
_LINE_OPENING = re.compile(r"(?P<year>\d{4}—)?(?P<subject>(?:Subsec|Par|Subpar|Cl|Subd)s?\.\s[^“.]{1,120}\.\s)?")


@dataclass(frozen=True, kw_only=True)
class TimelineEntry:
    """What one law did to a section."""

    law_id: str
    law_cite: str
    """The law with its sections that acted: `Pub. L. 116–283, § 8505(a)`."""
    enacted_on: date | None
    short_title: str | None
    actions: list[str]
    """Any of `enacted`, `amended`, `renumbered` and `repealed`."""
    is_parent_act: bool
    """Whether this is the Act to which a later law added the section."""
    notes: list[str]
    """The lines of the editors' Amendments note about this law."""


def read_timeline(snapshot: Snapshot, section_id: str) -> list[TimelineEntry]:
    """Return the laws that acted on `section_id`, oldest first."""
    title = get_title(section_id)
    laws: dict[str, list[dict[str, Any]]] = {}
    for row in query_title(snapshot, title, _ACTIONS_QUERY, id=section_id):
        laws.setdefault(row["law_id"], []).append(row)
    note_rows = query_title(snapshot, title, _AMENDMENT_NOTES_QUERY, id=section_id)
    notes = assign_note_lines([line for row in note_rows for line in row["text"].split("\n")], list(laws))
    timeline = [
        TimelineEntry(
            law_id=law_id,
            law_cite=format_law_citation(law_id, join_pinpoints([row["pinpoint"] for row in rows])),
            enacted_on=rows[0]["enacted_on"],
            short_title=rows[0]["short_title"],
            actions=list(dict.fromkeys(row["action"] for row in rows)),
            is_parent_act=all(row["is_parent_act"] for row in rows),
            notes=notes.get(law_id, []),
        )
        for law_id, rows in laws.items()
    ]
    sort_dates, previous_date = {}, date.min
    for entry in timeline:  # An undated law stays after the one printed before it.
        sort_dates[entry.law_id] = previous_date = entry.enacted_on or previous_date
    return sorted(timeline, key=lambda entry: sort_dates[entry.law_id])


def join_pinpoints(pinpoints: list[str]) -> str:
    """Return the distinct `pinpoints` as one list, without the titles of a law if any of its sections is named."""
    sections = [pinpoint for pinpoint in pinpoints if pinpoint[:1].isdigit()]
    return ", ".join(dict.fromkeys(filter(None, sections or pinpoints)))


def assign_note_lines(lines: list[str], law_ids: list[str]) -> dict[str, list[str]]:
    """Group the `lines` of an Amendments note by those of `law_ids` that each is about.

    A line that opens with no law quotes earlier text, and continues the line before it.
    """
    notes: dict[str, list[str]] = {}
    subject = ""
    current_ids: list[str] = []
    for line in lines:
        opening = _LINE_OPENING.match(line)
        assert opening, "every part of the pattern is optional"
        body = line[opening.end() :]
        citations = list(find_law_citations(body.partition("“")[0]))
        if opening[0] or (citations and citations[0].start <= len("Acts ")):
            subject = opening["subject"] or ("" if opening["year"] else subject)
            line = subject + body
            # "Pub. L. 110–234 and Pub. L. 110–246 made identical amendments" is about both.
            is_shared = re.search(r"identical|amended \S+ identically", body.partition("“")[0])
            cited_ids = [citation.law_id for citation in (citations if is_shared else citations[:1])]
            current_ids = [
                law_id for law_id in law_ids if law_id in cited_ids or law_id.rpartition("/ch")[0] in cited_ids
            ]
        for law_id in current_ids:
            notes.setdefault(law_id, []).append(line)
    return notes
