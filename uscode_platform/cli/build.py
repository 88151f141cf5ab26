"""`uscode build`."""

import json
import time
from pathlib import Path

import click

from uscode_platform.cli.options import source_option
from uscode_platform.core.home import Home
from uscode_platform.core.labels import parse_titles
from uscode_platform.core.settings import Settings
from uscode_platform.warehouse.manifest import Manifest, resolve_titles

_SUMMARIZED_TABLES = ("sections", "citations", "definitions")


@click.command("build")
@source_option
@click.option(
    "--release",
    metavar="R",
    default="",
    help="A release, a list (119-36,119-99) or a range (119-90..119-100). Default: the source's own or current one.",
)
@click.option("--titles", metavar="1,5,17", default="", help="Default: all.")
@click.option("--select", metavar="ASSET,…", default="", help="Only these assets, and those that they need.")
@click.option("--force", is_flag=True, help="Recompute results that are current, and accept a truncated title.")
@click.option(
    "--timings",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write each stage's seconds to this JSON file.",
)
def command(source: str | None, release: str, titles: str, select: str, force: bool, timings: Path | None) -> None:
    """Load a release and materialize its tables.

    Results that are current are reused. The runs show in the Dagster UI (`uscode ui`).
    """
    start = time.perf_counter()
    from uscode_assets.launch import load_releases

    from uscode_platform.cli.progress_bar import show_progress
    from uscode_platform.pipeline.build import BuildMonitor

    home = Home.from_environment()
    tables = [name.strip().lower() for name in select.split(",") if name.strip()]
    with show_progress(tables) as report_progress:
        monitor = BuildMonitor(report_progress)
        loader = load_releases(
            home, source or Settings().source, release, parse_titles(titles), tables, force=force, monitor=monitor
        )
    if timings:
        timings.write_text(json.dumps(monitor.seconds, indent=2))
    _print_summary(home, loader.ingested[-1].release, time.perf_counter() - start)
    loader.raise_errors()


def _print_summary(home: Home, release: str, seconds: float) -> None:
    manifest = Manifest.read(home)
    files = manifest.files[release]
    title_count = len(resolve_titles(manifest.loads, release))
    click.echo(f"Release {release} ({title_count} title{'s' * (title_count != 1)}) is in {home.database}")
    counts = [
        f"{sum(manifest.row_counts[version] for version in files[table].values()):,} {table}"
        for table in _SUMMARIZED_TABLES
        if manifest.is_complete(release, table)
    ]
    click.echo(f"It has {', '.join(counts) or 'its XML'}. The build took {seconds:.0f} seconds.")
    if missing_count := sum(not manifest.is_complete(release, table) for table in manifest.catalog.tables):
        click.echo(
            f"{missing_count} of its tables are not built, and a query of one fails until a full `uscode build`."
        )
