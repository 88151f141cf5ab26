"""The query encoder: a BERT model whose forward pass runs on NumPy.

Importing transformers or PyTorch takes longer than a whole search from the command line. A test compares the result
with transformers'.
"""

import json
import math
from collections.abc import Iterator

import numpy as np
from tokenizers import Tokenizer

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.core.hub import fetch_model_file
from uscode_platform.search.index.array_files import map_arrays
from uscode_platform.search.index.segment import FloatArray
from uscode_platform.search.tables import EMBEDDING_DIMENSIONS

ENCODER_VARIABLE = "USCODE_SEARCH_ENCODER"
MAX_TOKEN_COUNT = 56

_MODEL_FILENAMES = ("config.json", "tokenizer.json", "model.safetensors")
_REQUIRED_CONFIG = {"model_type": "bert", "hidden_act": "gelu", "hidden_size": EMBEDDING_DIMENSIONS}
_WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"
_POSITION_EMBEDDINGS = "embeddings.position_embeddings.weight"
_TOKEN_TYPE_EMBEDDINGS = "embeddings.token_type_embeddings.weight"
_ATTENTION_PROJECTIONS = ("query", "key", "value")


class QueryEncoder:
    """A BERT model with mean pooling.

    Args:
        model: A directory, or the name of a repository on the Hugging Face hub.
        download: Whether to download files that are not in the local cache.

    Raises:
        ModelUnavailableError: A file is missing or damaged, its download failed, or the model is not supported.
    """

    def __init__(self, model: str, *, download: bool = False) -> None:
        try:
            self._load_files(model, download)
        except ModelUnavailableError as error:
            raise ModelUnavailableError(
                f"The search encoder {model} could not be loaded. {error} Run `uscode build` with access to the "
                f"Hugging Face hub, or set {ENCODER_VARIABLE} to a directory with {', '.join(_MODEL_FILENAMES)}."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKEN_COUNT)

    def get_token_embeddings(self) -> tuple[dict[str, int], FloatArray]:
        """Return the ID of each token, and the input embedding matrix that those IDs index."""
        return self._tokenizer.get_vocab(), self._weights[_WORD_EMBEDDINGS]

    def embed_words(self, words: list[str]) -> FloatArray:
        """Return the input embedding of each of `words`: the sum of its tokens', over the root of their number."""
        token_ids = [self._tokenizer.encode(word, add_special_tokens=False).ids for word in words]
        return np.stack(
            [self._weights[_WORD_EMBEDDINGS][ids].sum(axis=0) / math.sqrt(len(ids) or 1) for ids in token_ids]
        )

    def encode_text(self, text: str) -> FloatArray:
        """Return the mean state of the first `MAX_TOKEN_COUNT` tokens of `text`, at unit length."""
        states = self._compute_hidden_states(self._tokenizer.encode(text).ids)
        return normalize_vectors(states.mean(axis=0))

    def _load_files(self, model: str, download: bool) -> None:
        """Load and validate the configuration, tokenizer and weights of `model`."""
        config_path, tokenizer_path, weights_path = (
            fetch_model_file(model, [filename], download=download) for filename in _MODEL_FILENAMES
        )
        path = config_path
        try:
            config = json.loads(path.read_bytes())
            for key, expected in _REQUIRED_CONFIG.items():
                if config[key] != expected:
                    raise ModelUnavailableError(f"{key} in {path} must be {expected!r}, got {config[key]!r}.")
            self._layer_count = int(config["num_hidden_layers"])
            self._head_count = int(config["num_attention_heads"])
            self._layer_norm_epsilon = float(config["layer_norm_eps"])
            path = tokenizer_path
            self._tokenizer = Tokenizer.from_buffer(path.read_bytes())
            path = weights_path
            arrays = map_arrays(path)
            self._weights = {
                name: np.require(arrays[name], np.float32, "A") for name in _iterate_weight_names(self._layer_count)
            }
        except KeyError as error:
            raise ModelUnavailableError(f"{path} has no entry {error}.") from error
        except (OSError, ValueError, TypeError) as error:
            raise ModelUnavailableError(
                f"{path} is damaged or unreadable ({type(error).__name__}: {error}). Delete or replace it."
            ) from error

    def _compute_hidden_states(self, token_ids: list[int]) -> FloatArray:
        """Return the last layer's states for `token_ids`."""
        states = self._apply_layer_norm(
            "embeddings",
            self._weights[_WORD_EMBEDDINGS][token_ids]
            + self._weights[_POSITION_EMBEDDINGS][: len(token_ids)]
            + self._weights[_TOKEN_TYPE_EMBEDDINGS][0],
        )
        for layer_index in range(self._layer_count):
            layer = f"encoder.layer.{layer_index}"
            context = self._apply_self_attention(f"{layer}.attention.self", states)
            attention_output = self._apply_linear(f"{layer}.attention.output.dense", context)
            states = self._apply_layer_norm(f"{layer}.attention.output", states + attention_output)
            intermediate = _apply_gelu(self._apply_linear(f"{layer}.intermediate.dense", states))
            output = self._apply_linear(f"{layer}.output.dense", intermediate)
            states = self._apply_layer_norm(f"{layer}.output", states + output)
        return states

    def _apply_self_attention(self, module: str, states: FloatArray) -> FloatArray:
        query, key, value = (
            self._apply_linear(f"{module}.{projection}", states)
            .reshape(len(states), self._head_count, -1)
            .swapaxes(0, 1)
            for projection in _ATTENTION_PROJECTIONS
        )
        logits = query @ key.swapaxes(1, 2) / math.sqrt(key.shape[2])
        weights = np.exp(logits - logits.max(axis=2, keepdims=True))
        return np.asarray((weights / weights.sum(axis=2, keepdims=True) @ value).swapaxes(0, 1).reshape(states.shape))

    def _apply_linear(self, module: str, states: FloatArray) -> FloatArray:
        return np.asarray((self._weights[f"{module}.weight"] @ states.T).T + self._weights[f"{module}.bias"])

    def _apply_layer_norm(self, module: str, states: FloatArray) -> FloatArray:
        weight, bias = self._weights[f"{module}.LayerNorm.weight"], self._weights[f"{module}.LayerNorm.bias"]
        centered = states - states.mean(-1, keepdims=True)
        return np.asarray(
            centered / np.sqrt(centered.var(-1, keepdims=True) + self._layer_norm_epsilon) * weight + bias
        )


def normalize_vectors(vectors: FloatArray) -> FloatArray:
    """Return `vectors` scaled to unit length along the last axis. A zero vector stays zero."""
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12))


def _apply_gelu(states: FloatArray) -> FloatArray:
    """Return the tanh approximation of GELU, which avoids importing SciPy for the error function."""
    return np.asarray(0.5 * states * (1 + np.tanh(math.sqrt(2 / math.pi) * states * (1 + 0.044715 * states * states))))


def _iterate_weight_names(layer_count: int) -> Iterator[str]:
    """Yield the name of every tensor that the forward pass of `layer_count` layers reads."""
    yield from (_WORD_EMBEDDINGS, _POSITION_EMBEDDINGS, _TOKEN_TYPE_EMBEDDINGS)
    layer_modules = (
        *(f"attention.self.{projection}" for projection in _ATTENTION_PROJECTIONS),
        "attention.output.dense",
        "attention.output.LayerNorm",
        "intermediate.dense",
        "output.dense",
        "output.LayerNorm",
    )
    modules = [f"encoder.layer.{index}.{module}" for index in range(layer_count) for module in layer_modules]
    for module in ("embeddings.LayerNorm", *modules):
        yield from (f"{module}.weight", f"{module}.bias")
