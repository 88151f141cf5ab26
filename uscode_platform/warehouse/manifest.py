"""The record of what is published: which titles each release loaded, and which file holds each table's rows."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Self

from uscode_platform.core import atomic_write
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import (
    get_release_sort_key,
    get_title_sort_key,
    is_appendix,
    parse_release,
    parse_release_date,
)
from uscode_platform.warehouse.catalog import Catalog
from uscode_platform.warehouse.migrations import migrate_manifest
from uscode_platform.warehouse.titles import is_whole_code

FORMAT_VERSION = 2

NO_TITLE = ""
"""The title key of rows that belong to no title."""


class SourceFileRecord(NamedTuple):
    """A title's file, as it was received."""

    source: str
    sha256: str
    bytes: int
    version: str
    """The hash of its content, which is also the name of the stored copy."""


type Loads = dict[str, dict[str, SourceFileRecord | None]]
"""By release and title. None marks a title that the release has, but whose file was bad."""


def resolve_titles(loads: Loads, release: str) -> dict[str, str]:
    """Return the titles of the snapshot of `release` in the Code's order, each with the release of its text."""
    as_of: dict[str, str] = {}
    for loaded_release in sorted(loads, key=get_release_sort_key):
        if get_release_sort_key(loaded_release) > get_release_sort_key(release):
            break
        records = loads[loaded_release]
        if is_whole_code(records) and all(title in records or is_appendix(title) for title in as_of):
            as_of = {title: earlier for title, earlier in as_of.items() if title in records}
        as_of |= {title: loaded_release for title, record in records.items() if record}
    return {title: as_of[title] for title in sorted(as_of, key=get_title_sort_key)}


@dataclass(frozen=True)
class Manifest:
    loads: Loads = field(default_factory=dict)
    files: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    """The version that holds the rows, by release, table and title."""
    catalog: Catalog = field(default_factory=Catalog)
    row_counts: dict[str, int] = field(default_factory=dict)
    """By version."""
    followed_titles: list[str] | None = None
    """The titles that the schedule loads, when the home was built from a selection. None for all."""
    dates: dict[str, str] = field(default_factory=dict)
    """The ISO date of each release whose `laws` table is built."""

    @classmethod
    def read(cls, home: Home) -> Self:
        try:
            stored = json.loads(home.manifest.read_bytes())
        except FileNotFoundError:
            return cls()
        except ValueError as error:
            raise UscodeError(
                f"{home.manifest} is damaged ({error}). Delete it, and load each release again."
            ) from error
        if stored["format_version"] > FORMAT_VERSION:
            raise UscodeError(f"{home.path} was written by a later version of this program. Upgrade it.")
        stored = migrate_manifest(stored)
        loads: Loads = {
            release: {title: SourceFileRecord(*record) if record else None for title, record in records.items()}
            for release, records in stored["loads"].items()
        }
        catalog = Catalog.from_json(stored["catalog"])
        row_counts, dates = stored.get("row_counts", {}), stored.get("dates", {})
        return cls(loads, stored["files"], catalog, row_counts, stored.get("followed_titles"), dates)

    def write(self, home: Home) -> None:
        atomic_write.write_file(home.manifest, self._serialize(), home.scratch)
        atomic_write.sync_path(home.store)

    def is_complete(self, release: str, table: str) -> bool:
        """Return whether `table` is built for every title of the snapshot of `release`."""
        versions = self.files[release].get(table, {})
        return NO_TITLE in versions or (
            bool(versions) and versions.keys() >= resolve_titles(self.loads, release).keys()
        )

    def get_date(self, release: str) -> date | None:
        """Return the date of `release`, or None if it has none yet."""
        return date.fromisoformat(self.dates[release]) if release in self.dates else None

    def resolve_release(self, text: str) -> str:
        """Return the release that `text` names: a label, or a date for the loaded release in force on that day."""
        if (day := parse_release_date(text)) is None:
            return parse_release(text)
        for release in reversed(self.releases):
            if (release_date := self.get_date(release)) is None:
                raise UscodeError(f"Release {release} has no date yet. `uscode build` computes it from the laws table.")
            if release_date <= day:
                return release
        oldest = "".join(f" The oldest, {release}, is of {self.dates[release]}." for release in self.releases[:1])
        raise NotFoundError(f"No loaded release was in force on {day}.{oldest}")

    def get_loaded_titles(self, release: str) -> list[str]:
        """Return the titles whose text was loaded from `release` itself, in the Code's order."""
        return sorted((title for title, record in self.loads[release].items() if record), key=get_title_sort_key)

    @property
    def releases(self) -> list[str]:
        """Oldest first."""
        return sorted(self.loads, key=get_release_sort_key)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self._serialize()).hexdigest()

    def _serialize(self) -> bytes:
        stored = {"format_version": FORMAT_VERSION, **vars(self), "catalog": self.catalog.to_json()}
        return json.dumps(stored, sort_keys=True).encode()
