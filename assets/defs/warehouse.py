"""The `warehouse` asset group: publishing the checked tables to the DuckDB file."""

import dagster as dg

from uscode_platform.pipeline.registry import TABLES
from uscode_platform.warehouse.catalog import RELEASES

from .resources import PUBLISH_STEP, BuildRun
from .stage_assets import describe_table


@dg.multi_asset(
    name=PUBLISH_STEP,
    description="Publishes every table that has passed its checks, as a new generation of the DuckDB file.",
    specs=[
        dg.AssetSpec(
            RELEASES.name,
            deps=list(TABLES),
            description=f"{RELEASES.description} Materializing it publishes the other tables.",
            group_name="warehouse",
            kinds={"duckdb"},
            metadata=describe_table(RELEASES),
        )
    ],
)
def publish(context: dg.AssetExecutionContext, warehouse: dg.ResourceParam[BuildRun]) -> dg.MaterializeResult[None]:
    with warehouse.run_step(context):
        warehouse.publish()
    build = warehouse.build
    return dg.MaterializeResult(
        metadata={"dagster/row_count": len(build.published.releases), "dagster/uri": str(build.home.database)}
    )


ASSETS = [publish]
