"""Confidence intervals that the subjects' evaluations share."""

from scipy.stats import binomtest

CONFIDENCE_LEVEL = 0.95


def compute_proportion_interval(success_count: int, trial_count: int) -> tuple[float, float]:
    """Return the Wilson score interval of a proportion, or (0, 1) when `trial_count` is 0."""
    if not trial_count:
        return 0.0, 1.0
    interval = binomtest(success_count, trial_count).proportion_ci(CONFIDENCE_LEVEL, method="wilson")
    return float(interval.low), float(interval.high)
