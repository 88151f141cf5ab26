"""Atomic replacement of a user's output file, so that a failed export leaves the previous file intact."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from uscode_platform.core.errors import UscodeError


@contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, and rename it to `path` if the block succeeds."""
    if not path.parent.is_dir():
        raise UscodeError(f"The directory {path.parent} does not exist.")
    if path.exists() and not path.is_file():
        raise UscodeError(f"{path} is not a regular file.")
    with TemporaryDirectory(dir=path.parent, prefix=".uscode-") as directory:
        temporary_path = Path(directory).absolute() / "output"
        yield temporary_path
        temporary_path.replace(path)
