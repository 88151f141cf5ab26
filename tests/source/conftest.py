"""Fixtures for the source package."""

import pytest

from uscode_platform.core.progress import ignore_progress
from uscode_platform.source import download
from uscode_platform.source.release_files import collect_release_files


@pytest.fixture(autouse=True)
def zero_retry_delays(monkeypatch):
    monkeypatch.setattr(download, "RETRY_DELAYS_SECONDS", (0, 0, 0))


@pytest.fixture
def collect_files(tmp_path_factory):
    """Call `collect_release_files` with a temporary download directory."""

    def collect(source, release=None, titles=(), progress=ignore_progress):
        return collect_release_files(str(source), release, titles, tmp_path_factory.mktemp("downloads"), progress)

    return collect
