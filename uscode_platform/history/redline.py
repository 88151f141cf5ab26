"""A word-level diff of two texts."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# A token includes its trailing whitespace, but is compared without it.
_TOKEN_PATTERN = re.compile(r"(?:\(\w{1,6}\)|\w+(?:[.,’–-]\w+)*|\S)\s*")
_MAX_EXACT_COMPARISONS = 4_000_000  # Above this, difflib's exact search takes seconds, so `autojunk` is enabled.


class RedlineSegment(NamedTuple):
    kind: Literal["same", "deleted", "inserted"]
    text: str


def compute_redline(old: str, new: str) -> list[RedlineSegment]:
    """Return the diff of `old` and `new` as segments in reading order, ignoring changes in whitespace.

    The segments that are not deleted spell `new`. Those that are not inserted have the words of `old`.
    """
    segments: list[RedlineSegment] = []
    for segment in _generate_segments(old, new):
        if segments and segments[-1].kind == segment.kind:
            segments[-1] = RedlineSegment(segment.kind, segments[-1].text + segment.text)
        elif segment.text:
            segments.append(segment)
    return segments


def _generate_segments(old: str, new: str) -> Iterator[RedlineSegment]:
    """Yield the unmerged segments of the diff of `old` and `new`. Some are empty."""
    # Diff lines first, which limits the word-level search to the lines that differ.
    for lines_equal, old_lines, new_lines in _diff_items(old.splitlines(keepends=True), new.splitlines(keepends=True)):
        if lines_equal:
            yield RedlineSegment("same", new_lines)
            continue
        old_tokens, new_tokens = _TOKEN_PATTERN.findall(old_lines), _TOKEN_PATTERN.findall(new_lines)
        for tokens_equal, old_text, new_text in _diff_items(old_tokens, new_tokens):
            if tokens_equal:
                yield RedlineSegment("same", new_text)
            else:
                yield RedlineSegment("deleted", old_text)
                yield RedlineSegment("inserted", new_text)


def _diff_items(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[bool, str, str]]:
    """Align `old` with `new`. For each block, yield whether it is equal apart from whitespace, and both its texts."""
    old_keys, new_keys = (["".join(item.split()) for item in items] for items in (old, new))
    matcher = SequenceMatcher(None, old_keys, new_keys, autojunk=len(old) * len(new) > _MAX_EXACT_COMPARISONS)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        is_equal = "".join(old_keys[old_start:old_end]) == "".join(new_keys[new_start:new_end])
        yield is_equal, "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
