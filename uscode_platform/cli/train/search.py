"""`uscode train search`."""

from pathlib import Path

import click

from uscode_platform.cli.options import release_option
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("search")
@click.option(
    "--queries",
    "query_paths",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A JSON Lines file of kind, query and answers, to train on in addition to the shipped queries.",
)
@click.option(
    "--output",
    "output_path",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="The file to write. Default: $USCODE_HOME/models/search/ranking.json, which search then uses.",
)
@click.option(
    "--encoder",
    is_flag=True,
    help="Train the passage encoder instead, into passage_encoder.safetensors. The next build uses it.",
)
@release_option
def command(query_paths: tuple[Path, ...], output_path: Path | None, encoder: bool, release: str | None) -> None:
    """Fit the weights of the search ranking signals, or train the passage encoder."""
    from uscode_platform.search.ranking.model import get_trained_model_path
    from uscode_platform.search.searcher import Searcher
    from uscode_platform.training.search.evaluation import TUNING_QUERIES_PATH, read_queries
    from uscode_platform.training.search.training import train_ranking_model, write_ranking_model

    snapshot = Snapshot(release)
    if encoder:
        _train_encoder(snapshot, output_path)
        return
    queries = read_queries([TUNING_QUERIES_PATH, *query_paths], snapshot)
    output_path = output_path or get_trained_model_path(snapshot.home)
    write_ranking_model(train_ranking_model(Searcher(snapshot), queries), output_path)
    click.echo(f"Wrote the weights fitted to {len(queries):,} queries to {output_path}.")


def _train_encoder(snapshot: Snapshot, output_path: Path | None) -> None:
    from uscode_platform.search.semantic.embeddings import get_trained_encoder_path
    from uscode_platform.training.search.encoder_training import train_passage_encoder, write_passage_encoder

    output_path = output_path or get_trained_encoder_path(snapshot.home)
    arrays, test_similarity = train_passage_encoder(snapshot)
    write_passage_encoder(arrays, output_path)
    click.echo(f"Wrote {output_path}. On the test fold, its mean cosine to the query encoder is {test_similarity:.3f}.")
