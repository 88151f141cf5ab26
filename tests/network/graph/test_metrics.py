"""PageRank and communities, against independent calculations."""

import networkx as nx
import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.network.synthetic_code import make_frame
from uscode_platform.network.graph.louvain import find_communities
from uscode_platform.network.graph.metrics import compute_graph_metrics
from uscode_platform.network.tables import SECTION_ARCS

VERTEX_COUNT = 9
VERTEX = st.integers(0, VERTEX_COUNT - 1)


def compute_metrics(weights, vertex_count=VERTEX_COUNT):
    sections = pl.LazyFrame({"title": "91", "section_id": [str(index) for index in range(vertex_count)]})
    arcs = [
        {"source_id": str(source), "target_id": str(target), "weight": weight}
        for (source, target), weight in weights.items()
    ]
    return compute_graph_metrics(sections, make_frame(SECTION_ARCS, arcs).lazy())


@given(st.dictionaries(st.tuples(VERTEX, VERTEX).filter(lambda arc: arc[0] != arc[1]), st.integers(1, 50)))
def test_pagerank_solves_its_linear_system(weights):
    matrix = np.zeros((VERTEX_COUNT, VERTEX_COUNT))
    for arc, weight in weights.items():
        matrix[arc] = weight
    metrics = compute_metrics(weights)
    assert metrics["in_degree"].to_list() == (matrix > 0).sum(axis=0).tolist()
    assert metrics["out_weight"].to_list() == matrix.sum(axis=1).tolist()
    matrix[matrix.sum(axis=1) == 0] = 1
    transitions = matrix / matrix.sum(axis=1, keepdims=True)
    expected = np.linalg.solve(np.eye(VERTEX_COUNT) - 0.85 * transitions.T, np.full(VERTEX_COUNT, 0.15 / VERTEX_COUNT))
    assert metrics["pagerank"].to_numpy() == pytest.approx(expected, abs=1e-9)


def test_community_is_identified_by_its_most_cited_member():
    triangles = [(0, 1), (0, 2), (2, 1), (3, 4), (3, 5), (4, 5), (2, 3)]
    communities = compute_metrics(dict.fromkeys(triangles, 1), vertex_count=7)["community"]
    assert communities.to_list() == ["1", "1", "1", "5", "5", "5", None]


@pytest.mark.parametrize("seed", range(3))
def test_louvain_matches_the_modularity_of_networkx(seed):
    graph = nx.planted_partition_graph(12, 25, 0.2, 0.01, seed=seed)
    labels = find_communities(nx.to_scipy_sparse_array(graph, nodelist=range(len(graph))))
    modularity = nx.community.modularity(
        graph, [set(np.flatnonzero(labels == label).tolist()) for label in set(labels)]
    )
    assert modularity > nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=seed)) - 0.01
