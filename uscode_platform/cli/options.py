"""Options that several commands take."""

import click

from uscode_platform.core.home import Home
from uscode_platform.core.labels import parse_release_date
from uscode_platform.warehouse.manifest import Manifest


def _report_dated_release(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    """Say on standard error which release a date selects, so that its text is not taken for that day's."""
    if value and (day := parse_release_date(value)) and (manifest := Manifest.read(Home.from_environment())).releases:
        release = manifest.resolve_release(value)
        caveat = "" if manifest.get_date(release) == day else " It reflects no later law."
        click.echo(
            f"The loaded release in force on {day} is {release}, of {manifest.dates[release]}.{caveat}", err=True
        )
    return value


release_option = click.option(
    "--release",
    metavar="R",
    callback=_report_dated_release,
    help="A loaded release such as 119-100, or the one in force on a date such as 2015-06-01. Default: the newest.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
source_option = click.option(
    "--source", metavar="URL|DIRECTORY|ZIP|XML", help="Default: USCODE_SOURCE, or else the publisher's site."
)
