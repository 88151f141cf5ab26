"""One call of a stage's function: from files in the store to files in the store."""

import gc
import hashlib
import io
import json
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from uscode_platform.core.errors import ModelUnavailableError, UscodeError
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table
from uscode_platform.pipeline.code_version import compute_code_version
from uscode_platform.pipeline.section_reuse import compute_by_section
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse.manifest import NO_TITLE
from uscode_platform.warehouse.release_pair import scan_release_pairs
from uscode_platform.warehouse.store import PartitionFile, Store

type TimedFiles = tuple[dict[str, dict[str, PartitionFile]], float]

_prepared: dict[str, Any] = {}
"""The result of the last `prepare` in this process, by its inputs."""
_prepare_lock = threading.Lock()  # A Dask worker can have several threads.


class PreviousRelease(NamedTuple):
    """The input that a comparing stage gets from the previous loaded release. It is empty for the oldest release."""

    release: str | None
    as_of: dict[str, str]
    versions: dict[str, dict[str, str]]


class Donor(NamedTuple):
    """A stored result of the same stage, code version and title, whose rows are reused for the unchanged sections."""

    inputs: dict[str, str]
    """The version of each table in `reads`."""
    outputs: dict[str, str]
    """The version of each table in `writes`."""


@dataclass(frozen=True)
class Task:
    stage: Stage
    title: str
    """`NO_TITLE` when the stage runs once per snapshot."""
    title_inputs: dict[str, str]
    """The version of each table in `reads`."""
    snapshot_inputs: dict[str, dict[str, str]]
    """The versions, by title, of each table in `reads_all` or `compares`."""
    previous: PreviousRelease | None = None
    donor: Donor | None = field(default=None, compare=False)
    """It changes the cost of the task and not its result, so it is not part of `cache_key`."""

    def __hash__(self) -> int:
        return hash(self.cache_key)

    @cached_property
    def cache_key(self) -> str:
        """A hash of the inputs and of the output schemas."""
        schemas = [
            (table.name, table.by_title, [(column.name, column.type) for column in table.columns])
            for table in self.stage.writes
        ]
        parts = [self.stage.name, schemas, self.title, self.title_inputs, self.snapshot_inputs, *(self.previous or ())]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]

    def get_input_size(self, store: Store) -> int:
        """Return the compressed size in bytes of the title's inputs, as an estimate of the task's cost."""
        paths = [
            store.get_xml_path(version) if table == RAW_XML.name else store.get_rows_path(table, version)
            for table, version in self.title_inputs.items()
        ]
        return sum(path.stat().st_size for path in paths if path.exists())


def execute_task(task: Task, store: Store, code_version: str) -> dict[str, dict[str, PartitionFile]]:
    """Run `task`, in any process or machine that shares `store`, and return its files by table and title."""
    stage = task.stage
    _validate_worker(stage, store, code_version)
    # A stage allocates millions of small objects and few cycles, so the garbage collector only costs time.
    gc.disable()
    try:
        arguments = {table: _read_input(store, table, version) for table, version in task.title_inputs.items()}
        if stage.has_directory:
            arguments["output_directory"] = Path(tempfile.mkdtemp(dir=store.home.scratch))
        if stage.prepare:
            output = stage.compute(_prepare_once(task, stage.prepare, store), **arguments)
        elif stage.section_keys:
            donor_versions = task.donor.inputs | task.donor.outputs if task.donor else {}
            donor_frames = {table: _read_input(store, table, version) for table, version in donor_versions.items()}
            output = compute_by_section(stage, arguments, donor_frames)
        else:
            output = stage.compute(**arguments, **_scan_snapshot_inputs(task, store))
    finally:
        gc.enable()
    frames = (output,) if isinstance(output, pl.DataFrame) else output
    files = {
        table.name: {
            title: write_partition(store, table, title, rows)
            for title, rows in _split_by_title(task, table, frame).items()
        }
        for table, frame in zip(stage.writes, frames, strict=True)
    }
    if stage.has_directory:
        first_table = stage.writes[0].name
        store.write_directory(first_table, files[first_table][task.title].version, arguments["output_directory"])
    return files


def execute_timed_task(task: Task, store: Store, code_version: str) -> TimedFiles:
    """Return the result of `execute_task`, and the seconds that it took."""
    start = time.perf_counter()
    return execute_task(task, store, code_version), time.perf_counter() - start


def write_partition(store: Store, table: Table, title: str, rows: pl.DataFrame) -> PartitionFile:
    """Store the `rows` of one title, cast to the schema of `table`."""
    rows = rows.select(pl.col(name).cast(data_type) for name, data_type in table.schema.items())
    return store.write_rows(table.name, rows.with_columns(title=pl.lit(title)) if table.by_title else rows)


def _validate_worker(stage: Stage, store: Store, code_version: str) -> None:
    host = socket.gethostname()
    if not store.home.scratch.is_dir():
        raise UscodeError(f"Worker {host} cannot see {store.home.path}. All workers must share that directory.")
    if stage.list_model_files:
        paths = list(stage.list_model_files())
        if not paths or not all(path.is_file() for path in paths):
            missing = ", ".join(str(path) for path in paths if not path.is_file()) or "its model files"
            raise ModelUnavailableError(
                f"Stage `{stage.name}` cannot find {missing}. "
                "Check USCODE_PURPOSE_MODELS and USCODE_DEFINITIONS_MODEL, if they are set."
            )
    if compute_code_version(stage) != code_version:
        raise UscodeError(f"Worker {host} has other code, libraries, models or settings for `{stage.name}`.")


def _read_input(store: Store, table: str, version: str) -> Any:
    if table == RAW_XML.name:
        return io.BytesIO(store.read_xml(version))
    return pl.read_parquet(store.get_rows_path(table, version), glob=False)


def _scan_snapshot_inputs(task: Task, store: Store) -> dict[str, Any]:
    frames = {
        table.name: store.scan_rows(table, task.snapshot_inputs[table.name].values()) for table in task.stage.reads_all
    }
    if not task.previous:
        return frames
    release, as_of, versions = task.previous
    return frames | scan_release_pairs(store, task.stage.compares, release, as_of, versions, task.snapshot_inputs)


def _prepare_once(task: Task, prepare: Callable[..., Any], store: Store) -> Any:
    key = json.dumps([str(store.home.path), task.stage.name, task.snapshot_inputs])
    with _prepare_lock:
        if key not in _prepared:
            _prepared.clear()
            _prepared[key] = prepare(**_scan_snapshot_inputs(task, store))
        return _prepared[key]


def _split_by_title(task: Task, table: Table, frame: pl.DataFrame) -> dict[str, pl.DataFrame]:
    if task.title != NO_TITLE or not table.by_title:
        return {task.title: frame}
    titles = dict.fromkeys(title for versions in task.snapshot_inputs.values() for title in versions)
    partitions = frame.partition_by("title", as_dict=True)
    return {title: partitions.get((title,), frame.clear()) for title in titles if title != NO_TITLE}
