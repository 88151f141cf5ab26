"""Classification metrics, in the form in which `uscode evaluate purposes --json` prints them."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import bootstrap
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_fscore_support

from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.training.intervals import CONFIDENCE_LEVEL, compute_proportion_interval

_RESAMPLE_COUNT = 2000
_CONFIDENCE_BIN_EDGES = (0.0, 0.5, 0.7, 0.9, 0.97, 1.0)


def compute_class_metrics[T: Hashable](
    expected: Sequence[T], predicted: Sequence[T], classes: Sequence[T]
) -> dict[T, dict[str, float]]:
    """Return the precision, recall, F1 and support of each of `classes`."""
    columns = precision_recall_fscore_support(expected, predicted, labels=classes, average=None, zero_division=0)
    return {
        name: {"precision": float(precision), "recall": float(recall), "f1": float(f1), "support": int(support)}
        for name, precision, recall, f1, support in zip(classes, *columns, strict=True)
    }


def compute_purpose_metrics(expected: Sequence[str], predicted: Sequence[str]) -> dict[str, Any]:
    """Return accuracy and macro-F1 with 95% intervals, and the confusion matrix with a row per `expected` purpose."""
    matrix = confusion_matrix(expected, predicted, labels=PURPOSE_NAMES)
    correct_count = int(matrix.trace())
    return {
        "citations": len(expected),
        "accuracy": correct_count / len(expected),
        "accuracy_interval": list(compute_proportion_interval(correct_count, len(expected))),
        "macro_f1": float(f1_score(expected, predicted, average="macro", zero_division=0)),
        "macro_f1_interval": _compute_macro_f1_interval(matrix),
        "purposes": compute_class_metrics(expected, predicted, PURPOSE_NAMES),
        "confusion": matrix.tolist(),
    }


def compute_calibration_bins(confidences: Sequence[float], is_correct: Sequence[bool]) -> list[dict[str, float]]:
    """Return the mean confidence and the accuracy of each non-empty bin of `confidences`."""
    bin_indices = np.digitize(confidences, _CONFIDENCE_BIN_EDGES[1:-1])
    return [
        {
            "from": _CONFIDENCE_BIN_EDGES[index],
            "to": _CONFIDENCE_BIN_EDGES[index + 1],
            "citations": int(np.sum(bin_indices == index)),
            "confidence": float(np.asarray(confidences)[bin_indices == index].mean()),
            "accuracy": float(np.asarray(is_correct)[bin_indices == index].mean()),
        }
        for index in np.unique(bin_indices)
    ]


def _compute_macro_f1_interval(matrix: NDArray[np.int64]) -> list[float]:
    """Return the percentile bootstrap interval of macro-F1 over the citations in the confusion `matrix`."""
    cell_indices = np.repeat(np.arange(matrix.size), matrix.ravel())
    if len(cell_indices) < 2:
        return [0.0, 1.0]

    # `f1_score` validates its input on each call, which takes seconds over all the resamples.
    def compute_macro_f1(sample: NDArray[np.int64]) -> float:
        counts = np.bincount(sample, minlength=matrix.size).reshape(matrix.shape)
        totals = counts.sum(axis=0) + counts.sum(axis=1)
        return float(np.mean(2 * counts.diagonal()[totals > 0] / totals[totals > 0]))

    result = bootstrap(
        (cell_indices,),
        compute_macro_f1,
        n_resamples=_RESAMPLE_COUNT,
        confidence_level=CONFIDENCE_LEVEL,
        method="percentile",
        rng=0,
    )
    return [float(bound) for bound in result.confidence_interval]
