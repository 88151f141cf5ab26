"""A build: the one writer of a home. It ingests files, computes and checks stages, and publishes the results."""

import logging
import shutil
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Self

from uscode_platform.core.errors import ModelUnavailableError, NotFoundError, UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import get_title_sort_key
from uscode_platform.core.progress import ProgressCallback, ignore_progress
from uscode_platform.core.stage import Stage
from uscode_platform.laws.release_dates import compute_release_date
from uscode_platform.laws.tables import LAWS
from uscode_platform.pipeline import graph
from uscode_platform.pipeline.ingestion import IngestedRelease, ingest_files
from uscode_platform.pipeline.lock import lock_home
from uscode_platform.pipeline.registry import STAGES
from uscode_platform.pipeline.result_cache import ResultCache
from uscode_platform.pipeline.task import Donor, Task, TimedFiles, execute_timed_task
from uscode_platform.pipeline.validation import Validator
from uscode_platform.pipeline.workers import WorkerPool
from uscode_platform.source.release_files import collect_release_files
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse import publish
from uscode_platform.warehouse.manifest import NO_TITLE, Manifest, resolve_titles
from uscode_platform.warehouse.store import Store
from uscode_platform.warehouse.titles import is_whole_code

PUBLISH_OPERATION = "publish"

_logger = logging.getLogger(__name__)


@dataclass
class BuildMonitor:
    """Receives the progress of one or more builds, and accumulates their statistics by operation."""

    report_progress: ProgressCallback = ignore_progress
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """For a stage, the sum over its tasks, which can run at the same time as each other and as other stages."""
    task_counts: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def time_operation(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds[name] += time.perf_counter() - start


class Build:
    """Nothing that it does is visible until `publish`. The next build reuses what it computed before a crash."""

    def __init__(self, home: Home, monitor: BuildMonitor) -> None:
        self.home = home
        self.published = Manifest.read(home)
        self._store = Store(home)
        self.cache = ResultCache(self._store, self.published.loads)
        self._published_cache = ResultCache(self._store, self.published.loads)
        """Follows the published loads, so that a replaced version of a title can be a donor."""
        self.validator = Validator(home, self.cache, self.published)
        self._followed_titles = self.published.followed_titles
        self._monitor = monitor
        self._workers = WorkerPool()
        self._started_tasks: dict[Stage, dict[Task, Future[TimedFiles]]] = {}
        self._model_errors: dict[Stage, ModelUnavailableError] = {}

    @classmethod
    @contextmanager
    def open(cls, home: Home, monitor: BuildMonitor | None = None) -> Iterator[Self]:
        """Lock `home`, waiting for any other build of it."""
        with lock_home(home):
            shutil.rmtree(home.scratch, ignore_errors=True)
            home.scratch.mkdir(exist_ok=True)
            build = cls(home, monitor or BuildMonitor())
            try:
                yield build
            finally:
                build._workers.shut_down()
                shutil.rmtree(home.scratch, ignore_errors=True)

    def ingest_release(
        self, source: str, release: str | None, titles: Collection[str], force: bool = False
    ) -> IngestedRelease:
        """Store the files of one release, and raise UscodeError if none is good.

        Args:
            source: A URL, directory, zip or XML file.
            release: The release, or None for the source's own or current one.
            titles: The titles to take. Empty for all.
            force: Whether to accept a title that has lost a large share of its sections.
        """
        report_progress = self._monitor.report_progress
        with self._monitor.time_operation(RAW_XML.name):
            files = collect_release_files(source, release, titles, self.home.scratch, report_progress)
            previous_records = {} if force else self.cache.get_source_files(files.release)
            records, bad_files = ingest_files(files, previous_records, self._store, self._workers, report_progress)
        for message in files.skipped:
            _logger.warning("%s", message)
        if not records:
            raise UscodeError("\n".join(map(str, bad_files)))
        bad_titles = dict.fromkeys(file.title for file in bad_files if file.title)
        return IngestedRelease(files.release, bad_titles | records, bool(titles), bad_files)

    def add_release(self, ingested: IngestedRelease) -> None:
        """Make the files of `ingested` part of its release. A title whose file is bad keeps the text that it had."""
        if not self.cache.loads and ingested.is_title_selection:
            self._followed_titles = []
        if self._followed_titles is not None:
            followed = sorted({*self._followed_titles, *ingested.records}, key=get_title_sort_key)
            self._followed_titles = None if is_whole_code(followed) and not ingested.is_title_selection else followed
        records = dict(self.cache.loads.get(ingested.release, {}))
        for title, record in ingested.records.items():
            existing = records.get(title)
            # The same bytes from another path are not a change.
            if not existing or (record and record.sha256 != existing.sha256):
                records[title] = record
        self.cache.loads = self.cache.loads | {ingested.release: records}

    def drop_release(self, release: str) -> None:
        """Remove `release`, recompute what later releases derived from it, and reclaim its space."""
        self._require_release(release)
        self.cache.loads = {other: records for other, records in self.cache.loads.items() if other != release}
        if not self.cache.loads:
            self._followed_titles = None
        self.publish(reclaim_space=True)

    def needs_run(self, release: str, tables: Collection[str]) -> bool:
        """Return whether any of `tables` is unpublished or stale in `release`."""
        titles = list(self.cache.get_source_files(release))
        return self.cache.build_manifest([release]).files[release] != self.published.files.get(release) or any(
            self.cache.get_stale_titles(stage, release, titles) for stage in graph.select_stages(tables)
        )

    def get_stale_input_size(self, stage: Stage, release: str) -> int:
        """Return the size in bytes of the inputs that are ready for `stage`, and that it has not processed."""
        tasks = self.cache.get_tasks(stage, release) if release in self.cache.loads else {}
        stale_titles = self.cache.get_stale_titles(stage, release, tasks) if tasks else []
        return sum(tasks[title].get_input_size(self._store) for title in stale_titles)

    def compute_stage(self, stage: Stage, release: str, titles: Collection[str], force: bool = False) -> None:
        """Run the stale tasks of `stage` for `titles`, or with `force` all of them.

        Dagster runs a stage after its parents. Where a run omits them, or the previous release lacks a table that
        `stage` compares, the missing inputs are computed first.
        """
        self._require_release(release)
        snapshot_titles = list(self.cache.get_source_files(release))
        if graph.depends_on_all_titles(stage):
            titles = snapshot_titles
        titles = [title for title in snapshot_titles if title in titles]
        if not self.cache.get_tasks(stage, release).keys() >= set(titles if stage.reads else [NO_TITLE]):
            self._compute_missing_inputs(stage, release, titles)
        self._run_tasks(stage, release, titles, force)

    def prefetch_stage(self, stage: Stage, release: str, titles: Collection[str], force: bool = False) -> None:
        """Start the tasks that `compute_stage` would run, so that the workers do not idle between steps.

        The caller has computed and checked the stage's inputs. Results are recorded only by `compute_stage`.
        """
        if stage.reads and stage not in self._started_tasks and release in self.cache.loads:
            ready_titles = self.cache.get_tasks(stage, release).keys()
            sizes = self._measure_tasks(stage, release, ready_titles & set(titles), force)
            self._started_tasks[stage] = self._workers.submit_items(self._bind_stage(stage), sizes, allow_cluster=True)

    def publish(self, reclaim_space: bool = False) -> None:
        """Make every computed table visible, or raise FailedCheckError and publish nothing if one fails a check."""
        self._recompute_published_tables()
        manifest = self.cache.build_manifest(followed_titles=self._followed_titles)
        manifest = replace(manifest, dates=self._compute_release_dates(manifest))
        if manifest.digest == self.published.digest and publish.is_published(self.home, manifest):
            return
        self._workers.shut_down()
        self._started_tasks.clear()
        with self._monitor.time_operation(PUBLISH_OPERATION):
            self._monitor.report_progress(PUBLISH_OPERATION, 0, 1)
            self.validator.require_valid(manifest)
            publish.publish_manifest(self.home, manifest, compact=reclaim_space)
            # A reader may still be using the previous manifest.
            previous_paths = set() if reclaim_space else self._list_paths(self.published)
            referenced_paths = self._list_paths(manifest) | self.cache.list_result_paths() | previous_paths
            self._store.delete_unreferenced_files(referenced_paths, keep_recent_xml=not reclaim_space)
            self.published = manifest
            self._published_cache = ResultCache(self._store, manifest.loads)
            self._monitor.report_progress(PUBLISH_OPERATION, 1, 1)

    def _compute_release_dates(self, manifest: Manifest) -> dict[str, str]:
        dates = {
            release: compute_release_date(self._store.scan_rows(LAWS, [version]), release)
            for release, files in manifest.files.items()
            for version in files.get(LAWS.name, {}).values()
        }
        return {release: day.isoformat() for release, day in dates.items() if day}

    def _require_release(self, release: str) -> None:
        if release not in self.cache.loads:
            raise NotFoundError(f"Release {release} is not loaded.")

    def _compute_missing_inputs(self, stage: Stage, release: str, titles: Collection[str]) -> None:
        for ancestor in graph.select_stages(table.name for table in stage.inputs):
            self.compute_stage(ancestor, release, titles)
        if previous_release := self.cache.get_previous_release(release):
            for ancestor in graph.select_stages(table.name for table in stage.compares):
                self.compute_stage(ancestor, previous_release, self.cache.get_source_files(previous_release))

    def _run_tasks(self, stage: Stage, release: str, titles: Collection[str], force: bool) -> None:
        if stage in self._model_errors:
            raise self._model_errors[stage]
        sizes = self._measure_tasks(stage, release, titles, force)
        if not sizes:
            self._monitor.report_progress(stage.name, 1, 1)
            return
        completed_size, total_size = 0, sum(sizes.values())
        self._monitor.report_progress(stage.name, 0, total_size)
        started = self._started_tasks.pop(stage, None)
        try:
            for task, (files, seconds) in self._workers.map_items(self._bind_stage(stage), sizes, True, started):
                self.cache.record_result(task, files)
                self._monitor.task_counts[stage.name] += 1
                self._monitor.seconds[stage.name] += seconds
                completed_size += sizes[task]
                self._monitor.report_progress(stage.name, completed_size, total_size)
        except ModelUnavailableError as error:
            self._model_errors[stage] = error
            raise

    def _measure_tasks(self, stage: Stage, release: str, titles: Collection[str], force: bool) -> dict[Task, int]:
        """Return the tasks to run, with their input sizes. A per-snapshot task counts as small, and runs in process."""
        ready_tasks = self.cache.get_tasks(stage, release)
        all_titles = titles if stage.reads else [NO_TITLE]
        tasks = [
            ready_tasks[title]
            for title in (all_titles if force else self.cache.get_stale_titles(stage, release, titles))
        ]
        if stage.section_keys and not force:
            tasks = [replace(task, donor=self._find_donor(task, release)) for task in tasks]
        return {task: task.get_input_size(self._store) or 1 for task in tasks}

    def _find_donor(self, task: Task, release: str) -> Donor | None:
        return self._published_cache.find_donor(task, release) or self.cache.find_donor(task, release)

    def _bind_stage(self, stage: Stage) -> Callable[[Task], TimedFiles]:
        return partial(execute_timed_task, store=self._store, code_version=self.cache.get_code_version(stage))

    def _recompute_published_tables(self) -> None:
        """Recompute published rows whose inputs this build replaced, as loading an older release does to later ones."""
        for release in filter(self.published.files.__contains__, self.cache.releases):
            titles = self.cache.get_source_files(release).keys()
            added_titles = titles - resolve_titles(self.published.loads, release).keys()
            published_tables = self.published.files[release]
            for stage in STAGES:
                table = next((table for table in stage.writes if table.name in published_tables), None)
                if table is None or self._model_errors.keys() & {stage, *graph.get_ancestors(stage)}:
                    continue
                expected = published_tables[table.name].keys()
                if missing := (expected & titles | added_titles if table.by_title else expected) - set(
                    self.cache.get_files(table.name, release)
                ):
                    self.compute_stage(stage, release, missing)

    def _list_paths(self, manifest: Manifest) -> set[Path]:
        records = {record for records in manifest.loads.values() for record in records.values() if record}
        versions = {
            (table, version)
            for tables in manifest.files.values()
            for table, by_title in tables.items()
            for version in by_title.values()
        }
        return {self._store.get_xml_path(record.version) for record in records} | {
            self._store.get_rows_path(table, version) for table, version in versions
        }
