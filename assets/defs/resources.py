"""The resource that holds a home's lock for the length of a run, and that the run's steps share."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

import dagster as dg
from pydantic import Field

from uscode_platform.core.errors import ModelUnavailableError, UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.stage import Stage
from uscode_platform.pipeline import graph
from uscode_platform.pipeline.build import Build, BuildMonitor
from uscode_platform.pipeline.ingestion import IngestedRelease
from uscode_platform.pipeline.registry import STAGES

from ..reconciliation_marker import clear_marker, read_marker, write_marker
from . import partitions
from .reconciliation import reconcile_assets

PUBLISH_STEP = "publish"
LOCK_HOLDER_TAG = "uscode/lock_holder"
PUBLISHED_TAG = "uscode/published"

EARLY_PUBLISH_BYTES = 4 << 20
"""A slow stage processes this much input in about the time that publishing once more takes."""


@dataclass
class BuildRun:
    """The state of one run of the assets."""

    build: Build
    instance: dg.DagsterInstance
    run_id: str
    force: bool
    errors: list[Exception]
    """The exceptions that steps raised, for a caller in the same process."""
    deferred_errors: list[str] = field(default_factory=list)
    """Errors, such as a bad file, that fail the run only after it has published the rest."""
    _added_titles: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _finished_steps: set[str] = field(default_factory=set)
    _unreconciled_releases: set[str] = field(default_factory=set)
    _is_reconciled: bool = False

    def __post_init__(self) -> None:
        if read_marker(self.build.home) != self.build.published.digest:
            self._unreconciled_releases.update(self.build.published.releases)
        clear_marker(self.build.home)

    def add_release(self, ingested: IngestedRelease) -> None:
        self.build.add_release(ingested)
        self._added_titles[ingested.release].update(ingested.titles)
        self.deferred_errors += (f"{file}. It was left out." for file in ingested.bad_files)

    def compute_stage(self, stage: Stage, release: str, titles: Collection[str]) -> None:
        """Compute `stage` for the selected `titles`, and for any that this run added to `release`."""
        if release not in self.build.cache.loads:
            raise UscodeError(f"Release {release} is not loaded. Materialize raw_xml for it, or run `load_release`.")
        if (
            stage.is_slow
            and self._can_publish()
            and self.build.get_stale_input_size(stage, release) > EARLY_PUBLISH_BYTES
        ):
            self.publish()
        self.build.compute_stage(stage, release, {*titles, *self._added_titles[release]}, self.force)

    def prefetch_next_stages(self, context: dg.AssetExecutionContext, titles: Mapping[str, Collection[str]]) -> None:
        """Start each stage of the run whose parents have all passed their checks, for `titles` by release."""
        pending_steps = _list_steps(context) - self._finished_steps
        for stage in STAGES if len(titles) == 1 and not self.errors else ():
            ancestors = {ancestor.name for ancestor in graph.get_ancestors(stage)}
            if stage.name in pending_steps and not stage.is_slow and not ancestors & pending_steps:
                [(release, selected)] = titles.items()
                self.build.prefetch_stage(stage, release, {*selected, *self._added_titles[release]}, self.force)

    def publish(self) -> None:
        previous = self.build.published
        self.build.publish()
        files = self.build.published.files
        self._unreconciled_releases.update(
            release for release in files if files[release] != previous.files.get(release)
        )

    @contextmanager
    def run_step(self, context: dg.AssetExecutionContext) -> Iterator[None]:
        """Wrap the body of a step, and end the run properly if it is the last.

        The publish step is last unless the selection leaves it out, or Dagster skips it because a stage lacks its
        model. Those runs must publish too.
        """
        name = context.op_def.name
        self._finished_steps.add(name)
        self._is_reconciled = False
        if context.run.is_partitioned and name != PUBLISH_STEP:
            self._unreconciled_releases.update(key.partition("|")[0] for key in context.partition_keys)
        try:
            try:
                yield
            except ModelUnavailableError as error:
                self.errors.append(error)
                descendants = (
                    stage for stage in STAGES if name in {other.name for other in graph.get_ancestors(stage)}
                )
                self._finished_steps.update((PUBLISH_STEP, *(stage.name for stage in descendants)))
                self._finish_if_last_step(context)
                raise
            self._finish_if_last_step(context)
        except Exception as error:
            if error not in self.errors:
                self.errors.append(error)
            if isinstance(error, UscodeError):
                raise dg.Failure(str(error), allow_retries=False) from None
            raise

    def reconcile(self) -> None:
        """Correct Dagster's record of partitions, unless no step has run since the last correction."""
        if not self._is_reconciled:
            reconcile_assets(self.instance, self.build.published, self._unreconciled_releases)
            write_marker(self.build.home, self.build.published.digest)
            self._is_reconciled = True

    def _can_publish(self) -> bool:
        return all(isinstance(error, ModelUnavailableError) for error in self.errors)

    def _finish_if_last_step(self, context: dg.AssetExecutionContext) -> None:
        if self._finished_steps >= _list_steps(context) and self._can_publish():
            if context.op_def.name != PUBLISH_STEP and context.selected_asset_keys:
                self.publish()
            self.instance.add_run_tags(self.run_id, {PUBLISHED_TAG: self.run_id})
            self.reconcile()
            if self.deferred_errors:
                raise UscodeError("\n".join(dict.fromkeys(self.deferred_errors)))


class WarehouseResource(dg.ConfigurableResource[BuildRun]):
    """The store and the DuckDB file in USCODE_HOME."""

    force: bool = Field(default=False, description="Recompute results that are current, and accept a truncated title.")

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[BuildRun]:
        with open_build_run(context, Home.from_environment(), self.force, BuildMonitor(), []) as run:
            yield run


@contextmanager
def open_build_run(
    context: dg.InitResourceContext, home: Home, force: bool, monitor: BuildMonitor, errors: list[Exception]
) -> Iterator[BuildRun]:
    """Lock `home` for the run of `context`. However the run ends, Dagster then shows only what is published."""
    instance, dagster_run = context.instance, context.run
    assert instance and dagster_run
    with Build.open(home, monitor) as build:
        _fail_killed_runs(instance)
        tags = {LOCK_HOLDER_TAG: dagster_run.run_id}
        first_key = dagster_run.tags.get("dagster/partition") or dagster_run.tags.get(
            "dagster/asset_partition_range_start"
        )
        instance.add_run_tags(
            dagster_run.run_id, tags | ({partitions.RELEASE_TAG: first_key.partition("|")[0]} if first_key else {})
        )
        run = BuildRun(build, instance, dagster_run.run_id, force, errors)
        try:
            yield run
        finally:
            run.reconcile()


def _list_steps(context: dg.AssetExecutionContext) -> set[str]:
    return set(context.run.step_keys_to_execute or (node.name for node in context.job_def.nodes))


def _fail_killed_runs(instance: dg.DagsterInstance) -> None:
    """Mark as failed each unfinished run that held the lock. The caller holds it now, so that run's process is dead."""
    for run in instance.get_runs(dg.RunsFilter(statuses=[dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING])):
        if run.tags.get(LOCK_HOLDER_TAG) == run.run_id:  # A re-executed run inherits the tag of its parent.
            instance.report_run_failed(run, "Its process was killed. The work that it finished is kept.")
