"""Listing the releases of a source, and selecting from them by list or range."""

from dataclasses import dataclass, field

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import get_release_sort_key, parse_release
from uscode_platform.source import publisher
from uscode_platform.source.files import BadFile, list_local_files
from uscode_platform.source.identify import identify_files


@dataclass(frozen=True)
class ReleaseCatalog:
    """The releases that a site or directory offers."""

    source: str
    titles: dict[str, frozenset[str] | None]
    """The titles of each release, oldest release first. A site lists them only for its current release; else None."""
    bad_files: list[BadFile]
    warnings: list[str] = field(default_factory=list)
    """Reasons why `titles` may lack releases, such as a failed page of prior releases."""

    @property
    def is_site(self) -> bool:
        return publisher.is_url(self.source)


def read_release_catalog(source: str) -> ReleaseCatalog:
    """List the releases in `source`, a site's URL or a local path.

    A site is given `publisher.LISTING_TIMEOUT_SECONDS` in total. A download page that links to no release raises
    UscodeError, so a site's catalog is never empty.
    """
    return _read_site_catalog(source) if publisher.is_url(source) else _read_local_catalog(source)


def select_releases(selection: str, source: str) -> list[str]:
    """Return the releases in a `selection` such as `119-36,119-90..119-100`, oldest first.

    `source` is read only if the selection has a range.
    """
    items = [item.strip() for item in selection.split(",") if item.strip()]
    releases = {parse_release(item) for item in items if ".." not in item}
    if ranges := [item for item in items if ".." in item]:
        catalog = read_release_catalog(source)
        for release_range in ranges:
            releases.update(_expand_range(release_range, catalog))
    return sorted(releases, key=get_release_sort_key)


def _read_site_catalog(site_url: str) -> ReleaseCatalog:
    if publisher.is_file_url(site_url):
        raise UscodeError(f"{publisher.redact_url(site_url)} is one file, and lists no releases.")
    listing = publisher.read_site_listing(site_url)
    titles: dict[str, frozenset[str] | None] = dict.fromkeys(listing.releases)
    titles[listing.current_release] = listing.current_titles or None
    return ReleaseCatalog(site_url, titles, [], [listing.prior_page_error] if listing.prior_page_error else [])


def _read_local_catalog(source: str) -> ReleaseCatalog:
    identified = identify_files(list_local_files(source))
    bad_files = list(identified.bad_files)
    titles: dict[str, set[str]] = {}
    for title_file in identified.title_files:
        if title_file.release:
            titles.setdefault(title_file.release, set()).add(title_file.title)
        else:
            bad_files.append(BadFile(title_file.file.source, "it names no release; load it with the `release` option"))
    releases = sorted(titles, key=get_release_sort_key)
    return ReleaseCatalog(source, {release: frozenset(titles[release]) for release in releases}, bad_files)


def _expand_range(release_range: str, catalog: ReleaseCatalog) -> list[str]:
    """Return the releases of `catalog` in `release_range`, which is inclusive and may be open at either end."""
    start, _, end = release_range.partition("..")
    start_key, end_key = (get_release_sort_key(parse_release(text)) if text.strip() else None for text in (start, end))
    sort_keys = {release: get_release_sort_key(release) for release in catalog.titles}
    # A directory holds any subset of releases. A site lists consecutive ones, and users expect the whole range.
    if catalog.is_site:
        oldest_release = next(iter(sort_keys))
        starts_before_list = start_key is not None and start_key < sort_keys[oldest_release]
        if catalog.warnings and (start_key is None or starts_before_list):
            raise UscodeError(
                f"The range {release_range} needs the list of prior releases. {' '.join(catalog.warnings)} "
                "Try again later, or specify each release, separated by commas."
            )
        if starts_before_list:
            raise UscodeError(
                f"The range {release_range} starts before {oldest_release}, the oldest release that the site lists. "
                f"Start the range at {oldest_release}, or load older releases from their zips."
            )
    releases = [release for release, key in sort_keys.items() if (start_key or key) <= key <= (end_key or key)]
    if not releases:
        raise UscodeError(f"The source lists no release in {release_range}. It has: {', '.join(sort_keys) or 'none'}.")
    return releases
