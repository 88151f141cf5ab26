"""Splitting a bill's marked-up text into its own paragraphs, with each quotation replaced by a placeholder."""

import re
from dataclasses import dataclass

from uscode_platform.bills.designations import DESIGNATION, infer_levels
from uscode_platform.bills.readers.marks import CLOSE, OPEN, SIDE_NOTE

QUOTATION = f"{OPEN}(?P<quotation>\\d+){CLOSE}"
"""Matches a placeholder. The group is an index into the bill's quotations."""
ANY_QUOTATION = f"{OPEN}\\d+{CLOSE}"
BILL_LEVELS = ("division", "title", "subtitle", "chapter", "subchapter", "part", "subpart", "section")

_QUOTED_MATTER = re.compile(f"{OPEN}([^{CLOSE}]*+){CLOSE}")
_LABEL = rf"\({DESIGNATION}\)"
_BREAK_AROUND_QUOTATION = re.compile(f"\\s++(?={OPEN})|(?<={CLOSE})\\s++(?=[.;,])")
_RUN_IN_PARAGRAPH = re.compile(
    rf"(?:(?<=[—:;.])|(?<=; and)|(?<=; or)) *+(?=(?:{_LABEL})++ )"
    rf"|(?:(?<=,)|(?<=, and)) *+(?=(?:{_LABEL})++ (?:by \w+ing|in (?:the|(?:sub)?(?:section|paragraph|clause)))\b)"
)
_LEADING_LABEL = re.compile(rf"\(({DESIGNATION})\) *+")
_HEADING = re.compile(r"(?:(?! (?:is|are) (?:amended|repealed)\b[ —](?:by|in|to)\b)[^—]){0,400}?\. ?[—–] *+")
_SECTION_LINE = re.compile(r"(?:SEC(?:TION|\.)|Sec(?:tion|\.)) ?(?P<number>\d+[A-Za-z]{0,2})\.(?: |$)(?P<rest>.*)")
_LEVEL_LINE = re.compile(rf"(?i)(?P<kind>{'|'.join(BILL_LEVELS[:-1])}) \w{{1,6}} ?—")
_AMENDATORY_WORDS = re.compile(r" (?:is|are) (?:further |hereby )?(?:amended|repealed)\b")


@dataclass(slots=True)
class Paragraph:
    """A paragraph of the bill itself, without its designation and heading."""

    location: str
    level: int
    """Greater than that of its parent. -1 for the text of a section."""
    text: str
    opened_level: str = ""
    """For the heading of a section or of a level of the bill, its kind."""
    side_note: str = ""
    is_designated: bool = False


def split_paragraphs(text: str) -> tuple[list[Paragraph], list[str]]:
    """Return the paragraphs of the marked-up `text`, and the quotations that their placeholders index."""
    quotations: list[str] = []

    def mask_quotation(match: re.Match[str]) -> str:
        lines = (" ".join(line.split()) for line in match[1].split("\n"))
        quotations.append("\n".join(line for line in lines if line))
        return f"{OPEN}{len(quotations) - 1}{CLOSE}"

    masked = _QUOTED_MATTER.sub(mask_quotation, text).replace(OPEN, f" {OPEN}")
    masked = _BREAK_AROUND_QUOTATION.sub(lambda match: " " if masked[match.end()] == OPEN else "", masked)
    paragraphs: list[Paragraph] = []
    section_number, section_lines = "", list[str]()
    for raw_line in _RUN_IN_PARAGRAPH.sub("\n", masked).split("\n"):
        line = " ".join(raw_line.split())
        heading = SIDE_NOTE.sub("", line).lstrip()
        section, level = _SECTION_LINE.match(heading), _LEVEL_LINE.match(heading)
        if not section and not level:
            section_lines += [line] if line else []
            continue
        paragraphs += _outline_section(section_number, section_lines)
        section_number = section["number"] if section else ""
        section_lines = [section["rest"]] if section and _AMENDATORY_WORDS.search(section["rest"]) else []
        paragraphs.append(Paragraph("", -1, "", level["kind"].lower() if level else "section"))
    return paragraphs + _outline_section(section_number, section_lines), quotations


def _outline_section(section_number: str, lines: list[str]) -> list[Paragraph]:
    entries: list[tuple[str, str, str]] = []
    for line in lines:
        side_notes = SIDE_NOTE.findall(line)
        text, offset = " ".join(SIDE_NOTE.sub("", line).split()).removeprefix("* "), 0
        designations = []
        while label := _LEADING_LABEL.match(text, offset):
            designations.append(label[1])
            offset = label.end()
        if heading := _HEADING.match(text, offset):
            offset = heading.end()
        entries += [(designation, "", "") for designation in designations[:-1]]
        entries.append((designations[-1] if designations else "", text[offset:], side_notes[-1] if side_notes else ""))
    designated = [(designation, text) for designation, text, _ in entries if designation]
    opens_list = [not text or text.endswith(("—", ":")) for _, text in designated]
    levels = iter(infer_levels([designation for designation, _ in designated], [True, *opens_list]))
    paragraphs = []
    path: list[tuple[int, str]] = []
    for designation, text, side_note in entries:
        if designation:
            level = next(levels)
            path = [*(step for step in path if step[0] < level), (level, designation)]
        location = f"Sec. {section_number}" * bool(section_number) + "".join(f"({step})" for _, step in path)
        paragraphs.append(Paragraph(location, path[-1][0] if path else -1, text, "", side_note, bool(designation)))
    return paragraphs
