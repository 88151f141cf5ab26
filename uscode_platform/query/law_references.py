"""Parsing the ways in which people name a law or a note, and looking up short titles."""

import re
from datetime import date
from typing import NamedTuple

from uscode_platform.laws.grammar import DATE, REVISED_STATUTES_ID, parse_date
from uscode_platform.warehouse.snapshot import Snapshot

_DASH = "[-‐‑–—−]"
_SECTION_WORD = r"(?:§+|sections?|secs?\.?)"
_PINPOINT = rf"\d+[A-Za-z]{{0,3}}(?:{_DASH}\d+)?(?: ?\(\w{{1,6}}\))*"
_UNITS = r"(?:,? (?:div\.?|division|title|tit\.|subtitle) [A-Z]{1,8})*"
_PUBLIC_LAW = re.compile(
    rf"(?:pub(?:lic)?\.? ?l(?:aw)?\.?|p\.? ?l\.?) ?(?:no\.? ?)?(\d{{1,3}}) ?{_DASH} ?(\d{{1,4}})", re.I
)
_ACT = re.compile(rf"(?:act (?:of )?)?({DATE})(?:,? ch(?:\.|apter)? ?(\d{{1,5}}))?", re.I)
_LAW_IDENTIFIER = re.compile(
    r"/?(us/(?:pl/\d{1,3}/\d{1,4}|act/\d{4}-\d\d-\d\d(?:/(?:ch|no)\d+)?|rs))(?:/(?:d|t|st)[A-Z]+)*(?:/s(\d\w*(?:/\w+)*))?"
)
_LEADING_SECTION = re.compile(rf"{_SECTION_WORD} ?({_PINPOINT}) of (?:the )?(.+)", re.I)
_TRAILING_SECTION = re.compile(rf"(.+?){_UNITS},? ?{_SECTION_WORD} ?({_PINPOINT})", re.I)
_PARALLEL_CITATION = re.compile(rf"(?:, {DATE})?(?:, \d+A? Stat\.? [\d, –-]+)?(?: ?\(\d{{4}}\))?\.?$")
_NOTE = re.compile(r"(?P<owner>.+?),? \(?notes?\)?(?: #?(?P<number>\d{1,4})|[,:]? \(?(?P<name>.+?)\)?)?\.?", re.I)
_NOTE_IDENTIFIER = re.compile(r"(?P<owner>\S+)#note(?P<number>\d{1,4})(?P<name>)")
_YEAR_SUFFIX = re.compile(r"(?: of)? \d{4}$")

_NAME_KEY = "trim(regexp_replace(lower(short_title), '[^a-z0-9]+', ' ', 'g'))"
_SHORT_TITLES_QUERY = f"""
    SELECT DISTINCT short_title, law_id, source_id, is_whole_law, is_enacted, {_NAME_KEY} AS name_key FROM short_titles
    WHERE contains(' ' || {_NAME_KEY} || ' ', ?) ORDER BY ALL
"""


class LawReference(NamedTuple):
    """A law, by identifier or by name, and optionally one of its provisions."""

    law_id: str | None
    name: str
    pinpoint: str


class NoteReference(NamedTuple):
    """The notes under a section or level, and optionally the number or name of one."""

    owner: str
    number: int | None
    name: str


class NamedLaw(NamedTuple):
    """A row of `short_titles`."""

    short_title: str
    law_id: str
    source_id: str
    is_whole_law: bool
    is_enacted: bool
    name_key: str


def parse_note_reference(text: str) -> NoteReference | None:
    """Parse `50 U.S.C. 1541 note`, followed by a note's number or name or by nothing."""
    match = _NOTE_IDENTIFIER.fullmatch(text) or _NOTE.fullmatch(text)
    if match is None or not re.search(r"\d", match["owner"]):
        return None
    return NoteReference(match["owner"], int(match["number"]) if match["number"] else None, match["name"] or "")


def parse_law_reference(text: str) -> LawReference:
    """Parse `Pub. L. 107-40, § 2(a)` or `section 2 of the Safe Channels Act`. Any other text is taken as a name."""
    if match := _LAW_IDENTIFIER.fullmatch(text):
        section, *designations = (match[2] or "").split("/")
        is_valid = "/act/" not in match[1] or _is_iso_date(match[1].split("/")[2])
        pinpoint = section + "".join(f"({designation})" for designation in designations)
        return LawReference(f"/{match[1]}" if is_valid else None, text, pinpoint)
    name, pinpoint = text, ""
    if _PUBLIC_LAW.search(text) or " Stat" in text:
        name = _PARALLEL_CITATION.sub("", text, count=1)
    if match := _LEADING_SECTION.fullmatch(name):
        pinpoint, name = match.groups()
    elif match := _TRAILING_SECTION.fullmatch(name):
        name, pinpoint = match.groups()
    return LawReference(_parse_law_id(name), name, re.sub(_DASH, "–", pinpoint.replace(" ", "")))


def normalize_name(name: str) -> str:
    """Return `name` in lower case, without punctuation or a leading "the"."""
    return re.sub("[^a-z0-9]+", " ", name.lower()).strip().removeprefix("the ")


def find_named_laws(snapshot: Snapshot, name: str, *, allow_partial: bool) -> list[NamedLaw]:
    """Return the short titles that equal `name`, else those that add a year, else any that contain its words."""
    key = normalize_name(name)
    names = [NamedLaw(**row) for row in snapshot.query(_SHORT_TITLES_QUERY, [f" {key} "])] if key else []
    return (
        [law for law in names if law.name_key == key]
        or [law for law in names if _YEAR_SUFFIX.sub("", law.name_key) == key]
        or (names if allow_partial and " " in key else [])
    )


def _parse_law_id(name: str) -> str | None:
    if match := _PUBLIC_LAW.fullmatch(name):
        return f"/us/pl/{int(match[1])}/{int(match[2])}"
    if (match := _ACT.fullmatch(name)) and (enacted_on := parse_date(match[1].capitalize())):
        return f"/us/act/{enacted_on}" + (f"/ch{int(match[2])}" if match[2] else "")
    return REVISED_STATUTES_ID if name.lower() in ("r.s.", "revised statutes", "rev. stat.") else None


def _is_iso_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True
