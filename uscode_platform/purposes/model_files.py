"""Location and format of the trained models, which are NumPy archives without pickles."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.core.home import Home
from uscode_platform.core.settings import Settings

type FloatArray = NDArray[np.floating[Any]]

SHIPPED_MODEL_DIRECTORY = Path(__file__).with_name("models")

TAGGER_FILE = "tagger.npz"
VECTORS_FILE = "vectors.npz"
CLUSTERS_FILE = "clusters.npz"
REGRESSION_FILE = "regression.npz"
RECURRENT_FILE = "recurrent.npz"
CALIBRATION_FILE = "calibration.npz"
MODEL_FILES = (TAGGER_FILE, VECTORS_FILE, CLUSTERS_FILE, REGRESSION_FILE, RECURRENT_FILE, CALIBRATION_FILE)

PENDING_DIRECTORY_NAME = ".pending"
"""A subdirectory that holds a complete new set of models while training overwrites the files beside it."""


def get_user_model_directory() -> Path:
    """Return the default output directory of training: `USCODE_PURPOSE_MODELS`, or `models/purposes` in the home."""
    return Settings().purpose_models or Home.from_environment().models / "purposes"


def get_model_directory() -> Path:
    """Return the directory to load models from: the user's if it holds every model file, else the shipped one.

    There is no fallback when `USCODE_PURPOSE_MODELS` is set, so that a mistyped path is reported and not ignored.
    """
    directory = get_user_model_directory()
    if (directory / PENDING_DIRECTORY_NAME).is_dir():
        return directory / PENDING_DIRECTORY_NAME
    if Settings().purpose_models or all((directory / name).is_file() for name in MODEL_FILES):
        return directory
    return SHIPPED_MODEL_DIRECTORY


def get_model_paths(*file_names: str) -> list[Path]:
    """Return the path of each of `file_names` in the current model directory, whether or not it exists."""
    directory = get_model_directory()
    return [directory / name for name in file_names]


def read_arrays(path: Path, *names: str) -> list[NDArray[Any]]:
    """Return the arrays called `names` in the archive at `path`.

    Raises:
        ModelUnavailableError: The file is missing or damaged, or holds a pickle.
    """
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return [archive[name] for name in names]
    except (OSError, EOFError, ValueError, KeyError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise ModelUnavailableError(
            f"Cannot read the model {path}: {error}. Run `uscode train purposes` to create it."
        ) from error


def write_arrays(path: Path, **arrays: ArrayLike) -> None:
    """Write `arrays` to a compressed archive at `path`, each under its keyword."""
    np.savez_compressed(path, allow_pickle=False, **arrays)
