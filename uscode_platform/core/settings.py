"""The `USCODE_*` environment variables."""

from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

PUBLISHER_URL = "https://uscode.house.gov"

type AbsolutePath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(BaseSettings):
    """Each field is read from `USCODE_` plus its name in capitals. An empty variable counts as unset."""

    model_config = SettingsConfigDict(env_prefix="USCODE_", env_ignore_empty=True, frozen=True)

    home: AbsolutePath = Field(default_factory=lambda: platformdirs.user_data_path("uscode"))
    source: str = PUBLISHER_URL
    schedule: str = "0 */6 * * *"
    dask_scheduler: str | None = None
    purpose_models: AbsolutePath | None = None
    definitions_model: AbsolutePath | None = None
    definitions_encoder: str | None = None
    search_encoder: str | None = None
    sql_memory_limit: str = "4GB"
    sql_spill_limit: str = "8GB"
