"""Which results the store holds for a set of loaded releases, and which tasks are stale.

Nothing records that a release is complete. A result is stored under the hash of its inputs, and a release's rows are
found by following those hashes from its XML. So the order of loading cannot matter, and no table can be published
beside text that it was not computed from.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from uscode_platform.core.labels import get_release_sort_key
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table
from uscode_platform.pipeline.code_version import compute_code_version
from uscode_platform.pipeline.registry import CATALOG, STAGES, TABLES, WRITER
from uscode_platform.pipeline.task import Donor, PreviousRelease, Task, write_partition
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse.manifest import NO_TITLE, Loads, Manifest, SourceFileRecord, resolve_titles
from uscode_platform.warehouse.store import PartitionFile, Store, TaskResult


class ResultCache:
    def __init__(self, store: Store, loads: Loads) -> None:
        self._store = store
        self._loads = loads
        self._code_versions: dict[Stage, str] = {}
        self._results: dict[str, TaskResult | None] = {}
        self._raw_xml_files: dict[tuple[str, SourceFileRecord], PartitionFile] = {}
        self._tasks: dict[Stage, dict[str, dict[str, Task]]] = {}

    @property
    def loads(self) -> Loads:
        return self._loads

    @loads.setter
    def loads(self, loads: Loads) -> None:
        self._loads = loads
        self._tasks.clear()

    @property
    def releases(self) -> list[str]:
        """Oldest first."""
        return sorted(self._loads, key=get_release_sort_key)

    def get_code_version(self, stage: Stage) -> str:
        if stage not in self._code_versions:
            self._code_versions[stage] = compute_code_version(stage)
        return self._code_versions[stage]

    def get_previous_release(self, release: str) -> str | None:
        index = self.releases.index(release)
        return self.releases[index - 1] if index else None

    def get_source_files(self, release: str) -> dict[str, SourceFileRecord]:
        """Return the file of each title in the snapshot of `release`, in the Code's order."""
        as_of = resolve_titles(self._loads, release)
        return {title: record for title, loaded in as_of.items() if (record := self._loads[loaded][title])}

    def get_files(self, table: str, release: str) -> dict[str, PartitionFile]:
        """Return the files of `table` that follow from the XML of `release`, by title."""
        if table == RAW_XML.name:
            return {
                title: self._get_raw_xml_file(title, file) for title, file in self.get_source_files(release).items()
            }
        results = [self._get_result(task) for task in self.get_tasks(WRITER[table], release).values()]
        return {title: file for result in results if result for title, file in result.files[table].items()}

    def get_tasks(self, stage: Stage, release: str) -> dict[str, Task]:
        """Return the tasks of `stage` whose inputs exist, by title."""
        by_release = self._tasks.setdefault(stage, {})
        if release not in by_release:
            by_release[release] = {task.title: task for task in self._list_ready_tasks(stage, release)}
        return by_release[release]

    def get_stale_titles(self, stage: Stage, release: str, titles: Iterable[str]) -> list[str]:
        """Return those of `titles` that have no result from the current code; `NO_TITLE` for a per-snapshot stage."""
        tasks = self.get_tasks(stage, release)

        def is_current(title: str) -> bool:
            result = self._get_result(tasks[title]) if title in tasks else None
            return result is not None and result.code_version == self.get_code_version(stage)

        return [title for title in (titles if stage.reads else [NO_TITLE]) if not is_current(title)]

    def find_donor(self, task: Task, release: str) -> Donor | None:
        """Return a result of the current code for the stage and title of `task`, from the nearest to `release`."""
        code_version = self.get_code_version(task.stage)
        releases = sorted({*self._loads, release}, key=get_release_sort_key)
        for other in sorted(self._loads, key=lambda other: abs(releases.index(other) - releases.index(release))):
            other_task = self.get_tasks(task.stage, other).get(task.title)
            if other_task and (result := self._get_result(other_task)) and result.code_version == code_version:
                outputs = {table: files[task.title].version for table, files in result.files.items()}
                return Donor(other_task.title_inputs, outputs)
        return None

    def record_result(self, task: Task, files: dict[str, dict[str, PartitionFile]]) -> None:
        self._results[task.cache_key] = result = TaskResult(self.get_code_version(task.stage), files)
        self._store.write_result(task.cache_key, result)
        self._tasks.clear()

    def discard_results(self, table: str, release: str, kept_versions: set[str]) -> None:
        """Delete the results that hold the rows of `table` in `release`, except those wholly in `kept_versions`."""
        for task in self.get_tasks(WRITER[table], release).values():
            result = self._get_result(task)
            if result and not kept_versions.issuperset(file.version for file in result.files[table].values()):
                self._results[task.cache_key] = None
                self._store.get_result_path(task.cache_key).unlink(missing_ok=True)
        self._tasks.clear()

    def build_manifest(
        self, releases: Iterable[str] | None = None, followed_titles: list[str] | None = None
    ) -> Manifest:
        """Return the manifest of everything computed so far, with the files of `releases` or by default of all."""
        versions: dict[str, dict[str, dict[str, str]]] = {}
        row_counts: dict[str, int] = {}
        for release in releases or self._loads:
            versions[release] = {}
            for table in TABLES:
                if files := self.get_files(table, release):
                    versions[release][table] = {title: file.version for title, file in files.items()}
                    row_counts.update(files.values())
        return Manifest(self._loads, versions, CATALOG, row_counts, followed_titles)

    def list_result_paths(self) -> set[Path]:
        return {
            self._store.get_result_path(task.cache_key)
            for release in self._loads
            for stage in STAGES
            for task in self.get_tasks(stage, release).values()
        }

    def _list_ready_tasks(self, stage: Stage, release: str) -> Iterator[Task]:
        snapshot_inputs = self._get_complete_versions((*stage.reads_all, *stage.compares), release)
        if snapshot_inputs is None:
            return
        previous = PreviousRelease(None, {}, {}) if stage.compares else None
        if previous and (previous_release := self.get_previous_release(release)):
            if (previous_versions := self._get_complete_versions(stage.compares, previous_release)) is None:
                return
            previous = PreviousRelease(
                previous_release, resolve_titles(self._loads, previous_release), previous_versions
            )
        versions = [(table, self._get_versions(table.name, release)) for table in stage.reads]
        for title in self.get_source_files(release) if stage.reads else [NO_TITLE]:
            inputs = {
                table.name: by_title.get(title if table.by_title else NO_TITLE, "") for table, by_title in versions
            }
            if all(inputs.values()):
                yield Task(stage, title, inputs, snapshot_inputs, previous)

    def _get_complete_versions(self, tables: Iterable[Table], release: str) -> dict[str, dict[str, str]] | None:
        """Return the versions of `tables` by table and title, or None if a title lacks one."""
        titles = list(self.get_source_files(release))
        versions = {}
        for table in tables:
            versions[table.name] = self._get_versions(table.name, release)
            if list(versions[table.name]) != (titles if table.by_title else [NO_TITLE]):
                return None
        return versions

    def _get_versions(self, table: str, release: str) -> dict[str, str]:
        if table == RAW_XML.name:  # A stage reads the XML itself, and not the row that describes it.
            return {title: record.version for title, record in self.get_source_files(release).items()}
        return {title: file.version for title, file in self.get_files(table, release).items()}

    def _get_result(self, task: Task) -> TaskResult | None:
        if task.cache_key not in self._results:
            result = self._store.read_result(task.cache_key)
            if result and task.stage.has_directory:
                table = task.stage.writes[0].name
                if not self._store.get_directory_path(table, result.files[table][task.title].version).exists():
                    result = None
            self._results[task.cache_key] = result
        return self._results[task.cache_key]

    def _get_raw_xml_file(self, title: str, record: SourceFileRecord) -> PartitionFile:
        if (title, record) not in self._raw_xml_files:
            stored_path = self._store.get_xml_path(record.version).relative_to(self._store.home.path)
            row = RAW_XML.create_frame([(record.source, record.sha256, record.bytes, str(stored_path))])
            self._raw_xml_files[title, record] = write_partition(self._store, RAW_XML, title, row)
        return self._raw_xml_files[title, record]
