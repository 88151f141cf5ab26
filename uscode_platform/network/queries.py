"""Queries of a snapshot's network tables, for the report and the asset metadata."""

from typing import Any, Literal

import numpy as np

from uscode_platform.network.clustering.dendrogram import Dendrogram
from uscode_platform.network.tables import METHODS
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.warehouse.snapshot import Snapshot

type Rows = list[dict[str, Any]]
type GraphName = Literal["section", "thesis"]
type Direction = Literal["in", "out"]

# An appendix contains several Acts or sets of rules, each numbered from 1, so a number alone is ambiguous there.
UNIT_LABELS_SQL = """(
    SELECT section_id AS id, title, heading, CASE WHEN title LIKE '%a' THEN num ELSE '§ ' || num END AS number,
        CASE WHEN title LIKE '%a' THEN replace(section_id, '/us/usc/', '') ELSE title || ' U.S.C. ' || num END
            AS citation
    FROM sections
    UNION ALL
    SELECT level_id, title, CASE WHEN kind = 'appendix' THEN 'APPENDIX' ELSE heading END,
        CASE WHEN parent_id IS NULL THEN title ELSE 'ch. ' || num END,
        'Title ' || title || CASE WHEN parent_id IS NULL THEN '' ELSE ', ch. ' || num END
    FROM levels WHERE kind = 'chapter' OR parent_id IS NULL
)"""
"""A subquery with the `id`, `title`, `heading`, `number` and `citation` of each section, chapter and title."""

_DEGREES_SQL: dict[GraphName, str] = {
    "section": "graph_metrics",
    "thesis": """(
        SELECT section_id, coalesce(in_degree, 0) AS in_degree, coalesce(out_degree, 0) AS out_degree FROM sections
        LEFT JOIN (SELECT target_id, count(*) AS in_degree FROM thesis_arcs GROUP BY ALL) ON target_id = section_id
        LEFT JOIN (SELECT source_id, count(*) AS out_degree FROM thesis_arcs GROUP BY ALL) ON source_id = section_id
    )""",
}


def get_network_properties(snapshot: Snapshot) -> dict[str, dict[str, Any]]:
    """Return the rows of `network_properties` by graph name."""
    return {row["graph"]: row for row in snapshot.query("FROM network_properties")}


def get_properties_by_release(snapshot: Snapshot) -> Rows:
    """Return the properties of the section graph in each loaded release up to that of `snapshot`."""
    return snapshot.query(
        "SELECT p.* FROM history.network_properties p JOIN releases USING (release) WHERE graph = 'section' "
        "AND position <= (SELECT position FROM releases WHERE release = ?) ORDER BY position",
        [snapshot.release],
    )


def get_degree_distribution(snapshot: Snapshot, graph: GraphName, direction: Direction) -> dict[int, int]:
    """Return the number of sections with each positive in-degree or out-degree in `graph`."""
    rows = snapshot.query(
        f"SELECT {direction}_degree AS degree, count(*) AS section_count FROM {_DEGREES_SQL[graph]} "
        "WHERE degree > 0 GROUP BY degree ORDER BY degree"
    )
    return {row["degree"]: row["section_count"] for row in rows}


def get_top_sections(snapshot: Snapshot, column: str, limit: int, graph: GraphName = "section") -> Rows:
    """Return the `limit` sections with the highest `column` of `graph_metrics`. `thesis` has only the two degrees."""
    return snapshot.query(
        f"SELECT citation, heading, d.* FROM {_DEGREES_SQL[graph]} d JOIN {UNIT_LABELS_SQL} ON id = section_id "
        f"WHERE {column} > 0 ORDER BY {column} DESC, section_id LIMIT ?",
        [limit],
    )


def get_purpose_weights(snapshot: Snapshot) -> dict[str, int]:
    """Return the total weight of the section graph for each purpose, in descending order."""
    sums = ", ".join(f"coalesce(sum(weight_{purpose}), 0) AS {purpose}" for purpose in PURPOSE_NAMES)
    (weights,) = snapshot.query(f"SELECT {sums} FROM section_arcs")
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def get_largest_communities(snapshot: Snapshot, limit: int) -> Rows:
    """Return the `limit` largest communities, each with its most cited section and its four most frequent titles."""
    return snapshot.query(
        f"""
        SELECT citation, heading, sum(member_count)::INTEGER AS section_count,
            list(counts.title ORDER BY member_count DESC, counts.title)[:4] AS titles
        FROM (SELECT community, title, count(*) AS member_count FROM graph_metrics GROUP BY ALL) counts
        JOIN {UNIT_LABELS_SQL} ON id = community
        GROUP BY community, citation, heading ORDER BY section_count DESC, community LIMIT ?
        """,
        [limit],
    )


def get_dendrograms(snapshot: Snapshot, unit: str, title: str | None = None) -> tuple[Rows, dict[str, Dendrogram]]:
    """Return the clustered units, sorted by identifier, and their dendrogram by each method.

    Args:
        snapshot: The release to read.
        unit: `section`, `chapter` or `title`.
        title: The title of the sections, if `unit` is `section`.
    """
    rows = snapshot.query(
        "SELECT method, list(unit_id ORDER BY leaf) AS unit_ids, list(split ORDER BY leaf) AS splits, "
        "list(height ORDER BY leaf) AS heights FROM dendrograms "
        "WHERE unit = $unit AND ($title::VARCHAR IS NULL OR title = $title) GROUP BY method",
        {"unit": unit, "title": title},
    )
    if not rows:
        return [], {}
    units = snapshot.query(f"FROM {UNIT_LABELS_SQL} WHERE id IN (SELECT unnest(?)) ORDER BY id", [rows[0]["unit_ids"]])
    index_by_id = {row["id"]: index for index, row in enumerate(units)}
    return units, {
        row["method"]: Dendrogram(
            np.array([index_by_id[unit_id] for unit_id in row["unit_ids"]]),
            np.array(row["splits"]),
            np.array(row["heights"], float),
        )
        for row in sorted(rows, key=lambda row: METHODS.index(row["method"]))
    }


def get_cluster_labels(snapshot: Snapshot, unit: str, title: str | None = None) -> dict[str, list[int]]:
    """Return each method's cluster numbers, sorted by unit identifier. The arguments are as for `get_dendrograms`."""
    rows = snapshot.query(
        "SELECT method, list(cluster ORDER BY unit_id) AS labels FROM clusters "
        "WHERE unit = $unit AND ($title::VARCHAR IS NULL OR title = $title) GROUP BY method",
        {"unit": unit, "title": title},
    )
    return {row["method"]: row["labels"] for row in rows}


def get_section_chapters(snapshot: Snapshot, title: str) -> list[str]:
    """Return the `chapter_id`, or an empty string, of each section in force in `title`, sorted by `section_id`."""
    rows = snapshot.query(
        "SELECT chapter_id FROM sections WHERE title = ? AND status = 'in_force' ORDER BY section_id", [title]
    )
    return [row["chapter_id"] or "" for row in rows]


def get_cluster_scores(snapshot: Snapshot) -> Rows:
    """Return the rows of `cluster_scores`. The first compares the default method with the titles."""
    return snapshot.query("FROM cluster_scores")


def get_cluster_topics(snapshot: Snapshot) -> Rows:
    """Return the rows of `cluster_topics`, sorted by cluster number."""
    return snapshot.query("FROM cluster_topics ORDER BY cluster")


def find_outlier_chapters(snapshot: Snapshot, limit: int) -> Rows:
    """Return up to `limit` chapters whose nearest neighbour is in another title, largest distance margin first."""
    return snapshot.query(
        f"""
        SELECT chapter.citation, chapter.heading, nearest.citation AS nearest_citation,
            nearest.heading AS nearest_heading, outside_distance, inside_distance
        FROM chapter_neighbours
        JOIN {UNIT_LABELS_SQL} chapter ON chapter.id = chapter_id
        JOIN {UNIT_LABELS_SQL} nearest ON nearest.id = outside_id
        WHERE outside_distance < inside_distance
        ORDER BY inside_distance - outside_distance DESC, chapter_id LIMIT ?
        """,
        [limit],
    )
