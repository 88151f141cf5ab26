"""Term counts for one title, and the clustering of its sections."""

import polars as pl

from uscode_platform.network.clustering.units import UnitFeatures, select_sections_in_force, shuffle_units
from uscode_platform.network.graph import matrices
from uscode_platform.network.graph.arcs import TITLE_ID

_TERM_PATTERN = r"\p{L}{2,}"


def cluster_sections(
    sections: pl.DataFrame, section_arcs: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """Return one title's rows of `title_sizes`, `chapter_terms` and `section_dendrograms`."""
    in_force = select_sections_in_force(sections.lazy())
    units = shuffle_units(in_force, "section")
    section_ids = units["unit_id"]
    tokens = pl.concat_str("heading", "text", separator=" ").str.to_lowercase().str.extract_all(_TERM_PATTERN)
    occurrences = (
        sections.filter(status="in_force")
        .select(pl.col("section_id").cast(pl.Enum(section_ids)), term=tokens)
        .explode("term")
        .drop_nulls()
        .with_columns(count=1)
    )
    terms = occurrences["term"].unique().sort()
    features = UnitFeatures(
        "section",
        units,
        terms,
        matrices.build_sparse_matrix(occurrences, section_ids, terms),
        matrices.build_citation_matrix(section_arcs, section_ids),
        matrices.build_adjacency_matrix(section_arcs, section_ids),
    )
    return _measure_title(sections), _count_chapter_terms(in_force, features), features.build_dendrogram_rows()


def _measure_title(sections: pl.DataFrame) -> pl.DataFrame:
    """Count the `sections` in force and the words of their text."""
    is_in_force = pl.col("status") == "in_force"
    word_count = pl.col("text").filter(is_in_force).str.count_matches(r"\S+").sum()
    return sections.group_by(title_id=TITLE_ID).agg(sections=is_in_force.sum(), words=word_count)


def _count_chapter_terms(sections_in_force: pl.DataFrame, features: UnitFeatures) -> pl.DataFrame:
    """Sum the term counts of `features` by chapter, or by title for sections that are in no chapter."""
    section_levels = sections_in_force["chapter_id"].fill_null(sections_in_force["title_id"])
    level_ids = section_levels.unique(maintain_order=True)
    grouping = matrices.build_grouping_matrix(section_levels.gather(features.units["position"]), level_ids)
    counts = (grouping @ features.term_counts).sorted_indices().tocoo()
    level_indices, term_indices = counts.coords
    return pl.DataFrame(
        {"level_id": level_ids.gather(level_indices), "term": features.terms.gather(term_indices), "count": counts.data}
    )
