"""Evaluating a Boolean expression against the headings and text of each section and statutory note."""

from typing import NamedTuple

import numpy as np

from uscode_platform.search.index.inverted_index import InvertedIndex, deduplicate_sorted
from uscode_platform.search.index.segment import BoolArray, Field, IntArray
from uscode_platform.search.query_language import And, Expression, Near, Not, Or, Phrase


class _Spans(NamedTuple):
    """The position of the first and of the last word of each match, in any order."""

    starts: IntArray
    ends: IntArray


class BooleanMatcher:
    """Evaluates one query, and caches the matches of its phrases and proximity operators."""

    def __init__(self, index: InvertedIndex) -> None:
        self._index = index
        self._spans: dict[Expression, _Spans] = {}

    def match_documents(self, expression: Expression) -> BoolArray:
        """Return a mask of the documents that satisfy `expression`."""
        match expression:
            case Phrase() | Near():
                is_match = np.zeros(self._index.document_count, bool)
                is_match[self._index.line_documents.take(self.find_lines(expression))] = True
                return is_match
            case Not(operand):
                return ~self.match_documents(operand)
            case And(operands):
                return np.asarray(np.all([self.match_documents(operand) for operand in set(operands)], axis=0))
            case Or(operands):
                return np.asarray(np.any([self.match_documents(operand) for operand in set(operands)], axis=0))

    def find_lines(self, expression: Phrase | Near) -> IntArray:
        """Return the sorted lines of headings and text that match `expression`."""
        lines = deduplicate_sorted(self._index.get_lines(np.sort(self._find_spans(expression).starts)))
        return lines[self._index.line_fields.take(lines) <= Field.TEXT]

    def list_proximity_operators(self) -> list[Near]:
        """Return the proximity operators that have been evaluated."""
        return [expression for expression in self._spans if isinstance(expression, Near)]

    def _find_spans(self, expression: Expression) -> _Spans:
        if expression not in self._spans:
            match expression:
                case Phrase(words):
                    starts = self._find_start_positions(expression)
                    spans = _Spans(starts, starts + (len(words) - 1))
                case Or(operands):
                    spans = _merge_spans([self._find_spans(operand) for operand in set(operands)])
                case Near(left, right, scope):
                    sides = self._find_spans(left), self._find_spans(right)
                    spans = _merge_spans([self._select_near(*sides, scope), self._select_near(*sides[::-1], scope)])
                case _:
                    raise AssertionError("the parser rejects AND and NOT inside a proximity operator")
            self._spans[expression] = spans
        return self._spans[expression]

    def _select_near(self, spans: _Spans, others: _Spans, scope: int | str) -> _Spans:
        """Return those `spans` that have one of `others` wholly before or after them within `scope`."""
        if not len(others.starts):
            return others
        other_starts, other_ends = np.sort(others.starts), np.sort(others.ends)
        following = other_starts.take(other_starts.searchsorted(spans.ends, side="right"), mode="clip")
        preceding = other_ends.take(other_ends.searchsorted(spans.starts) - 1, mode="clip")
        is_near = self._is_within(spans.ends, following, scope) | self._is_within(preceding, spans.starts, scope)
        return _Spans(spans.starts[is_near], spans.ends[is_near])

    def _is_within(self, first: IntArray, second: IntArray, scope: int | str) -> BoolArray:
        """Return whether each position in `second` follows the one in `first`, in the same line and within `scope`."""
        is_within: BoolArray = (first < second) & (self._index.get_lines(first) == self._index.get_lines(second))
        if isinstance(scope, int):
            is_within &= second - first <= scope
        elif scope == "sentence":
            starts = self._index.sentence_starts
            is_within &= starts.searchsorted(first, side="right") == starts.searchsorted(second, side="right")
        return is_within

    def _find_start_positions(self, phrase: Phrase) -> IntArray:
        """Return the positions at which `phrase` starts, by intersecting its posting lists from the shortest."""
        exact_words = phrase.words[:-1] if phrase.is_prefix else phrase.words
        positions_by_word = {word: self._index.get_word_positions(word) for word in set(exact_words)}
        postings = [positions_by_word[word] for word in exact_words]
        if phrase.is_prefix:
            postings.append(self._index.get_prefix_positions(phrase.words[-1]))
        rarest_offset, *other_offsets = sorted(range(len(postings)), key=lambda offset: len(postings[offset]))
        starts = postings[rarest_offset] - rarest_offset
        for offset in other_offsets:
            positions, expected = postings[offset], starts + offset
            starts = starts[positions.take(np.searchsorted(positions, expected), mode="clip") == expected]
        return starts


def _merge_spans(span_sets: list[_Spans]) -> _Spans:
    """Return the distinct spans of `span_sets`."""
    keys = np.concatenate([starts.astype(np.int64) << 32 | ends for starts, ends in span_sets])
    keys = deduplicate_sorted(np.sort(keys))
    return _Spans((keys >> 32).astype(np.int32), keys.astype(np.int32))
