"""An interrupted save leaves either the old set of models or the new one."""

import shutil

import pytest

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.model_files import MODEL_FILES, get_model_paths, get_user_model_directory
from uscode_platform.training.purposes.saving import save_models


class FakeModels:
    """Writes `version` into every model file, and is interrupted before `failing_file`."""

    def __init__(self, version, failing_file=None):
        self.version, self.failing_file = version, failing_file

    def save(self, directory):
        for name in MODEL_FILES:
            if name == self.failing_file:
                raise KeyboardInterrupt
            (directory / name).write_text(self.version)


def read_current_versions():
    return {path.read_text() for path in get_model_paths(*MODEL_FILES)}


@pytest.fixture
def directory():
    save_models([FakeModels("old")], get_user_model_directory())
    return get_user_model_directory()


def test_interruption_while_writing_keeps_the_old_set(directory):
    with pytest.raises(KeyboardInterrupt):
        save_models([FakeModels("new", failing_file=MODEL_FILES[3])], directory)
    assert read_current_versions() == {"old"}


@pytest.mark.parametrize("failing_file", MODEL_FILES)
def test_failure_while_replacing_gives_the_new_set(directory, monkeypatch, failing_file):
    copy_file = shutil.copyfile

    def copy_or_fail(source, destination):
        if destination.name == failing_file:
            raise OSError("No space left on device")
        copy_file(source, destination)

    (directory / "notes.txt").write_text("A user's file.")
    with monkeypatch.context() as patch, pytest.raises(UscodeError, match="No space left"):
        patch.setattr(shutil, "copyfile", copy_or_fail)
        save_models([FakeModels("new")], directory)
    assert read_current_versions() == {"new"}

    save_models([FakeModels("newest")], directory)
    assert read_current_versions() == {"newest"}
    assert {path.name for path in directory.iterdir()} == {*MODEL_FILES, "notes.txt"}
