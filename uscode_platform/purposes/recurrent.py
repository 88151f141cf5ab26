"""Inference for two GRUs that read towards a citation, one from each side. It uses NumPy, so a build needs no torch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from uscode_platform.purposes.model_files import RECURRENT_FILE, FloatArray, read_arrays, write_arrays
from uscode_platform.purposes.passages import Passage

type TokenIds = NDArray[np.int64]

PADDING_TOKEN = "<padding>"
UNKNOWN_TOKEN = "<unknown>"

_TOKEN_COUNT_BEFORE = 20
_TOKEN_COUNT_AFTER = 8
_GRU_PARAMETER_NAMES = ("weight_ih_l0", "weight_hh_l0", "bias_ih_l0", "bias_hh_l0")
_PARAMETER_NAMES = (
    "words.weight",
    *(f"{gru_name}.{name}" for gru_name in ("before", "after") for name in _GRU_PARAMETER_NAMES),
    "purposes.weight",
    "purposes.bias",
)


def encode_passages(passages: Sequence[Passage], token_ids: Mapping[str, int]) -> tuple[TokenIds, TokenIds]:
    """Return the `token_ids` before and after the citation in each of `passages`, both ordered towards the citation."""
    before = [[*passage.chapeau_tokens, *passage.tokens_before] for passage in passages]
    after = [passage.tokens_after[::-1] for passage in passages]
    return (
        _encode_sequences(before, token_ids, _TOKEN_COUNT_BEFORE),
        _encode_sequences(after, token_ids, _TOKEN_COUNT_AFTER),
    )


def _encode_sequences(sequences: Sequence[Sequence[str]], token_ids: Mapping[str, int], length: int) -> TokenIds:
    """Return the IDs of the last `length` tokens of each of `sequences`, padded on the left."""
    unknown_id, padding = token_ids[UNKNOWN_TOKEN], [token_ids[PADDING_TOKEN]] * length
    rows = [
        (padding + [token_ids.get(token, unknown_id) for token in tokens[-length:]])[-length:] for tokens in sequences
    ]
    return np.array(rows, np.int64).reshape(-1, length)


@dataclass(frozen=True)
class RecurrentModel:
    """The trained network: an embedding layer, two GRUs and a linear output layer."""

    vocabulary: Sequence[str]
    weights: Mapping[str, FloatArray]
    """Keyed as in the `state_dict` of the torch module."""

    @classmethod
    def load(cls, directory: Path) -> Self:
        vocabulary, *arrays = read_arrays(directory / RECURRENT_FILE, "vocabulary", *_PARAMETER_NAMES)
        # In float32, BLAS rounds a row differently in batches of different sizes, and stored confidences would vary.
        weights = {name: array.astype(np.float64) for name, array in zip(_PARAMETER_NAMES, arrays, strict=True)}
        return cls(vocabulary.tolist(), weights)

    def save(self, directory: Path) -> None:
        arrays = {name: array.astype(np.float16) for name, array in self.weights.items()}
        write_arrays(directory / RECURRENT_FILE, vocabulary=self.vocabulary, **arrays)

    def compute_logits(self, passages: Sequence[Passage]) -> FloatArray:
        """Return a row of logits for each of `passages`."""
        ids_before, ids_after = encode_passages(passages, self._token_ids)
        states = np.hstack([self._run_gru("before", ids_before), self._run_gru("after", ids_after)])
        return np.asarray(states @ self.weights["purposes.weight"].T + self.weights["purposes.bias"])

    def _run_gru(self, gru_name: str, token_ids: TokenIds) -> FloatArray:
        """Return the final hidden state of the GRU called `gru_name` for each row of `token_ids`."""
        input_weights, state_weights, input_bias, state_bias = (
            self.weights[f"{gru_name}.{name}"] for name in _GRU_PARAMETER_NAMES
        )
        state = np.zeros((len(token_ids), state_weights.shape[1]), np.float32)
        for step_ids in token_ids.T:
            inputs = self.weights["words.weight"][step_ids]
            input_reset, input_update, input_new = np.hsplit(inputs @ input_weights.T + input_bias, 3)
            state_reset, state_update, state_new = np.hsplit(state @ state_weights.T + state_bias, 3)
            candidate = np.tanh(input_new + _compute_sigmoid(input_reset + state_reset) * state_new)
            state = candidate + _compute_sigmoid(input_update + state_update) * (state - candidate)
        return state

    @cached_property
    def _token_ids(self) -> dict[str, int]:
        return {token: index for index, token in enumerate(self.vocabulary)}


def _compute_sigmoid(values: FloatArray) -> FloatArray:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values))
