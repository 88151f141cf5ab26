"""The linear-chain CRF that tags a citation's predicate, with the features of Sadeghian et al. and word bigrams."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from uscode_platform.purposes.citation_lists import Span
from uscode_platform.purposes.model_files import TAGGER_FILE, read_arrays, write_arrays
from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.tokens import CITATION_TOKEN

type _TagScores = tuple[float, float, float]

TAGS = ("B_PRD", "I_PRD", "O")
_BEGIN, _INSIDE, _OUTSIDE = range(len(TAGS))

MAX_PREDICATE_TOKENS = 12

_START_TOKEN, _END_TOKEN = "<s>", "</s>"


def extract_window(passage: Passage) -> tuple[list[str], int]:
    """Return the tokens of `passage` to tag, and how many of them precede the citation.

    The list has one extra token of context at each end, which is not tagged. No predicate crosses punctuation or
    another citation, so the window starts at the last of those.
    """
    tokens = [_START_TOKEN, *passage.tokens_before[-MAX_PREDICATE_TOKENS - 2 :]]
    start = len(tokens) - 1
    while start > 1 and len(tokens) - start <= MAX_PREDICATE_TOKENS and tokens[start][0].isalnum():
        start -= 1
    tokens_before = tokens[max(start - 1, 0) :]
    return [*tokens_before, CITATION_TOKEN, *(*passage.tokens_after[:2], _END_TOKEN)[:2]], len(tokens_before) - 1


def build_tag_sequence(token_count: int, citation_index: int, predicate_length: int) -> list[str]:
    """Return BIO tags for `token_count` tokens, whose predicate is the `predicate_length` before `citation_index`."""
    predicate_tags = [TAGS[_BEGIN], *[TAGS[_INSIDE]] * (predicate_length - 1)] if predicate_length else []
    outside = [TAGS[_OUTSIDE]]
    return outside * (citation_index - predicate_length) + predicate_tags + outside * (token_count - citation_index)


def extract_window_features(passage: Passage, parts_of_speech: Mapping[str, str]) -> list[list[str]]:
    """Return the features of each token in the window of `passage`."""
    window, preceding_count = extract_window(passage)
    return [
        [
            *_extract_trigram_features(parts_of_speech, *window[index : index + 3]),
            *_extract_position_features(preceding_count - index, window[preceding_count]),
        ]
        for index in range(len(window) - 2)
    ]


def _extract_trigram_features(
    parts_of_speech: Mapping[str, str], previous_token: str, token: str, next_token: str
) -> list[str]:
    """Return the lexical and part-of-speech features of `token` and its two neighbours."""
    features = [f"-1|0={previous_token}|{token}", f"0|+1={token}|{next_token}"]
    pos_tags = []
    for offset, word in (("-1", previous_token), ("0", token), ("+1", next_token)):
        tag = parts_of_speech.get(word) or ("VVN" if word.endswith("ed") else "UNC")
        features += f"{offset}={word}", f"{offset}:pos={tag}", f"{offset}:pos<{tag[:2]}", f"{offset}:pos>{tag[-2:]}"
        pos_tags.append(tag)
    features += f"pos|+1={pos_tags[1]}|{next_token}", f"0|pos={token}|{pos_tags[2]}"
    flags = {
        "digit": token.isdigit(),
        "punctuation": not token[0].isalnum() and token != CITATION_TOKEN,
        "first": previous_token == _START_TOKEN,
        "last": next_token == _END_TOKEN,
    }
    return features + [name for name, is_set in flags.items() if is_set]


def _extract_position_features(distance: int, last_token: str) -> list[str]:
    """Return the features of a token's `distance` from the citation.

    `distance` is 1 for `last_token`, which directly precedes the citation, and is negative after the citation.
    """
    gap = abs(distance) - 1
    flags = {"after": distance < 0, "adjacent": gap == 0, "one": gap == 1, ">2": gap > 2, ">4": gap > 4}
    return [f"distance={distance}", f"{distance}|{last_token}", *(name for name, is_set in flags.items() if is_set)]


@dataclass(frozen=True)
class PredicateTagger:
    """The weights of a trained CRF, and its decoder."""

    weights: Mapping[str, Sequence[float]]
    """Each feature's weight for each of `TAGS`."""
    transitions: Sequence[Sequence[float]]
    parts_of_speech: Mapping[str, str]
    _score_cache: dict[tuple[object, ...], _TagScores] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def load(cls, directory: Path) -> Self:
        arrays = read_arrays(directory / TAGGER_FILE, "features", "weights", "transitions", "words", "parts")
        features, weights, transitions, words, pos_tags = (array.tolist() for array in arrays)
        return cls(dict(zip(features, weights, strict=True)), transitions, dict(zip(words, pos_tags, strict=True)))

    def save(self, directory: Path) -> None:
        write_arrays(
            directory / TAGGER_FILE,
            features=list(self.weights),
            weights=list(self.weights.values()),
            transitions=self.transitions,
            words=list(self.parts_of_speech),
            parts=list(self.parts_of_speech.values()),
        )

    def predict_text(self, passage: Passage) -> str:
        """Return the predicate of `passage` as it is written."""
        return passage.text[slice(*self.predict_span(passage))]

    def predict_span(self, passage: Passage) -> Span:
        """Return the character offsets of the predicate of `passage`."""
        return passage.get_preceding_span(self.predict_length(passage))

    def predict_length(self, passage: Passage) -> int:
        """Return the number of tokens in the predicate of `passage`.

        A predicate ends at the citation, so each length allows one tag sequence. Each is scored by its gain over the
        sequence with no predicate.
        """
        window, preceding_count = extract_window(passage)
        transitions = self.transitions
        outside_transition = transitions[_OUTSIDE][_OUTSIDE]
        best_length, best_gain = 0, 0.0
        next_tag, suffix_gain = _OUTSIDE, 0.0
        for length in range(1, min(preceding_count, MAX_PREDICATE_TOKENS) + 1):
            index = preceding_count - length
            if not window[index + 1][0].isalnum():
                break
            lexical = self._score_trigram(*window[index : index + 3])
            positional = self._score_position(length, window[preceding_count])
            baseline = lexical[_OUTSIDE] + positional[_OUTSIDE] + outside_transition
            entry = transitions[_OUTSIDE][_BEGIN] - outside_transition if index else 0.0
            gain = suffix_gain + lexical[_BEGIN] + positional[_BEGIN] + transitions[_BEGIN][next_tag] + entry - baseline
            if gain > best_gain:
                best_length, best_gain = length, gain
            suffix_gain += lexical[_INSIDE] + positional[_INSIDE] + transitions[_INSIDE][next_tag] - baseline
            next_tag = _INSIDE
        return best_length

    def _score_trigram(self, *trigram: str) -> _TagScores:
        if trigram not in self._score_cache:
            self._score_cache[trigram] = self._sum_weights(_extract_trigram_features(self.parts_of_speech, *trigram))
        return self._score_cache[trigram]

    def _score_position(self, distance: int, last_token: str) -> _TagScores:
        key = distance, last_token
        if key not in self._score_cache:
            self._score_cache[key] = self._sum_weights(_extract_position_features(distance, last_token))
        return self._score_cache[key]

    def _sum_weights(self, features: Iterable[str]) -> _TagScores:
        """Return the total weight of `features` for each of `TAGS`."""
        begin = inside = outside = 0.0
        for weights in filter(None, map(self.weights.get, features)):
            begin += weights[_BEGIN]
            inside += weights[_INSIDE]
            outside += weights[_OUTSIDE]
        return begin, inside, outside
