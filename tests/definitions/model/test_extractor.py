import shutil
import subprocess
import sys

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from tests.definitions.invented import parse_outline, run_stages, shorten_id
from tests.definitions.tiny_encoder import write_tiny_encoder
from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.definitions.detection.cascade import detect_terms
from uscode_platform.definitions.model import batches, files
from uscode_platform.definitions.model.extractor import Extractor, decode_spans
from uscode_platform.definitions.stages import DETECT

UNCERTAIN_OUTLINE = """
    § 1 [Lamps]
      (a) The term “buoy” means a floating mark.
      (b) [Eligible station] For purposes of this section, a station is an eligible station if it has a keeper.
      (c) A “fog signal” is a horn or bell that is sounded in thick weather.
      (d) For purposes of this section, all stations on one reef shall be considered to have been built on one day.
      (e) There is a Board of Lamps (hereinafter referred to as the Board).
      (f) Each lamp shall bear a label with the words “Do not quench”.
"""


@pytest.fixture
def model_path(tmp_path):
    """An untrained model on the tiny encoder."""
    Extractor(str(write_tiny_encoder(tmp_path / "encoder")), "full").save(tmp_path / "model")
    return tmp_path / "model" / "full.safetensors"


def test_the_model_decides_uncertain_sentences():
    definitions = run_stages(UNCERTAIN_OUTLINE, "definitions", detect_terms)["definitions"]
    rows = definitions.select("provision_id", "term", "kind", "decided_by").rows()
    assert [(shorten_id(provision_id), *values) for provision_id, *values in rows] == [
        ("s1/a", "buoy", "means", "pattern"),
        ("s1/b", "eligible station", "implicit", "model"),
        ("s1/c", "fog signal", "implicit", "model"),
        ("s1/e", "Board", "alias", "model"),
    ]
    assert definitions["scope_stated"].to_list() == [False, True, False, False]


@pytest.mark.parametrize("variable", [files.ENCODER_VARIABLE, files.MODEL_VARIABLE])
def test_a_missing_model_is_an_error_only_when_it_is_needed(variable, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, str(tmp_path / "absent"))
    assert detect_terms(parse_outline("§ 1 The term “buoy” means a mark.")["provisions"]).height == 1
    with pytest.raises(ModelUnavailableError, match=f"absent.*{variable}"):
        detect_terms(parse_outline(UNCERTAIN_OUTLINE)["provisions"])


def test_a_truncated_model_is_named(model_path):
    model_path.write_bytes(model_path.read_bytes()[:-100])
    with pytest.raises(ModelUnavailableError, match=rf"full\.safetensors is not a readable.*{files.MODEL_VARIABLE}"):
        Extractor.load(model_path)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"tag.bias": None}, r"1 missing \(first: tag.bias\)"),
        ({"tagger.bias": torch.zeros(3)}, r"1 unexpected \(first: tagger.bias\)"),
        ({"tag.bias": torch.zeros(1)}, r"1 wrongly shaped \(first: tag.bias\)"),
    ],
)
def test_mismatched_tensors_are_an_error(model_path, changes, expected):
    with safe_open(model_path, "pt") as file:
        metadata = file.metadata()
    tensors = {name: tensor.clone() for name, tensor in (load_file(model_path) | changes).items() if tensor is not None}
    save_file(tensors, model_path, metadata)
    with pytest.raises(ModelUnavailableError, match=expected):
        Extractor.load(model_path)


def test_the_encoder_is_identified_by_its_weights(model_path, tmp_path, monkeypatch):
    monkeypatch.setenv(files.ENCODER_VARIABLE, str(shutil.move(tmp_path / "encoder", tmp_path / "moved")))
    assert Extractor.load(model_path).encoder_name.endswith("moved")
    monkeypatch.setenv(files.ENCODER_VARIABLE, str(write_tiny_encoder(tmp_path / "other", seed=1)))
    with pytest.raises(ModelUnavailableError, match="has different weights"):
        Extractor.load(model_path)


def test_the_variable_overrides_the_home_which_overrides_the_package(home, tmp_path, monkeypatch):
    directory = home.models / "definitions"
    directory.mkdir(parents=True)
    (directory / "plain.safetensors").touch()
    assert DETECT.list_model_files() == [files.SHIPPED_DIRECTORY / "full.safetensors"]
    (directory / "full.safetensors").touch()
    assert DETECT.list_model_files() == [directory / "full.safetensors"]
    monkeypatch.setenv(files.MODEL_VARIABLE, str(tmp_path))
    assert DETECT.list_model_files() == [tmp_path / "full.safetensors"]


def test_importing_the_stages_does_not_import_torch():
    script = "import sys, uscode_platform.definitions.stages; print({'torch', 'transformers'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@given(st.integers(1, 1000))
def test_windows_give_each_token_one_state(token_count):
    windows = list(batches.iterate_windows(token_count))
    assert [index for _, indexes in windows for index in indexes] == list(range(token_count))
    assert all(start <= indexes.start and indexes.stop <= start + batches.WINDOW_SIZE for start, indexes in windows)


@pytest.mark.parametrize(
    ("tags", "expected"),
    [("OBIO", [(1, 2)]), ("BOBI", [(0, 0), (2, 3)]), ("BB", [(0, 0), (1, 1)]), ("OObO", [(2, 2)])],
)
def test_decode_spans(tags, expected):
    logits = {"O": [9.0, 0, 0], "B": [0, 9.0, 0], "I": [0, 0, 9.0], "b": [2.0, 1, 0]}
    assert decode_spans(torch.tensor([logits[tag] for tag in tags])) == expected
