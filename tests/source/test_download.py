"""Retries, resumption and progress of one download."""

import random
import time

import pytest

from tests.mirror import create_zip
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.progress import ignore_progress
from uscode_platform.source import download

ZIP = create_zip({"usc91.xml": random.Random(1).randbytes(600_000)})
REPLACEMENT_ZIP = create_zip({"usc91.xml": random.Random(2).randbytes(600_000)})


@pytest.fixture
def download_zip(mirror, tmp_path):
    mirror.files["/a.zip"] = ZIP

    def download_content(faults, progress=ignore_progress):
        mirror.faults["a.zip"] = list(faults)
        download.download_file(f"{mirror.url}/a.zip", tmp_path / "a.zip", "a.zip", progress)
        return (tmp_path / "a.zip").read_bytes()

    return download_content


@pytest.mark.parametrize("sends_content_length", [True, False])
@pytest.mark.parametrize("validator_header", ["ETag", "Last-Modified"])
def test_resumes_at_the_last_byte_received(mirror, download_zip, validator_header, sends_content_length):
    mirror.validator_header, mirror.sends_content_length = validator_header, sends_content_length
    assert download_zip(["cut off", 503]) == ZIP
    assert mirror.range_offsets == [len(ZIP) // 2]


@pytest.mark.parametrize(("attribute", "value"), [("supports_ranges", False), ("validator_header", None)])
def test_restarts_if_the_server_cannot_resume(mirror, download_zip, attribute, value):
    setattr(mirror, attribute, value)
    assert download_zip(["cut off"] * 2) == ZIP
    assert mirror.range_offsets == []
    with pytest.raises(UscodeError, match="cut off after"):
        download_zip(["cut off"] * 4)


@pytest.mark.parametrize("honors_if_range", [True, False])
def test_never_splices_two_versions_of_a_file(mirror, download_zip, honors_if_range):
    mirror.honors_if_range = honors_if_range
    assert download_zip(["cut off", lambda: mirror.files.update({"/a.zip": REPLACEMENT_ZIP})]) == REPLACEMENT_ZIP


def test_attempts_that_add_bytes_do_not_count_as_retries(mirror, download_zip):
    assert download_zip(["cut off"] * 10) == ZIP
    assert len(mirror.range_offsets) == 10


def test_a_corrupt_zip_without_content_length_fails(mirror, download_zip):
    mirror.files["/a.zip"], mirror.sends_content_length = ZIP[:-100], False
    with pytest.raises(UscodeError, match=r"cut off|incomplete"):
        download_zip([])


@pytest.mark.parametrize(
    ("fault", "message", "request_count"),
    [("error page", "an HTML page", 3), (503, "answered 503", 3), (404, "answered 404", 1), (403, "answered 403", 1)],
)
def test_only_transient_failures_are_retried(mirror, download_zip, fault, message, request_count):
    with pytest.raises(UscodeError, match=message):
        download_zip([fault] * 9)
    assert len(mirror.requested) == request_count


def test_delays_grow_and_restart_after_progress(download_zip, monkeypatch):
    delays = []
    monkeypatch.setattr(download, "RETRY_DELAYS_SECONDS", (1, 2, 4))
    monkeypatch.setattr(time, "sleep", delays.append)
    assert download_zip(["cut off", 503, 503, "cut off", 503]) == ZIP
    assert delays == [1, 2, 4, 1, 2]


@pytest.mark.parametrize("sends_content_length", [True, False])
def test_progress_increases_and_completes_once(mirror, download_zip, sends_content_length):
    mirror.sends_content_length = sends_content_length
    reports = []
    download_zip(["cut off"], lambda *report: reports.append(report))
    byte_counts = [byte_count for _, byte_count, _ in reports]
    assert byte_counts == sorted(byte_counts)
    assert reports[0][2] == (len(ZIP) if sends_content_length else None)
    assert reports[-1] == ("a.zip", len(ZIP), len(ZIP))
    assert reports.count(reports[-1]) == 1


def test_a_download_over_the_size_limit_stops(download_zip, monkeypatch):
    monkeypatch.setattr(download, "MAX_FILE_BYTES", 1000)
    with pytest.raises(UscodeError, match="larger than the limit"):
        download_zip([])
