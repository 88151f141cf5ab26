"""The nesting and order of a sequence of designations, in a bill's own outline and in the text that it inserts."""

from collections.abc import Sequence
from typing import NamedTuple

from uscode_platform.citations.designations import RANKS, get_ordinals_by_rank

DESIGNATION = r"(?:\d{1,3}[A-Za-z]{0,2}|[a-z]{1,6}|[A-Z]{1,6})(?:[–-]\d)?"
KINDS = tuple(RANKS)
"""The kind of provision at each rank: `subsection`, `paragraph`, …"""

_MAX_RANGE_LENGTH = 200


class OpenLevel(NamedTuple):
    """A provision that the next designation can follow or be part of."""

    rank: int
    ordinal: float
    level: int


def get_rank(designation: str, expected_rank: int) -> int:
    """Return the possible rank of `designation` that is nearest `expected_rank`, the deeper one on a tie."""
    ranks = get_ordinals_by_rank(designation)
    return min(ranks, key=lambda rank: (abs(rank - expected_rank), -rank), default=expected_rank)


def get_ordinal(designation: str, expected_rank: int) -> float:
    """Return the position of `designation` in its sequence, from 1."""
    return get_ordinals_by_rank(designation).get(get_rank(designation, expected_rank), 0)


def infer_levels(
    designations: Sequence[str], is_led_in: Sequence[bool], open_levels: Sequence[OpenLevel] = ()
) -> list[int]:
    """Return a level for each of `designations`: its rank, or deeper where a list nests in an unusual order.

    Args:
        designations: In reading order.
        is_led_in: For each, whether the text before it leads into a list.
        open_levels: The provisions that are open before the first, outermost first.
    """
    stack = list(open_levels)
    levels = []
    for index, designation in enumerate(designations):
        ordinals = get_ordinals_by_rank(designation) or {0: 0}
        following = designations[index + 1] if index + 1 < len(designations) else ""
        if stack:
            entry = _choose_level(stack, ordinals, is_led_in[index], following)
        else:
            rank = min(ordinals, key=lambda other: (other not in get_ordinals_by_rank(following), ordinals[other] != 1))
            entry = OpenLevel(rank, ordinals[rank], rank)
        stack = [*(other for other in stack if other.level < entry.level), entry]
        levels.append(entry.level)
    return levels


def _choose_level(stack: list[OpenLevel], ordinals: dict[int, float], is_led_in: bool, following: str) -> OpenLevel:
    open_ranks = {entry.rank for entry in stack}
    first_rank = next((rank for rank in sorted(ordinals) if ordinals[rank] == 1 and rank not in open_ranks), None)
    child = None if first_rank is None else OpenLevel(first_rank, 1, max(first_rank, stack[-1].level + 1))
    if child and (is_led_in or get_ordinals_by_rank(following).get(child.rank) == 2) and child.rank > stack[-1].rank:
        return child
    siblings = [entry for entry in reversed(stack) if entry.rank in ordinals]
    successor = next((entry for entry in siblings if 0 < ordinals[entry.rank] - entry.ordinal <= 1), None)
    if not successor and child and (is_led_in or child.rank > stack[-1].rank):
        return child
    if (
        not successor
        and is_led_in
        and siblings
        and ordinals[siblings[0].rank] == 1
        and siblings[0].rank < stack[-1].rank
    ):
        return OpenLevel(siblings[0].rank, 1, stack[-1].level + 1)  # A nested list reuses the rank of an ancestor.
    if sibling := successor or min(siblings, key=lambda entry: abs(ordinals[entry.rank] - entry.ordinal), default=None):
        return sibling._replace(ordinal=ordinals[sibling.rank])
    rank = min(ordinals, key=lambda other: abs(other - stack[-1].rank))
    return OpenLevel(rank, ordinals[rank], rank)


def expand_range(first: str, last: str, expected_rank: int) -> list[str]:
    """Return the designations from `first` through `last`, or an empty list if they form no sequence."""
    first_ordinals, last_ordinals = get_ordinals_by_rank(first), get_ordinals_by_rank(last)
    ranks = [rank for rank in first_ordinals if last_ordinals.get(rank, 0) > first_ordinals[rank]]
    if not ranks:
        return []
    rank = min(ranks, key=lambda other: abs(other - expected_rank))
    start, end = int(first_ordinals[rank]), int(last_ordinals[rank])
    if end - start > _MAX_RANGE_LENGTH:
        return []
    return [first, *(_format_designation(rank, ordinal) for ordinal in range(start + 1, end)), last]


def _format_designation(rank: int, ordinal: int) -> str:
    kind = KINDS[rank]
    if kind == "paragraph":
        return str(ordinal)
    if kind.endswith("clause"):
        units = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
        text = ("", "x", "xx", "xxx", "xl", "l", "lx")[ordinal // 10] + units[ordinal % 10]
    else:
        repetitions = {"item": 2, "subitem": 2, "subsubitem": 3}.get(kind, (ordinal - 1) // 26 + 1)
        text = chr(ord("a") + (ordinal - 1) % 26) * repetitions
    return text.upper() if kind in ("subparagraph", "subclause", "subitem") else text
