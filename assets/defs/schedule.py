"""The schedule that follows the source."""

from collections.abc import Iterator

import dagster as dg

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.settings import Settings
from uscode_platform.pipeline.lock import is_locked
from uscode_platform.pipeline.release_discovery import find_pending_releases
from uscode_platform.source.release_catalog import read_release_catalog
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse.manifest import Manifest, resolve_titles

from . import partitions
from .materialization import materialize
from .source import ALL_TITLES, RawXmlConfig

SCHEDULE_NAME = "new_releases"
MAX_INSPECTED_RUNS = 200

_WAITING_STATUSES = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING]


@dg.schedule(
    name=SCHEDULE_NAME,
    job=materialize,
    cron_schedule=Settings().schedule,
    execution_timezone="UTC",
    default_status=dg.DefaultScheduleStatus.STOPPED,
)
def new_releases(context: dg.ScheduleEvaluationContext) -> Iterator[dg.RunRequest | dg.SkipReason]:
    """Checks USCODE_SOURCE, or the publisher, and requests a run for each release that is new."""
    home, instance = Home.from_environment(), context.instance
    # The lock ends with a killed run, which Dagster would show as started for ever.
    if is_locked(home) or instance.get_runs(
        dg.RunsFilter(job_name=materialize.name, statuses=_WAITING_STATUSES), limit=1
    ):
        yield dg.SkipReason("A run is in progress. The next tick will look again.")
        return
    catalog = read_release_catalog(Settings().source)
    for warning in catalog.warnings:
        context.log.warning(warning)
    manifest = Manifest.read(home)
    pending_releases = list(find_pending_releases(catalog, manifest, list_failed_releases(instance)))
    listed_titles = next(filter(None, reversed(catalog.titles.values())), frozenset())
    for release, titles in pending_releases:
        # A range needs its titles before the download. The run adds any others that the release turns out to have.
        expected_titles = {
            *resolve_titles(manifest.loads, release),
            *(titles or catalog.titles[release] or listed_titles),
        }
        config = RawXmlConfig(titles=",".join(titles) or ALL_TITLES)
        # A run key counts only within its tick, so a release that fails is requested again at the next.
        yield dg.RunRequest(
            run_key=release,
            run_config=dg.RunConfig(ops={RAW_XML.name: config}),
            tags=partitions.build_run_tags(instance, release, expected_titles or {"1"}),
        )
    if not pending_releases:
        if errors := [*map(str, catalog.bad_files), *catalog.warnings]:
            raise UscodeError("\n".join(errors))
        yield dg.SkipReason(f"Nothing is new. The source's newest release is {next(reversed(catalog.titles), 'none')}.")


def list_failed_releases(instance: dg.DagsterInstance) -> set[str]:
    """Return the releases whose latest run failed, if the schedule requested it."""
    latest_runs: dict[str, dg.DagsterRun] = {}
    for run in instance.get_runs(dg.RunsFilter(job_name=materialize.name), limit=MAX_INSPECTED_RUNS):
        latest_runs.setdefault(run.tags.get(partitions.RELEASE_TAG, ""), run)
    return {
        release
        for release, run in latest_runs.items()
        if run.status == dg.DagsterRunStatus.FAILURE and run.tags.get("dagster/schedule_name") == SCHEDULE_NAME
    }
