"""A loopback server that behaves like the publisher's site, with fault injection."""

import hashlib
import io
import re
import threading
import zipfile
from collections import defaultdict
from contextlib import suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ERROR_PAGE = b"<!DOCTYPE html><html><body><h1>Document not found</h1><a href='/index.html'>Home</a></body></html>"
PLACEHOLDER_PRIOR_RELEASE = "899-1"
"""Listed, but not served, until a second release is published. The real page is never empty."""


def create_zip(members):
    """Return a zip of `members`, a mapping from name to content."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


class Mirror:
    """Serves `files` by path. A missing zip answers 404, and a missing page answers 200 with an error page.

    `faults` maps a path suffix to the faults of its next requests, one for each request:
    an HTTP status code; `error page`; `cut off` (half of the body); `silent` (no response); `slow headers` or
    `slow body` (one byte at a time); None (a normal response); or a function to call before a normal response.
    """

    def __init__(self):
        self.files = {}
        self.requested = []
        self.range_offsets = []
        """The start offset of each 206 response."""
        self.faults = defaultdict(list)
        self.supports_ranges = True
        self.honors_if_range = True
        self.sends_content_length = True
        self.validator_header = "ETag"
        """`ETag`, `Last-Modified` or None."""
        self._releases = []
        self._closed = threading.Event()
        mirror = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    mirror._handle_request(self)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def close(self):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def zips_requested(self):
        return [path.rpartition("/")[2] for path in self.requested if path.endswith(".zip")]

    def publish(self, directory, changed=()):
        """Make `directory`, which is named for its release, the current release.

        `changed` lists the titles that the pages mark as changed. As on the real site, it need not be complete.
        """
        release = directory.name
        base_path = f"download/releasepoints/us/pl/{release.replace('-', '/')}"
        members = {path.name: path.read_bytes() for path in sorted(directory.glob("*.xml"))}
        self.files[f"/{base_path}/xml_uscAll@{release}.zip"] = create_zip(members)
        items = [f'<a href="{base_path}/xml_uscAll@{release}.zip">All</a>']
        for name, content in members.items():
            title = name[3:-4].lower()
            zip_path = f"{base_path}/xml_usc{title}@{release}.zip"
            self.files[f"/{zip_path}"] = create_zip({name: content})
            css_class = "usctitle" + "appendix" * title.endswith("a") + "changed" * (title in changed)
            items.append(
                f'<div class="uscitem"><div class="{css_class}">{title}</div><div class="itemdownloadlinks">'
                f'<a href="{zip_path}">[XML]</a><a href="{zip_path.replace("xml_", "htm_")}">[XHTML]</a></div></div>'
            )
        prior_items = [
            f'<li><a href="download/{label}.html">Public Law {label} (May 1, 2999)'
            f"{', affecting titles ' + ', '.join(titles) if titles else ''}.</a></li>"
            for label, titles in reversed(self._releases or [(PLACEHOLDER_PRIOR_RELEASE, ())])
        ]
        self.files["/priorreleasepoints.html"] = f"<html><body><ul>{''.join(prior_items)}</ul></body></html>".encode()
        self.files["/download.html"] = f"<html><body>{''.join(items)}</body></html>".encode()
        self._releases.append((release, changed))

    def remove_zips(self, release):
        """Make the zips of `release` answer 404, while the pages still list it."""
        self.files = {path: content for path, content in self.files.items() if not path.endswith(f"@{release}.zip")}

    def _handle_request(self, request):
        path = request.path.partition("?")[0]
        self.requested.append(path)
        fault = next(
            (faults.pop(0) for suffix, faults in self.faults.items() if faults and path.endswith(suffix)), None
        )
        if callable(fault):
            fault()
        if fault == "silent":
            self._closed.wait()
            return
        if fault == "slow headers":
            self._write_slowly(request, b"HTTP/1.0 200 OK\r\nX-Padding: " + b"x" * 10_000)
            return
        if isinstance(fault, int):
            status_code, headers, body = fault, {}, ERROR_PAGE
        elif fault == "error page" or path not in self.files:
            status_code = 404 if fault != "error page" and path.endswith(".zip") else 200
            headers, body = {}, ERROR_PAGE
        else:
            status_code, headers, body = self._create_response(request.headers, self.files[path])
        request.send_response(status_code)
        for name, value in (headers | ({"Content-Length": len(body)} if self.sends_content_length else {})).items():
            request.send_header(name, str(value))
        request.end_headers()
        if fault == "slow body":
            self._write_slowly(request, body)
        else:
            request.wfile.write(body[: len(body) // 2] if fault == "cut off" else body)

    def _create_response(self, request_headers, content):
        """Return the status code, headers and body for a request for `content`."""
        digest = hashlib.sha256(content).hexdigest()
        validator = {
            "ETag": f'"{digest}"',
            "Last-Modified": formatdate(int(digest[:7], 16), usegmt=True),
        }.get(self.validator_header)
        headers = {self.validator_header: validator} if validator else {}
        byte_range = re.fullmatch(r"bytes=(\d+)-", request_headers.get("Range", ""))
        is_modified = self.honors_if_range and request_headers.get("If-Range", validator) != validator
        if not byte_range or not self.supports_ranges or is_modified:
            return 200, headers, content
        offset = int(byte_range[1])
        if offset >= len(content):
            return 416, headers | {"Content-Range": f"bytes */{len(content)}"}, b""
        self.range_offsets.append(offset)
        return 206, headers | {"Content-Range": f"bytes {offset}-{len(content) - 1}/{len(content)}"}, content[offset:]

    def _write_slowly(self, request, content):
        for offset in range(len(content)):
            if self._closed.wait(0.05):
                return
            request.wfile.write(content[offset : offset + 1])
