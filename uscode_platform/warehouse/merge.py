"""A three-way merge of user objects, for when two generations of the file were both written to."""

import re
import tempfile
from pathlib import Path

import duckdb

from uscode_platform.warehouse import sql
from uscode_platform.warehouse.user_objects import (
    CatalogObject,
    Digests,
    compute_digests,
    list_user_objects,
    rename_relation,
)

_SEQUENCE_START = re.compile(r" INCREMENT BY (-?\d+) .* START (-?\d+) ")


class MergeConflictError(Exception):
    """The merged file does not hold a changed object exactly as the other generation has it."""


def merge_user_objects(target: duckdb.DuckDBPyConnection, source_path: Path, base: Digests) -> None:
    """Apply to `target` the changes that were made in the file at `source_path` since its digests were `base`.

    A table or view that was changed in both is kept twice. Raises MergeConflictError or duckdb.Error if a change
    cannot be applied, and may then have applied some of the others.
    """
    target_digests = compute_digests(target)
    target_objects = {entry.key: entry for entry in list_user_objects(target)}
    target.execute(f"ATTACH {sql.quote_literal(source_path)} AS source (READ_ONLY)")
    try:
        with target.cursor() as source:
            source.execute("USE source")
            source_digests = compute_digests(source)
            source_objects = list_user_objects(source)
        changed_keys = {
            key for key, digest in source_digests.items() if digest not in (base.get(key), target_digests.get(key))
        }
        replaced_tables = {
            (entry.schema, entry.name)
            for entry in source_objects
            if entry.key in changed_keys and entry.kind == "TABLE"
        }
        changed = [
            entry
            for entry in source_objects
            if entry.key in changed_keys or (entry.schema, entry.table) in replaced_tables
        ]
        for key, entry in reversed(target_objects.items()):
            is_unchanged_in_target = target_digests[key] == base.get(key)
            if key not in source_digests and is_unchanged_in_target:
                target.execute(f"DROP {entry.kind} IF EXISTS {entry.qualified_name}")
            elif key in changed_keys and entry.kind not in ("SEQUENCE", "SCHEMA"):
                _clear_name(target, entry, is_unchanged_in_target)
        statements = _export_statements(target, source_path.parent) if changed else []
        for entry in changed:
            if entry.kind == "SEQUENCE" and entry.key in target_objects:
                _advance_sequence(target, target_objects[entry.key], entry)
            else:
                _copy_object(target, entry, statements)
    finally:
        target.execute("DETACH source")
    merged_digests = compute_digests(target)
    for entry in changed:
        if entry.kind != "SEQUENCE" and merged_digests.get(entry.key) != source_digests[entry.key]:
            raise MergeConflictError(f"{entry.kind.lower()} {entry.qualified_name} could not be copied exactly")


def _clear_name(target: duckdb.DuckDBPyConnection, entry: CatalogObject, is_unchanged: bool) -> None:
    if is_unchanged:
        target.execute(f"DROP {entry.kind} IF EXISTS {entry.qualified_name}")
    elif entry.kind in ("TABLE", "VIEW"):
        reason = "it was also changed in a connection that was opened before the last run"
        rename_relation(target, entry.schema, entry.name, reason)
    else:
        raise MergeConflictError(f"{entry.kind.lower()} {entry.qualified_name} was changed in both copies")


def _export_statements(target: duckdb.DuckDBPyConnection, directory: Path) -> list[str]:
    """Return the DDL of the attached source. The catalog functions do not give that of types and macros."""
    target.execute("ATTACH ':memory:' AS definitions")
    try:
        with tempfile.TemporaryDirectory(dir=directory) as output_directory:
            target.execute("COPY FROM DATABASE source TO definitions (SCHEMA)")
            target.execute(f"EXPORT DATABASE definitions TO {sql.quote_literal(output_directory)}")
            script = Path(output_directory, "schema.sql").read_text(encoding="utf-8")
    finally:
        target.execute("DETACH definitions")
    return [statement.query.strip() for statement in duckdb.extract_statements(script)]


def _copy_object(target: duckdb.DuckDBPyConnection, entry: CatalogObject, statements: list[str]) -> None:
    if entry.kind == "SCHEMA":
        target.execute(f"CREATE SCHEMA IF NOT EXISTS {entry.qualified_name}")
        return
    target.execute(f"CREATE SCHEMA IF NOT EXISTS {sql.quote_name(entry.schema)}")
    if entry.kind in ("TYPE", "MACRO", "MACRO TABLE"):
        name = entry.name if entry.schema == "main" else f"{entry.schema}.{entry.name}"
        prefix = re.compile(rf"CREATE {entry.kind.split()[0]} {re.escape(name)}[ (]")
        target.execute(
            ";".join(statement for statement in statements if prefix.match(statement.replace('"', ""))) or "SELECT 1"
        )
    else:
        target.execute(entry.definition)
    if entry.kind == "TABLE":
        stored_columns = [
            column
            for (column,) in target.execute("SELECT name FROM pragma_table_info(?)", [entry.qualified_name]).fetchall()
            if _is_insertable(target, entry, column)
        ]
        columns = ", ".join(map(sql.quote_name, stored_columns))
        target.execute(
            f"INSERT INTO {entry.qualified_name} ({columns}) SELECT {columns} FROM source.{entry.qualified_name}"
        )
    if entry.comment is not None:
        target.execute(f"COMMENT ON {entry.kind} {entry.qualified_name} IS {sql.quote_literal(entry.comment)}")
    for column, comment in entry.column_comments:
        target.execute(
            f"COMMENT ON COLUMN {entry.qualified_name}.{sql.quote_name(column)} IS {sql.quote_literal(comment)}"
        )


def _is_insertable(target: duckdb.DuckDBPyConnection, table: CatalogObject, column: str) -> bool:
    """Return False for a generated column, which the catalog functions do not mark."""
    try:
        target.execute(f"INSERT INTO {table.qualified_name} ({sql.quote_name(column)}) SELECT NULL WHERE false")
    except duckdb.BinderException:
        return False
    return True


def _advance_sequence(target: duckdb.DuckDBPyConnection, own: CatalogObject, other: CatalogObject) -> None:
    """Advance the target's sequence past every value that either copy has given out."""
    own_start, other_start = _SEQUENCE_START.search(own.definition), _SEQUENCE_START.search(other.definition)
    if not own_start or not other_start or own_start[1] != other_start[1]:
        raise MergeConflictError(f"sequence {own.qualified_name} was redefined")
    step_count = (int(other_start[2]) - int(own_start[2])) // int(own_start[1])
    if step_count > 0:
        name = sql.quote_literal(own.qualified_name)
        target.execute(f"SELECT max(nextval({name})) FROM range({step_count})").fetchall()
