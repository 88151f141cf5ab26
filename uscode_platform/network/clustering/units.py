"""The units to cluster (sections in force, and their chapters and titles), and their feature matrices."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import polars as pl
from scipy import sparse

from uscode_platform.network.clustering import embedding, linkage
from uscode_platform.network.clustering.dendrogram import Dendrogram
from uscode_platform.network.clustering.distances import Matrix, compute_euclidean_distances
from uscode_platform.network.graph.arcs import TITLE_ID


@dataclass(frozen=True)
class UnitFeatures:
    """The inputs of clustering. Each matrix has a row for each row of `units`."""

    unit: str
    """`section`, `chapter` or `title`."""
    units: pl.DataFrame
    """The result of `shuffle_units`."""
    terms: pl.Series
    term_counts: sparse.csr_array
    """A column for each of `terms`."""
    citation_counts: sparse.csr_array
    """A column for each cited section of the Code."""
    adjacency: sparse.csr_array
    """The number of citations to each of the other `units`."""

    @cached_property
    def tfidf(self) -> tuple[sparse.csr_array, pl.Series]:
        """The TF-IDF matrix, and the terms of its columns."""
        return embedding.compute_tfidf(self.term_counts, self.terms)

    @cached_property
    def vectors(self) -> Matrix:
        return embedding.embed_units(self.tfidf[0], self.adjacency, embedding.EmbeddingSettings())

    @cached_property
    def default_dendrogram(self) -> Dendrogram:
        return linkage.build_dendrogram(embedding.compute_cosine_distances(self.vectors))

    def build_dendrogram_rows(self) -> pl.DataFrame:
        """Return the table rows of the dendrograms by the methods `default`, `terms` and `citations`."""
        dendrograms = {
            "default": self.default_dendrogram,
            "terms": linkage.build_dendrogram(compute_euclidean_distances(self.term_counts)),
            "citations": linkage.build_citation_dendrogram(self.citation_counts),
        }
        return pl.concat(
            linkage.convert_to_rows(dendrogram, self.units, self.unit, method)
            for method, dendrogram in dendrograms.items()
        )


def select_sections_in_force(sections: pl.LazyFrame) -> pl.DataFrame:
    """Return the `title`, `heading`, `section_id`, `chapter_id` and `title_id` of the `sections` in force."""
    in_force = sections.filter(status="in_force")
    return in_force.select("title", "heading", "section_id", "chapter_id", title_id=TITLE_ID).collect()


def shuffle_units(sections_in_force: pl.DataFrame, unit: str) -> pl.DataFrame:
    """Return the `title`, `unit_id` and original `position` of each `unit`, sorted by a checksum of its headings.

    Row order breaks ties between distances, so the Code's order would leak each unit's chapter and title.
    """
    units = (
        sections_in_force.group_by("title", unit_id=f"{unit}_id", maintain_order=True)
        .agg(pl.col("heading").str.join("\n"))
        .drop_nulls()
        .with_row_index("position")
    )
    checksums = pl.Series([zlib.crc32(headings.encode()) for headings in units["heading"]], dtype=pl.UInt32)
    return units.drop("heading").sort(checksums, maintain_order=True)
