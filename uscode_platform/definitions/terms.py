"""Normalization of terms. Drafters define a term in the singular or the plural, and use it in both."""

import re
from functools import lru_cache

WORD = r"\w+(?:[-–+&]\w+)*"
"""A hyphenated compound is one word, so `non-Federal` is no use of `Federal`."""

_WORD = re.compile(WORD)
_IRREGULAR_PLURALS = {
    "analyses": "analysis",
    "bases": "basis",
    "children": "child",
    "criteria": "criterion",
    "grandchildren": "grandchild",
    "indices": "index",
    "men": "man",
    "stepchildren": "stepchild",
    "wives": "wife",
    "women": "woman",
}
_IRREGULAR_PARTICIPLES = {
    "buy": ("bought",),
    "hold": ("held",),
    "make": ("made",),
    "pay": ("paid",),
    "sell": ("sold",),
    "send": ("sent",),
    "take": ("took", "taken"),
}
_CONSONANT_AND_Y = re.compile(r"[^aeiou]y$")
_PLURAL_SUFFIX = re.compile(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=[^e]us)(?<![aob]us)es$|(?<=[^sui])s$")
_INVARIANT_WORDS = frozenset(
    {"arms", "customs", "damages", "does", "gas", "goods", "has", "its", "means", "news", "was"}
)


@lru_cache(maxsize=200_000)
def stem_word(word: str) -> str:
    """Return `word` in lower case and without its plural ending."""
    lower = word.lower().replace("–", "-")
    if len(lower) < 3 or lower in _INVARIANT_WORDS:
        return lower
    if lower in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[lower]
    return lower[:-3] + "y" if lower.endswith("ies") else _PLURAL_SUFFIX.sub("", lower)


def normalize_term(term: str) -> str:
    """Return `term` without case, number or punctuation: `Federal Agencies` gives `federal agency`."""
    return " ".join(map(stem_word, _WORD.findall(term))).replace("-", " ")


def list_verb_forms(verb: str) -> list[str]:
    """Return `verb` and its participles. Where spelling rules leave a doubt, both spellings are listed."""
    if verb in _IRREGULAR_PARTICIPLES:
        return [verb, f"{verb.removesuffix('e')}ing", *_IRREGULAR_PARTICIPLES[verb]]
    if verb.endswith("e"):
        return [verb, f"{verb}d", f"{verb[:-1]}ing"]
    if _CONSONANT_AND_Y.search(verb):
        return [verb, f"{verb[:-1]}ied", f"{verb}ing"]
    return [verb, *(verb + doubled + ending for doubled in ("", verb[-1:]) for ending in ("ed", "ing"))]


def list_base_forms(term_key: str) -> list[str]:
    """Return the keys of which `term_key` may be a participle: `employ` for `employed`, among others."""
    word, separator, rest = term_key.partition(" ")
    stem = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("ed")
    verbs = [stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y", *_IRREGULAR_PARTICIPLES]
    return [verb + separator + rest for verb in verbs if len(verb) > 2 and word in list_verb_forms(verb)[1:]]
