"""Agreement metrics between two clusterings of the same units."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from uscode_platform.network.clustering.dendrogram import Dendrogram, IntegerArray

_MAX_CONSECUTIVE_CUT = 200
_LOG_SPACED_CUT_COUNT = 60


class AgreementScores(NamedTuple):
    """The score columns of `cluster_scores`."""

    fowlkes_mallows: float
    one_cluster: float
    """The baseline: the Fowlkes–Mallows index of a single cluster against the same reference."""
    adjusted_mutual_information: float


class AgreementCurve(NamedTuple):
    """The Fowlkes–Mallows index as a function of the cluster count."""

    cluster_counts: list[int]
    fowlkes_mallows: list[float]
    chance: list[float]
    """The expected index of independent clusterings with the same cluster sizes."""


def compute_agreement(labels: ArrayLike, reference_labels: ArrayLike) -> AgreementScores:
    """Score `labels` against `reference_labels`. Labels may be numbers or strings."""
    from sklearn.metrics import adjusted_mutual_info_score

    predicted, reference = (
        np.unique(np.asarray(values), return_inverse=True)[1] for values in (labels, reference_labels)
    )
    return AgreementScores(
        _compute_fowlkes_mallows(predicted, reference),
        _compute_fowlkes_mallows(np.zeros_like(reference), reference),
        float(adjusted_mutual_info_score(reference, predicted)),
    )


def compute_agreement_curve(first: Dendrogram, second: Dendrogram) -> AgreementCurve:
    """Compare `first` and `second` at cuts from 2 to n - 1 clusters. Above 200 clusters, the cuts are log-spaced."""
    unit_count = len(first)
    cluster_counts = list(range(2, min(unit_count, _MAX_CONSECUTIVE_CUT)))
    if unit_count > _MAX_CONSECUTIVE_CUT:
        log_spaced = np.geomspace(_MAX_CONSECUTIVE_CUT, unit_count - 1, _LOG_SPACED_CUT_COUNT)
        cluster_counts += np.unique(log_spaced.round().astype(int)).tolist()
    pair_count = unit_count * (unit_count - 1) / 2
    curve = AgreementCurve(cluster_counts, [], [])
    for cluster_count in cluster_counts:
        first_labels, second_labels = first.cut_into_clusters(cluster_count), second.cut_into_clusters(cluster_count)
        curve.fowlkes_mallows.append(_compute_fowlkes_mallows(first_labels, second_labels))
        curve.chance.append(float(np.sqrt(_count_pairs(first_labels) * _count_pairs(second_labels))) / pair_count)
    return curve


def _compute_fowlkes_mallows(first_labels: IntegerArray, second_labels: IntegerArray) -> float:
    """Return the geometric mean of pairwise precision and recall. Labels must be in `range(len(labels))`.

    scikit-learn's `fowlkes_mallows_score` is much slower per call, and a report makes thousands of calls.
    """
    shared_pair_count = _count_pairs(first_labels * len(second_labels) + second_labels)
    if not shared_pair_count:
        return 0.0
    return shared_pair_count / float(np.sqrt(_count_pairs(first_labels) * _count_pairs(second_labels)))


def _count_pairs(labels: IntegerArray) -> float:
    """Return the number of unordered pairs of units with equal `labels`."""
    cluster_sizes = np.unique(labels, return_counts=True)[1]
    return float(cluster_sizes @ (cluster_sizes - 1)) / 2
