"""Reading published tables. It reads the store's Parquet files and not the DuckDB file, so it takes no lock."""

import re
import threading
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import parse_release_date
from uscode_platform.core.table import Table
from uscode_platform.warehouse import sql, views
from uscode_platform.warehouse.catalog import RELEASES
from uscode_platform.warehouse.connection import connect_in_memory, translate_errors
from uscode_platform.warehouse.manifest import NO_TITLE, Manifest, resolve_titles
from uscode_platform.warehouse.store import Store

if TYPE_CHECKING:
    import polars as pl

type Parameters = Sequence[Any] | Mapping[str, Any]


class Snapshot:
    """The Code at one release, by default the newest. Its tables are in `main`, and every release's in `history`.

    It keeps showing what was published when it was opened, and can be shared between threads.
    """

    def __init__(
        self,
        release: str | None = None,
        home: Home | None = None,
        manifest: Manifest | None = None,
        *,
        allow_partial_tables: bool = False,
    ) -> None:
        """Open `release`: a label, or a date such as `2015-06-01` for the loaded release in force on that day.

        Selecting rows that were not built is an error, unless `allow_partial_tables` is set.
        """
        self._allow_partial_tables = allow_partial_tables
        self.home = home or Home.from_environment()
        self.manifest = manifest or Manifest.read(self.home)
        self.catalog = self.manifest.catalog
        releases = self.manifest.releases
        if not releases:
            raise UscodeError(f"No release is loaded in {self.home.path}. Run `uscode build` first.")
        self.release = self.manifest.resolve_release(release) if release else releases[-1]
        if self.release not in releases:
            raise NotFoundError(f"Release {self.release} is not loaded. These are: {', '.join(releases)}.")
        self.date = self.manifest.get_date(self.release)
        self.requested_date = parse_release_date(release) if release else None
        """The day that was asked for, if `release` was a date."""
        self.as_of = resolve_titles(self.manifest.loads, self.release)
        """Its titles in the Code's order, each with the release that its text comes from."""
        self._connection = connect_in_memory(self.home)
        self._connection.execute(
            "ATTACH ':memory:' AS uscode; USE uscode; CREATE SCHEMA history; CREATE SCHEMA store;"
            "SET parquet_metadata_cache = true"
        )
        self._created_views: set[tuple[str, str]] = set()
        self._lock = threading.Lock()

    def has_table(self, table: str) -> bool:
        """Return whether `table` is built for every title."""
        return self.manifest.is_complete(self.release, table)

    def has_column(self, table: str, column: str) -> bool:
        """Return whether `table` has `column`. An upgraded home may lack it until the next build."""
        return table in self.catalog.tables and any(column == own.name for own in self.catalog.tables[table].columns)

    def require_tables(self, *tables: str) -> None:
        """Raise UscodeError unless each of `tables` is built for every title."""
        if missing := [table for table in tables if not self.has_table(table)]:
            raise UscodeError(
                f"Release {self.release} has no complete {' or '.join(missing)} table yet. `uscode build` makes it."
            )

    def get_versions(self, table: str) -> dict[str, str]:
        """Return the version of each file of `table`, by title in the Code's order."""
        versions = self.manifest.files[self.release].get(table, {})
        return {title: versions[title] for title in (*self.as_of, NO_TITLE) if title in versions}

    def get_paths(self, table: str) -> dict[str, Path]:
        """Return the Parquet files of `table`, by title in the Code's order."""
        store = Store(self.home)
        return {title: store.get_rows_path(table, version) for title, version in self.get_versions(table).items()}

    def get_directories(self, table: str) -> dict[str, Path]:
        """Return the directories that the stage of `table` wrote beside its rows, by title in the Code's order."""
        store = Store(self.home)
        return {title: store.get_directory_path(table, version) for title, version in self.get_versions(table).items()}

    def scan_table(self, table: str, titles: Collection[str] | None = None) -> pl.LazyFrame:
        """Return the rows of `table` as a stage receives them, for `titles` or by default for all."""
        self.require_tables(table)
        versions = [version for title, version in self.get_versions(table).items() if titles is None or title in titles]
        return Store(self.home).scan_rows(self.catalog.tables[table], versions)

    def query(self, query: str, parameters: Parameters = ()) -> list[dict[str, Any]]:
        """Return the rows of `query` as dictionaries. Pass values in `parameters`, for `?` or `$name`."""
        with translate_errors(), self.open_cursor(query) as cursor:
            rows = cursor.execute(query, parameters).fetchall()
            names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def open_cursor(self, query: str | None = None) -> duckdb.DuckDBPyConnection:
        """Return a connection with the views that `query` names, or with all. A view takes milliseconds to create."""
        schemas = ("main", "history") if query is None or "history" in query.lower() else ("main",)
        with self._lock:
            for schema in schemas:
                for name in self.catalog.relation_names if query is None else self._find_relation_names(query):
                    self._create_view(schema, name)
            return self._connection.cursor().execute("USE uscode; SET enable_progress_bar = false")

    def _create_view(self, schema: str, name: str) -> None:
        if (schema, name) in self._created_views:
            return
        if name in self.catalog.views:
            query = self.catalog.views[name].sql
            for dependency in self._find_relation_names(query) - {name}:
                self._create_view(schema, dependency)
        elif name == RELEASES.name:
            query = views.build_releases_query(self.manifest)
        else:
            releases = [self.release] if schema == "main" else self.manifest.releases
            query = self._build_table_query(schema, self.catalog.tables[name], releases)
        self._connection.execute(f"CREATE VIEW {sql.quote_name(schema, name)} AS {query}")
        self._created_views.add((schema, name))

    def _build_table_query(self, schema: str, table: Table, releases: list[str]) -> str:
        store = Store(self.home)
        partitions = [
            (release, as_of, str(store.get_rows_path(table.name, version)))
            for release, as_of, version in views.list_partitions(self.manifest, table, releases)
        ]
        columns = views.get_stored_columns(table)
        if partitions:
            files = sql.quote_literal([sql.escape_path(path) for path in dict.fromkeys(row[2] for row in partitions)])
            # Parquet has no arrays of fixed length.
            casts = [
                f"{sql.quote_name(column)}::{column_type} AS {sql.quote_name(column)}"
                for column, column_type in columns.items()
                if column_type[-2].isdigit()
            ]
            replace = f"REPLACE ({', '.join(casts)})" if casts else ""
            rows = f"(SELECT * {replace} FROM read_parquet({files}, filename = 'version', hive_partitioning = false))"
        else:
            rows = sql.format_values([], columns)
        # Tables have statistics, which a VALUES list lacks and the join planner needs.
        partitions_table = self._create_table(f"{schema}_{table.name}", partitions, views.PARTITION_COLUMNS)
        missing = (
            [] if self._allow_partial_tables else list(views.list_missing_partitions(self.manifest, table, releases))
        )
        missing_table = missing and self._create_table(f"{schema}_{table.name}_missing", missing, views.MISSING_COLUMNS)
        return views.build_table_query(table, rows, partitions_table, missing_table or None)

    def _create_table(self, name: str, rows: Sequence[Sequence[object]], columns: dict[str, str]) -> str:
        qualified_name = sql.quote_name("store", name)
        self._connection.execute(f"CREATE OR REPLACE TABLE {qualified_name} AS FROM {sql.format_values(rows, columns)}")
        return qualified_name

    def _find_relation_names(self, query: str) -> set[str]:
        return set(re.findall(r"\w+", query.lower())).intersection(self.catalog.relation_names)
