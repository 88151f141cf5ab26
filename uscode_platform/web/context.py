"""The FastAPI dependency that selects the release from which a request is answered."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request

from uscode_platform.query.browsing.release_index import ReleaseIndex
from uscode_platform.query.browsing.snapshot_cache import SnapshotCache
from uscode_platform.web.parameters import MAX_PARAMETER_LENGTH
from uscode_platform.web.urls import UrlBuilder

_RELEASE_HELP = "A loaded release, or a date for the one in force on that day. By default, the newest."


@dataclass(frozen=True)
class RequestContext:
    cache: SnapshotCache
    index: ReleaseIndex
    """The index of the selected release."""
    build_url: UrlBuilder


def create_context(
    request: Request,
    release: Annotated[str | None, Query(max_length=MAX_PARAMETER_LENGTH, description=_RELEASE_HELP)] = None,
) -> RequestContext:
    """Return the context of `request`, and store its URL builder where the error handler can find it."""
    cache: SnapshotCache = request.app.state.cache
    index = cache.get_index(release or None)
    selection = str(index.snapshot.requested_date or index.snapshot.release)
    request.state.build_url = UrlBuilder(selection if release else None)
    return RequestContext(cache, index, request.state.build_url)


Context = Annotated[RequestContext, Depends(create_context)]
