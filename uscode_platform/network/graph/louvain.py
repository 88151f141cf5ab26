"""Community detection by the Louvain method of Blondel, Guillaume, Lambiotte and Lefebvre.

networkx moves one vertex at a time, which takes a minute on the Code. This implementation moves a random subset of the
vertices per iteration, in sparse matrix arithmetic. If all moved at once, adjacent vertices would oscillate.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

_MOVE_PROBABILITY = 0.6
_MAX_ITERATIONS = 40
_MIN_GAIN = 1e-9


def find_communities(adjacency: sparse.csr_array) -> NDArray[np.intp]:
    """Return a community label for each vertex of the weighted graph `adjacency`, ignoring arc directions."""
    rng = np.random.default_rng(0)
    graph = (adjacency + adjacency.T).tocsr().astype(float)
    communities = np.arange(graph.shape[0])
    while graph.nnz:
        distinct_labels, labels = np.unique(_move_vertices(graph, rng), return_inverse=True)
        if len(distinct_labels) == len(labels):
            break
        communities = labels[communities]
        membership = _build_membership_matrix(labels, len(distinct_labels))
        graph = (membership.T @ graph @ membership).tocsr()
    return communities


def _move_vertices(graph: sparse.csr_array, rng: np.random.Generator) -> NDArray[np.intp]:
    """Start from singletons, move vertices to the adjacent community of highest modularity gain, and return labels."""
    vertex_count = graph.shape[0]
    degrees = graph.sum(axis=1)
    degree_fractions = degrees / degrees.sum()
    without_loops = (graph - sparse.diags_array(graph.diagonal())).tocsr()
    labels = np.arange(vertex_count)
    for _ in range(_MAX_ITERATIONS):
        # Each entry is a candidate move: the total weight between a vertex and an adjacent community.
        moves = (without_loops @ _build_membership_matrix(labels, vertex_count)).tocoo()
        vertices, destinations = moves.coords
        community_degrees = np.bincount(labels, degrees, vertex_count)
        internal_weights = np.bincount(vertices, moves.data * (destinations == labels[vertices]), vertex_count)
        removal_costs = internal_weights - degree_fractions * (community_degrees[labels] - degrees)
        gains = moves.data - degree_fractions[vertices] * community_degrees[destinations] - removal_costs[vertices]
        improving = np.flatnonzero(gains > _MIN_GAIN)
        if not len(improving):
            break
        sampled = improving[(rng.random(vertex_count) < _MOVE_PROBABILITY)[vertices[improving]]]
        ranked = sampled[np.argsort(-gains[sampled], kind="stable")]
        moved_vertices, best_indices = np.unique(vertices[ranked], return_index=True)
        labels[moved_vertices] = destinations[ranked[best_indices]]
    return labels


def _build_membership_matrix(labels: NDArray[np.intp], community_count: int) -> sparse.csr_array:
    """Return the one-hot encoding of `labels`."""
    vertex_count = len(labels)
    return sparse.csr_array(
        (np.ones(vertex_count), labels, np.arange(vertex_count + 1)), shape=(vertex_count, community_count)
    )
