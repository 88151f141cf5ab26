"""The stored embeddings of passages: 8-bit vectors, and short projections of them for a first pass over all."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from uscode_platform.search.index.array_files import map_index_arrays, write_arrays
from uscode_platform.search.index.segment import FloatArray

_FILENAME = "vectors.safetensors"
_PROJECTED_DIMENSIONS = 64
_QUANTIZATION_SCALE = 400
"""Hardly any component of a unit vector of 384 dimensions exceeds 127 / 400."""


def write_passage_vectors(vectors: FloatArray, directory: Path) -> None:
    """Write the unit `vectors` of one title, with their projection on the title's principal axes, to `directory`."""
    _, eigenvectors = np.linalg.eigh(vectors.T @ vectors)
    axes = eigenvectors[:, -_PROJECTED_DIMENSIONS:]
    quantized = np.round(vectors * _QUANTIZATION_SCALE).clip(-127, 127).astype(np.int8)
    write_arrays({"vectors": quantized, "axes": axes, "projections": vectors @ axes}, directory / _FILENAME)


class PassageVectors:
    """The embeddings in `directories`, numbered through them in order."""

    def __init__(self, directories: Iterable[Path]) -> None:
        self._files = [map_index_arrays(directory / _FILENAME) for directory in directories]
        self._offsets = np.cumsum([0, *(len(file["vectors"]) for file in self._files)])

    def __len__(self) -> int:
        return int(self._offsets[-1])

    def estimate_similarities(self, vector: FloatArray) -> FloatArray:
        """Return the approximate cosine similarity of every passage to the unit `vector`."""
        return np.concatenate([file["projections"] @ (vector @ file["axes"]) for file in self._files])

    def read_vectors(self, passages: NDArray[np.intp]) -> FloatArray:
        """Return the embeddings of `passages`, which must be sorted."""
        groups = np.split(passages, passages.searchsorted(self._offsets[1:-1]))
        rows = [
            file["vectors"][group - offset]
            for file, group, offset in zip(self._files, groups, self._offsets, strict=False)
        ]
        return np.concatenate(rows, dtype=np.float32) / np.float32(_QUANTIZATION_SCALE)
