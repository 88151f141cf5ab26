"""Collecting the files of one release from a site, a file's URL or a local path."""

import tempfile
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import get_release_sort_key, get_title_sort_key
from uscode_platform.core.progress import ProgressCallback
from uscode_platform.source import publisher
from uscode_platform.source.download import NotServedError, UnreachableError, download_file
from uscode_platform.source.files import BadFile, FileEntry, SkippedMember, list_files, list_local_files
from uscode_platform.source.identify import IdentifiedFiles, TitleFile, identify_files

WHOLE_ZIP_MIN_TITLE_COUNT = 40
"""The Code has 58 files. From this many, one request for the whole zip costs less than a request for each title."""


@dataclass(frozen=True)
class ReleaseFiles:
    """The files of one release."""

    release: str
    files: list[TitleFile]
    bad_files: list[BadFile]
    skipped: list[str] = field(default_factory=list)
    """A message for each zip member that was left out and is not a bad file."""


def collect_release_files(
    source: str, release: str | None, titles: Collection[str], download_directory: Path, progress: ProgressCallback
) -> ReleaseFiles:
    """Return the files of one release, and raise UscodeError if `source` has no usable file.

    Args:
        source: The URL of a site, zip or XML file, or the path of a directory, zip or XML file.
        release: The release to collect. If None, a site's current release or the only release in the files.
        titles: The titles to collect. If empty, all titles.
        download_directory: An existing directory for downloads, which the caller deletes.
        progress: Receives the byte counts of each download.
    """
    if not publisher.is_url(source):
        entries = list(list_local_files(source))
    elif publisher.is_file_url(source):
        release = release or publisher.find_release_in_url(source)
        entries, _ = _download_files([source], download_directory, progress)
        source = publisher.redact_url(source)
    else:
        return _collect_from_site(source, release, titles, download_directory, progress)
    release_files = _select_release(source, identify_files(entries), release, titles)
    if missing_titles := _find_missing_titles(release_files, titles):
        available_titles = sorted({file.title for file in release_files.files}, key=get_title_sort_key)
        raise UscodeError(
            f"{source} has no title {', '.join(missing_titles)} in release {release_files.release}. "
            f"It has {', '.join(available_titles)}."
        )
    return _filter_titles(release_files, titles)


def _collect_from_site(
    site_url: str, release: str | None, titles: Collection[str], download_directory: Path, progress: ProgressCallback
) -> ReleaseFiles:
    """Download `titles` of `release`. A title that the site lacks is a bad file, whichever zips were requested."""
    release = release or publisher.read_current_release(site_url)
    zip_titles = titles if 0 < len(titles) < WHOLE_ZIP_MIN_TITLE_COUNT else [publisher.ALL_TITLES]
    urls = [publisher.format_zip_url(site_url, release, title) for title in zip_titles]
    entries, not_served_count = _download_files(urls, download_directory, progress)
    if not_served_count == len(urls):
        subject = f"title {', '.join(titles)} of release" if zip_titles is titles else "release"
        summary = f"The site does not serve {subject} {release}. {_describe_nearest_release(site_url, release)}"
        raise UscodeError("\n".join([*map(str, entries), summary]))
    redacted_url = publisher.redact_url(site_url)
    release_files = _select_release(redacted_url, identify_files(entries), release, titles)
    missing_files = [
        BadFile(redacted_url, f"it has no file for title {title} in release {release}", title)
        for title in _find_missing_titles(release_files, titles)
    ]
    return _filter_titles(replace(release_files, bad_files=release_files.bad_files + missing_files), titles)


def _download_files(
    urls: list[str], download_directory: Path, progress: ProgressCallback
) -> tuple[list[FileEntry], int]:
    """Download `urls`. Return the files in them, and the number of URLs that answered 404 or an error page."""
    entries: list[FileEntry] = []
    not_served_count = 0
    for url in urls:
        redacted_url = publisher.redact_url(url)
        output_path = Path(tempfile.mkdtemp(dir=download_directory), "download")
        try:
            download_file(url, output_path, redacted_url.rpartition("/")[2], progress)
        except UnreachableError as error:
            raise publisher.create_unreachable_error(f"{redacted_url}: {error}") from error
        except UscodeError as error:
            not_served_count += isinstance(error, NotServedError)
            entries.append(BadFile(redacted_url, str(error)))
        else:
            entries += list_files(output_path, redacted_url)
    return entries, not_served_count


def _describe_nearest_release(site_url: str, release: str) -> str:
    """Return sentences that say whether the site lists `release`, and which other listed release is nearest."""
    try:
        listing = publisher.read_site_listing(site_url)
    except UscodeError:
        return "Its list of releases could not be read either, so it may be down for maintenance."
    if release in listing.releases:
        status = "The release is listed, so its files may appear later."
    else:
        status = listing.prior_page_error or "The release is not listed, and the publisher serves only recent releases."
    other_releases = [other for other in listing.releases if other != release]
    if not other_releases:
        return f"{status} No other release is listed."
    nearest = min(other_releases, key=lambda other: abs(_get_law_ordinal(other) - _get_law_ordinal(release)))
    return f"{status} The nearest listed release is {nearest}."


def _get_law_ordinal(release: str) -> int:
    congress, law_number, *_ = get_release_sort_key(release)
    return congress * 10_000 + law_number


def _select_release(
    source: str, identified: IdentifiedFiles, release: str | None, titles: Collection[str]
) -> ReleaseFiles:
    """Keep the files of `release`. Zip members of `titles` that belong to another release are reported as skipped."""
    title_files = identified.title_files
    if not title_files:
        raise UscodeError("\n".join(map(str, identified.bad_files)) or f"{source}: it holds no XML or zip file.")
    release = release or _infer_release(source, title_files)
    # Files that name no release are used only if no file names the requested one.
    selected = [file for file in title_files if file.release == release] or [
        file for file in title_files if file.release is None
    ]
    if not selected:
        raise UscodeError(f"{source} holds release {_format_releases(title_files)}, not {release}.")
    selected_paths = {file.file.path for file in selected}
    other_members = [
        SkippedMember(file.file.source, f"it names {f'release {file.release}' if file.release else 'no release'}")
        for file in title_files
        if file.file.path in selected_paths and file not in selected and (not titles or file.title in titles)
    ]
    skipped = [str(member) for member in identified.skipped_members + other_members]
    return ReleaseFiles(release, selected, identified.bad_files, skipped)


def _infer_release(source: str, title_files: list[TitleFile]) -> str:
    """Return the release that all `title_files` name, and raise UscodeError if there is not exactly one."""
    releases = {file.release for file in title_files if file.release}
    unlabelled_sources = [file.file.source for file in title_files if not file.release]
    if not releases:
        raise UscodeError(f"{unlabelled_sources[0]}: the file names no release. Specify one with the `release` option.")
    if len(releases) > 1:
        raise UscodeError(
            f"{source} holds several releases: {_format_releases(title_files)}. Choose one with the `release` option."
        )
    [release] = releases
    if unlabelled_sources:
        raise UscodeError(
            f"{unlabelled_sources[0]}: the file names no release, and others name {release}. Remove it, or load it "
            "separately with the `release` option."
        )
    return release


def _format_releases(title_files: list[TitleFile]) -> str:
    """Format the releases of `title_files`, each with its first file."""
    sources = {file.release: file.file.source for file in reversed(title_files) if file.release}
    return ", ".join(f"{release} ({sources[release]})" for release in sorted(sources, key=get_release_sort_key))


def _find_missing_titles(release_files: ReleaseFiles, titles: Collection[str]) -> list[str]:
    """Return the `titles` that have neither a good nor a bad file."""
    present_titles = {file.title for file in release_files.files} | {file.title for file in release_files.bad_files}
    return sorted((title for title in titles if title not in present_titles), key=get_title_sort_key)


def _filter_titles(release_files: ReleaseFiles, titles: Collection[str]) -> ReleaseFiles:
    """Keep the files of `titles`, and the bad files whose title is unknown. Keep all if `titles` is empty."""
    if not titles:
        return release_files
    return replace(
        release_files,
        files=[file for file in release_files.files if file.title in titles],
        bad_files=[file for file in release_files.bad_files if file.title is None or file.title in titles],
    )
