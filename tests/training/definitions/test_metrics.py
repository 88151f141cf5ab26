import pytest

from uscode_platform.training.definitions.metrics import SystemOutput, compute_f1_gain_interval, compute_scores

TERM = {"key": "lamp", "scope_ids": ["s1"]}
POSITIVE = SystemOutput(0.9, {"lamp": frozenset({"s2"})})


def test_scores_are_weighted():
    labels = [{"weight": 3, "terms": [TERM]}, {"weight": 1, "terms": [TERM]}, {"weight": 2, "terms": []}]
    scores = compute_scores("system", labels, [POSITIVE, SystemOutput(), POSITIVE])
    assert (scores.precision, scores.recall, scores.scope_accuracy) == (0.6, 0.75, 0)
    assert scores.weighted_f == pytest.approx(1 / (0.3 / 0.6 + 0.7 / 0.75))


def test_the_bootstrap_resamples_within_strata():
    labels = [{"weight": 1, "terms": [TERM], "stratum": stratum} for stratum in ("common", "common", "rare")]
    interval = compute_f1_gain_interval(labels, [POSITIVE] * 3, [POSITIVE, POSITIVE, SystemOutput()])
    assert interval == pytest.approx((0.2, 0.2))
