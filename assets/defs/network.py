"""The `network` asset group: graphs, metrics and clusters. Their materializations carry plots."""

import dagster as dg

from uscode_platform.network.stages import STAGES
from uscode_platform.warehouse.snapshot import Snapshot

from .stage_assets import Metadata, define_stage_assets


def build_plot_metadata(snapshot: Snapshot, table: str) -> Metadata:
    from uscode_platform.network.highlights import build_table_highlights  # It imports matplotlib.

    highlights = build_table_highlights(snapshot, table)
    return {name: dg.MetadataValue.md(value) if isinstance(value, str) else value for name, value in highlights.items()}


ASSETS = [define_stage_assets(stage, build_plot_metadata) for stage in STAGES]
