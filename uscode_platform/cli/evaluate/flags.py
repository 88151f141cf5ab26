"""The `uscode evaluate flags` command."""

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json
from uscode_platform.training.flags.evaluation import evaluate_flags
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("flags")
@release_option
@json_option
def command(release: str | None, as_json: bool) -> None:
    """Report the precision and recall of the status flags on model-labelled sections."""
    score = evaluate_flags(Snapshot(release))
    if as_json:
        print_json(score)
        return
    # Imported here because it loads SciPy, which is slow.
    from uscode_platform.training.intervals import compute_proportion_interval

    click.echo(f"{score.section_count} model-labelled test sections, with {score.labelled_count} flags")
    for metric, value, weighted_value, total in (
        ("precision", score.precision, score.weighted_precision, score.predicted_count),
        ("recall", score.recall, score.weighted_recall, score.labelled_count),
    ):
        low, high = compute_proportion_interval(score.correct_count, total)
        click.echo(
            f"{metric:<10} {value:.3f}  ({score.correct_count} of {total}; 95% interval {low:.3f} to {high:.3f}; "
            f"{weighted_value:.3f} weighted by stratum)"
        )
