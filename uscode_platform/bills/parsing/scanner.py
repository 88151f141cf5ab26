"""A cursor over one sentence of a bill, for recursive-descent parsing."""

import re
from dataclasses import dataclass

ORDINALS = {
    word: number
    for number, word in enumerate(
        ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
         "twelfth"), 1,
    )
} | {"last": -1, "final": -1, "penultimate": -2, "next to last": -2, "next to the last": -2, "second to last": -2,
     "1st": 1, "2nd": 2, "2d": 2, "3rd": 3, "3d": 3, "4th": 4, "5th": 5}  # fmt: skip
ORDINAL = f"(?:{'|'.join(sorted(ORDINALS, key=len, reverse=True))})"
ORDINAL_LIST = rf"{ORDINAL}(?:(?:,? and|,) (?:the )?{ORDINAL}){{0,9}}"
COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "2": 2, "3": 3, "4": 4, "5": 5}
COUNT = f"(?:{'|'.join(COUNTS)})"

_ORDINAL = re.compile(ORDINAL)


def compile_phrase(pattern: str) -> re.Pattern[str]:
    """Compile `pattern` to skip leading spaces and ignore case."""
    return re.compile(f" *+(?:{pattern})", re.IGNORECASE)


def parse_ordinals(text: str) -> tuple[int, ...]:
    """Return the numbers in an ORDINAL_LIST: `(1, -1)` for "first and last"."""
    return tuple(ORDINALS[word] for word in _ORDINAL.findall(text.lower()))


@dataclass(slots=True)
class Scanner:
    """A sentence whose quotations are placeholders, and the offset up to which it has been parsed."""

    text: str
    quotations: list[str]
    offset: int = 0

    def accept(self, phrase: re.Pattern[str]) -> re.Match[str] | None:
        """Advance past `phrase` and return its match, if it is next."""
        if match := phrase.match(self.text, self.offset):
            self.offset = match.end()
        return match

    def is_at(self, phrase: re.Pattern[str]) -> bool:
        """Return whether `phrase` is next, without advancing."""
        return phrase.match(self.text, self.offset) is not None

    def get_quotation(self, match: re.Match[str]) -> str:
        """Return the quoted matter of the placeholder in `match`."""
        return self.quotations[int(match["quotation"])]
