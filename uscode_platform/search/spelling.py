"""Correcting the misspelled words of a query from the Code's own vocabulary."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from uscode_platform.search.index.inverted_index import InvertedIndex

_CORRECTABLE_WORD = re.compile(r"[\"“][^\"“”]*[\"”]|(?<![\w’'])(?P<word>[A-Za-z]{4,30})(?![\w’'])")
_INFLECTION_SUFFIX = re.compile(r"(?:s|ed|ing|ly|er)$")
_MAX_CORRECTION_COUNT = 8
_MIN_LENGTH_FOR_TWO_EDITS = 8
_MIN_CORRECTION_FREQUENCY = 3
_MAX_MISPRINT_FREQUENCY = 3
"""The Code has misprints of its own, so a word that is this rare can still be a misspelling."""
_MISPRINT_FREQUENCY_RATIO = 100
_SECOND_EDIT_PENALTY = 300
_SUBSTITUTION_PENALTY = 5
"""A letter is more often dropped, added or transposed than replaced."""


class SpellingCorrector:
    def __init__(self, index: InvertedIndex) -> None:
        self._index = index

    def correct_query(self, query: str, is_known_word: Callable[[str], bool]) -> str:
        """Return `query` with each word that the Code does not use replaced by a near one that it does.

        Args:
            query: Free text. Quotations and acronyms in capitals are left alone.
            is_known_word: Returns whether a lower-case word is correct although the Code does not use it.
        """
        attempt_count = 0

        def correct_match(match: re.Match[str]) -> str:
            nonlocal attempt_count
            typed = match["word"]
            is_acronym = typed and typed.isupper() and not (query.isupper() and " " in query.strip())
            if not typed or is_acronym or attempt_count == _MAX_CORRECTION_COUNT or is_known_word(typed.lower()):
                return match[0]
            inflections = self._index.find_inflections(word := typed.lower())
            frequency = len(self._index.read_positions(inflections.get(word, [])))
            is_inflection = _INFLECTION_SUFFIX.sub("", word) in inflections.keys() - {word}
            if frequency > _MAX_MISPRINT_FREQUENCY or is_inflection:
                return match[0]
            attempt_count += 1
            correction = self._find_correction(word, frequency * _MISPRINT_FREQUENCY_RATIO) or word
            return correction.upper() if typed.isupper() else correction.title() if typed.istitle() else correction

        corrected = _CORRECTABLE_WORD.sub(correct_match, query)
        return query if corrected.lower() == query.lower() else corrected

    @cached_property
    def frequencies_by_length(self) -> dict[int, dict[str, int]]:
        """The frequency of each word that can be a correction, grouped by the word's length."""
        frequencies: dict[int, dict[str, int]] = defaultdict(dict)
        for word, frequency in self._index.count_words().items():
            if frequency >= _MIN_CORRECTION_FREQUENCY and word.isalpha():
                frequencies[len(word)][word] = frequency
        return dict(frequencies)

    def _find_correction(self, word: str, min_frequency: int) -> str | None:
        """Return the most probable word within one edit of `word`, or within two if `word` is long."""
        from rapidfuzz import distance, process

        max_distance = 2 if len(word) >= _MIN_LENGTH_FOR_TWO_EDITS else 1
        scores = {}
        for length in range(len(word) - max_distance, len(word) + max_distance + 1):
            frequencies = self.frequencies_by_length.get(length, {})
            for candidate, edit_count, _ in process.extract(
                word, list(frequencies), scorer=distance.OSA.distance, score_cutoff=max_distance, limit=None
            ):
                is_substitution = length == len(word) and sorted(candidate) != sorted(word)
                is_plausible = edit_count == 1 or (candidate[0] == word[0] and candidate not in word)
                if edit_count and is_plausible and frequencies[candidate] >= min_frequency:
                    penalty = _SECOND_EDIT_PENALTY ** (edit_count - 1) * _SUBSTITUTION_PENALTY**is_substitution
                    scores[candidate] = frequencies[candidate] / penalty
        return max(scores, key=scores.__getitem__, default=None)
