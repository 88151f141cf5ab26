"""Reading what the page of one section or level shows, from the files of its title."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from uscode_platform.citations.broken import build_is_broken_sql
from uscode_platform.query.browsing.definition_index import DEFINITION_TABLES
from uscode_platform.query.browsing.records import EntryText, OutgoingCitation, TermOccurrence
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.query.later_laws import warn_about_section
from uscode_platform.query.provisions import ContentsEntry, Note
from uscode_platform.query.statutory_notes import StatutoryNote, list_owner_notes
from uscode_platform.query.timeline import TIMELINE_TABLES, TimelineEntry, read_timeline
from uscode_platform.query.title_query import query_title
from uscode_platform.uslm.outline import Provision
from uscode_platform.warehouse.snapshot import Snapshot

# Each `{table}` stands for that table's rows in one title. See `query_title`.
_PROVISIONS_QUERY = (
    f"SELECT {', '.join(Provision._fields)} FROM {{provisions}} WHERE section_id = $id ORDER BY position"
)
_SECTION_ID_QUERY = "SELECT section_id FROM {provisions} WHERE provision_id = $id"
_SECTION_TEXT_QUERY = "SELECT source_credit, '' AS text FROM {sections} WHERE section_id = $id"
_LEVEL_TEXT_QUERY = "SELECT source_credit, text FROM {levels} WHERE level_id = $id"
_SECTION_CONDITION = "source_section_id = $id"
_LEVEL_CONDITION = "source_section_id IS NULL AND (source_id = $id OR starts_with(source_id, $id || '#note'))"
# The test for a broken citation partitions by `release`, a column of the view that the stored files lack.
_CITATIONS_QUERY = """
    SELECT source_id, context, span_start, span_end, target_id, target_section_id, status, moved_to, is_inline, is_note,
        purpose, confidence, {is_broken} AS is_broken
    FROM (SELECT *, '' AS release FROM {{citations}} WHERE {condition} AND (context = 'text' OR status <> 'external'))
    LEFT JOIN {purposes} USING (citation_id)
    ORDER BY span_start, status <> 'resolved', length(citation_id), citation_id
"""
NO_PURPOSES = "(SELECT '' AS citation_id, NULL::VARCHAR AS purpose, NULL AS confidence LIMIT 0)"
"""A subquery to join in place of `purposes` when that table is not built."""
_TERMS_QUERY = """
    SELECT provision_id, span_start, span_end, definition_id, false AS is_definition
    FROM {term_uses} WHERE provision_id BETWEEN $first_id AND $last_id
    UNION ALL
    SELECT provision_id, span_start, span_end, principal_id, true FROM {definitions} WHERE section_id = $id
"""


@dataclass(frozen=True)
class EntryContent:
    """A section or level with its annotations. What a table that is not built would supply is empty or None."""

    text: EntryText
    citations: list[OutgoingCitation]
    terms: list[TermOccurrence]
    footnotes: list[Note]
    """The footnotes to its text, heading and source credit."""
    notes: list[Note]
    """Its other notes, with the footnotes to those."""
    statutory_notes: list[StatutoryNote]
    flags: list[StatusFlag]
    timeline: list[TimelineEntry] | None
    warnings: list[str]


def read_provisions(snapshot: Snapshot, entry: ContentsEntry) -> list[Provision]:
    """Return the provisions of `entry` in reading order. A level has none."""
    rows = query_title(snapshot, entry.title, _PROVISIONS_QUERY, id=entry.id) if entry.kind == "section" else []
    return [Provision(**row) for row in rows]


def find_section_id(snapshot: Snapshot, title: str, provision_id: str) -> str | None:
    """Return the section that contains `provision_id`, or None if `title` has no such provision."""
    rows = query_title(snapshot, title, _SECTION_ID_QUERY, id=provision_id)
    return rows[0]["section_id"] if rows else None


def read_notes(snapshot: Snapshot, entry: ContentsEntry) -> list[Note]:
    """Return the notes of `entry` in reading order. A section's notes include those of its provisions."""
    owner_column = "section_id" if entry.kind == "section" else "owner_id"
    query = (
        f"SELECT note_id, owner_id, topic, heading, text FROM {{notes}} WHERE {owner_column} = $id ORDER BY position"
    )
    return [Note(**row) for row in _query_entry(snapshot, entry, "notes", query)]


def read_entry_content(snapshot: Snapshot, entry: ContentsEntry, provisions: list[Provision]) -> EntryContent:
    """Return the content of `entry`, which has `provisions`."""
    is_section = entry.kind == "section"
    [text_row] = query_title(
        snapshot, entry.title, _SECTION_TEXT_QUERY if is_section else _LEVEL_TEXT_QUERY, id=entry.id
    )
    has_timeline = is_section and all(map(snapshot.has_table, TIMELINE_TABLES))
    with ThreadPoolExecutor(2) as executor:  # A query of one section uses one core, and releases the GIL.
        citations = executor.submit(_read_citations, snapshot, entry)
        timeline = executor.submit(read_timeline, snapshot, entry.id) if has_timeline else None
        terms = _read_terms(snapshot, entry, provisions)
        footnotes, notes = _split_footnotes(read_notes(snapshot, entry))
    return EntryContent(
        text=EntryText(**text_row),
        citations=citations.result(),
        terms=terms,
        footnotes=footnotes,
        notes=notes,
        statutory_notes=list_owner_notes(snapshot, entry.id) if notes and snapshot.has_table("note_laws") else [],
        flags=find_flags(snapshot, [entry.id]).get(entry.id, []),
        timeline=timeline.result() if timeline else None,
        warnings=warn_about_section(snapshot, entry.id) if is_section else [],
    )


def _read_citations(snapshot: Snapshot, entry: ContentsEntry) -> list[OutgoingCitation]:
    query = _CITATIONS_QUERY.format(
        is_broken=build_is_broken_sql(snapshot.has_column("citations", "is_historical")),
        condition=_SECTION_CONDITION if entry.kind == "section" else _LEVEL_CONDITION,
        purposes="{purposes}" if entry.title in snapshot.get_versions("purposes") else NO_PURPOSES,
    )
    return [OutgoingCitation(**row) for row in _query_entry(snapshot, entry, "citations", query)]


def _read_terms(snapshot: Snapshot, entry: ContentsEntry, provisions: list[Provision]) -> list[TermOccurrence]:
    provision_ids = {provision.provision_id for provision in provisions}
    if not provision_ids or not all(map(snapshot.has_table, DEFINITION_TABLES)):
        return []
    # A range lets the scan skip row groups, which a list of identifiers does not.
    bounds = {"first_id": min(provision_ids), "last_id": max(provision_ids)}
    rows = query_title(snapshot, entry.title, _TERMS_QUERY, id=entry.id, **bounds)
    return [TermOccurrence(**row) for row in rows if row["provision_id"] in provision_ids]


def _query_entry(snapshot: Snapshot, entry: ContentsEntry, table: str, query: str) -> list[dict[str, Any]]:
    """Return the rows of `query` for `entry`, or none if `table` is not built for its title."""
    return query_title(snapshot, entry.title, query, id=entry.id) if entry.title in snapshot.get_versions(table) else []


def _split_footnotes(all_notes: list[Note]) -> tuple[list[Note], list[Note]]:
    """Separate the footnotes to the text from the rest. A footnote that follows its owner's notes is to a note."""
    footnotes, notes, annotated_ids = [], [], set()
    for note in all_notes:
        if note.topic == "footnote" and note.owner_id not in annotated_ids:
            footnotes.append(note)
        else:
            notes.append(note)
            annotated_ids.add(note.owner_id)
    return footnotes, notes
