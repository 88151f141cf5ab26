"""The network of the real Code."""

import numpy as np
import pytest
from scipy import sparse

from uscode_platform.network import queries


def test_pagerank_agrees_with_its_power_series(code):
    published = {row["section_id"]: row["pagerank"] for row in code.query("FROM graph_metrics")}
    index_by_id = {section_id: index for index, section_id in enumerate(published)}
    arcs = code.query("SELECT *, weight / sum(weight) OVER (PARTITION BY source_id) AS probability FROM section_arcs")
    coordinates = [[index_by_id[arc[column]] for arc in arcs] for column in ("target_id", "source_id")]
    transitions = sparse.csr_array(
        ([arc["probability"] for arc in arcs], coordinates), shape=(len(index_by_id), len(index_by_id))
    )
    series_sum = term = np.ones(len(index_by_id))
    for _ in range(200):
        term = 0.85 * (transitions @ term)
        series_sum = series_sum + term
    assert np.abs(series_sum / series_sum.sum() - list(published.values())).sum() < 1e-6


def test_thesis_graph_reproduces_the_published_top_five(code):
    citations = {row["citation"] for row in queries.get_top_sections(code, "in_degree", 5, "thesis")}
    assert citations == {"6 U.S.C. 542", "10 U.S.C. 3001", "7 U.S.C. 8701", "26 U.S.C. 1", "10 U.S.C. 101"}


def test_only_the_default_method_exceeds_the_one_cluster_baseline(code):
    scores = {row["method"]: row for row in queries.get_cluster_scores(code) if row["against"] == "titles"}
    assert scores.pop("default")["fowlkes_mallows"] >= 0.40
    assert [row["fowlkes_mallows"] for row in scores.values()] == pytest.approx([0.19] * 3, abs=0.03)
    assert all(row["fowlkes_mallows"] < row["one_cluster"] for row in scores.values())
