"""The lock that allows one writer per home. The operating system releases it when its process is killed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from uscode_platform.core.home import Home

_logger = logging.getLogger(__name__)


@contextmanager
def lock_home(home: Home) -> Iterator[None]:
    """Hold the lock of `home`, waiting for any other holder."""
    lock = _create_lock(home)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        _logger.warning("Waiting for another run in %s to finish.", home.path)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_locked(home: Home) -> bool:
    try:
        with _create_lock(home).acquire(timeout=0):
            return False
    except Timeout:
        return True


def _create_lock(home: Home) -> FileLock:
    home.store.mkdir(parents=True, exist_ok=True)
    return FileLock(home.store / "lock")
