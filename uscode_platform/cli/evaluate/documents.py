"""The `uscode evaluate documents` command."""

from dataclasses import asdict
from pathlib import Path

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json
from uscode_platform.query.client import Client


@click.command("documents")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--development", is_flag=True, help="Score the opinions that the rules were developed on, and list errors."
)
@release_option
@json_option
def command(directory: Path, development: bool, release: str | None, as_json: bool) -> None:
    """Report the cite-check's accuracy on model-labelled opinions and on seeded misquotations.

    DIRECTORY holds the Supreme Court's slip opinions that the labels name, such as 07-588.pdf.
    """
    # Imported here because they load SciPy and the citation grammar, which is slow.
    from uscode_platform.training.documents.evaluation import score_references
    from uscode_platform.training.documents.misquotations import score_quotations
    from uscode_platform.training.intervals import compute_proportion_interval

    client, split = Client(release=release), "development" if development else "test"
    references, quotations = score_references(client, directory, split), score_quotations(client, split)
    if not development:  # Test errors stay unseen, so that no rule is fitted to them.
        references.errors, quotations.errors = [], []
    if as_json:
        print_json({"labels": split, "references": asdict(references), "quotations": asdict(quotations)})
        return
    click.echo(
        f"{references.page_count} model-labelled {split} pages of {references.document_count} opinions, "
        f"and {quotations.sample_count} quoted passages"
    )
    for metric, count, total in (
        ("precision", references.correct_count, references.predicted_count),
        ("recall", references.correct_count, references.labelled_count),
        ("misquotations caught", quotations.caught_count, quotations.sample_count),
        ("right quotations flagged", quotations.false_alarm_count, quotations.sample_count),
    ):
        low, high = compute_proportion_interval(count, total)
        click.echo(
            f"{metric:<25} {count / max(total, 1):.3f}  ({count} of {total}; 95% interval {low:.3f} to {high:.3f})"
        )
    for error in references.errors + quotations.errors:
        click.echo(error)
