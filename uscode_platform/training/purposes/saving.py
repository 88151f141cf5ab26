"""Crash-safe replacement of a directory's set of model files."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from uscode_platform.core.atomic_write import sync_path
from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.model_files import MODEL_FILES, PENDING_DIRECTORY_NAME


class Model(Protocol):
    def save(self, directory: Path) -> None: ...


def save_models(models: Iterable[Model], output_directory: Path) -> None:
    """Write `models` to `output_directory`, so that after an interruption a build loads all old or all new files.

    The directory can hold other files, so it cannot be swapped as a whole. One rename commits the new set as the
    pending subdirectory, which `get_model_directory` returns until every file has been copied out of it.
    """
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
        _apply_pending_models(output_directory)
        with tempfile.TemporaryDirectory(prefix=".staging-", dir=output_directory) as temporary_directory:
            staging_directory = Path(temporary_directory, "models")
            staging_directory.mkdir()
            for model in models:
                model.save(staging_directory)
            _sync_models(staging_directory)
            staging_directory.rename(output_directory / PENDING_DIRECTORY_NAME)
        sync_path(output_directory)
        _apply_pending_models(output_directory)
    except OSError as error:
        raise UscodeError(f"Cannot write the models to {output_directory}: {error}") from error


def _apply_pending_models(directory: Path) -> None:
    """Copy the pending set, if there is one, over the model files in `directory`, then delete it."""
    pending_directory = directory / PENDING_DIRECTORY_NAME
    if not pending_directory.is_dir():
        return
    for name in MODEL_FILES:
        # Unlink first: the old file may be a link to a model in another directory.
        (directory / name).unlink(missing_ok=True)
        shutil.copyfile(pending_directory / name, directory / name)
    _sync_models(directory)
    # Rename before deleting, so that the pending directory is never incomplete.
    with tempfile.TemporaryDirectory(prefix=".staging-", dir=directory) as temporary_directory:
        pending_directory.rename(Path(temporary_directory, "models"))


def _sync_models(directory: Path) -> None:
    for name in MODEL_FILES:
        sync_path(directory / name)
    sync_path(directory)
