"""`uscode evaluate bills`."""

from pathlib import Path

import click

from uscode_platform.cli.options import json_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.core.errors import UscodeError
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("bills")
@click.argument("old")
@click.argument("new")
@click.argument("laws_directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--development", is_flag=True, help="Score the sections outside the test fold, and list the mismatches.")
@json_option
def command(old: str, new: str, laws_directory: Path, development: bool, as_json: bool) -> None:
    """Execute the laws in LAWS_DIRECTORY on release OLD, and compare the result with release NEW.

    The laws are executed in order, each on the result of those before it. Sections are scored on the test fold.
    Instructions are counted for the whole of each law.
    """
    from uscode_platform.training.bills.evaluation import OUTCOMES, evaluate_bills, read_laws

    old_snapshot, new_snapshot = Snapshot(old), Snapshot(new)
    releases = old_snapshot.manifest.releases
    if releases.index(old_snapshot.release) >= releases.index(new_snapshot.release):
        raise UscodeError(f"OLD must be an earlier release than NEW, got {old} and {new}.")
    result = evaluate_bills(old_snapshot, new_snapshot, read_laws(laws_directory), use_test_fold=not development)
    if as_json:
        print_json(result)
        return
    for heading, scores in (("sections", result.sections), ("amended sections with", result.sections_by_operation)):
        rows = [
            [score.group, score.match_count, score.section_count, f"{score.match_count / score.section_count:.1%}"]
            for score in scores
        ]
        print_table([heading, "match", "total", "share"], rows)
        click.echo()
    print_table(["instructions", *OUTCOMES], [[name, *counts.values()] for name, counts in result.instructions.items()])
    if development and result.mismatches:
        click.echo("\nMismatches:\n" + "\n".join(result.mismatches))
