"""The FastAPI application: its routers, security headers and error responses."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from urllib.parse import quote, urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware import Middleware
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.home import Home
from uscode_platform.query.browsing.locations import LocationNotFoundError
from uscode_platform.query.browsing.snapshot_cache import SnapshotCache
from uscode_platform.web import api, documents, law_pages, pages, provision_pages
from uscode_platform.web.parameters import PageOutOfRangeError
from uscode_platform.web.templating import render_error
from uscode_platform.web.urls import UrlBuilder

_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
_JSON_ERROR_PREFIXES = ("/api/", "/parts/")
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def create_app(home: Home, hosts: Iterable[str] = (), *, allow_sql: bool = False) -> FastAPI:
    """Create the application for `home`.

    It rejects a `Host` header that is neither loopback nor in `hosts`, to prevent DNS rebinding. `allow_sql` adds
    `/api/sql`, which can read the user's own tables.
    """
    app = FastAPI(
        title="United States Code",
        version=version("uscode-platform"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's documentation pages load their scripts from a CDN.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        middleware=[
            Middleware(_add_response_headers),
            Middleware(TrustedHostMiddleware, allowed_hosts=[*_LOOPBACK_HOSTS, *hosts], www_redirect=False),
        ],
        exception_handlers=dict.fromkeys((UscodeError, HTTPException, RequestValidationError), _handle_error),
        lifespan=_manage_cache,
    )
    for router in (pages.router, provision_pages.router, law_pages.router, documents.page_router):
        app.include_router(router)
    for router in (api.router, documents.api_router, *([api.sql_router] if allow_sql else [])):
        app.include_router(router)
    app.exception_handler(PageOutOfRangeError)(_redirect_to_last_page)
    app.mount("/static", StaticFiles(packages=[("uscode_platform.web", "static")]))
    app.state.cache = SnapshotCache(home)
    return app


@asynccontextmanager
async def _manage_cache(app: FastAPI) -> AsyncIterator[None]:
    """Start preloading the newest release at startup, and stop at shutdown."""
    with suppress(UscodeError):  # No release is published yet. Each request reports that until one is.
        app.state.cache.get_index()
    yield
    app.state.cache.close()


async def _handle_error(request: Request, error: Exception) -> Response:
    """Report `error` as `{"error": …}` to the API's and the scripts' requests, and as a page to all others."""
    message, status_code, headers = str(error), 404 if isinstance(error, NotFoundError) else 400, None
    if isinstance(error, HTTPException):
        message, status_code, headers = f"{error.detail}.", error.status_code, error.headers
    elif isinstance(error, RequestValidationError):
        first_error = error.errors()[0]
        _, parameter_name, *_ = first_error["loc"]
        message = f"Invalid parameter “{parameter_name}”: {first_error['msg']}."
    if request.url.path.startswith(_JSON_ERROR_PREFIXES):
        return JSONResponse({"error": message}, status_code, headers)
    suggested_id = error.suggested_id if isinstance(error, LocationNotFoundError) else None
    return render_error(message, status_code, getattr(request.state, "build_url", UrlBuilder()), suggested_id)


async def _redirect_to_last_page(request: Request, error: PageOutOfRangeError) -> Response:
    parameters = [(name, value) for name, value in request.query_params.multi_items() if name != "page"]
    return RedirectResponse(f"{quote(request.scope['path'])}?{urlencode([*parameters, ('page', error.last_page)])}")


def _add_response_headers(app: ASGIApp) -> ASGIApp:
    """Wrap `app` so that every response has the security and cache headers."""

    async def handle_request(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return handle_request
