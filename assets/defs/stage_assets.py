"""Turning the declarations of tables and stages into assets with blocking checks."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import dagster as dg

from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table
from uscode_platform.pipeline.code_version import compute_code_version
from uscode_platform.pipeline.validation import FailedCheckError, get_checks
from uscode_platform.warehouse.manifest import Manifest
from uscode_platform.warehouse.snapshot import Snapshot

from . import partitions
from .reconciliation import build_row_count_metadata
from .resources import BuildRun

type Metadata = dict[str, Any]
type MetadataBuilder = Callable[[Snapshot, str], Metadata]
type StepResults = Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]


def define_stage_assets(stage: Stage, build_metadata: MetadataBuilder | None = None) -> dg.AssetsDefinition:
    """Return one step with an asset for each table of `stage`.

    Args:
        stage: The stage.
        build_metadata: Returns extra metadata for the latest materialization, given a snapshot and a table's name.
    """
    whole_inputs = (*stage.reads_all, *stage.compares)
    dependencies = [
        dg.AssetDep(
            table.name,
            partition_mapping=partitions.ALL_TITLES_OF_RELEASE if table in whole_inputs or not table.by_title else None,
        )
        for table in stage.inputs
    ]
    code_version = compute_code_version(stage)

    @dg.multi_asset(
        name=stage.name,
        description=stage.description,
        specs=[define_table_spec(table, stage.subject, dependencies, code_version) for table in stage.writes],
        check_specs=define_check_specs(stage.writes),
        can_subset=True,
        op_tags={"dagster/priority": -1 if stage.is_slow else 0},
        backfill_policy=dg.BackfillPolicy.single_run(),
    )
    def run_stage(context: dg.AssetExecutionContext, warehouse: dg.ResourceParam[BuildRun]) -> StepResults:
        with warehouse.run_step(context):
            for release, titles in get_selected_partitions(context).items():
                warehouse.compute_stage(stage, release, titles)
            yield from report_tables(context, warehouse, stage.writes, build_metadata)

    return run_stage


def define_table_spec(
    table: Table, group: str, dependencies: Sequence[dg.AssetDep] = (), code_version: str | None = None
) -> dg.AssetSpec:
    return dg.AssetSpec(
        table.name,
        deps=dependencies,
        description=table.description,
        group_name=group,
        code_version=code_version,
        kinds={"duckdb"},
        metadata=describe_table(table),
        partitions_def=partitions.PARTITIONS,
        skippable=True,
    )


def describe_table(table: Table) -> Metadata:
    columns = [dg.TableColumn(column.name, column.type, column.description) for column in table.published_columns]
    return {"dagster/column_schema": dg.TableSchema(columns), "dagster/table_name": f"uscode.main.{table.name}"}


def define_check_specs(tables: Sequence[Table]) -> list[dg.AssetCheckSpec]:
    return [
        dg.AssetCheckSpec(check.name, asset=table.name, description=check.description, blocking=True)
        for table in tables
        for check in get_checks(table)
    ]


def get_selected_partitions(context: dg.AssetExecutionContext) -> dict[str, dict[str, str]]:
    """Return the partition keys to materialize, by release and title. A run of checks alone has none."""
    is_materializing = context.selected_asset_keys and context.run.is_partitioned
    return partitions.group_by_release(context.partition_keys if is_materializing else [])


def report_tables(
    context: dg.AssetExecutionContext,
    run: BuildRun,
    tables: Sequence[Table],
    build_metadata: MetadataBuilder | None = None,
) -> StepResults:
    """Yield the results of the selected checks of `tables` and, if all checks pass, the selected materializations."""
    keys = get_selected_partitions(context)
    cache = run.build.cache
    releases = list(keys) or cache.releases[-1:]
    names = [table.name for table in tables]
    results = [result for release in releases for result in run.build.validator.run_checks(release, names, bool(keys))]
    failures = [result for result in results if result.violations]
    for key in context.selected_asset_check_keys:
        own_failures = [
            failure for failure in failures if dg.AssetCheckKey(dg.AssetKey(failure.table), failure.check) == key
        ]
        description = "\n".join(map(str, own_failures)) or None
        yield dg.AssetCheckResult(
            passed=not own_failures, asset_key=key.asset_key, check_name=key.name, description=description
        )
    if failures:
        raise FailedCheckError("\n".join(map(str, failures)))
    run.prefetch_next_stages(context, keys)
    manifest = cache.build_manifest([*releases, *cache.releases[-1:]])
    for table in tables if keys else ():
        if dg.AssetKey(table.name) not in context.selected_asset_keys:
            continue
        for release, keys_by_title in keys.items():
            for title, key in keys_by_title.items():
                context.add_asset_metadata(build_row_count_metadata(manifest, table, release, title), table.name, key)
        if build_metadata:  # Plots are large, so only the last partition, which the UI shows, has them.
            snapshot = Snapshot(releases[-1], run.build.home, manifest, allow_partial_tables=True)
            if metadata := build_metadata(snapshot, table.name):
                context.add_asset_metadata(metadata, table.name, _get_last_recorded_key(context))
        yield dg.MaterializeResult(asset_key=table.name, data_version=_compute_data_version(manifest, table, keys))


def _compute_data_version(manifest: Manifest, table: Table, releases: Mapping[str, object]) -> dg.DataVersion:
    """Hash the table's files, so that equal rows do not make Dagster mark downstream assets as stale."""
    versions = [manifest.files[release].get(table.name) for release in releases]
    return dg.DataVersion(hashlib.sha256(repr(versions).encode()).hexdigest()[:12])


def _get_last_recorded_key(context: dg.AssetExecutionContext) -> str:
    """Return the partition whose event Dagster stores last. It stores a range's partitions in the order of a set."""
    subset = partitions.PARTITIONS.empty_subset().with_partition_keys(context.partition_keys)
    return list(subset.get_partition_keys())[-1]
