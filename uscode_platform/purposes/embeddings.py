"""The method of Sadeghian et al.: predicates as mean word vectors, in k-means clusters that each have a purpose."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from uscode_platform.purposes.model_files import CLUSTERS_FILE, VECTORS_FILE, FloatArray, read_arrays, write_arrays
from uscode_platform.purposes.tokens import tokenize_text


@dataclass(frozen=True)
class WordVectors:
    """The word2vec vectors of the most frequent words of the Code."""

    vocabulary: Sequence[str]
    """In order of descending frequency."""
    vectors: FloatArray

    @classmethod
    def load(cls, directory: Path) -> Self:
        vocabulary, vectors = read_arrays(directory / VECTORS_FILE, "vocabulary", "vectors")
        return cls(vocabulary.tolist(), vectors)

    def save(self, directory: Path) -> None:
        write_arrays(directory / VECTORS_FILE, vocabulary=self.vocabulary, vectors=self.vectors)

    def embed_predicates(self, predicates: Sequence[str]) -> FloatArray:
        """Return a row for each of `predicates`: the mean vector of its known words, or zeros if it has none."""
        embeddings = np.zeros((len(predicates), self.vectors.shape[1]), np.float32)
        word_indices = self._word_indices
        for row, predicate in enumerate(predicates):
            if indices := [word_indices[token] for token in tokenize_text(predicate) if token in word_indices]:
                embeddings[row] = self.vectors[indices].mean(axis=0, dtype=np.float32)
        return embeddings

    @cached_property
    def _word_indices(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.vocabulary)}


@dataclass(frozen=True)
class PredicateClusters:
    """The centroid and the purpose of each k-means cluster."""

    centroids: FloatArray
    purposes: Sequence[str]

    @classmethod
    def load(cls, directory: Path) -> Self:
        centroids, purposes = read_arrays(directory / CLUSTERS_FILE, "centres", "purposes")
        return cls(centroids, purposes.tolist())

    def save(self, directory: Path) -> None:
        write_arrays(directory / CLUSTERS_FILE, centres=self.centroids, purposes=self.purposes)

    def assign_clusters(self, embeddings: FloatArray) -> list[int]:
        """Return the index of the nearest centroid for each row of `embeddings`."""
        return [int(cluster) for cluster in compute_distances(self.centroids, embeddings).argmin(axis=0)]

    def predict_purposes(self, embeddings: FloatArray) -> list[str]:
        """Return the purpose of the nearest cluster for each row of `embeddings`."""
        return [self.purposes[cluster] for cluster in self.assign_clusters(embeddings)]


def compute_distances(centroids: FloatArray, embeddings: FloatArray) -> FloatArray:
    """Return Euclidean distances, with a row for each of `centroids` and a column for each of `embeddings`."""
    return np.stack([np.linalg.norm(embeddings - centroid, axis=1) for centroid in centroids])
