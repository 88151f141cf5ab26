"""Recognizing a section number that a query gives without its title: "sec. 1983", "501(c)(3)", "501c3"."""

import re
from typing import NamedTuple

_NUMBER = r"\d{1,6}+[a-z]{0,4}+(?:[-–]\d{1,4}+[a-z]?)?"
_DESIGNATIONS = r"(?:[ ]?\(\w{1,5}\)){1,8}+"
_SECTION_NUMBER = re.compile(
    rf"""(?<![\w$.,(-])(?:
        (?:section\ |sec\.?\ ?|§\ ?)(?P<after_keyword>{_NUMBER})
        | (?P<alone>{_NUMBER})(?={_DESIGNATIONS}) | (?P<compact>\d{{2,6}}+[a-z]\d{{0,2}}+)
    )(?!\w)(?P<designations>{_DESIGNATIONS})?""",
    re.IGNORECASE | re.VERBOSE,
)
_WITH_COMPACT_DESIGNATIONS = re.compile(r"(\d+)([a-z])(\d*)")
_COMPACT_PARAGRAPH = re.compile(r"\b(\d{2,6})([a-z])(\d{1,2})\b", re.IGNORECASE)
_COMPACT_NUMBER_AFTER_KEYWORD = re.compile(r"(?:\bsection |\bsec\.? ?|§ ?)(?=\d+[a-z]\d)", re.IGNORECASE)


class SectionNumber(NamedTuple):
    number: str
    designations: tuple[str, ...]


def find_section_numbers(query: str) -> list[SectionNumber]:
    """Return the readings of the first section number in `query`. "401k" is section 401k, or 401(k)."""
    if not (match := _SECTION_NUMBER.search(_COMPACT_NUMBER_AFTER_KEYWORD.sub("", query))):
        return []
    number = (match["after_keyword"] or match["alone"] or match["compact"]).lower().replace("-", "–")
    designations = tuple(re.findall(r"\w+", (match["designations"] or "").lower()))
    readings = [SectionNumber(number, designations)]
    if compact := _WITH_COMPACT_DESIGNATIONS.fullmatch(number):
        readings.append(SectionNumber(compact[1], (*filter(None, compact.groups()[1:]), *designations)))
    return readings


def expand_compact_numbers(query: str) -> str:
    """Return `query` with "501c3" written as the Code writes it."""
    return _COMPACT_PARAGRAPH.sub(r"\1(\2)(\3)", query)
