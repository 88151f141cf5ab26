"""Patterns for the offsets at which the parser is run. They are valid in `re` and in Polars, which is much faster."""

import re

from uscode_platform.citations.grammar import DEMONSTRATIVE

REPORTER_TRIGGERS = {
    "code": r"U\.? ?S\.? ?C|United States Code,? (?:§|[Ss]ec|\d)|u\.s\.c|usc(?:\b|\d)|Usc\b",
    "public_law": r"\bPub(?:\.|lic)? ?[Ll](?:aw|\b)|\bP\.? ?L\.? ?\d",
    "page": r"Stat\.? (?:L\. )?\d|\bF\.? ?R\.? \d|Fed\.? ?Reg|Federal Register \d",
    "regulations": r"C\.? ?F\.? ?R|c\.f\.r|cfr\b",
    "executive_order": r"Ex(?:ec(?:utive)?)?\.? [Oo]rd|\bE\.O\.",
    "revenue_code": r"\bI\.? ?R\.? ?C",
}
_ACT = r"\b(?:Act|ACT)\b|Revenue Code|Amendments of"
_STEM = r"section|paragraph|clause|item|division|chapter|part"
_WORD = rf"(?:(?:[Ss]ub-?){{0,2}}(?:{_STEM})|{_STEM.title()})s?"
_DESIGNATION_START = r"(?: ?[(\d]| [A-Z]{1,8}\b| [ivx]{1,4}\b)"
_ABBREVIATION = r"(?:subsec|[Ss]ec|par|cl)s?\."
_CHAIN_WORD = rf"(?:{_WORD}|(?:[Ss]ubt|[Tt])itles?|SECTIONS?|TITLE|{_ABBREVIATION})"
_CHAIN = rf"\b(?:{DEMONSTRATIVE} )?{_CHAIN_WORD}{_DESIGNATION_START}|§§? ?\d"
# Notes are full of "title V, § 502" and "Subsec. (a).", which cite nothing by themselves.
_CHAIN_IN_NOTE = (
    rf"\b(?:{_WORD}|(?:subsec|par|cl)s?\.){_DESIGNATION_START}|\b(?:[Ss]ubt|[Tt])itles? (?:\d|[A-Z]{{1,8}} of)"
)
# Drafters sometimes omit the word "section": "subject to 552(b)(4) of title 5".
_BARE_NUMBER = (
    r" (?:to|under|in|of|with|by) \d{1,5}[a-z]{0,4}(?:–\d{1,3}[a-z]?)?(?:\(\w{1,4}\)){0,6} of (?:this title|title \d)"
)

STATUTE_TRIGGERS = REPORTER_TRIGGERS | {"act": _ACT, "chain": _CHAIN, "bare_number": _BARE_NUMBER}
NOTE_TRIGGERS = REPORTER_TRIGGERS | {"act": _ACT, "chain": _CHAIN_IN_NOTE}


def compile_triggers(triggers: dict[str, str]) -> re.Pattern[str]:
    """Compile `triggers` into one pattern whose `lastgroup` is the name of the trigger that matched."""
    return re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in triggers.items()), re.ASCII)


def build_polars_pattern(triggers: dict[str, str]) -> str:
    """Join `triggers` into one Polars pattern with the same ASCII semantics as `compile_triggers`."""
    return "|".join(triggers.values()).replace(r"\b", r"(?-u:\b)").replace(r"\d", "[0-9]")
