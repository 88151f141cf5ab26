"""`uscode releases`."""

import click

from uscode_platform.cli.options import json_option, source_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import get_release_sort_key, parse_release
from uscode_platform.core.settings import Settings
from uscode_platform.warehouse.manifest import Manifest


@click.command("releases")
@source_option
@click.option("--loaded", "loaded_only", is_flag=True, help="Do not ask the source what it has.")
@click.option("--drop", metavar="R", help="Remove a loaded release and reclaim its space.")
@json_option
def command(source: str | None, loaded_only: bool, drop: str | None, as_json: bool) -> None:
    """List the releases that are loaded and those that the source has, or drop one."""
    home = Home.from_environment()
    if drop:
        _drop_release(home, parse_release(drop))
        return
    manifest = Manifest.read(home)
    available = None if loaded_only else _list_available_releases(source)
    rows = [
        (
            release,
            release in manifest.loads,
            None if available is None else release in available,
            manifest.get_loaded_titles(release) if release in manifest.loads else [],
            manifest.dates.get(release),
        )
        for release in sorted(manifest.loads.keys() | (available or set()), key=get_release_sort_key)
    ]
    header = ("release", "loaded", "available", "titles", "date")
    if as_json:
        print_json([dict(zip(header, row, strict=True)) for row in rows])
    else:
        words = {True: "yes", False: "no", None: "?"}
        cells = [
            (release, words[is_loaded], words[is_available], day, ", ".join(titles))
            for release, is_loaded, is_available, titles, day in rows
        ]
        print_table(("release", "loaded", "available", "date", "titles"), cells, 70)


def _list_available_releases(source: str | None) -> set[str] | None:
    """Return the releases that `source` has, or None if it is the default source and cannot be read."""
    from uscode_platform.source.release_catalog import read_release_catalog

    try:
        catalog = read_release_catalog(source or Settings().source)
    except UscodeError as error:
        if source:
            raise
        click.echo(f"Only loaded releases are listed. {error}", err=True)
        return None
    for warning in catalog.warnings:
        click.echo(warning, err=True)
    return set(catalog.titles)


def _drop_release(home: Home, release: str) -> None:
    from uscode_assets.launch import drop_release

    from uscode_platform.cli.progress_bar import show_progress
    from uscode_platform.pipeline.build import BuildMonitor

    with show_progress(()) as report_progress:
        drop_release(home, release, BuildMonitor(report_progress))
    click.echo(f"Dropped {release}. Loaded: {', '.join(Manifest.read(home).releases) or 'nothing'}.")
