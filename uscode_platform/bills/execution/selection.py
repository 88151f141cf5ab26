"""Finding the regions of a section that a target's selectors name."""

import re
from collections.abc import Sequence

from uscode_platform.bills.designations import get_rank
from uscode_platform.bills.execution.layout import Layout, Region
from uscode_platform.bills.execution.lines import Lines, find_ancestors, find_end, iterate_children
from uscode_platform.bills.execution.outcomes import InstructionError
from uscode_platform.bills.types.operations import Part, Step
from uscode_platform.bills.types.results import Cause
from uscode_platform.citations.designations import RANKS, can_share_rank

_PROVISO = re.compile(r"\bProvided\b")
_SENTENCE_CLOSERS = re.compile(r"[”’)\]]*")


def select_regions(layout: Layout, selectors: Sequence[Step | Part], region: Region | None = None) -> list[Region]:
    """Return the regions that `selectors` name inside `region`, by default the section. A range gives several."""
    regions = [region or layout.get_region(0)]
    for selector in selectors:
        if isinstance(selector, Step):
            regions = [selected for holder in regions for selected in _select_provisions(layout, holder, selector)]
        else:
            regions = [_select_part(layout, holder, selector) for holder in regions]
    return regions


def select_span(layout: Layout, selectors: Sequence[Step | Part], region: Region | None = None) -> Region:
    """Return one region that covers all that `selectors` name."""
    regions = select_regions(layout, selectors, region)
    return regions[0]._replace(end=regions[-1].end)


def _select_provisions(layout: Layout, holder: Region, step: Step) -> list[Region]:
    lines = layout.lines
    try:
        first = _find_provision(lines, holder.line_index, step)
    except InstructionError as error:
        if (
            error.cause is Cause.NO_SUCH_PROVISION
            and not step.last
            and (region := _select_run_in(layout, holder, step))
        ):
            return [region]
        raise
    if not step.last:
        return [layout.get_region(first)]
    siblings = [index for index in iterate_children(lines, find_ancestors(lines, first)[-1]) if index >= first]
    last = _choose_provision(
        lines, [index for index in siblings if lines[index].num == step.last], Step(step.last, is_new=step.is_new)
    )
    return [layout.get_region(index) for index in siblings if index <= last and not lines[index].is_continuation]


def _find_provision(lines: Lines, holder: int, step: Step) -> int:
    candidates = [index for index in iterate_children(lines, holder) if lines[index].num == step.designation]
    if not candidates and step.word:
        # A lead-in can name a provision that the instruction names again, or skip a level.
        holders = [index for index in (*find_ancestors(lines, holder), holder) if index]
        candidates = [index for index in holders if lines[index].num == step.designation][-1:]
        if not candidates:
            descendants = range(holder + 1, find_end(lines, holder))
            candidates = [
                index
                for index in descendants
                if lines[index].num == step.designation
                and get_rank(step.designation, lines[index].level) == RANKS.get(step.word)
            ]
            siblings_exist = any(
                can_share_rank(lines[index].num, step.designation) for index in iterate_children(lines, holder)
            )
            candidates = candidates if len(candidates) == 1 and not siblings_exist else []
    if not candidates:  # The publisher wraps some lists in a provision that has no designation.
        wrappers = [index for index in iterate_children(lines, holder) if not lines[index].num]
        candidates = [
            index
            for wrapper in wrappers
            for index in iterate_children(lines, wrapper)
            if lines[index].num == step.designation
        ]
    return _choose_provision(lines, candidates, step)


def _choose_provision(lines: Lines, candidates: list[int], step: Step) -> int:
    """While a bill renumbers a list, two provisions share a designation. Unless it says so, it means the older."""
    name = f"{step.word} ({step.designation})".lstrip()
    if len(candidates) > 1:
        candidates = [index for index in candidates if not lines[index].is_placeholder] or candidates
    if step.ordinal and abs(step.ordinal) <= len(candidates):
        return candidates[step.ordinal - (step.ordinal > 0)]
    if len(candidates) > 1:
        candidates = [
            index
            for index in candidates
            if (lines[index].is_redesignated or not lines[index].original_id) == step.is_new
        ] or candidates
    if not candidates or step.ordinal:
        raise InstructionError(Cause.NO_SUCH_PROVISION, name)
    if len(candidates) > 1:
        raise InstructionError(Cause.WORDS_FOUND_TWICE, f"{len(candidates)} provisions are designated {name}")
    return candidates[0]


def _select_run_in(layout: Layout, holder: Region, step: Step) -> Region | None:
    """Return an item of a list that runs into a sentence, up to the next item or the sentence's end."""
    offsets = layout.offsets[holder.line_index]
    start, end = max(holder.start, offsets.text_start), holder.end
    labels = [
        label
        for label in re.compile(r"(?<![\w)])\((\w{1,5})\)(?= )").finditer(layout.text, start, end)
        if can_share_rank(label[1], step.designation)
        and layout.is_in_text(label.start())
        and not re.search(
            r"(?:section|graph|clause)s? (?:\(\w+\),? (?:and |or |through )?){0,9}$",
            layout.text[max(label.start() - 60, 0) : label.start()],
        )
    ]
    indexes = [index for index, label in enumerate(labels) if label[1] == step.designation]
    if (
        len(indexes) != 1
        or len(labels) < 2
        or get_rank(step.designation, RANKS.get(step.word, 0)) == _get_child_rank(layout.lines, holder)
    ):
        return None
    item_start = labels[indexes[0]].start()
    ends = [label.start() - 1 for label in labels[indexes[0] + 1 :]] or [
        period + 1 for period in layout.find_sentence_ends(item_start, end)
    ]
    line_end = layout.offsets[layout.find_line(item_start)].end
    return Region(item_start, min(ends[0] if ends else end, line_end), holder.line_index, "run_in")


def _get_child_rank(lines: Lines, holder: Region) -> int | None:
    children = (lines[index] for index in iterate_children(lines, holder.line_index) if lines[index].num)
    return next((get_rank(child.num, child.level) for child in children if not holder.part), None)


def _select_part(layout: Layout, holder: Region, part: Part) -> Region:
    offsets = layout.offsets[holder.line_index]
    match part.kind:
        case "heading":
            start, end = offsets.heading_start, offsets.heading_end
        case "label":
            start, end = offsets.start, offsets.text_start if part.count > 1 else offsets.heading_start
        case "sentence":
            start, end = _find_sentences(layout, holder, part)
        case "proviso":
            start, end = _find_proviso(layout, holder, part)
        case "paragraph":
            paragraphs = [
                match.span() for match in re.compile(".+").finditer(layout.text, offsets.text_start, holder.end)
            ]
            is_present = abs(part.ordinal) <= len(paragraphs) and part.count == 1
            start, end = paragraphs[part.ordinal - (part.ordinal > 0)] if is_present else (0, 0)
        case "preceding" | "following":
            start, end = _find_adjacent_matter(layout, holder, part)
        case "definition":
            return _select_definition(layout, holder, part.term)
        case "table":
            table = re.compile(r"^[^\n\t]*+\t", re.MULTILINE).search(layout.text, holder.start, holder.end)
            start, end = table.start() if table else offsets.text_start, holder.end
        case "text":
            start, end = max(offsets.text_start, holder.start), holder.end
    if start >= end:
        name = f"{part.kind} matter" if part.kind in ("preceding", "following") else part.kind
        raise InstructionError(Cause.NO_SUCH_PROVISION, f"the provision has no such {name}")
    return Region(start, end, holder.line_index, part.kind)


def _find_sentences(layout: Layout, holder: Region, part: Part) -> tuple[int, int]:
    end = layout.find_text_end(holder)
    periods = layout.find_sentence_ends(holder.start, end)
    ends = [closers.end() for period in periods if (closers := _SENTENCE_CLOSERS.match(layout.text, period + 1))]
    if not ends or ends[-1] < end:
        ends.append(end)
    first = part.ordinal - 1 if part.ordinal > 0 else len(ends) + part.ordinal - part.count + 1
    if first < 0 or first + part.count > len(ends):
        return 0, 0
    return layout.find_text_start(ends[first - 1] if first else holder.start, end), ends[first + part.count - 1]


def _find_proviso(layout: Layout, holder: Region, part: Part) -> tuple[int, int]:
    starts = [match.start() for match in _PROVISO.finditer(layout.text, holder.start, holder.end)]
    index = part.ordinal - (part.ordinal > 0)
    if not -len(starts) <= index < len(starts) or (not part.ordinal and len(starts) > 1):
        return 0, 0
    start = starts[index]
    ends = [other - 1 for other in starts if other > start] + [
        period + 1 for period in layout.find_sentence_ends(start, holder.end)
    ]
    return start, min(ends, default=holder.end)


def _find_adjacent_matter(layout: Layout, holder: Region, part: Part) -> tuple[int, int]:
    lines = layout.lines
    children = list(iterate_children(lines, holder.line_index))
    if not part.steps:
        if part.kind == "preceding":
            return holder.start, layout.offsets[holder.line_index].end
        is_flush = children and lines[children[-1]].is_continuation
        return (layout.offsets[children[-1]].start, holder.end) if is_flush else (0, 0)
    provision = select_span(layout, part.steps, holder)
    if provision.part:
        return (holder.start, provision.start) if part.kind == "preceding" else (provision.end, holder.end)
    parent = layout.get_region(find_ancestors(lines, provision.line_index)[-1])
    if part.kind == "preceding":
        return parent.start if len(part.steps) > 1 else min(holder.start, provision.start), provision.start - 1
    following = find_end(lines, provision.line_index)
    if following < len(lines) and lines[following].is_continuation:
        return layout.offsets[following].start, max(layout.offsets[following].end, parent.end)
    # The publisher sometimes marks flush text as a second line of the last provision.
    last = layout.offsets[following - 1]
    line_break = layout.text.find("\n", last.text_start, last.end)
    return (line_break + 1 if line_break >= 0 else provision.end + 1), holder.end


def _select_definition(layout: Layout, holder: Region, term: str) -> Region:
    definition = re.compile(
        rf"(?im)^(?:\S+ )?(?:[^\n—]{{0,99}}—)?(?:the terms? )?[“‘]{re.escape(term.strip('“”'))}[,.]?[”’]"
    )
    matches = list(definition.finditer(layout.text, holder.start, holder.end))
    if len(matches) != 1:
        raise InstructionError(
            Cause.WORDS_FOUND_TWICE if matches else Cause.NO_SUCH_PROVISION, f"the definition of “{term}”"
        )
    index = layout.find_line(matches[0].start())
    if layout.lines[index].label and index != holder.line_index:
        return layout.get_region(index)
    return Region(matches[0].start(), layout.text.index("\n", matches[0].end()), index, "definition")
