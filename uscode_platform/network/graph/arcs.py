"""Aggregation of citations into weighted arcs between sections, between chapters and between titles."""

import polars as pl

from uscode_platform.core.identifiers import CODE_PREFIX, SECTION_ID_PATTERN, TITLE_PATTERN
from uscode_platform.purposes.tables import PURPOSE_NAMES

TITLE_ID = f"{CODE_PREFIX}t" + pl.col("title")
IS_APPENDIX = pl.col("title").str.ends_with("a")


def build_arcs(
    levels: pl.LazyFrame, sections: pl.LazyFrame, citations: pl.LazyFrame, purposes: pl.LazyFrame
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """Return the rows of `section_arcs`, `chapter_arcs` and `title_arcs`."""
    containers = _find_containers(levels, sections)
    located_citations = (
        _select_counted_citations(citations)
        .join(purposes.select("citation_id", "purpose"), on="citation_id", maintain_order="left")
        .join(containers.select(pl.all().name.prefix("source_")), on="source_endpoint", maintain_order="left")
        .join(containers.select(pl.all().name.prefix("target_")), on="target_endpoint", maintain_order="left")
        .with_columns((pl.col("purpose") == purpose).alias(f"weight_{purpose}") for purpose in PURPOSE_NAMES)
        .collect()
    )
    return (
        _aggregate_arcs(located_citations, "section"),
        _aggregate_arcs(located_citations, "chapter"),
        _aggregate_arcs(located_citations, "title"),
    )


def build_thesis_arcs(provisions: pl.DataFrame, notes: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Return one title's rows of `thesis_arcs`, the graph of Liu and Sun's "Computational Analysis of Law".

    It counts each of the publisher's `links` to a section number, notes included and appendices excluded.
    """
    source_sections = pl.concat(
        [
            provisions.select("section_id", source_id="provision_id"),
            notes.select("section_id", source_id="note_id"),
        ]
    )
    targets_appendix = pl.col("href").str.extract(TITLE_PATTERN).str.to_lowercase().str.ends_with("a")
    return (
        links.filter(~IS_APPENDIX, ~targets_appendix)
        .join(source_sections, on="source_id", maintain_order="left")
        .select(source_id="section_id", target_id=pl.col("href").str.extract(SECTION_ID_PATTERN))
        .drop_nulls()
        .group_by("source_id", "target_id", maintain_order=True)
        .agg(weight=pl.len())
    )


def _select_counted_citations(citations: pl.LazyFrame) -> pl.LazyFrame:
    """Return the `citations` in statutory text that lead from a section to another section or to a level."""
    return (
        citations.filter(~pl.col("is_note"), context="text", kind="code")
        .select(
            "title",
            "citation_id",
            mention_id=pl.coalesce("range_id", "citation_id"),
            source_endpoint="source_section_id",
            target_endpoint=pl.coalesce("target_section_id", "target_id"),
        )
        .filter(pl.col("source_endpoint") != pl.col("target_endpoint"))
        # "Paragraphs (1) through (9) of section 5" cites section 5 once.
        .unique(("mention_id", "target_endpoint"), keep="first", maintain_order=True)
    )


def _find_containers(levels: pl.LazyFrame, sections: pl.LazyFrame) -> pl.LazyFrame:
    """Return each section and level as an `endpoint`, with the section, chapter and title that equal or contain it."""
    chapter_by_level: dict[str, str | None] = {}
    for level_id, parent_id, kind in levels.select("level_id", "parent_id", "kind").collect().iter_rows():
        chapter_by_level[level_id] = level_id if kind == "chapter" else chapter_by_level.get(parent_id)
    chapter_id = pl.col("level_id").replace_strict(chapter_by_level, return_dtype=pl.String)
    return pl.concat(
        [
            sections.select(endpoint="section_id", section="section_id", chapter="chapter_id", title=TITLE_ID),
            levels.select(endpoint="level_id", section=pl.lit(None, pl.String), chapter=chapter_id, title=TITLE_ID),
        ]
    )


def _aggregate_arcs(located_citations: pl.DataFrame, unit: str) -> pl.DataFrame:
    """Count `located_citations` for each source and target `unit`, in total and by purpose."""
    return (
        located_citations.rename({f"source_{unit}": "source_id", f"target_{unit}": "target_id"})
        .drop_nulls(("source_id", "target_id"))
        .group_by("title", "source_id", "target_id", maintain_order=True)
        .agg(pl.len().alias("weight"), *(pl.col(f"weight_{purpose}").sum() for purpose in PURPOSE_NAMES))
        .with_columns(purpose=pl.lit(pl.Series(PURPOSE_NAMES)).gather(pl.concat_list("^weight_.*$").list.arg_max()))
    )
