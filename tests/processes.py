"""Other processes that tests need: servers, and a notebook with the database open."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

BIN = Path(sys.executable).parent

_NOTEBOOK = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "True")
print("open", flush=True)
for statement in sys.stdin:
    print(connection.execute(statement).fetchall(), flush=True)
connection.close()
"""


def find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def run_process(*command, **options):
    """A process, which is killed at the end with all its children."""
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def open_connection(database, read_only=False, crash=False, environment=None):
    """Holds the database open in another process, and gives a function that runs SQL there."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": os.environ | (environment or {})}
    with run_process(sys.executable, "-c", _NOTEBOOK, database, read_only, **pipes) as process:
        assert process.stdout.readline() == "open\n"

        def execute(statement):
            print(statement, file=process.stdin, flush=True)
            answer = process.stdout.readline()
            assert answer, "the notebook died"
            return answer.strip()

        yield execute
        if not crash:
            process.stdin.close()
            assert process.wait() == 0
