"""The site of the Office of the Law Revision Counsel, or a mirror of it: its URLs and its lists of releases."""

import re
import tempfile
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit, urlunsplit

import lxml.html
from lxml import etree

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import RELEASE_PATTERN, get_release_sort_key, is_appendix, parse_title
from uscode_platform.core.settings import PUBLISHER_URL
from uscode_platform.source.download import UnreachableError, download_file

LISTING_TIMEOUT_SECONDS: float = 35
"""The limit for reading all pages, retries included. Dagster allows a schedule tick 60 seconds."""
ALL_TITLES = "All"
"""Replaces the title in the name of the whole Code's zip."""

# The pages' paths and markup have changed, and the zips' URLs never have. So releases are read from link targets.
_CURRENT_PAGE_PATHS = ("download.html", "download/download.shtml")
_PRIOR_PAGE_PATHS = ("priorreleasepoints.html", "download/priorreleasepoints.htm")
_ZIP_LINK = re.compile(
    rf"xml_usc(?:All|(?P<title>0?[1-9]\d{{0,2}}a?))@(?P<release>{RELEASE_PATTERN})\.zip$", re.IGNORECASE | re.ASCII
)
_RELEASE_PAGE_LINK = re.compile(rf"(?:^|[/@])(?P<release>{RELEASE_PATTERN})\.s?html?$", re.ASCII)


@dataclass(frozen=True)
class SiteListing:
    """The releases that a site's pages link to."""

    current_release: str
    current_titles: frozenset[str]
    """The titles of the current release that have a zip link of their own."""
    releases: list[str]
    """Oldest first, including the current release."""
    prior_page_error: str | None
    """Set if the page of prior releases failed. `releases` then holds only the current release."""


def read_site_listing(site_url: str) -> SiteListing:
    """Read the current and prior releases of `site_url` within LISTING_TIMEOUT_SECONDS."""
    deadline = time.monotonic() + LISTING_TIMEOUT_SECONDS
    current_release, titles = _read_current_page(site_url, deadline)
    try:
        links = _find_links(site_url, _PRIOR_PAGE_PATHS, _RELEASE_PAGE_LINK, deadline)
    except UscodeError as error:
        message = f"The page of prior releases could not be read ({error})."
        return SiteListing(current_release, titles, [current_release], message)
    releases = {current_release, *(link["release"] for link in links)}
    return SiteListing(current_release, titles, sorted(releases, key=get_release_sort_key), None)


def read_current_release(site_url: str) -> str:
    """Return the current release of `site_url`, without reading the page of prior releases."""
    return _read_current_page(site_url, time.monotonic() + LISTING_TIMEOUT_SECONDS)[0]


def format_zip_url(site_url: str, release: str, title: str) -> str:
    """Return the URL of the zip of `title` in `release`. Pass ALL_TITLES for the whole Code."""
    padded_title = title.zfill(3 if is_appendix(title) else 2)
    directory = f"download/releasepoints/us/pl/{release.replace('-', '/')}"
    return f"{_get_base_url(site_url)}/{directory}/xml_usc{padded_title}@{release}.zip"


def is_url(source: str) -> bool:
    """Return whether `source` is an HTTP URL rather than a local path."""
    return source.lower().startswith(("http://", "https://"))


def is_file_url(url: str) -> bool:
    """Return whether `url` names one zip or XML file rather than a site."""
    return urlsplit(url).path.lower().endswith((".zip", ".xml"))


def find_release_in_url(url: str) -> str | None:
    """Return the release in `url` if its file name has the publisher's format."""
    match = _ZIP_LINK.search(unquote(urlsplit(url).path))
    return match["release"].lower() if match else None


def redact_url(url: str) -> str:
    """Remove the credentials and query string from `url`, because `raw_xml` and the logs are shared."""
    parts = urlsplit(url)
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))


def create_unreachable_error(message: str) -> UscodeError:
    """Return an error that follows `message` with the steps for loading a release offline."""
    return UscodeError(
        f"{message}. To work offline, download xml_uscAll@RELEASE.zip from {PUBLISHER_URL}/download.html on another "
        "machine, and give its path as the `source` option."
    )


def _get_base_url(site_url: str) -> str:
    """Remove the path of the download page from `site_url`, which users often paste."""
    page_path = next((path for path in _CURRENT_PAGE_PATHS if site_url.endswith(path)), "")
    return site_url.removesuffix(page_path).rstrip("/")


def _read_current_page(site_url: str, deadline: float) -> tuple[str, frozenset[str]]:
    """Return the newest release that the download page links to, and its titles."""
    try:
        links = _find_links(site_url, _CURRENT_PAGE_PATHS, _ZIP_LINK, deadline)
    except UnreachableError as error:
        raise create_unreachable_error(str(error)) from error
    except UscodeError as error:
        raise UscodeError(f"No release was found ({error}). Specify the release to load it without a page.") from error
    release = max((link["release"].lower() for link in links), key=get_release_sort_key)
    return release, frozenset(parse_title(link["title"]) for link in links if link["title"])


def _find_links(
    site_url: str, page_paths: tuple[str, ...], pattern: re.Pattern[str], deadline: float
) -> list[re.Match[str]]:
    """Match `pattern` against the links of the first page that has a match. An error page can have status 200."""
    causes = []
    for page_path in page_paths:
        url = f"{_get_base_url(site_url)}/{page_path}"
        try:
            page = lxml.html.fromstring(_fetch_page(url, deadline))
        except UnreachableError as error:
            raise UnreachableError(f"{redact_url(url)}: {error}") from error
        except (UscodeError, etree.ParserError) as error:
            causes.append(f"{redact_url(url)}: {error}")
            continue
        if links := [match for anchor in page.iter("a") if (match := pattern.search(unquote(anchor.get("href", ""))))]:
            return links
        causes.append(f"{redact_url(url)}: the page links to no release")
    raise UscodeError("; ".join(causes))


def _fetch_page(url: str, deadline: float) -> bytes:
    """Return the body of `url`, or raise UnreachableError at `deadline`, a `time.monotonic` value.

    Socket timeouts apply to each read, so they bound neither DNS lookup nor a server that sends one byte at a time.
    The download therefore runs in a daemon thread, which is abandoned at the deadline.
    """
    timeout_message = f"the site did not answer within {LISTING_TIMEOUT_SECONDS:g} seconds"
    body: Future[bytes] = Future()

    def stop_after_deadline(operation: str, completed: int, total: int | None) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError

    def download_page() -> None:
        try:
            with tempfile.TemporaryDirectory() as directory:
                output_path = Path(directory, "page.html")
                download_file(url, output_path, output_path.name, stop_after_deadline)
                body.set_result(output_path.read_bytes())
        except Exception as error:
            body.set_exception(error)

    threading.Thread(target=download_page, daemon=True).start()
    try:
        return body.result(timeout=deadline - time.monotonic())
    except TimeoutError as error:
        raise UnreachableError(timeout_message) from error
