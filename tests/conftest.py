"""Fixtures: the sample, built once; the real corpus; and the CLI."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.building import SAMPLE, build_home
from tests.mirror import Mirror
from uscode_platform.core.home import Home
from uscode_platform.warehouse.snapshot import Snapshot

pytest_plugins = ["tests.mcp_client"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def build_once(marker, *arguments):
    """Call `build_home` unless another pytest-xdist worker has, as the file `marker` records."""
    with FileLock(marker.with_suffix(".lock")):
        if not marker.exists():
            build_home(*arguments)
            marker.touch()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty home, and a source that is not the publisher's site."""
    monkeypatch.setenv("USCODE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USCODE_SOURCE", str(tmp_path / "no-source"))
    monkeypatch.delenv("DAGSTER_HOME", raising=False)
    monkeypatch.delenv("USCODE_DASK_SCHEDULER", raising=False)
    return Home.from_environment()


@pytest.fixture(scope="session")
def shared_directory(tmp_path_factory):
    """A directory that all pytest-xdist workers share, so that each large fixture is built once."""
    directory = tmp_path_factory.getbasetemp()
    return directory.parent if os.environ.get("PYTEST_XDIST_WORKER") else directory


@pytest.fixture(scope="session")
def sample_home(shared_directory):
    """Both releases of the sample, with every table. Tests only read it."""
    home = Home(Path(os.environ.get("USCODE_SAMPLE_HOME") or shared_directory / "sample"))
    build_once(shared_directory / "sample.built", home, SAMPLE, "900-1,900-2")
    return home


@pytest.fixture(scope="session")
def sample(sample_home):
    """The sample at its newer release."""
    return Snapshot(home=sample_home)


@pytest.fixture(scope="session")
def corpus():
    """The directory of real releases."""
    if not os.environ.get("USCODE_CORPUS"):
        pytest.skip("USCODE_CORPUS is not set")
    return Path(os.environ["USCODE_CORPUS"])


@pytest.fixture(scope="session")
def code(corpus, shared_directory):
    """The whole of release 119-100, which takes minutes to build.

    USCODE_CORPUS_HOME keeps the build between runs. USCODE_PREBUILT_HOME names a home to use as it is.
    """
    if prebuilt := os.environ.get("USCODE_PREBUILT_HOME"):
        return Snapshot("119-100", Home(Path(prebuilt)))
    home = Home(Path(os.environ.get("USCODE_CORPUS_HOME") or shared_directory / "code"))
    build_once(shared_directory / "code.built", home, corpus / "119-100")
    return Snapshot("119-100", home)


@pytest.fixture
def mirror(monkeypatch):
    """A loopback copy of the publisher's site, which is also the source."""
    server = Mirror()
    monkeypatch.setenv("USCODE_SOURCE", server.url)
    yield server
    server.close()


@pytest.fixture
def uscode():
    """Runs the real command, in the test's empty home or in `home=`. It must succeed unless `fails=True`."""

    def run(*arguments, home=None, stdin=None, fails=False):
        environment = os.environ | ({"USCODE_HOME": str(home.path)} if home else {})
        command = [Path(sys.executable).with_name("uscode"), *map(str, arguments)]
        process = subprocess.run(command, env=environment, input=stdin, capture_output=True, text=True, timeout=600)
        assert "Traceback" not in process.stderr, process.stderr
        assert (process.returncode != 0) == fails, process.stdout + process.stderr
        return process

    return run
