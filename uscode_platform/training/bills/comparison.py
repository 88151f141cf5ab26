"""Comparing an executed section with the published one, allowing for what the editors change in inserted text."""

import re
from difflib import SequenceMatcher

_WORD = re.compile(r"\([A-Za-z\d]{1,6}\)|[^\W_]+")
_EDITORIAL_TEXT = re.compile(
    r"\[[^\[\]]{0,120}(?:U\.S\.C\.|\d, \d{4})[^\[\]]{0,200}\]|^\[?\(\w+\)[^\n]{0,30}?(?:Repealed|Omitted"
    r"|Transferred)\b.*$",
    re.MULTILINE,
)
_MONTHS = "january february march april may june july august september october november december"
_CODE_WORDS = frozenset(
    f"section sections subsection of this title chapter subchapter part subpart division and or {_MONTHS}".split()
)
_NUMBER = re.compile(r"\d\w*|[ivxl]+|[a-z]")
_REFERENCE_WORDS = frozenset(
    {"section", "sections", "act", "code", "title", "subtitle", "part", "division", "chapter", "enactment", "law"}
)
_CONTEXT_LENGTH = 4
_MAX_PHRASE_LENGTH = 40


def is_equivalent(before: str, executed: str, published: str) -> bool:
    """Return whether `executed` has the words of `published`, apart from translated references and dates.

    A difference is allowed only in or beside words that the amendment inserted, so a missed edit to a reference is
    a mismatch. A wrong number inside an inserted reference cannot be told from a translation, and is allowed.

    Args:
        before: The section's heading and text before the amendment.
        executed: The same, as executed.
        published: The same, in the later release.
    """
    old_words, new_words, expected_words = map(_split_words, (before, executed, published))
    if "".join(new_words) == "".join(expected_words):
        return True
    edited = {
        index
        for _, _, start, end in _find_differences(old_words, new_words)
        for index in range(start - _CONTEXT_LENGTH, end + _CONTEXT_LENGTH)
    }
    for start, end, expected_start, expected_end in _find_differences(new_words, expected_words):
        ours, theirs = new_words[start:end], expected_words[expected_start:expected_end]
        if "".join(ours) == "".join(theirs):
            continue
        is_reference = not _REFERENCE_WORDS.isdisjoint(
            new_words[max(start - _CONTEXT_LENGTH, 0) : end + _CONTEXT_LENGTH]
        )
        is_code_form = all(word in _CODE_WORDS or _NUMBER.fullmatch(word) for word in theirs)
        if not (start in edited and is_reference and is_code_form and len(ours) <= _MAX_PHRASE_LENGTH):
            return False
    return bool(edited)


def _split_words(text: str) -> list[str]:
    return _WORD.findall(_EDITORIAL_TEXT.sub("", text).casefold())


def _find_differences(first: list[str], second: list[str]) -> list[tuple[int, int, int, int]]:
    """Return the differing ranges of `first` and `second`. Their common ends are skipped, since matching is slow."""
    length = min(len(first), len(second))
    prefix = next((index for index in range(length) if first[index] != second[index]), length)
    suffix = next(
        (index for index in range(length - prefix) if first[-1 - index] != second[-1 - index]), length - prefix
    )
    matcher = SequenceMatcher(None, first[prefix : len(first) - suffix], second[prefix : len(second) - suffix])
    return [
        (start + prefix, end + prefix, other_start + prefix, other_end + prefix)
        for tag, start, end, other_start, other_end in matcher.get_opcodes()
        if tag != "equal"
    ]
