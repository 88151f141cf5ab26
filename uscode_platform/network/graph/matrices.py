"""Conversion of tables to sparse matrices and networkx graphs."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import sparse

if TYPE_CHECKING:
    import networkx as nx


def build_sparse_matrix(triples: pl.DataFrame, row_keys: pl.Series, column_keys: pl.Series) -> sparse.csr_array:
    """Sum the (row key, column key, value) `triples`, skipping keys that are not in `row_keys` or `column_keys`."""
    entries = triples.select(
        row=pl.nth(0).cast(pl.Enum(row_keys), strict=False).to_physical(),
        column=pl.nth(1).cast(pl.Enum(column_keys), strict=False).to_physical(),
        value=pl.nth(2),
    ).drop_nulls()
    rows, columns, values = (series.to_numpy() for series in entries)
    return sparse.csr_array((values.astype(np.float64), (rows, columns)), shape=(len(row_keys), len(column_keys)))


def build_adjacency_matrix(arcs: pl.DataFrame, vertex_ids: pl.Series) -> sparse.csr_array:
    """Return the weights of the `arcs` among `vertex_ids`, without self-loops."""
    without_loops = arcs.filter(pl.col("source_id") != pl.col("target_id"))
    return build_sparse_matrix(without_loops.select("source_id", "target_id", "weight"), vertex_ids, vertex_ids)


def build_citation_matrix(arcs: pl.DataFrame, source_ids: pl.Series) -> sparse.csr_array:
    """Return the weights of the `arcs` from `source_ids`, with a column for every target in `arcs`."""
    target_ids = arcs["target_id"].unique().sort()
    return build_sparse_matrix(arcs.select("source_id", "target_id", "weight"), source_ids, target_ids)


def build_grouping_matrix(row_groups: pl.Series, group_ids: pl.Series) -> sparse.csr_array:
    """Return G such that `G @ M` sums the rows of M by `row_groups`, into a row for each of `group_ids`."""
    row_indices = pl.int_range(len(row_groups), eager=True).cast(pl.String)
    triples = pl.DataFrame({"group": row_groups, "row": row_indices, "value": 1})
    return build_sparse_matrix(triples, group_ids, row_indices)


def build_digraph(vertex_ids: Iterable[str], arcs: pl.DataFrame) -> nx.DiGraph:
    """Return the weighted graph of `arcs`. Its vertices start with `vertex_ids`, in that order."""
    import networkx as nx

    graph = nx.DiGraph()
    graph.add_nodes_from(vertex_ids)
    graph.add_weighted_edges_from(arcs.select("source_id", "target_id", "weight").iter_rows())
    return graph
