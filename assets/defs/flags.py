"""The `flags` asset group: what is not in force."""

from uscode_platform.flags.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
