"""Liu and Sun's pairwise distances between the rows of a matrix. Each function returns a square matrix."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

type Matrix = NDArray[np.floating]

_DENSITY_THRESHOLD = 0.04  # A column with a larger fraction of nonzero entries is faster to multiply as a dense array.


def compute_euclidean_distances(term_counts: sparse.csr_array) -> Matrix:
    """Return the Euclidean distance between each pair of rows of `term_counts`."""
    squared_distances = compute_gram_matrix(term_counts)
    squared_norms = squared_distances.diagonal().copy()
    squared_distances *= -2
    squared_distances += squared_norms
    squared_distances += squared_norms[:, None]
    return np.sqrt(squared_distances, out=squared_distances)


def compute_jaccard_distances(intersection_sizes: Matrix) -> Matrix:
    """Return 1 - intersection / union for each pair of nonempty sets, given their pairwise `intersection_sizes`."""
    set_sizes = intersection_sizes.diagonal()
    union_sizes = set_sizes + set_sizes[:, None]
    union_sizes -= intersection_sizes
    return np.subtract(1, np.divide(intersection_sizes, union_sizes, out=union_sizes), out=union_sizes)


def compute_gram_matrix(rows: sparse.csr_array) -> Matrix:
    """Return `rows @ rows.T` as a dense matrix. For binary rows, these are the intersection sizes."""
    columns = rows.tocsc()
    is_dense = np.diff(columns.indptr) > _DENSITY_THRESHOLD * rows.shape[0]
    dense_part, sparse_part = columns[:, is_dense].toarray(), columns[:, ~is_dense].tocsr()
    products: Matrix = dense_part @ dense_part.T
    sparse_products = (sparse_part @ sparse_part.T).tocoo()
    products[sparse_products.coords] += sparse_products.data
    return products
