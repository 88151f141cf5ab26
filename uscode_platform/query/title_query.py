"""Querying the files of one title directly."""

from string import Formatter
from typing import Any

from uscode_platform.warehouse.manifest import NO_TITLE
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import escape_path, quote_literal
from uscode_platform.warehouse.store import Store


def query_title(snapshot: Snapshot, title: str, query: str, **parameters: Any) -> list[dict[str, Any]]:
    """Run `query` with each `{table}` replaced by that table's Parquet file for `title`, or by its only file.

    The snapshot's views cover every title's file, and planning a query on them takes longer than running it.
    """
    store, scans = Store(snapshot.home), {}
    for table in {name for _, name, _, _ in Formatter().parse(query) if name}:
        versions = snapshot.get_versions(table)
        version = versions[title if snapshot.catalog.tables[table].by_title else NO_TITLE]
        path = quote_literal(escape_path(str(store.get_rows_path(table, version))))
        scans[table] = f"read_parquet({path}, hive_partitioning = false)"
    with snapshot.open_cursor("") as cursor:  # The empty query needs no view.
        rows = cursor.execute(query.format_map(scans), parameters).fetchall()
        names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in rows]
