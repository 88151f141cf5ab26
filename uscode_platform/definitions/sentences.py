"""Splitting a provision's own text into sentences."""

import re
from bisect import bisect_right

Span = tuple[int, int]

_ABBREVIATIONS = ("Pub", "Stat", "No", "Nos", "seq", "App", "Inc", "Jr", "St", "Mt", "Dr", "Mr", "Mrs", "Res", "Reg")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{word}\.)" for word in (*_ABBREVIATIONS, "[A-Z]"))
_SENTENCE_BOUNDARY = re.compile(rf" (?=[A-Z“(])(?:(?<=\.” )|(?<=\. ){_NOT_ABBREVIATED.replace('.)', '. )')})|\n")


def split_sentences(text: str) -> list[Span]:
    """Return the spans of the sentences in `text`. A line break always ends a sentence."""
    boundaries = [match.start() for match in _SENTENCE_BOUNDARY.finditer(text)]
    return list(zip([0, *(offset + 1 for offset in boundaries)], [*boundaries, len(text)], strict=True))


def find_sentence(sentences: list[Span], offset: int) -> Span:
    """Return the member of `sentences` that contains the character at `offset`."""
    return sentences[bisect_right(sentences, offset, key=lambda span: span[0]) - 1]
