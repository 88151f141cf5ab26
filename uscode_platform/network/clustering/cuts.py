"""Flat clusters from dendrograms, and the agreement scores of the clusters of chapters."""

from itertools import combinations

import polars as pl

from uscode_platform.network.clustering.agreement import compute_agreement
from uscode_platform.network.clustering.units import select_sections_in_force
from uscode_platform.network.tables import CLUSTER_SCORES, METHODS


def cut_dendrograms(
    sections: pl.LazyFrame,
    section_dendrograms: pl.LazyFrame,
    level_dendrograms: pl.LazyFrame,
    sink_dendrograms: pl.LazyFrame,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the rows of `clusters` and `cluster_scores`."""
    chapter_counts = select_sections_in_force(sections).group_by("title").agg(chapter_count=pl.n_unique("chapter_id"))
    unit = pl.col("unit")
    dendrogram_key = ("unit", "method", pl.when(unit == "section").then("title").alias("scope"))
    title_count = pl.col("title").n_unique().over(dendrogram_key)
    cluster_count = (
        pl.when(unit == "section")
        .then("chapter_count")
        .when(unit == "chapter")
        .then(title_count)
        .otherwise(title_count.sqrt().round())
    )
    clusters = (
        pl.concat([section_dendrograms, level_dendrograms, sink_dendrograms])
        .collect()
        .join(chapter_counts, on="title", maintain_order="left")
        .with_columns(starts_cluster=pl.col("split") <= cluster_count)
        .with_columns(label=pl.col("starts_cluster").cum_sum().over(dendrogram_key, order_by="leaf"))
        .with_columns(cluster=renumber_clusters(pl.col("label")).over(dendrogram_key))
    )
    return clusters, _score_chapter_clusters(clusters.filter(unit="chapter"))


def renumber_clusters(labels: pl.Expr) -> pl.Expr:
    """Renumber `labels` from 1 in order of first occurrence, so that a small change renumbers few clusters."""
    return labels.replace_strict(labels.unique(maintain_order=True), pl.int_range(1, labels.n_unique() + 1))


def _score_chapter_clusters(chapter_clusters: pl.DataFrame) -> pl.DataFrame:
    """Score each method's `chapter_clusters` against the titles, and against each other method's."""
    if chapter_clusters.is_empty():
        return CLUSTER_SCORES.create_frame()
    labels = chapter_clusters.pivot("method", index=("unit_id", "title"), values="cluster").rename({"title": "titles"})
    cluster_count = labels["titles"].n_unique()
    comparisons = [*((method, "titles") for method in METHODS), *combinations(METHODS, 2)]
    return CLUSTER_SCORES.create_frame(
        [
            (method, reference, cluster_count, *compute_agreement(labels[method], labels[reference]))
            for method, reference in comparisons
        ]
    )
