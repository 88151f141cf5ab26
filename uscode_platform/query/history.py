"""Changed sections: all of them between two releases, or the changes to one across every loaded release."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import get_release_sort_key
from uscode_platform.history.tables import CHANGED_NOTES, CHANGES
from uscode_platform.uslm.tables import NOTES, SECTIONS
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import quote_literal
from uscode_platform.warehouse.store import Store

TERMINAL_CHANGES = ("removed", "repealed")
"""The kinds of change after which a section no longer exists."""


@dataclass(frozen=True, slots=True)
class NoteChange:
    """One note's change between two releases. The fields are columns of the `changed_notes` table."""

    owner_id: str
    """Its section or level."""
    note_id: str | None
    previous_id: str | None
    change: str
    """`added`, `removed` or `amended`."""
    heading: str


@dataclass(frozen=True, slots=True)
class SectionChange:
    """One section's change between two releases: a row of the `changes` table, with its changed notes."""

    release: str
    title: str
    previous_release: str
    previous_as_of: str
    section_id: str
    """The section in `release`. If it was removed or repealed, the identifier that it had."""
    previous_id: str | None
    """The same section in `previous_release`. None if it was added."""
    change: str
    """`added`, `removed`, `repealed`, `amended`, `renumbered` or `notes_only`."""
    heading: str
    text_changed: bool
    number_reused: bool
    notes: tuple[NoteChange, ...] = ()


type _ChangeReader = Callable[[str], list[SectionChange]]
"""Returns the changes, in any release, whose `section_id` or `previous_id` is the given identifier."""

_COLUMNS = tuple(field.name for field in fields(SectionChange) if field.name != "notes")
_NOTE_COLUMNS = tuple(field.name for field in fields(NoteChange))
_CHANGES_QUERY = f"SELECT {', '.join(_COLUMNS)} FROM changes ORDER BY section_id, change, previous_id"
_NOTES_QUERY = f"SELECT {', '.join(_NOTE_COLUMNS)} FROM changed_notes"
# A query that selects a release without the table is an error, so these name the releases that have it.
_SECTION_CHANGES_QUERY = f"""
    SELECT {", ".join(_COLUMNS)} FROM history.changes WHERE release IN ({{}}) AND $id IN (section_id, previous_id)
"""
_SECTION_NOTES_QUERY = (
    f"SELECT {', '.join(_NOTE_COLUMNS)} FROM history.changed_notes WHERE release = {{}} AND owner_id = $id"
)


def find_changes(old: Snapshot, new: Snapshot, title: str | None = None, *, notes: bool = True) -> list[SectionChange]:
    """Return the sections that differ between the releases `old` and `new`.

    Consecutive releases are read from the `changes` table, and any other pair is compared now. If `title` is given,
    the result may omit the sections of other titles. `notes` says whether to list each section's changed notes.
    """
    changes, note_changes = _compare_releases(old, new, title, notes)
    notes_by_owner = defaultdict(list)
    for note_change in note_changes:
        notes_by_owner[note_change.owner_id].append(note_change)
    return [_attach_notes(change, notes_by_owner[change.section_id]) for change in changes]


def find_note_changes(old: Snapshot, new: Snapshot) -> list[NoteChange]:
    """Return the notes that differ between the releases `old` and `new`, on sections and on levels."""
    return _compare_releases(old, new, None, notes=True)[1]


def _attach_notes(change: SectionChange, notes: list[NoteChange]) -> SectionChange:
    # A section that ended shares its identifier with the one that took its number.
    return replace(change, notes=tuple(notes)) if notes and change.change not in TERMINAL_CHANGES else change


def _compare_releases(
    old: Snapshot, new: Snapshot, title: str | None, notes: bool
) -> tuple[list[SectionChange], list[NoteChange]]:
    if get_release_sort_key(old.release) >= get_release_sort_key(new.release):
        raise UscodeError(f"{old.release} is not older than {new.release}. Name the older release first.")
    releases = new.manifest.releases
    is_stored = new.has_table(CHANGES.name) and (not notes or new.has_table(CHANGED_NOTES.name))
    if releases[releases.index(new.release) - 1] == old.release and is_stored:
        note_rows = new.query(_NOTES_QUERY) if notes else []
        return [SectionChange(**row) for row in new.query(_CHANGES_QUERY)], [NoteChange(**row) for row in note_rows]

    from uscode_platform.history.changes import compare_sections
    from uscode_platform.history.notes import compare_notes
    from uscode_platform.warehouse.release_pair import scan_release_pairs

    for snapshot in (old, new):
        snapshot.require_tables(SECTIONS.name, NOTES.name)
    old_as_of = {old_title: as_of for old_title, as_of in old.as_of.items() if title in (None, old_title)}
    old_files, new_files = old.manifest.files[old.release], new.manifest.files[new.release]
    pairs = scan_release_pairs(Store(new.home), (SECTIONS, NOTES), old.release, old_as_of, old_files, new_files)
    changes = compare_sections(**pairs)
    note_tuples = compare_notes(changes, pairs[NOTES.name]).select(_NOTE_COLUMNS).rows() if notes else []
    return (
        [SectionChange(new.release, *row) for row in changes.select(_COLUMNS[1:]).iter_rows()],
        [NoteChange(*row) for row in note_tuples],
    )


def get_section_history(snapshot: Snapshot, citation: str) -> list[SectionChange]:
    """Return the changes to the section that has `citation` in `snapshot`, across all releases, oldest first."""
    from uscode_platform.citations.typed import locate_provision, resolve_target

    section_id = resolve_target(snapshot, locate_provision(snapshot, citation)).target_section_id
    if not section_id:
        raise UscodeError(f"citation must name a section or a provision of one, got {citation!r}.")
    releases = snapshot.manifest.releases
    for release in releases[1:]:
        if not snapshot.manifest.is_complete(release, CHANGES.name):
            raise UscodeError(f"Release {release} has no complete changes table yet. `uscode build` makes it.")

    if len(releases) == 1:
        return []
    query = _SECTION_CHANGES_QUERY.format(", ".join(map(quote_literal, releases[1:])))

    @cache
    def read_changes(identifier: str) -> list[SectionChange]:
        return [SectionChange(**row) for row in snapshot.query(query, {"id": identifier})]

    next_index = releases.index(snapshot.release) + 1
    earlier_changes = list(_trace_backward(read_changes, section_id, releases[1:next_index]))
    changes = [*reversed(earlier_changes), *_trace_forward(read_changes, section_id, releases[next_index:])]
    return [_attach_notes(change, _read_note_changes(snapshot, change)) for change in changes]


def _read_note_changes(snapshot: Snapshot, change: SectionChange) -> list[NoteChange]:
    if not snapshot.manifest.is_complete(change.release, CHANGED_NOTES.name):
        return []
    query = _SECTION_NOTES_QUERY.format(quote_literal(change.release))
    return [NoteChange(**row) for row in snapshot.query(query, {"id": change.section_id})]


def _trace_backward(read_changes: _ChangeReader, section_id: str, releases: list[str]) -> Iterator[SectionChange]:
    """Yield the changes in `releases`, newest first, to the section that is `section_id` in the last of them."""
    for release in reversed(releases):
        if changes := [change for change in read_changes(section_id) if change.release == release]:
            # A reused number has a row for each holder. The new holder's comes first; a stub has only the old one's.
            change = min(changes, key=lambda row: (row.section_id != section_id, row.change in TERMINAL_CHANGES))
            yield change
            if change.previous_id is None:
                return
            section_id = change.previous_id


def _trace_forward(read_changes: _ChangeReader, section_id: str, releases: list[str]) -> Iterator[SectionChange]:
    """Yield the changes in `releases`, oldest first, to the section that is `section_id` before the first of them."""
    for release in releases:
        changes = (change for change in read_changes(section_id) if change.release == release)
        if change := next((change for change in changes if change.previous_id == section_id), None):
            yield change
            if change.change in TERMINAL_CHANGES:
                return
            section_id = change.section_id
