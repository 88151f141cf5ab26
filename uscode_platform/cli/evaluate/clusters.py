"""`uscode evaluate clusters`."""

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.warehouse.snapshot import Snapshot

_SCORE_HEADINGS = {
    "fowlkes_mallows": "Fowlkes–Mallows",
    "fowlkes_mallows_min": "min",
    "fowlkes_mallows_max": "max",
    "one_cluster": "one cluster",
    "adjusted_mutual_information": "adjusted mutual information",
}


@click.command("clusters")
@click.option("--spread", "vary_settings", is_flag=True, help="Score each seed, and other values of each setting.")
@release_option
@json_option
def command(vary_settings: bool, release: str | None, as_json: bool) -> None:
    """Score the clusterings of chapters against the titles, and against each other.

    The default method is randomized, so it is run with ten seeds, and its scores are the means.
    No titles are held out: its settings were chosen by this score.
    """
    from uscode_platform.training.network.evaluation import SEEDS, evaluate_clusterings, evaluate_settings

    snapshot = Snapshot(release)
    rows = evaluate_settings(snapshot) if vary_settings else evaluate_clusterings(snapshot)
    if as_json:
        print_json(rows)
        return
    key_columns = ("setting", "value") if vary_settings else ("method", "against")
    headings = {column: heading for column, heading in _SCORE_HEADINGS.items() if column in rows[0]}
    cells = [[*(row[key] for key in key_columns), *(f"{row[column]:.3f}" for column in headings)] for row in rows]
    print_table([*key_columns, *headings.values()], cells)
    if not vary_settings:
        click.echo(f"\nThe scores of the default method are means over {len(SEEDS)} seeds.")
