"""The input of the passage encoder: sparse counts of a text's stems and pairs of adjacent stems."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from uscode_platform.search.tokenization import STOP_WORDS, WORD, stem_words


class StemStream(NamedTuple):
    """The words of several texts, without stop words."""

    stems: list[str]
    stem_indexes: NDArray[np.int64]
    """For each word, the index of its stem in `stems`."""
    text_indexes: NDArray[np.int64]
    """For each word, the index of its text."""


def create_stem_stream(texts: Sequence[str]) -> StemStream:
    """Tokenize `texts`, stemming each distinct word once."""
    word_ids: dict[str, int] = defaultdict(count().__next__)
    text_word_ids = [np.fromiter(map(word_ids.__getitem__, WORD.findall(text.lower())), np.int32) for text in texts]
    stream = np.concatenate([np.empty(0, np.int32), *text_word_ids])
    text_indexes = np.repeat(np.arange(len(texts)), [len(ids) for ids in text_word_ids])
    # A single character is nearly always a designation.
    is_kept = np.array([len(word) > 1 and word not in STOP_WORDS for word in word_ids], bool)[stream]
    stems, stem_indexes = np.unique(np.array(stem_words(list(word_ids)), object), return_inverse=True)
    return StemStream(stems.tolist(), stem_indexes[stream[is_kept]], text_indexes[is_kept])


class Vocabulary:
    """The features of the passage encoder: first `stems`, then `bigrams`.

    Args:
        stems: The stems that have a vector.
        bigrams: The pairs of stems that have one, sorted, each as `first index * len(stems) + second index`.
    """

    def __init__(self, stems: list[str], bigrams: NDArray[np.int64]) -> None:
        self.stems = stems
        self.bigrams = bigrams
        self._stem_ids = {stem: index for index, stem in enumerate(stems)}

    def __len__(self) -> int:
        return len(self.stems) + len(self.bigrams)

    def get_stem_ids(self, stream: StemStream) -> NDArray[np.int64]:
        """Return the feature of each word of `stream`, or -1 if its stem has none."""
        return np.array([self._stem_ids.get(stem, -1) for stem in stream.stems], np.int64)[stream.stem_indexes]

    def encode_pairs(self, stream: StemStream) -> NDArray[np.int64]:
        """Return the code of each pair of adjacent words in `stream`, or -1 if it spans texts or lacks a stem."""
        ids = self.get_stem_ids(stream)
        is_pair = (ids[:-1] >= 0) & (ids[1:] >= 0) & (stream.text_indexes[:-1] == stream.text_indexes[1:])
        return np.where(is_pair, ids[:-1] * len(self.stems) + ids[1:], -1)

    def count_features(self, texts: Sequence[str]) -> sparse.csr_array:
        """Return the square root of each feature's frequency, with a row for each of `texts`."""
        stream = create_stem_stream(texts)
        stem_ids, pair_codes = self.get_stem_ids(stream), self.encode_pairs(stream)
        bigram_indexes = np.searchsorted(self.bigrams, pair_codes).clip(max=len(self.bigrams) - 1)
        is_stem, is_bigram = stem_ids >= 0, self.bigrams[bigram_indexes] == pair_codes
        rows = np.concatenate([stream.text_indexes[is_stem], stream.text_indexes[:-1][is_bigram]])
        columns = np.concatenate([stem_ids[is_stem], bigram_indexes[is_bigram] + len(self.stems)])
        counts = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=(len(texts), len(self)))
        return counts.sqrt()
