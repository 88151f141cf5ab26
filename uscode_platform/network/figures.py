"""The figures of a snapshot that the report and the asset metadata share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from uscode_platform.network import plots, queries
from uscode_platform.network.clustering.dendrogram import Dendrogram
from uscode_platform.network.queries import GraphName, Rows
from uscode_platform.warehouse.snapshot import Snapshot

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_LEAF_COUNT = 150
_TRUNCATED_LEAF_COUNT = 60
_DISJOINT_DISTANCE = 0.99
_LOWERCASE_WORDS = frozenset(("a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"))


def draw_degrees(snapshot: Snapshot, graph: GraphName) -> Figure:
    """Draw the in-degree and out-degree distributions of `graph`."""
    return plots.plot_degree_distributions(
        {
            "In-degree": queries.get_degree_distribution(snapshot, graph, "in"),
            "Out-degree": queries.get_degree_distribution(snapshot, graph, "out"),
        }
    )


def draw_purposes(snapshot: Snapshot) -> Figure:
    """Draw the number of citations between sections for each purpose."""
    weights = {purpose.replace("_", " "): weight for purpose, weight in queries.get_purpose_weights(snapshot).items()}
    return plots.plot_bars(weights, "Citations between sections")


def draw_unit_dendrogram(units: Rows, dendrogram: Dendrogram, method: str, cluster_count: int) -> Figure:
    """Draw `dendrogram` with a leaf for each of `units`, or truncated to 60 leaves if there are more than 150."""
    if len(units) > _MAX_LEAF_COUNT and method in ("citations", "sinks"):
        units, dendrogram = _extract_largest_subtree(units, dendrogram)

    def format_label(unit_indices: Sequence[int]) -> str:
        unit = units[unit_indices[0]]
        label = f"{unit['citation' if unit['number'].startswith('ch.') else 'number']}  "
        label += format_heading(unit["heading"])
        return label if len(unit_indices) == 1 else f"({len(unit_indices):,}) {label}"

    leaf_count = len(units) if len(units) <= _MAX_LEAF_COUNT else _TRUNCATED_LEAF_COUNT
    labels = _label_leaves(dendrogram, leaf_count, format_label)
    return plots.plot_dendrogram(dendrogram, method, labels, min(cluster_count, leaf_count // 2))


def draw_topic_dendrogram(snapshot: Snapshot, dendrogram: Dendrogram) -> Figure:
    """Draw the default `dendrogram` of chapters with a leaf for each cluster, labelled with its distinctive terms."""
    topics = queries.get_cluster_topics(snapshot)
    clusters = queries.get_cluster_labels(snapshot, "chapter")["default"]

    def format_label(unit_indices: Sequence[int]) -> str:
        topic = topics[clusters[unit_indices[0]] - 1]
        return f"{', '.join(topic['terms'][:3])} ({topic['chapters']})"

    labels = _label_leaves(dendrogram, len(topics), format_label)
    return plots.plot_dendrogram(dendrogram, "default", labels, len(topics) // 4)


def format_heading(heading: str) -> str:
    """Convert `heading` to title case if it is in uppercase, as the headings of titles and chapters are."""
    if not heading.isupper():
        return heading
    words = enumerate(heading.lower().split())
    return " ".join(word if index and word in _LOWERCASE_WORDS else word.capitalize() for index, word in words)


def _extract_largest_subtree(units: Rows, dendrogram: Dendrogram) -> tuple[Rows, Dendrogram]:
    """Return the largest subtree below `_DISJOINT_DISTANCE`, and its units. Higher merges join unrelated units."""
    subtrees = np.cumsum(dendrogram.heights >= _DISJOINT_DISTANCE)
    is_kept = subtrees == np.bincount(subtrees).argmax()
    original_indices, unit_indices = np.unique(dendrogram.unit_indices[is_kept], return_inverse=True)
    splits = dendrogram.splits[is_kept].argsort().argsort() + 1
    heights = np.append(np.nan, dendrogram.heights[is_kept][1:])
    return [units[index] for index in original_indices], Dendrogram(unit_indices, splits, heights)


def _label_leaves(dendrogram: Dendrogram, leaf_count: int, format_label: Callable[[Sequence[int]], str]) -> list[str]:
    """Cut `dendrogram` into `leaf_count` clusters, and call `format_label` with the unit indices of each."""
    clusters = dendrogram.cut_into_clusters(leaf_count)
    return [format_label(np.flatnonzero(clusters == leaf).tolist()) for leaf in range(leaf_count)]
