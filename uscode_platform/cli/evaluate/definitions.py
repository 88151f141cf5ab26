"""`uscode evaluate definitions`."""

from dataclasses import asdict, astuple
from typing import TYPE_CHECKING

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.warehouse.snapshot import Snapshot

if TYPE_CHECKING:
    from uscode_platform.training.definitions.answers import AnswerScore


@click.command("definitions")
@click.option("--answers-only", is_flag=True, help="Score only the governing definitions and uses, without the model.")
@release_option
@json_option
def command(answers_only: bool, release: str | None, as_json: bool) -> None:
    """Score detection, terms, scope, governing definitions and uses on the test fold."""
    snapshot = Snapshot(release)
    from uscode_platform.training.definitions.answers import evaluate_answers

    answers = evaluate_answers(snapshot)
    if answers_only:
        if as_json:
            print_json({"answers": answers})
        else:
            _print_answers(answers)
        return
    from uscode_platform.training.definitions.evaluation import evaluate_systems

    result = evaluate_systems(snapshot)
    if as_json:
        print_json(asdict(result) | {"answers": answers})
        return
    click.echo(
        f"{result.labels} model-labelled provisions of release {snapshot.release}, weighted to the whole Code.\n"
    )
    print_table(
        ["system", "precision", "recall", "F1", "F (recall 0.7)", "AUPRC", "term F1", "scope"],
        [
            [row.system, *(None if value is None else f"{value:.3f}" for value in astuple(row)[1:])]
            for row in result.scores
        ],
    )
    click.echo(f"\nThe prefilter passes {result.filter_recall:.3f} of the definitions.")
    click.echo("The cascade's F1 minus the patterns', 95% interval: {:+.3f} to {:+.3f}.".format(*result.gain))
    click.echo()
    _print_answers(answers)


def _print_answers(answers: list[AnswerScore]) -> None:
    print_table(
        ["answer", "correct", "model-labelled", "share"],
        [
            [row.measure, row.correct_count, row.label_count, None if row.share is None else f"{row.share:.3f}"]
            for row in answers
        ],
    )
