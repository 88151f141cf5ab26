"""Summary statistics and plots of the network's tables, which Dagster shows as asset metadata."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from uscode_platform.network import figures, plots, queries
from uscode_platform.network.clustering.agreement import AgreementScores
from uscode_platform.network.queries import GraphName
from uscode_platform.warehouse.snapshot import Snapshot

if TYPE_CHECKING:
    from matplotlib.figure import Figure

type Highlights = dict[str, int | float | str]

_ROW_LIMIT = 5
_MARKDOWN_ESCAPES = str.maketrans({character: f"\\{character}" for character in "\\`*_[]<>|!&~$"} | {"\n": " "})


def build_table_highlights(snapshot: Snapshot, table_name: str) -> Highlights:
    """Return the metadata entries of `table_name`: numbers and Markdown. Most tables, and unbuilt ones, have none."""
    summarize = _SUMMARIZERS.get(table_name)
    return summarize(snapshot) if summarize and snapshot.has_table(table_name) else {}


def _summarize_section_arcs(snapshot: Snapshot) -> Highlights:
    return {
        "weight": sum(queries.get_purpose_weights(snapshot).values()),
        "purposes": _format_image("Citations by purpose", figures.draw_purposes(snapshot)),
    }


def _summarize_degrees(snapshot: Snapshot, graph: GraphName) -> Highlights:
    most_cited = queries.get_top_sections(snapshot, "in_degree", _ROW_LIMIT, graph)
    cells = [(row["citation"], row["heading"], row["in_degree"]) for row in most_cited]
    return {
        "degrees": _format_image("Degree distributions", figures.draw_degrees(snapshot, graph)),
        "most_cited": _format_table(("Section", "Heading", "Cited by"), cells),
    }


def _summarize_properties(snapshot: Snapshot) -> Highlights:
    properties = queries.get_network_properties(snapshot)["section"]
    columns = ("vertices", "arcs", "weight", "components", "largest_component", "words")
    return {column: properties[column] for column in columns}


def _summarize_level_dendrograms(snapshot: Snapshot) -> Highlights:
    titles, dendrograms = queries.get_dendrograms(snapshot, "title")
    if len(titles) < 2:
        return {}
    figure = figures.draw_unit_dendrogram(titles, dendrograms["default"], "default", round(len(titles) ** 0.5))
    return {"titles": _format_image("Titles by the default method", figure)}


def _summarize_scores(snapshot: Snapshot) -> Highlights:
    rows = [row for row in queries.get_cluster_scores(snapshot) if row["against"] == "titles"]
    if not rows:
        return {}
    columns = AgreementScores._fields
    default_scores: Highlights = {column: round(rows[0][column], 3) for column in columns}
    header = ("Method", "Fowlkes–Mallows", "One cluster", "Adjusted mutual information")
    cells = [(row["method"], *(f"{row[column]:.3f}" for column in columns)) for row in rows]
    return default_scores | {"against_titles": _format_table(header, cells)}


def _summarize_clusters(snapshot: Snapshot) -> Highlights:
    if len(queries.get_cluster_topics(snapshot)) < 2:
        return {}
    _, dendrograms = queries.get_dendrograms(snapshot, "chapter")
    figure = figures.draw_topic_dendrogram(snapshot, dendrograms["default"])
    return {"chapters": _format_image("The default clusters of chapters", figure)}


def _summarize_topics(snapshot: Snapshot) -> Highlights:
    largest = sorted(queries.get_cluster_topics(snapshot), key=lambda row: -row["chapters"])[:_ROW_LIMIT]
    cells = [(row["chapters"], ", ".join(row["terms"]), row["main_title"]) for row in largest]
    return {"largest": _format_table(("Chapters", "Terms", "Main title"), cells)} if cells else {}


def _summarize_outlier_chapters(snapshot: Snapshot) -> Highlights:
    columns = ("citation", "heading", "nearest_citation", "nearest_heading")
    outliers = queries.find_outlier_chapters(snapshot, _ROW_LIMIT)
    cells = [[figures.format_heading(row[column]) for column in columns] for row in outliers]
    header = ("Chapter", "Heading", "Nearest", "Heading")
    return {"closest_to_another_title": _format_table(header, cells)} if cells else {}


def _format_image(caption: str, figure: Figure) -> str:
    """Return `figure` as an inline Markdown image."""
    return f"![{caption}]({plots.encode_png_uri(figure)})"


def _format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a Markdown table, with the Markdown syntax in its cells escaped."""
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(str(cell).translate(_MARKDOWN_ESCAPES) for cell in line)} |" for line in lines)


_SUMMARIZERS: dict[str, Callable[[Snapshot], Highlights]] = {
    "section_arcs": _summarize_section_arcs,
    "graph_metrics": partial(_summarize_degrees, graph="section"),
    "thesis_arcs": partial(_summarize_degrees, graph="thesis"),
    "network_properties": _summarize_properties,
    "level_dendrograms": _summarize_level_dendrograms,
    "cluster_topics": _summarize_topics,
    "chapter_neighbours": _summarize_outlier_chapters,
    "clusters": _summarize_clusters,
    "cluster_scores": _summarize_scores,
}
