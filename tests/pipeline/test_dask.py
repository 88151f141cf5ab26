"""A real Dask scheduler and two worker processes, on loopback."""

import os
import signal

from distributed import Client
from uscode_assets.launch import load_releases

from tests.building import SAMPLE, read_all_rows
from tests.processes import BIN, find_free_port, run_process
from uscode_platform.pipeline.build import BuildMonitor

TABLES = ["sections", "citations"]


def test_a_build_survives_a_killed_worker(home, sample_home, monkeypatch, tmp_path):
    address = f"tcp://127.0.0.1:{(port := find_free_port())}"
    loopback = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    worker = (BIN / "dask", "worker", address, "--nthreads", "1", "--no-nanny", *loopback)
    with (
        run_process(BIN / "dask", "scheduler", "--port", port, *loopback),
        run_process(*worker, cwd=tmp_path),
        run_process(*worker, cwd=tmp_path) as stopped_worker,
        Client(address, set_as_default=False, timeout=120) as client,
    ):
        client.wait_for_workers(2, timeout=120)
        monkeypatch.setenv("USCODE_DASK_SCHEDULER", address)
        # While stopped, it is assigned titles and finishes none. It is killed once the other has finished one.
        os.kill(stopped_worker.pid, signal.SIGSTOP)

        def kill_worker(operation, completed, total):
            if operation == "read" and completed:
                stopped_worker.kill()

        monitor = BuildMonitor(kill_worker)
        load_releases(home, str(SAMPLE / "900-2"), tables=TABLES, monitor=monitor).raise_errors()
        assert stopped_worker.wait() == -signal.SIGKILL
        [executed_count] = client.run(lambda dask_worker: dask_worker.state.executed_count).values()
    assert executed_count >= monitor.task_counts.total() > 10
    assert read_all_rows(home, "main", TABLES) == read_all_rows(sample_home, "main", TABLES)
