"""The SQL of the views in `main` and `history`, which is the same over the DuckDB file and over the store."""

from collections.abc import Iterable, Iterator

from uscode_platform.core.labels import get_title_sort_key
from uscode_platform.core.table import Table
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.catalog import RELEASES
from uscode_platform.warehouse.manifest import NO_TITLE, Manifest, resolve_titles

PARTITION_COLUMNS = {"release": "VARCHAR", "as_of": "VARCHAR", "version": "VARCHAR"}
MISSING_COLUMNS = {"release": "VARCHAR", "title": "VARCHAR"}
NOT_BUILT_HINT = "`uscode build` makes it."


def list_partitions(manifest: Manifest, table: Table, releases: Iterable[str]) -> Iterator[tuple[str, str | None, str]]:
    """Yield the release, `as_of` and version of each partition of `table`, in the Code's order."""
    for release in releases:
        as_of = resolve_titles(manifest.loads, release)
        versions = manifest.files[release].get(table.name, {})
        for title in sorted(versions, key=get_title_sort_key):
            yield release, as_of.get(title), versions[title]


def list_missing_partitions(manifest: Manifest, table: Table, releases: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the release and title of each partition of `table` that has not been built."""
    for release in releases:
        versions = manifest.files[release].get(table.name, {})
        titles = resolve_titles(manifest.loads, release) if table.by_title else [NO_TITLE]
        yield from ((release, title) for title in titles if title not in versions)


def build_table_query(table: Table, rows: str, partitions: str, missing_partitions: str | None) -> str:
    """Return the query of a table's published rows.

    Args:
        table: The table.
        rows: A relation with each version's rows once.
        partitions: A relation with `PARTITION_COLUMNS`. A version's rows appear once for each partition that has it.
        missing_partitions: A relation with `MISSING_COLUMNS`. A query fails unless its filter on `release` and `title`
            excludes all of them, so that rows which were not built never pass for no rows.
    """
    if table.by_title:
        columns = "p.release, r.title, p.as_of, r.* EXCLUDE (title, version)"
    else:
        columns = "p.release, r.* EXCLUDE (version)"
    query = f"SELECT {columns} FROM {rows} AS r JOIN {partitions} AS p USING (version)"
    if missing_partitions is None:
        return query
    error = f"error('Table {table.name} is not built for release ' || release || '. {NOT_BUILT_HINT}')"
    # A NULL in these columns would let the planner drop the branch on seeing a filter on one of them.
    values = ", ".join(
        column.name if column.name in MISSING_COLUMNS and column not in table.columns else f"{error}::{column.type}"
        for column in table.published_columns
    )
    return f"{query} UNION ALL SELECT {values} FROM {missing_partitions} WHERE {error}::BOOLEAN"


def get_stored_columns(table: Table) -> dict[str, str]:
    """Return the columns that `build_table_query` expects of `rows`, with their types."""
    title = {"title": "VARCHAR"} if table.by_title else {}
    return {column.name: column.type for column in table.columns} | title | {"version": "VARCHAR"}


def build_releases_query(manifest: Manifest) -> str:
    rows = [
        (release, position, manifest.get_loaded_titles(release), manifest.dates.get(release))
        for position, release in enumerate(manifest.releases, start=1)
    ]
    columns = {column.name: column.type for column in RELEASES.published_columns}
    return f"SELECT * FROM {sql.format_values(rows, columns)}"
