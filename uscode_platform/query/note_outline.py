"""Finding the sections and subdivisions of a law in the text of a note, where the XML does not mark them."""

import re
from dataclasses import dataclass

from uscode_platform.citations.designations import get_ordinals_by_rank

_SECTION_LINE = re.compile(r"“(?:SECTION|SEC\.|Section|Sec\.|§)\s?(\d+[A-Za-z]*(?:–\d+)?)\.\s*")
_LEVEL_LINE = re.compile(r"“(?:TITLE|Title|Subtitle|SUBTITLE|DIVISION|CHAPTER|PART)\s[A-Z\d]+—")
# A subdivision opens a line, or follows the designation or heading of its parent: “(a) Scope.—(1) The …
_DESIGNATION = re.compile(r"\(([a-z]{1,6}|[A-Z]{1,6}|\d{1,3}[A-Z]?)\)(?:\s?[^().—]{1,150}\.—)?\s?")
_PINPOINT_PATH = re.compile(r"(\d[\w–.-]*)((?:\(\w+\))*)")


@dataclass(frozen=True, slots=True)
class NoteLine:
    """One line of a quoted law."""

    pinpoint: str
    """The provision of the law that it belongs to: `2(a)(1)`. Empty outside any section."""
    depth: int
    """Its number of designations below the section."""
    text: str


def split_pinpoint(pinpoint: str) -> tuple[str, ...]:
    """Return `("2", "a", "1")` for `2(a)(1)`. Of a list or range, return the part that its members share."""
    if (match := _PINPOINT_PATH.match(pinpoint)) is None:
        return ()
    designations = re.findall(r"\w+", match[2])
    if pinpoint[match.end() :].startswith(("–", ",")):
        next_member = re.search(r"\((\w+)\)", pinpoint[match.end() :])
        ranks = get_ordinals_by_rank(next_member[1]).keys() if next_member else set()
        shared_counts = [index for index, own in enumerate(designations) if ranks & get_ordinals_by_rank(own).keys()]
        designations = designations[: shared_counts[-1] if shared_counts else 0]
    return (match[1], *designations)


def parse_note_lines(text: str, pinpoint: str) -> list[NoteLine]:
    """Return the lines of `text`, an entry of a note that quotes the part `pinpoint` of a law."""
    section, *base = split_pinpoint(pinpoint) or ("",)
    stack: list[tuple[int, float, str]] = []
    lines = text.split("\n")
    designations = [_read_designations(line, is_first=not index) for index, line in enumerate(lines)]
    note_lines = []
    for index, line in enumerate(lines):
        if section_line := _SECTION_LINE.match(line):
            section, base, stack = section_line[1], [], []
        elif _LEVEL_LINE.match(line):
            section, base, stack = "", [], []
        following = designations[index + 1][:1] if index + 1 < len(lines) else []
        for position, designation in enumerate(designations[index]):
            if not stack and base[-1:] == [designation]:  # The quotation repeats the designation that was cited.
                base.pop()
            _push_designation(stack, designation, [*designations[index][position + 1 :], *following][:1])
        path = [*base, *(designation for _, _, designation in stack)]
        own_pinpoint = section + "".join(f"({designation})" for designation in path) if section else ""
        note_lines.append(NoteLine(own_pinpoint, len(stack), line))
    return note_lines


def select_note_lines(lines: list[NoteLine], pinpoint: str) -> list[NoteLine]:
    """Return those of `lines` that are in the provision `pinpoint`."""
    return [line for line in lines if line.pinpoint == pinpoint or line.pinpoint.startswith(f"{pinpoint}(")]


def _read_designations(line: str, is_first: bool) -> list[str]:
    """Return the designations that open `line`. The first line of an entry opens with the editors' introduction."""
    section_line = _SECTION_LINE.match(line)
    offset = section_line.end() if section_line else line.find("“") + 1 if is_first or line.startswith("“") else 0
    designations = []
    while (match := _DESIGNATION.match(line, offset)) and get_ordinals_by_rank(match[1]):
        designations.append(match[1])
        offset = match.end()
    return designations


def _push_designation(stack: list[tuple[int, float, str]], designation: str, following: list[str]) -> None:
    """Put `designation` on `stack`, whose items are a rank, an ordinal and a designation.

    `(i)` after `(h)` is a subsection, unless `(ii)` or `(I)` follows it.
    """
    ordinals = get_ordinals_by_rank(designation)
    open_ordinals = {rank: ordinal for rank, ordinal, _ in stack}
    starts_list = (designation, *following) in (("i", "ii"), ("i", "I"), ("I", "II"))
    successors = [rank for rank, ordinal in ordinals.items() if 0 < ordinal - open_ordinals.get(rank, ordinal) <= 1]
    first_members = [rank for rank, ordinal in ordinals.items() if ordinal == 1 and rank not in open_ordinals]
    open_ranks = [rank for rank in ordinals if rank in open_ordinals]
    if first_members and (starts_list or not successors):
        rank = first_members[0]
    else:
        rank = max(successors or open_ranks or [min(ordinals)])
    if rank in open_ordinals:
        del stack[[own_rank for own_rank, _, _ in stack].index(rank) :]
    stack.append((rank, ordinals[rank], designation))
