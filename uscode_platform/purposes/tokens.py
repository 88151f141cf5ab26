"""Sentence splitting and tokenization of statutory text, shared by all purpose models."""

import re

CITATION_TOKEN = "\ufffc"
"""Replaces a whole citation, as C1CITE does in Sadeghian et al. No statute contains this character."""

TOKEN_PATTERN = re.compile(r"\w+(?:[-’]\w+)*|[^\w\s]")

_ABBREVIATIONS = "Pub Stat No Nos Sec Secs Rev Ex Ord App St Mt Jan Feb Mar Apr Aug Sept Oct Nov Dec"
_NOT_ABBREVIATION = "".join(rf"(?<!\b{word}\.)" for word in ("[A-Z]", *_ABBREVIATIONS.split()))
SENTENCE_BREAK_PATTERN = re.compile(rf"\n|\.{_NOT_ABBREVIATION}”? (?=[A-Z“{CITATION_TOKEN}])")


def tokenize_text(text: str) -> list[str]:
    """Return the words and punctuation marks of `text`, in lower case."""
    return TOKEN_PATTERN.findall(text.lower())
