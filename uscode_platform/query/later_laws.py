"""Warnings for a release that was chosen by date: the laws enacted between the release and that date."""

from collections.abc import Iterator
from datetime import date

from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.laws.grammar import format_date, format_law_citation
from uscode_platform.query.statutory_notes import StatutoryNote, list_law_notes
from uscode_platform.query.timeline import TimelineEntry, read_timeline
from uscode_platform.warehouse.snapshot import Snapshot

_SUCCESSOR_QUERY = """
    SELECT section_id, change FROM changes WHERE previous_id = ? AND change IN ('renumbered', 'removed', 'repealed')
"""
_STATUS_QUERY = "SELECT status, heading FROM sections WHERE title = ? AND section_id = ?"


def warn_about_section(snapshot: Snapshot, section_id: str) -> list[str]:
    """Return what a reader must know before taking `section_id` in `snapshot` as the law on its requested date."""
    title, day = get_title(section_id), snapshot.requested_date
    if day is None or not _is_older(snapshot, title, day):
        return []
    known_ids = {entry.law_id for entry in read_timeline(snapshot, section_id)}
    text_date = _get_text_date(snapshot, title)
    entries: dict[str, TimelineEntry] = {}
    warnings, last_snapshot, current_id = [], snapshot, section_id
    for later in _open_later_snapshots(snapshot, title, day):
        current_id, is_lost = _follow_section(later, current_id)
        # After a repeal or renumbering, the number may belong to another section, whose laws are not this one's.
        for entry in [] if is_lost and not _is_stub(later, current_id) else read_timeline(later, current_id):
            if entry.law_id not in known_ids and entry.enacted_on and text_date <= entry.enacted_on <= day:
                entries.setdefault(entry.law_id, entry)
        if is_lost:
            if not any("repealed" in entry.actions for entry in entries.values()):
                warnings.append(
                    f"{format_citation(section_id)} is not in force under that number in release {later.release}, "
                    f"so amendments between release {last_snapshot.release} and {format_date(day)} cannot all be known."
                )
            break
        last_snapshot = later
    else:
        warnings += _warn_if_unknown(last_snapshot, title, day)
    return [
        f"This is not the text of {format_date(day)}: {format_citation(section_id)} was {' and '.join(entry.actions)} "
        f"by {entry.law_cite} on {format_date(entry.enacted_on or day)}, after release {snapshot.as_of[title]}."
        for entry in entries.values()
    ] + warnings


def warn_about_note(snapshot: Snapshot, note: StatutoryNote) -> list[str]:
    """Return what a reader must know before taking `note` in `snapshot` as the law on its requested date."""
    title, day = get_title(note.note_id), snapshot.requested_date
    if day is None or not _is_older(snapshot, title, day):
        return []
    law_dates: dict[str, date] = {}
    last_snapshot = snapshot
    for later in _open_later_snapshots(snapshot, title, day):
        versions = [other for other in list_law_notes(later, note.law_id) if other.law_id == note.law_id]
        if not (versions := [other for other in versions if other.pinpoint == note.pinpoint]):
            break
        law_ids = sorted({law_id for other in versions for law_id in other.changed_by} - set(note.changed_by))
        query = "SELECT law_id, enacted_on FROM laws WHERE list_contains(?::VARCHAR[], law_id) AND enacted_on <= ?"
        law_dates |= {row["law_id"]: row["enacted_on"] for row in later.query(query, [law_ids, day])}
        last_snapshot = later
    return [
        f"This is not the text of {format_date(day)}: {note.law_cite} was changed by {format_law_citation(law_id)} on "
        f"{format_date(enacted_on)}, after release {snapshot.as_of[title]}."
        for law_id, enacted_on in sorted(law_dates.items(), key=lambda item: item[1])
    ] + _warn_if_unknown(last_snapshot, title, day)


def describe_later_enactment(snapshot: Snapshot, section_id: str) -> str | None:
    """Return a sentence if `section_id`, which `snapshot` lacks, was enacted by its requested date."""
    title, day = get_title(section_id), snapshot.requested_date
    for later in _open_later_snapshots(snapshot, title, day) if day else ():
        for entry in read_timeline(later, section_id):
            is_new = entry.enacted_on and day and snapshot.date and snapshot.date <= entry.enacted_on <= day
            if is_new and {"enacted", "renumbered"} & set(entry.actions):
                return (
                    f"It was {entry.actions[0]} by {entry.law_cite}, after that release; see release {later.release}."
                )
    return None


def _open_later_snapshots(snapshot: Snapshot, title: str, day: date) -> Iterator[Snapshot]:
    """Yield each later release that loaded `title`, up to the first that holds every law enacted by `day`."""
    manifest = snapshot.manifest
    for release in manifest.releases[manifest.releases.index(snapshot.release) + 1 :]:
        if title in manifest.get_loaded_titles(release):
            later = Snapshot(release, snapshot.home, manifest)
            yield later
            if not _is_older(later, title, day):
                return


def _follow_section(later: Snapshot, section_id: str) -> tuple[str, bool]:
    """Return the identifier that `section_id` has in `later`, and whether it was repealed or removed there."""
    if later.has_table("changes"):
        rows = later.query(_SUCCESSOR_QUERY, [section_id])
        if not rows:
            return section_id, False
        return (rows[0]["section_id"], False) if rows[0]["change"] == "renumbered" else (section_id, True)
    rows = later.query(_STATUS_QUERY, [get_title(section_id), section_id])
    return section_id, not rows or rows[0]["status"] != "in_force"


def _is_stub(snapshot: Snapshot, section_id: str) -> bool:
    return any(
        row["status"] != "in_force" for row in snapshot.query(_STATUS_QUERY, [get_title(section_id), section_id])
    )


def _get_text_date(snapshot: Snapshot, title: str) -> date:
    return snapshot.manifest.get_date(snapshot.as_of[title]) or date.min


def _is_older(snapshot: Snapshot, title: str, day: date) -> bool:
    return _get_text_date(snapshot, title) < day


def _warn_if_unknown(snapshot: Snapshot, title: str, day: date) -> list[str]:
    if not _is_older(snapshot, title, day):
        return []
    return [
        f"Amendments between release {snapshot.as_of[title]} and {format_date(day)} cannot be known: "
        "no later release that holds this text is loaded."
    ]
