"""The query encoder: its forward pass against transformers, and its errors."""

import json

import huggingface_hub
import numpy as np
import pytest
import safetensors.numpy
import torch
from transformers import AutoModel, AutoTokenizer

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.core.hub import MINILM, PINNED_REVISIONS, fetch_model_file
from uscode_platform.search.semantic.encoder import ENCODER_VARIABLE, MAX_TOKEN_COUNT, QueryEncoder

TEXTS = ["Fog signals", "Lamp oil", "A keeper shall sound the signal. " * 20, ""]


@pytest.fixture(scope="module")
def expected_vectors():
    tokenizer = AutoTokenizer.from_pretrained(MINILM, revision=PINNED_REVISIONS[MINILM])
    model = AutoModel.from_pretrained(MINILM, revision=PINNED_REVISIONS[MINILM])
    inputs = [tokenizer(text, truncation=True, max_length=MAX_TOKEN_COUNT, return_tensors="pt") for text in TEXTS]
    with torch.no_grad():
        pooled_states = [model(**tokens).last_hidden_state.mean(dim=1) for tokens in inputs]
    return torch.nn.functional.normalize(torch.cat(pooled_states)).numpy()


def test_vectors_match_transformers(expected_vectors):
    encoder = QueryEncoder(MINILM, download=True)
    np.testing.assert_allclose([encoder.encode_text(text) for text in TEXTS], expected_vectors, atol=2e-3)


@pytest.mark.parametrize(
    ("filename", "content", "expected_cause"),
    [
        ("tokenizer.json", None, "has no tokenizer.json"),
        ("config.json", b'{"model_type": "be', "config.json is damaged"),
        ("config.json", b"[]", "config.json is damaged"),
        ("config.json", json.dumps({"model_type": "mpnet"}).encode(), "model_type in .* must be 'bert', got 'mpnet'"),
        ("tokenizer.json", b"{", "tokenizer.json is damaged"),
        ("model.safetensors", b"\x10\x00", "model.safetensors is damaged"),
        ("model.safetensors", safetensors.numpy.save({"other": np.zeros(1)}), "has no entry 'embeddings.word_embed"),
    ],
    ids=["missing", "truncated config", "config not an object", "not BERT", "tokenizer", "weights", "missing tensor"],
)
def test_invalid_model_error_names_cause_and_variable(tmp_path, filename, content, expected_cause):
    for intact_filename in {"config.json", "tokenizer.json", "model.safetensors"} - {filename}:
        (tmp_path / intact_filename).symlink_to(fetch_model_file(MINILM, [intact_filename], download=True))
    if content is not None:
        (tmp_path / filename).write_bytes(content)
    with pytest.raises(ModelUnavailableError, match=f"{expected_cause}.*{ENCODER_VARIABLE}"):
        QueryEncoder(str(tmp_path))


def test_interrupted_download_error_names_cause_and_variable(monkeypatch):
    def interrupt_download(*_arguments, **_options):
        raise ConnectionResetError("peer closed the connection")

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_arguments, **_options: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", interrupt_download)
    with pytest.raises(ModelUnavailableError, match=f"peer closed the connection.*{ENCODER_VARIABLE}"):
        QueryEncoder(MINILM, download=True)
