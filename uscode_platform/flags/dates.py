"""Parsing of the date expressions with which statutes begin and end: `5 years after August 9, 2022`."""

import calendar
import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

type EnactmentLookup = Callable[[str], date | None]
"""Returns the date of enactment of an Act, given the text that starts with its name."""

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NUMBER_WORDS = (  # noqa: SIM905
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
).split()
_ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_NUMBERS = {word: value for words in (_NUMBER_WORDS, _ORDINAL_WORDS) for value, word in enumerate(words, 1)} | {
    "twenty-five": 25,
    "thirty": 30,
    "sixty": 60,
    "ninety": 90,
}
FIRST_OCTOBER_FISCAL_YEAR = 1977
"""Earlier fiscal years ended on June 30."""

DATE = rf"\b(?P<month>(?i:{'|'.join(_MONTHS)}))[a-z]{{0,6}}\.? (?P<day>\d{{1,2}}), (?P<year>[12]\d{{3}})\b"
_COUNT = rf"(?P<count>\d{{1,4}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})(?:st|nd|rd|th)?"
_FILLER = (
    r"(?:(?:effective|beginning|as of|on and after|on or after|on|at|upon|after|with|as|not? later than|midnight"
    r"|the (?:close|end|expiration|last day|conclusion) of"
    r"|the (?:date|day) (?:that is|which is|occurring)|the date|the|an?),? ){0,8}"
)

_DATE_PATTERN = re.compile(DATE)
_FILLER_PATTERN = re.compile(_FILLER)
_YEAR_END_PATTERN = re.compile(r"(?P<kind>fiscal|calendar) year (?P<year>[12]\d{3})\b")
_PERIOD_PATTERN = re.compile(
    rf"{_COUNT}(?:[ -](?P<unit>day|month|year)s?(?: period)?(?: (?:that|which))?"
    r" (?:after|from|following|(?:beginning|begins|commencing) (?:on|with))| anniversary of) "
)
_NESTED_PERIOD_PATTERN = re.compile(r"the date (?:that is |which is )?(?=\w+ years after [A-Z])")
_ENACTMENT_PATTERN = re.compile(r"(?:the )?(?:date of )?(?:the )?enactment of ")
_BRACKETED_DATE_PATTERN = re.compile(rf"[^\[\].;]{{0,120}}[\[(]{DATE}[\])]")
_EARLIER_PATTERN = re.compile(r"earli(?:er|est) of(?: the following(?: dates)?)?[—:]? ?")


class ParsedDate(NamedTuple):
    value: date
    end: int
    """The offset at which the expression ends."""


def parse_date(text: str, start: int = 0, find_enactment: EnactmentLookup | None = None) -> ParsedDate | None:
    """Parse the date expression that begins at offset `start` of `text`, or return None if it gives no fixed date.

    For "the earlier of" a date and an event, the result is that date, which is the latest possible one.
    """
    filler = _FILLER_PATTERN.match(text, start)
    assert filler
    offset = filler.end()
    if earlier := _EARLIER_PATTERN.match(text, offset):
        return _parse_earliest(text, earlier.end(), find_enactment)
    if year_end := _YEAR_END_PATTERN.match(text, offset):
        year = int(year_end["year"])
        fiscal_year_end = date(year, 9 if year >= FIRST_OCTOBER_FISCAL_YEAR else 6, 30)
        is_end = bool(re.search("close|end|last day|after|conclusion", filler[0]))
        value = fiscal_year_end if year_end["kind"] == "fiscal" else date(year, 12, 31)
        return ParsedDate(value, year_end.end()) if is_end else None
    if period := _PERIOD_PATTERN.match(text, offset):
        origin = _parse_fixed_date(text, period.end(), find_enactment)
        if origin is None and (nested := _NESTED_PERIOD_PATTERN.match(text, period.end())):
            origin = parse_date(text, nested.end(), find_enactment)
        if origin is None:
            return None
        count = _NUMBERS.get(period["count"]) or int(period["count"])
        return ParsedDate(_add_period(origin.value, count, period["unit"] or "year"), origin.end)
    return _parse_fixed_date(text, offset, find_enactment)


def find_dates(text: str) -> list[date]:
    """Return every valid calendar date that is written out in `text`."""
    return [value for match in _DATE_PATTERN.finditer(text) if (value := _convert_match(match))]


def _parse_earliest(text: str, start: int, find_enactment: EnactmentLookup | None) -> ParsedDate | None:
    starts = [start, *(start + match.end() for match in re.finditer(r" or ", text[start : start + 400]))]
    return min(filter(None, (parse_date(text, offset, find_enactment) for offset in starts)), default=None)


def _parse_fixed_date(text: str, start: int, find_enactment: EnactmentLookup | None) -> ParsedDate | None:
    """Parse a calendar date, or a date of enactment, which the editors may have added in brackets."""
    match = _DATE_PATTERN.match(text, start)
    if not match and (enactment := _ENACTMENT_PATTERN.match(text, start)):
        match = _BRACKETED_DATE_PATTERN.match(text, enactment.end())
        if not match and find_enactment and (value := find_enactment(text[enactment.end() :])):
            return ParsedDate(value, enactment.end())
    return ParsedDate(value, match.end()) if match and (value := _convert_match(match)) else None


def _convert_match(match: re.Match[str]) -> date | None:
    try:
        return date(int(match["year"]), _MONTHS.index(match["month"].lower()) + 1, int(match["day"]))
    except ValueError:  # Congress has enacted "September 31".
        return None


def _add_period(origin: date, count: int, unit: str) -> date:
    if unit == "day":
        return origin + timedelta(days=count)
    year, month_index = divmod(origin.year * 12 + origin.month - 1 + count * (12 if unit == "year" else 1), 12)
    year = min(year, date.max.year)
    return date(year, month_index + 1, min(origin.day, calendar.monthrange(year, month_index + 1)[1]))
