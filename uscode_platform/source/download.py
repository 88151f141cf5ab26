"""HTTP downloads with timeouts, retries and resumption."""

import re
import zipfile
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

import requests
import tenacity
import urllib3

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.progress import ProgressCallback
from uscode_platform.source.files import FILE_TOO_LARGE, MAX_FILE_BYTES, describe_invalid_zip, is_html

RETRY_DELAYS_SECONDS: tuple[float, ...] = (1, 2, 8, 30, 60)
"""The delay after each consecutive failure. An attempt that extends a resumable file restarts the sequence."""
INITIAL_RETRY_COUNT = 2
"""The retry limit until part of the file has arrived, so that a wrong URL fails within seconds."""
MAX_ATTEMPT_COUNT = 200
CONNECT_TIMEOUT_SECONDS = 10
READ_TIMEOUT_SECONDS = 60

_CHUNK_BYTES = 1 << 18
# Range offsets count encoded bytes, so the response must not be compressed in transit.
_HEADERS = {"User-Agent": "uscode-platform", "Accept-Encoding": "identity"}
_TRANSIENT_STATUS_CODES = (408, 429, 500, 502, 503, 504)
_CONTENT_RANGE = re.compile(r"bytes (?P<start>\d{1,15})-\d{1,15}/(?:(?P<total>\d{1,15})|\*)")


class TransientError(UscodeError):
    """A failure that another attempt may not repeat."""


class UnreachableError(TransientError):
    """The server sent no response."""


class NotServedError(UscodeError):
    """The server answered 404 or 410."""


class ErrorPageError(NotServedError, TransientError):
    """The server answered 200 with HTML. The publisher does so for missing files and during maintenance."""


def download_file(url: str, output_path: Path, name: str, progress: ProgressCallback) -> None:
    """Save `url` to `output_path`, resuming after a dropped connection if the server supports range requests.

    Args:
        url: The URL to request.
        output_path: The file to write. Its content is undefined if UscodeError is raised.
        name: The operation name for `progress`. If it ends in `.zip`, the file must be a complete zip.
        progress: Receives the byte count so far, and the total if the server states it.
    """
    download = _Download(url, output_path, name, progress)
    tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(TransientError),
        after=lambda _: download.record_failure(),
        stop=lambda state: download.failure_count > download.retry_limit or state.attempt_number >= MAX_ATTEMPT_COUNT,
        wait=lambda _: RETRY_DELAYS_SECONDS[min(download.failure_count, len(RETRY_DELAYS_SECONDS)) - 1],
        reraise=True,
    )(download.run_attempt)


@dataclass
class _Download:
    """The state of one download across its attempts."""

    url: str
    output_path: Path
    name: str
    progress: ProgressCallback
    byte_count: int = 0
    max_byte_count: int = 0
    total_bytes: int | None = None
    validator: str | None = None
    """The `If-Range` value that identifies the partial file. None if the download cannot be resumed."""
    failure_count: int = 0

    @property
    def retry_limit(self) -> int:
        return len(RETRY_DELAYS_SECONDS) if self.max_byte_count else INITIAL_RETRY_COUNT

    def record_failure(self) -> None:
        has_advanced = self.validator is not None and self.byte_count > self.max_byte_count
        self.failure_count = 1 if has_advanced else self.failure_count + 1
        self.max_byte_count = max(self.max_byte_count, self.byte_count)

    def run_attempt(self) -> None:
        with self._send_request() as response:
            self._accept_response(response)
            self._write_body(response)
        self._validate_file()
        self.progress(self.name, self.byte_count, self.byte_count)

    def _send_request(self) -> requests.Response:
        headers = dict(_HEADERS)
        if self.validator and self.byte_count:
            headers |= {"Range": f"bytes={self.byte_count}-", "If-Range": self.validator}
        try:
            timeout = (CONNECT_TIMEOUT_SECONDS, READ_TIMEOUT_SECONDS)
            return requests.get(self.url, stream=True, timeout=timeout, headers=headers)
        except requests.RequestException as error:
            raise UnreachableError(f"the site cannot be reached ({type(error).__name__})") from error

    def _accept_response(self, response: requests.Response) -> None:
        """Set the offset at which the body of `response` is written, or raise if it is not part of the file."""
        status_code = response.status_code
        message = f"the site answered {status_code} {response.reason}"
        if status_code == HTTPStatus.OK:
            content_length = response.headers.get("Content-Length", "")
            is_encoded = response.headers.get("Content-Encoding", "identity") != "identity"
            self.byte_count = 0
            self.total_bytes = int(content_length) if content_length.isdecimal() and not is_encoded else None
            self.validator = None if is_encoded else _get_validator(response)
        elif status_code in (HTTPStatus.PARTIAL_CONTENT, HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE):
            if status_code != HTTPStatus.PARTIAL_CONTENT or not self._is_continuation(response):
                self._discard_file()
                raise TransientError(f"the download is incomplete and cannot be resumed: {message}")
        elif status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise NotServedError(message)
        else:
            raise TransientError(message) if status_code in _TRANSIENT_STATUS_CODES else UscodeError(message)

    def _is_continuation(self, response: requests.Response) -> bool:
        """Return whether a 206 `response` continues the partial file. Some servers ignore `If-Range`."""
        content_range = _CONTENT_RANGE.fullmatch(response.headers.get("Content-Range", ""))
        if not content_range or self.validator is None or _get_validator(response) != self.validator:
            return False
        total_bytes = int(content_range["total"]) if content_range["total"] else self.total_bytes
        if int(content_range["start"]) != self.byte_count or self.total_bytes not in (None, total_bytes):
            return False
        self.total_bytes = total_bytes
        return True

    def _write_body(self, response: requests.Response) -> None:
        next_report_offset = 0
        with self.output_path.open("ab" if self.byte_count else "wb") as file:
            try:
                # `read1` returns what has arrived. `iter_content` discards a partial chunk when the connection drops.
                while chunk := response.raw.read1(_CHUNK_BYTES, decode_content=True):
                    self.byte_count += file.write(chunk)
                    if max(self.byte_count, self.total_bytes or 0) > MAX_FILE_BYTES:
                        raise UscodeError(FILE_TOO_LARGE)
                    if self.byte_count >= next_report_offset and self.byte_count != self.total_bytes:
                        self.progress(self.name, self.byte_count, self.total_bytes)
                        next_report_offset = self.byte_count + _CHUNK_BYTES
            except urllib3.exceptions.HTTPError as error:
                raise self._create_interruption_error() from error
        if self.byte_count < (self.total_bytes or 0):
            raise self._create_interruption_error()

    def _validate_file(self) -> None:
        if not self.name.lower().endswith(".zip") or zipfile.is_zipfile(self.output_path):
            return
        with self.output_path.open("rb") as file:
            head = file.read(2048)
        if self.total_bytes is None and head.startswith(b"PK"):
            # Without a Content-Length, a dropped connection looks like the end of the body.
            raise self._create_interruption_error()
        self._discard_file()
        if is_html(head):
            raise ErrorPageError("the site answered with an HTML page, not a zip")
        raise TransientError(describe_invalid_zip(self.output_path))

    def _discard_file(self) -> None:
        self.byte_count, self.validator = 0, None

    def _create_interruption_error(self) -> TransientError:
        return TransientError(f"the download was cut off after {self.byte_count:,} bytes")


def _get_validator(response: requests.Response) -> str | None:
    """Return the strong ETag of `response`, or its Last-Modified date if it has no ETag (RFC 9110, 13.1.5)."""
    if etag := response.headers.get("ETag"):
        return None if etag.startswith("W/") else etag
    return response.headers.get("Last-Modified")
