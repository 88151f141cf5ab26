"""`uscode report`."""

from pathlib import Path

import click

from uscode_platform.cli.options import release_option
from uscode_platform.core.labels import parse_title
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("report")
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path), required=False)
@click.option("--title", metavar="T", help="The title whose sections to cluster. Default: 17, or else the first.")
@release_option
def command(file: Path | None, title: str | None, release: str | None) -> None:
    """Write a page of plots and tables on the citation network and its clusters.

    FILE is one self-contained HTML page. Default: uscode-RELEASE.html.
    """
    from uscode_platform.export.report import render_report  # Imported here to keep `uscode --help` fast.

    snapshot = Snapshot(release)
    file = file or Path(f"uscode-{snapshot.release}.html")
    file.write_text(render_report(snapshot, parse_title(title) if title else None), encoding="utf-8")
    click.echo(f"Wrote {file}")
