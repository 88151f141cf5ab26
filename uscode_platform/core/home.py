"""The layout of the directory in which everything is stored."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from uscode_platform.core.settings import Settings


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        """Return the home that `USCODE_HOME` names, by default in the user's data directory."""
        return cls(Settings().home)

    @property
    def database(self) -> Path:
        """A symbolic link to the newest generation of the DuckDB file."""
        return self.path / "uscode.duckdb"

    @property
    def generations(self) -> Path:
        return self.path / "generations"

    @property
    def store(self) -> Path:
        return self.path / "store"

    @property
    def manifest(self) -> Path:
        return self.store / "manifest.json"

    @property
    def scratch(self) -> Path:
        """Downloads and unfinished files. Each build empties it."""
        return self.store / "scratch"

    @property
    def spill(self) -> Path:
        """Temporary files of queries that exceed their memory limit."""
        return self.path / "spill"

    @property
    def models(self) -> Path:
        """The default output of `uscode train`, with a subdirectory for each subject. It overrides shipped models."""
        return self.path / "models"

    @property
    def dagster(self) -> Path:
        return self.path / "dagster"
