"""Parsing the list after a unit word: "(d)(2), (4), or (5)", "12 to 15 and 19(a)", "II and III"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from uscode_platform.citations.designations import DesignationPath, complete_list_member, get_ordinals_by_rank
from uscode_platform.citations.grammar import (
    CFR,
    CONJUNCTION,
    DASH,
    DESIGNATION,
    LEVEL_NUMBER,
    QUALIFIER,
    SECTION_NUMBER,
    UNIT_WORD,
    USC,
    normalize_dashes,
    normalize_unit_word,
)

Spans = list[tuple[int, int]]
"""Start and end offsets in a text."""

_SPACED_SUBDIVISIONS = rf"(?:(?: ?\({DESIGNATION}\)){{1,12}}+)"
_SUFFIX = (
    r"(?P<open>,? (?:et\.? seq\b\.?|and following\b|ff\.))?"
    r"(?P<note>,? (?:notes?\b|nt\b\.?)(?: prec(?:\.|eding))?)?(?P<open_note> et seq\b\.?)?"
)
_SECTION = re.compile(rf"(?P<number>{SECTION_NUMBER})?(?P<path>{_SPACED_SUBDIVISIONS})?{_SUFFIX}")
_SUBDIVISION = re.compile(_SPACED_SUBDIVISIONS)
_LEVEL = re.compile(LEVEL_NUMBER)
_SPACED_DESIGNATION = re.compile(r"( ?)\(([^)]+)\)")
_SEPARATOR = re.compile(
    rf"(?:,? inclusive)?(?P<qualifier>{QUALIFIER})?"
    rf"(?:(?P<range>,? through | thru | to |{DASH})(?:and including )?(?P<word>{UNIT_WORD} )?"
    rf"|(?P<comma>,)? (?P<conjunction>{CONJUNCTION}) |, ?)(?=[(\dA-Zivx])"
)
_QUANTITY = re.compile(
    rf",\d{{3}}\b|[/%]| ?(?:{USC}|{CFR}|Stat\b|F\.? ?R\b|Fed\.|U\.S\.|F\. ?\dd|S\. ?Ct)"
    r"|[ -](?:percent|per cent|(?:calendar |business |consecutive |additional |fiscal |full )?(?:day|week|month|year"
    r"|hour)|or (?:more|fewer|less)|million|billion|members|acres|times|shall be (?:an?|from|appointed))"
)
_DIGITS = re.compile(r"\d+")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)$")
_MEMBER_BOUNDARY = re.compile(
    rf"[,;.:)\]—”\n\t]|$|{DASH}\(| [(\[]| (?:of|{CONJUNCTION}|through|thereof|respectively|above|below)\b"
)
_ENUMERATOR = re.compile(rf"(?<![^\s—])(?<!ion |aph |use |tem |ons |phs |ses )\(({DESIGNATION})\)[ (]")
_ENUMERATOR_LOOKBEHIND_LENGTH = 2000
_VERB = re.compile(r" (?:shall|may|appl(?:y|ies)|do(?:es)?|are|is)\b")


@dataclass(slots=True)
class Member:
    """One element of a list, with its span in the text."""

    start: int
    end: int
    number: str
    path: DesignationPath
    closes_range: bool = False
    is_note: bool = False
    open_ended: bool = False


def parse_list(text: str, offset: int, word: str, is_plural: bool, qualifiers: Spans) -> list[Member]:
    """Parse the list at `offset`, giving each member the number and designations that it inherits.

    Args:
        word: The normalized unit word before the list, such as `section`.
        is_plural: Whether that word is written in the plural.
        qualifiers: Receives the spans of qualifiers between members, such as "(relating to mail fraud)".
    """
    parse_member = (
        _parse_section if word == "section" else _parse_subdivision if text.startswith("(", offset) else _parse_level
    )
    first = parse_member(text, offset)
    if first is None or (word == "section" and not first.number):
        return []
    members = [first]
    has_conjunction = False
    while separator := _SEPARATOR.match(text, members[-1].end):
        member = parse_member(text, separator.end())
        if member is None or (separator["word"] and normalize_unit_word(separator["word"].rstrip()) != word):
            break
        # "paragraph (1), and (2) the Secretary": a comma that a list would not need may start a new clause.
        is_ambiguous = (
            (has_conjunction or len(members) == 1) if separator["comma"] else separator[0].rstrip().endswith(",")
        )
        if member.number:
            if not _is_listed_number(text, members[-1], member, separator, word, is_plural, is_ambiguous):
                break
        else:
            completed = complete_list_member(word, members[-1].path, member.path)
            if completed is None:
                break
            member.number, (member.path, is_ascending) = members[-1].number, completed
            is_expected = is_plural and len(members) == 1 and is_ascending
            if (is_ambiguous or not is_ascending) and not is_expected and _is_enumerator(text, member):
                break
        if separator["qualifier"]:
            qualifiers.append(separator.span("qualifier"))
        member.closes_range = bool(separator["range"])
        has_conjunction = has_conjunction or bool(separator["conjunction"])
        members.append(member)
    return members


def is_quantity(text: str, end: int) -> bool:
    """Return whether the number that ends at `end` is a quantity, or the volume of the next citation."""
    return bool(_QUANTITY.match(text, end))


def _is_enumerator(text: str, member: Member) -> bool:
    """Return whether `member` labels the sentence's next item: "(i) the sum under section 403(b) or (ii) the …"."""
    if _MEMBER_BOUNDARY.match(text, member.end):
        return False
    ordinals = get_ordinals_by_rank(text[member.start + 1 : text.index(")", member.start)])
    earlier_labels = _ENUMERATOR.findall(text, max(0, member.start - _ENUMERATOR_LOOKBEHIND_LENGTH), member.start)
    has_predecessor = any(
        get_ordinals_by_rank(label).get(rank) == ordinal - 1
        for label in earlier_labels
        for rank, ordinal in ordinals.items()
    )
    return has_predecessor or (1 in ordinals.values() and not _VERB.match(text, member.end))


def _is_member_boundary(text: str, offset: int) -> bool:
    """Return whether the text at `offset` can follow a list member."""
    return bool(_MEMBER_BOUNDARY.match(text, offset) or _VERB.match(text, offset))


def _is_listed_number(
    text: str,
    previous: Member,
    member: Member,
    separator: re.Match[str],
    word: str,
    is_plural: bool,
    is_ambiguous: bool,
) -> bool:
    """Return whether `member` continues the list after `previous`, and is not a quantity, year or ordinary word."""
    if is_quantity(text, member.end) or _ORDINAL.match(member.number):
        return False
    if word != "section" and member.number[0].isdigit() != previous.number[0].isdigit():
        return False
    is_english_word = member.number in ("A", "I")
    if is_ambiguous or (separator["range"] == " to " and not is_plural) or is_english_word:
        is_expected = (is_plural or _are_numbers_close(previous.number, member.number)) and not is_english_word
        return is_expected or _is_member_boundary(text, member.end)
    return True


def _are_numbers_close(first: str, second: str) -> bool:
    """Return whether `second` follows `first` too closely to be a quantity or year: "1341, 1343 forbid"."""
    first_value, second_value = (int(match[0]) if (match := _DIGITS.match(number)) else 0 for number in (first, second))
    return first_value >= 100 and 0 <= second_value - first_value < 25


def _parse_section(text: str, offset: int) -> Member | None:
    match = _SECTION.match(text, offset)
    assert match, "every part of the pattern is optional"
    number = match["number"] or ""
    path, end = _parse_path(text, *match.span("path")) if match["path"] else ((), offset + len(number))
    if end == offset:
        return None
    member = Member(offset, end, normalize_dashes(number), path)
    if match.end() > end >= match.end("path"):
        member.end, member.is_note = match.end(), bool(match["note"])
        member.open_ended = bool(match["open"] or match["open_note"])
    return member


def _parse_subdivision(text: str, offset: int) -> Member | None:
    if match := _SUBDIVISION.match(text, offset):
        path, end = _parse_path(text, offset, match.end())
        return Member(offset, end, "", path) if path else None
    return None


def _parse_level(text: str, offset: int) -> Member | None:
    match = _LEVEL.match(text, offset)
    return Member(offset, match.end(), normalize_dashes(match[0]), ()) if match else None


@lru_cache(maxsize=16384)
def _parse_unspaced_path(text: str) -> DesignationPath:
    """Parse the common form `(b)(3)(A)`. Return an empty path if `text` has a space or an invalid designation."""
    designations = normalize_dashes(text)[1:-1].split(")(")
    return tuple(designations) if " " not in text and all(map(get_ordinals_by_rank, designations)) else ()


def _parse_path(text: str, start: int, end: int) -> tuple[DesignationPath, int]:
    """Return the parenthesized designations between `start` and `end`, and the offset after the last valid one."""
    if path := _parse_unspaced_path(text[start:end]):
        return path, end
    designations: list[str] = []
    for match in _SPACED_DESIGNATION.finditer(text, start, end):
        space, designation = match.groups()
        ranks = get_ordinals_by_rank(designation).keys()
        if not ranks:
            break
        # "section 5 (1) to make" starts an enumeration; "section 552 (a) (2)." is a path with extra spaces.
        if space and match.end() == end and not _is_member_boundary(text, end):
            break
        if space and designations and get_ordinals_by_rank(designations[-1]).keys() == ranks:
            break
        designations.append(normalize_dashes(designation))
        start = match.end()
    return tuple(designations), start
