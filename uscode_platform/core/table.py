"""The declaration of a table, from which its DDL, comments, Dagster metadata, key check and reference page come."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # Polars takes a fifth of a second to import, and a CLI question does not need it.
    import polars as pl


@dataclass(frozen=True)
class Column:
    """A column and its DuckDB type: VARCHAR, BOOLEAN, INTEGER, BIGINT, FLOAT, DOUBLE, DATE, `T[]` or `T[n]`."""

    name: str
    type: str
    description: str


RELEASE = Column("release", "VARCHAR", "The release whose snapshot holds this row, such as `119-100`.")
TITLE = Column("title", "VARCHAR", "The title, such as `5`, or `5a` for its appendix.")
AS_OF = Column("as_of", "VARCHAR", "The release that the title's text comes from: `release`, or an earlier one.")


@dataclass(frozen=True)
class Check:
    """A condition that a table's rows must satisfy to be published. `sql` selects the rows that violate it."""

    name: str
    description: str
    sql: str


@dataclass(frozen=True)
class Table:
    """A published table. `columns` leaves out `release`, `title` and `as_of`, which the warehouse adds."""

    name: str
    description: str
    key: tuple[str, ...]
    """Columns that are unique within a title of a release, or within a release when rows belong to no title."""
    columns: tuple[Column, ...]
    by_title: bool = True
    checks: tuple[Check, ...] = ()
    """Besides the check of its key, which every table has."""

    @property
    def published_columns(self) -> tuple[Column, ...]:
        return (RELEASE, TITLE, AS_OF, *self.columns) if self.by_title else (RELEASE, *self.columns)

    @property
    def schema(self) -> dict[str, pl.DataType]:
        return {column.name: _parse_polars_type(column.type) for column in self.columns}

    def create_frame(self, rows: Sequence[Sequence[Any]] = ()) -> pl.DataFrame:
        """Return a frame with this table's schema, from `rows` given as tuples in column order."""
        import polars as pl

        return pl.DataFrame(rows, schema=self.schema, orient="row")


@dataclass(frozen=True)
class View:
    """A query over tables, made in both `main` and `history`. It names tables bare and joins them on `release`."""

    name: str
    description: str
    sql: str


def _parse_polars_type(name: str) -> pl.DataType:
    import polars as pl

    if collection := re.fullmatch(r"(.+)\[(\d*)\]", name):
        element = _parse_polars_type(collection[1])
        return pl.Array(element, int(collection[2])) if collection[2] else pl.List(element)
    scalars: dict[str, pl.DataType] = {
        "VARCHAR": pl.String(),
        "BOOLEAN": pl.Boolean(),
        "INTEGER": pl.Int32(),
        "BIGINT": pl.Int64(),
        "FLOAT": pl.Float32(),
        "DOUBLE": pl.Float64(),
        "DATE": pl.Date(),
    }
    return scalars[name]
