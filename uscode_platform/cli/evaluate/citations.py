"""The `uscode evaluate citations` command."""

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("citations")
@click.option("--development", is_flag=True, help="Score the provisions that the rules were developed on instead.")
@release_option
@json_option
def command(development: bool, release: str | None, as_json: bool) -> None:
    """Score citations, broken citations and the targets of Acts on model-labelled samples, and against the links."""
    # Imported here because it loads SciPy, which is slow.
    from uscode_platform.training.citations.answers import score_act_targets, score_broken_citations
    from uscode_platform.training.citations.evaluation import count_link_agreement, score_citations

    snapshot = Snapshot(release)
    split = "development" if development else "test"
    score, links = score_citations(snapshot, split), count_link_agreement(snapshot)
    broken, act_targets = score_broken_citations(snapshot), score_act_targets(snapshot)
    if as_json:
        print_json(
            {
                "labels": split,
                "provisions": score.provision_count,
                "labelled": score.labelled_count,
                "found": score.predicted_count,
                "right": score.correct_count,
                "precision": score.precision,
                "precision_interval": score.precision_interval,
                "recall": score.recall,
                "recall_interval": score.recall_interval,
                "publisher_links": links,
                "broken_citations": broken,
                "act_targets": act_targets,
            }
        )
        return
    click.echo(f"{score.provision_count} model-labelled {split} provisions, with {score.labelled_count} citations")
    for metric, value, (low, high), total in (
        ("precision", score.precision, score.precision_interval, score.predicted_count),
        ("recall", score.recall, score.recall_interval, score.labelled_count),
    ):
        click.echo(
            f"{metric:<10} {value:.3f}  ({score.correct_count} of {total}; 95% interval {low:.3f} to {high:.3f})"
        )
    click.echo(
        f"Of the publisher's {links['links']:,} links in statutory text, {links['covered']:,} are in a citation, "
        f"and {links['agreed']:,} in one to the same section, law or page."
    )
    click.echo("On model-labelled samples of the test fold:")
    for name, share in (
        ("broken_citations that are truly broken", broken["precision"]),
        ("truly broken citations that it keeps", broken["retained"]),
        ("citations of an Act with the Code's target", act_targets),
    ):
        low, high = share.interval
        click.echo(
            f"{name:<43} {share.value:.3f}  ({share.count} of {share.total}; 95% interval {low:.3f} to {high:.3f})"
        )
