"""The scoring of status flags, and the labels that it uses."""

import json

import pytest

from uscode_platform.training.flags.evaluation import LABELS_PATH, Label, score_flags
from uscode_platform.training.folds import is_in_test_fold


def test_strata_are_weighted_by_size():
    labels = [Label("a", "900-1", 0, "small", 1, ["expired"]), Label("b", "900-1", 0, "large", 3, ["expired"])]
    score = score_flags(labels, {"a": ["expired", "pending_amendment"], "unlabelled": ["expired"]})
    assert (score.precision, score.recall, score.weighted_recall) == pytest.approx((0.5, 0.5, 0.25))
    assert (score.false_positives, score.false_negatives) == ([("a", "pending_amendment")], [("b", "expired")])


def test_labels_are_in_the_test_fold():
    assert all(is_in_test_fold(json.loads(line)["section_id"]) for line in LABELS_PATH.read_text().splitlines())
