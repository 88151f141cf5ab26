"""Weighted metrics for detection, terms and scopes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy.stats import bootstrap
from sklearn.metrics import average_precision_score, fbeta_score, precision_recall_fscore_support

from uscode_platform.definitions.model.records import DETECTION_THRESHOLD
from uscode_platform.training.definitions.dataset import Label
from uscode_platform.training.intervals import CONFIDENCE_LEVEL

_RESAMPLE_COUNT = 2000
_WEIGHTED_F_BETA = math.sqrt(0.7 / 0.3)  # The paper's F-measure gives recall a weight of 0.7.


@dataclass
class SystemOutput:
    """A system's output for one provision."""

    score: float = 0.0
    terms: dict[str, frozenset[str]] | None = field(default_factory=dict)
    """The scope of each term key; None for a system that only classifies provisions."""

    @property
    def is_positive(self) -> bool:
        return self.score >= DETECTION_THRESHOLD if self.terms is None else bool(self.terms)


@dataclass(frozen=True)
class Scores:
    """The paper's detection metrics, and the accuracy of terms and scopes. The field names are JSON keys."""

    system: str
    precision: float
    recall: float
    f1: float
    weighted_f: float
    auprc: float
    term_f1: float | None
    scope_accuracy: float | None


def compute_scores(system: str, labels: Sequence[Label], outputs: Sequence[SystemOutput]) -> Scores:
    """Score the `outputs` of `system` against `labels`, weighting each provision by its label's `weight`."""
    expected, weights = _get_targets(labels)
    predicted = [output.is_positive for output in outputs]
    precision, recall, f1, _ = precision_recall_fscore_support(
        expected, predicted, average="binary", sample_weight=weights, zero_division=0
    )
    weighted_f = fbeta_score(expected, predicted, beta=_WEIGHTED_F_BETA, sample_weight=weights, zero_division=0)
    auprc = average_precision_score(expected, [output.score for output in outputs], sample_weight=weights)
    term_scores = (None, None) if outputs[0].terms is None else _compute_term_scores(labels, outputs)
    return Scores(system, float(precision), float(recall), float(f1), float(weighted_f), float(auprc), *term_scores)


def compute_f1_gain_interval(
    labels: Sequence[Label], outputs: Sequence[SystemOutput], baseline_outputs: Sequence[SystemOutput]
) -> tuple[float, float]:
    """Return a stratified, paired bootstrap interval for the F1 of `outputs` minus that of `baseline_outputs`."""
    expected, weights = _get_targets(labels)
    predictions = [np.array([output.is_positive for output in system]) for system in (outputs, baseline_outputs)]

    def compute_gain(*stratum_samples: NDArray[np.intp]) -> float:
        indexes = np.concatenate(stratum_samples).astype(np.intp)
        f1, baseline_f1 = (
            _compute_f1(expected[indexes], predicted[indexes], weights[indexes]) for predicted in predictions
        )
        return float(f1 - baseline_f1)

    strata = np.array([label["stratum"] for label in labels])
    samples = [np.flatnonzero(strata == stratum) for stratum in np.unique(strata)]
    # SciPy refuses a sample of one. Duplicating its only index and keeping one draw gives the same resamples.
    result = bootstrap(
        [np.resize(sample, max(2, len(sample))) for sample in samples],
        lambda *draws: compute_gain(*(draw[: len(sample)] for draw, sample in zip(draws, samples, strict=True))),
        n_resamples=_RESAMPLE_COUNT,
        vectorized=False,
        confidence_level=CONFIDENCE_LEVEL,
        method="percentile",
        rng=0,
    )
    return float(result.confidence_interval.low), float(result.confidence_interval.high)


def divide_or_zero(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0


def _compute_f1(expected: NDArray[np.bool_], predicted: NDArray[np.bool_], weights: NDArray[np.float64]) -> float:
    """Return the weighted F1. In a bootstrap, scikit-learn's input validation would take most of the time."""
    return divide_or_zero(2 * weights[expected & predicted].sum(), weights[expected].sum() + weights[predicted].sum())


def _compute_term_scores(labels: Sequence[Label], outputs: Sequence[SystemOutput]) -> tuple[float, float]:
    """Return the F1 of term keys, and the accuracy of exact scopes among the correctly detected terms."""
    correct_weight = predicted_weight = expected_weight = scoped_weight = correct_scope_weight = 0.0
    for label, output in zip(labels, outputs, strict=True):
        weight, predicted_terms = label["weight"], output.terms or {}
        predicted_weight += weight * len(predicted_terms)
        expected_weight += weight * len(label["terms"])
        for term in label["terms"]:
            if term["key"] in predicted_terms:
                correct_weight += weight
                if term["scope_ids"]:
                    scoped_weight += weight
                    correct_scope_weight += weight * (predicted_terms[term["key"]] == set(term["scope_ids"]))
    term_f1 = divide_or_zero(2 * correct_weight, predicted_weight + expected_weight)
    return term_f1, divide_or_zero(correct_scope_weight, scoped_weight)


def _get_targets(labels: Sequence[Label]) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Return whether each of `labels` has a definition, and its sample weight."""
    return np.array([bool(label["terms"]) for label in labels]), np.array([label["weight"] for label in labels])
