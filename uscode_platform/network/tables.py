"""The tables of the citation network."""

from uscode_platform.core.table import Check, Column, Table, View
from uscode_platform.purposes.tables import PURPOSE_NAMES

_PURPOSE_COLUMNS = (
    Column("purpose", "VARCHAR", "The most frequent purpose of its citations."),
    *(
        Column(f"weight_{purpose}", "INTEGER", f"The number of its citations with the purpose `{purpose}`.")
        for purpose in PURPOSE_NAMES
    ),
)


def _declare_arcs_table(
    graph: str,
    description: str,
    source_description: str,
    target_description: str,
    purpose_columns: tuple[Column, ...] = _PURPOSE_COLUMNS,
    checks: tuple[Check, ...] = (),
) -> Table:
    return Table(
        f"{graph}_arcs",
        description,
        key=("source_id", "target_id"),
        columns=(
            Column("source_id", "VARCHAR", source_description),
            Column("target_id", "VARCHAR", target_description),
            Column("weight", "INTEGER", "The number of citations."),
            *purpose_columns,
        ),
        checks=checks,
    )


SECTION_ARCS = _declare_arcs_table(
    "section",
    "One row per citing section and cited section, from statutory text. There are no self-loops.",
    "The citing section.",
    "The cited section.",
    checks=(
        Check(
            "between_sections",
            "Every arc ends at another section of the snapshot.",
            "SELECT source_id, target_id FROM section_arcs "
            "WHERE source_id = target_id OR target_id NOT IN (SELECT section_id FROM sections)",
        ),
    ),
)
CHAPTER_ARCS = _declare_arcs_table(
    "chapter",
    "One row per citing chapter and cited chapter. A self-loop counts the citations within a chapter.",
    "The citing chapter.",
    "The cited chapter.",
)
TITLE_ARCS = _declare_arcs_table(
    "title",
    "One row per citing title and cited title. A self-loop counts the citations within a title.",
    "The citing title: `/us/usc/t5`.",
    "The cited title.",
)

GRAPH_METRICS = Table(
    "graph_metrics",
    "One row per section, with its metrics in the graph of `section_arcs`.",
    key=("section_id",),
    columns=(
        Column("section_id", "VARCHAR", "The section."),
        Column("in_degree", "INTEGER", "The number of other sections that cite it."),
        Column("out_degree", "INTEGER", "The number of other sections that it cites."),
        Column("in_weight", "INTEGER", "The number of citations to it from other sections."),
        Column("out_weight", "INTEGER", "The number of its citations to other sections."),
        Column("pagerank", "FLOAT", "Its PageRank over the weighted arcs, with damping 0.85. The column sums to 1."),
        Column(
            "community",
            "VARCHAR",
            "Its Louvain community, identified by its member of highest in-degree; null when it has no arc.",
        ),
        *(
            Column(
                f"in_degree_{purpose}", "INTEGER", f"The number of sections that cite it with the purpose `{purpose}`."
            )
            for purpose in PURPOSE_NAMES
        ),
    ),
    checks=(
        Check(
            "pagerank_sums_to_one",
            "PageRank is a probability distribution over the sections.",
            "SELECT sum(pagerank) AS total FROM graph_metrics HAVING abs(sum(pagerank) - 1) > 1e-4",
        ),
    ),
)

THESIS_ARCS = _declare_arcs_table(
    "thesis",
    "One row per source and target section of the publisher's links, notes included: Liu and Sun's graph.",
    "The section that contains the link, in its text, source credit or notes. Appendices are excluded.",
    "The target section. It can be the source itself, or a section that does not exist.",
    purpose_columns=(),
)

TITLE_SIZES = Table(
    "title_sizes",
    "One row per title, with its size.",
    key=("title_id",),
    columns=(
        Column("title_id", "VARCHAR", "Its identifier: `/us/usc/t5`."),
        Column("sections", "INTEGER", "The number of its sections in force."),
        Column("words", "INTEGER", "The number of whitespace-separated words in their statutory text."),
    ),
)

NETWORK_PROPERTIES = Table(
    "network_properties",
    "One row per graph, with its size. In `history` it shows how the Code grows.",
    key=("graph",),
    columns=(
        Column("graph", "VARCHAR", "`section`, `chapter`, `title` or `thesis`, the prefix of its arc table."),
        Column("vertices", "INTEGER", "The number of sections, chapters or titles, including repealed ones."),
        Column("arcs", "INTEGER", "The number of arcs, including self-loops."),
        Column("weight", "INTEGER", "The sum of their weights."),
        Column("absent_targets", "INTEGER", "The number of arc targets that are not vertices; `thesis` only."),
        Column("isolated", "INTEGER", "The number of vertices with no arc to or from another vertex."),
        Column("components", "INTEGER", "The number of weakly connected components, including isolated vertices."),
        Column("largest_component", "INTEGER", "The size of the largest weakly connected component."),
        Column("largest_strong_component", "INTEGER", "The size of the largest strongly connected component."),
        Column("words", "INTEGER", "The word count of statutory text in force; for `thesis`, without appendices."),
    ),
    by_title=False,
)

CHAPTER_TERMS = Table(
    "chapter_terms",
    "One row per chapter and word in the headings and statutory text of its sections in force.",
    key=("level_id", "term"),
    columns=(
        Column("level_id", "VARCHAR", "The chapter; or the title, for its sections that are in no chapter."),
        Column("term", "VARCHAR", "A run of two or more letters, in lower case."),
        Column("count", "INTEGER", "The number of occurrences."),
    ),
)

METHODS = ("default", "terms", "citations", "sinks")
"""The clustering methods: the default, and the three distances of Liu and Sun."""

_UNIT_COLUMNS = (
    Column("unit", "VARCHAR", "`section`, `chapter` or `title`. Sections are clustered within their title."),
    Column("unit_id", "VARCHAR", "The section, chapter or title. It has text in force."),
    Column("method", "VARCHAR", "`default` (text and citations together), `terms`, `citations` or `sinks`."),
)


def _declare_dendrograms_table(name: str, contents: str) -> Table:
    return Table(
        name,
        f"One row per leaf of the dendrograms of {contents}. The `dendrograms` view combines all dendrograms.",
        key=("unit_id", "method"),
        columns=(
            *_UNIT_COLUMNS,
            Column("leaf", "INTEGER", "Its index in leaf order, from 0."),
            Column("split", "INTEGER", "The lowest cluster count that separates it from the previous leaf, or 1."),
            Column("height", "FLOAT", "The distance at which it merges with the previous leaf; null for leaf 0."),
        ),
    )


SECTION_DENDROGRAMS = _declare_dendrograms_table(
    "section_dendrograms", "a title's sections, by every method but `sinks`"
)
LEVEL_DENDROGRAMS = _declare_dendrograms_table(
    "level_dendrograms", "chapters and of titles, by every method but `sinks`"
)
SINK_DENDROGRAMS = _declare_dendrograms_table("sink_dendrograms", "sections, chapters and titles, by `sinks`")

DENDROGRAMS = View(
    "dendrograms",
    "One row per leaf of every dendrogram. In a cut into k clusters, each leaf with `split` <= k starts a cluster.",
    "FROM section_dendrograms UNION ALL FROM level_dendrograms UNION ALL FROM sink_dendrograms",
)

CLUSTERS = Table(
    "clusters",
    "One row per section, chapter or title and method, with its cluster. A title's sections are cut into as many "
    "clusters as it has chapters, chapters into as many as there are titles, and n titles into √n.",
    key=("unit_id", "method"),
    columns=(
        *_UNIT_COLUMNS,
        Column("cluster", "INTEGER", "Numbered from 1 in the Code's order; for sections, within each title."),
    ),
)

CLUSTER_SCORES = Table(
    "cluster_scores",
    "One row per clustering of chapters and reference. The `default` scores are for the stored clustering, with "
    "seed 0; `uscode evaluate clusters` gives the mean over seeds.",
    key=("method", "against"),
    columns=(
        Column("method", "VARCHAR", "The clustering method."),
        Column("against", "VARCHAR", "The reference: `titles`, or another method."),
        Column("clusters", "INTEGER", "The number of clusters in each."),
        Column("fowlkes_mallows", "DOUBLE", "Their Fowlkes–Mallows index, from 0 to 1."),
        Column("one_cluster", "DOUBLE", "The baseline: the index of a single cluster against the same reference."),
        Column("adjusted_mutual_information", "DOUBLE", "0 at chance level, and 1 for identical clusterings."),
    ),
    by_title=False,
)

CLUSTER_TOPICS = Table(
    "cluster_topics",
    "One row per cluster of chapters by the default method, with its distinctive terms.",
    key=("cluster",),
    columns=(
        Column("cluster", "INTEGER", "As in `clusters`."),
        Column("chapters", "INTEGER", "The number of its chapters."),
        Column("terms", "VARCHAR[]", "The terms that best distinguish it from other chapters, in descending order."),
        Column("main_title", "VARCHAR", "The most frequent title among its chapters."),
        Column("main_title_chapters", "INTEGER", "The number of its chapters in that title."),
    ),
    by_title=False,
)

CHAPTER_NEIGHBOURS = Table(
    "chapter_neighbours",
    "One row per chapter, with its nearest neighbours by the default method, inside and outside its title.",
    key=("chapter_id",),
    columns=(
        Column("chapter_id", "VARCHAR", "The chapter."),
        Column("inside_id", "VARCHAR", "The nearest other chapter of its title; null when there is none."),
        Column("inside_distance", "FLOAT", "Its cosine distance, from 0 to 2."),
        Column("outside_id", "VARCHAR", "The nearest chapter of another title; null when there is none."),
        Column("outside_distance", "FLOAT", "Its cosine distance, from 0 to 2."),
    ),
)
