"""Selection of the trained model file and the base encoder."""

from pathlib import Path

from uscode_platform.core.home import Home
from uscode_platform.core.hub import MINILM
from uscode_platform.core.settings import Settings

ENCODER_VARIABLE = "USCODE_DEFINITIONS_ENCODER"
MODEL_VARIABLE = "USCODE_DEFINITIONS_MODEL"
DEFAULT_ENCODER = MINILM
SHIPPED_DIRECTORY = Path(__file__).parent.with_name("weights")


def get_training_directory() -> Path:
    """Return the default output directory of `uscode train definitions`."""
    return Settings().definitions_model or Home.from_environment().models / "definitions"


def get_model_path(directory: Path, variant: str) -> Path:
    """Return the path in `directory` of the model file for `variant`, which is `full` or `plain`."""
    return directory / f"{variant}.safetensors"


def find_model_file(variant: str = "full") -> Path:
    """Return the file to load for `variant`: from `USCODE_DEFINITIONS_MODEL`, else the home, else the package.

    A directory that the variable names has no fallback, so the returned file may not exist.
    """
    path = get_model_path(get_training_directory(), variant)
    return path if Settings().definitions_model or path.exists() else get_model_path(SHIPPED_DIRECTORY, variant)


def list_model_files() -> list[Path]:
    """Return the trained files that a build would load now."""
    return [find_model_file()]
