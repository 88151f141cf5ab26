"""Finding a document's quotations."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

MAX_QUOTATION_LENGTH = 8000

_QUOTATION_MARK = re.compile(r"[“”\"]|‘‘|’’(?!’)|``|''")
_OPENING_CONTEXT = re.compile(r"(?:^|[\s(\[—:])$")
_PARAGRAPH_END = re.compile(r"(?:[.;:—–]|\band|\bor)[ \t\r]*+\n\s*+$")


class Span(NamedTuple):
    start: int
    end: int


def find_quotations(text: str) -> list[Span]:
    """Return the spans of the outermost double-quoted passages of `text`, with their quotation marks."""
    marks = [(mark, _is_opening(mark)) for mark in _QUOTATION_MARK.finditer(text)]
    quotations: list[Span] = []
    starts: list[int] = []
    for index, (mark, is_opening) in enumerate(marks):
        if starts and mark.start() - starts[0] > MAX_QUOTATION_LENGTH:
            starts.clear()
        if not is_opening:
            if len(starts) == 1:
                quotations.append(Span(starts[0], mark.end()))
            del starts[-1:]
        elif not starts or _is_nested(marks[index + 1 : index + 12]):
            starts.append(mark.start())
        elif not _PARAGRAPH_END.search(text, max(0, mark.start() - 40), mark.start()):
            starts = [mark.start()]  # The earlier mark was never closed. Each quoted paragraph may repeat it, though.
    return quotations


def _is_opening(mark: re.Match[str]) -> bool:
    if mark[0] != '"':
        return mark[0] in ("“", "‘‘", "``")
    text, start = mark.string, mark.start()
    return bool(_OPENING_CONTEXT.search(text[max(0, start - 1) : start])) and text[start + 1 : start + 2].strip() != ""


def _is_nested(later_marks: list[tuple[re.Match[str], bool]]) -> bool:
    """Return whether `later_marks` close both an inner quotation and the one around it."""
    depth = 2
    for _, is_opening in later_marks:
        depth += 1 if is_opening else -1
        if depth == 0:
            return True
    return False


def is_in_spans(spans: Sequence[tuple[int, int]], offset: int) -> bool:
    """Return whether `offset` is in one of `spans`, which are sorted and disjoint."""
    index = bisect_right(spans, offset, key=lambda span: span[0]) - 1
    return index >= 0 and offset < spans[index][1]
