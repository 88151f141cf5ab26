"""The `uslm` asset group: the text of the Code."""

from uscode_platform.uslm.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
