"""The code location that Dagster loads."""

import dagster as dg

from .defs.jobs import catch_up, load_release
from .defs.materialization import define_assets, requested_runs
from .defs.resources import WarehouseResource
from .defs.schedule import new_releases

defs = dg.Definitions.merge(
    define_assets(WarehouseResource()),
    dg.Definitions(jobs=[load_release, catch_up], schedules=[new_releases], sensors=[requested_runs]),
)
