"""The array representation of a hierarchical clustering."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type IntegerArray = NDArray[np.integer]


@dataclass(frozen=True)
class Dendrogram:
    """Arrays indexed by leaf, from left to right. The first leaf has split 1 and height NaN."""

    unit_indices: IntegerArray
    """The index of the unit at each leaf."""
    splits: IntegerArray
    """The smallest cluster count at which each leaf is separated from the previous leaf."""
    heights: NDArray[np.floating]
    """The distance at which each leaf's cluster merges with the previous leaf's."""

    def __len__(self) -> int:
        return len(self.unit_indices)

    def cut_into_clusters(self, cluster_count: int) -> IntegerArray:
        """Return each unit's label, from 0 in leaf order. Ties are broken, so there are `cluster_count` labels."""
        labels = np.empty(len(self), np.intp)
        labels[self.unit_indices] = np.cumsum(self.splits <= cluster_count) - 1
        return labels
