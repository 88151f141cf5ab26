"""The parser's entry point: finding all the citations in a text in one pass."""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter

from uscode_platform.citations.mention import EXCLUDED, LEAD_IN, RANGE_END, UNSHARED, Mention
from uscode_platform.citations.parsing import reporters, triggers
from uscode_platform.citations.parsing.act_names import find_enclosing_act_name, find_preceding_act_name
from uscode_platform.citations.parsing.chains import Chain, Container, create_act_container, parse_chain
from uscode_platform.citations.parsing.cues import mark_cues
from uscode_platform.citations.parsing.false_positives import is_false_positive
from uscode_platform.citations.parsing.lists import Spans
from uscode_platform.citations.parsing.phrases import parse_phrase

NONSTANDARD_SPACES = "\u00a0\u2009\u202f"
MAX_QUALIFIER_DEPTH = 3

_REPORTER_PARSERS: dict[str | None, Callable[[str, int, int, Spans], list[Mention]]] = {
    "code": reporters.parse_code_citation,
    "public_law": reporters.parse_public_law,
    "page": reporters.parse_page_citation,
    "regulations": reporters.parse_regulation_citation,
    "executive_order": reporters.parse_executive_order,
    "revenue_code": reporters.parse_revenue_code_citation,
}
_TRIGGER = triggers.compile_triggers(triggers.STATUTE_TRIGGERS)
_REPORTER_TRIGGER = triggers.compile_triggers(triggers.REPORTER_TRIGGERS)
_EXCLUSION = re.compile(
    r",? \(?(?:other than|[Ee]xcept(?: for)?|excluding|exclusive of|with the exception of|but not|not including) "
    r"(?:the provisions of |those (?:referred to|described) in )?"
)
_EXCLUSION_FROM_ANAPHOR = re.compile(rf"\b(?:such|that|said) ((?:sub)?(?:section|paragraph)){_EXCLUSION.pattern}$")
_EXCLUSION_ENDINGS = (" than ", "xcept ", " for ", "ding ")
_LEAD_IN = re.compile(r"following (?:provisions?|(?:sub)?(?:section|paragraph|clause|chapter|part)s) (?:of|in) $")
_MAX_LEAD_IN_LENGTH = len("following subparagraphs of ")


def find_mentions(text: str) -> list[Mention]:
    """Return every citation in `text`, unresolved and in reading order."""
    for space in NONSTANDARD_SPACES:
        text = text.replace(space, " ")
    mentions = parse_mentions(text, _find_trigger_offsets(text))
    mark_cues(text, mentions)
    return mentions


def parse_mentions(text: str, trigger_offsets: Iterable[int]) -> list[Mention]:
    """Return the citations at `trigger_offsets` in `text`, which must not contain NONSTANDARD_SPACES."""
    mentions = _scan_text(text, trigger_offsets, 0)
    if len(mentions) > 1:
        _merge_range_spans(mentions)
        mentions.sort(key=attrgetter("span_start"))
    return mentions


def _merge_range_spans(mentions: list[Mention]) -> None:
    """Give both ends of each range, and their unshared alternatives, the span of the whole range."""
    start_index, is_closed = 0, False
    for index, mention in enumerate(mentions):
        if mention.role == RANGE_END and not is_closed:
            mentions[start_index].span_end = mentions[index - 1].span_end = mention.span_end
            mention.span_start, is_closed = mentions[start_index].span_start, True
        elif mention.role == UNSHARED:
            mention.span_start = mentions[index - 1].span_start
        else:
            start_index, is_closed = index, False
            if mention.role == RANGE_END:  # "1 to 3 to 5"
                mention.role = ""


def _find_trigger_offsets(text: str) -> Iterable[int]:
    return (trigger.start() for trigger in _TRIGGER.finditer(text))


def _scan_text(text: str, trigger_offsets: Iterable[int], depth: int) -> list[Mention]:
    """Parse a phrase at each trigger that no earlier phrase covers. `depth` counts the enclosing qualifiers."""
    mentions: list[Mention] = []
    min_offset = 0
    for offset in trigger_offsets:
        if offset < min_offset or not (trigger := _TRIGGER.match(text, offset)):
            continue
        qualifiers: Spans = []
        if parse_reporter := _REPORTER_PARSERS.get(trigger.lastgroup):
            phrase = _set_phrase_span(parse_reporter(text, min_offset, offset, qualifiers))
        elif chain := _parse_first_chain(text, min_offset, trigger, qualifiers):
            phrase = parse_phrase(text, chain, qualifiers, _scan_reporters)
            _mark_exclusion_or_lead_in(text, min_offset, phrase, follows_citation=bool(mentions or depth))
        else:
            continue
        if phrase:
            mentions += phrase
            min_offset = phrase[-1].phrase_end
            for start, end in qualifiers if depth < MAX_QUALIFIER_DEPTH else ():
                mentions += _scan_qualifier(text[start:end], start, depth + 1)
    return mentions


def _parse_first_chain(text: str, min_offset: int, trigger: re.Match[str], qualifiers: Spans) -> Chain | None:
    """Parse the chain or Act name at `trigger`, or return None if it is not a citation."""
    if trigger.lastgroup == "act":
        act = find_enclosing_act_name(text, min_offset, trigger.start())
        if act is None or text.startswith(" §", act[2]):  # "The Widget Act § 5" is parsed at its section sign.
            return None
        name, start, end = act
        return Chain(start, end, [], create_act_container(name))
    is_bare_number = trigger.lastgroup == "bare_number"
    chain = parse_chain(
        text, text.index(" ", trigger.start() + 1) + 1 if is_bare_number else trigger.start(), qualifiers
    )
    if chain and not chain.container and text[chain.start] == "§":
        if preceding_act := find_preceding_act_name(text, min_offset, chain.start):
            chain.container, chain.start = create_act_container(preceding_act[0]), preceding_act[1]
        elif text.endswith((" id. ", "Id. "), 0, chain.start):
            chain.container = Container(anchor="such title")
    return None if chain is None or is_false_positive(text, chain) else chain


def _mark_exclusion_or_lead_in(text: str, min_offset: int, phrase: list[Mention], follows_citation: bool) -> None:
    """Mark `phrase` as EXCLUDED after "(other than", or as a LEAD_IN after "the following provisions of"."""
    start = phrase[0].phrase_start
    if follows_citation and start - min_offset < 64 and _EXCLUSION.fullmatch(text, min_offset, start):
        for mention in phrase:
            if mention.kind == "code" and not mention.cited_title and not mention.anchor:
                mention.anchor = EXCLUDED
    elif text.endswith(_EXCLUSION_ENDINGS, 0, start):  # "such section (other than paragraph (2))"
        anaphor = _EXCLUSION_FROM_ANAPHOR.search(text, max(min_offset, start - 64), start)
        for mention in phrase:
            if anaphor and mention.kind == "code" and not (mention.section or mention.levels or mention.anchor):
                mention.anchor = f"such {anaphor[1]}"
    elif len(phrase) == 1 and "following" in (prefix := text[max(0, start - _MAX_LEAD_IN_LENGTH) : start]):
        phrase[0].role = LEAD_IN if _LEAD_IN.search(prefix) else ""


def _scan_qualifier(qualifier: str, offset: int, depth: int) -> list[Mention]:
    """Return the citations in `qualifier`, with their spans shifted by its `offset` in the enclosing text."""
    mentions = _scan_text(qualifier, _find_trigger_offsets(qualifier), depth)
    for mention in mentions:
        mention.span_start += offset
        mention.span_end += offset
        mention.phrase_start += offset
        mention.phrase_end += offset
    return mentions


def _set_phrase_span(mentions: list[Mention]) -> list[Mention]:
    for mention in mentions:
        mention.phrase_start, mention.phrase_end = mentions[0].span_start, mentions[-1].span_end
    return mentions


def _scan_reporters(text: str, start: int, end: int) -> list[Mention]:
    """Return the reporter citations between the offsets `start` and `end`."""
    mentions: list[Mention] = []
    min_offset = start
    for trigger in _REPORTER_TRIGGER.finditer(text, start, end):
        offset = trigger.start()
        if offset >= min_offset and (phrase := _REPORTER_PARSERS[trigger.lastgroup](text, min_offset, offset, [])):
            mentions += phrase
            min_offset = phrase[-1].span_end
    return mentions
