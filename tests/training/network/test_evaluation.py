"""`uscode evaluate clusters`, on the sample."""

import json
from statistics import fmean

import numpy as np
import pytest

from uscode_platform.network.queries import get_cluster_scores
from uscode_platform.training.network import evaluation


def test_seed_0_reproduces_every_stored_score(sample, monkeypatch):
    monkeypatch.setattr(evaluation, "SEEDS", (0,))
    for row, stored in zip(evaluation.evaluate_clusterings(sample), get_cluster_scores(sample), strict=True):
        assert {column: row[column] for column in stored} == pytest.approx(stored)


def test_default_score_is_the_mean_over_seeds(sample, monkeypatch):
    # The SVD of the small sample is exact for every seed, so substitute vectors that depend on the seed.
    def embed_randomly(tfidf, adjacency, settings):
        vectors = np.random.default_rng(settings.seed).normal(size=(tfidf.shape[0], 3))
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    monkeypatch.setattr(evaluation, "embed_units", embed_randomly)
    indices = [row["fowlkes_mallows"] for row in evaluation.evaluate_settings(sample) if row["setting"] == "seed"]
    summary = evaluation.evaluate_clusterings(sample)[0]
    assert summary["fowlkes_mallows_min"] == min(indices) < max(indices) == summary["fowlkes_mallows_max"]
    assert summary["fowlkes_mallows"] == pytest.approx(fmean(indices))


def test_command_prints_the_means_and_the_spread(uscode, sample_home, sample):
    assert "means over 10 seeds" in uscode("evaluate", "clusters", home=sample_home).stdout
    first_run = json.loads(uscode("evaluate", "clusters", "--spread", "--json", home=sample_home).stdout)[0]
    assert (first_run["setting"], first_run["value"]) == ("seed", 0)
    assert first_run["fowlkes_mallows"] == get_cluster_scores(sample)[0]["fowlkes_mallows"]
