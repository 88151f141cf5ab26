"""Attaching a DuckDB file without locking it.

DuckDB locks a local file even to read it, which would fail while a user's connection has it open for writing, and
would lock that user out otherwise. It takes no lock on a file that it reads through fsspec.
"""

import io
import os
import threading
from pathlib import Path
from typing import Any

import duckdb
from fsspec.implementations.local import LocalFileSystem

from uscode_platform.warehouse import sql

PROTOCOL = "unlocked"


class _PositionalReader(io.RawIOBase):
    """A file with one offset per thread, because DuckDB's threads seek and read on one handle concurrently."""

    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        self._offsets: dict[int, int] = {}

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origins = {os.SEEK_SET: 0, os.SEEK_CUR: self.tell()}
        origin = origins[whence] if whence in origins else os.fstat(self._descriptor).st_size
        self._offsets[threading.get_ident()] = origin + offset
        return origin + offset

    def tell(self) -> int:
        return self._offsets.get(threading.get_ident(), 0)

    def read(self, size: int = -1) -> bytes:
        data = os.pread(self._descriptor, os.fstat(self._descriptor).st_size if size < 0 else size, self.tell())
        self.seek(len(data), os.SEEK_CUR)
        return data

    def close(self) -> None:
        if not self.closed:
            os.close(self._descriptor)
        super().close()


class _SingleDatabaseFileSystem(LocalFileSystem):  # type: ignore[misc]
    """Gives read access to one database file and its write-ahead log, and to nothing else."""

    protocol = (PROTOCOL,)
    cachable = False

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._paths = {str(path), f"{path}.wal"}

    @classmethod
    def _strip_protocol(cls, path: Any) -> str:
        return str(path).removeprefix(f"{PROTOCOL}://")

    def open(self, path: str, mode: str = "rb", **options: Any) -> _PositionalReader:
        if mode != "rb" or self._strip_protocol(path) not in self._paths:
            raise PermissionError(f"{path} cannot be opened with mode {mode!r}.")
        return _PositionalReader(self._strip_protocol(path))


def attach_unlocked(connection: duckdb.DuckDBPyConnection, path: Path, name: str) -> None:
    """Attach the database at `path`, read-only, as `name`. The caller must detect a checkpoint by another process."""
    connection.register_filesystem(_SingleDatabaseFileSystem(path))
    url = sql.quote_literal(f"{PROTOCOL}://{path}")
    connection.execute(f"ATTACH {url} AS {sql.quote_name(name)} (TYPE duckdb, READ_ONLY)")
