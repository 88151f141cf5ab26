"""Writing a file so that a crash leaves either the old content or the new."""

import os
import uuid
from pathlib import Path


def write_file(path: Path, data: bytes, scratch_directory: Path) -> None:
    """Replace `path` with `data`. `scratch_directory` must be on the same file system."""
    temporary_path = scratch_directory / uuid.uuid4().hex
    with temporary_path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path.replace(path)


def sync_path(path: Path) -> None:
    """Flush a file's content, or a directory's entries, to disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
