"""A section as a flat sequence of lines with levels, which is the form that instructions edit.

Drafters amend a printed page: a provision belongs to the nearest line above it with a smaller indent. Inserting
"(1)" before a subsection's text therefore makes the subparagraphs below it part of the new paragraph.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from uscode_platform.bills.designations import OpenLevel, get_ordinal, get_rank
from uscode_platform.bills.types.trees import CONTINUATION, ProvisionNode
from uscode_platform.citations.designations import RANKS
from uscode_platform.uslm.outline import Provision, iterate_segments

SECTION_LEVEL = -1

_PLACEHOLDER = re.compile(
    r"(?:(?:, |to |and )?\(\w+\)\.? ?){0,9}(?:Repealed|Omitted|Transferred|Redesignated)(?:\.|\]|$| \()"
)


@dataclass(frozen=True, slots=True)
class Line:
    """The section's own line, a provision without its children, or a continuation, which has its owner's level."""

    level: int
    kind: str
    num: str = ""
    label: str = ""
    heading: str = ""
    text: str = ""
    status: str = "in_force"
    original_id: str | None = None
    instruction_indexes: tuple[int, ...] = ()
    is_redesignated: bool = False

    @property
    def is_continuation(self) -> bool:
        """Whether it is flush text."""
        return self.kind == CONTINUATION

    @property
    def is_placeholder(self) -> bool:
        """Whether it is the editors' record of a removed provision: "[(c) Repealed. Pub. L. …]"."""
        return self.level != SECTION_LEVEL and _PLACEHOLDER.match(self.heading or self.text) is not None

    def mark_changed(self, instruction_index: int) -> Line:
        """Return this line with `instruction_index` among those that changed it."""
        return replace(self, instruction_indexes=tuple(dict.fromkeys((*self.instruction_indexes, instruction_index))))


type Lines = tuple[Line, ...]


def convert_rows(provisions: Sequence[Provision]) -> Lines:
    """Return the lines of `provisions`, the rows of one section in order."""
    levels: dict[str, int] = {}
    last_child_levels: dict[str, int] = {}
    lines = []
    for row, start, end, is_first in iterate_segments(provisions):
        text = row.text[start:end]
        if not is_first:
            lines.append(Line(levels[row.provision_id], CONTINUATION, text=text, original_id=row.provision_id))
            continue
        level = SECTION_LEVEL
        if row.depth:
            min_level = levels[row.parent_id] + 1
            level = max(get_rank(row.num, RANKS.get(row.kind, min_level)), min_level)
            level = last_child_levels[row.parent_id] = min(level, last_child_levels.get(row.parent_id, level))
        levels[row.provision_id] = level
        lines.append(Line(level, row.kind, row.num, row.label, row.heading, text, row.status, row.provision_id))
    return tuple(lines)


def find_end(lines: Lines, index: int) -> int:
    """Return the index after the last descendant of `lines[index]`."""
    if lines[index].is_continuation:
        return index + 1
    level, end = lines[index].level, index + 1
    while end < len(lines) and (lines[end].level > level or (lines[end].level == level and lines[end].is_continuation)):
        end += 1
    return end


def iterate_children(lines: Lines, index: int) -> Iterator[int]:
    """Yield the indexes of the children of `lines[index]`, continuations included."""
    child, end = index + 1, find_end(lines, index)
    while child < end:
        yield child
        child = find_end(lines, child)


def find_ancestors(lines: Lines, index: int) -> list[int]:
    """Return the indexes of the provisions that hold `lines[index]`, the section first."""
    ancestors = []
    level = lines[index].level + lines[index].is_continuation
    for candidate in range(index - 1, -1, -1):
        line = lines[candidate]
        if line.is_continuation:
            level = min(level, line.level + 1)
        elif line.level < level:
            ancestors.append(candidate)
            level = line.level
    return ancestors[::-1]


def get_open_levels(lines: Lines, index: int) -> list[OpenLevel]:
    """Return the provisions that hold `lines[index]`, and that line itself, as the context of a new designation."""
    holders = (lines[holder] for holder in (*find_ancestors(lines, index), index))
    return [
        OpenLevel(get_rank(line.num, line.level), get_ordinal(line.num, line.level), line.level)
        for line in holders
        if line.level != SECTION_LEVEL and not line.is_continuation
    ]


def get_path(lines: Lines, index: int) -> list[str]:
    """Return the designations that lead from the section to `lines[index]`."""
    return [lines[holder].num for holder in (*find_ancestors(lines, index), index) if holder and lines[holder].num]


def build_tree(lines: Lines, removals: Mapping[str, int] | None = None, index: int = 0) -> ProvisionNode:
    """Return the tree of `lines[index]`. `removals` maps an `original_id` to the instruction that removed it."""
    line = lines[index]
    children = tuple(build_tree(lines, removals, child) for child in iterate_children(lines, index))
    indexes = (
        (removals[line.original_id],)
        if removals and line.original_id and line.original_id in removals
        else line.instruction_indexes
    )
    return ProvisionNode(
        line.kind, line.num, line.label, line.heading, line.text, children, line.status, line.original_id, indexes
    )
