"""Reading the words around a citation that show it is to former law, is quoted, or has an unrecognized container."""

import re

from uscode_platform.citations.grammar import CONJUNCTION, MONTH, PARENTHESIS
from uscode_platform.citations.mention import HISTORICAL, QUOTED, UNKNOWN_CONTAINER, Mention

# Patterns without a leading underscore are also valid in Polars.
_PAST_TIME = (
    r"(?:(?:immediately|just|on or|at any time) )?(?:before|prior to|until|preceding)\b"
    rf"|(?:on|as of|during|for|in|through|at) (?:{MONTH.replace('}+', '}')}|\d{{4}}|fiscal years? \d|the day\b"
    r"|(?:the )?(?:calendar|taxable|school|crop) years? (?:\d|beginning|ending)|(?:such|that) (?:date|day|time)"
    r"|(?:such|that) (?:fiscal )?year"
    r"|the (?:effective )?date (?:of|before|preceding|immediately|prior)|the period)"
)
FORMER_VERSION = (  # as in effect before · as such section read on May 1, 1990 · as so in effect
    rf"(?:in effect|in force|existed|in existence|read|stood|appeared|was effective|applied),? (?:{_PAST_TIME})"
    r"|(?:so|then|previously|formerly) in (?:effect|force)|as originally enacted"
    r"|(?:before|prior to|until) (?:its |their |the |being |such )?(?:[a-z]+ )?(?:repeal|amend|redesignat|renumber)"
)
FORMER_LAW_LEAD_IN = (  # the following provisions (as in effect before …) shall apply:
    rf"(?:following|provisions of law)[^.;\n]{{0,160}}(?:{FORMER_VERSION})[^\n]{{0,200}}[:—]$"
    r"|following [^.;\n]{0,80}(?:is|are) (?:hereby )?repealed[^\n]{0,120}[:—]$"
)

_SUBJECT = r"(?:as|that|which) (?:[\w’–()]{1,20}+,? ){0,9}?"  # as such section was
_FORMER_LAW_AFTER = re.compile(
    rf"[)\]”]{{0,2}}+(?: (?!\(as ){PARENTHESIS})?(?:,? as (?:amended|added)[^,()]{{0,80}}+)?"
    rf",? [(\[]?(?:(?:and )?(?:{_SUBJECT}|was |were )?(?:{FORMER_VERSION})"
    r"|(?:(?:is|are|was|were) (?:hereby )?|now |as |since |which (?:was|were) )?repealed\b|edition\b)"
)
_FORMER_LAW_INSIDE = re.compile(rf" \((?={_SUBJECT}(?:{FORMER_VERSION}))")
_FORMER_LAW_BEFORE = re.compile(
    r"(?:\b(?:[Ff]ormer(?:ly|\])?|the (?:prior|old|previous)|repealed)"
    r"|(?:repeal|termination|expiration|enactment|effective date) of|formerly \w+ (?:under|in|by|as)"
    r"|(?:existed|was in effect|were in effect) under) (?:the )?$"
)
_AMENDING_ACT_BEFORE = re.compile(r"(?:amended|added|made|repealed|redesignated|enacted) by $")
_FORMER_LAW_WORD = re.compile(
    "effect|force|exist|ormer|repeal|prior|before|read on|enact|ed by|made by|ion of| edition"
)
_LIST_GAP = re.compile(rf"(?: {PARENTHESIS})?(?:,? {CONJUNCTION} |, )")
_UNKNOWN_CONTAINER = re.compile(
    r"\)? (?:\w\. )?(?:of (?:the|this|such|said|that|its|chapter|article) |\(in the matter)"
    r"|, (?:Public Law|(?:[A-Z][a-z]+ ){1,3}(?:Laws|Statutes))"
)
_MAX_PREFIX_LENGTH = 40
_MAX_QUALIFIER_LENGTH = 100
_MAX_QUOTATION_LENGTH = 120


def mark_cues(text: str, mentions: list[Mention]) -> None:
    """Set the `cue` of each of `mentions`, which are in reading order."""
    has_former_law_word, has_quotation = bool(_FORMER_LAW_WORD.search(text)), "“" in text
    later: Mention | None = None
    is_historical = False
    for mention in reversed(mentions):
        if has_former_law_word and (later is None or later.phrase_start != mention.phrase_start):
            # In "section 5 or section 6 of title 7 (as in effect before …)", the qualifier covers the whole list.
            is_in_list = later and is_historical and _LIST_GAP.fullmatch(text, mention.phrase_end, later.phrase_start)
            is_historical = bool(is_in_list or _FORMER_LAW_AFTER.match(text, mention.phrase_end))
        if has_former_law_word and not is_historical:  # A qualifier inside the phrase covers the members before it.
            is_historical = bool(
                _FORMER_LAW_INSIDE.search(text, mention.span_start, _find_qualifier_end(text, mention))
            )
        later = mention
        if has_former_law_word and (is_historical or _follows_former_law_cue(text, mention)):
            mention.cue = HISTORICAL
        elif has_quotation and _is_quoted(text, mention):
            mention.cue = QUOTED
        elif not mention.anchor and not mention.cited_title and _has_unknown_container(text, mention):
            mention.cue = UNKNOWN_CONTAINER


def _find_qualifier_end(text: str, mention: Mention) -> int:
    """Return the end of the parenthesis that follows `mention` inside its phrase, or else the end of its span."""
    is_inside = mention.span_end < mention.phrase_end and text.startswith(" (as ", mention.span_end)
    return min(mention.span_end + _MAX_QUALIFIER_LENGTH, mention.phrase_end) if is_inside else mention.span_end


def _follows_former_law_cue(text: str, mention: Mention) -> bool:
    """Return whether words such as "former" precede `mention`, or it is an Act that is named for a past amendment."""
    start = mention.phrase_start
    prefix_start = max(0, start - _MAX_PREFIX_LENGTH)
    return bool(
        _FORMER_LAW_BEFORE.search(text, prefix_start, start)
        or text.find("former ", start, mention.span_end) >= 0
        or (mention.kind == "act" and _AMENDING_ACT_BEFORE.search(text, prefix_start, start))
    )


def _is_quoted(text: str, mention: Mention) -> bool:
    """Return whether `mention` is in a short quotation, as in: by substituting “clause (i)” for “clause (ii)”."""
    start = text.rfind("“", max(0, mention.phrase_start - _MAX_QUOTATION_LENGTH), mention.phrase_start)
    return start >= 0 and text.find("”", start, start + _MAX_QUOTATION_LENGTH) >= mention.phrase_end


def _has_unknown_container(text: str, mention: Mention) -> bool:
    """Return whether `mention` reads as a part of another document: "paragraph 14", "section 2 of the annex"."""
    is_unparenthesized = bool(mention.path) and not mention.section and text[mention.span_end - 1] != ")"
    return is_unparenthesized or bool(_UNKNOWN_CONTAINER.match(text, mention.phrase_end))
