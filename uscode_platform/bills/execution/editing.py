"""The primitive edits of a section: replacing a span of its layout, and replacing or inserting whole provisions."""

import re
from dataclasses import dataclass, replace

from uscode_platform.bills.designations import OpenLevel
from uscode_platform.bills.execution.blocks import (
    HEADING_END,
    LABELS,
    create_section_lines,
    parse_block,
    split_heading,
    split_units,
)
from uscode_platform.bills.execution.layout import Layout
from uscode_platform.bills.execution.lines import Line, Lines, find_ancestors, get_open_levels
from uscode_platform.bills.execution.outcomes import InstructionError
from uscode_platform.bills.types.results import Cause
from uscode_platform.bills.types.trees import CONTINUATION

_NO_SPACE_BEFORE = tuple(",.;:)]”’—\n\t")
_NO_SPACE_AFTER = tuple("([“‘—$\n\t")
_CITATION_END = re.compile(r"(?:\d[A-Za-z]?|\(\w{1,5}\))$")
_PATH_START = re.compile(r"\(\w{1,5}\)(?! [A-Za-z]{4})")


def join_text(left: str, right: str) -> str:
    """Join two pieces of a sentence, with a space unless punctuation or a continued citation forbids one."""
    has_space = left.endswith(" ") or right.startswith(" ")
    left, right = left.rstrip(" "), right.lstrip(" ")
    is_attached = not has_space and (
        left.endswith(("-", "–", "/"))
        or right.startswith(("-", "–", "/"))
        or (_CITATION_END.search(left[-8:]) and _PATH_START.match(right))
    )
    if not left or not right or is_attached or left.endswith(_NO_SPACE_AFTER) or right.startswith(_NO_SPACE_BEFORE):
        return left + right
    return f"{left} {right}"


def _splice_text(left: str, content: str, right: str) -> str:
    return join_text(join_text(left, content), right) if content else join_text(left, right)


@dataclass(frozen=True, slots=True)
class Editor:
    """Makes the edits of one instruction. Each method returns new lines."""

    instruction_index: int
    keeps_heading_end: bool

    def replace_span(self, layout: Layout, start: int, end: int, content: str) -> Lines:
        """Replace `layout.text[start:end]` with `content`, either of which may hold labels and headings."""
        lines, text = layout.lines, layout.text
        if end > start and text[end - 1] == "\n":
            end -= 1
        first, last = layout.find_line(start), layout.find_line(end)
        line, offsets = lines[first], layout.offsets[first]
        tail = text[end : layout.offsets[last].end]
        is_plain = "\n" not in content and HEADING_END not in content
        if offsets.heading_start <= start and end <= offsets.heading_end and line.heading and is_plain:
            heading = _splice_text(text[offsets.heading_start : start], content, text[end : offsets.heading_end])
            heading = heading.removesuffix(".") + HEADING_END if heading and line.heading.endswith("—") else heading
            return self._splice(lines, first, first + 1, [replace(line, heading=heading)])
        if start < offsets.text_start or (start == offsets.start and line.label):
            return self._reparse_lines(lines, first, last + 1, _splice_text(text[offsets.start : start], content, tail))
        head = text[offsets.text_start : start]
        opens_provision = LABELS.match(content) is not None and (
            (not head.strip() and bool(tail or " " in content)) or (head.endswith(("—", "\n")) and " " in content)
        )
        if first == last and is_plain and not opens_provision:
            return self._splice(lines, first, first + 1, [replace(line, text=_splice_text(head, content, tail))])
        if opens_provision:
            block = f"{head}\n{join_text(content + ' ', tail)}"
        else:
            if not head and first and not line.heading and not line.is_continuation:
                heading, content = split_heading(content, keeps_heading_end=self.keeps_heading_end)
                line = replace(line, heading=heading)
            block = _splice_text(head, content, tail)
        own_text, added = self.parse_content(block, get_open_levels(lines, first), is_led_in=True, is_inline=True)
        return self._splice(lines, first, last + 1, [replace(line, text=own_text), *added])

    def replace_lines(self, lines: Lines, start: int, end: int, content: str) -> Lines:
        """Replace the provisions `lines[start:end]` with `content`."""
        if not content:
            return (*lines[:start], *lines[end:])
        if start == 0 or LABELS.match(content):
            return self._reparse_lines(lines, start, end, content)
        if split_units(content):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "a section replaces a provision below a section")
        return self._reparse_lines(lines, start, end, content)

    def insert_lines(self, lines: Lines, index: int, content: str, open_levels: list[OpenLevel], holder: int) -> Lines:
        """Insert `content` before `lines[index]`. Words before its first designation are flush text of `holder`."""
        is_first_child = index == holder + 1
        text, added = self.parse_content(content, open_levels, is_led_in=is_first_child)
        previous = lines[index - 1]
        if text and (is_first_child or previous.is_continuation or not text[0].isupper()):
            return self._splice(
                lines, index - 1, index, [replace(previous, text=join_text(previous.text + " ", text)), *added]
            )
        flush = [Line(lines[holder].level, CONTINUATION, text=text)] if text else []
        return self._splice(lines, index, index, flush + added)

    def parse_content(
        self, content: str, open_levels: list[OpenLevel], *, is_led_in: bool, is_inline: bool = False
    ) -> tuple[str, list[Line]]:
        """Return what `parse_block` does, with the section's style of headings."""
        return parse_block(
            content, open_levels, is_led_in=is_led_in, keeps_heading_end=self.keeps_heading_end, is_inline=is_inline
        )

    def _reparse_lines(self, lines: Lines, start: int, end: int, block: str) -> Lines:
        """Replace `lines[start:end]` with the lines of `block`, which includes what is left of them."""
        if start == 0:
            if units := split_units(block):
                root, *added = create_section_lines(units[0], keeps_heading_end=self.keeps_heading_end)
                root = replace(lines[0], heading=root.heading, text=root.text)
            else:
                text, added = self.parse_content(block, [], is_led_in=True)
                root = replace(lines[0], text=text)
            return self._splice(lines, 0, end, [root, *added])
        text, added = self.parse_content(block, get_levels_before(lines, start), is_led_in=False)
        if not text:
            return self._splice(lines, start, end, added)
        # The words have lost their designation, so they continue the line above.
        previous = lines[start - 1]
        if not previous.text and not previous.heading and start > 1:
            heading, text = split_heading(text, keeps_heading_end=self.keeps_heading_end)
            previous = replace(previous, heading=heading)
        return self._splice(
            lines, start - 1, end, [replace(previous, text=join_text(previous.text + " ", text)), *added]
        )

    def _splice(self, lines: Lines, start: int, end: int, added: list[Line]) -> Lines:
        """Replace `lines[start:end]`. A new line inherits the identity of the replaced line with the same path."""
        added = [line for line in added if line.text or not line.is_continuation]
        result = [*lines[:start], *added, *lines[end:]]
        retained_ids = {line.original_id for line in added}
        replaced = {
            path: line
            for path, line in zip(_list_paths(lines[start:end]), lines[start:end], strict=True)
            if line.original_id not in retained_ids - {None} and not line.is_placeholder and not line.is_continuation
        }
        unchanged = set(lines[start:end])
        for index, path in enumerate(_list_paths(added), start):
            line = result[index]
            if line.original_id is None and (old := replaced.pop(path, None)):
                line = replace(
                    line,
                    original_id=old.original_id,
                    instruction_indexes=old.instruction_indexes,
                    is_redesignated=old.is_redesignated,
                )
            result[index] = line if line in unchanged else line.mark_changed(self.instruction_index)
        return remove_displaced_placeholders(tuple(result), range(start, start + len(added)))


def get_levels_before(lines: Lines, index: int) -> list[OpenLevel]:
    """Return the context of a designation that takes the position of `lines[index]`."""
    levels = get_open_levels(lines, index)
    if levels and not lines[index].is_continuation:
        levels[-1] = levels[-1]._replace(ordinal=levels[-1].ordinal - 1)
    return levels


def remove_displaced_placeholders(lines: Lines, changed_indexes: range | list[int]) -> Lines:
    """Drop each "(c) Repealed" whose designation one of the changed lines has taken."""
    taken = {
        (lines[index].level, lines[index].num): index for index in changed_indexes if not lines[index].is_placeholder
    }
    return tuple(
        line
        for index, line in enumerate(lines)
        if (line.level, line.num) not in taken
        or not line.is_placeholder
        or find_ancestors(lines, index) != find_ancestors(lines, taken[line.level, line.num])
    )


def _list_paths(lines: Lines | list[Line]) -> list[tuple[str, ...]]:
    stack: list[Line] = []
    paths = []
    for line in lines:
        if not line.is_continuation:
            stack = [*(other for other in stack if other.level < line.level), line]
        paths.append((*(other.num for other in stack), *[""] * line.is_continuation))
    return paths
