"""The Jinja environment, and functions that render its templates."""

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.definitions.tables import WHOLE_CODE_SCOPE
from uscode_platform.laws.grammar import format_date, format_law_citation
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.query.flags import format_flag
from uscode_platform.web.context import RequestContext
from uscode_platform.web.html_renderer import highlight_spans
from uscode_platform.web.urls import UrlBuilder

_ENVIRONMENT = Environment(
    loader=PackageLoader("uscode_platform.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals |= {
    "PURPOSE_NAMES": PURPOSE_NAMES,
    "WHOLE_CODE_SCOPE": WHOLE_CODE_SCOPE,
    "format_citation": format_citation,
    "format_flag": format_flag,
    "format_law_citation": format_law_citation,
    "get_title": get_title,
}
_ENVIRONMENT.filters |= {
    "highlight_spans": highlight_spans,
    "format_date": format_date,
    "format_number": "{:,}".format,
    "format_name": lambda name: name.replace("_", " "),
    "format_count": lambda count, noun: f"{count:,} {noun}{'s' * (count != 1)}",
}


def render_template(name: str, context: RequestContext, status_code: int = 200, **variables: object) -> HTMLResponse:
    """Render the template `name` with `variables`, and with `build_url`, `snapshot` and `contents` from `context`."""
    index = context.index
    defaults = {"build_url": context.build_url, "snapshot": index.snapshot, "contents": index.contents}
    return HTMLResponse(_ENVIRONMENT.get_template(name).render(defaults | variables), status_code)


def render_error(message: str, status_code: int, build_url: UrlBuilder, suggested_id: str | None) -> HTMLResponse:
    """Render the error page. It takes no RequestContext, because the error may be that no release is loaded."""
    html = _ENVIRONMENT.get_template("error.html").render(
        build_url=build_url, snapshot=None, message=message, status_code=status_code, suggested_id=suggested_id
    )
    return HTMLResponse(html, status_code)
