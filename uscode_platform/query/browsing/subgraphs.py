"""Small graphs for display: the neighborhood of sections, the arcs among sections, and a term's definitions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import polars as pl

from uscode_platform.core.identifiers import format_citation
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.query.browsing.release_index import ReleaseIndex

MAX_DEFINITION_NODE_COUNT = 80
MAX_DETAIL_LENGTH = 300


@dataclass(frozen=True)
class Node:
    """A section or definition. `place_id` is the section or provision that contains its text."""

    id: str
    place_id: str
    label: str
    detail: str
    in_degree: int
    is_focus: bool


@dataclass(frozen=True)
class Arc:
    """`weights` counts citations by purpose (between definitions, `borrows` or `uses`). `kind` is the largest."""

    source: str
    target: str
    kind: str
    weights: dict[str, int]


@dataclass(frozen=True)
class Graph:
    """`left_out` is the number of nodes that the limit excluded."""

    nodes: list[Node]
    arcs: list[Arc]
    left_out: int


def build_neighborhood(index: ReleaseIndex, section_ids: Sequence[str], purposes: Sequence[str], limit: int) -> Graph:
    """Return `section_ids`, each with its `limit` heaviest incoming and outgoing arcs of `purposes`."""
    arcs, neighbor_ids = [], set()
    for section_id in section_ids:
        for arc_index in (index.arcs_by_target, index.arcs_by_source):
            ranked_arcs = _rank_arcs(arc_index.get_frame(section_id), purposes)
            neighbor_ids |= {*ranked_arcs["source_id"], *ranked_arcs["target_id"]}
            arcs += _create_arcs(ranked_arcs.head(limit), purposes)
    node_ids = dict.fromkeys([*section_ids, *(node_id for arc in arcs for node_id in (arc.source, arc.target))])
    distinct_arcs = {(arc.source, arc.target): arc for arc in arcs}
    nodes = _create_section_nodes(index, node_ids, focus_ids=section_ids)
    return Graph(nodes, list(distinct_arcs.values()), len(neighbor_ids - node_ids.keys()))


def build_induced_subgraph(
    index: ReleaseIndex, section_ids: Sequence[str], purposes: Sequence[str], omitted_count: int
) -> Graph:
    """Return `section_ids` and every arc of `purposes` between two of them. `omitted_count` becomes `left_out`."""
    outgoing_arcs = pl.concat([index.arcs_by_source.frame.clear(), *map(index.arcs_by_source.get_frame, section_ids)])
    internal_arcs = _rank_arcs(outgoing_arcs.filter(pl.col("target_id").is_in(list(section_ids))), purposes)
    nodes = _create_section_nodes(index, section_ids, focus_ids=())
    return Graph(nodes, _create_arcs(internal_arcs, purposes), omitted_count)


def build_term_graph(index: ReleaseIndex, term: str) -> Graph:
    """Return the definitions of `term`, with those that they borrow or use and those that borrow them."""
    definitions = index.definitions
    focus_ids = definitions.get_definition_ids(term)
    incident_links = pl.concat(
        [
            definitions.links_by_source.frame.filter(pl.col("definition_id").is_in(focus_ids), "is_resolved"),
            definitions.links_by_target.frame.filter(pl.col("target_id").is_in(focus_ids), kind="borrows"),
        ]
    )
    # Nodes are kept in this order: `borrows` before `uses`, then the most frequently linked targets.
    links = (
        incident_links.sort("kind", -pl.len().over("kind", "target_id").cast(pl.Int64), "target_id", "definition_id")
        .unique(["definition_id", "target_id"], keep="first", maintain_order=True)
        .select("definition_id", "target_id", "kind")
        .rows()
    )
    linked_ids = (node_id for source, target, _ in links for node_id in (target, source))
    candidate_ids = list(dict.fromkeys([*linked_ids, *focus_ids]))
    nodes = [
        Node(
            id=definition.definition_id,
            place_id=definition.provision_id,
            label=f"“{definition.term}”, {format_citation(definition.section_id)}",
            detail=definition.text[:MAX_DETAIL_LENGTH] + "…" * (len(definition.text) > MAX_DETAIL_LENGTH),
            in_degree=definitions.links_by_target.count_rows(definition.definition_id),
            is_focus=definition.definition_id in focus_ids,
        )
        for definition in map(definitions.get_definition, candidate_ids[:MAX_DEFINITION_NODE_COUNT])
        if definition
    ]
    node_ids = {node.id for node in nodes}
    arcs = [Arc(source, target, kind, {kind: 1}) for source, target, kind in links if {source, target} <= node_ids]
    return Graph(nodes, arcs, max(len(candidate_ids) - MAX_DEFINITION_NODE_COUNT, 0))


def _rank_arcs(arcs: pl.DataFrame, purposes: Sequence[str]) -> pl.DataFrame:
    """Return the `arcs` that have a citation of `purposes`, in descending order of such citations."""
    weighted_arcs = arcs.with_columns(weight=pl.sum_horizontal(_select_purposes(purposes)))
    return weighted_arcs.filter(pl.col("weight") > 0).sort("weight", descending=True, maintain_order=True)


def _create_arcs(frame: pl.DataFrame, purposes: Sequence[str]) -> list[Arc]:
    arcs = []
    for row in frame.iter_rows(named=True):
        weights = {purpose: row[purpose] for purpose in _select_purposes(purposes) if row[purpose]}
        arcs.append(Arc(row["source_id"], row["target_id"], max(weights, key=weights.__getitem__), weights))
    return arcs


def _select_purposes(purposes: Sequence[str]) -> list[str]:
    """Return `purposes` in canonical order, or every purpose if it is empty."""
    return [purpose for purpose in PURPOSE_NAMES if purpose in purposes or not purposes]


def _create_section_nodes(index: ReleaseIndex, section_ids: Iterable[str], focus_ids: Sequence[str]) -> list[Node]:
    return [
        Node(
            id=section_id,
            place_id=section_id,
            label=format_citation(section_id),
            detail=index.contents.entries[section_id].heading,
            in_degree=index.arcs_by_target.count_rows(section_id),
            is_focus=section_id in focus_ids,
        )
        for section_id in section_ids
    ]
