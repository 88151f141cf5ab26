"""The network report: one self-contained HTML page."""

from dataclasses import dataclass
from typing import Any

import jinja2

from uscode_platform.core.errors import UscodeError
from uscode_platform.network import figures, plots, queries
from uscode_platform.network.clustering.agreement import compute_agreement
from uscode_platform.network.stages import STAGES
from uscode_platform.network.tables import METHODS
from uscode_platform.warehouse.snapshot import Snapshot

_DEFAULT_TITLE = "17"  # The title whose sections Liu and Sun cluster.
_ROW_LIMIT = 10


@dataclass(frozen=True)
class _ClusteringImages:
    """The plots of one set of units, as data URIs."""

    unit_count: int
    dendrograms: dict[str, str]
    agreement_curves: str | None


def render_report(snapshot: Snapshot, title: str | None = None) -> str:
    """Return the report's HTML. It shows the section clusters of `title`: by default 17, or else the first loaded."""
    snapshot.require_tables(*(table.name for stage in STAGES for table in stage.writes))
    title = title or (_DEFAULT_TITLE if _DEFAULT_TITLE in snapshot.as_of else next(iter(snapshot.as_of)))
    if title not in snapshot.as_of:
        raise UscodeError(f"Title {title} is not loaded in release {snapshot.release}.")
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "templates"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"format_heading": figures.format_heading, "format_count": "{:,}".format}
    return environment.get_template("report.html").render(
        release=snapshot.release,
        as_of=snapshot.as_of,
        title=title,
        **_build_graph_context(snapshot),
        **_build_clustering_context(snapshot, title),
    )


def _build_graph_context(snapshot: Snapshot) -> dict[str, Any]:
    """Return the template variables for the graphs' properties, rankings and purposes."""
    return {
        "graphs": queries.get_network_properties(snapshot),
        "growth": queries.get_properties_by_release(snapshot),
        "degrees": plots.encode_svg_uri(figures.draw_degrees(snapshot, "section")),
        "most_cited": queries.get_top_sections(snapshot, "in_degree", _ROW_LIMIT),
        "most_citing": queries.get_top_sections(snapshot, "out_degree", _ROW_LIMIT),
        "most_central": queries.get_top_sections(snapshot, "pagerank", _ROW_LIMIT),
        "communities": queries.get_largest_communities(snapshot, _ROW_LIMIT),
        "purposes": plots.encode_svg_uri(figures.draw_purposes(snapshot)),
        "most_cited_by_purpose": {
            purpose: queries.get_top_sections(snapshot, f"in_degree_{purpose}", 2)
            for purpose in queries.get_purpose_weights(snapshot)
        },
        "thesis_degrees": plots.encode_svg_uri(figures.draw_degrees(snapshot, "thesis")),
        "thesis_cited": queries.get_top_sections(snapshot, "in_degree", 5, "thesis"),
        "thesis_citing": queries.get_top_sections(snapshot, "out_degree", 5, "thesis"),
    }


def _build_clustering_context(snapshot: Snapshot, title: str) -> dict[str, Any]:
    """Return the template variables for the clusterings of chapters, of titles and of the sections of `title`."""
    chapter_ids = queries.get_section_chapters(snapshot, title)
    chapter_count = len(set(chapter_ids))
    section_labels = queries.get_cluster_labels(snapshot, "section", title)
    return {
        "scores": queries.get_cluster_scores(snapshot),
        "topics": queries.get_cluster_topics(snapshot),
        "outliers": queries.find_outlier_chapters(snapshot, 2 * _ROW_LIMIT),
        "chapters": _draw_clusterings(snapshot, "chapter"),
        "titles": _draw_clusterings(snapshot, "title"),
        "sections": _draw_clusterings(snapshot, "section", title),
        "section_scores": [
            {"method": method, "against": "chapters", "clusters": chapter_count}
            | compute_agreement(section_labels[method], chapter_ids)._asdict()
            for method in (METHODS if chapter_count > 1 else ())
        ],
    }


def _draw_clusterings(snapshot: Snapshot, unit: str, title: str | None = None) -> _ClusteringImages:
    """Draw each method's dendrogram of `unit`, and the agreement curves between the methods."""
    units, dendrograms = queries.get_dendrograms(snapshot, unit, title)
    if len(units) < 2:
        return _ClusteringImages(len(units), {}, None)
    cluster_count = max(queries.get_cluster_labels(snapshot, unit, title)["default"])
    figure_by_method = {
        method: figures.draw_unit_dendrogram(units, dendrogram, method, cluster_count)
        for method, dendrogram in dendrograms.items()
    }
    if unit == "chapter" and cluster_count > 1:
        figure_by_method["default"] = figures.draw_topic_dendrogram(snapshot, dendrograms["default"])
    return _ClusteringImages(
        len(units),
        {method: plots.encode_svg_uri(figure) for method, figure in figure_by_method.items()},
        plots.encode_svg_uri(plots.plot_agreement_curves(dendrograms)) if len(units) > 3 else None,
    )
