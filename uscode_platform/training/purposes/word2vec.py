"""Word vector training, which runs `word2vec_script.py` in a Python 3.13 environment that uv creates."""

import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import uv
from pydantic_settings import BaseSettings, SettingsConfigDict

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.embeddings import WordVectors
from uscode_platform.purposes.model_files import VECTORS_FILE
from uscode_platform.purposes.tables import VECTOR_SIZE
from uscode_platform.purposes.tokens import tokenize_text
from uscode_platform.training.purposes import word2vec_script

_PYENV_VERSION_PATTERN = re.compile(r"3\.13(?:\.\d+)?")  # Excludes free-threaded builds, which have no gensim wheel.
_MAX_ERROR_LINES = 12


class _InterpreterSettings(BaseSettings):
    """The environment variables of uv and pyenv that select an interpreter."""

    model_config = SettingsConfigDict(env_ignore_empty=True)

    uv_python: str | None = None
    pyenv_root: Path = Path("~/.pyenv")


def train_word_vectors(texts: Iterable[str], seed: int, initial_path: Path | None = None) -> WordVectors:
    """Train vectors for the most frequent words in `texts`. The same `seed` gives the same vectors.

    Args:
        texts: The corpus.
        seed: The random seed.
        initial_path: Vectors to start from, in word2vec's format: binary if the name has the suffix `.bin`.
    """
    with tempfile.TemporaryDirectory() as directory:
        corpus_path = Path(directory, "corpus.txt")
        with corpus_path.open("w", encoding="utf-8") as corpus_file:
            for text in texts:
                corpus_file.write(" ".join(token for token in tokenize_text(text) if token[0].isalpha()) + "\n")
        arguments = [
            str(corpus_path),
            str(Path(directory, VECTORS_FILE)),
            f"--vector-size={VECTOR_SIZE}",
            f"--seed={seed}",
        ]
        if initial_path:
            arguments.append(f"--initial-path={initial_path.absolute()}")
        _run_script(arguments)
        return WordVectors.load(Path(directory))


def find_interpreter() -> str:
    """Return uv's `--python` argument: `UV_PYTHON`, else a Python 3.13 that pyenv installed, else `3.13`.

    uv does not search pyenv's `versions` directory, and pyenv's shims run only the selected version. Given `3.13`, uv
    finds an installed interpreter or downloads one.
    """
    settings = _InterpreterSettings()
    if settings.uv_python:
        return settings.uv_python
    for path in sorted(settings.pyenv_root.expanduser().glob("versions/*/bin/python")):
        if _PYENV_VERSION_PATTERN.fullmatch(path.parents[1].name):
            return str(path)
    return "3.13"


def _run_script(arguments: list[str]) -> None:
    """Run the training script with `arguments`, and raise `UscodeError` with the cause if it fails."""
    interpreter = find_interpreter()
    try:
        command = [uv.find_uv_bin(), "run", "--python", interpreter, "--script", word2vec_script.__file__, *arguments]
        process = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise UscodeError(f"Cannot start uv to train word vectors: {error}") from error
    error_lines = process.stderr.strip().splitlines()
    if process.returncode == word2vec_script.INVALID_INPUT_EXIT_CODE and error_lines:
        raise UscodeError(error_lines[-1])
    if process.returncode:
        details = "\n".join(error_lines[-_MAX_ERROR_LINES:])
        raise UscodeError(
            f"Word vector training failed with exit code {process.returncode} (Python: {interpreter}).\n{details}\n"
            "It needs Python 3.13 and gensim, which uv downloads on first use. Set UV_PYTHON to the path of a "
            "Python 3.13 interpreter, or pass --keep-vectors to reuse the current vectors."
        )
