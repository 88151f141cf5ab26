"""Immutable provision trees, and their conversion to the forms of `provisions` and `sections.text`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from uscode_platform.uslm.outline import Provision, iterate_lines

CONTINUATION = "continuation"
"""The kind of a node that holds its parent's text after a child: flush text. It has no label and no children."""


@dataclass(frozen=True, slots=True)
class ProvisionNode:
    """A section, a provision below one, or a continuation."""

    kind: str
    num: str
    label: str
    heading: str
    text: str
    """The text before the first child. Text after a child is in a child of kind `continuation`."""
    children: tuple[ProvisionNode, ...] = ()
    status: str = "in_force"
    original_id: str | None = None
    """The identifier before the bill, or None if the bill inserted the node. A continuation has its parent's.

    A provision that is rewritten under the same designation keeps its `original_id`.
    """
    instruction_indexes: tuple[int, ...] = ()
    """The instructions that changed this node's own label, heading or text. In an old tree, those that removed it."""

    def iterate_nodes(self) -> Iterator[ProvisionNode]:
        """Yield this node and its descendants in reading order, continuations included."""
        yield self
        for child in self.children:
            yield from child.iterate_nodes()


def flatten_tree(root: ProvisionNode, section_id: str, parent_id: str = "") -> list[tuple[Provision, ProvisionNode]]:
    """Return a row of `provisions` for each node that is not a continuation, with the node, in reading order.

    Args:
        root: A section.
        section_id: The identifier of `root`. The others derive from designations, with `#2` for a duplicate.
        parent_id: The level that holds the section.
    """
    rows: list[tuple[Provision, ProvisionNode]] = []
    id_counts: Counter[str] = Counter()

    def add_node(node: ProvisionNode, node_id: str, holder_id: str, depth: int, offset: int | None) -> None:
        id_counts[node_id] += 1
        unique_id = node_id if id_counts[node_id] == 1 else f"{node_id}#{id_counts[node_id]}"
        position, text = len(rows), node.text
        row = Provision(
            unique_id, section_id, holder_id, position, depth, node.kind, node.num, node.label, node.heading,
            node.status, text, offset,
        )  # fmt: skip
        rows.append((row, node))
        for number, child in enumerate(node.children, 1):
            if child.kind != CONTINUATION:
                add_node(child, f"{node_id}/{child.num or number}", unique_id, depth + 1, len(text))
            elif child.text:
                text = f"{text}\n{child.text}" if text else child.text
        rows[position] = (row._replace(text=text), node)

    add_node(root, section_id, parent_id, 0, None)
    return rows


def format_text(root: ProvisionNode) -> str:
    """Return the text of the section `root` in the form of `sections.text`."""
    return "\n".join(line for _, line in iterate_lines(row for row, _ in flatten_tree(root, "")))
