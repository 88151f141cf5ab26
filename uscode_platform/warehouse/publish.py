"""Publishing: a new generation of the DuckDB file replaces the current one, whoever has that open.

DuckDB allows one writer and no reader beside it, so a run never opens the published file. It copies the file and its
write-ahead log, updates the copy and moves the `uscode.duckdb` link. Renaming a file over the old one would not work:
a user's log would then be replayed onto the wrong file.

A replaced generation is deleted only when it is closed and its user objects are verified to be in the new one.
Otherwise it stays, or is moved to `kept-NAME` in the home.
"""

import logging
import shutil
import uuid
from dataclasses import dataclass, field

import duckdb

from uscode_platform.core import atomic_write
from uscode_platform.core.home import Home
from uscode_platform.warehouse import database, user_objects
from uscode_platform.warehouse.generations import (
    DATABASE_NAME,
    WAL_NAME,
    Baseline,
    Generation,
    Lineage,
    find_current_generation,
    list_generations,
)
from uscode_platform.warehouse.manifest import Manifest
from uscode_platform.warehouse.merge import MergeConflictError, merge_user_objects
from uscode_platform.warehouse.store import Store

_logger = logging.getLogger(__name__)


@dataclass
class _Draft:
    """The next generation, while it is assembled in the scratch directory."""

    home: Home
    copy: Generation | None = None
    digests: user_objects.Digests = field(default_factory=dict)
    baselines: dict[str, Baseline] = field(default_factory=dict)
    """The state in which each generation's user objects were taken over."""
    unmerged: dict[Generation, str] = field(default_factory=dict)
    """The generations whose user objects could not be taken over, with the cause."""

    def take_over(self, generation: Generation, baseline: Baseline | None, intact_checksum: str | None) -> None:
        """Take in what users wrote to `generation` since `baseline`. `intact_checksum` is its state when published."""
        copy = generation.copy_to(self.home.scratch / uuid.uuid4().hex)
        checksum = copy.compute_checksum()
        base = baseline.digests if baseline else {}
        is_damaged = False
        try:
            with database.connect_to_file(copy.database) as connection:
                digests = user_objects.compute_digests(connection)
                try:
                    if checksum != intact_checksum:
                        database.verify_database(connection)
                except duckdb.Error as error:
                    is_damaged = True
                    self.unmerged[generation] = f"it is damaged, so the tables were rebuilt from the store ({error})"
            if not is_damaged and (self.copy is None or self.digests == base != digests):
                # Only this copy has changes, so the whole file is used, and every object stays exactly as it is.
                self.copy, self.digests = copy, digests
            elif digests not in (base, self.digests):
                self._merge_copy(copy, base)
            self.baselines[generation.name] = Baseline(checksum, digests)
        except (duckdb.Error, MergeConflictError) as error:
            if _is_out_of_space(error):
                raise
            self.unmerged[generation] = f"your own objects in it could not all be copied ({error})"
        if self.copy != copy:
            shutil.rmtree(copy.directory)

    def get_copy(self) -> Generation:
        """Return the draft's files, which are new and empty if no generation could be copied."""
        if self.copy is None:
            self.copy = Generation(self.home.scratch / uuid.uuid4().hex)
            self.copy.directory.mkdir()
            database.connect_to_file(self.copy.database).close()
        return self.copy

    def _merge_copy(self, source: Generation, base: user_objects.Digests) -> None:
        """Merge into a second copy, so that a merge which fails midway changes nothing."""
        previous = self.get_copy()
        merged = previous.copy_to(self.home.scratch / uuid.uuid4().hex)
        with database.connect_to_file(merged.database) as connection:
            merge_user_objects(connection, source.database, base)
            self.copy, self.digests = merged, user_objects.compute_digests(connection)
        shutil.rmtree(previous.directory)


def is_published(home: Home, manifest: Manifest) -> bool:
    """Return whether the link shows `manifest` in an intact file, and no replaced generation has been closed."""
    current = find_current_generation(home)
    if current is None or not (home.database.is_symlink() and home.database.exists()) or _has_stray_wal(home):
        return False
    baseline = current.lineage.baselines.get(current.name)
    return (
        current.lineage.manifest_digest == manifest.digest
        and all(generation == current or generation.is_open_for_writing() for generation in list_generations(home))
        and baseline is not None
        and baseline.checksum == current.compute_checksum()
    )


def publish_manifest(home: Home, manifest: Manifest, compact: bool = False) -> None:
    """Make `manifest` what the store's readers and the DuckDB file show. The caller holds the home's lock."""
    home.generations.mkdir(exist_ok=True)
    _adopt_regular_file(home)
    _adopt_stray_wal(home)
    generations = list_generations(home)
    draft = _assemble_draft(home, generations)
    copy = draft.get_copy()
    with database.connect_to_file(copy.database) as connection:
        database.update_database(connection, Store(home), manifest)
        digests = user_objects.compute_digests(connection)
    if compact:
        database.compact_database(copy.database)
    atomic_write.sync_path(copy.database)

    number = max((generation.lineage.number for generation in generations), default=0) + 1
    published = Generation(home.generations / f"{number:06}-{uuid.uuid4().hex[:8]}")
    baselines = draft.baselines | {published.name: Baseline(copy.compute_checksum(), digests)}
    copy.write_lineage(Lineage(number, manifest.digest, baselines), home.scratch)
    copy.directory.rename(published.directory)
    manifest.write(home)
    _link_generation(home, published)
    _retire_generations(home, generations, draft)


def _assemble_draft(home: Home, generations: list[Generation]) -> _Draft:
    draft = _Draft(home)
    current = find_current_generation(home)
    if current is None:
        return draft
    own_baseline = current.lineage.baselines.get(current.name)
    draft.take_over(current, None, own_baseline.checksum if own_baseline else None)
    for generation in generations:
        if generation == current:
            continue
        own_baseline = generation.lineage.baselines.get(generation.name)
        # A generation that a crash kept from being linked holds nothing of its own until someone writes to it.
        is_unlinked = generation.lineage.number > current.lineage.number and not draft.unmerged
        baseline = current.lineage.baselines.get(generation.name) or (own_baseline if is_unlinked else None)
        if generation.is_open_for_writing() or (baseline and baseline.checksum == generation.compute_checksum()):
            if baseline:
                draft.baselines[generation.name] = baseline
        else:
            draft.take_over(generation, baseline, own_baseline.checksum if own_baseline else None)
    return draft


def _retire_generations(home: Home, generations: list[Generation], draft: _Draft) -> None:
    for generation in generations:
        baseline = draft.baselines.get(generation.name)
        if generation.is_open_for_writing():
            continue
        if generation in draft.unmerged:
            if wal := generation.find_wal():
                wal.rename(generation.directory / WAL_NAME)
            kept = generation.directory.rename(home.path / f"kept-{generation.name}")
            _logger.warning("The previous file is kept as %s: %s.", kept / DATABASE_NAME, draft.unmerged[generation])
        elif baseline and baseline.checksum == generation.compute_checksum():
            shutil.rmtree(generation.directory.rename(home.scratch / generation.name))
    for directory in home.generations.iterdir():
        if directory.is_dir() and not (directory / DATABASE_NAME).exists():
            shutil.rmtree(directory)


def _link_generation(home: Home, generation: Generation) -> None:
    link = home.scratch / DATABASE_NAME
    link.unlink(missing_ok=True)
    link.symlink_to(generation.database.relative_to(home.path))
    link.replace(home.database)
    atomic_write.sync_path(home.path)


def _adopt_regular_file(home: Home) -> None:
    """Make a generation of a file that stands in the link's place: the user's own, or a copy that followed the link."""
    if home.database.is_file() and not home.database.is_symlink():
        generation = Generation(home.generations / f"adopted-{uuid.uuid4().hex[:8]}")
        generation.directory.mkdir()
        generation.database.hardlink_to(home.database)
        # As the successor of the newest generation, it overrides that one's objects and is not merged with them.
        if newest := next((other for other in reversed(list_generations(home)) if other != generation), None):
            own_baseline = newest.lineage.baselines.get(newest.name)
            if own_baseline and generation.read_header() == newest.read_header():
                generation.write_lineage(newest.lineage, home.scratch)
        _link_generation(home, generation)


def _has_stray_wal(home: Home) -> bool:
    path = home.path / WAL_NAME
    return path.exists() and path.stat().st_size > 0


def _adopt_stray_wal(home: Home) -> None:
    """Move a log from beside the link, where DuckDB 1 writes it, to the generation that its client opened.

    A client that is still connected keeps appending to the moved file.
    """
    current = find_current_generation(home)
    if current is None or not _has_stray_wal(home):
        return
    stray = home.path / WAL_NAME
    # A replaced generation is still on disk only if a client had it open for writing during the last run.
    candidates = [
        generation
        for generation in list_generations(home)
        if generation != current
        and generation.lineage.number <= current.lineage.number
        and not (generation.directory / WAL_NAME).exists()
        and (generation.is_open_for_writing() or generation.database.stat().st_mtime_ns <= stray.stat().st_mtime_ns)
    ]
    owner = next((generation for generation in candidates if generation.is_open_for_writing()), None)
    owner = owner or (candidates[-1] if candidates else current)
    if owner.find_wal():
        kept = stray.rename(home.path / f"kept-{uuid.uuid4().hex[:8]}.wal")
        _logger.warning("Two clients left write-ahead logs for one file. The one from DuckDB 1 is kept as %s.", kept)
    else:
        stray.rename(owner.get_adopted_wal_path())
    stray.touch()  # DuckDB 1.2 fails at its next checkpoint if the path is missing.


def _is_out_of_space(error: Exception) -> bool:
    return any(cause in str(error) for cause in ("No space left", "File too large", "Disk quota exceeded"))
