"""Parsing a chain of nested units: "clause (ii) of subparagraph (B) of section 3(a)(1) of title 5"."""

import re
from dataclasses import dataclass, field
from itertools import product

from uscode_platform.citations.grammar import (
    CFR,
    DATE,
    DEMONSTRATIVE,
    QUALIFIER,
    SENTENCE,
    SUBDIVISION_WORDS,
    TITLE_NUMBER,
    UNIT_WORD,
    USC,
    normalize_unit_word,
)
from uscode_platform.citations.mention import OTHER, RANGE_END, REPEATED, REVENUE_CODE, SELF, THEREOF, Mention
from uscode_platform.citations.parsing.act_names import match_act_name, match_instrument_name
from uscode_platform.citations.parsing.lists import Member, Spans, is_quantity, parse_list
from uscode_platform.citations.parsing.reporters import format_regulation_id, parse_executive_order, parse_public_law

# Tiers of a group, innermost first.
SUBDIVISION, SECTION, LEVEL, TITLE = range(4)
MAX_GROUP_COUNT = 10
MAX_PRODUCT_SIZE = 100
"""Two lists in a chain expand to their Cartesian product. This limit keeps the output linear in the input."""

_GROUP = re.compile(rf"(?:(?P<such>{DEMONSTRATIVE}) |former |this )?(?P<word>{UNIT_WORD}) ?(?=[(\dA-Zivx])")
_ASIDE = (  # , whichever is applicable,
    rf", (?:as|if|where|when|whichever|to the extent|insofar as|in the case of)"
    rf" [^,.;:()\n]{{1,60}}+,(?= of {UNIT_WORD})"
)
_LINK = re.compile(
    rf"(?:,? (?:inclusive|respectively|as applicable|as appropriate|as the case may be),?|{_ASIDE})?"
    rf"(?P<qualifier>{QUALIFIER})?"
    rf"(?:(?P<thereof> (?:thereof|therein|thereunder)\b)|(?P<here> (?:hereof|above|below)\b)"
    rf"|(?P<comma>,)? of (?:either |both |each of |{SENTENCE} (?:of|in) )?"
    rf"|, (?=[Tt]itle \d)|(?P<in> in )(?=(?:such |that )?{UNIT_WORD}))"
)
_ANCHOR = re.compile(
    rf"(?:(?P<this>this)|{DEMONSTRATIVE}|the(?= (?:Act|Code)\b(?! of| entitled| approved))) "
    rf"(?P<word>{UNIT_WORD}|Acts?\b|Code\b|Public Law\b|Executive [Oo]rder|law\b|[Jj]oint [Rr]esolution)"
)
_OWN_SENTENCE = re.compile(
    rf"(?:{SENTENCE}|(?:the (?:preceding|previous|foregoing)|this|{DEMONSTRATIVE}) (?:sentence|proviso))\b"
)
_PREPOSITIONS = (" of ", " under ", " in ", " by ", " to ", " with ", " out ")
_TITLE_FIRST_LINK = re.compile(r",? (?=[Ss]ec|§|[Cc]hapter)")
_VERB = re.compile(r" (?:shall|may|appl(?:y|ies)|does|is)\b")
_TITLE_SUFFIX = re.compile(
    rf"(?P<appendix>,? Appendix\b)?(?:(?:,| of(?: the)?|) (?:(?P<usc>{USC})|(?P<cfr>{CFR})))?"
    r"(?P<trailing_appendix>,? Appendix\b)?"
)
_DATE_SUFFIX = re.compile(rf" of (?:\d{{4}}\b|{DATE})")
_APPENDIX_TO = re.compile(rf"the Appendix to [Tt]itle ({TITLE_NUMBER})\b")
_REVENUE_CODE = re.compile(r"Internal Revenue Code(?: of 19(?:86|54))?|IRC|I\.R\.C\.")
_ABBREVIATED_CODE = re.compile(rf"({TITLE_NUMBER}) {USC}(?! ?[\d§])")


@dataclass(slots=True)
class Group:
    """A unit word and its list: "paragraphs (1) and (2)"."""

    word: str
    tier: int
    members: list[Member]


@dataclass(slots=True)
class Container:
    """The outermost element of a chain: a title, an Act, "this section", "such Act"."""

    kind: str = "code"
    anchor: str = ""
    title: str = ""
    act: str = ""
    external_id: str = ""


_NO_CONTAINER = Container()


@dataclass(slots=True)
class Chain:
    """Groups joined by "of", innermost first, with their span and the container that they name, if any."""

    start: int
    end: int
    groups: list[Group] = field(default_factory=list)
    container: Container | None = None


def parse_chain(text: str, offset: int, qualifiers: Spans) -> Chain | None:
    """Parse the chain whose first word, or a "such" before it, is at `offset`. Append its `qualifiers`' spans."""
    if text.startswith(("that ", "That "), offset) and not text.endswith(_PREPOSITIONS, 0, offset):
        offset += len("that ")  # A conjunction: "except that paragraph (2) …".
    chain = Chain(offset, offset)
    if text[offset].isdigit():  # The word "section" is omitted.
        if not (members := parse_list(text, offset, "section", False, qualifiers)):
            return None
        chain.groups, chain.end = [Group("section", SECTION, members)], members[-1].end
    elif not _append_group(chain, text, offset, qualifiers):
        return None
    while chain.container is None or chain.container.anchor == REPEATED:
        link = _LINK.match(text, chain.end)
        if link is None or len(chain.groups) >= MAX_GROUP_COUNT:
            break
        is_extended = False
        if link["thereof"] or link["here"]:
            chain.end, chain.container = link.end(), Container(anchor=THEREOF if link["thereof"] else "this section")
        else:
            is_extended = _append_group(chain, text, link.end(), qualifiers)
            if not is_extended and not _attach_container(chain, text, link.end()):
                break
        if link["qualifier"]:
            qualifiers.append(link.span("qualifier"))
        if not is_extended:
            break
    if chain.container is None and text.endswith(("this ", "This "), 0, offset):
        chain.container = Container(anchor=SELF)
    elif chain.groups[-1].tier == TITLE and chain.groups[0].tier >= LEVEL:
        _prepend_inner_group(chain, text, qualifiers)
    return chain


def _prepend_inner_group(chain: Chain, text: str, qualifiers: Spans) -> None:
    """Extend `chain` with an inner group that is written after its title: "title 5, section 552"."""
    inner, inner_qualifiers = Chain(chain.end, chain.end), Spans()
    link = _TITLE_FIRST_LINK.match(text, chain.end) if len(chain.groups[0].members) == 1 else None
    if link and _append_group(inner, text, link.end(), inner_qualifiers):
        is_separate_citation = _LINK.match(text, inner.end) or _VERB.match(text, inner.end)
        if not is_separate_citation:
            chain.groups, chain.end = inner.groups + chain.groups, inner.end
            qualifiers += inner_qualifiers


def _append_group(chain: Chain, text: str, offset: int, qualifiers: Spans) -> bool:
    """Append the group at `offset` if it can contain the last group of `chain`, and return whether it was appended."""
    match = _GROUP.match(text, offset)
    if not match:
        return False
    word, list_qualifiers = normalize_unit_word(match["word"]), Spans()
    if (
        word == "section"
        and text[match.end()] == "("
        and not text.endswith(("this ", "such ", "that "), 0, match.start("word"))
    ):
        word = "subsection"
    is_numbered = word in SUBDIVISION_WORDS and text[match.end()].isdigit()
    is_plural = match["word"].endswith(("s", "s.", "§§"))
    members = parse_list(text, match.end(), "section" if is_numbered else word, is_plural, list_qualifiers)
    if not members:
        return False
    number = members[0].number
    if text.endswith("this ", 0, match.start("word")) and is_quantity(text, members[0].end):
        return False  # "under this title 1 or more changes"
    if word == "section" or (is_numbered and _is_misnamed_section(word, members[0])):
        word, tier = "section", SECTION
    elif not number or (word in SUBDIVISION_WORDS and word != "subdivision"):
        tier = SUBDIVISION
        if number and not _convert_numbers_to_designations(members, word):
            return False
    else:
        tier = TITLE if word == "title" and number.isdigit() else LEVEL
    if chain.groups and (_exceeds_product_limit(chain, members) or not _can_contain(tier, chain.groups[-1].tier)):
        return False
    if tier == SECTION and chain.groups and _is_next_list_item(text, offset, chain.groups[-1], members[0]):
        return False
    chain.groups.append(Group(word, tier, members))
    chain.end = members[-1].end
    chain.container = Container(anchor=REPEATED) if match["such"] else None
    qualifiers += list_qualifiers
    if tier == TITLE:
        _attach_title_container(chain, text)
    return True


def _is_next_list_item(text: str, offset: int, inner: Group, section: Member) -> bool:
    """Return whether `section` cannot contain `inner`: "the provisions of subsection (a), of section 5(a), or of …"."""
    return inner.word == "subsection" and bool(section.path) and text.endswith(", of ", 0, offset)


def _convert_numbers_to_designations(members: list[Member], word: str) -> bool:
    """Treat the numbers of `members` as designations, as in an old statute's "paragraph 2". Return False if invalid."""
    if word in ("item", "subitem") or not members[0].number.isalnum():  # An item of a table or the tariff schedule.
        return False
    for member in members:
        member.path, member.number = (member.number, *member.path), ""
    return True


def _is_misnamed_section(word: str, first: Member) -> bool:
    """Return whether a subdivision `word` introduces a section number, as in "subsection 3161(b)"."""
    return word != "item" and ((word == "subsection" and bool(first.path)) or len(first.number) > 2)


def _exceeds_product_limit(chain: Chain, members: list[Member]) -> bool:
    """Return whether adding `members` gives `chain` a third list, or more than MAX_PRODUCT_SIZE combinations."""
    sizes = [len(group.members) for group in chain.groups if len(group.members) > 1]
    return len(members) > 1 and bool(sizes) and (len(sizes) > 1 or sizes[0] * len(members) > MAX_PRODUCT_SIZE)


def _can_contain(outer_tier: int, inner_tier: int) -> bool:
    if outer_tier == inner_tier:
        return inner_tier != SECTION
    return outer_tier > inner_tier and (inner_tier != SUBDIVISION or outer_tier == SECTION)


def _attach_title_container(chain: Chain, text: str) -> None:
    """Set the container of a `chain` that ends in a numbered title: the Code, the CFR, an Act or another code."""
    suffix = _TITLE_SUFFIX.match(text, chain.end)
    assert suffix, "every part of the pattern is optional"
    link = next((link for link in (" of ", ", District of Columbia") if text.startswith(link, chain.end)), None)
    if not suffix[0] and link and _attach_container(chain, text, chain.end + len(link if link == " of " else ", ")):
        chain.groups[-1].tier = LEVEL  # Title 5 of an Act, or of another code.
        return
    chain.end = suffix.end()
    chain.container = Container(kind="cfr" if suffix["cfr"] else "code")
    if suffix["appendix"] or suffix["trailing_appendix"]:
        chain.groups[-1].members[-1].number += "a"


def _attach_container(chain: Chain, text: str, offset: int) -> bool:
    """End `chain` with the container named at `offset`, and return whether there is one."""
    if laws := parse_public_law(text, offset, offset, []) or parse_executive_order(text, offset, offset, []):
        container, end = Container(kind=laws[0].kind, external_id=laws[0].external_id), laws[0].span_end
    elif anchor := _ANCHOR.match(text, offset):
        word = normalize_unit_word(anchor["word"])
        word = "act" if word in ("public law", "law", "executive order", "joint resolution") else word
        container, end = Container(anchor=f"{'this' if anchor['this'] else 'such'} {word}"), anchor.end()
        if word == "act" and (date := _DATE_SUFFIX.match(text, end)):  # "such Act of 1988"
            end = date.end()
    elif title := _APPENDIX_TO.match(text, offset) or _ABBREVIATED_CODE.match(text, offset):
        container, end = Container(title=title[1] + ("a" if title.re is _APPENDIX_TO else "")), title.end()
    elif act := match_act_name(text, offset):
        container, end = create_act_container(act[0]), act[1]
    elif chain.groups[-1].tier == TITLE and len(chain.groups) > 1:
        return False
    elif instrument_end := match_instrument_name(text, offset):
        container, end = Container(kind=OTHER), instrument_end
    elif chain.groups[-1].tier == SUBDIVISION:
        if not (sentence := _OWN_SENTENCE.match(text, offset)):
            return False
        container, end = Container(anchor="this sentence"), sentence.end()
    elif act := match_act_name(text, offset, is_lenient=True):
        container, end = create_act_container(act[0]), act[1]
    else:
        return False
    chain.container, chain.end = container, end
    return True


def create_act_container(name: str) -> Container:
    """Return the container for the Act `name`. Only the Internal Revenue Code has the same numbering as a title."""
    if _REVENUE_CODE.fullmatch(name):
        return Container(title="26", act=REVENUE_CODE)
    return Container(kind="act", act=name)


def expand_chain(chain: Chain) -> list[Mention]:
    """Return a mention for each combination of members. The first and last spans extend to the ends of `chain`."""
    container, groups = chain.container or _NO_CONTAINER, chain.groups[::-1]
    list_index = -1  # The members of the innermost list give the spans.
    for index, group in enumerate(groups):
        if len(group.members) > 1:
            list_index = index
    mentions = []
    for members in product(*(group.members for group in groups)):
        mention = Mention(chain.start, chain.end, 0, 0, container.kind, container.anchor, container.title)
        mention.act, mention.external_id = container.act, container.external_id
        levels: list[str] = []
        path: list[str] = []
        for group, member in zip(groups, members, strict=True):
            if group.tier == SUBDIVISION:
                mention.word = mention.word or group.word
            elif group.tier == SECTION:
                mention.section, mention.word = member.number, "section"
                mention.is_note, mention.open_ended = member.is_note, member.open_ended
            elif group.tier == LEVEL:
                levels.append(f"{group.word} {member.number}")
            else:
                mention.cited_title = member.number
            path += member.path
        mention.levels, mention.path = "/".join(levels), "/".join(path)
        if list_index >= 0:
            member = members[list_index]
            mention.span_start, mention.span_end = member.start, member.end
            mention.role = RANGE_END if member.closes_range else ""
        if container.kind == "cfr" or (mention.cited_title and "." in mention.section):  # The Code has no decimals.
            mention.kind = "cfr"
            part = next((level.split()[1] for level in levels if level.startswith("part ")), "")
            mention.external_id = format_regulation_id(mention.cited_title, mention.section, part)
        mentions.append(mention)
    mentions[0].span_start, mentions[-1].span_end = chain.start, chain.end
    return mentions
