"""The supervised purpose classifier: a logistic regression, blended with a GRU when its confidence is low."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from uscode_platform.purposes.conventions import CONVENTION_CONFIDENCE, get_conventional_purpose
from uscode_platform.purposes.features import extract_features
from uscode_platform.purposes.model_files import (
    CALIBRATION_FILE,
    REGRESSION_FILE,
    FloatArray,
    read_arrays,
    write_arrays,
)
from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.recurrent import RecurrentModel
from uscode_platform.purposes.tables import PURPOSE_NAMES

_CONFIDENCE_THRESHOLD = 0.97  # Above this the GRU seldom changes the prediction, and it is the slower model.
_RECURRENT_WEIGHT = 0.35


@dataclass(frozen=True)
class RegressionModel:
    """A multinomial logistic regression over binary features."""

    feature_names: Sequence[str]
    weights: FloatArray
    """A row for each feature and a column for each purpose."""
    bias: FloatArray

    @classmethod
    def load(cls, directory: Path) -> Self:
        feature_names, weights, bias = read_arrays(directory / REGRESSION_FILE, "cues", "weights", "bias")
        # Sums of float16 values are exact in float64, so the iteration order of a feature set has no effect.
        return cls(feature_names.tolist(), weights.astype(np.float64), bias)

    def save(self, directory: Path) -> None:
        weights = self.weights.astype(np.float16)
        write_arrays(directory / REGRESSION_FILE, cues=self.feature_names, weights=weights, bias=self.bias)

    def compute_logits(self, feature_sets: Iterable[set[str]]) -> FloatArray:
        """Return a row of logits for each of `feature_sets`. Unknown features are ignored."""
        indices = self._feature_indices
        weight_sums = [
            self.weights.take([indices[name] for name in features if name in indices], axis=0).sum(axis=0)
            for features in feature_sets
        ]
        return np.reshape(weight_sums, (-1, len(self.bias))) + self.bias

    @cached_property
    def _feature_indices(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.feature_names)}


@dataclass(frozen=True)
class PurposeClassifier:
    """The ensemble of both models, with the temperature that calibrates its probabilities."""

    regression: RegressionModel
    recurrent: RecurrentModel
    temperature: float = 1.0

    @classmethod
    def load(cls, directory: Path) -> Self:
        (temperature,) = read_arrays(directory / CALIBRATION_FILE, "temperature")
        return cls(RegressionModel.load(directory), RecurrentModel.load(directory), float(temperature))

    def save(self, directory: Path) -> None:
        self.regression.save(directory)
        self.recurrent.save(directory)
        write_arrays(directory / CALIBRATION_FILE, temperature=self.temperature)

    def compute_logits(self, passages: Sequence[Passage], predicates: Sequence[str]) -> FloatArray:
        """Return uncalibrated logits, with a row for each of `passages` and a column for each of `PURPOSE_NAMES`."""
        logits = self.regression.compute_logits(map(extract_features, passages, predicates, strict=True))
        uncertain_rows = np.flatnonzero(compute_softmax(logits).max(axis=1) < _CONFIDENCE_THRESHOLD).tolist()
        recurrent_logits = self.recurrent.compute_logits([passages[row] for row in uncertain_rows])
        logits[uncertain_rows] += _RECURRENT_WEIGHT * (recurrent_logits - logits[uncertain_rows])
        return logits

    def predict_purposes(self, passages: Sequence[Passage], predicates: Sequence[str]) -> list[tuple[str, float]]:
        """Return the most probable purpose of each of `passages`, given its predicate, and that probability.

        The models are skipped for a passage whose wording fixes its purpose.
        """
        fixed_purposes = [get_conventional_purpose(passage) for passage in passages]
        rows = [row for row, purpose in enumerate(fixed_purposes) if purpose is None]
        logits = self.compute_logits([passages[row] for row in rows], [predicates[row] for row in rows])
        probabilities = compute_softmax(logits / self.temperature)
        purposes = (PURPOSE_NAMES[column] for column in probabilities.argmax(axis=1).tolist())
        predictions = zip(purposes, probabilities.max(axis=1).tolist(), strict=True)
        return [(purpose, CONVENTION_CONFIDENCE) if purpose else next(predictions) for purpose in fixed_purposes]


def compute_softmax(logits: FloatArray) -> FloatArray:
    """Convert each row of `logits` to probabilities."""
    exponentials = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(exponentials / exponentials.sum(axis=1, keepdims=True))
