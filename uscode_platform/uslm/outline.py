"""Reassembling provisions in reading order."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Provision(NamedTuple):
    """A row of `provisions`."""

    provision_id: str
    section_id: str
    parent_id: str
    position: int
    depth: int
    kind: str
    num: str
    label: str
    heading: str
    status: str
    text: str
    parent_offset: int | None


class TextSegment(NamedTuple):
    """The span `start:end` of a provision's own text, which no child interrupts."""

    provision: Provision
    start: int
    end: int
    is_first: bool
    """Whether the provision's number and heading precede this segment. Only a first segment can be empty."""


def iterate_segments(provisions: Iterable[Provision]) -> Iterator[TextSegment]:
    """Yield the text segments of `provisions`, a provision and its descendants sorted by position, in reading order."""
    # The open provisions, each with the offset that its text was yielded up to, or None before its first segment.
    stack: list[tuple[Provision, int | None]] = []

    def advance_offset(end: int | None) -> Iterator[TextSegment]:
        """Yield the innermost open provision's text up to `end`, or all of its remaining text if `end` is None."""
        provision, offset = stack[-1]
        end = len(provision.text) if end is None else end
        if offset is None or end > offset:
            yield TextSegment(provision, offset + 1 if offset else 0, end, is_first=offset is None)
            stack[-1] = (provision, end)

    for provision in provisions:
        while stack and stack[-1][0].depth >= provision.depth:
            yield from advance_offset(None)
            stack.pop()
        if stack:
            yield from advance_offset(provision.parent_offset)
        stack.append((provision, None))
    while stack:
        yield from advance_offset(None)
        stack.pop()


def iterate_lines(provisions: Iterable[Provision]) -> Iterator[tuple[int, str]]:
    """Yield `(depth, text)` for `provisions` in reading order, with the labels and headings below the section."""
    for provision, start, end, is_first in iterate_segments(provisions):
        text = provision.text[start:end]
        if is_first and provision.depth:
            if provision.heading:
                yield provision.depth, f"{provision.label} {provision.heading}".lstrip()
            else:
                text = f"{provision.label} {text}".strip(" ")
        if text:
            yield provision.depth, text
