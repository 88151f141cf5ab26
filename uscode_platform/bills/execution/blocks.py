"""Parsing quoted matter into lines, and into the sections and levels that it adds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from uscode_platform.bills.designations import DESIGNATION, KINDS, OpenLevel, get_rank, infer_levels
from uscode_platform.bills.execution.lines import SECTION_LEVEL, Line
from uscode_platform.bills.readers.marks import SIDE_NOTE
from uscode_platform.bills.types.trees import CONTINUATION

HEADING_END = ".—"
LABELS = re.compile(rf"(?:\({DESIGNATION}\))++(?= |$|\n)")
"""Matches the designations that begin a paragraph."""

_LABEL = re.compile(rf"\(({DESIGNATION})\) ?")
_HEADING = re.compile(r"(?P<heading>[^—\n]{1,300}?)\. ?— ?")
_SECTION_LINE = re.compile(r"(?:§|SEC\.|Sec\.|SECTION) ?(?P<number>\d[\w–-]*+(?:\.\d+)?)\.? ?(?P<heading>.*)")
_LEVEL_LINE = re.compile(
    r"(?i)(?P<kind>(?:sub)?(?:title|chapter|part)|division) (?P<number>[\w–-]{1,8}) ?— ?(?P<heading>.*)"
)
_CONTENTS_ENTRY = re.compile(r"Sec\.(?: |$)")


@dataclass(slots=True)
class QuotedUnit:
    """A section or a level in quoted matter."""

    kind: str
    number: str
    heading: str
    side_note: str = ""
    paragraphs: list[str] = field(default_factory=list)


def remove_side_notes(content: str) -> str:
    """Return `content` without the citations that a Public Law prints in its margin."""
    return re.sub("  +", " ", SIDE_NOTE.sub("", content)).replace("\n ", "\n").strip()


def split_units(content: str) -> list[QuotedUnit]:
    """Return the sections and levels in `content`, or none if it does not begin with one."""
    units: list[QuotedUnit] = []
    for paragraph in content.split("\n"):
        text = remove_side_notes(paragraph)
        is_in_contents = bool(units) and units[-1].kind != "section" and _CONTENTS_ENTRY.match(text)
        if (section := _SECTION_LINE.match(text)) and not is_in_contents:
            heading = section["heading"] if text.startswith("§") else section["heading"].removesuffix(".")
            units.append(QuotedUnit("section", section["number"].replace("-", "–"), heading))
        elif level := _LEVEL_LINE.match(text):
            units.append(QuotedUnit(level["kind"].lower(), level["number"], level["heading"]))
        elif units:
            units[-1].paragraphs.append(text)
        elif text:
            return []
        if units and not units[-1].side_note and len(units[-1].paragraphs) < 2:
            units[-1].side_note = next(iter(SIDE_NOTE.findall(paragraph)), "")
    return units


def create_section_lines(unit: QuotedUnit, *, keeps_heading_end: bool) -> list[Line]:
    """Return the lines of the quoted section `unit`."""
    text, lines = parse_block("\n".join(unit.paragraphs), (), is_led_in=True, keeps_heading_end=keeps_heading_end)
    return [Line(SECTION_LEVEL, "section", unit.number, f"§ {unit.number}.", unit.heading, text), *lines]


def split_heading(text: str, *, keeps_heading_end: bool) -> tuple[str, str]:
    """Return the heading that begins `text`, if any, and the rest."""
    if not (match := _HEADING.match(text)):
        return "", text
    return match["heading"] + HEADING_END * keeps_heading_end, text[match.end() :]


def parse_block(
    content: str, open_levels: Sequence[OpenLevel], *, is_led_in: bool, keeps_heading_end: bool, is_inline: bool = False
) -> tuple[str, list[Line]]:
    """Return the text before the first designation in `content`, and the lines from there on.

    Args:
        content: A line for each paragraph.
        open_levels: The provisions that are open where the content goes.
        is_led_in: Whether the first designation is expected to begin a list.
        keeps_heading_end: Whether headings end in ".—", as those of most positive law titles do.
        is_inline: Whether the first paragraph continues a sentence, so that it begins with no designation.
    """
    leading: list[str] = []
    lines: list[Line] = []
    for index, paragraph in enumerate(content.split("\n")):
        text, line_count = paragraph.strip(), len(lines)
        while not (is_inline and not index) and LABELS.match(text) and (label := _LABEL.match(text)):
            text = text[label.end() :]
            heading = ""
            if not LABELS.match(text):
                heading, text = split_heading(text, keeps_heading_end=keeps_heading_end)
            lines.append(Line(0, "", label[1].replace("-", "–"), f"({label[1]})", heading))
        if len(lines) > line_count:
            lines[-1] = replace(lines[-1], text=text)
        elif (
            text and lines and (lines[-1].is_continuation or lines[-1].text.endswith((":", "—")) or not lines[-1].text)
        ):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text}\n{text}".lstrip())
        elif text and lines:
            lines.append(Line(0, CONTINUATION, text=text))
        elif text:
            leading.append(text)
    is_led_in = leading[-1].endswith(("—", ":")) if leading else is_led_in
    return "\n".join(leading), _assign_levels(lines, open_levels, is_led_in)


def get_kind(designation: str, level: int) -> str:
    """Return the kind of the provision `designation` at `level`."""
    return KINDS[min(max(get_rank(designation, level), 0), len(KINDS) - 1)]


def _assign_levels(lines: list[Line], open_levels: Sequence[OpenLevel], is_led_in: bool) -> list[Line]:
    provisions = [line for line in lines if not line.is_continuation]
    opens_list = [not line.text or line.text.endswith(("—", ":")) for line in provisions]
    levels = iter(infer_levels([line.num for line in provisions], [is_led_in, *opens_list], open_levels))
    stack = [SECTION_LEVEL, *(entry.level for entry in open_levels)]
    result = []
    for line in lines:
        if line.is_continuation:
            result.append(replace(line, level=stack[-2]))
        else:
            level = next(levels)
            stack = [*(other for other in stack if other < level), level]
            result.append(replace(line, level=level, kind=get_kind(line.num, level)))
    return result
