"""Loading a pretrained base encoder and its tokenizer, from a directory or the Hugging Face hub."""

import hashlib
from pathlib import Path
from pickle import UnpicklingError

import torch
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import logging

from uscode_platform.core import hub
from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.definitions.model.files import ENCODER_VARIABLE

# Alternative files, in order of preference.
_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
_VOCABULARY_FILES = ("tokenizer.json", "vocab.txt", "vocab.json")


def load_encoder(name: str) -> tuple[PreTrainedTokenizerBase, PreTrainedModel]:
    """Return the tokenizer and the encoder, without its pooler, of the directory or hub repository `name`.

    Raises:
        ModelUnavailableError: A file is missing, incomplete or damaged, or the download failed.
    """
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        return _read_files(_fetch_files(name))
    except Exception as error:  # A damaged file raises errors of torch, pickle, safetensors, tokenizers or json.
        cause = str(error) if isinstance(error, ModelUnavailableError) else f"{type(error).__name__}: {error}"
        raise ModelUnavailableError(
            f"The encoder {name} could not be loaded: {cause.partition('\n')[0].rstrip('. ')}. Run again with access "
            f"to the Hugging Face hub, or set {ENCODER_VARIABLE} to a directory that contains config.json, "
            "tokenizer.json or vocab.txt, and model.safetensors or pytorch_model.bin."
        ) from error


def compute_fingerprint(encoder: PreTrainedModel) -> str:
    """Return a hash that identifies the weights of `encoder`, independently of its name and file format."""
    sample = torch.cat([parameter.detach().flatten()[:16] for parameter in encoder.parameters()])
    return hashlib.sha256(sample.numpy().tobytes()).hexdigest()[:16]


def _fetch_files(name: str) -> Path:
    """Download the files of encoder `name` that are not cached, and return the path of its weights."""
    hub.fetch_model_file(name, ["config.json"], download=True)
    if hub.fetch_model_file(name, _VOCABULARY_FILES, download=True).name == "vocab.json":
        hub.fetch_model_file(name, ["merges.txt"], download=True)
    hub.fetch_optional_model_file(name, "tokenizer_config.json")
    return hub.fetch_model_file(name, _WEIGHT_FILES, download=True)


def _read_files(weights_path: Path) -> tuple[PreTrainedTokenizerBase, PreTrainedModel]:
    """Load the encoder in `weights_path`, and the tokenizer in the same directory."""
    try:
        encoder, report = AutoModel.from_pretrained(
            weights_path.parent,
            local_files_only=True,
            trust_remote_code=False,
            use_safetensors=weights_path.suffix == ".safetensors",
            weights_only=True,  # pytorch_model.bin is a pickle, which could otherwise execute code.
            dtype=torch.float32,
            output_loading_info=True,
        )
    except UnpicklingError as error:  # torch's own message advises turning weights_only off.
        raise ModelUnavailableError(f"{weights_path} is damaged, or contains objects other than tensors.") from error
    # transformers initializes missing parameters randomly and only logs a warning.
    if missing_names := sorted(name for name in report["missing_keys"] if not name.startswith("pooler.")):
        raise ModelUnavailableError(f"{weights_path} lacks {len(missing_names)} tensors, such as {missing_names[0]}.")
    encoder.pooler = None
    return AutoTokenizer.from_pretrained(weights_path.parent, local_files_only=True, trust_remote_code=False), encoder
