"""Mapping a function over titles, on a process pool or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib.util import find_spec

from threadpoolctl import threadpool_limits

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.settings import Settings

MAX_WORKER_COUNT = 6  # The largest title is a sixth of the Code, so more workers would only take memory.
MIN_POOL_INPUT_BYTES = 1 << 20  # Inputs below this size run in process, because worker start-up takes longer.
DASK_WORKER_TIMEOUT_SECONDS = 300

_NUMERIC_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_OTHER_THREAD_VARIABLES = ("POLARS_MAX_THREADS", "RAYON_NUM_THREADS")


class WorkerPool:
    """A process pool that starts when there is first enough work to pay for it, or else a Dask cluster."""

    def __init__(self) -> None:
        self._executors: dict[str | None, Executor] = {}
        self._exit_stack = ExitStack()

    def submit_items[Item: Hashable, Result](
        self,
        function: Callable[[Item], Result],
        sizes: Mapping[Item, int],
        allow_cluster: bool = False,
    ) -> dict[Item, Future[Result]]:
        """Start `function` on each item, the largest first. Start none if they are too small to pay for a pool.

        Args:
            function: Called with each item. It must be picklable.
            sizes: The items, each with its size in bytes.
            allow_cluster: Whether `function` needs only the store, and so can run on a Dask cluster if one is set.
        """
        scheduler = Settings().dask_scheduler if allow_cluster else None
        if not sizes or (not scheduler and sum(sizes.values()) < MIN_POOL_INPUT_BYTES):
            return {}
        if scheduler not in self._executors:
            executor = _connect_to_dask(scheduler) if scheduler else _create_process_pool()
            self._executors[scheduler] = self._exit_stack.enter_context(executor)
        with self._translate_broken_pool():
            submit = self._executors[scheduler].submit
            return {item: submit(function, item) for item in sorted(sizes, key=sizes.__getitem__, reverse=True)}

    def map_items[Item: Hashable, Result](
        self,
        function: Callable[[Item], Result],
        sizes: Mapping[Item, int],
        allow_cluster: bool = False,
        started: Mapping[Item, Future[Result]] | None = None,
    ) -> Iterator[tuple[Item, Result]]:
        """Yield each item with its result, in order of completion. `started` has the items already submitted."""
        futures = {item: future for item, future in (started or {}).items() if item in sizes}
        futures |= self.submit_items(
            function, {item: sizes[item] for item in sizes if item not in futures}, allow_cluster
        )
        items = {future: item for item, future in futures.items()}
        try:
            _limit_numeric_threads()
            yield from ((item, function(item)) for item in sizes if item not in futures)
            with self._translate_broken_pool():
                for future in as_completed(items):
                    yield items[future], future.result()
        finally:
            for future in items:
                future.cancel()

    def shut_down(self) -> None:
        """Stop the workers, which frees their memory. The next `map_items` starts new ones."""
        self._executors.clear()
        self._exit_stack.close()

    @contextmanager
    def _translate_broken_pool(self) -> Iterator[None]:
        try:
            yield
        except BrokenProcessPool as error:
            self.shut_down()
            raise ChildProcessError("A worker process was killed, most likely because memory ran out.") from error


@contextmanager
def _connect_to_dask(address: str) -> Iterator[Executor]:
    if not find_spec("distributed"):
        raise UscodeError("USCODE_DASK_SCHEDULER is set, but Dask is not installed. Install the `dask` extra.")
    from distributed import Client

    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(1, timeout=DASK_WORKER_TIMEOUT_SECONDS)
        yield client.get_executor(pure=False)


@contextmanager
def _create_process_pool() -> Iterator[Executor]:
    worker_count = min(os.process_cpu_count() or 1, MAX_WORKER_COUNT)
    # Forking a process that has Polars's threads deadlocks.
    pool = ProcessPoolExecutor(worker_count, multiprocessing.get_context("spawn"), _initialize_worker)
    try:
        yield pool
    finally:  # A cancelled run must not wait for the titles in progress. Workers write only atomically.
        pool.kill_workers()


@cache
def _limit_numeric_threads() -> None:
    """Use one thread, because a floating-point sum's last digits depend on the thread count, and rows must not."""
    os.environ.update(dict.fromkeys(_NUMERIC_THREAD_VARIABLES, "1"))  # For libraries that are not loaded yet.
    threadpool_limits(1)


def _initialize_worker() -> None:
    os.environ.update(dict.fromkeys(_OTHER_THREAD_VARIABLES, "1"))
    _limit_numeric_threads()
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
