"""Quoting names and values for SQL statements that take no parameters."""

import glob
from collections.abc import Iterable


def quote_name(*parts: str) -> str:
    """Return the qualified name that consists of `parts`."""
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def quote_literal(value: object) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, list):
        return f"[{', '.join(map(quote_literal, value))}]"
    return "'" + str(value).replace("'", "''") + "'"


def format_values(rows: Iterable[Iterable[object]], columns: dict[str, str]) -> str:
    """Return a subquery that selects `rows`, with the names and types in `columns`."""
    tuples = ", ".join(f"({', '.join(map(quote_literal, row))})" for row in rows)
    casts = ", ".join(
        f"col{index}::{column_type} AS {quote_name(column)}"
        for index, (column, column_type) in enumerate(columns.items())
    )
    if not tuples:
        return f"(SELECT {casts} FROM (VALUES ({', '.join('NULL' for _ in columns)})) WHERE false)"
    return f"(SELECT {casts} FROM (VALUES {tuples}))"


def escape_path(path: object) -> str:
    """Escape `path` for DuckDB's readers, which would take a `[` or `*` in the home's name for a glob pattern."""
    return glob.escape(str(path))
