"""Export of the citation and definition networks as networkx graphs, GraphML 1.0 and GEXF 1.2."""

import re
from pathlib import Path
from xml.etree.ElementTree import SubElement

import networkx as nx
from networkx.readwrite.gexf import GEXFWriter

from uscode_platform.core.errors import UscodeError
from uscode_platform.export.atomic_write import replace_atomically
from uscode_platform.export.selection import Selection, build_filter_sql, format_provenance
from uscode_platform.network.queries import UNIT_LABELS_SQL
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.snapshot import Snapshot

_SECTION_VERTICES_SQL = f"""
    SELECT id, citation AS label, s.title, s.heading, status, chapter_id,
        m.* EXCLUDE (release, title, as_of, section_id)
    FROM sections s JOIN {UNIT_LABELS_SQL} ON id = s.section_id JOIN graph_metrics m USING (section_id)
"""
_LEVEL_VERTICES_SQL = f"""
    SELECT id, citation AS label, l.title, n.heading, status, cluster
    FROM levels l JOIN {UNIT_LABELS_SQL} n ON id = level_id
    LEFT JOIN (FROM clusters WHERE method = 'default') ON unit_id = id
"""
_VERTICES_SQL = {
    "section": _SECTION_VERTICES_SQL,
    "chapter": f"{_LEVEL_VERTICES_SQL} WHERE kind = 'chapter'",
    "title": f"{_LEVEL_VERTICES_SQL} WHERE parent_id IS NULL",
    "thesis": f"""
        SELECT id, citation AS label, s.title, s.heading, status
        FROM sections s JOIN {UNIT_LABELS_SQL} ON id = section_id WHERE s.title NOT LIKE '%a'
    """,
}
_VERTEX_ATTRIBUTE_TABLES = {"section": ["graph_metrics"], "chapter": ["clusters"], "title": ["clusters"], "thesis": []}
_DEFINITION_VERTICES_SQL = """
    SELECT definition_id AS id, term AS label, title, section_id, provision_id, kind, text FROM definitions
    WHERE definition_id = principal_id
"""
# A definition can both borrow another and use its term. `min` picks `borrows`, the stronger relation.
_DEFINITION_ARCS_SQL = """
    SELECT definition_id AS source_id, target_id, min(kind) AS link FROM definition_links WHERE is_resolved GROUP BY ALL
"""
_ESCAPED_CHARACTER = re.compile(r"[^A-Za-z0-9./-]")


def build_citation_network(
    snapshot: Snapshot, selection: Selection, graph: str = "section", neighbours: bool = False
) -> nx.DiGraph:
    """Return the subgraph that `selection` induces. Its `name` is the provenance note.

    Args:
        snapshot: The release to read.
        selection: The filters. If it has purposes, an arc's weight counts only the citations with those purposes.
        graph: `section`, `chapter`, `title` or `thesis`.
        neighbours: Whether to add each arc with one selected endpoint, and its other endpoint.
    """
    if selection.sections and graph in ("chapter", "title"):
        raise UscodeError(f"The {graph} graph has no sections to filter by. Filter by titles instead.")
    if selection.purposes and graph == "thesis":
        raise UscodeError("The thesis graph has no purposes to filter by, because its arcs are the publisher's links.")
    snapshot.require_tables(f"{graph}_arcs", *_VERTEX_ATTRIBUTE_TABLES[graph])
    if graph == "thesis":
        arcs_sql = "SELECT source_id, target_id, weight FROM thesis_arcs"
    else:
        purposes = [purpose for purpose in PURPOSE_NAMES if purpose in (selection.purposes or PURPOSE_NAMES)]
        arcs_sql = _build_arcs_sql(graph, purposes)
    condition = f"{build_filter_sql('title', selection.titles)} AND {build_filter_sql('id', selection.sections)}"
    network = _query_network(snapshot, _VERTICES_SQL[graph], condition, arcs_sql, neighbours)
    network.name = format_provenance(snapshot, selection, network="citations", graph=graph, neighbours=neighbours)
    return network


def build_definition_network(snapshot: Snapshot, selection: Selection, neighbours: bool = False) -> nx.DiGraph:
    """Return the definitions in `selection`, with an arc to each definition that one borrows or whose term it uses.

    `neighbours` and the graph's `name` are as for `build_citation_network`.
    """
    if selection.purposes:
        raise UscodeError("The definition network has no purposes to filter by.")
    snapshot.require_tables("definitions", "definition_links")
    conditions = (build_filter_sql("title", selection.titles), build_filter_sql("section_id", selection.sections))
    network = _query_network(
        snapshot, _DEFINITION_VERTICES_SQL, " AND ".join(conditions), _DEFINITION_ARCS_SQL, neighbours
    )
    network.name = format_provenance(snapshot, selection, network="definitions", neighbours=neighbours)
    return network


def write_network(network: nx.DiGraph, path: Path, file_format: str) -> None:
    """Write `network` to `path` atomically. `file_format` is `graphml` or `gexf`."""
    with replace_atomically(path) as temporary_path:
        (_write_graphml if file_format == "graphml" else _write_gexf)(network, temporary_path)


def _write_graphml(network: nx.DiGraph, path: Path) -> None:
    """Write `network` with encoded node IDs, and with each original ID in the attribute `identifier`."""
    node_ids = {identifier: _encode_node_id(identifier) for identifier in network}
    encoded = nx.relabel_nodes(network, node_ids)
    nx.set_node_attributes(encoded, {node_id: identifier for identifier, node_id in node_ids.items()}, "identifier")
    nx.write_graphml(encoded, path)


def _encode_node_id(identifier: str) -> str:
    """Encode `identifier` reversibly as an NMTOKEN, which GraphML requires: `us:usc:t42:s1395w_x2013_4`."""
    escaped = _ESCAPED_CHARACTER.sub(lambda match: f"_x{ord(match[0]):04X}_", identifier)
    return escaped.removeprefix("/").replace("/", ":")


def _write_gexf(network: nx.DiGraph, path: Path) -> None:
    """Write `network` with its name in `meta/description`. The schema forbids networkx's `<graph name="…">`."""
    writer = GEXFWriter(network, version="1.2draft")
    SubElement(writer.meta_element, "description").text = writer.graph_element.attrib.pop("name")
    with path.open("wb") as file:
        writer.write(file)


def _build_arcs_sql(graph: str, purposes: list[str]) -> str:
    """Return a query of the arcs of `graph`, with `weight` and `purpose` recomputed from `purposes` alone."""
    weights = ", ".join(f"weight_{purpose}" for purpose in purposes)
    return f"""
        SELECT source_id, target_id, list_sum([{weights}])::INTEGER AS weight,
            {sql.quote_literal(purposes)}[list_position([{weights}], greatest({weights}))] AS purpose, {weights}
        FROM {graph}_arcs WHERE greatest({weights}) > 0
    """


def _query_network(
    snapshot: Snapshot, vertices_sql: str, vertex_condition: str, arcs_sql: str, neighbours: bool
) -> nx.DiGraph:
    """Return the subgraph of the vertices that satisfy `vertex_condition`. Columns become attributes."""
    with_clause = f"""
        WITH vertices AS ({vertices_sql}),
            selected AS (SELECT id FROM vertices WHERE {vertex_condition}),
            arcs AS (
                FROM ({arcs_sql})
                WHERE (source_id IN (FROM selected) {"OR" if neighbours else "AND"} target_id IN (FROM selected))
                    AND target_id IN (SELECT id FROM vertices)
            )
    """
    vertex_ids_sql = "FROM selected UNION SELECT source_id FROM arcs UNION SELECT target_id FROM arcs"
    network = nx.DiGraph()
    network.add_nodes_from(
        (row.pop("id"), {name: value for name, value in row.items() if value is not None})
        for row in snapshot.query(f"{with_clause} FROM vertices WHERE id IN ({vertex_ids_sql}) ORDER BY id")
    )
    network.add_edges_from(
        (row.pop("source_id"), row.pop("target_id"), row)
        for row in snapshot.query(f"{with_clause} FROM arcs ORDER BY source_id, target_id")
    )
    return network
