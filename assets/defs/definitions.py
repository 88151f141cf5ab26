"""The `definitions` asset group: definitions and their uses."""

from uscode_platform.definitions.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
