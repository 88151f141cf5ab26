"""Clustering by reachable sinks. A sink is a section that cites nothing, so a chain of citations ends there."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from uscode_platform.network.clustering import linkage
from uscode_platform.network.clustering.dendrogram import Dendrogram
from uscode_platform.network.clustering.distances import Matrix
from uscode_platform.network.clustering.units import select_sections_in_force, shuffle_units
from uscode_platform.network.graph.matrices import build_digraph

if TYPE_CHECKING:
    import networkx as nx


def cluster_by_sinks(sections: pl.LazyFrame, section_arcs: pl.LazyFrame) -> pl.DataFrame:
    """Return the rows of `sink_dendrograms`: those of each title's sections, of the chapters and of the titles."""
    section_sinks = find_reachable_sinks(build_digraph((), section_arcs.collect()))
    in_force = select_sections_in_force(sections)
    section_scopes = [("section", title_sections) for title_sections in in_force.partition_by("title")]
    frames = []
    for unit, scope in (*section_scopes, ("chapter", in_force), ("title", in_force)):
        unit_sinks: dict[str, int] = {}
        for unit_id, section_id in zip(scope[f"{unit}_id"], scope["section_id"], strict=True):
            unit_sinks[unit_id] = unit_sinks.get(unit_id, 0) | section_sinks.get(section_id, 0)
        units = shuffle_units(scope, unit)
        dendrogram = build_bitset_dendrogram([unit_sinks[unit_id] for unit_id in units["unit_id"]])
        frames.append(linkage.convert_to_rows(dendrogram, units, unit, "sinks"))
    return pl.concat(frames)


def find_reachable_sinks(graph: nx.DiGraph) -> dict[str, int]:
    """Return a bitset of the sinks that each vertex of `graph` reaches. A sink does not reach itself."""
    import networkx as nx

    sinks = (vertex for vertex, successors in graph.adjacency() if not successors)
    sink_masks = {sink: 1 << index for index, sink in enumerate(sinks)}
    reachable: dict[str, int] = {}
    # The vertices of a component reach the same sinks. networkx yields components in reverse topological order.
    for component in nx.strongly_connected_components(graph):
        successors = {target for source in component for target in graph[source]}
        bitset = reduce(or_, (sink_masks.get(target) or reachable.get(target, 0) for target in successors), 0)
        reachable.update(dict.fromkeys(component, bitset))
    return reachable


def build_bitset_dendrogram(bitsets: list[int]) -> Dendrogram:
    """Return the dendrogram of `bitsets` by Jaccard distance."""
    is_nonempty = np.array([bool(bitset) for bitset in bitsets], bool)
    distinct: dict[int, int] = {}
    indices = np.array([distinct.setdefault(bitset, len(distinct)) for bitset in bitsets if bitset], np.intp)
    intersection_sizes = _compute_intersection_sizes(list(distinct))[indices][:, indices]
    return linkage.build_jaccard_dendrogram(intersection_sizes, is_nonempty)


def _compute_intersection_sizes(bitsets: list[int]) -> Matrix:
    """Return the number of bits that each pair of `bitsets` has in common."""
    if not bitsets:
        return np.zeros((0, 0), np.float32)
    byte_count = (max(bitsets).bit_length() + 7) // 8
    buffer = b"".join(bitset.to_bytes(byte_count) for bitset in bitsets)
    packed_rows = np.frombuffer(buffer, np.uint8).reshape(len(bitsets), byte_count)
    # Most sinks are reached through the largest strong component, so their columns are equal. Multiply each once.
    packed_columns = np.packbits(np.unpackbits(packed_rows, axis=1), axis=0).T.copy()
    columns, column_counts = np.unique(packed_columns.view(f"V{packed_columns.shape[1]}"), return_counts=True)
    bits = np.unpackbits(columns.view(np.uint8).reshape(len(columns), -1), axis=1, count=len(bitsets))
    indicators: Matrix = bits.astype(np.float32)
    return np.asarray((indicators.T * column_counts.astype(np.float32)) @ indicators)
