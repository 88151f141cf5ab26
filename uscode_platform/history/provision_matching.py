"""Matching of the provisions of one section in two releases, through redesignations. It does not import Polars."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Protocol

MIN_MOVE_SIMILARITY = 0.6
SAME_DESIGNATION_BONUS = 0.15
"""A provision keeps its designation unless another one resembles it by this much more."""
REORDERING_PENALTY = 0.3
"""Ranks a pair lower if it moves past an unchanged sibling, because a redesignation normally keeps the order."""
MIN_RELOCATED_WORD_COUNT = 8
MAX_COMPARISON_COUNT = 40_000
"""Among more pairs of changed siblings than this, only identical text is followed."""


class ProvisionRow(Protocol):
    @property
    def provision_id(self) -> str: ...
    @property
    def parent_id(self) -> str | None: ...
    @property
    def num(self) -> str: ...
    @property
    def heading(self) -> str: ...
    @property
    def text(self) -> str: ...


class _Node:
    def __init__(self, row: ProvisionRow) -> None:
        self.row = row
        self.children: list[_Node] = []

    @cached_property
    def content(self) -> str:
        """The text of the subtree, without designations and without the punctuation that ends a list item."""
        text = self.row.text.removesuffix(" and").removesuffix(" or").rstrip(".,; ")
        return " ".join(filter(None, (self.row.heading, text, *(child.content for child in self.children))))

    @cached_property
    def bigrams(self) -> set[tuple[str, str]]:
        return set(pairwise(["", *re.findall(r"\w+", self.content.lower()), ""]))


def match_provisions(old: Sequence[ProvisionRow], new: Sequence[ProvisionRow]) -> dict[str, str]:
    """Map the ID of each provision in `new` to that of the same provision in `old`, if there is one.

    Each argument is a section followed by its descendants, in document order.
    """
    if not old or not new:
        return {}
    old_nodes, new_nodes = _build_tree(old), _build_tree(new)
    matches: dict[_Node, _Node] = {}
    _match_subtrees(old_nodes[0], new_nodes[0], matches, set())
    # A provision that moved under another parent is followed only if its text is identical and distinctive.
    matched_old = set(matches.values())
    unmatched_old = _group_by_content([node for node in old_nodes if node not in matched_old])
    for content, group in _group_by_content([node for node in new_nodes if node not in matches]).items():
        candidates = unmatched_old.get(content, [])
        is_distinctive = len(group) == len(candidates) == 1 and content.count(" ") >= MIN_RELOCATED_WORD_COUNT
        if is_distinctive and group[0] not in matches and candidates[0] not in matched_old:
            _match_subtrees(candidates[0], group[0], matches, matched_old)
    return {after.row.provision_id: before.row.provision_id for after, before in matches.items()}


def _build_tree(rows: Sequence[ProvisionRow]) -> list[_Node]:
    nodes = {row.provision_id: _Node(row) for row in rows}
    for node in nodes.values():
        if parent := nodes.get(node.row.parent_id or ""):
            parent.children.append(node)
    return list(nodes.values())


def _group_by_content(nodes: Sequence[_Node]) -> dict[str, list[_Node]]:
    groups = defaultdict(list)
    for node in nodes:
        groups[node.content].append(node)
    return groups


def _match_subtrees(before: _Node, after: _Node, matches: dict[_Node, _Node], matched_old: set[_Node]) -> None:
    """Record that `after` is `before`, and match their children: by identical text, by similarity, by designation."""
    matches[after] = before
    matched_old.add(before)

    def match_pairs(pairs: Sequence[tuple[_Node, _Node]]) -> tuple[list[_Node], list[_Node]]:
        for old_child, new_child in pairs:
            if old_child not in matched_old and new_child not in matches:
                _match_subtrees(old_child, new_child, matches, matched_old)
        return (
            [child for child in before.children if child not in matched_old],
            [child for child in after.children if child not in matches],
        )

    if not before.children or not after.children:
        return
    by_designation = defaultdict(list)
    for child in before.children:
        by_designation[child.row.num].append(child)
    same_designation = [(old, new) for new in after.children for old in by_designation[new.row.num]]
    old_children, new_children = match_pairs(
        [(old, new) for old, new in same_designation if old.content == new.content]
    )
    by_content = _group_by_content([child for child in old_children if not _is_stub(child)])
    identical = [(old, new) for new in new_children for old in by_content.get(new.content, [])]
    old_children, new_children = match_pairs(identical)
    if len(old_children) * len(new_children) <= MAX_COMPARISON_COUNT:
        scored = [(_score_pair(old, new), old, new) for old in old_children for new in new_children]
        # The number of matched siblings that precede each child.
        ranks = dict(zip(before.children, accumulate(child in matched_old for child in before.children), strict=True))
        ranks |= zip(after.children, accumulate(child in matches for child in after.children), strict=True)
        scored.sort(key=lambda item: REORDERING_PENALTY * (ranks[item[1]] != ranks[item[2]]) - item[0])
        match_pairs([(old, new) for score, old, new in scored if score >= MIN_MOVE_SIMILARITY])
    match_pairs(same_designation)


def _is_stub(node: _Node) -> bool:
    return not node.content or node.content.lstrip("[").startswith(("Repealed", "Omitted", "Reserved"))


def _score_pair(before: _Node, after: _Node) -> float:
    """Return the Dice coefficient of the word bigrams, raised for an equal heading and for an equal designation."""
    if _is_stub(before) or _is_stub(after):
        return 0
    similarity = 2 * len(before.bigrams & after.bigrams) / (len(before.bigrams) + len(after.bigrams))
    has_same_heading = before.row.heading and before.row.heading.lower() == after.row.heading.lower()
    return similarity + 0.3 * bool(has_same_heading) + SAME_DESIGNATION_BONUS * (before.row.num == after.row.num)
