"""Detecting a title that is well-formed but lacks many of its sections, which the publisher has shipped before."""

import re
from collections import Counter
from typing import NamedTuple

MIN_MISSING_SHARE = 0.2
MIN_MISSING_COUNT = 5
"""A title with few sections can lose a large share of them in an ordinary amendment."""

_SECTION_START = re.compile(
    rb'<(?:section|courtRule)\b(?P<attributes>[^<>]{0,4000}+)>\s*+<num\b[^<>]{0,500}?\bvalue="(?P<num>[^"<>]*+)"'
)
_STUB_STATUS = re.compile(rb'\bstatus="(?!operational")')
# Title 50's appendix was emptied without stubs, and its heading says so.
_ELIMINATED_TITLE = re.compile(
    rb"<(?:title|appendix)\b[^<>]{0,500}+>\s*+<num\b[^<>]{0,500}+>[^<>]{0,200}+</num>\s*+"
    rb"<heading\b[^<>]{0,500}+>[^<>]{0,500}?(?i:\b(?:eliminated|repealed)\b)"
)
_TITLE_START = re.compile(rb"<(?:title|appendix)\b")
_NUMBER_TOKEN = re.compile(r"\d{1,9}|[a-z]+")

type _SortKey = tuple[tuple[int, str], ...]


class _SectionNumbers(NamedTuple):
    in_force: Counter[str]
    """A multiset, because each Act and set of rules in an appendix starts again at 1."""
    stubs: Counter[str]
    """The numbers and ranges (`3 to 5`) of repealed, transferred and omitted sections."""


def describe_truncation(previous_xml: bytes, xml: bytes) -> str | None:
    """Return a message if `xml` lacks a large share of the sections in force in `previous_xml`, and otherwise None.

    A section is not missing if a stub covers its number. Each newly numbered section offsets one missing section,
    because a recodification renumbers sections without leaving stubs.
    """
    previous, current = _find_section_numbers(previous_xml), _find_section_numbers(xml)
    removed = previous.in_force - current.in_force
    section_count = previous.in_force.total()
    threshold = max(MIN_MISSING_COUNT, MIN_MISSING_SHARE * section_count)
    renumbered_count = (current.in_force - previous.in_force).total()
    if removed.total() - renumbered_count < threshold or _is_eliminated(xml):
        return None
    stub_ranges = [_parse_range(stub) for stub in current.stubs - previous.stubs]
    missing = [number for number in removed.elements() if not _is_in_ranges(_get_sort_key(number), stub_ranges)]
    if len(missing) - renumbered_count < threshold:
        return None
    return (
        f"it lacks {len(missing):,} of the {section_count:,} sections in the previous version, starting with section "
        f"{missing[0]}, and has no stubs for them, so it is probably truncated"
    )


def _find_section_numbers(xml: bytes) -> _SectionNumbers:
    if xml.startswith((b"\xff\xfe", b"\xfe\xff")):
        xml = xml.decode("utf-16", errors="replace").encode()
    numbers = _SectionNumbers(Counter(), Counter())
    for attributes, num in _SECTION_START.findall(xml):
        text = num.decode(errors="replace")
        if _STUB_STATUS.search(attributes):
            numbers.stubs.update(part.strip() for part in text.split(","))
        elif b'identifier="' in attributes:  # Sections quoted in notes rarely have an identifier.
            numbers.in_force[text.strip()] += 1
    return numbers


def _is_eliminated(xml: bytes) -> bool:
    title_start = _TITLE_START.search(xml)
    return title_start is not None and _ELIMINATED_TITLE.match(xml, title_start.start()) is not None


def _parse_range(stub: str) -> tuple[_SortKey, _SortKey]:
    start, _, end = stub.partition(" to ")
    return _get_sort_key(start), _get_sort_key(end or start)


def _is_in_ranges(key: _SortKey, ranges: list[tuple[_SortKey, _SortKey]]) -> bool:
    return any(start <= key <= end for start, end in ranges)


def _get_sort_key(number: str) -> _SortKey:
    """Return a key that orders section numbers as the Code does: 5, 5a, 5z, 5aa, 5aa–1, 6."""
    tokens = _NUMBER_TOKEN.findall(number.lower())
    return tuple((int(token), "") if token.isdecimal() else (len(token), token) for token in tokens)
