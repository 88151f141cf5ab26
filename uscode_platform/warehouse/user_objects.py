"""The schemas, types, sequences, macros, tables, indexes and views that users create in the DuckDB file."""

import hashlib
import itertools
import json
import logging
from typing import NamedTuple

import duckdb

from uscode_platform.warehouse import sql

_logger = logging.getLogger(__name__)

_BOOKKEEPING_TABLES = frozenset({"format", "partitions", "missing_partitions", "views"})

# Each kind comes after those that it can depend on.
_OBJECTS_QUERY = """
    WITH column_comments AS (
        SELECT table_oid AS oid, list([column_name, comment] ORDER BY column_index) AS comments
        FROM duckdb_columns()
        WHERE database_name = current_database() AND comment IS NOT NULL GROUP BY ALL
    )
    SELECT kind, schema_name, name, definition, comment, coalesce(comments, []), parent FROM (
        SELECT 1 AS rank, 'SCHEMA' AS kind, database_name, schema_name, '' AS name, '' AS definition, comment, oid,
            NULL::VARCHAR AS parent
        FROM duckdb_schemas()
        WHERE schema_name NOT IN ('main', 'history', 'store', 'information_schema', 'pg_catalog')
        UNION ALL SELECT 2, 'TYPE', database_name, schema_name, type_name, concat(logical_type, labels::VARCHAR),
            comment, type_oid, NULL FROM duckdb_types() WHERE NOT internal
        UNION ALL SELECT 3, 'SEQUENCE', database_name, schema_name, sequence_name, sql, comment, sequence_oid, NULL
        FROM duckdb_sequences()
        UNION ALL SELECT 4, if(function_type = 'macro', 'MACRO', 'MACRO TABLE'), database_name, schema_name,
            function_name, string_agg(concat(parameters::VARCHAR, macro_definition), ';' ORDER BY macro_definition),
            min(comment), min(function_oid), NULL
        FROM duckdb_functions() WHERE NOT internal AND function_type IN ('macro', 'table_macro') GROUP BY 2, 3, 4, 5
        UNION ALL SELECT 5, 'TABLE', database_name, schema_name, table_name, sql, comment, table_oid, NULL
        FROM duckdb_tables()
        UNION ALL SELECT 6, 'INDEX', database_name, schema_name, index_name, sql, comment, index_oid, table_name
        FROM duckdb_indexes()
        UNION ALL SELECT 7, 'VIEW', database_name, schema_name, view_name, sql, comment, view_oid, NULL
        FROM duckdb_views() WHERE NOT internal
    ) LEFT JOIN column_comments USING (oid)
    WHERE database_name = current_database()
    ORDER BY rank, oid
"""

type Digests = dict[str, str]
"""For each of a file's user objects, by key, a hash of its definition, comments and rows."""


class CatalogObject(NamedTuple):
    kind: str
    schema: str
    name: str
    """Empty for a schema."""
    definition: str
    comment: str | None
    column_comments: list[list[str]]
    table: str | None
    """The table of an index."""

    @property
    def qualified_name(self) -> str:
        return sql.quote_name(self.schema, self.name) if self.name else sql.quote_name(self.schema)

    @property
    def key(self) -> str:
        return f"{self.kind} {self.qualified_name}".lower()


def list_user_objects(connection: duckdb.DuckDBPyConnection) -> list[CatalogObject]:
    """Return the objects that the product did not create, each after those that it can depend on."""
    product_objects = {("VIEW", *view) for view in _list_product_views(connection)}
    product_objects |= {("TABLE", "store", name) for name in list_product_tables(connection) | _BOOKKEEPING_TABLES}
    objects = (CatalogObject(*row) for row in connection.execute(_OBJECTS_QUERY).fetchall())
    return [entry for entry in objects if (entry.kind, entry.schema, entry.name) not in product_objects]


def compute_digests(connection: duckdb.DuckDBPyConnection) -> Digests:
    return {entry.key: _compute_digest(connection, entry) for entry in list_user_objects(connection)}


def list_product_tables(connection: duckdb.DuckDBPyConnection) -> set[str]:
    """Return the tables of `store` that hold the rows of assets."""
    rows = connection.execute(
        "SELECT table_name FROM duckdb_tables() WHERE database_name = current_database() AND schema_name = 'store' "
        "AND ends_with(replace(sql, '\"', ''), ' version VARCHAR);')"
    ).fetchall()
    return {name for (name,) in rows} - _BOOKKEEPING_TABLES


def reserve_view_names(connection: duckdb.DuckDBPyConnection, views: list[tuple[str, str, str]]) -> None:
    """Drop the product's views, and rename any user's table or view that has the name of one of `views`.

    Args:
        connection: The file to update.
        views: The schema, name and comment of each view that the product is about to create.
    """
    for schema, name in _list_product_views(connection):
        connection.execute(f"DROP VIEW {sql.quote_name(schema, name)}")
    reserved_names = {(schema, name) for schema, name, _ in views}
    for schema, name in _list_relations(connection):
        if (schema, name.lower()) in reserved_names:
            rename_relation(connection, schema, name, "the product has a view of that name")
    values = sql.format_values(views, dict.fromkeys(("schema_name", "view_name", "comment"), "VARCHAR"))
    connection.execute(f"CREATE OR REPLACE TABLE store.views AS FROM {values}")


def rename_relation(connection: duckdb.DuckDBPyConnection, schema: str, name: str, reason: str) -> None:
    """Rename a user's table or view to `NAME_kept_N`, and log `reason`."""
    relations = _list_relations(connection)
    used_names = {other.lower() for other_schema, other in relations if other_schema == schema}
    candidates = (f"{name}_kept_{number}" for number in itertools.count(1))
    new_name = next(candidate for candidate in candidates if candidate.lower() not in used_names)
    # DuckDB cannot rename a table that has an index.
    indexes = [entry for entry in list_user_objects(connection) if (entry.schema, entry.table) == (schema, name)]
    for index in indexes:
        connection.execute(f"DROP INDEX {index.qualified_name}")
    kind = relations[schema, name]
    connection.execute(f"ALTER {kind} {sql.quote_name(schema, name)} RENAME TO {sql.quote_name(new_name)}")
    for index in indexes:
        unique = "UNIQUE" if index.definition.startswith("CREATE UNIQUE") else ""
        columns = index.definition[index.definition.index("(", index.definition.index(" ON ")) :]
        index_name = sql.quote_name(index.name + new_name.removeprefix(name))
        connection.execute(f"CREATE {unique} INDEX {index_name} ON {sql.quote_name(schema, new_name)} {columns}")
    _logger.warning("Your %s %s.%s is now named %s: %s.", kind.lower(), schema, name, new_name, reason)


def _list_relations(connection: duckdb.DuckDBPyConnection) -> dict[tuple[str, str], str]:
    """Return the kind of each table and view, by schema and name."""
    rows = connection.execute(
        "SELECT schema_name, table_name, 'TABLE' FROM duckdb_tables() WHERE database_name = current_database() "
        "UNION ALL SELECT schema_name, view_name, 'VIEW' FROM duckdb_views() "
        "WHERE database_name = current_database() AND NOT internal"
    ).fetchall()
    return {(schema, name): kind for schema, name, kind in rows}


def _list_product_views(connection: duckdb.DuckDBPyConnection) -> set[tuple[str, str]]:
    if ("store", "views") not in _list_relations(connection):
        return set()
    # A view that a user created in place of one of the product's lacks the product's comment.
    rows = connection.execute(
        "SELECT schema_name, view_name FROM store.views NATURAL JOIN duckdb_views() "
        "WHERE database_name = current_database()"
    )
    return set(rows.fetchall())


def _compute_digest(connection: duckdb.DuckDBPyConnection, entry: CatalogObject) -> str:
    rows = None
    if entry.kind == "TABLE":
        rows = connection.execute(f"SELECT count(*), sum(hash(*COLUMNS(*))) FROM {entry.qualified_name}").fetchall()
    return hashlib.sha256(json.dumps([entry, rows]).encode()).hexdigest()[:32]
