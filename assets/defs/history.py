"""The `history` asset group: the changes between releases."""

from uscode_platform.history.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
