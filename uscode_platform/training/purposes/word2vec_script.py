# /// script
# requires-python = ">=3.13,<3.14"
# dependencies = ["gensim==4.4.0", "numpy==2.4.6", "scipy==1.17.1"]
# ///
"""Train word2vec with gensim. gensim has no build for Python 3.14, so `word2vec.py` runs this script through uv.

It runs in its own environment under Python 3.13, and must not import `uscode_platform`. It reads a corpus with one
space-separated sentence per line, and writes an archive with the arrays `vocabulary` and `vectors`.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

import numpy as np

INVALID_INPUT_EXIT_CODE = 65
"""The last line of standard error is then a message for the user."""

_MAX_VOCABULARY_SIZE = 8000
_MIN_WORD_COUNT = 3
_EPOCH_COUNT = 3


class InvalidInputError(Exception):
    """The corpus or the initial vectors cannot be used."""


def read_initial_vectors(path: Path, vector_size: int) -> Any:
    """Return the `KeyedVectors` in the word2vec file at `path`, which is binary if its name has the suffix `.bin`."""
    from gensim.models import KeyedVectors

    try:
        vectors = KeyedVectors.load_word2vec_format(str(path), binary=".bin" in path.suffixes)
    except (OSError, EOFError, ValueError) as error:
        raise InvalidInputError(f"{path} is not a file of vectors in word2vec's format: {error}") from error
    if vectors.vector_size != vector_size:
        raise InvalidInputError(f"The vectors in {path} have {vectors.vector_size} dimensions, not {vector_size}.")
    return vectors


def train_word2vec(
    corpus_path: Path, output_path: Path, vector_size: int, seed: int, initial_path: Path | None
) -> None:
    """Train on `corpus_path`, starting from the vectors in `initial_path` if given, and write `output_path`."""
    from gensim.models.word2vec import LineSentence, Word2Vec

    initial_vectors = read_initial_vectors(initial_path, vector_size) if initial_path else {}
    # With more than one worker, the result would depend on how the threads interleave.
    model = Word2Vec(vector_size=vector_size, min_count=_MIN_WORD_COUNT, epochs=_EPOCH_COUNT, workers=1, seed=seed)
    sentences = LineSentence(str(corpus_path))
    model.build_vocab(sentences)
    if not model.wv.key_to_index:
        raise InvalidInputError(f"Cannot train word vectors: no word occurs {_MIN_WORD_COUNT} times in the text.")
    for word, index in model.wv.key_to_index.items():
        if word in initial_vectors:
            model.wv.vectors[index] = initial_vectors[word]
    model.train(sentences, total_examples=model.corpus_count, epochs=model.epochs)
    np.savez(
        output_path,
        vocabulary=model.wv.index_to_key[:_MAX_VOCABULARY_SIZE],
        vectors=model.wv.vectors[:_MAX_VOCABULARY_SIZE].astype(np.float16),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus_path", type=Path)
    parser.add_argument("output_path", type=Path)
    parser.add_argument("--vector-size", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--initial-path", type=Path)
    try:
        train_word2vec(**vars(parser.parse_args()))
    except InvalidInputError as error:
        print(error, file=sys.stderr)
        sys.exit(INVALID_INPUT_EXIT_CODE)


if __name__ == "__main__":
    main()
