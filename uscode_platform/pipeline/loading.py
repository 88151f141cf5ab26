"""Loading releases in turn: ingest each one's files, then request the runs that update its tables."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.pipeline.build import Build, BuildMonitor
from uscode_platform.pipeline.ingestion import IngestedRelease
from uscode_platform.pipeline.registry import TABLES
from uscode_platform.pipeline.release_discovery import find_pending_releases
from uscode_platform.source.release_catalog import read_release_catalog, select_releases
from uscode_platform.warehouse.manifest import Manifest


@dataclass(frozen=True)
class MaterializationRequest:
    """One run of the assets."""

    release: str
    titles: list[str]
    """The titles of the release's snapshot."""
    tables: list[str]
    ingested: IngestedRelease | None
    """The files that the run adds to the release."""
    force: bool


class PartialRunError(UscodeError):
    """A run published the tables that it could compute, and failed on others."""


@dataclass
class ReleaseLoader:
    home: Home
    materialize: Callable[[MaterializationRequest], None]
    """Executes a run and waits for it. The home is not locked meanwhile, because the run locks it."""
    monitor: BuildMonitor = field(default_factory=BuildMonitor)
    tables: Collection[str] = tuple(TABLES)
    force: bool = False
    ingested: list[IngestedRelease] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """The errors that did not stop the remaining work."""

    def load_releases(self, source: str, selection: str, titles: Collection[str]) -> None:
        """Load a list or range of releases, or the source's own if `selection` is empty, publishing each in turn."""
        releases: list[str | None] = [*select_releases(selection, source)]
        for release in releases or [None]:
            self._load_release(source, release, titles)

    def load_pending_releases(self, source: str, failed_releases: Collection[str] = ()) -> None:
        """Load each release that `source` has and the home lacks. One that fails does not stop the others."""
        catalog = read_release_catalog(source)
        self.errors += [*map(str, catalog.bad_files), *catalog.warnings]
        manifest = Manifest.read(self.home)
        for release, titles in find_pending_releases(catalog, manifest, failed_releases):
            try:
                self._load_release(source, release, titles, is_automatic=True)
            except UscodeError as error:
                self.errors.append(str(error))

    def raise_errors(self) -> None:
        if self.errors:
            raise UscodeError("\n".join(dict.fromkeys(self.errors)))

    def _load_release(
        self, source: str, release: str | None, titles: Collection[str], is_automatic: bool = False
    ) -> None:
        with Build.open(self.home, self.monitor) as build:
            ingested = build.ingest_release(source, release, titles, self.force)
            if is_automatic:
                ingested = replace(ingested, is_title_selection=False)
            requested_releases: set[str] = set()
            request = self._plan_next_run(build, ingested, requested_releases)
        self.ingested.append(ingested)
        self.errors += (f"{file}. It was left out." for file in ingested.bad_files)
        while request:
            requested_releases.add(request.release)
            try:
                self.materialize(request)
            except PartialRunError as error:
                self.errors.append(str(error))
            with Build.open(self.home, self.monitor) as build:
                request = self._plan_next_run(build, ingested, requested_releases)

    def _plan_next_run(
        self, build: Build, ingested: IngestedRelease, requested_releases: set[str]
    ) -> MaterializationRequest | None:
        """Return the run for the oldest stale release. With none left, repair the database file if it needs that."""
        if ingested.release not in requested_releases:
            build.add_release(ingested)
        for release in build.cache.releases:
            is_ingested = release == ingested.release
            force = self.force and is_ingested
            if release not in requested_releases and (force or build.needs_run(release, self.tables)):
                titles = list(build.cache.get_source_files(release))
                return MaterializationRequest(
                    release, titles, list(self.tables), ingested if is_ingested else None, force
                )
        build.publish()
        return None
