"""Removing the phrases that describe a provision without changing which one is meant: "as amended by section 2"."""

import re

from uscode_platform.bills.readers.marks import OPEN

NEW_MARK = "\x06"
"""Replaces a qualifier which says that the bill added or redesignated the provision."""
PARENTHETICAL = r"\((?:[^()]|\((?:[^()]|\([^()]{0,80}+\)){0,200}+\)){1,600}+\)"

_PARTICIPLE = (
    r"(?:(?:so|most|recently|last|further|previously|otherwise) ){0,3}"
    r"(?:amended|added|re-?designated|designated|inserted|transferred|renumbered|enacted|moved|modified|revived"
    r"|restored|in effect|redesigned)\b"
)
_NEW = re.compile(
    r"as (?:so )?(?:(?:amended|transferred),? (?:and )?)?(?:added|re-?designated|designated|inserted|renumbered"
    r"|transferred|moved)"
)
_PARENTHESIZED = re.compile(
    r",? ?(?=\((?:as |relating to|defining |commonly|also known|popularly|formerly|after |article \d"
    r"|including the (?:amend|head)"
    rf"|and (?:by )?(?:conform|adjust|mov|indent)|in accordance|determined |the first|referred to"
    rf"|known as)){PARENTHETICAL}"
)
_QUALIFIER_END = (
    rf",? (?:is|are) (?!amended by section)|,? (?:and )?by \w+ing\b|, in |,? the following(?! provisions)|[—;:]"
    rf"|\.?$|,? {OPEN}"
    r"|,? as (?:sub)?(?:section|paragraph|clause|item|chapter)|,? and (?:insert|add|redesignat|mov|transferr)ing"
    r"|,? (?:so as )?to (?:read|appear)|, (?:after|before) |, and all that|, and$|, (?:and )?(?:inserted"
    r"|redesignated) a"
)
_SET_OFF = re.compile(
    rf",? (?:each |both )?as {_PARTICIPLE}(?:(?= \(\d+ U)|(?:{PARENTHETICAL}|[^{OPEN}(]){{0,500}}?(?={_QUALIFIER_END}))"
    rf"|, relating to [^{OPEN}]{{1,300}}?(?=,? (?:is|are) (?:further )?(?:amended|repealed)|, (?:by|in) |[—;]|\.?$)"
)


def remove_qualifiers(text: str) -> str:
    """Return `text` without its qualifiers, and with NEW_MARK after each provision that the bill made."""
    for pattern in (_PARENTHESIZED, _SET_OFF):
        text = pattern.sub(lambda match: NEW_MARK if _NEW.search(match[0], 0, 60) else "", text)
    return text
