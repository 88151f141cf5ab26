"""Loading, saving and running the definitions model."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from typing import Self

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.core.settings import Settings
from uscode_platform.definitions.model.batches import TokenizedInput, collate_inputs, tokenize_input
from uscode_platform.definitions.model.encoder import compute_fingerprint, load_encoder
from uscode_platform.definitions.model.files import ENCODER_VARIABLE, MODEL_VARIABLE, get_model_path
from uscode_platform.definitions.model.network import BEGIN, INSIDE, OUTSIDE, FullNetwork, Logits, PlainNetwork
from uscode_platform.definitions.model.quantization import quantize_linear_layers, supports_int8
from uscode_platform.definitions.model.records import DETECTION_THRESHOLD, SCOPE_CLASSES, ModelInput, Prediction
from uscode_platform.definitions.sentences import Span

NETWORKS = {"full": FullNetwork, "plain": PlainNetwork}
_BATCH_SIZE = 16
_MAX_TERM_TOKENS = 24
_MIN_SPAN_SCORE = -12
_MODEL_ADVICE = f"Run `uscode train definitions`, or set {MODEL_VARIABLE} to a directory that it wrote."


class Extractor:
    """A network and its tokenizer. It runs on a GPU when one is available."""

    def __init__(self, encoder_name: str, variant: str) -> None:
        """Create an untrained model of `variant` on the base encoder `encoder_name`."""
        self.encoder_name, self.variant = encoder_name, variant
        self.tokenizer, encoder = load_encoder(encoder_name)
        self.fingerprint = compute_fingerprint(encoder)
        self.network = NETWORKS[variant](encoder).eval()
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")

    @classmethod
    def load(cls, path: Path, variant: str = "full") -> Self:
        """Load the trained model in `path` for inference. On an x86 CPU, its encoder is quantized to int8.

        Raises:
            ModelUnavailableError: The file or its base encoder is missing or damaged, or they do not match.
        """
        try:
            with safe_open(path, "pt") as file:
                trained_encoder_name, fingerprint = file.metadata()["encoder"].rsplit("@", 1)
                tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise ModelUnavailableError(
                f"{path} is not a readable definitions model ({type(error).__name__}: {error}). {_MODEL_ADVICE}"
            ) from error
        extractor = cls(Settings().definitions_encoder or trained_encoder_name, variant)
        if extractor.fingerprint != fingerprint:
            raise ModelUnavailableError(
                f"{path} was trained on {trained_encoder_name}, and {extractor.encoder_name} has different weights. "
                f"Set {ENCODER_VARIABLE} to the original encoder, or run `uscode train definitions`."
            )
        try:
            extractor.network.load_trained_parameters(tensors)
        except ValueError as error:
            raise ModelUnavailableError(f"{path} is not a {variant} model: {error}. {_MODEL_ADVICE}") from error
        extractor.network.merge_adapters()
        if extractor.device.type == "cpu" and supports_int8():
            quantize_linear_layers(extractor.network.encoder)
            return extractor
        return extractor.move_to_device()

    def save(self, output_directory: Path) -> None:
        """Write the adapters and heads into `output_directory`, with the name and fingerprint of the base encoder."""
        parameters = self.network.get_trained_parameters()
        tensors = {name: parameter.detach().half().cpu() for name, parameter in parameters.items()}
        # A build may run in another working directory.
        encoder_path = Path(self.encoder_name).expanduser()
        encoder_name = encoder_path.absolute() if encoder_path.is_dir() else self.encoder_name
        output_directory.mkdir(parents=True, exist_ok=True)
        path = get_model_path(output_directory, self.variant)
        # Renamed when complete, so that a concurrent build never loads a partial file.
        partial_path = path.with_suffix(".partial")
        partial_path.write_bytes(save(tensors, {"encoder": f"{encoder_name}@{self.fingerprint}"}))
        partial_path.replace(path)

    def move_to_device(self) -> Self:
        """Move the network to `self.device`, and convert the base encoder to bfloat16 if the hardware supports it."""
        self.network.to(self.device)
        if _supports_bfloat16(self.device):
            for parameter in self.network.encoder.parameters():
                if not parameter.requires_grad:
                    parameter.data = parameter.data.bfloat16()
        return self

    @torch.inference_mode()
    def predict(self, model_inputs: Sequence[ModelInput]) -> list[Prediction]:
        """Return a prediction for each of `model_inputs`. A positive one from the full model has at least one term.

        A prediction must not depend on the other inputs, because builds reuse results by section. So a batch has one
        width and no padding, and the heads get one input at a time: BLAS rounds matrices of few rows differently.
        """
        tokenized = [tokenize_input(self.tokenizer, model_input) for model_input in model_inputs]
        indexes_by_width: defaultdict[int, list[int]] = defaultdict(list)
        for index, tokens in enumerate(tokenized):
            indexes_by_width[tokens.width].append(index)
        predictions = {}
        for group in indexes_by_width.values():
            for indexes in batched(group, _BATCH_SIZE, strict=False):
                inputs = [tokenized[index] for index in indexes]
                batch_states = self.network.encode_tokens(collate_inputs(inputs, self.device))
                input_states = batch_states.split([len(tokens.ids) for tokens in inputs])  # type: ignore[no-untyped-call]
                for index, tokens, states in zip(indexes, inputs, input_states, strict=True):
                    logits = self.network.apply_heads(states, collate_inputs([tokens], self.device))
                    predictions[index] = _decode_prediction(tokens, logits)
        return [predictions[index] for index in range(len(tokenized))]


def _decode_prediction(tokens: TokenizedInput, logits: Logits) -> Prediction:
    """Return the prediction for one input, from its `logits`."""
    probability = float(logits.detection[0].sigmoid())
    if (
        probability < DETECTION_THRESHOLD
        or logits.tags is None
        or logits.scope_class is None
        or logits.scope_ends is None
    ):
        return Prediction(probability, [])
    terms = [(tokens.spans[first][0], tokens.spans[last][1]) for first, last in decode_spans(logits.tags)]
    scope_class = SCOPE_CLASSES[int(logits.scope_class[0].argmax())]
    first, last = logits.scope_ends.argmax(0).tolist()
    scope = (tokens.spans[first][0], tokens.spans[last][1]) if scope_class != "unstated" and first <= last else None
    return Prediction(probability, terms, scope_class, scope)


def decode_spans(tag_logits: Tensor) -> list[Span]:
    """Return the first and last token index of the best span, and of each disjoint span with a positive score.

    A span's score is the log-odds, from `tag_logits`, of tagging it B I … I against O O … O.
    """
    log_odds = (tag_logits - tag_logits[:, OUTSIDE, None]).tolist()
    candidates: list[tuple[float, int, int]] = []
    for first, first_log_odds in enumerate(log_odds):
        score = first_log_odds[BEGIN]
        for last in range(first, min(first + _MAX_TERM_TOKENS, len(log_odds))):
            score += log_odds[last][INSIDE] if last > first else 0
            if score > 0 or not candidates or score > candidates[-1][0]:
                candidates.append((score, first, last))
            if score < _MIN_SPAN_SCORE:
                break
    spans: list[Span] = []
    covered_indexes: set[int] = set()
    for score, first, last in sorted(candidates, reverse=True):
        if (score > 0 or not spans) and covered_indexes.isdisjoint(range(first, last + 1)):
            spans.append((first, last))
            covered_indexes.update(range(first, last + 1))
    return sorted(spans)


def _supports_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported())
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
