"""The `search` asset group: the search index."""

from uscode_platform.search.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
