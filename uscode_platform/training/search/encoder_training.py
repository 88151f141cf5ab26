"""Distilling the passage encoder from the query encoder, by ridge regression. The result is deterministic.

The teacher, the query encoder, embeds a summary of each section. A linear map of its input embeddings gives each stem
a first vector. A second regression then corrects those vectors, and learns the bigrams', from how the Code uses them.
"""

from collections import Counter
from pathlib import Path

import numpy as np
import safetensors.numpy
from scipy import sparse

from uscode_platform.core import atomic_write
from uscode_platform.search.index.array_files import Arrays, pack_strings
from uscode_platform.search.index.segment import BoolArray, FloatArray
from uscode_platform.search.searcher import Searcher
from uscode_platform.search.semantic.bag_of_words import Vocabulary, create_stem_stream
from uscode_platform.search.semantic.embeddings import get_query_encoder_name
from uscode_platform.search.semantic.encoder import QueryEncoder
from uscode_platform.search.semantic.passage_encoder import add_mean_vector
from uscode_platform.search.tokenization import STOP_WORDS, stem_words
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.training.search.teacher_inputs import build_teacher_inputs
from uscode_platform.warehouse.snapshot import Snapshot

STEM_COUNT = 22_000
BIGRAM_COUNT = 8_000
MAP_PENALTY = 1.0
CORRECTION_PENALTY = 0.3
ITERATION_COUNT = 10

_BIGRAM_WEIGHT = 1.2
_MIN_BIGRAM_FREQUENCY = 8
_FREQUENCY_SMOOTHING = 200
_UNINFORMATIVE_SURPRISAL = 3.5
"""The negative log-probability of a word such as "under", which gets the minimum weight."""
_MIN_SURPRISAL_EXCESS = 0.3


def train_passage_encoder(snapshot: Snapshot) -> tuple[Arrays, float]:
    """Return the arrays of a model file, and the model's mean cosine to the teacher on the test fold of `snapshot`."""
    teacher = QueryEncoder(get_query_encoder_name(), download=True)
    inputs = build_teacher_inputs(
        *(snapshot.scan_table(name).collect() for name in ("levels", "sections", "provisions"))
    )
    texts = inputs["text"].to_list()
    is_test = np.array([is_in_test_fold(section_id) for section_id in inputs["section_id"]])
    targets = np.stack([teacher.encode_text(text) for text in texts])
    return fit_encoder(teacher, Searcher(snapshot).engine.index.count_words(), texts, targets, is_test)


def fit_encoder(
    teacher: QueryEncoder, word_counts: dict[str, int], texts: list[str], targets: FloatArray, is_test: BoolArray
) -> tuple[Arrays, float]:
    """Fit token vectors whose sums approximate `targets`, the embeddings of `texts`, except where `is_test`."""
    stem_counts, commonest_words = _count_stems(word_counts)
    stems = [stem for stem, _ in stem_counts.most_common(STEM_COUNT)]
    vocabulary = _add_bigrams(stems, texts)
    surprisals = np.log(
        sum(word_counts.values()) / (np.array([stem_counts[stem] for stem in stems]) + _FREQUENCY_SMOOTHING)
    )
    stem_weights = np.sqrt((surprisals - _UNINFORMATIVE_SURPRISAL).clip(_MIN_SURPRISAL_EXCESS))
    weights = np.append(stem_weights, np.full(len(vocabulary.bigrams), _BIGRAM_WEIGHT)).astype(np.float32)
    features = vocabulary.count_features(texts) @ sparse.diags_array(weights)
    features = sparse.csr_array(sparse.diags_array(1 / np.sqrt(features.power(2).sum(axis=1)).clip(1e-6)) @ features)
    training_features, mean_vector = features[~is_test], targets[~is_test].mean(axis=0)
    offsets = targets[~is_test] - mean_vector

    initial = np.zeros((len(vocabulary), targets.shape[1]), np.float32)
    initial[: len(stems)] = teacher.embed_words([commonest_words[stem] for stem in stems])
    initial[: len(stems)] -= np.average(initial[: len(stems)], axis=0, weights=[stem_counts[stem] for stem in stems])
    pooled = training_features @ initial
    identity = np.eye(pooled.shape[1], dtype=np.float32)
    tokens = initial @ np.linalg.solve(pooled.T @ pooled + MAP_PENALTY * identity, pooled.T @ offsets)
    tokens += _solve_ridge(training_features, offsets - training_features @ tokens)

    test_similarities = (add_mean_vector(features[is_test] @ tokens, mean_vector) * targets[is_test]).sum(axis=1)
    tokens *= weights[:, np.newaxis]
    scales = np.abs(tokens).max(axis=1, keepdims=True).clip(1e-9) / 127
    arrays: Arrays = {
        "tokens": np.round(tokens / scales).astype(np.int8),
        "token_scales": scales,
        "mean": mean_vector,
        "stems": pack_strings(stems),
        "bigrams": vocabulary.bigrams,
    }
    return arrays, float(test_similarities.mean())


def write_passage_encoder(arrays: Arrays, path: Path) -> None:
    """Write `arrays` to `path` atomically, creating its directory if necessary."""
    path.parent.mkdir(parents=True, exist_ok=True)
    atomic_write.write_file(path, safetensors.numpy.save(arrays), path.parent)


def _count_stems(word_counts: dict[str, int]) -> tuple[Counter[str], dict[str, str]]:
    """Return the frequency of each stem of the alphabetic words in `word_counts`, and its commonest word."""
    words = sorted(word for word in word_counts if len(word) > 1 and word.isalpha() and word not in STOP_WORDS)
    words.sort(key=word_counts.__getitem__)
    stem_counts: Counter[str] = Counter()
    commonest_words = {}
    for word, stem in zip(words, stem_words(words), strict=True):
        stem_counts[stem] += word_counts[word]
        commonest_words[stem] = word
    return stem_counts, commonest_words


def _add_bigrams(stems: list[str], texts: list[str]) -> Vocabulary:
    """Return the vocabulary of `stems` and of the most frequent bigrams of `texts`, at least one."""
    pair_codes = Vocabulary(stems, np.empty(0, np.int64)).encode_pairs(create_stem_stream(texts))
    codes, counts = np.unique(pair_codes[pair_codes >= 0], return_counts=True)
    bigram_count = np.clip(np.count_nonzero(counts >= _MIN_BIGRAM_FREQUENCY), 1, BIGRAM_COUNT)
    return Vocabulary(stems, np.sort(codes[np.argsort(-counts, kind="stable")[:bigram_count]]))


def _solve_ridge(features: sparse.csr_array, targets: FloatArray) -> FloatArray:
    """Return the ridge regression of `targets` on `features`, by conjugate gradients with a Jacobi preconditioner."""
    transposed = sparse.csr_array(features.T)
    diagonal = transposed.power(2).sum(axis=1)[:, np.newaxis] + CORRECTION_PENALTY
    residual = transposed @ targets
    solution: FloatArray = np.zeros_like(residual)
    direction = residual / diagonal
    residual_norm = np.vdot(residual, direction)
    for _ in range(ITERATION_COUNT):
        product = transposed @ (features @ direction) + CORRECTION_PENALTY * direction
        step = residual_norm / np.vdot(direction, product)
        solution += step * direction
        residual -= step * product
        preconditioned = residual / diagonal
        previous_norm, residual_norm = residual_norm, np.vdot(residual, preconditioned)
        direction = preconditioned + residual_norm / previous_norm * direction
    return solution
