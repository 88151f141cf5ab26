"""The `laws` asset group: statutory notes, Public Laws and amendments."""

from uscode_platform.laws.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
