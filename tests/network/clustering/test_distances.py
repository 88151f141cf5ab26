"""Distances, linkage and agreement metrics, against worked examples and reference implementations."""

import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import fowlkes_mallows_score

from uscode_platform.network.clustering import agreement, distances, linkage, sinks

SEEDS = st.integers(0, 1000)


def group_by_label(labels):
    return sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))


def cluster_points(*points):
    return linkage.build_dendrogram(squareform(pdist(np.array(points, float)[:, None])))


def test_term_distance():
    # "light light light bell", "bell horn horn horn horn" and "bell": the differences are (3, 0, 4), 3 and 4.
    counts = sparse.csr_array([[3.0, 1, 0], [0, 1, 4], [0, 1, 0]])
    assert distances.compute_euclidean_distances(counts).tolist() == [[0, 5, 3], [5, 0, 4], [3, 4, 0]]


def test_citation_distance():
    # {a, b, c} and {b, c, d} share two of four, however often they cite them. {e} shares none, and {} has none.
    citation_counts = sparse.csr_array([[0.0, 0, 0, 0, 0], [1, 7, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 1, 1, 0]])
    dendrogram = linkage.build_citation_dendrogram(citation_counts)
    assert dendrogram.heights[1:].tolist() == [0.5, 1, 1]
    assert group_by_label(dendrogram.cut_into_clusters(3)) == [[0], [1, 3], [2]]
    assert group_by_label(dendrogram.cut_into_clusters(2)) == [[0, 2], [1, 3]]


def test_sink_distance():
    # a and b cite nothing in common, but reach {x, y} and {y, z}: one of three. The cycle of p and q ends in no sink.
    graph = nx.DiGraph(["ax", "ac", "cd", "dc", "dy", "by", "bz", "pq", "qp"])
    reachable = sinks.find_reachable_sinks(graph)
    assert [reachable[vertex].bit_count() for vertex in "abcdpx"] == [2, 2, 1, 1, 0, 0]
    assert sinks.build_bitset_dendrogram([reachable["a"], reachable["b"]]).heights[1] == pytest.approx(2 / 3)


@given(SEEDS)
def test_sinks_are_the_descendants_that_cite_nothing(seed):
    graph = nx.gnm_random_graph(14, 17, seed=seed, directed=True)
    expected = {
        vertex: {target for target in nx.descendants(graph, vertex) if not graph.out_degree(target)} for vertex in graph
    }
    reachable = sinks.find_reachable_sinks(graph)
    assert all(
        (reachable[a] & reachable[b]).bit_count() == len(expected[a] & expected[b]) for a in graph for b in graph
    )


@given(st.lists(st.integers(0, 2**11), max_size=12))
def test_bitsets_and_sparse_rows_give_the_same_dendrogram(bitsets):
    rows = sparse.csr_array(
        np.array([[bitset >> bit & 1 for bit in range(12)] for bitset in bitsets], float).reshape(-1, 12)
    )
    from_bitsets, from_rows = sinks.build_bitset_dendrogram(bitsets), linkage.build_citation_dendrogram(rows)
    assert from_bitsets.unit_indices.tolist() == from_rows.unit_indices.tolist()
    assert from_bitsets.heights[1:].tolist() == from_rows.heights[1:].tolist()
    assert [len(set(from_bitsets.cut_into_clusters(count))) for count in range(1, len(bitsets) + 1)] == list(
        range(1, len(bitsets) + 1)
    )


def test_gram_matrix_with_dense_and_sparse_columns():
    rng = np.random.default_rng(0)
    rows = rng.integers(1, 9, (200, 40)) * (rng.random((200, 40)) < np.geomspace(0.005, 1, 40))
    assert (distances.compute_gram_matrix(sparse.csr_array(rows.astype(float))) == rows @ rows.T).all()


def test_average_linkage():
    # 0 and 1 join at 1; 4 joins them at the mean of 4 and 3; 10 joins all three at the mean of 10, 9 and 6.
    dendrogram = cluster_points(4, 0, 10, 1)
    assert dendrogram.heights[np.argsort(-dendrogram.splits)[:-1]].tolist() == pytest.approx([1, 3.5, 25 / 3])
    assert group_by_label(dendrogram.cut_into_clusters(2)) == [[0, 1, 3], [2]]


@given(SEEDS, st.integers(2, 15))
def test_every_cut_matches_scipy(seed, size):
    condensed = pdist(np.random.default_rng(seed).random((size, 3)))
    dendrogram, merges = linkage.build_dendrogram(squareform(condensed)), hierarchy.linkage(condensed, "average")
    for count in range(1, size + 1):
        assert group_by_label(dendrogram.cut_into_clusters(count)) == group_by_label(
            hierarchy.fcluster(merges, count, "maxclust")
        )


def test_agreement_scores():
    # The first has 3 + 1 pairs together and the second 1 + 3, of 10. Both have (0, 1) and (3, 4).
    scores = agreement.compute_agreement(list("aaabb"), list("xxyyy"))
    assert scores.fowlkes_mallows == pytest.approx(2 / math.sqrt(4 * 4))
    assert scores.one_cluster == pytest.approx(4 / math.sqrt(10 * 4))
    assert agreement.compute_agreement(list("aabb"), list("yyxx")) == pytest.approx((1, math.sqrt(2 / 6), 1))


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=1))
def test_fowlkes_mallows_matches_scikit_learn(pairs):
    first, second = zip(*pairs, strict=True)
    assert agreement.compute_agreement(first, second).fowlkes_mallows == pytest.approx(
        fowlkes_mallows_score(first, second)
    )


def test_agreement_curve():
    # Cut in two: {0, 1, 2} {3} against {0, 1} {2, 3}. Cut in three, each keeps {0, 1} alone. There are 6 pairs.
    curve = agreement.compute_agreement_curve(cluster_points(0, 1, 4, 10), cluster_points(0, 1, 8, 10))
    assert curve.cluster_counts == [2, 3]
    assert curve.fowlkes_mallows == pytest.approx([1 / math.sqrt(3 * 2), 1])
    assert curve.chance == pytest.approx([math.sqrt(3 * 2) / 6, 1 / 6])
