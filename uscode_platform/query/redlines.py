"""The word-level comparison of one provision in two releases."""

import re
from dataclasses import dataclass
from typing import Literal

from uscode_platform.citations.typed import locate_provision
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import get_title
from uscode_platform.history.note_matching import NoteText, find_changed_notes
from uscode_platform.history.provision_matching import match_provisions
from uscode_platform.history.redline import compute_redline
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.query.history import TERMINAL_CHANGES, find_changes
from uscode_platform.query.provisions import Excerpt, read_excerpt
from uscode_platform.warehouse.snapshot import Snapshot

_NOTE_SUFFIX = re.compile(r"(?i)(?: notes?\.?|#note\d+)$")
_NOTES_QUERY = """
    SELECT note_id, heading, text FROM notes
    WHERE title = $title AND section_id = $id AND topic <> 'footnote' ORDER BY position
"""


@dataclass(frozen=True, slots=True)
class RedlinePiece:
    """A run of words that is in both texts, only in the old one, or only in the new one."""

    kind: Literal["same", "deleted", "inserted"]
    text: str


@dataclass(frozen=True)
class NoteRedline:
    """One note that differs between two releases."""

    note_id: str | None
    """None if it was removed."""
    previous_id: str | None
    """None if it was added."""
    change: str
    """`added`, `removed` or `amended`."""
    heading: str
    pieces: list[RedlinePiece]


@dataclass(frozen=True)
class Redline:
    """One provision in the releases `old` and `new`."""

    old: str
    new: str
    previous_id: str | None
    """The provision in `old`. None if it was added."""
    provision_id: str | None
    """The provision in `new`. None if it was removed or repealed."""
    pieces: list[RedlinePiece]
    """Both texts, interleaved."""
    number_reused: bool
    """Whether the citation named a different provision in `old`."""
    notes: list[NoteRedline]
    """The changed notes of a section that both releases hold. Empty for a part of a section."""
    flags: list[StatusFlag]
    """The flags on `provision_id` in `new`."""


def compare_provision(old: Snapshot, new: Snapshot, citation: str, *, is_cited_in_old: bool = False) -> Redline:
    """Return the redline of the provision that has `citation` in `new` or, failing that, had it in `old`.

    With `is_cited_in_old`, the provision that had `citation` in `old` comes first. A citation of a note stands for
    its section, whose redline includes its notes.
    """
    citation = _NOTE_SUFFIX.sub("", citation.strip())
    cited_old, cited_new = _try_read_excerpt(old, citation), _try_read_excerpt(new, citation)
    if is_cited_in_old and isinstance(cited_old, Excerpt) and cited_old.section.status == "in_force":
        counterpart = _find_counterpart(cited_old, old, new, backward=False)
        return _build_redline(old, new, cited_old, counterpart, number_reused=False)
    if isinstance(cited_new, Excerpt) and (
        cited_new.section.status == "in_force" or isinstance(cited_old, UscodeError)
    ):
        counterpart = _find_counterpart(cited_new, old, new, backward=True)
        number_reused = isinstance(cited_old, Excerpt) and cited_old != counterpart
        return _build_redline(old, new, counterpart, cited_new, number_reused)
    if isinstance(cited_old, Excerpt):
        counterpart = _find_counterpart(cited_old, old, new, backward=False)
        return _build_redline(old, new, cited_old, counterpart, number_reused=False)
    assert isinstance(cited_new, UscodeError)
    raise cited_new


def _try_read_excerpt(snapshot: Snapshot, citation: str) -> Excerpt | UscodeError:
    """Return the provision that has `citation` in `snapshot`, or the error that explains why there is none."""
    try:
        identifier = locate_provision(snapshot, citation)
    except UscodeError as error:
        return error
    return read_excerpt(snapshot, identifier) or UscodeError(f"{identifier} is not a section or a part of one.")


def _find_counterpart(excerpt: Excerpt, old: Snapshot, new: Snapshot, *, backward: bool) -> Excerpt | None:
    """Return the provision of `old` (if `backward`) or of `new` that matches `excerpt` from the other release."""
    section_id = excerpt.section.section_id
    title, snapshot = get_title(section_id), old if backward else new
    if title not in snapshot.as_of:
        raise UscodeError(f"Title {title} is not loaded in release {snapshot.release}, so there is nothing to compare.")
    if (counterpart_section_id := _match_section(section_id, old, new, backward=backward)) is None:
        return None
    own = read_excerpt(new if backward else old, section_id)
    other = read_excerpt(snapshot, counterpart_section_id)
    if own is None or other is None:
        return None
    if backward:
        counterpart_ids = match_provisions(other.provisions, own.provisions)
    else:
        counterpart_ids = {
            old_id: new_id for new_id, old_id in match_provisions(own.provisions, other.provisions).items()
        }
    counterpart_id = counterpart_ids.get(excerpt.provisions[0].provision_id)
    return read_excerpt(snapshot, counterpart_id) if counterpart_id else None


def _match_section(section_id: str, old: Snapshot, new: Snapshot, *, backward: bool) -> str | None:
    """Return the identifier of `section_id` in `old` (if `backward`) or in `new`, or None if it is not there."""
    # The other titles are compared only if the section has no match in its own, since it may have moved to one.
    for title in (get_title(section_id), None):
        changes = [
            change
            for change in find_changes(old, new, title, notes=False)
            if (change.section_id if backward else change.previous_id) == section_id
        ]
        if not changes:
            return section_id
        for change in changes:
            if change.change not in ("added", *TERMINAL_CHANGES):
                return change.previous_id if backward else change.section_id
    return None


def _build_redline(
    old: Snapshot, new: Snapshot, old_excerpt: Excerpt | None, new_excerpt: Excerpt | None, number_reused: bool
) -> Redline:
    provision_id = new_excerpt.provisions[0].provision_id if new_excerpt else None
    notes = []
    if old_excerpt and new_excerpt and new_excerpt.provisions[0] == new_excerpt.section:
        notes = _compare_notes(_read_notes(old, old_excerpt), _read_notes(new, new_excerpt))
    return Redline(
        old=old.release,
        new=new.release,
        previous_id=old_excerpt.provisions[0].provision_id if old_excerpt else None,
        provision_id=provision_id,
        pieces=_compute_pieces(_join_lines(old_excerpt), _join_lines(new_excerpt)),
        number_reused=number_reused,
        notes=notes,
        flags=find_flags(new, [provision_id]).get(provision_id, []) if provision_id else [],
    )


def _compute_pieces(old_text: str, new_text: str) -> list[RedlinePiece]:
    return [RedlinePiece(segment.kind, segment.text) for segment in compute_redline(old_text, new_text)]


def _read_notes(snapshot: Snapshot, excerpt: Excerpt) -> list[NoteText]:
    section_id = excerpt.section.section_id
    return [NoteText(**row) for row in snapshot.query(_NOTES_QUERY, {"title": get_title(section_id), "id": section_id})]


def _compare_notes(old_notes: list[NoteText], new_notes: list[NoteText]) -> list[NoteRedline]:
    return [
        NoteRedline(
            note_id=pair.after.note_id if pair.after else None,
            previous_id=pair.before.note_id if pair.before else None,
            change=pair.change,
            heading=pair.heading,
            pieces=_compute_pieces(*(f"{note.heading}\n{note.text}\n".lstrip() if note else "" for note in pair)),
        )
        for pair in find_changed_notes(old_notes, new_notes)
    ]


def _join_lines(excerpt: Excerpt | None) -> str:
    return "".join(f"{line}\n" for _, line in excerpt.lines) if excerpt else ""
