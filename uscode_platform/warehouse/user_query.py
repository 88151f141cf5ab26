"""Running SQL that a user wrote, read-only and within limits, on the published DuckDB file."""

import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import duckdb

from uscode_platform.core.errors import UscodeError
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.catalog import RELEASES
from uscode_platform.warehouse.connection import connect_in_memory, translate_errors
from uscode_platform.warehouse.generations import find_current_generation
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.unlocked_files import attach_unlocked

MAX_QUERY_LENGTH = 1_000_000

_EXPLAIN_PREFIX = re.compile(
    r"(?is)\A(?:\s|--[^\n]*+|/\*.*?\*/)*+EXPLAIN\s*+(?:ANALY[SZ]E\b|\(\s*(?:ANALY[SZ]E|FORMAT)\b[\w\s,']*+\))?"
)


@contextmanager
def run_user_query(
    snapshot: Snapshot, query: str, *, timeout_seconds: float | None = None, allow_file_access: bool = True
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Execute `query` and yield a cursor for fetching its rows.

    Args:
        snapshot: The release that `main` shows.
        query: One statement that only reads. It can use the user's own tables, views and macros.
        timeout_seconds: The limit on executing and fetching, or None for no limit.
        allow_file_access: Whether the query may read other files, as with `read_csv`.
    """
    if len(query) > MAX_QUERY_LENGTH:
        raise UscodeError(f"The query has {len(query):,} characters, and the limit is {MAX_QUERY_LENGTH:,}.")
    generation = find_current_generation(snapshot.home)
    if generation is None:
        raise UscodeError(f"{snapshot.home.database} is missing. `uscode build` makes it again.")
    try:
        with translate_errors(), ExitStack() as stack:
            _require_one_read_only_statement(query, snapshot)
            header = generation.read_header()
            connection = stack.enter_context(connect_in_memory(snapshot.home))
            attach_unlocked(connection, generation.database, "uscode")
            connection.execute("USE uscode")
            _select_release(connection, snapshot)
            if not allow_file_access:
                connection.execute("SET enable_external_access = false; SET lock_configuration = true")
            if timeout_seconds is not None:
                timer = threading.Timer(timeout_seconds, connection.interrupt)
                timer.start()
                stack.callback(timer.cancel)
            yield connection.execute(query)
            if generation.read_header() not in (header, b""):
                raise UscodeError("Another connection wrote to the database during the query. Run it again.")
    except duckdb.InterruptException as error:
        raise UscodeError(f"The query exceeded the time limit of {timeout_seconds} seconds.") from error
    except duckdb.IOException as error:
        raise UscodeError(f"{error}\nIf {snapshot.home.database} is damaged, `uscode build` makes it again.") from error
    except duckdb.Error as error:
        raise UscodeError(str(error)) from error


def _select_release(connection: duckdb.DuckDBPyConnection, snapshot: Snapshot) -> None:
    """Shadow the tables of `main` with those of the snapshot's release, if the file's newest release is another."""
    releases = [
        release for (release,) in connection.execute("SELECT release FROM releases ORDER BY position").fetchall()
    ]
    if snapshot.release not in releases:
        raise UscodeError(f"{snapshot.home.database} lacks release {snapshot.release}. `uscode build` repairs it.")
    if snapshot.release == releases[-1]:
        return
    for name in snapshot.catalog.tables.keys() - {RELEASES.name}:
        source = sql.quote_name("uscode", "history", name)
        condition = f"release = {sql.quote_literal(snapshot.release)}"
        connection.execute(f"CREATE TEMP VIEW {sql.quote_name(name)} AS FROM {source} WHERE {condition}")


def _require_one_read_only_statement(query: str, snapshot: Snapshot) -> None:
    statements = duckdb.extract_statements(query)
    if not all(map(_is_read_only, statements)):
        raise UscodeError(f"This is read-only. To write, open {snapshot.home.database} in a DuckDB client.")
    if len(statements) != 1:
        raise UscodeError(f"Give one query, not {len(statements)}.")


def _is_read_only(statement: duckdb.Statement) -> bool:
    if statement.type.name == "EXPLAIN":  # EXPLAIN ANALYZE executes its statement, which could be a COPY.
        explained, prefix_count = _EXPLAIN_PREFIX.subn("", statement.query, count=1)
        return bool(prefix_count) and all(map(_is_read_only, duckdb.extract_statements(explained)))
    if statement.type.name != "MULTI":
        return statement.type.name == "SELECT"
    try:  # A PIVOT is several statements to DuckDB, as are some that write. Only a query can be a subquery.
        return bool(duckdb.extract_statements(f"FROM ({statement.query.rstrip().removesuffix(';')}\n)"))
    except duckdb.ParserException:
        return False
