"""`uscode train purposes`."""

from pathlib import Path

import click

from uscode_platform.cli.options import release_option
from uscode_platform.warehouse.snapshot import Snapshot

_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

labels_option = click.option(
    "--labels", "label_paths", type=_EXISTING_FILE, multiple=True, help="A label file to add to the shipped labels."
)


@click.command("purposes")
@labels_option
@click.option(
    "--vectors", "vectors_path", type=_EXISTING_FILE, help="Start from these 300-dimensional word2vec vectors."
)
@click.option("--keep-vectors", is_flag=True, help="Reuse the current word vectors, which take longest to train.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, show_default=True, help="The random seed.")
@click.option(
    "--output",
    "output_directory",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="The directory to write to. Default: USCODE_PURPOSE_MODELS, or else models/purposes in USCODE_HOME.",
)
@release_option
def command(
    label_paths: tuple[Path, ...],
    vectors_path: Path | None,
    keep_vectors: bool,
    seed: int,
    output_directory: Path | None,
    release: str | None,
) -> None:
    """Train the predicate CRF, word vectors, clusters and purpose classifier."""
    from uscode_platform.purposes.embeddings import WordVectors
    from uscode_platform.purposes.model_files import get_model_directory, get_user_model_directory
    from uscode_platform.training.purposes.corpus import Corpus
    from uscode_platform.training.purposes.labels import TRAINING_LABELS_PATH, read_labels
    from uscode_platform.training.purposes.saving import save_models
    from uscode_platform.training.purposes.training import train_models
    from uscode_platform.training.purposes.word2vec import train_word_vectors

    if vectors_path and keep_vectors:
        raise click.UsageError("Pass --vectors or --keep-vectors, not both.")
    labels = read_labels([TRAINING_LABELS_PATH, *label_paths])
    corpus = Corpus.from_snapshot(Snapshot(release))
    examples = corpus.select_training_examples(corpus.build_examples(labels))
    click.echo(f"{len(examples):,} of {len(labels):,} labels match release {corpus.release} outside the test fold.")
    if keep_vectors:
        vectors = WordVectors.load(get_model_directory())
    else:
        click.echo("Training word vectors.")
        vectors = train_word_vectors(corpus.provisions["text"], seed, vectors_path)
    output_directory = output_directory or get_user_model_directory()
    save_models(train_models(corpus, examples, vectors, seed, click.echo), output_directory)
    is_in_use = output_directory.resolve() == get_model_directory().resolve()
    next_step = "Run" if is_in_use else "Set USCODE_PURPOSE_MODELS to that directory and run"
    click.echo(f"The models are in {output_directory}. {next_step} `uscode build` to apply them.")
