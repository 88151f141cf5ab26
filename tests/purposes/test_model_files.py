"""Which model files the stages load, and the errors for damaged ones."""

import io
import shutil
import subprocess
import sys

import numpy as np
import pytest

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.purposes import stages
from uscode_platform.purposes.embeddings import PredicateClusters
from uscode_platform.purposes.model_files import CLUSTERS_FILE, SHIPPED_MODEL_DIRECTORY, get_model_directory


def run_on_empty_tables(stage):
    inputs = {table.name: table.create_frame() for table in stage.reads}
    return stage.compute(**inputs, **{table.name: table.create_frame().lazy() for table in stage.reads_all})


def test_home_models_are_used_only_when_complete(home):
    assert get_model_directory() == SHIPPED_MODEL_DIRECTORY
    directory = shutil.copytree(SHIPPED_MODEL_DIRECTORY, home.models / "purposes")
    assert get_model_directory() == directory
    (directory / CLUSTERS_FILE).unlink()
    assert get_model_directory() == SHIPPED_MODEL_DIRECTORY


@pytest.mark.parametrize("stage", stages.STAGES, ids=lambda stage: stage.name)
def test_stage_lists_exactly_the_files_that_it_loads(stage, tmp_path, monkeypatch):
    monkeypatch.setenv("USCODE_PURPOSE_MODELS", str(tmp_path))
    paths = stage.list_model_files()
    assert {path.parent for path in paths} == {tmp_path}
    for path in paths:
        path.symlink_to(SHIPPED_MODEL_DIRECTORY / path.name)
    assert run_on_empty_tables(stage).is_empty()
    for path in paths:
        path.unlink()
        with pytest.raises(ModelUnavailableError, match=path.name):
            run_on_empty_tables(stage)
        path.symlink_to(SHIPPED_MODEL_DIRECTORY / path.name)


def serialize_arrays(**arrays):
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[:1000], id="truncated"),
        pytest.param(lambda data: data[:100] + b"\xff" * 500 + data[600:], id="corrupted"),
        pytest.param(lambda data: serialize_arrays(purposes=["example"]), id="missing array"),
        pytest.param(lambda data: serialize_arrays(centres=np.array([{}]), purposes=["example"]), id="pickle"),
    ],
)
def test_damaged_model_is_unavailable(tmp_path, damage):
    (tmp_path / CLUSTERS_FILE).write_bytes(damage((SHIPPED_MODEL_DIRECTORY / CLUSTERS_FILE).read_bytes()))
    with pytest.raises(ModelUnavailableError, match="Cannot read the model"):
        PredicateClusters.load(tmp_path)


def test_importing_the_stages_imports_no_training_library():
    script = (
        "import sys, uscode_platform.purposes.stages, uscode_platform.history.stages\n"
        "print(sorted({'torch', 'sklearn'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
