"""`uscode evaluate search`."""

from dataclasses import asdict
from pathlib import Path

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.search.tables import SECTION_EMBEDDINGS
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("search")
@click.option(
    "--queries",
    "query_path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A JSON Lines file of kind, query and answers. Default: the shipped test queries.",
)
@click.option("--by-kind", is_flag=True, help="Use the larger test set, which adds notes, long sections and typos.")
@release_option
@json_option
def command(query_path: Path | None, by_kind: bool, release: str | None, as_json: bool) -> None:
    """Report MRR@10 on held-out, model-labelled queries."""
    from uscode_platform.search.searcher import Searcher
    from uscode_platform.training.search.evaluation import (
        KIND_TEST_QUERIES_PATH,
        TEST_QUERIES_PATH,
        evaluate_ranking,
        read_queries,
    )

    snapshot = Snapshot(release)
    query_path = query_path or (KIND_TEST_QUERIES_PATH if by_kind else TEST_QUERIES_PATH)
    metrics = evaluate_ranking(Searcher(snapshot), read_queries([query_path], snapshot))
    if not snapshot.has_table(SECTION_EMBEDDINGS.name):
        click.echo(f"{SECTION_EMBEDDINGS.name} is not built, so these figures are for search by words alone.", err=True)
    if as_json:
        print_json([asdict(row) for row in metrics])
        return
    rows = [
        (
            row.kind,
            row.queries,
            *(f"{value:.3f}" for value in (row.mrr, row.standard_error, row.first, row.in_first_ten)),
        )
        for row in metrics
    ]
    print_table(("kind", "queries", "MRR@10", "standard error", "first", "in first ten"), rows)
