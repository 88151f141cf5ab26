"""Normalizing a document's whitespace and dashes for the citation grammar, with a map back to the original offsets."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from uscode_platform.citations.grammar import DASH, DESIGNATION, USC

_IRREGULARITY = re.compile(
    rf"(?P<broken_number>(?<=[\w)]{DASH})\s++(?=[\d(]))"  # 2000e-⏎5
    rf"|(?P<broken_path>(?<=[\w)])[ \t]*+\r?\n\s*+(?=\({DESIGNATION}\)))"  # 552(a)⏎(2)
    rf"|(?P<line_number>(?<=[ (]\d\d)|(?<=[ (]\d)) *+\r?\n\s*+\d{{1,2}}(?:  |\t)\s*+(?={USC})"  # 28⏎21  U.S.C.
    r"|(?P<dash>(?<=[\da-z)])--(?=\d|\(\w\)))"
    r"|(?P<abbreviation>\b[Ss]ecs?(?= \d))"
    r"|(?P<footnote_number>(?<=\d)(?=Section|Title|Rule|Fed|Id\.|Ibid\.))"
    r"|(?P<kerning>(?<=\([a-z]) (?=\)))"
    r"|(?P<signs>§\s§)"
    r"|(?P<invisible>[\xad\u200b\u2060\ufeff]++)"
    r"|\s{2,}+|[^\S ]"
)
_CITED_NUMBER = re.compile(rf"(?:§|[Ss]ections?|C\.|[,;]|\band|\bor)\s*+\d[\w–-]*+(?:\({DESIGNATION}\))*+$|\)\(\w+\)$")
_INCOMPLETE_CITATION = re.compile(rf"(?:§|\b[Ss]ections?|\d ?{USC}|\bU\.(?: ?S\.)?|\b[Ii]d\.,? at|\d,|[a-z]{{2}})$")
_CITATION_REMAINDER = re.compile(rf"{USC}|et seq|note\b|of (?:the|title)")
_CONTEXT_LENGTH = 40


@dataclass(frozen=True)
class NormalizedText:
    """A text in which a space separates words and a newline separates paragraphs."""

    text: str
    starts: list[int]
    shifts: list[int]
    """From `starts[i]` onward, an offset in `text` plus `shifts[i]` is the offset in the original."""

    def get_original_span(self, start: int, end: int) -> tuple[int, int]:
        """Return the span of the original text that `text[start:end]` comes from."""
        return self._get_original_offset(start), self._get_original_offset(end - 1) + 1

    def _get_original_offset(self, offset: int) -> int:
        return offset + self.shifts[bisect_right(self.starts, offset) - 1]


def normalize_text(original: str) -> NormalizedText:
    """Return `original` with whitespace collapsed, and with no line break inside a citation."""
    starts, shifts = [0], [0]

    def replace_irregularity(match: re.Match[str]) -> str:
        replacement = _get_replacement(match)
        if shift := len(match[0]) - len(replacement):
            shifts.append(shifts[-1] + shift)
            starts.append(match.end() - shifts[-1])
        return replacement

    return NormalizedText(_IRREGULARITY.sub(replace_irregularity, original), starts, shifts)


def _get_replacement(match: re.Match[str]) -> str:
    text, (start, end) = match.string, match.span()
    context_start = max(0, start - _CONTEXT_LENGTH)
    is_paragraph_break = match[0].count("\n") > 1
    match match.lastgroup:
        case "broken_number" | "invisible" | "kerning":
            return ""
        case "line_number" | "footnote_number":
            return " "
        case "dash":
            return "–"
        case "signs":
            return "§§"
        case "abbreviation":
            return match[0] + "."
        case "broken_path" if not is_paragraph_break and _CITED_NUMBER.search(text, context_start, start):
            return ""
    if not is_paragraph_break:
        return " "
    is_incomplete = _INCOMPLETE_CITATION.search(text, context_start, start)
    if is_incomplete and is_incomplete[0].isalpha() and len(is_incomplete[0]) == 2:  # A heading has no full stop.
        return " " if text[end : end + 1].islower() or text.endswith(("and", "the", "of"), 0, start) else "\n"
    return " " if is_incomplete or _CITATION_REMAINDER.match(text, end) else "\n"
