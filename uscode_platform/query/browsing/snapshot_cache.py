"""A cache of release indexes, which is invalidated whenever a build publishes."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import parse_release, parse_release_date
from uscode_platform.query.browsing.release_index import ReleaseIndex
from uscode_platform.warehouse.manifest import Manifest
from uscode_platform.warehouse.snapshot import Snapshot

MAX_OLDER_RELEASE_COUNT = 1

# By default DuckDB keeps the memory that a large query frees, which nearly doubles the server's resident size.
_ALLOCATOR_SETTINGS = """
    SET GLOBAL allocator_background_threads = true;
    SET GLOBAL allocator_flush_threshold = '8MB';
    SET GLOBAL allocator_bulk_deallocation_flush_threshold = '8MB';
"""


class SnapshotCache:
    """Holds the newest release, preloaded in a background thread, and the most recently used older releases."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = threading.Lock()
        self._manifest_version: tuple[int, int] | None = None
        self._manifest = Manifest()
        self._newest_index: ReleaseIndex | None = None
        self._older_indexes: dict[str, ReleaseIndex] = {}
        self._executor = ThreadPoolExecutor(1, "preload")
        self._preload_future: Future[None] | None = None

    @property
    def is_warm(self) -> bool:
        """Whether the newest release is fully preloaded."""
        return self._preload_future is not None and self._preload_future.done()

    def get_index(self, release: str | None = None) -> ReleaseIndex:
        """Return the index of `release` as currently published, by default of the newest release.

        A date has an index of its own, because its snapshot warns about the laws enacted around that day.
        """
        with self._lock:
            self._invalidate_if_stale()
            if self._newest_index is None:
                self._newest_index = self._create_index(None)
                self._preload_future = self._executor.submit(self._preload_index, self._newest_index)
            if release and not parse_release_date(release):
                release = parse_release(release)
            if release is None or release == self._newest_index.snapshot.release:
                return self._newest_index
            index = self._older_indexes.pop(release, None) or self._create_index(release)
            self._older_indexes = dict([*self._older_indexes.items(), (release, index)][-MAX_OLDER_RELEASE_COUNT:])
            return index

    def close(self) -> None:
        """Stop preloading, and wait for the background thread."""
        self._newest_index = None
        self._executor.shutdown()

    def _create_index(self, release: str | None) -> ReleaseIndex:
        snapshot = Snapshot(release, self._home, self._manifest)
        snapshot.query(_ALLOCATOR_SETTINGS)
        return ReleaseIndex(snapshot)

    def _invalidate_if_stale(self) -> None:
        try:
            file_status = self._home.manifest.stat()
            version = (file_status.st_ino, file_status.st_mtime_ns)
        except FileNotFoundError:
            version = None
        if version != self._manifest_version:
            self._manifest = Manifest.read(self._home)
            self._manifest_version, self._newest_index, self._older_indexes = version, None, {}

    def _preload_index(self, index: ReleaseIndex) -> None:
        for run_step in index.iterate_preload_steps():
            if index is not self._newest_index:
                return
            with suppress(UscodeError):  # A table is not built. The request that needs it reports the error.
                run_step()
