"""Purpose metrics and their intervals."""

import pytest

from uscode_platform.training.purposes.metrics import compute_calibration_bins, compute_purpose_metrics


def test_purpose_metrics():
    metrics = compute_purpose_metrics(["amendment"] * 200 + ["example"] * 200, ["amendment"] * 280 + ["example"] * 120)
    assert metrics["accuracy"] == 0.8
    assert metrics["accuracy_interval"] == pytest.approx([0.758, 0.836], abs=0.001)
    assert metrics["macro_f1"] == pytest.approx((400 / 480 + 240 / 320) / 2)
    assert metrics["macro_f1_interval"] == pytest.approx([0.75, 0.83], abs=0.01)
    assert metrics["purposes"]["example"] == pytest.approx({"precision": 1, "recall": 0.6, "f1": 0.75, "support": 200})
    assert [row[:2] for row in metrics["confusion"][:2]] == [[200, 0], [80, 120]]


def test_single_citation_has_an_uninformative_interval():
    assert compute_purpose_metrics(["example"], ["example"])["macro_f1_interval"] == [0, 1]


def test_calibration_bins():
    bins = compute_calibration_bins([0.55, 0.65, 1.0], [True, False, True])
    assert [(row["from"], row["citations"], row["accuracy"]) for row in bins] == [(0.5, 2, 0.5), (0.97, 1, 1.0)]
