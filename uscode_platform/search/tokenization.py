"""Word tokenization and stemming, shared by the index, the query parser and the highlighter."""

import re
import unicodedata
from collections.abc import Sequence

import Stemmer

WORD = re.compile(r"[^\W_]+")

STOP_WORDS = frozenset(
    """a about am an and any are as at be been being by can could did do does for from had has have how i if in into
    is it its me my of on or our s section shall should so t that the their them there they this to us was we were
    what when where which who whom why will with would you your""".split()  # noqa: SIM905
)
"""Indexed, so that phrases can contain them, but ignored by ranking."""

_SENTENCE_END = re.compile(r"[.?!][”’)\]]{0,3} (?=[“‘]?[A-Z])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Pub|Stat|Nos?|Secs?|Ex|Ord|Proc|Rev|Res|Doc|Cong|App|Inc|Co|Corp|Ltd|St|Ft|Mt|Mrs?|Ms|Dr|Jr|Sr|v|"
    r"div|ch|pt|Fed|Reg|Civ|Crim|Gen|Dept)|\.[a-z])$"
)
_MAX_ABBREVIATION_LENGTH = 5


def split_sentences(text: str) -> list[str]:
    """Split `text` after each sentence that another follows. The period of "U.S.C." or "Pub. L." ends none."""
    sentences, start = [], 0
    for match in _SENTENCE_END.finditer(text):
        if not _ABBREVIATION.search(text, max(match.start() - _MAX_ABBREVIATION_LENGTH, 0), match.start()):
            sentences.append(text[start : match.end()])
            start = match.end()
    return [*sentences, text[start:]]


def normalize_word(word: str) -> str:
    """Return `word` case-folded and without accents."""
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFD", word.casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def tokenize_text(text: str) -> list[str]:
    """Return the normalized words of `text`."""
    return [normalize_word(word) for word in WORD.findall(unicodedata.normalize("NFC", text))]


def stem_words(normalized_words: Sequence[str]) -> list[str]:
    """Return the Snowball stem of each of `normalized_words`."""
    stemmer = Stemmer.Stemmer("english", 0)  # A Stemmer is not thread-safe, so each call creates its own.
    return list(stemmer.stemWords(normalized_words))
