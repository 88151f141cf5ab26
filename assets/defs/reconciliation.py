"""Making Dagster's record of materialized partitions and row counts equal to what is published.

A step records its partitions before the run publishes, a range can include a title whose file was bad, and publishing
one release can change the rows of another. So after each run the record is corrected from the manifest.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import dagster as dg

from uscode_platform.core.home import Home
from uscode_platform.core.table import Table
from uscode_platform.pipeline.lock import lock_home
from uscode_platform.pipeline.registry import TABLES
from uscode_platform.warehouse.manifest import NO_TITLE, Manifest, resolve_titles

from ..reconciliation_marker import write_marker
from . import partitions

ROW_COUNT = "dagster/row_count"
PARTITION_ROW_COUNT = "dagster/partition_row_count"
_PAGE_SIZE = 10_000


def build_row_count_metadata(manifest: Manifest, table: Table, release: str, title: str) -> dict[str, Any]:
    """Return the row count of one partition, and that of the table in `main`."""
    version = manifest.files[release].get(table.name, {}).get(title if table.by_title else NO_TITLE, "")
    return {PARTITION_ROW_COUNT: manifest.row_counts.get(version, 0), ROW_COUNT: _count_main_rows(manifest, table)}


def reconcile_home(instance: dg.DagsterInstance, home: Home) -> None:
    """Lock `home`, and correct the record of every release in it."""
    with lock_home(home):
        manifest = Manifest.read(home)
        reconcile_assets(instance, manifest, manifest.releases)
        write_marker(home, manifest.digest)


def reconcile_assets(instance: dg.DagsterInstance, manifest: Manifest, releases: Collection[str]) -> None:
    """Wipe the partitions that are not published, and report those that are missing or have a wrong row count.

    Args:
        instance: The instance to correct.
        manifest: What is published.
        releases: The releases whose partition row counts may be wrong. Reading the events of all would be slow.
    """
    titles = {release: _list_good_titles(manifest, release) for release in manifest.releases}
    partitions.register_partitions(instance, titles, (title for own_titles in titles.values() for title in own_titles))
    for table in TABLES.values():
        published = {
            partitions.create_key(release, title): (release, title)
            for release, own_titles in titles.items()
            if (versions := manifest.files[release].get(table.name))
            for title in own_titles
            if title in versions or not table.by_title
        }
        _reconcile_table(instance, manifest, table, published, releases)


def _list_good_titles(manifest: Manifest, release: str) -> list[str]:
    """Return the snapshot's titles, except those that show earlier text because their own file was bad."""
    return [title for title in resolve_titles(manifest.loads, release) if manifest.loads[release].get(title, True)]


def _reconcile_table(
    instance: dg.DagsterInstance,
    manifest: Manifest,
    table: Table,
    published: dict[dg.MultiPartitionKey, tuple[str, str]],
    releases: Collection[str],
) -> None:
    asset_key = dg.AssetKey(table.name)
    recorded = instance.get_materialized_partitions(asset_key)
    if not published:
        if recorded:
            instance.wipe_assets([asset_key])
        return
    if unpublished := recorded - published.keys():
        with suppress(NotImplementedError):  # Only under a DAGSTER_HOME that has Dagster's own storage.
            instance.wipe_asset_partitions(asset_key, sorted(unpublished))
    wrong = [key for key in published if key not in recorded]
    if manifest.row_counts:  # A manifest of format 1 has none.
        expected = {
            key: build_row_count_metadata(manifest, table, release, title)[PARTITION_ROW_COUNT]
            for key, (release, title) in published.items()
            if release in releases and key in recorded
        }
        counts = _fetch_partition_row_counts(instance, asset_key, list(expected))
        wrong += [key for key, row_count in expected.items() if counts.get(key) != row_count]
        if not wrong and not _is_latest_event_right(instance, manifest, table, published):
            wrong = list(published)[-1:]
    for key in wrong:
        metadata = build_row_count_metadata(manifest, table, *published[key]) if manifest.row_counts else {}
        instance.report_runless_asset_event(dg.AssetMaterialization(asset_key, partition=key, metadata=metadata))


def _fetch_partition_row_counts(
    instance: dg.DagsterInstance, asset_key: dg.AssetKey, keys: list[Any]
) -> dict[Any, Any]:
    """Return the row count in the latest materialization of each of `keys`."""
    counts: dict[Any, Any] = {}
    cursor, has_more = None, bool(keys)
    while has_more and len(counts) < len(keys):
        records_filter = dg.AssetRecordsFilter(asset_key, asset_partitions=keys)
        records, cursor, has_more = instance.fetch_materializations(records_filter, min(len(keys), _PAGE_SIZE), cursor)
        for record in records:
            counts.setdefault(
                record.partition_key, _get_metadata_value(record.asset_materialization, PARTITION_ROW_COUNT)
            )
    return counts


def _is_latest_event_right(
    instance: dg.DagsterInstance, manifest: Manifest, table: Table, published: Collection[str]
) -> bool:
    """Return whether the event that the UI shows is of a published partition, and has the table's row count."""
    event = instance.get_latest_materialization_event(dg.AssetKey(table.name))
    materialization = event.asset_materialization if event else None
    return (
        materialization is not None
        and materialization.partition in published
        and _get_metadata_value(materialization, ROW_COUNT) == _count_main_rows(manifest, table)
    )


def _get_metadata_value(materialization: dg.AssetMaterialization | None, name: str) -> object:
    return materialization.metadata[name].value if materialization and name in materialization.metadata else None


def _count_main_rows(manifest: Manifest, table: Table) -> int:
    versions = manifest.files[manifest.releases[-1]].get(table.name, {})
    return sum(manifest.row_counts.get(version, 0) for version in versions.values())
