"""The vectors of the default method: latent semantic analysis, smoothed over citations and nearest neighbours.

The only inputs are term counts and citation counts, so the vectors cannot depend on a unit's identifier or title.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl
from scipy import sparse
from threadpoolctl import ThreadpoolController

from uscode_platform.network.clustering.distances import Matrix

# Terms have no digits, so "title 5" becomes "title". The frequency of that word would still leak the title.
_STOP_WORDS = ["title", "titles", "subtitle", "subtitles"]
_SELF_WEIGHT = 0.3
_MIN_NORM = 1e-6


@dataclass(frozen=True)
class EmbeddingSettings:
    """Hyperparameters. `uscode evaluate clusters --spread` prints these field names."""

    dimensions: int = 100
    neighbours: int = 10
    """The maximum number of nearest neighbours, by term similarity, that each unit is linked to."""
    citation_share: float = 0.4
    """The weight of citations in smoothing. The nearest neighbours have the remaining weight."""
    steps: int = 4
    """The number of smoothing iterations."""
    seed: int = 0
    """The seed of the randomized SVD."""


def compute_tfidf(term_counts: sparse.csr_array, terms: pl.Series) -> tuple[sparse.csr_array, pl.Series]:
    """Return L2-normalized TF-IDF rows from the square roots of `term_counts`, and the `terms` of their columns.

    Stop words, and terms that occur in only one unit, are dropped.
    """
    document_frequencies = np.bincount(term_counts.indices, minlength=len(terms))
    is_kept = (document_frequencies > 1) & ~terms.is_in(_STOP_WORDS).to_numpy()
    idf = np.log((1 + term_counts.shape[0]) / (1 + document_frequencies[is_kept])) + 1
    tfidf = term_counts[:, is_kept].sqrt() @ sparse.diags_array(idf)
    return _divide_rows(tfidf, np.sqrt(tfidf.power(2).sum(axis=1))).astype(np.float32), terms.filter(is_kept)


def embed_units(tfidf: sparse.csr_array, adjacency: sparse.csr_array, settings: EmbeddingSettings) -> Matrix:
    """Return a unit vector for each row of `tfidf`, or a zero vector for a row without information.

    Args:
        tfidf: The term weights of each unit.
        adjacency: The number of citations from each unit to each other unit.
        settings: The hyperparameters.
    """
    from sklearn.utils.extmath import randomized_svd

    if min(tfidf.shape) < 2:
        return np.zeros((tfidf.shape[0], 1), np.float32)
    dimensions = min(settings.dimensions, *tfidf.shape)
    with _get_thread_controller().limit(limits=1):
        left_vectors, singular_values, _ = randomized_svd(tfidf, dimensions, n_iter=3, random_state=settings.seed)
    vectors = _normalize_l2(left_vectors * singular_values)
    vectors = _normalize_l2(vectors - vectors.mean(axis=0))  # The mean is the vocabulary that all statutes share.
    citations = adjacency + adjacency.T
    # Divide by the other unit's degree: a link to a unit that everything cites says little about the subject.
    citations = _normalize_l1(citations).T
    smoothing = settings.citation_share * _normalize_l1(citations)
    smoothing += (1 - settings.citation_share) * _normalize_l1(_build_neighbour_graph(vectors, settings.neighbours))
    for _ in range(settings.steps):
        vectors = _normalize_l2(smoothing @ vectors + _SELF_WEIGHT * vectors)
    return vectors.astype(np.float32)


def compute_cosine_distances(vectors: Matrix) -> Matrix:
    """Return the pairwise cosine distances of the L2-normalized `vectors`."""
    similarities = _compute_cosine_similarities(vectors)
    return np.subtract(1, similarities, out=similarities).clip(min=0, out=similarities)


@cache
def _get_thread_controller() -> ThreadpoolController:
    """Return the controller of BLAS threads. Rounding depends on the thread count, and can change a merge."""
    import scipy.linalg  # noqa: F401  # The controller sees only loaded libraries, and SciPy has its own BLAS.

    return ThreadpoolController()


def _compute_cosine_similarities(vectors: Matrix) -> Matrix:
    with _get_thread_controller().limit(limits=1):
        return np.asarray(vectors @ vectors.T)


def _build_neighbour_graph(vectors: Matrix, max_neighbour_count: int) -> sparse.csr_array:
    """Return the symmetrized k-nearest-neighbour graph of `vectors`, weighted by cosine similarity."""
    unit_count = len(vectors)
    # With a few dozen units, ten neighbours each would smooth them into a single cluster.
    neighbour_count = min(max_neighbour_count, math.ceil(math.sqrt(unit_count) / 3))
    similarities = _compute_cosine_similarities(vectors)
    np.fill_diagonal(similarities, 0)
    neighbours = np.array([np.argpartition(row, -neighbour_count)[-neighbour_count:].copy() for row in similarities])
    weights = np.take_along_axis(similarities, neighbours, axis=1).clip(min=0)
    row_offsets = neighbour_count * np.arange(unit_count + 1)
    graph = sparse.csr_array((weights.ravel(), neighbours.ravel(), row_offsets), shape=(unit_count, unit_count))
    return graph + graph.T


def _normalize_l1(rows: sparse.csr_array) -> sparse.csr_array:
    return _divide_rows(rows, rows.sum(axis=1))


def _normalize_l2(vectors: Matrix) -> Matrix:
    norms = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(np.where(norms > _MIN_NORM, vectors / norms.clip(min=_MIN_NORM), 0))


def _divide_rows(rows: sparse.csr_array, divisors: Matrix) -> sparse.csr_array:
    """Divide each of `rows` by its entry in `divisors`. A row whose divisor is 0 is unchanged."""
    return (sparse.diags_array(1 / np.where(divisors > 0, divisors, 1)) @ rows).tocsr()
