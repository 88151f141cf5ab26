"""Which of a source's releases a home has still to load."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from uscode_platform.core.labels import get_release_sort_key, get_title_sort_key
from uscode_platform.source.release_catalog import ReleaseCatalog
from uscode_platform.warehouse.manifest import Manifest


class PendingRelease(NamedTuple):
    release: str
    titles: list[str]
    """Empty for every title that the release has."""


def find_pending_releases(
    catalog: ReleaseCatalog, manifest: Manifest, failed_releases: Collection[str] = ()
) -> Iterator[PendingRelease]:
    """Yield the releases to load, oldest first, restricted to the titles that the home follows.

    From a directory, that is every title not loaded yet. From a site, it is each release after the newest loaded one
    (with nothing loaded, the current one), those of `failed_releases` that it still lists, and the titles whose files
    were bad in the newest loaded one. The site's list of changed titles is incomplete, so it is not used.
    """
    followed = manifest.followed_titles
    newest = manifest.releases[-1] if manifest.loads else None
    for release, offered_titles in catalog.titles.items():
        records = manifest.loads.get(release)
        if not catalog.is_site:
            titles = [title for title in offered_titles or () if not (records and records.get(title))]
            if titles := [title for title in titles if followed is None or title in followed]:
                yield PendingRelease(release, sorted(titles, key=get_title_sort_key))
        elif records is not None:
            if release == newest and (titles := [title for title, record in records.items() if not record]):
                yield PendingRelease(release, titles)
        elif release in failed_releases or (
            get_release_sort_key(release) > get_release_sort_key(newest) if newest else release == [*catalog.titles][-1]
        ):
            yield PendingRelease(release, followed or [])
