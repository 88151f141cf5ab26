"""The passage encoder: a trained vector for each stem and frequent bigram, summed over a passage and its headings.

It is distilled from the query encoder, whose space it shares, and is fast enough to read every word of the Code.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.search.index.array_files import map_arrays, unpack_strings
from uscode_platform.search.index.segment import FloatArray
from uscode_platform.search.semantic.bag_of_words import Vocabulary
from uscode_platform.search.semantic.encoder import normalize_vectors

_FIELD_WEIGHTS = (0.5, 0.45, 1.0)
"""Of a passage's `heading`, `headings` and `text`."""
_BATCH_SIZE = 8192


class PassageEncoder:
    """The model in the file at `path`, which `uscode train search --encoder` writes."""

    def __init__(self, path: Path) -> None:
        try:
            arrays = map_arrays(path)
            self._vocabulary = Vocabulary(unpack_strings(arrays["stems"]), arrays["bigrams"])
            self._token_vectors = arrays["tokens"] * arrays["token_scales"]
            self._mean_vector = np.array(arrays["mean"])
        except (OSError, ValueError, KeyError) as error:
            raise ModelUnavailableError(f"The passage encoder {path} is missing or damaged ({error!r}).") from error

    def encode_passages(self, fields: Sequence[list[str]]) -> FloatArray:
        """Return a unit vector for each passage, given the passages' `heading`, `headings` and `text` as `fields`."""
        offsets = np.zeros((len(fields[0]), len(self._mean_vector)), np.float32)
        for start in range(0, len(offsets), _BATCH_SIZE):
            batch = slice(start, start + _BATCH_SIZE)
            for texts, weight in zip(fields, _FIELD_WEIGHTS, strict=True):
                offsets[batch] += weight * self._pool_texts(texts[batch])
        return add_mean_vector(offsets, self._mean_vector)

    def _pool_texts(self, texts: list[str]) -> FloatArray:
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        pooled = normalize_vectors(self._vocabulary.count_features(list(rows)) @ self._token_vectors)
        return pooled[[rows[text] for text in texts]]


def add_mean_vector(offsets: FloatArray, mean_vector: FloatArray) -> FloatArray:
    """Return the unit vectors that lie in the directions `offsets` from `mean_vector`, at the typical distance."""
    return normalize_vectors(mean_vector + np.sqrt(1 - mean_vector @ mean_vector) * normalize_vectors(offsets))
