"""Loading and dropping releases from Python, through the same assets and instance as the UI.

Dagster takes seconds to import and there may be nothing to run, so each function imports it only when it needs it.
"""

from collections.abc import Collection
from functools import partial

from uscode_platform.core.home import Home
from uscode_platform.pipeline import graph
from uscode_platform.pipeline.build import Build, BuildMonitor
from uscode_platform.pipeline.loading import MaterializationRequest, ReleaseLoader
from uscode_platform.pipeline.registry import TABLES
from uscode_platform.warehouse.manifest import Manifest

from .reconciliation_marker import read_marker


def load_releases(
    home: Home,
    source: str,
    releases: str = "",
    titles: Collection[str] = (),
    tables: Collection[str] = (),
    *,
    force: bool = False,
    monitor: BuildMonitor | None = None,
) -> ReleaseLoader:
    """Load releases and materialize their tables. The result has the errors that did not stop the other work.

    Args:
        home: The home to write to.
        source: A URL, directory, zip or XML file.
        releases: A release, list or range. Empty for the source's own or current one.
        titles: The titles to load. Empty for all.
        tables: The tables to compute, besides those that they need. Empty for all.
        force: Whether to recompute current results, and to accept a truncated title.
        monitor: Receives progress and statistics.
    """
    graph.select_stages(tables)  # Refuses an unknown asset before anything is downloaded.
    monitor = monitor or BuildMonitor()
    loader = ReleaseLoader(home, partial(_materialize, home, monitor), monitor, tables or tuple(TABLES), force)
    loader.load_releases(source, releases, titles)
    if read_marker(home) != Manifest.read(home).digest:
        _reconcile(home)
    return loader


def drop_release(home: Home, release: str, monitor: BuildMonitor | None = None) -> None:
    """Remove `release` from the warehouse and from Dagster's partitions."""
    with Build.open(home, monitor) as build:
        build.drop_release(release)
    _reconcile(home, dropped_release=release)


def _materialize(home: Home, monitor: BuildMonitor, request: MaterializationRequest) -> None:
    from .defs.materialization import execute_in_process
    from .instance import open_instance

    with open_instance(home) as instance:
        execute_in_process(instance, home, monitor, request)


def _reconcile(home: Home, dropped_release: str | None = None) -> None:
    from .defs.reconciliation import reconcile_home
    from .instance import open_instance

    with open_instance(home) as instance:
        reconcile_home(instance, home)
        if dropped_release:
            instance.delete_dynamic_partition("release", dropped_release)
