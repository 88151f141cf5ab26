"""The Dagster instance whose records are in a home."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
from filelock import FileLock
from sqlalchemy.exc import OperationalError

from uscode_platform.core.home import Home


def prepare_dagster_home(home: Home) -> Path:
    """Create the directory that serves as DAGSTER_HOME, and return it."""
    home.dagster.mkdir(parents=True, exist_ok=True)
    if not (home.dagster / "dagster.yaml").exists():
        shutil.copy(Path(__file__).with_name("dagster.yaml"), home.dagster)
    return home.dagster


@contextmanager
def open_instance(home: Home) -> Iterator[dg.DagsterInstance]:
    overrides = {
        "storage": {
            "custom": {"module": "uscode_assets.storage", "class": "SqliteInHome", "config": {"home": str(home.path)}}
        },
        # Capturing output would put processes between the command and the terminal, which print tracebacks on Ctrl-C.
        "compute_logs": {"module": "dagster._core.storage.noop_compute_log_manager", "class": "NoOpComputeLogManager"},
    }
    try:
        home.dagster.mkdir(parents=True, exist_ok=True)
        with FileLock(home.dagster / "setup.lock"):  # Two processes must not both create Dagster's tables.
            instance = dg.DagsterInstance.local_temp(str(prepare_dagster_home(home)), overrides)
        with instance:
            yield instance
    except OperationalError as error:
        raise OSError(f"Dagster cannot write its records in {home.dagster}: {error.orig}") from error
