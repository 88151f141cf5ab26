"""Accuracy of the `citations` table on release 119-100."""

from uscode_platform.training.citations.answers import score_act_targets, score_broken_citations
from uscode_platform.training.citations.evaluation import count_link_agreement, score_citations


def test_precision_and_recall_on_the_test_fold(code):
    score = score_citations(code)
    assert score.provision_count >= 500 and score.precision >= 0.98 and score.recall >= 0.98


def test_agreement_with_publisher_links(code):
    counts = count_link_agreement(code)
    assert counts["agreed"] >= 0.99 * counts["links"]


def test_broken_citations_and_act_targets_on_the_test_fold(code):
    broken, act_targets = score_broken_citations(code), score_act_targets(code)
    assert broken["precision"].total >= 100 and broken["precision"].value >= 0.9 and broken["retained"].value >= 0.95
    assert act_targets.total >= 75 and act_targets.value >= 0.8
