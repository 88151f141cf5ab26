"""Keeping the editors' translations and headings when the struck words are the Act's and not the Code's."""

import re

from uscode_platform.bills.execution.blocks import HEADING_END, LABELS
from uscode_platform.bills.execution.patterns import NumberTranslator, compile_literal
from uscode_platform.bills.parsing.references import PATH, SECTION_NUMBER

_TOKEN = re.compile(r"[^\W_]+|.", re.DOTALL)
_CITATION_WORDS = re.compile(r"\b(?:of|sections?|Act|title)\b|\n|—")
_NUMBER_LIST = re.compile(rf"(?:(?:,? ?(?:and|or|through) |, |^){SECTION_NUMBER}(?:{PATH})?)++")
_LISTED_NUMBER = re.compile(rf"(?<![\w(]){SECTION_NUMBER}")
_LABEL_AND_HEADING = re.compile(r"(\(\w+\)) ([^\n—]{1,300}?\.—)")


def adapt_content(struck: str, printed: str, content: str, translate_number: NumberTranslator) -> str:
    """Return what replaces `printed`, the Code's form of the words `struck`, when a bill inserts `content`."""
    if not content or compile_literal(struck, ignores_case=True).fullmatch(printed):
        return content
    if LABELS.match(struck):
        return keep_editorial_heading(printed, content)
    old_tokens, new_tokens = _TOKEN.findall(struck), _TOKEN.findall(content)
    prefix_length = _count_common_tokens(old_tokens, new_tokens)
    old_tokens, new_tokens = old_tokens[prefix_length:], new_tokens[prefix_length:]
    suffix_length = _count_common_tokens(old_tokens[::-1], new_tokens[::-1])
    old, new = ("".join(tokens[: len(tokens) - suffix_length]) for tokens in (old_tokens, new_tokens))
    if (
        old.strip()
        and not _LISTED_NUMBER.search(new if _NUMBER_LIST.match(struck) else "")
        and not _CITATION_WORDS.search(f"{old} {new}")
    ):
        matches = list(compile_literal(old.strip()).finditer(printed))
        if len(matches) == 1:
            return printed[: matches[0].start()] + new.strip() + printed[matches[0].end() :]
    if _NUMBER_LIST.match(struck) and (numbers := _NUMBER_LIST.match(content)):  # The words continue a citation.
        return (
            _LISTED_NUMBER.sub(lambda number: translate_number(number[0]) or number[0], numbers[0])
            + content[numbers.end() :]
        )
    return content


def keep_editorial_heading(printed: str, content: str) -> str:
    """Return `content` with the heading of the provision `printed`, if it has the same label and no heading."""
    match = _LABEL_AND_HEADING.match(printed)
    if not match or not content.startswith(match[1]):
        return content
    rest = content[len(match[1]) :].lstrip()
    has_heading = not LABELS.match(rest) and HEADING_END in rest.partition("\n")[0]
    return content if has_heading else f"{match[0]}{rest}"


def _count_common_tokens(first: list[str], second: list[str]) -> int:
    length = min(len(first), len(second))
    return next((index for index in range(length) if first[index] != second[index]), length)
