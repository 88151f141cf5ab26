"""`uscode train definitions`."""

from pathlib import Path

import click

from uscode_platform.cli.options import release_option
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.settings import Settings
from uscode_platform.definitions.model import files
from uscode_platform.warehouse.snapshot import Snapshot


@click.command("definitions")
@click.option(
    "--encoder",
    metavar="NAME|DIRECTORY",
    help=f"The base encoder, such as nlpaueb/legal-bert-base-uncased. Default: {files.ENCODER_VARIABLE}, "
    f"or else {files.DEFAULT_ENCODER}.",
)
@click.option(
    "--variant",
    "variants",
    type=click.Choice(["full", "plain"]),
    multiple=True,
    default=["full", "plain"],
    help="The paper's model, which builds use, or the plain encoder that it is compared with. Default: both.",
)
@click.option(
    "--epochs", "epoch_count", type=click.IntRange(1, 100), help="Default: 6 for the full model, 3 for the plain one."
)
@click.option(
    "--output",
    "output_directory",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help=f"The directory to write to. Default: {files.MODEL_VARIABLE}, or else models/definitions in the home.",
)
@release_option
def command(
    encoder: str | None,
    variants: tuple[str, ...],
    epoch_count: int | None,
    output_directory: Path | None,
    release: str | None,
) -> None:
    """Train the transformer that detects definitions, on a GPU when one is available."""
    from uscode_platform.training.definitions.dataset import load_examples

    training_examples, validation_examples = load_examples(Snapshot(release))
    default_directory = files.get_training_directory()
    output_directory = (output_directory or default_directory).absolute()
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UscodeError(f"Cannot create the output directory {output_directory}: {error.strerror}.") from error
    click.echo(f"Training on {len(training_examples):,} provisions, validating on {len(validation_examples):,}.")
    from uscode_platform.training.definitions.trainer import DEFAULT_EPOCH_COUNTS, summarize_validation, train_model

    for variant in variants:
        click.echo(f"The {variant} model, one line per epoch:")
        extractor = train_model(
            training_examples,
            encoder or Settings().definitions_encoder or files.DEFAULT_ENCODER,
            variant,
            epoch_count or DEFAULT_EPOCH_COUNTS[variant],
            on_epoch_end=lambda extractor: click.echo(f"  {summarize_validation(extractor, validation_examples)}"),
        )
        extractor.save(output_directory)
    click.echo(f"The weights are in {output_directory}.")
    if "full" in variants:
        condition = (
            "" if output_directory == default_directory else f" when {files.MODEL_VARIABLE} names that directory"
        )
        click.echo(f"`uscode build` uses them{condition}.")
