"""The `purposes` asset group: predicates and purposes."""

from uscode_platform.purposes.stages import STAGES

from .stage_assets import define_stage_assets

ASSETS = [define_stage_assets(stage) for stage in STAGES]
