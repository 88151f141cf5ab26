"""Applying one operation inside one section: a pure function from lines to lines."""

import re
from dataclasses import dataclass
from itertools import pairwise

from uscode_platform.bills.designations import get_ordinal
from uscode_platform.bills.execution.blocks import HEADING_END, LABELS, remove_side_notes, split_units
from uscode_platform.bills.execution.editing import Editor, get_levels_before
from uscode_platform.bills.execution.layout import Layout, Region
from uscode_platform.bills.execution.lines import (
    Line,
    Lines,
    find_ancestors,
    find_end,
    get_open_levels,
    iterate_children,
)
from uscode_platform.bills.execution.matching import MAX_STRUCK_LENGTH, Match, Matcher
from uscode_platform.bills.execution.outcomes import AlreadyExecutedError, InstructionError
from uscode_platform.bills.execution.patterns import NumberTranslator
from uscode_platform.bills.execution.rearranging import Rearranger
from uscode_platform.bills.execution.selection import select_regions
from uscode_platform.bills.execution.translation import adapt_content, keep_editorial_heading
from uscode_platform.bills.types.operations import (
    Add,
    AmendToRead,
    Insert,
    Move,
    Operation,
    Part,
    Redesignate,
    Repeal,
    Side,
    Span,
    Step,
    Strike,
    Target,
    Unparsed,
    Words,
)
from uscode_platform.bills.types.results import Cause
from uscode_platform.citations.designations import can_share_rank

type Selectors = tuple[Step | Part, ...]

_MIN_EVIDENCE_LENGTH = 4
"""Inserted words that are shorter, such as "and", do not show that an instruction was executed before."""
_DEFINED_TERM = re.compile(r"“([^”]{1,200})”")
_OPEN_LIST_END = re.compile(r"(?:[,;]|\b(?:and|or|plus))$")
_ALREADY_EXECUTED = "The section already has the words that the instruction inserts."


@dataclass(frozen=True, slots=True)
class Amender:
    """Executes one instruction in one section."""

    editor: Editor
    translate_number: NumberTranslator | None = None

    def apply_operation(self, lines: Lines, selectors: Selectors, operation: Operation) -> Lines:
        """Return `lines` after `operation` on what `selectors` name. Raises NotExecutedError."""
        if isinstance(operation, Unparsed):
            raise InstructionError(Cause.NOT_UNDERSTOOD, operation.words[:200])
        layout = Layout(lines)
        if isinstance(operation, Repeal | AmendToRead):
            content = remove_side_notes(operation.content) if isinstance(operation, AmendToRead) else ""
            return self._replace_regions(layout, select_regions(layout, selectors), content)
        for region in reversed(select_regions(layout, selectors)):
            match operation:
                case Strike():
                    lines = self._strike(layout, region, operation)
                case Insert():
                    lines = self._insert(layout, region, operation)
                case Add():
                    lines = self._add(layout, region, remove_side_notes(operation.content), operation.position)
                case Redesignate():
                    lines = Rearranger(self.editor).redesignate_provisions(layout, region, operation)
                case Move():
                    lines = Rearranger(self.editor).move_provisions(layout, region, operation)
            layout = Layout(lines)
        return lines

    def _replace_matches(self, layout: Layout, matches: list[Match], content: str, struck: str = "") -> Lines:
        lines = layout.lines
        for index, (start, end) in enumerate(sorted(matches, reverse=True)):
            adapted = content
            if struck and self.translate_number:
                adapted = adapt_content(struck, layout.text[start:end], content, self.translate_number)
            lines = self.editor.replace_span(Layout(lines) if index else layout, start, end, adapted)
        return lines

    def _has_words(self, layout: Layout, region: Region, text: str) -> bool:
        if not _MIN_EVIDENCE_LENGTH <= len(text) <= MAX_STRUCK_LENGTH:
            return False
        return bool(Matcher(layout, self.translate_number).find_candidates(Words(text), region))

    @staticmethod
    def _has_replacement(matcher: Matcher, region: Region, strike: Strike, content: str) -> bool:
        """Return whether `content` stands where the struck words must have been, and not by chance or by this bill."""
        struck = strike.objects[0]
        if not _MIN_EVIDENCE_LENGTH <= len(content) <= MAX_STRUCK_LENGTH or (
            isinstance(struck, Words) and content in struck.text
        ):
            return False
        layout, matches = matcher.layout, matcher.find_candidates(Words(content), region)
        is_each = isinstance(struck, Words) and struck.occurrence == "each"
        is_unchanged = not any(layout.lines[layout.find_line(start)].instruction_indexes for start, _ in matches)
        return is_unchanged and (len(matches) == 1 or (is_each and bool(matches)))

    def _strike(self, layout: Layout, region: Region, strike: Strike) -> Lines:
        content = remove_side_notes(strike.content or "")
        if all(isinstance(struck, Target) for struck in strike.objects):
            regions = [
                selected
                for struck in strike.objects
                if isinstance(struck, Target)
                for selected in select_regions(layout, struck.selectors, region)
            ]
            return self._replace_regions(layout, sorted(regions), content)
        matcher = Matcher(layout, self.translate_number)
        matches: list[Match] = []
        try:
            for struck in strike.objects:
                if isinstance(struck, Words):
                    matches += matcher.find_words(struck, region)
                else:
                    span = struck if isinstance(struck, Span) else Span(struck, struck)
                    matches.append(matcher.find_span(span, region))
        except InstructionError as error:
            if error.cause is Cause.WORDS_NOT_FOUND and self._has_replacement(matcher, region, strike, content):
                raise AlreadyExecutedError(_ALREADY_EXECUTED) from error
            raise
        matches = sorted(matcher.extend_over_translation(match) for match in matches)
        if any(first[1] > second[0] for first, second in pairwise(matches)):
            raise InstructionError(Cause.WORDS_FOUND_TWICE, "the struck phrases overlap")
        first, *others = strike.objects
        return self._replace_matches(
            layout, matches, content, remove_side_notes(first.text) if isinstance(first, Words) and not others else ""
        )

    def _replace_regions(self, layout: Layout, regions: list[Region], content: str) -> Lines:
        """Remove `regions`, which are in order, and put `content` where the first was."""
        lines = layout.lines
        if not content and all(not region.part and lines[region.line_index].is_placeholder for region in regions):
            raise AlreadyExecutedError("The provision is already repealed.")
        while len(regions) > 1 and regions[1].start == regions[0].end + 1 and regions[0].part == regions[1].part:
            regions = [regions[0]._replace(end=regions[1].end), *regions[2:]]
        for region in reversed(regions):
            lines = self._replace_region(Layout(lines), region, content if region is regions[0] else "")
        if lines == layout.lines:
            raise AlreadyExecutedError(_ALREADY_EXECUTED)
        return lines

    def _replace_region(self, layout: Layout, region: Region, content: str) -> Lines:
        lines, offsets = layout.lines, layout.offsets[region.line_index]
        if not region.part:
            if content and region.line_index and not LABELS.match(content) and not content.startswith(tuple(".,;")):
                has_heading = HEADING_END in content.partition("\n")[0]
                return self.editor.replace_span(
                    layout, offsets.heading_start if has_heading else offsets.text_start, region.end, content
                )
            if self.translate_number and lines[region.line_index].level == 0:
                content = keep_editorial_heading(layout.text[offsets.start : offsets.end], content)
            return self.editor.replace_lines(lines, region.line_index, layout.find_line(region.end) + 1, content)
        if region.part in ("heading", "label") and not region.line_index:
            if units := split_units(content):
                body = "\n".join(units[0].paragraphs)
                lines = self.editor.replace_span(layout, offsets.heading_start, offsets.heading_end, units[0].heading)
                start = Layout(lines).offsets[0].text_start
                return self.editor.replace_span(Layout(lines), start, start, body) if body else lines
            return self.editor.replace_span(
                layout, offsets.heading_start, offsets.heading_end, content.removesuffix(".")
            )
        if region.part == "heading":
            start = offsets.start if LABELS.match(content) else offsets.heading_start
            if content and HEADING_END not in content:
                content = content.removesuffix(".") + HEADING_END
            return self.editor.replace_span(layout, start, offsets.text_start, content)
        start = region.start
        if region.part in ("preceding", "sentence") and start <= offsets.text_start:
            has_own_label = (
                content.startswith(f"{lines[region.line_index].label} ")
                if region.line_index
                else bool(split_units(content))
            )
            start = offsets.start if has_own_label else offsets.text_start
        return self.editor.replace_span(layout, start, region.end, content)

    def _insert(self, layout: Layout, region: Region, insert: Insert) -> Lines:
        content = remove_side_notes(insert.content)
        if isinstance(insert.anchor, Target):
            return self._insert_beside(
                layout, select_regions(layout, insert.anchor.selectors, region), insert.side, content
            )
        matcher = Matcher(layout, self.translate_number)
        matches = matcher.find_words(insert.anchor, region)
        if insert.side == "after" and not re.match(r"\(\w+\)|,? (?:and|or) [\d(]|, [\d(]", content):
            matches = [matcher.extend_over_translation(match) for match in matches]
        offsets = [match[insert.side == "after"] for match in matches]
        if LABELS.match(content):  # "(1)" after "(b)" goes after the heading that the editors supplied.
            lines_offsets = (layout.offsets[layout.find_line(offset)] for offset in offsets)
            offsets = [
                line.text_start if offset == line.heading_start - 1 else offset
                for offset, line in zip(offsets, lines_offsets, strict=True)
            ]
        if _MIN_EVIDENCE_LENGTH <= len(content) <= MAX_STRUCK_LENGTH:
            existing = matcher.find_candidates(Words(content), region)
            boundaries = {match[insert.side == "before"] + shift for match in existing for shift in (-1, 0, 1)}
            if boundaries.issuperset(offsets):
                raise AlreadyExecutedError(_ALREADY_EXECUTED)
        if insert.side == "before" and content[-1:].isalnum():
            content += " "
        return self._replace_matches(layout, [(offset, offset) for offset in offsets], content)

    def _insert_beside(self, layout: Layout, anchors: list[Region], side: Side, content: str) -> Lines:
        lines, anchor = layout.lines, anchors[0 if side == "before" else -1]
        if anchor.part or not anchor.line_index:
            offset = anchor.start if side == "before" else anchor.end
            if anchor.part in ("heading", "label") and side == "after":
                offset = layout.offsets[anchor.line_index].text_start
            elif side == "after" and (LABELS.match(content) or anchor.part == "definition"):
                content = f"\n{content}"
            elif anchor.part == "preceding" and side == "before":
                offset = max(offset, layout.offsets[anchor.line_index].text_start)
            return self.editor.replace_span(layout, offset, offset, content)
        parent = find_ancestors(lines, anchor.line_index)[-1]
        self._reject_existing_provision(layout, parent, content)
        if side == "before":
            return self.editor.insert_lines(
                lines, anchor.line_index, content, get_levels_before(lines, anchor.line_index), parent
            )
        index = find_end(lines, anchor.line_index)
        while index < len(lines) and lines[index].is_placeholder and _precedes(lines[index], content):
            index += 1
        return self.editor.insert_lines(lines, index, content, get_open_levels(lines, anchor.line_index), parent)

    def _reject_existing_provision(self, layout: Layout, parent: int, content: str) -> None:
        labels = LABELS.match(content)
        twins = [
            index
            for index in iterate_children(layout.lines, parent)
            if labels and labels[0].startswith(layout.lines[index].label or " ")
        ]
        if any(
            self._has_words(layout, layout.get_region(parent)._replace(start=layout.offsets[twin].start), content)
            for twin in twins
        ):
            raise AlreadyExecutedError(_ALREADY_EXECUTED)

    def _add(self, layout: Layout, region: Region, content: str, position: str) -> Lines:
        lines = layout.lines
        if position == "start":
            offset = region.start if region.part == "heading" else layout.find_text_start(region.start, region.end)
            return self.editor.replace_span(layout, offset, offset, content + " ")
        if region.part:
            separator = "\n" if region.part == "table" or LABELS.match(content) else ""
            return self.editor.replace_span(layout, region.end, region.end, separator + content)
        self._reject_existing_provision(layout, region.line_index, content)
        children = [index for index in iterate_children(lines, region.line_index) if not lines[index].is_continuation]
        index = find_end(lines, region.line_index)
        if not LABELS.match(content):
            if position == "sorted" and _DEFINED_TERM.search(content):
                return self._add_definition(layout, region, content)
            tail = region._replace(start=max(region.start, region.end - len(content) - 1))
            if self._has_words(layout, tail, content):
                raise AlreadyExecutedError(_ALREADY_EXECUTED)
        elif position == "sorted" and (later := [child for child in children if _follows(lines[child], content)]):
            return self._insert_beside(layout, [layout.get_region(later[0])], "before", content)
        elif (
            children
            and (list_end := find_end(lines, children[-1])) < index
            and _OPEN_LIST_END.search(lines[list_end - 1].text)
        ):
            index = (
                list_end if _precedes(lines[children[-1]], content) else index
            )  # The list goes on before its flush text.
        return self.editor.insert_lines(lines, index, content, get_open_levels(lines, index - 1), region.line_index)

    def _add_definition(self, layout: Layout, region: Region, content: str) -> Lines:
        """Insert an undesignated definition in alphabetical order."""
        term = _DEFINED_TERM.findall(content)[0].lower()
        definitions = re.compile(r"^(?:The terms? )?“([^”\n]{1,200})”", re.MULTILINE).finditer(
            layout.text, region.start, region.end
        )
        later = next((definition for definition in definitions if definition[1].lower() > term), None)
        offset = later.start() if later else region.end
        return self.editor.replace_span(layout, offset, offset, f"{content}\n" if later else f"\n{content}")


def _compare_designations(line: Line, content: str) -> float:
    """Return how far the first designation of `content` is after that of `line`; 0 if their ranks differ."""
    designation = content[1 : content.find(")")] if LABELS.match(content) else ""
    if not can_share_rank(line.num, designation):
        return 0
    return get_ordinal(designation, line.level) - get_ordinal(line.num, line.level)


def _precedes(line: Line, content: str) -> bool:
    return _compare_designations(line, content) > 0


def _follows(line: Line, content: str) -> bool:
    return _compare_designations(line, content) < 0
