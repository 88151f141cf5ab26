"""Graph metrics: the degrees, PageRank and community of each section, and the size of each graph."""

import numpy as np
import polars as pl

from uscode_platform.network.graph.arcs import IS_APPENDIX, TITLE_ID
from uscode_platform.network.graph.louvain import find_communities
from uscode_platform.network.graph.matrices import build_adjacency_matrix, build_digraph
from uscode_platform.network.tables import GRAPH_METRICS, NETWORK_PROPERTIES
from uscode_platform.purposes.tables import PURPOSE_NAMES


def compute_graph_metrics(sections: pl.LazyFrame, section_arcs: pl.LazyFrame) -> pl.DataFrame:
    """Return the rows of `graph_metrics`, one for each of `sections`."""
    import networkx as nx

    vertices = sections.select("title", "section_id").collect()
    arcs = section_arcs.collect()
    if vertices.is_empty():
        return GRAPH_METRICS.create_frame().with_columns(title=pl.lit(""))
    graph = build_digraph(vertices["section_id"], arcs)
    # networkx multiplies `tol` by the vertex count, so its default stops long before convergence.
    pagerank = nx.pagerank(graph, tol=1e-13, max_iter=500)
    purpose_degrees = {f"in_degree_{purpose}": (pl.col(f"weight_{purpose}") > 0).sum() for purpose in PURPOSE_NAMES}
    incoming = arcs.group_by(section_id="target_id").agg(
        in_degree=pl.len(), in_weight=pl.sum("weight"), **purpose_degrees
    )
    outgoing = arcs.group_by(section_id="source_id").agg(out_degree=pl.len(), out_weight=pl.sum("weight"))
    most_cited_member = pl.col("section_id").get(pl.col("in_degree").arg_max()).over("community")
    return (
        vertices.with_columns(
            pagerank=pl.col("section_id").replace_strict(pagerank),
            community=find_communities(nx.to_scipy_sparse_array(graph)),
        )
        .join(incoming, on="section_id", how="left", maintain_order="left")
        .join(outgoing, on="section_id", how="left", maintain_order="left")
        .fill_null(0)
        .with_columns(community=pl.when(pl.col("in_degree") + pl.col("out_degree") > 0).then(most_cited_member))
    )


def compute_network_properties(
    levels: pl.LazyFrame,
    sections: pl.LazyFrame,
    title_sizes: pl.LazyFrame,
    section_arcs: pl.LazyFrame,
    chapter_arcs: pl.LazyFrame,
    title_arcs: pl.LazyFrame,
    thesis_arcs: pl.LazyFrame,
) -> pl.DataFrame:
    """Return the rows of `network_properties`, one for each table of arcs."""
    graphs = {
        "section": (sections.select("section_id"), section_arcs, title_sizes),
        "chapter": (levels.filter(kind="chapter").select("level_id"), chapter_arcs, title_sizes),
        "title": (levels.select(TITLE_ID).unique(), title_arcs, title_sizes),
        "thesis": (sections.filter(~IS_APPENDIX).select("section_id"), thesis_arcs, title_sizes.filter(~IS_APPENDIX)),
    }
    return NETWORK_PROPERTIES.create_frame(
        [
            (name, *_measure_graph(vertices.collect().to_series(), arcs.collect()), sizes.collect()["words"].sum())
            for name, (vertices, arcs, sizes) in graphs.items()
        ]
    )


def _measure_graph(vertex_ids: pl.Series, arcs: pl.DataFrame) -> tuple[int, ...]:
    """Return the columns of `network_properties` from `vertices` to `largest_strong_component`."""
    from scipy.sparse.csgraph import connected_components

    adjacency = build_adjacency_matrix(arcs, vertex_ids)
    weak_sizes, strong_sizes = (
        np.bincount(connected_components(adjacency, connection=connection)[1]) for connection in ("weak", "strong")
    )
    absent_target_count = arcs.filter(~pl.col("target_id").is_in(vertex_ids.implode()))["target_id"].n_unique()
    return (
        len(vertex_ids),
        arcs.height,
        int(arcs["weight"].sum()),
        absent_target_count,
        int(np.sum(weak_sizes == 1)),
        len(weak_sizes),
        int(weak_sizes.max(initial=0)),
        int(strong_sizes.max(initial=0)),
    )
