"""In-memory DuckDB connections with limits on memory and spill."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import duckdb

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.settings import Settings
from uscode_platform.warehouse.views import NOT_BUILT_HINT


def connect_in_memory(home: Home) -> duckdb.DuckDBPyConnection:
    """Return a connection that spills under `home`, within the limits in the settings."""
    settings = Settings()
    with suppress(OSError):  # A read-only home can still be queried, without spilling.
        home.spill.mkdir(exist_ok=True)
    config: dict[str, str | bool | int | float | list[str]] = {
        "autoinstall_known_extensions": False,
        "memory_limit": settings.sql_memory_limit,
        "max_temp_directory_size": settings.sql_spill_limit,
        "temp_directory": str(home.spill / uuid.uuid4().hex),
    }
    try:
        connection = duckdb.connect(config=config)
    except duckdb.Error as error:
        raise UscodeError(
            f"USCODE_SQL_MEMORY_LIMIT and USCODE_SQL_SPILL_LIMIT must be sizes such as 4GB: {error}"
        ) from error
    # The option of the same name in `config` is not applied when the temporary directory is created.
    connection.execute("SET max_temp_directory_size = ?", [settings.sql_spill_limit])
    return connection.execute("SET enable_progress_bar = false")


@contextmanager
def translate_errors() -> Iterator[None]:
    """Turn an exceeded limit, or a query of rows that were not built, into UscodeError."""
    try:
        yield
    except duckdb.OutOfMemoryException as error:
        settings = Settings()
        raise UscodeError(
            f"The query needs more than the limits of {settings.sql_memory_limit} of memory and "
            f"{settings.sql_spill_limit} of temporary files. Narrow it, or raise USCODE_SQL_MEMORY_LIMIT or "
            "USCODE_SQL_SPILL_LIMIT."
        ) from error
    except duckdb.InvalidInputException as error:
        if NOT_BUILT_HINT not in str(error):
            raise
        raise UscodeError(str(error).rpartition("Error: ")[2]) from error
