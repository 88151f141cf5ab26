"""Rejecting text that has the form of a citation but is a term of art, a land survey or a caption."""

import re

from uscode_platform.citations.mention import REPEATED
from uscode_platform.citations.parsing.chains import SECTION, Chain

_DETERMINERS = ("a ", "an ", "A ", "An ", "the ", "The ", "any ", "Any ", "each ", "Each ", "every ", "all ", "net ")
_ADJECTIVES = ("qualified ", "covered ", "amortizable ", "unrecaptured ", "applicable ", "new ", "other ", "“")
_NOUN_PHRASE_PREFIXES = tuple(
    f"{space}{word}" for word in _DETERMINERS + _ADJECTIVES for space in (" ", "(", "\n", "“")
)
_NEXT_WORD = re.compile(
    r" (?!(?:of|and|or|to|in|for|shall|may|is|are|as|that|which|if|with|by|on|does|appl(?:y|ies)|the|an?)\b)[A-Za-z]"
)
_HEAD_NOUN = re.compile(
    r" (?:hospitals?|Puerto Rico|propert(?:y|ies)|contracts?|stock|intangibles?|gains?|loss(?:es)?|drugs?|rebatable"
    r"|eligible|violent|legacy|institutions?|organizations?|corporations?|cases?|income|applicants?|housing|disability"
    r"|Agreement|assistance|programs?|plans?|bonds?|vouchers?|certificates?|projects?|enrollees?|premiums?|amounts?"
    r"|limitation|transactions?|liens?|air carriers?)\b"
)
_CITING_PREPOSITIONS = (
    " under ",
    " in ",
    " by ",
    " with ",
    "ursuant to ",
    "ubject to ",
    "purposes of ",
    " out ",
    "standing ",
)
_SURVEY = re.compile(
    r"(?i:\btownships? (?:\d|[a-z]+(?:-[a-z]+)? (?:north|south))|\bmeridian\b|\bthence\b"
    r"|(?:quarter|half|corner|[¼½]) (?:of )?sec)"
    r"|\bT\.? ?\d+ ?[NS]\b"
)
_TARIFF = re.compile(r"\b(?:HTS|Harmonized|(?:sub)?headings? \d|textile or apparel|originating good)")
_ARTICLE_BEFORE = re.compile(r"[Aa]rticle \w+, (?:[Ss]ection \d+, )?$")
_ARTICLE_AFTER = re.compile(r"(?:, clause \d+)?,(?: of)? (?:[Aa]rticle \w|the Constitution)")
_CONTEXT_LENGTH = 400
_SECTIONS_PER_TOWNSHIP = 36


def is_false_positive(text: str, chain: Chain) -> bool:
    """Return whether `chain` only resembles a citation. A chain with an explicit container is always a citation."""
    if chain.container and chain.container.anchor != REPEATED:
        return False
    outermost = chain.groups[-1]
    if _is_term_of_art(text, chain):
        return True
    if outermost.tier == SECTION:
        return _is_land_survey_section(text, chain) or _is_in_another_code(text, chain) or _is_in_article(text, chain)
    if outermost.word == "chapter":
        return bool(_TARIFF.search(text, max(0, chain.start - _CONTEXT_LENGTH), chain.end + _CONTEXT_LENGTH))
    return outermost.word == "clause" and text[outermost.members[0].start].isdigit() and _is_in_article(text, chain)


def _is_in_article(text: str, chain: Chain) -> bool:
    """Return whether `chain` cites a constitution or treaty, as in "Article I, section 8, clause 3"."""
    if text.endswith(", ", 0, chain.start) and _ARTICLE_BEFORE.search(text, max(0, chain.start - 40), chain.start):
        return True
    return bool(_ARTICLE_AFTER.match(text, chain.end))


def _is_term_of_art(text: str, chain: Chain) -> bool:
    """Return whether `chain` is part of a term such as "subsection (d) hospital" or "Medicare part B"."""
    start, end = chain.start, chain.end
    if text.endswith(("Medicare ", "medicare "), 0, start):
        return True
    if text.endswith(_NOUN_PHRASE_PREFIXES, 0, start) or (start <= 4 and text[:start] in _DETERMINERS):
        return bool(_NEXT_WORD.match(text, end))
    return (
        len(chain.groups) == 1
        and not text.endswith(_CITING_PREPOSITIONS, 0, start)
        and bool(_HEAD_NOUN.match(text, end))
    )


def _is_land_survey_section(text: str, chain: Chain) -> bool:
    """Return whether `chain` names land, as in "the north half of section 28, township 4 south"."""
    first = chain.groups[-1].members[0]
    if first.path or not first.number.isdigit() or int(first.number) > _SECTIONS_PER_TOWNSHIP:
        return False
    return bool(_SURVEY.search(text, max(0, chain.start - _CONTEXT_LENGTH), chain.end + _CONTEXT_LENGTH))


def _is_in_another_code(text: str, chain: Chain) -> bool:
    """Return whether `chain` cites another compilation ("R.S. § 3369") or is a quoted law's caption ("Sec. 2.")."""
    start = chain.start
    if text.startswith(("§", "sec.", "secs.", "Sec."), start) and text.endswith((", ", "R.S. "), 0, start):
        return True
    if text.endswith(("Code, ", "Code ", "Regulation ", "Regulations ", "Statutes, ", "Statutes "), 0, start):
        return True
    starts_line = start == 0 or text[start - 1] in "\n“"
    return starts_line and text.startswith(("Sec", "SEC"), start) and text.startswith(". ", chain.end)
