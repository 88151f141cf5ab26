"""The `citations` asset group: citations, Acts and moved sections."""

from uscode_platform.citations.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
