"""A section's lines laid out as one string, so that words can be found across labels, headings and provisions."""

import re
from bisect import bisect_right
from typing import NamedTuple

from uscode_platform.bills.execution.blocks import HEADING_END
from uscode_platform.bills.execution.lines import Lines, find_end

_PERIOD = re.compile(r"[.?](?=[”’)\]]{0,3}(?:$|\n| +[A-Z“(\[]))")
_ABBREVIATION = re.compile(
    r"(?:U\.S|U\.S\.C|D\.C|\b(?:Pub|Pub\. L|No|Nos|Stat|St|Jr|Mr|Mrs|Dr|Inc|Co|v|Sec|App|Fed|Reg|Jan|Feb|Mar|Apr"
    r"|Aug|Sept|Oct|Nov|Dec)|[a-z] [A-Z][a-z]+ [A-Z])$"
)


class LineOffsets(NamedTuple):
    """Where the parts of a line are in the layout. An absent part has no length."""

    start: int
    heading_start: int
    heading_end: int
    text_start: int
    end: int


class Region(NamedTuple):
    """A span of the layout."""

    start: int
    end: int
    line_index: int
    """The innermost provision that holds it."""
    part: str = ""
    """The kind of the Part that selected it, or empty if it is the whole provision."""


class Layout:
    """The text of `lines`, with ".—" after each heading as a bill quotes it."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.offsets: list[LineOffsets] = []
        fragments, start = [], 0
        for index, line in enumerate(lines):
            label = f"{line.label} " if line.label else ""
            heading = line.heading.removesuffix("—").removesuffix(".") if index else line.heading
            separator = HEADING_END * bool(heading) if index else "\n"
            heading_start = start + len(label)
            text_start = heading_start + len(heading) + len(separator)
            end = text_start + len(line.text)
            self.offsets.append(LineOffsets(start, heading_start, heading_start + len(heading), text_start, end))
            fragments.append(f"{label}{heading}{separator}{line.text}\n")
            start = end + 1
        self.text = "".join(fragments)
        self._starts = [offsets.start for offsets in self.offsets]

    def find_line(self, offset: int) -> int:
        """Return the index of the line that holds `offset`."""
        return bisect_right(self._starts, offset) - 1

    def get_region(self, index: int) -> Region:
        """Return the region of a provision and its descendants."""
        return Region(self.offsets[index].start, self.offsets[find_end(self.lines, index) - 1].end, index)

    def is_in_text(self, offset: int) -> bool:
        """Return whether the character at `offset` is statutory text, and not part of a label or heading."""
        index = self.find_line(offset)
        return offset >= self.offsets[index].text_start and not self.lines[index].is_placeholder

    def find_text_start(self, start: int, end: int) -> int:
        """Return the first offset from `start` that is in a line's text, or `end` if there is none before it."""
        for offsets in self.offsets[self.find_line(start) :]:
            offset = max(start, offsets.text_start)
            offset += self.text.startswith(" ", offset)
            if offset < offsets.end or offset >= end:
                return min(offset, end)
        return end

    def find_text_end(self, region: Region) -> int:
        """Return the end of `region` without any placeholders that close it."""
        index = self.find_line(region.end)
        while self.lines[index].is_placeholder and self.offsets[index].start > region.start:
            index -= 1
        return min(region.end, self.offsets[index].end)

    def find_sentence_ends(self, start: int, end: int) -> list[int]:
        """Return the offsets of the periods that end sentences between `start` and `end`."""
        return [
            period.start()
            for period in _PERIOD.finditer(self.text, start, end)
            if self.is_in_text(period.start())
            and (
                period.end() == end
                or self.text[period.end()] == "\n"
                or not _ABBREVIATION.search(self.text, max(period.start() - 20, 0), period.start())
            )
        ]
