"""Agglomerative clustering with average linkage."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from uscode_platform.network.clustering.dendrogram import Dendrogram
from uscode_platform.network.clustering.distances import Matrix, compute_gram_matrix, compute_jaccard_distances

_HEIGHT_DECIMALS = 4  # Further digits are rounding noise, which would change the stored rows in every release.


def build_dendrogram(distances: Matrix) -> Dendrogram:
    """Return the dendrogram of the square matrix `distances`."""
    from scipy.cluster import hierarchy
    from scipy.spatial.distance import squareform

    unit_count = len(distances)
    splits, heights = np.ones(unit_count, int), np.full(unit_count, np.nan)
    if unit_count < 2:
        return Dendrogram(np.arange(unit_count), splits, heights)
    merges = hierarchy.linkage(squareform(distances, checks=False), "average")
    subtree_sizes = [1] * unit_count + merges[:, 3].astype(int).tolist()
    first_leaves = [0] * len(subtree_sizes)
    # Undo the merges from the root down. The subtree that is divided at `split` has the index `1 - split`.
    for split, (left, right, height, _) in enumerate(merges[::-1].tolist(), start=2):
        first_leaves[int(left)] = first_leaves[1 - split]
        first_leaves[int(right)] = boundary = first_leaves[1 - split] + subtree_sizes[int(left)]
        splits[boundary], heights[boundary] = split, height
    return Dendrogram(np.argsort(first_leaves[:unit_count]), splits, heights)


def build_jaccard_dendrogram(intersection_sizes: Matrix, is_nonempty: NDArray[np.bool_]) -> Dendrogram:
    """Return the dendrogram of sets by Jaccard distance.

    Disjoint groups are all at distance 1, so their merge order is undefined. They are ordered and split off largest
    first, so that a cut separates the largest and pools the rest. An empty set is disjoint from all others.

    Args:
        intersection_sizes: The pairwise intersection sizes of the nonempty sets.
        is_nonempty: A mask over all the sets.
    """
    nonempty = build_dendrogram(compute_jaccard_distances(intersection_sizes))
    empty_indices = np.flatnonzero(~is_nonempty)
    unit_indices = np.concatenate([np.flatnonzero(is_nonempty)[nonempty.unit_indices], empty_indices])
    heights = np.concatenate([np.nan_to_num(nonempty.heights, nan=1), np.ones(len(empty_indices))])
    splits = np.concatenate([nonempty.splits, np.zeros(len(empty_indices), int)])
    groups = np.cumsum(heights >= 1)
    leaf_order = np.argsort(-np.bincount(groups)[groups], kind="stable")
    heights = heights[leaf_order]
    split_order = np.argsort(np.where(heights >= 1, 0, splits[leaf_order]), kind="stable")
    heights[:1] = np.nan
    return Dendrogram(unit_indices[leaf_order], np.argsort(split_order) + 1, heights)


def build_citation_dendrogram(citation_counts: sparse.csr_array) -> Dendrogram:
    """Return the dendrogram of the rows of `citation_counts`, by Jaccard distance between their nonzero columns."""
    is_nonempty = np.diff(citation_counts.indptr) > 0
    indicators = citation_counts[is_nonempty].sign().astype(np.float32)
    return build_jaccard_dendrogram(compute_gram_matrix(indicators), is_nonempty)


def convert_to_rows(dendrogram: Dendrogram, units: pl.DataFrame, unit: str, method: str) -> pl.DataFrame:
    """Return a `dendrogram` of `units` as table rows in the Code's order, labelled with `unit` and `method`."""
    leaves = np.argsort(dendrogram.unit_indices)
    return units.with_columns(
        unit=pl.lit(unit),
        method=pl.lit(method),
        leaf=pl.Series(leaves, dtype=pl.Int32),
        split=pl.Series(dendrogram.splits[leaves], dtype=pl.Int32),
        height=pl.Series(dendrogram.heights[leaves].round(_HEIGHT_DECIMALS), dtype=pl.Float32).fill_nan(None),
    ).sort("position")
