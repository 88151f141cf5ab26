"""The stages that build, measure and cluster the citation network."""

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import View
from uscode_platform.network import tables
from uscode_platform.network.clustering import cuts, levels, sections, sinks
from uscode_platform.network.graph import arcs, metrics
from uscode_platform.purposes.tables import PURPOSES
from uscode_platform.uslm.tables import LEVELS, LINKS, NOTES, PROVISIONS, SECTIONS

BUILD_ARCS = Stage(
    "connect_citations",
    "Sums the citations in statutory text into arcs between sections, between chapters and between titles.",
    compute=arcs.build_arcs,
    reads_all=(LEVELS, SECTIONS, CITATIONS, PURPOSES),
    writes=(tables.SECTION_ARCS, tables.CHAPTER_ARCS, tables.TITLE_ARCS),
)

COMPUTE_GRAPH_METRICS = Stage(
    "measure_sections",
    "Computes the degrees, PageRank and community of each section.",
    compute=metrics.compute_graph_metrics,
    reads_all=(SECTIONS, tables.SECTION_ARCS),
    writes=(tables.GRAPH_METRICS,),
)

BUILD_THESIS_ARCS = Stage(
    "connect_as_thesis",
    "Sums the publisher's links, including those in notes, into the arcs of Liu and Sun's graph.",
    compute=arcs.build_thesis_arcs,
    reads=(PROVISIONS, NOTES, LINKS),
    writes=(tables.THESIS_ARCS,),
)

CLUSTER_SECTIONS = Stage(
    "cluster_sections",
    "Counts a title's words, and clusters its sections by their words and by what they cite.",
    compute=sections.cluster_sections,
    reads=(SECTIONS, tables.SECTION_ARCS),
    writes=(tables.TITLE_SIZES, tables.CHAPTER_TERMS, tables.SECTION_DENDROGRAMS),
)

COMPUTE_NETWORK_PROPERTIES = Stage(
    "size_graphs",
    "Counts the vertices, arcs, weight, components and words of each graph.",
    compute=metrics.compute_network_properties,
    reads_all=(
        LEVELS,
        SECTIONS,
        tables.TITLE_SIZES,
        tables.SECTION_ARCS,
        tables.CHAPTER_ARCS,
        tables.TITLE_ARCS,
        tables.THESIS_ARCS,
    ),
    writes=(tables.NETWORK_PROPERTIES,),
)

CLUSTER_LEVELS = Stage(
    "cluster_levels",
    "Clusters chapters, and titles, by their words and by what they cite, and describes the clusters.",
    compute=levels.cluster_levels,
    reads_all=(SECTIONS, tables.CHAPTER_TERMS, tables.SECTION_ARCS, tables.CHAPTER_ARCS, tables.TITLE_ARCS),
    writes=(tables.LEVEL_DENDROGRAMS, tables.CLUSTER_TOPICS, tables.CHAPTER_NEIGHBOURS),
)

CLUSTER_BY_SINKS = Stage(
    "cluster_by_sinks",
    "Clusters sections, chapters and titles by the sinks that they reach in the citation graph.",
    compute=sinks.cluster_by_sinks,
    reads_all=(SECTIONS, tables.SECTION_ARCS),
    writes=(tables.SINK_DENDROGRAMS,),
)

CUT_DENDROGRAMS = Stage(
    "cut_dendrograms",
    "Cuts each dendrogram into clusters, and scores the clusters of chapters against the titles.",
    compute=cuts.cut_dendrograms,
    reads_all=(SECTIONS, tables.SECTION_DENDROGRAMS, tables.LEVEL_DENDROGRAMS, tables.SINK_DENDROGRAMS),
    writes=(tables.CLUSTERS, tables.CLUSTER_SCORES),
)

STAGES: tuple[Stage, ...] = (
    BUILD_ARCS,
    COMPUTE_GRAPH_METRICS,
    BUILD_THESIS_ARCS,
    CLUSTER_SECTIONS,
    COMPUTE_NETWORK_PROPERTIES,
    CLUSTER_LEVELS,
    CLUSTER_BY_SINKS,
    CUT_DENDROGRAMS,
)
VIEWS: tuple[View, ...] = (tables.DENDROGRAMS,)
