"""Selecting the snippet of a hit, and highlighting the query's matches in it."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uscode_platform.search.index.inverted_index import InvertedIndex
from uscode_platform.search.index.segment import Field, IntArray
from uscode_platform.search.query_language import Phrase
from uscode_platform.search.ranking.query_terms import QueryTerm
from uscode_platform.search.results import Span
from uscode_platform.search.tokenization import WORD, normalize_word

_SNIPPET_CHARACTERS = 260
_LEADING_CONTEXT_CHARACTERS = 70
_WHITESPACE = re.compile(r"\s")


class WeightedLines(NamedTuple):
    """The distinct lines that contain one term or phrase, and its weight in the choice of a snippet."""

    lines: IntArray
    weight: float


class _Match(NamedTuple):
    start: int
    end: int
    term_index: int
    """The index of the term or phrase that matched."""


class Highlighter:
    """Finds exact `phrases` in a text if they are given, and otherwise every inflection of `terms`."""

    def __init__(self, *, terms: Sequence[QueryTerm] = (), phrases: Sequence[Phrase] = ()) -> None:
        self._term_indexes = {word: index for index, term in enumerate(terms) for word in term.postings.inflections}
        self._phrases = phrases

    def find_spans(self, text: str) -> tuple[Span, ...]:
        """Return the sorted spans of the matches in `text`, with overlapping matches merged."""
        spans: list[Span] = []
        for start, end, _ in self._find_matches(text):
            if spans and start <= spans[-1][1]:
                start, previous_end = spans.pop()
                end = max(end, previous_end)
            spans.append((start, end))
        return tuple(spans)

    def extract_snippet(self, lines: list[str], line_number: int) -> str:
        """Return the window that starts in `lines[line_number]` and has the most distinct matching terms."""
        line = lines[line_number]
        matches = self._find_matches(line)
        starts = [match.start for match in matches]

        def count_distinct_terms(first_index: int) -> int:
            window_end = starts[first_index] + _SNIPPET_CHARACTERS - _LEADING_CONTEXT_CHARACTERS
            return len({match.term_index for match in matches[first_index : bisect_left(starts, window_end)]})

        match_start = starts[max(range(len(matches)), key=count_distinct_terms)] if matches else 0
        start = max(0, min(match_start - _LEADING_CONTEXT_CHARACTERS, len(line) - _SNIPPET_CHARACTERS))
        if start and (space := _WHITESPACE.search(line, start - 1, match_start)):
            start = space.end()
        # No line is empty, so a snippet spans at most as many lines as it has characters.
        text = " ".join(lines[line_number : line_number + _SNIPPET_CHARACTERS])
        end = space.start() if (space := _WHITESPACE.search(text, start + _SNIPPET_CHARACTERS)) else len(text)
        return ("… " if start else "") + _WHITESPACE.sub(" ", text[start:end]) + (" …" if end < len(text) else "")

    def _find_matches(self, text: str) -> list[_Match]:
        tokens = list(WORD.finditer(text))
        words = [normalize_word(token[0]) for token in tokens]
        if not self._phrases:
            return [
                _Match(*token.span(), self._term_indexes[word])
                for token, word in zip(tokens, words, strict=True)
                if word in self._term_indexes
            ]
        matches: list[_Match] = []
        for phrase_index, phrase in enumerate(self._phrases):
            *leading_words, last_word = phrase.words
            matches += (
                _Match(tokens[index - len(leading_words)].start(), tokens[index].end(), phrase_index)
                for index, word in enumerate(words)
                if (word.startswith(last_word) if phrase.is_prefix else word == last_word)
                and words[index - len(leading_words) : index] == leading_words
            )
        return sorted(matches)


def select_snippet_lines(
    index: InvertedIndex, rows: list[int], term_lines: list[WeightedLines], passages: dict[int, int]
) -> dict[int, int]:
    """Return, for each document in `rows` that has one, the number of its first line of highest total term weight.

    A document with an entry in `passages` is confined to that passage, and falls back on the passage's first line.
    """
    is_selected = np.zeros(index.document_count, bool)
    is_selected[rows] = True
    line_weights: dict[int, float] = {}
    for all_lines, weight in term_lines:
        lines = all_lines[is_selected.take(index.line_documents.take(all_lines))]
        lines = lines[np.isin(index.line_fields[lines], (Field.SUBHEADING, Field.TEXT))]
        for line, row, passage in np.stack(
            [lines, index.line_documents[lines], index.line_passages[lines]], 1
        ).tolist():
            if passages.get(row, passage) == passage:
                line_weights[line] = line_weights.get(line, 0) + weight
    # In ascending order, so that the best line of each document is the last one written to the dictionary.
    ascending = sorted(line_weights, key=lambda line: (line_weights[line], -line))
    first_lines = {row: int(index.passage_first_lines[passage]) for row, passage in passages.items()}
    best_lines = zip(index.line_documents[ascending].tolist(), index.line_numbers[ascending].tolist(), strict=True)
    return first_lines | dict(best_lines)
