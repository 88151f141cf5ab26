"""The content-addressed store: immutable files, each named by the hash of its content."""

import hashlib
import io
import json
import shutil
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from uscode_platform.core import atomic_write
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.table import Table

if TYPE_CHECKING:
    import polars as pl

ROW_GROUP_BYTES = 2 << 20  # A lookup by identifier decompresses one row group.
XML_RETENTION_SECONDS = 24 * 3600  # A load stores its XML before the run that publishes it leaves the queue.


class PartitionFile(NamedTuple):
    """One title's rows of one table."""

    version: str
    row_count: int


class TaskResult(NamedTuple):
    """The output of a stage for one set of inputs."""

    code_version: str
    files: dict[str, dict[str, PartitionFile]]
    """By table and title."""


@dataclass(frozen=True)
class Store:
    home: Home

    def get_xml_path(self, version: str) -> Path:
        return self.home.store / "xml" / f"{version}.xml.zst"

    def write_xml(self, version: str, xml: bytes) -> None:
        from compression import zstd

        options = {zstd.CompressionParameter.compression_level: 3, zstd.CompressionParameter.checksum_flag: 1}
        compressed = zstd.compress(xml, options=dict(options.items()))
        atomic_write.write_file(self.get_xml_path(version), compressed, self.home.scratch)

    def has_xml(self, version: str) -> bool:
        """Return whether the XML of `version` is stored and undamaged."""
        try:
            return bool(self.read_xml(version))
        except UscodeError:
            return False

    def read_xml(self, version: str) -> bytes:
        from compression import zstd

        path = self.get_xml_path(version)
        try:
            return zstd.decompress(path.read_bytes())
        except (FileNotFoundError, zstd.ZstdError) as error:
            raise UscodeError(f"The stored XML {path} is missing or damaged. Load its release again.") from error

    def get_rows_path(self, table: str, version: str) -> Path:
        return self.home.store / "rows" / table / f"{version}.parquet"

    def write_rows(self, table: str, rows: pl.DataFrame) -> PartitionFile:
        group_count = max(1, int(rows.estimated_size()) // ROW_GROUP_BYTES)
        buffer = io.BytesIO()
        rows.rechunk().write_parquet(buffer, compression_level=1, row_group_size=rows.height // group_count + 1)
        data = buffer.getvalue()
        version = _hash_bytes(data)
        if not self.has_rows(table, version):
            atomic_write.write_file(self.get_rows_path(table, version), data, self.home.scratch)
        return PartitionFile(version, rows.height)

    def has_rows(self, table: str, version: str) -> bool:
        """Return whether the Parquet file of `version` is stored and undamaged."""
        path = self.get_rows_path(table, version)
        try:
            status = path.stat()
        except FileNotFoundError:
            return False
        return _hash_file(path, status.st_ino, status.st_size, status.st_ctime_ns) == version

    def scan_rows(self, table: Table, versions: Iterable[str]) -> pl.LazyFrame:
        import polars as pl

        paths = [self.get_rows_path(table.name, version) for version in versions]
        if not paths:
            return pl.LazyFrame(schema=table.schema | {"title": pl.String()})
        return pl.scan_parquet(paths, glob=False, hive_partitioning=False)

    def get_directory_path(self, table: str, version: str) -> Path:
        return self.get_rows_path(table, version).with_suffix("")

    def write_directory(self, table: str, version: str, directory: Path) -> None:
        """Move `directory` into the store, beside the rows of `version`."""
        for path in directory.rglob("*"):
            atomic_write.sync_path(path)
        destination = self.get_directory_path(table, version)
        if not destination.exists():
            directory.rename(destination)

    def get_result_path(self, cache_key: str) -> Path:
        return self.home.store / "results" / f"{cache_key}.json"

    def write_result(self, cache_key: str, result: TaskResult) -> None:
        atomic_write.write_file(self.get_result_path(cache_key), json.dumps(result).encode(), self.home.scratch)

    def read_result(self, cache_key: str) -> TaskResult | None:
        """Return the result stored under `cache_key`, or None unless all its files are present and undamaged."""
        try:
            code_version, stored = json.loads(self.get_result_path(cache_key).read_bytes())
        except FileNotFoundError, ValueError:
            return None
        files = {
            table: {title: PartitionFile(*file) for title, file in by_title.items()}
            for table, by_title in stored.items()
        }
        if all(self.has_rows(table, file.version) for table, by_title in files.items() for file in by_title.values()):
            return TaskResult(code_version, files)
        return None

    def delete_unreferenced_files(self, referenced_paths: Collection[Path], keep_recent_xml: bool) -> None:
        oldest_kept = time.time() - XML_RETENTION_SECONDS
        for pattern in ("xml/*", "rows/*/*", "results/*"):
            for path in list(self.home.store.glob(pattern)):
                if path.is_dir():
                    if path.with_suffix(".parquet") not in referenced_paths:
                        # Moved first, so that a crash cannot leave part of a directory under its name.
                        shutil.rmtree(path.rename(self.home.scratch / path.name))
                elif path not in referenced_paths:
                    is_recent_xml = pattern == "xml/*" and path.stat().st_mtime > oldest_kept
                    if not (keep_recent_xml and is_recent_xml):
                        path.unlink()


def _hash_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


@lru_cache(maxsize=1 << 16)
def _hash_file(path: Path, *file_state: int) -> str:
    """Hash the content of `path`. `file_state` changes when the file does, and serves as the cache key."""
    return _hash_bytes(path.read_bytes())
