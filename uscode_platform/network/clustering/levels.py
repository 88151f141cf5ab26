"""Clustering of chapters and titles, with the topics of the clusters and the nearest neighbours of each chapter."""

import numpy as np
import polars as pl

from uscode_platform.network.clustering.cuts import renumber_clusters
from uscode_platform.network.clustering.embedding import compute_cosine_distances
from uscode_platform.network.clustering.units import UnitFeatures, select_sections_in_force, shuffle_units
from uscode_platform.network.graph import matrices
from uscode_platform.network.tables import CLUSTER_TOPICS

_TOPIC_TERM_COUNT = 8


def cluster_levels(
    sections: pl.LazyFrame,
    chapter_terms: pl.LazyFrame,
    section_arcs: pl.LazyFrame,
    chapter_arcs: pl.LazyFrame,
    title_arcs: pl.LazyFrame,
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """Return the rows of `level_dendrograms`, `cluster_topics` and `chapter_neighbours`."""
    chapters, titles = build_level_features(sections, chapter_terms, section_arcs, chapter_arcs, title_arcs)
    dendrogram_rows = pl.concat([chapters.build_dendrogram_rows(), titles.build_dendrogram_rows()])
    return dendrogram_rows, _find_topics(chapters), _find_nearest_chapters(chapters)


def build_level_features(
    sections: pl.LazyFrame,
    chapter_terms: pl.LazyFrame,
    section_arcs: pl.LazyFrame,
    chapter_arcs: pl.LazyFrame,
    title_arcs: pl.LazyFrame,
) -> tuple[UnitFeatures, UnitFeatures]:
    """Return the features of the chapters, and those of the titles."""
    in_force = select_sections_in_force(sections)
    term_rows = chapter_terms.select("level_id", "term", "count").collect()
    terms = term_rows["term"].unique().sort()
    levels = in_force.select("chapter_id", "title_id", level_id=pl.coalesce("chapter_id", "title_id")).unique()
    level_term_counts = matrices.build_sparse_matrix(term_rows, levels["level_id"], terms)
    section_citation_counts = matrices.build_citation_matrix(section_arcs.collect(), in_force["section_id"])

    def build_features(unit: str, arcs: pl.LazyFrame) -> UnitFeatures:
        units = shuffle_units(in_force, unit)
        unit_ids = units["unit_id"]
        return UnitFeatures(
            unit,
            units,
            terms,
            (matrices.build_grouping_matrix(levels[f"{unit}_id"], unit_ids) @ level_term_counts).sorted_indices(),
            matrices.build_grouping_matrix(in_force[f"{unit}_id"], unit_ids) @ section_citation_counts,
            matrices.build_adjacency_matrix(arcs.collect(), unit_ids),
        )

    return build_features("chapter", chapter_arcs), build_features("title", title_arcs)


def _find_topics(chapters: UnitFeatures) -> pl.DataFrame:
    """Return, for each default cluster, the terms whose mean weight inside it most exceeds their mean outside it."""
    units = chapters.units
    labels = chapters.default_dendrogram.cut_into_clusters(units["title"].n_unique())
    clustered = units.with_columns(label=labels).with_row_index().sort("position")
    clustered = clustered.with_columns(cluster=renumber_clusters(pl.col("label")))
    tfidf, terms = chapters.tfidf
    total_weights = tfidf.sum(axis=0)
    rows = []
    for (cluster,), members in clustered.group_by("cluster", maintain_order=True):
        inside_weights = tfidf[members["index"].to_numpy()].sum(axis=0)
        outside_means = (total_weights - inside_weights) / max(units.height - members.height, 1)
        scores = inside_weights / members.height - outside_means
        top_indices = np.argsort(-scores, kind="stable")[:_TOPIC_TERM_COUNT]
        top_terms = terms.gather(top_indices[scores[top_indices] > 0]).to_list()
        title_counts = members.group_by("title", maintain_order=True).len()
        main_title, main_title_count = title_counts.sort("len", descending=True, maintain_order=True).row(0)
        rows.append((cluster, members.height, top_terms, main_title, main_title_count))
    return CLUSTER_TOPICS.create_frame(rows)


def _find_nearest_chapters(chapters: UnitFeatures) -> pl.DataFrame:
    """Return each chapter's nearest neighbour inside its title and outside it, by cosine distance."""
    units = chapters.units
    distances = compute_cosine_distances(chapters.vectors)
    np.fill_diagonal(distances, np.inf)
    title_codes = units["title"].rank("dense").to_numpy()
    is_same_title = title_codes == title_codes[:, None]
    for prefix, is_candidate in (("inside", is_same_title), ("outside", ~is_same_title)):
        candidate_distances = np.where(is_candidate, distances, np.inf)
        min_distances = pl.Series(candidate_distances.min(axis=1, initial=np.inf))
        nearest_ids = units["unit_id"].gather(candidate_distances.argmin(axis=1) if len(distances) else [])
        units = units.with_columns(
            pl.when(min_distances.is_finite()).then(nearest_ids).alias(f"{prefix}_id"),
            pl.when(min_distances.is_finite()).then(min_distances.round(3)).alias(f"{prefix}_distance"),
        )
    return units.rename({"unit_id": "chapter_id"}).sort("position")
