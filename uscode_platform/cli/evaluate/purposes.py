"""`uscode evaluate purposes`."""

from pathlib import Path
from typing import Any

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.cli.train.purposes import labels_option
from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.warehouse.snapshot import Snapshot

_METHOD_HEADINGS = {"supervised": "The classifier (purpose)", "clusters": "The clusters (cluster_purpose)"}


@click.command("purposes")
@labels_option
@click.option("--test-only", is_flag=True, help="Skip cross-validation, which fits every model ten times.")
@release_option
@json_option
def command(label_paths: tuple[Path, ...], test_only: bool, release: str | None, as_json: bool) -> None:
    """Score the predicate tagger, both purpose methods and the direction of exceptions against the labels."""
    from uscode_platform.purposes.model_files import get_model_directory
    from uscode_platform.training.folds import is_in_test_fold
    from uscode_platform.training.purposes.corpus import Corpus
    from uscode_platform.training.purposes.evaluation import (
        cross_validate_models,
        evaluate_directions,
        evaluate_models,
        evaluate_purposes,
    )
    from uscode_platform.training.purposes.labels import (
        TEST_DIRECTIONS_PATH,
        TEST_LABELS_PATH,
        TEST_SAMPLE_PATH,
        TRAINING_LABELS_PATH,
        read_labels,
    )

    labels = read_labels([TRAINING_LABELS_PATH, TEST_LABELS_PATH, *label_paths])
    corpus = Corpus.from_snapshot(Snapshot(release))
    examples = corpus.build_examples(labels)
    test_examples = [
        example for example in examples if is_in_test_fold(example.section_id) and not example.label.chosen
    ]
    if not test_examples:
        raise UscodeError(
            f"No label in the test fold matches release {corpus.release}. The shipped labels are for release 119-100."
        )
    report: dict[str, Any] = {"release": corpus.release, "labels": len(labels), "fitting": len(examples)}
    model_directory = get_model_directory()
    report["test_fold"] = evaluate_models(test_examples, model_directory)
    if sample := corpus.build_examples(read_labels([TEST_SAMPLE_PATH])):
        report["second_sample"] = evaluate_purposes(sample, model_directory)
    exceptions = [*corpus.build_examples(read_labels([TEST_DIRECTIONS_PATH])), *test_examples]
    if exceptions := [example for example in exceptions if example.label.direction]:
        report["direction"] = evaluate_directions(exceptions)
    if not test_only:
        report["cross_validation"] = cross_validate_models(corpus.select_training_examples(examples), model_directory)
    if as_json:
        print_json(report)
        return
    click.echo(f"{len(examples):,} of {len(labels):,} labels match release {corpus.release}.")
    _print_test_fold(report["test_fold"])
    for key, heading in (
        ("second_sample", "The classifier, on a second sample"),
        ("direction", "Directions of exceptions"),
    ):
        if key in report:
            click.secho(f"\n{heading}, in the test fold", bold=True)
            click.echo(_format_summary(report[key]))
    if not test_only:
        _print_class_metrics("Predicate tags, by 10-fold cross-validation", report["cross_validation"]["tags"])
        _print_purpose_metrics("by 10-fold cross-validation", report["cross_validation"])


def _print_test_fold(result: dict[str, Any]) -> None:
    _print_class_metrics("Predicates, on the test fold", {"words": result["predicate_words"]})
    _print_purpose_metrics("on the test fold", result)
    click.secho("\nThe classifier's confidence, on the test fold", bold=True)
    print_table(
        ("bin", "citations", "mean confidence", "accuracy"),
        [
            (
                f"{row['from']:.2f}–{row['to']:.2f}",
                row["citations"],
                f"{row['confidence']:.3f}",
                f"{row['accuracy']:.3f}",
            )
            for row in result["calibration"]
        ],
    )


def _print_class_metrics(heading: str, metrics_by_class: dict[str, dict[str, float]]) -> None:
    click.secho(f"\n{heading}", bold=True)
    print_table(
        ("", "precision", "recall", "F1", "support"),
        [(name, *_format_class_metrics(metrics), metrics["support"]) for name, metrics in metrics_by_class.items()],
    )


def _print_purpose_metrics(heading_suffix: str, result: dict[str, Any]) -> None:
    """Print the accuracy, macro-F1 and confusion matrix of each method in `result`."""
    for method, heading in _METHOD_HEADINGS.items():
        metrics = result[method]
        click.secho(f"\n{heading}, {heading_suffix}", bold=True)
        click.echo(_format_summary(metrics))
        print_table(
            ("label \\ prediction", *(purpose[:4] for purpose in PURPOSE_NAMES), "precision", "recall", "F1"),
            [
                (purpose, *row, *_format_class_metrics(metrics["purposes"][purpose]))
                for purpose, row in zip(PURPOSE_NAMES, metrics["confusion"], strict=True)
            ],
        )


def _format_summary(metrics: dict[str, Any]) -> str:
    figures = ", ".join(
        "{} {:.3f} ({:.3f}–{:.3f})".format(label, metrics[name], *metrics[f"{name}_interval"])
        for name, label in (("accuracy", "Accuracy"), ("macro_f1", "macro-F1"))
        if name in metrics
    )
    return f"{metrics['citations']:,} citations. {figures}, with 95% intervals."


def _format_class_metrics(metrics: dict[str, float]) -> list[str]:
    return [f"{metrics[name]:.3f}" for name in ("precision", "recall", "f1")]
