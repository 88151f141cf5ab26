"""The results of a user's read-only SQL query."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from uscode_platform.core.errors import UscodeError
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.user_query import run_user_query

FETCH_BATCH_SIZE = 2048


@dataclass(frozen=True)
class SqlResult:
    """The column names and rows of a query."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    is_truncated: bool
    """Whether the query has more rows than the limit that was requested."""

    def to_records(self) -> list[dict[str, Any]]:
        """Return each row as a dictionary keyed by column name, and raise UscodeError if a name is repeated."""
        if duplicates := [name for index, name in enumerate(self.columns) if name in self.columns[:index]]:
            raise UscodeError(
                f"Two columns have the same name, {duplicates[0]!r}, and JSON would keep only one. Rename one with AS."
            )
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


@dataclass(frozen=True)
class SqlStream:
    """The column names of a running query, and an iterator that fetches its rows."""

    columns: list[str]
    rows: Iterator[tuple[Any, ...]]


@contextmanager
def stream_sql(
    snapshot: Snapshot, query: str, timeout_seconds: float | None = None, allow_file_access: bool = True
) -> Iterator[SqlStream]:
    """Run `query`, and yield a stream whose rows can be read until the context exits."""
    with run_user_query(
        snapshot, query, timeout_seconds=timeout_seconds, allow_file_access=allow_file_access
    ) as cursor:
        batches = iter(lambda: cursor.fetchmany(FETCH_BATCH_SIZE), [])
        yield SqlStream([column[0] for column in cursor.description], chain.from_iterable(batches))


def run_sql(
    snapshot: Snapshot,
    query: str,
    limit: int | None = None,
    timeout_seconds: float | None = None,
    allow_file_access: bool = True,
) -> SqlResult:
    """Run `query`, and return all of its rows or the first `limit`."""
    if limit is not None and limit < 0:
        raise UscodeError(f"limit must be 0 or more, got {limit}.")
    with stream_sql(snapshot, query, timeout_seconds, allow_file_access) as stream:
        rows = list(islice(stream.rows, limit))
        return SqlResult(stream.columns, rows, is_truncated=next(stream.rows, None) is not None)
