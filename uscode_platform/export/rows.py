"""Export of a table or query as Parquet, CSV or JSON Lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import duckdb

from uscode_platform.core.errors import UscodeError
from uscode_platform.export.atomic_write import replace_atomically
from uscode_platform.export.csv_writer import write_csv
from uscode_platform.export.selection import Selection, build_filter_sql, format_provenance
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.user_query import run_user_query

_TABLE_NAME = re.compile(r"(?:(?:main|history)\.)?(\w+)")
_BATCH_SIZE = 2048
# Each filter applies to the first of its columns that the result has.
_FILTER_COLUMNS = {
    "titles": ("title",),
    "sections": ("section_id", "source_section_id", "provision_id", "unit_id", "source_id"),
    "purposes": ("purpose",),
}


def export_rows(snapshot: Snapshot, source: str, selection: Selection, path: Path, file_format: str) -> int:
    """Write the rows of `source`, a table, view or query, that match `selection` to `path`, and return their count.

    `file_format` is `parquet`, `csv` or `jsonl`. The provenance note goes in the Parquet metadata, or in `PATH.json`.
    """
    source = source.strip()
    query = f"FROM {source}" if _TABLE_NAME.fullmatch(source.lower()) else source
    provenance = format_provenance(snapshot, selection, query=query)
    with run_user_query(snapshot, query) as cursor, replace_atomically(path) as temporary_path:
        columns = [column[0] for column in cursor.description]
        cursor.abort()
        cursor.register("exported", cursor.sql(query))
        filtered_query = f"FROM exported WHERE {_build_condition(snapshot, columns, selection)}"
        if file_format == "parquet":
            options = f"FORMAT parquet, COMPRESSION zstd, KV_METADATA {{uscode: {sql.quote_literal(provenance)}}}"
            statement = f"COPY ({filtered_query}) TO {sql.quote_literal(str(temporary_path))} ({options})"
            return int(cursor.execute(statement).fetchall()[0][0])
        if file_format == "jsonl":
            statement = f"COPY ({filtered_query}) TO {sql.quote_literal(str(temporary_path))} (FORMAT json)"
            row_count = int(cursor.execute(statement).fetchall()[0][0])
        else:
            row_count = _stream_csv(cursor.execute(filtered_query), temporary_path)
        path.with_name(f"{path.name}.json").write_text(provenance + "\n", encoding="utf-8")
        return row_count


def _build_condition(snapshot: Snapshot, columns: list[str], selection: Selection) -> str:
    """Return the SQL condition that applies `selection` to a result with `columns`."""
    conditions = ["true"]
    for name, candidates in _FILTER_COLUMNS.items():
        if values := getattr(selection, name):
            column = next((candidate for candidate in candidates if candidate in columns), None)
            if column is None:
                raise UscodeError(f"These rows cannot be filtered by {name}: they have no {' or '.join(candidates)}.")
            if column in ("provision_id", "source_id"):
                values = _get_provision_and_note_ids(snapshot, values)
            conditions.append(build_filter_sql(column, values))
    return " AND ".join(conditions)


def _get_provision_and_note_ids(snapshot: Snapshot, section_ids: tuple[str, ...]) -> tuple[str, ...]:
    query = "SELECT provision_id AS id, section_id FROM provisions UNION ALL SELECT note_id, section_id FROM notes"
    condition = build_filter_sql("section_id", section_ids)
    return tuple(row["id"] for row in snapshot.query(f"SELECT id FROM ({query}) WHERE {condition}"))


def _stream_csv(cursor: duckdb.DuckDBPyConnection, path: Path) -> int:
    """Write the result of `cursor` to `path` in batches, and return the row count."""
    row_count = 0

    def fetch_rows() -> Iterator[list[object]]:
        nonlocal row_count
        while batch := cursor.fetchmany(_BATCH_SIZE):
            row_count += len(batch)
            yield from ([_encode_nested_value(value) for value in row] for row in batch)

    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, [column[0] for column in cursor.description], fetch_rows())
    return row_count


def _encode_nested_value(value: object) -> object:
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | tuple | dict) else value
