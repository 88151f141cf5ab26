"""Comparing a quotation with statutory text. Case, punctuation, spacing and hyphenation are ignored."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

MAX_PARTIAL_BRACKET_LENGTH = 6
"""The number of letters that a bracket inside a word can replace: "[n]o", "provid[ing]"."""
MAX_BRACKET_LENGTH = 400
"""The number of letters that a bracket between words can replace."""
CONTEXT_WORD_COUNT = 4

_WORD = re.compile(r"[^\W_]++(?:['’][^\W_]++)*+|§§?|[&%]")
_SYMBOL_WORDS = {"§": "section", "§§": "sections", "&": "and", "%": "percent"}
_ELLIPSIS = r"(?:\.\s?){2}\.(?:\s?\.)*+|…|\*\s?\*\s?\*"
_BRACKET = r"\[[^\[\]]{0,300}+\]"
_ALTERATION = re.compile(rf"(?P<ellipsis>{_ELLIPSIS})|(?:{_BRACKET})++")
_DISPLAY_TOKEN = re.compile(rf"(?P<alteration>{_ELLIPSIS}|\w*+(?:{_BRACKET}\w*+)++)|{_WORD.pattern}")
_CASE_CHANGE = re.compile(r"(?<![\w\]])\[([A-Za-z])\](?=[a-z])")


class Word(NamedTuple):
    """A word of statutory text."""

    key: str
    text: str
    provision_id: str


class Difference(NamedTuple):
    """How a quotation differs from the most similar passage."""

    similarity: float
    """The share of its words that the passage has, in order."""
    redline: str
    """The differing words in context: `[-the quotation's-] {+the Code's+}`."""


class _Literal(NamedTuple):
    """A run of a quotation between two alterations."""

    letters: str
    max_gap: int | None
    """The number of letters that the alteration before it can stand for. None for an ellipsis."""
    starts_word: bool
    ends_word: bool


def split_words(text: str, provision_id: str = "") -> list[Word]:
    """Return the words of `text`, which belongs to `provision_id`."""
    return [Word(_normalize_word(word), word, provision_id) for word in _WORD.findall(text)]


def _normalize_word(word: str) -> str:
    return _SYMBOL_WORDS.get(word) or word.casefold().replace("’", "").replace("'", "")


class Passage:
    """A sequence of words that can be searched for a quotation."""

    def __init__(self, words: Iterable[Word]) -> None:
        self.words = list(words)
        self._letters = "".join(word.key for word in self.words)
        self._offsets = [0, *accumulate(len(word.key) for word in self.words)]
        self._boundaries = set(self._offsets)

    def find_quotation(self, quotation: str) -> list[Word] | None:
        """Return the shortest run of words that `quotation` quotes, allowing for brackets and ellipses, or None."""
        spans: list[tuple[int, int]] = []
        for index, literal in enumerate(_parse_literals(quotation)):
            occurrences = self._find_literal(literal)
            if index:
                ends = [end for _, end in spans]
                previous = ((bisect_right(ends, start) - 1, start, end) for start, end in occurrences)
                occurrences = [
                    (spans[previous_index][0], end)
                    for previous_index, start, end in previous
                    if previous_index >= 0 and self._is_gap_allowed(ends[previous_index], start, literal.max_gap)
                ]
            if not (spans := occurrences):
                return None
        start, end = min(spans, key=lambda span: span[1] - span[0], default=(0, 0))
        return self.words[bisect_right(self._offsets, start) - 1 : bisect_left(self._offsets, end)]

    def _is_gap_allowed(self, start: int, end: int, max_gap: int | None) -> bool:
        """Return whether an alteration can stand for the letters from `start` to `end`."""
        if max_gap is None:
            return True
        skips_word = bisect_right(self._offsets, end) - bisect_left(self._offsets, start) > 1
        return end - start <= max_gap and not (skips_word and max_gap < MAX_BRACKET_LENGTH)

    def _find_literal(self, literal: _Literal) -> list[tuple[int, int]]:
        spans, start = [], -1
        while (start := self._letters.find(literal.letters, start + 1)) >= 0:
            end = start + len(literal.letters)
            if (start in self._boundaries or not literal.starts_word) and (
                end in self._boundaries or not literal.ends_word
            ):
                spans.append((start, end))
        return spans

    def compare_quotation(self, quotation: str) -> Difference:
        """Return the difference between `quotation` and the words here that are most like it."""
        parts = [part for part in re.split(_ELLIPSIS, quotation) if count_quoted_words(part)]
        differences = {part: self._compare_part(part) for part in parts if not self.find_quotation(part)}
        if not differences:  # Its parts are out of order.
            return self._compare_part(quotation)
        shares = [differences[part].similarity if part in differences else 1 for part in parts]
        similarity = fmean(shares, [count_quoted_words(part) for part in parts])
        return Difference(similarity, " … ".join(difference.redline for difference in differences.values()))

    def _compare_part(self, quotation: str) -> Difference:
        tokens = list(_DISPLAY_TOKEN.finditer(_CASE_CHANGE.sub(r"\1", quotation)))
        quoted = [Word("" if token["alteration"] else _normalize_word(token[0]), token[0], "") for token in tokens]
        source = self._select_similar_words(quoted)
        matcher = SequenceMatcher(None, [word.key for word in quoted], [word.key for word in source], autojunk=False)
        parts, equal_count = [], 0
        for tag, start, end, source_start, source_end in matcher.get_opcodes():
            own, theirs = quoted[start:end], source[source_start:source_end]
            is_altered = any(
                not word.key for word in quoted[max(0, start - (tag == "insert")) : end + (tag == "insert")]
            )
            if start == 0 and tag != "equal":
                theirs = theirs[len(theirs) - min(len(own), len(theirs)) :]
            elif end == len(quoted) and tag != "equal":
                theirs = theirs[: len(own)]
            equal_count += len(own) if tag == "equal" else 0
            is_same = "".join(word.key for word in own) == "".join(word.key for word in theirs)
            if is_same or (is_altered and not any(word.key for word in own)):
                parts.append(_abbreviate(own))
            else:
                parts.append(f"[-{_abbreviate(own, 20)}-]" if own else "")
                parts.append(f"{{+{_abbreviate(theirs, 20)}+}}" if theirs else "")
        return Difference(equal_count / max(1, sum(bool(word.key) for word in quoted)), " ".join(filter(None, parts)))

    def _select_similar_words(self, quoted: list[Word]) -> list[Word]:
        """Return the run of words that shares the most word pairs with `quoted`, with a margin. Its size is bounded."""
        size = len(quoted) + (30 if any(not word.key for word in quoted) else 6)
        keys = {word.key for word in quoted}
        pairs = {(first.key, second.key) for first, second in pairwise(quoted)}
        scores = [
            (word.key in keys) + 3 * ((word.key, following.key) in pairs) for word, following in pairwise(self.words)
        ]
        totals = [0, *accumulate(scores)]
        start = max(
            range(max(1, len(totals) - size)),
            key=lambda index: totals[min(index + size, len(totals) - 1)] - totals[index],
        )
        return self.words[max(0, start - 3) : start + size + 6]


def count_quoted_words(quotation: str) -> int:
    """Return the number of words in `quotation` outside brackets."""
    return len(_WORD.findall(_ALTERATION.sub(" ", quotation)))


def _abbreviate(words: list[Word], edge_count: int = CONTEXT_WORD_COUNT) -> str:
    texts = [word.text for word in words]
    return " ".join(texts if len(texts) <= 2 * edge_count + 1 else [*texts[:edge_count], "…", *texts[-edge_count:]])


def _parse_literals(quotation: str) -> list[_Literal]:
    quotation = _CASE_CHANGE.sub(r"\1", quotation)
    literals: list[_Literal] = []
    offset, starts_word = 0, True
    max_gap: int | None = 0
    for match in [*_ALTERATION.finditer(quotation), None]:
        start, end = match.span() if match else (len(quotation), len(quotation))
        is_bracket = bool(match and not match["ellipsis"])
        ends_word = not (is_bracket and quotation[max(0, start - 1) : start].isalnum())
        if letters := "".join(word.key for word in split_words(quotation[offset:start])):
            literals.append(_Literal(letters, max_gap, starts_word, ends_word))
            max_gap = 0
        offset, starts_word = end, not (is_bracket and quotation[end : end + 1].isalnum())
        # "employ[]" and "provid[ing]" change an ending. Any bracket with a space in it may replace whole words.
        is_partial = not (starts_word and ends_word) and " " not in quotation[start + 1 : end - 1].strip()
        length = MAX_PARTIAL_BRACKET_LENGTH if is_partial else MAX_BRACKET_LENGTH
        max_gap = max_gap + length if is_bracket and max_gap is not None else None
    return literals
