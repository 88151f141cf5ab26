"""The part of the Code's tree that flags are placed on, and the findings that refer to it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

import polars as pl

MAX_EVIDENCE_LENGTH = 600


class Node(NamedTuple):
    """A level, section or provision."""

    node_id: str
    parent_id: str | None
    section_id: str | None
    """None for a level."""
    title: str
    kind: str
    heading: str
    status: str
    text: str
    """Its own text. Empty for a level, and for a section whose provisions were not loaded."""


class Finding(NamedTuple):
    """A statement in `source_id` about when `target_id` begins, changes or ends."""

    target_id: str
    date: date | None
    evidence: str
    source_id: str


def shorten_evidence(text: str) -> str:
    """Return `text`, cut at a space if it is longer than `MAX_EVIDENCE_LENGTH`."""
    return text if len(text) <= MAX_EVIDENCE_LENGTH else text[:MAX_EVIDENCE_LENGTH].rpartition(" ")[0] + " …"


class Outline:
    """Every level and section, and the provisions of the sections in `section_ids`."""

    def __init__(
        self, levels: pl.LazyFrame, sections: pl.LazyFrame, provisions: pl.LazyFrame, section_ids: Collection[str]
    ) -> None:
        frames = (
            levels.with_columns(node_id="level_id", section_id=pl.lit(None, pl.String), text=pl.lit("")),
            sections.with_columns(node_id="section_id", kind=pl.lit("section"), text=pl.lit("")),
            provisions.filter(pl.col("section_id").is_in(list(section_ids))).with_columns(node_id="provision_id"),
        )
        rows = pl.concat(frame.select(Node._fields) for frame in frames).collect()
        self.nodes = {row[0]: Node._make(row) for row in rows.iter_rows()}
        self.children: defaultdict[str | None, list[Node]] = defaultdict(list)
        for node in self.nodes.values():
            self.children[node.parent_id].append(node)

    def list_ancestors(self, node_id: str) -> list[Node]:
        """Return the node `node_id` and its ancestors, innermost first."""
        ancestors = []
        node = self.nodes.get(node_id)
        while node:
            ancestors.append(node)
            node = self.nodes.get(node.parent_id or "")
        return ancestors

    def find_enclosing(self, node_id: str, kind: str) -> Node | None:
        """Return what "this `kind`" means in the text of `node_id`."""
        return next((node for node in self.list_ancestors(node_id) if node.kind == kind), None)

    def find_nearest(self, section_id: str, designations: list[str]) -> str:
        """Return the provision of `section_id` with `designations`, or its nearest ancestor that exists."""
        node_id = section_id
        for designation in designations:
            if (child_id := f"{node_id}/{designation}") not in self.nodes:
                break
            node_id = child_id
        return node_id

    def iterate_subtree(self, node_id: str) -> Iterator[Node]:
        """Yield the node `node_id` and its descendants."""
        yield self.nodes[node_id]
        for child in self.children[node_id]:
            yield from self.iterate_subtree(child.node_id)

    def expand_target(self, node_id: str, excluded_ids: Collection[str] = ()) -> Iterator[str]:
        """Yield the largest sections and provisions in force that make up `node_id` without `excluded_ids`."""
        node = self.nodes.get(node_id)
        if node is None or node.status != "in_force" or node_id in excluded_ids:
            return
        if node.section_id and not any(excluded_id.startswith(f"{node_id}/") for excluded_id in excluded_ids):
            yield node_id
            return
        for child in self.children[node_id]:
            yield from self.expand_target(child.node_id, excluded_ids)
