"""Updating a DuckDB file to match a manifest.

The `store` schema holds each version's rows once. `main` and `history` are views of it, so a release that changes
one title adds one title's rows.
"""

import re
from pathlib import Path

import duckdb

from uscode_platform.core.table import Table, View
from uscode_platform.warehouse import sql, user_objects, views
from uscode_platform.warehouse.catalog import RELEASES
from uscode_platform.warehouse.manifest import FORMAT_VERSION, Manifest
from uscode_platform.warehouse.store import Store

_SCHEMAS = ("main", "history")


def connect_to_file(path: Path) -> duckdb.DuckDBPyConnection:
    config: dict[str, str | bool | int | float | list[str]] = {
        "storage_compatibility_version": "v1.2.0",
        "autoinstall_known_extensions": False,
        "memory_limit": "2GB",
    }
    return duckdb.connect(path, config=config).execute("SET enable_progress_bar = false")


def update_database(connection: duckdb.DuckDBPyConnection, store: Store, manifest: Manifest) -> None:
    """Make the product's tables and views show `manifest`, and leave the user's objects as they are."""
    tables = manifest.catalog.tables
    connection.execute("CREATE SCHEMA IF NOT EXISTS store; CREATE SCHEMA IF NOT EXISTS history")
    for name in user_objects.list_product_tables(connection) - tables.keys():
        connection.execute(f"DROP TABLE {sql.quote_name('store', name)}")
    connection.execute(f"CREATE OR REPLACE TABLE store.format AS SELECT {FORMAT_VERSION} AS format_version")
    partitions, missing = [], []
    for name, table in tables.items():
        own_partitions = list(views.list_partitions(manifest, table, manifest.releases))
        _update_rows(connection, store, table, list(dict.fromkeys(version for _, _, version in own_partitions)))
        partitions += [(name, *partition) for partition in own_partitions]
        missing += [
            (name, *partition) for partition in views.list_missing_partitions(manifest, table, manifest.releases)
        ]
    for name, rows, columns in (
        ("partitions", partitions, views.PARTITION_COLUMNS),
        ("missing_partitions", missing, views.MISSING_COLUMNS),
    ):
        values = sql.format_values(rows, {"table_name": "VARCHAR", **columns})
        connection.execute(f"CREATE OR REPLACE TABLE store.{name} AS FROM {values}")
    relations: list[Table | View] = [RELEASES, *tables.values(), *manifest.catalog.views.values()]
    user_objects.reserve_view_names(
        connection, [(schema, relation.name, relation.description) for schema in _SCHEMAS for relation in relations]
    )
    connection.begin()  # One commit for the thousand statements below.
    for schema in _SCHEMAS:
        for table in (RELEASES, *tables.values()):
            _create_table_view(connection, manifest, schema, table)
        for view in manifest.catalog.views.values():
            _create_view(connection, schema, view if schema == "main" else _qualify_history_view(view, manifest))
    connection.commit()
    connection.execute("CHECKPOINT")


def verify_database(connection: duckdb.DuckDBPyConnection) -> None:
    """Read every table, which raises duckdb.Error if a block's checksum is wrong."""
    tables = connection.execute("SELECT schema_name, table_name FROM duckdb_tables()").fetchall()
    for schema, name in tables:
        connection.execute(f"SELECT max(hash(*COLUMNS(*))) FROM {sql.quote_name(schema, name)}").fetchall()


def compact_database(path: Path) -> None:
    """Rewrite the file, with the user's objects. DuckDB reuses the space of deleted rows, but never frees it."""
    with connect_to_file(path) as connection:
        expected_digests = user_objects.compute_digests(connection)
    original = path.rename(path.with_name("original.duckdb"))
    try:
        with connect_to_file(path) as connection:
            connection.execute(f"ATTACH {sql.quote_literal(original)} AS original (READ_ONLY)")
            connection.execute(f"COPY FROM DATABASE original TO {sql.quote_name(path.stem)}")
            is_faithful = user_objects.compute_digests(connection) == expected_digests
    except duckdb.CatalogException, duckdb.BinderException, duckdb.ConstraintException:
        is_faithful = False  # For instance, a user's view selects from a table that was dropped.
    if is_faithful:
        original.unlink()
    else:
        original.replace(path)


def _update_rows(connection: duckdb.DuckDBPyConnection, store: Store, table: Table, versions: list[str]) -> None:
    target = sql.quote_name("store", table.name)
    columns = views.get_stored_columns(table)
    existing_columns = (
        connection.execute("SELECT name, type FROM pragma_table_info(?)", [target]).fetchall()
        if table.name in user_objects.list_product_tables(connection)
        else None
    )
    if existing_columns != list(columns.items()):
        declarations = ", ".join(f"{sql.quote_name(column)} {column_type}" for column, column_type in columns.items())
        connection.execute(f"CREATE OR REPLACE TABLE {target} ({declarations})")
    stored_versions = {
        version for (version,) in connection.execute(f"SELECT DISTINCT version FROM {target}").fetchall()
    }
    if unused_versions := stored_versions - set(versions):
        connection.execute(f"DELETE FROM {target} WHERE version IN {sql.quote_literal(sorted(unused_versions))}")
    paths = [store.get_rows_path(table.name, version) for version in versions if version not in stored_versions]
    if paths:
        connection.execute(
            f"INSERT INTO {target} BY NAME SELECT *, parse_filename(filename, true) AS version "
            f"FROM read_parquet({sql.quote_literal(list(map(sql.escape_path, paths)))}, hive_partitioning = false)"
        )


def _create_table_view(connection: duckdb.DuckDBPyConnection, manifest: Manifest, schema: str, table: Table) -> None:
    if table is RELEASES:
        query = views.build_releases_query(manifest)
    else:
        releases = manifest.releases[-1:] if schema == "main" else manifest.releases
        condition = f"table_name = {sql.quote_literal(table.name)}"
        condition += f" AND release = {sql.quote_literal(''.join(releases))}" if schema == "main" else ""
        is_partial = any(views.list_missing_partitions(manifest, table, releases))
        query = views.build_table_query(
            table,
            sql.quote_name("store", table.name),
            f"(FROM store.partitions WHERE {condition})",
            f"(FROM store.missing_partitions WHERE {condition})" if is_partial else None,
        )
    _create_view(connection, schema, View(table.name, table.description, query))
    connection.execute(
        ";".join(
            f"COMMENT ON COLUMN {sql.quote_name(schema, table.name, column.name)} "
            f"IS {sql.quote_literal(column.description)}"
            for column in table.published_columns
        )
    )


def _qualify_history_view(view: View, manifest: Manifest) -> View:
    """Name the view's tables with their schema, because a temporary view of the same name would shadow a bare one."""
    relation = re.compile(rf"\b(FROM|JOIN)\s+({'|'.join(manifest.catalog.relation_names)})\b(?![.(])")
    return View(view.name, view.description, relation.sub(r"\1 history.\2", view.sql))


def _create_view(connection: duckdb.DuckDBPyConnection, schema: str, view: View) -> None:
    name = sql.quote_name(schema, view.name)
    connection.execute(f"CREATE VIEW {name} AS {view.sql}")
    connection.execute(f"COMMENT ON VIEW {name} IS {sql.quote_literal(view.description)}")
