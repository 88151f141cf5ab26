"""Rendering a cite-check as HTML: the problems, the annotated document and a table of authorities."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import jinja2
from markupsafe import Markup, escape

from uscode_platform.query.cite_check.records import Authority, DocumentCheck
from uscode_platform.query.flags import format_flag

_REDLINE_MARKERS = re.compile(r"\[-(?P<deleted>.{1,600}?)-\]|\{\+(?P<inserted>.{1,600}?)\+\}")


class _Segment(NamedTuple):
    """A run of the document's text, with its annotation if it has one."""

    text: str
    css_class: str = ""
    title: str = ""
    anchor: str = ""
    url: str | None = None


def render_check_fragment(check: DocumentCheck, get_url: Callable[[str], str] | None = None) -> Markup:
    """Return `check` as an element to embed in a page that has the rules of `get_stylesheet`.

    Args:
        get_url: Returns the URL of an identifier in the Code. If given, citations are links.
    """

    def find_url(target_id: str | None, status: str) -> str | None:
        return get_url(target_id) if get_url and target_id and status in ("resolved", "repealed") else None

    return Markup(
        _create_environment()
        .get_template("cite_check.html")
        .render(check=check, segments=_split_segments(check, find_url), find_url=find_url)
    )


def render_check_page(check: DocumentCheck) -> str:
    """Return `check` as a self-contained HTML page."""
    template = _create_environment().get_template("cite_check_page.html")
    return template.render(
        name=check.document.name, stylesheet=Markup(get_stylesheet()), fragment=render_check_fragment(check)
    )


def get_stylesheet() -> str:
    """Return the CSS of the fragment. Every rule is scoped to the class `cite-check`."""
    return _create_environment().get_template("cite_check.css").render()


@cache
def _create_environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "templates"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {
        "format_flag": format_flag,
        "format_redline": _format_redline,
        "list_locations": _list_locations,
    }
    return environment


def _format_redline(message: str) -> Markup:
    def replace_marker(match: re.Match[str]) -> str:
        return f"<del>{match['deleted']}</del>" if match["deleted"] else f"<ins>{match['inserted']}</ins>"

    return Markup(_REDLINE_MARKERS.sub(replace_marker, str(escape(message))))


def _list_locations(authority: Authority) -> list[tuple[int, int]]:
    """Return each page, or else line, on which `authority` is cited, with the offset of the first citation there."""
    offsets: dict[int, int] = {}
    for finding in authority.findings:
        offsets.setdefault(finding.rows[0].page or finding.rows[0].line, finding.span_start)
    return sorted(offsets.items())


def _split_segments(check: DocumentCheck, find_url: Callable[[str | None, str], str | None]) -> Iterator[_Segment]:
    """Yield the whole text. A citation inside a quotation or inside another citation interrupts it."""
    text, offset = check.document.text, 0
    misquotations = sorted(
        (quotation.span_start, quotation.span_end)
        for finding in check.problems
        for quotation in finding.rows[0].quotations
        if not quotation.is_accurate
    )[::-1]
    for finding in (*check.findings, None):
        end = max(offset, finding.span_start) if finding else len(text)
        while misquotations and misquotations[-1][0] < end:
            start, stop = (max(offset, bound) for bound in misquotations.pop())
            if stop > end:
                misquotations.append((end, stop))
            yield from (_Segment(text[offset:start]), _Segment(text[start : min(stop, end)], "misquotation"))
            offset = min(stop, end)
        yield _Segment(text[offset:end])
        if finding:
            offset, row = max(end, finding.span_end), finding.rows[0]
            css_class = (
                "problem"
                if finding.problem
                else "checked"
                if finding.is_in_code and not finding.message
                else "unchecked"
            )
            title = "\n".join(filter(None, (finding.citation, finding.message, *map(format_flag, row.flags))))
            yield _Segment(
                text[end:offset],
                css_class,
                title,
                f"reference-{finding.span_start}",
                find_url(row.target_id, row.status),
            )
