"""A bill's report as HTML: a fragment to embed, or a self-contained page."""

from functools import cache
from importlib.resources import files

import jinja2

from uscode_platform.bills.comparative_print import group_lines
from uscode_platform.export.bills import findings
from uscode_platform.query.bills import BillReport


def render_fragment(report: BillReport) -> str:
    """Return one escaped `<article class="bill-report">`, with no script or inline style. See `get_stylesheet`."""
    return _render_template("bill_report.html", report)


def render_page(report: BillReport) -> str:
    """Return a complete page that needs no other file."""
    return _render_template("bill_page.html", report)


@cache
def get_stylesheet() -> str:
    """Return the CSS for the fragment. Its rules apply only inside `.bill-report`."""
    return (files("uscode_platform.export") / "templates" / "bill_report.css").read_text(encoding="utf-8")


@cache
def _create_environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("uscode_platform.export", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _render_template(name: str, report: BillReport) -> str:
    template = _create_environment().get_template(name)
    return template.render(
        report=report, findings=findings, group_lines=group_lines, stylesheet=get_stylesheet(), zip=zip
    )
