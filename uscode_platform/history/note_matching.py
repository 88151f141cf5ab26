"""Matching of the notes of one section or level in two releases. It does not import Polars."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

OPENING_LENGTH = 60
"""A note that was given a new heading is recognized by this many characters, which cite its law."""


class NoteText(NamedTuple):
    note_id: str
    heading: str
    text: str


class NotePair(NamedTuple):
    """A note in two releases. One side is None if it was added or removed."""

    before: NoteText | None
    after: NoteText | None

    @property
    def change(self) -> str:
        return "added" if self.before is None else "removed" if self.after is None else "amended"

    @property
    def heading(self) -> str:
        note = self.after or self.before
        return note.heading if note else ""


def find_changed_notes(old: Sequence[NoteText], new: Sequence[NoteText]) -> Iterator[NotePair]:
    """Yield the notes that differ, other than in whitespace. Identifiers are positions, so they are not compared."""
    # A note without text is a cross-heading, such as "Editorial Notes".
    old, new = [note for note in old if note.text], [note for note in new if note.text]
    old, new, _ = _pair_by_key(old, new, lambda note: _remove_whitespace(note.heading + note.text))
    get_keys: tuple[Callable[[NoteText], Hashable], ...] = (
        lambda note: (note.heading, note.text[:OPENING_LENGTH]),
        lambda note: note.heading.lower(),
        lambda note: _remove_whitespace(note.text)[:OPENING_LENGTH],
    )
    for get_key in get_keys:
        old, new, pairs = _pair_by_key(old, new, get_key)
        yield from pairs
    yield from (NotePair(None, note) for note in new)
    yield from (NotePair(note, None) for note in old)


def _remove_whitespace(text: str) -> str:
    return "".join(text.split())


def _pair_by_key(
    old: Sequence[NoteText], new: Sequence[NoteText], get_key: Callable[[NoteText], Hashable]
) -> tuple[list[NoteText], list[NoteText], list[NotePair]]:
    """Return the unpaired notes of `old` and of `new`, and the pairs with equal keys, made in document order."""
    candidates = defaultdict(list)
    for note in reversed(old):
        candidates[get_key(note)].append(note)
    pairs = [NotePair(group.pop(), note) for note in new if (group := candidates[get_key(note)])]
    paired_old, paired_new = {pair.before for pair in pairs}, {pair.after for pair in pairs}
    return [note for note in old if note not in paired_old], [note for note in new if note not in paired_new], pairs
