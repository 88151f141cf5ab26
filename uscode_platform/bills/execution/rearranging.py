"""Redesignating and moving the provisions of a section, without changing their words."""

from dataclasses import dataclass, replace

from uscode_platform.bills.designations import expand_range, get_rank
from uscode_platform.bills.execution.blocks import get_kind
from uscode_platform.bills.execution.editing import Editor, remove_displaced_placeholders
from uscode_platform.bills.execution.layout import Layout, Region
from uscode_platform.bills.execution.lines import (
    Lines,
    find_ancestors,
    find_end,
)
from uscode_platform.bills.execution.outcomes import InstructionError
from uscode_platform.bills.execution.selection import select_regions, select_span
from uscode_platform.bills.types.operations import (
    Move,
    Part,
    Redesignate,
    Side,
    Step,
    Target,
)
from uscode_platform.bills.types.results import Cause
from uscode_platform.citations.designations import RANKS


@dataclass(frozen=True, slots=True)
class Rearranger:
    """Executes one redesignation or move."""

    editor: Editor

    def redesignate_provisions(self, layout: Layout, region: Region, operation: Redesignate) -> Lines:
        """Return the lines of `layout` after `operation`, whose sources are in `region`."""
        sources = [
            selected for source in operation.sources for selected in select_regions(layout, source.selectors, region)
        ]
        if len(sources) == 1 and (sources[0].part or not sources[0].line_index):
            (step,) = _expand_destinations(operation.destinations, 1)
            source = sources[0]
            if source.part == "run_in":
                return self.editor.replace_span(
                    layout, source.start, layout.text.index(")", source.start) + 1, f"({step.designation})"
                )
            offset = layout.find_text_start(source.start, source.end)
            separator = "\n" if offset > layout.offsets[layout.find_line(offset)].text_start else ""
            return self.editor.replace_span(layout, offset, offset, f"{separator}({step.designation}) ")
        if all(source.part == "run_in" for source in sources):
            lines = layout.lines
            for source, step in sorted(
                zip(sources, _expand_destinations(operation.destinations, len(sources)), strict=True),
                key=lambda pair: pair[0],
                reverse=True,
            ):
                lines = self.editor.replace_span(
                    Layout(lines), source.start, layout.text.index(")", source.start) + 1, f"({step.designation})"
                )
            return lines
        if any(source.part for source in sources):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "several undesignated passages are designated at once")
        return self._redesignate_lines(layout.lines, [source.line_index for source in sources], operation.destinations)

    def _redesignate_lines(self, lines: Lines, indexes: list[int], destinations: tuple[Target, ...]) -> Lines:
        """Give the provisions at `indexes` the designations of `destinations`."""
        in_force = [index for index in indexes if not lines[index].is_placeholder]
        try:
            steps = _expand_destinations(destinations, len(in_force))
            indexes = in_force
        except InstructionError:
            steps = _expand_destinations(destinations, len(indexes))
        result = list(lines)
        for index, step in zip(indexes, steps, strict=True):
            line = lines[index]
            old_rank = get_rank(line.num, line.level)
            new_rank = get_rank(step.designation, RANKS.get(step.word, old_rank))
            level = line.level if new_rank == old_rank else new_rank
            descendants = range(index + 1, find_end(lines, index))
            child_level = min(
                (lines[child].level for child in descendants if lines[child].level > line.level), default=level + 1
            )
            for child in descendants:
                is_own_text = lines[child].level == line.level
                result[child] = replace(
                    result[child], level=level if is_own_text else lines[child].level + max(level + 1 - child_level, 0)
                )
            label = (
                line.label.replace(f"({line.num})", f"({step.designation})")
                if f"({line.num})" in line.label
                else f"({step.designation})"
            )
            line = replace(
                line,
                num=step.designation,
                label=label,
                level=level,
                kind=get_kind(step.designation, level),
                is_redesignated=True,
            )
            result[index] = line.mark_changed(self.editor.instruction_index)
        return remove_displaced_placeholders(tuple(result), indexes)

    def move_provisions(self, layout: Layout, region: Region, move: Move) -> Lines:
        """Return the lines of `layout` after `move`, whose sources are in `region`."""
        if move.anchor is None:
            for source in move.sources:
                select_regions(layout, source.selectors, region)
            return layout.lines  # Margins follow from designations.
        lines, moved = self.extract_provisions(layout, region, move)
        holder = (
            layout.get_region(find_ancestors(layout.lines, region.line_index)[-1])
            if move.sources == (Target(),) and region.line_index
            else region
        )
        remainder = Layout(lines)
        return self.insert_provisions(
            remainder, remainder.get_region(holder.line_index), move.anchor.selectors, move.side, moved
        )

    def extract_provisions(self, layout: Layout, region: Region, move: Move) -> tuple[Lines, Lines]:
        """Return the section without the sources of `move`, and their lines with any new designations."""
        sources = [selected for source in move.sources for selected in select_regions(layout, source.selectors, region)]
        if any(source.part or not source.line_index for source in sources):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "only designated provisions can be moved")
        lines = layout.lines
        blocks = [range(source.line_index, find_end(lines, source.line_index)) for source in sources]
        moved = tuple(lines[index].mark_changed(self.editor.instruction_index) for block in blocks for index in block)
        if move.destinations:
            starts = [sum(map(len, blocks[:count])) for count in range(len(blocks))]
            moved = self._redesignate_lines(moved, starts, move.destinations)
        moved_indexes = {index for block in blocks for index in block}
        return tuple(line for index, line in enumerate(lines) if index not in moved_indexes), moved

    @staticmethod
    def insert_provisions(
        layout: Layout, region: Region, selectors: tuple[Step | Part, ...], side: Side | None, moved: Lines
    ) -> Lines:
        """Insert the lines `moved` beside what `selectors` name, or at its end if `side` is None."""
        anchor = select_span(layout, selectors, region)
        index = max(anchor.line_index, 1) if side == "before" else layout.find_line(anchor.end) + 1
        return (*layout.lines[:index], *moved, *layout.lines[index:])


def _expand_destinations(destinations: tuple[Target, ...], expected_count: int) -> list[Step]:
    steps = []
    for destination in destinations:
        step = destination.selectors[-1] if destination.selectors else None
        if not isinstance(step, Step):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "the new designation is not that of a provision")
        designations = (
            expand_range(step.designation, step.last, RANKS.get(step.word, 0)) if step.last else [step.designation]
        )
        steps += [Step(designation, step.word) for designation in designations]
    if len(steps) != expected_count:
        raise InstructionError(
            Cause.NO_SUCH_PROVISION, f"{expected_count} provisions are given {len(steps)} new designations"
        )
    return steps
