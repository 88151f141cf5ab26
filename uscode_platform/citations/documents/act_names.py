"""Finding the Acts that a document names, and the abbreviations that it defines for them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from uscode_platform.citations.documents.act_index import Act, ActIndex, generate_acronyms
from uscode_platform.citations.documents.authorities import STATE, is_sentence_opener
from uscode_platform.citations.parsing.act_names import normalize_act_name

MAX_NAME_LENGTH = 200
MAX_NAMED_ACT_COUNT = 50
MIN_ACRONYM_MENTION_COUNT = 5
"""Initials fit many obscure Acts by chance, so an Act needs this many mentions in the Code to be known by them."""

_YEAR = r"(?:,? of (?:1[789]|20)\d\d)?"
_HEAD_NOUN = rf"(?:Act|ACT|Code)\b(?: Amendments)?{_YEAR}"
_ACRONYM = r"[A-Z]{2}[A-Z&]{1,7}"
NAME_END = re.compile(
    rf"\b(?:{_HEAD_NOUN}|(?P<acronym>{_ACRONYM})\b)"
    r"(?:(?:, \d+ (?:Stat\.|U\. ?S\. ?C\.) [^()]{1,60}?)? "
    r"\((?:(?:hereinafter|collectively),? )?(?P<aliases>(?:\d[-–])?[^()\d§]{2,50}"
    r"|(?:the )?[“\"]?[’']?\d{2,4} Act[”\"]?)\))?"
)
"""The last word of a name, and the parenthetical that may define abbreviations for it."""
_TRAILING_NAME = re.compile(rf"\b(?:{_HEAD_NOUN}|(?P<acronym>{_ACRONYM})|(?P<title>Title VII)|[A-Z]\w+[-–][A-Z]\w+)$")
_FUNCTION_WORDS = {"of", "and", "for", "in", "on", "to", "with", "against", "the", "&", "from"}
_ABBREVIATED_WORDS = ("Bankr.", "U.S.", "Fed.")
_ALIAS_SEPARATOR = re.compile(r",? or |, ")
_ALIAS = re.compile(rf"(?:[A-Z\d’'][\w’'&–-]* ){{0,4}}(?:Act|Code)|{_ACRONYM}|[A-Z]\w+[-–][A-Z]\w+")
_STATE = re.compile(rf"\b(?:{STATE}|Uniform|Model|State)\b")
_DEFINITION_START = re.compile(r"[a-z] \((?:the )?[“\"]?$")
_YEAR_NAME = re.compile(r"[’']?(\d\d|\d{4}) Act")


class ActName(NamedTuple):
    """A name in a document."""

    start: int
    name: str
    candidates: dict[Act, int]
    """The Acts that it may denote, each with its number of mentions in the Code. Empty for an unknown law."""


class ActNames:
    """The names of one document. Methods must be called in reading order."""

    def __init__(self, text: str, get_index: Callable[[], ActIndex]) -> None:
        self._text = text
        self._get_index = get_index
        self._aliases: dict[str, dict[Act, int]] = {}
        self._named: dict[str, dict[Act, int]] = {}
        """By the key of each name used so far, the most recent last."""
        self._other_acronyms: set[str] = set()
        """Those that the document defines as something else, such as an agency."""
        self._cache: dict[str, dict[Act, int]] = {}

    def register_name(self, match: re.Match[str]) -> ActName | None:
        """Record the name that ends at the NAME_END `match`, and its abbreviations. Return None if it is no name."""
        if match["acronym"]:
            candidates = self._aliases.get(match["acronym"].lower())
            if candidates is None and _DEFINITION_START.search(self._text, max(0, match.start() - 8), match.start()):
                self._other_acronyms.add(match["acronym"])
            return None if candidates is None else ActName(match.start(), match["acronym"], candidates)
        head = re.compile(_HEAD_NOUN).match(self._text, match.start())
        name = self.find_name_before(head.end()) if head else None
        if name is None or name.name in ("Act", "Code"):
            return None
        key = normalize_act_name(name.name)
        self._named.pop(key, None)
        self._named[key] = name.candidates
        if len(self._named) > MAX_NAMED_ACT_COUNT:
            del self._named[next(iter(self._named))]
        for acronym in generate_acronyms(name.name):
            self._aliases.setdefault(acronym, name.candidates)
        for alias in _ALIAS_SEPARATOR.split(re.sub(r"[“”\"]|\bthe ", "", match["aliases"] or "")):
            if _ALIAS.fullmatch(alias):
                self._aliases[normalize_act_name(alias)] = name.candidates
        return name

    def find_name_before(self, end: int) -> ActName | None:
        """Return the name of an Act or code that ends at the offset `end`, if there is one."""
        head = _TRAILING_NAME.search(self._text, max(0, end - 40), end)
        if head is None or (head[0] in self._other_acronyms and head[0].lower() not in self._aliases):
            return None
        if not head[0].startswith(("Act", "ACT", "Code")) or head["acronym"]:
            candidates = self.look_up_name(head[0])
            is_name = candidates or normalize_act_name(head[0]) in self._aliases
            return ActName(head.start(), head[0], candidates) if is_name else None
        starts = self._find_name_starts(head.start())
        for start in starts:
            name = self._text[start:end]
            if _STATE.search(name) and not self._get_index().find_by_name(name):
                return ActName(start, name, {})
            if normalize_act_name(name) in self._aliases or self._get_index().find_by_name(name):
                return ActName(start, name, self.look_up_name(name))
        start = starts[0] if starts else head.start()
        return ActName(start, self._text[start:end], self.look_up_name(self._text[start:end]))

    def _find_name_starts(self, head_start: int) -> list[int]:
        """Return the offsets at which a name may start that has its head noun at `head_start`, longest first."""
        line = self._text[max(0, head_start - MAX_NAME_LENGTH) : head_start].rpartition("\n")[2]
        words: list[tuple[int, str]] = []
        for match in reversed(list(re.finditer(r"[^\s(“\"\[—]+", line))):
            word = match[0]
            is_name_word = word[0].isupper() or word in _FUNCTION_WORDS or re.fullmatch(r"[’']?\d{2,4}(?:st|th)?", word)
            if not is_name_word or (word[-1] in ".;:)”" and word not in _ABBREVIATED_WORDS):
                break
            words.insert(0, (head_start - len(line) + match.start(), word))
        previous_words = ["the", *(word for _, word in words)]
        return [
            start
            for (start, word), previous in zip(words, previous_words, strict=False)
            if word not in _FUNCTION_WORDS
            and not is_sentence_opener(word)
            and not word.endswith(("’s", "'s"))
            and (previous in _FUNCTION_WORDS or previous.endswith((",", "’s", "'s")) or is_sentence_opener(previous))
            and not (word[0].isdigit() and previous == "of")
        ] or [start for start, word in words if word[0].isupper() and not is_sentence_opener(word)][:1]

    def look_up_name(self, name: str) -> dict[Act, int]:
        """Return the Acts that `name` may denote: by the document's definitions, then exactly, then by context."""
        key = normalize_act_name(name)
        if key in self._aliases:
            return self._aliases[key]
        if key in ("act", "code"):
            return next((acts for other, acts in reversed(self._named.items()) if key in other.split()), {})
        if year := _YEAR_NAME.fullmatch(name):
            named = (acts for other, acts in reversed(self._named.items()) if other.endswith(year[1]))
            return next(named, self._get_index().find_by_name(name))
        index = self._get_index()
        for other, acts in reversed(self._named.items()):
            if other != key and re.fullmatch(rf"{re.escape(key)} \d{{4}}", other):
                return acts
        if acts := index.find_by_name(name):
            return acts
        words = key.removesuffix(" act")
        for other, acts in reversed(self._named.items()):
            if other != key and f" {words} " in f" {other} " and not key.endswith(" code"):
                return acts
        if key not in self._cache:
            self._cache[key] = self._look_up_abbreviation(name, key)
        return self._cache[key]

    def _look_up_abbreviation(self, name: str, key: str) -> dict[Act, int]:
        index = self._get_index()
        if " " not in key.removesuffix(" act") and (name.split()[0].isupper() or name.islower()):
            acts = index.find_by_acronym(key.removesuffix(" act")) or index.find_by_acronym(key.split()[0] + "a")
            if acts := {act: count for act, count in acts.items() if act.title or count >= MIN_ACRONYM_MENTION_COUNT}:
                return acts
        is_partial_name = ("act" in key.split() or re.search(r"\w[-–]\w", name)) and not _STATE.search(name)
        return index.find_by_partial_name(name) if is_partial_name else {}
