"""Parsing reporter citations: 5 U.S.C. 552, Pub. L. 111–148, 124 Stat. 119, 40 CFR 60.1, 59 F.R. 7629.

The public `parse_*` functions share one signature, for dispatch by trigger. `offset` is the start of the trigger,
a volume number may start no earlier than `min_offset`, and `qualifiers` receives the spans of list qualifiers.
Each returns an empty list if there is no citation.
"""

import re

from uscode_platform.citations.grammar import (
    CFR,
    CONJUNCTION,
    DASH,
    EXECUTIVE_ORDER,
    PUBLIC_LAW,
    SECTION_NUMBER,
    SUBDIVISIONS,
    UNIT_WORD,
    USC,
    normalize_dashes,
    normalize_unit_word,
)
from uscode_platform.citations.mention import RANGE_END, Mention
from uscode_platform.citations.parsing.lists import Spans, parse_list
from uscode_platform.core.identifiers import LEVEL_PREFIXES

_VOLUME = re.compile(r"(?<![\w.$–-])(?:[Tt]itle )?(\d{1,3}A?),? ?$")
_MAX_VOLUME_LENGTH = len("title 123A, ")
_USC = re.compile(
    rf"{USC}(?P<appendix>,? ?[Aa]pp(?:endix|x?\.|\b)(?: \d(?=,? §))?)?,? ?"
    rf"(?:(?P<word>{UNIT_WORD}|ch\.|[Ss]ecs?\b)|ss?\b)? ?"
)
_IRC = re.compile(r"I\.? ?R\.? ?C\.? ?(?:(?:§§?|[Ss]ections?|[Ss]ecs?\.) ?)?")
_CFR = re.compile(rf"(?i:{CFR}),? ?(?:(?P<part>(?i:parts?|pts?\.))|§§?|[Ss]ections?|[Ss]ecs?\.)? ?")
_SUBPART = re.compile(r",? [Ss]ubpart [A-Z]{1,4}\b")
_PAGE = re.compile(
    r"(?:Stat\.?(?: L\.)?|F\.? ?R\.?|Fed\.? ?Reg\.?|Federal Register) (?P<page>\d{1,3},\d{3}\b|\d{1,6})"
    rf"(?:(?P<letter>[A-Z]?){DASH}(?P<subpage>\d{{1,6}}))?"
)
_PINPOINT = (  # , div. B, title V, § 502(a), (b)
    rf"(?:, (?:div\. [A-Z]++|(?:sub)?title [IVXLC]++\b|§§? ?{SECTION_NUMBER}(?:{SUBDIVISIONS})?+"
    rf"(?:(?:, |{DASH}){SUBDIVISIONS}){{0,40}}+)){{0,6}}+"
)
_PUBLIC_LAW = re.compile(PUBLIC_LAW + _PINPOINT)
_DECADES = ("Sixt", "Sevent", "Eight", "Ninet")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PRE_1957_PUBLIC_LAW = re.compile(
    r"Public Law (?:Numbered |No\. )?(?P<law>\d{1,4})(?:,| of the) (?:(?P<congress>\d{2,3})(?:st|n?d|rd|th)"
    rf"|(?P<decade>{'|'.join(_DECADES)})(?:ieth|y-(?P<unit>{'|'.join(_ORDINALS)}))) Congress"
)
_SEPARATOR = rf"(?:,? {CONJUNCTION} |, )"
_NEXT_LAW = re.compile(rf"{_SEPARATOR}((\d{{2,3}}){DASH}(\d{{1,4}}))\b(?! Stat)")
_NEXT_ORDER = re.compile(rf"{_SEPARATOR}(\d{{4,5}})\b")
_EXECUTIVE_ORDER = re.compile(EXECUTIVE_ORDER)


def _match_volume(text: str, min_offset: int, offset: int) -> re.Match[str] | None:
    """Match the volume or title number that directly precedes `offset`."""
    return _VOLUME.search(text, max(min_offset, offset - _MAX_VOLUME_LENGTH), offset)


def parse_code_citation(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the citation whose "U.S.C." is at `offset`."""
    volume, match = _match_volume(text, min_offset, offset), _USC.match(text, offset)
    if not volume or not match:
        return []
    title = volume[1].lower().lstrip("0") + ("a" if match["appendix"] else "")
    word = "chapter" if match["word"] == "ch." else normalize_unit_word(match["word"] or "section")
    mentions = _parse_code_list(text, volume.start(), match.end(), word, title, qualifiers)
    if not mentions and match["appendix"]:
        return [Mention(volume.start(), match.end("appendix"), cited_title=title)]
    return mentions


def parse_revenue_code_citation(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the citation whose "I.R.C." is at `offset`."""
    match = _IRC.match(text, offset)
    return _parse_code_list(text, offset, match.end(), "section", "26", qualifiers) if match else []


def _parse_code_list(text: str, start: int, offset: int, word: str, title: str, qualifiers: Spans) -> list[Mention]:
    """Parse the sections or levels of `title` listed at `offset`. The first mention's span begins at `start`."""
    mentions = []
    for member in parse_list(text, offset, word, text.endswith(("§§", "§§ ", "s ", "s. "), 0, offset), qualifiers):
        mention = Mention(member.start, member.end, cited_title=title, path="/".join(member.path))
        mention.is_note, mention.open_ended = member.is_note, member.open_ended
        mention.role = RANGE_END if member.closes_range else ""
        if word == "section":
            mention.section = member.number
        elif word in LEVEL_PREFIXES and member.number:
            mention.levels = f"{word} {member.number}"
        else:
            return []
        mentions.append(mention)
    if mentions:
        mentions[0].span_start = start
    return mentions


def format_regulation_id(title: str, section: str, part: str) -> str:
    """Return the identifier of `section` in a CFR `title`, or of `part` if `section` is empty."""
    return f"/us/cfr/t{title}" + (f"/s{section}" if section else f"/pt{part.partition('.')[0]}" if part else "")


def parse_regulation_citation(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the citation whose "CFR" is at `offset`."""
    volume, match = _match_volume(text, min_offset, offset), _CFR.match(text, offset)
    if not volume or not match:
        return []
    mentions: list[Mention] = []
    for member in parse_list(text, match.end(), "section", True, qualifiers):
        if text.startswith(" Comp", member.end):  # 3 CFR, 1978 Comp.
            break
        section = member.number if "." in member.number else ""
        if mentions and not section and "/s" in mentions[-1].external_id.removeprefix("/us/cfr"):
            if member.closes_range and text[member.start - 2] == ")":  # The tax regulations have 1.401(k)–1.
                infix = text[mentions[-1].span_start : member.start].partition("(")[2]
                mentions[-1].external_id += normalize_dashes(f"({infix}{member.number}")
                mentions[-1].span_end = member.end
            break
        external_id = format_regulation_id(volume[1], section, member.number)
        mentions.append(Mention(member.start, member.end, kind="cfr", external_id=external_id))
    if mentions:
        mentions[0].span_start = volume.start()
        if subpart := _SUBPART.match(text, mentions[-1].span_end):
            mentions[-1].span_end = subpart.end()
    return mentions


def parse_page_citation(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the citation to the Statutes at Large or the Federal Register whose reporter name is at `offset`."""
    volume, match = _match_volume(text, min_offset, offset), _PAGE.match(text, offset)
    if not volume or not match:
        return []
    kind, series = ("statutes_at_large", "stat") if text[offset] == "S" else ("federal_register", "fr")
    page = match["page"].replace(",", "")
    # A long law can have subpages (1388–353). A greater number after the dash is the end of a page range instead.
    if series == "stat" and match["subpage"] and (match["letter"] or int(match["subpage"]) < int(page)):
        page += f"{match['letter']}-{match['subpage']}"
    return [Mention(volume.start(), match.end(), kind=kind, external_id=f"/us/{series}/{volume[1]}/{page}")]


def parse_public_law(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the Public Law, or list of them, at `offset`."""
    match = _PUBLIC_LAW.match(text, offset)
    if not match:
        return _parse_pre_1957_public_law(text, offset)
    law_id = f"/us/pl/{match['congress']}/{match['law']}"
    mentions = [Mention(offset, match.end(), kind="public_law", external_id=law_id)]
    while "Law" in match[0] and (member := _NEXT_LAW.match(text, mentions[-1].span_end)):
        mentions.append(Mention(*member.span(1), kind="public_law", external_id=f"/us/pl/{member[2]}/{member[3]}"))
    return mentions


def _parse_pre_1957_public_law(text: str, offset: int) -> list[Mention]:
    """Parse the form "Public Law 171, Eighty-first Congress" at `offset`."""
    match = _PRE_1957_PUBLIC_LAW.match(text, offset)
    if not match:
        return []
    unit = _ORDINALS.index(match["unit"]) + 1 if match["unit"] else 0
    congress = match["congress"] or 10 * (6 + _DECADES.index(match["decade"])) + unit
    return [Mention(offset, match.end(), kind="public_law", external_id=f"/us/pl/{congress}/{match['law']}")]


def parse_executive_order(text: str, min_offset: int, offset: int, qualifiers: Spans) -> list[Mention]:
    """Parse the Executive Order, or list of them, at `offset`."""
    match = _EXECUTIVE_ORDER.match(text, offset)
    if not match:
        return []
    number = normalize_dashes(match["order"].replace(",", ""))
    mentions = [Mention(offset, match.end(), kind="executive_order", external_id=f"/us/eo/{number}")]
    while "s" in match[0] and (member := _NEXT_ORDER.match(text, mentions[-1].span_end)):
        mentions.append(Mention(*member.span(1), kind="executive_order", external_id=f"/us/eo/{member[1]}"))
    return mentions
