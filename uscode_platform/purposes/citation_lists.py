"""Grouping of adjacent citations into lists, whose members share a predicate."""

import re
from collections.abc import Iterable
from heapq import merge

type Span = tuple[int, int]
type _ListSpan = tuple[int, int, bool]  # Start offset, end offset, and whether the list contains a citation.

_PARENTHETICAL = r"[)\]]?(?: \([^()]{1,200}\)|,? as amended(?: and supplemented)?)?"
_CONJUNCTION = r"(?:or|and|and/or|nor) "
_PAIR_SEPARATOR = re.compile(rf"{_PARENTHETICAL}(?: {_CONJUNCTION}|; (?:{_CONJUNCTION})?| ?[(\[](?:see )?)(?:the )?")
_COMMA = re.compile(rf"{_PARENTHETICAL}, (?:the )?")
_SERIAL_COMMA = re.compile(rf"{_PARENTHETICAL}, {_CONJUNCTION}(?:the )?")
_SELF_REFERENCE = re.compile(r"\b[Tt]his (?:sub)?(?:section|paragraph|clause|chapter|part|title|Act)\b")


def find_citation_lists(text: str, phrases: Iterable[Span]) -> list[Span]:
    """Return the span of each list of citations in `text`, given the sorted spans of its citation `phrases`.

    "This section" can be a member: in "under this section or section 5", the citation's predicate is "under".
    A comma joins only a series that "and" or "or" closes, so not "Subject to section 5, section 6 applies".
    """
    lists: list[_ListSpan] = []
    comma_count = previous_start = 0
    self_references = ((*match.span(), False) for match in _SELF_REFERENCE.finditer(text))
    for start, end, is_citation in merge(((*phrase, True) for phrase in phrases), self_references):
        # One phrase can interrupt another: "section 5 (other than subsection (b)) of title 7".
        if is_citation and lists and start < lists[-1][1]:
            parenthesis_offset = text.rfind(" (", previous_start, start)
            if parenthesis_offset > previous_start:
                lists[-1] = lists[-1][0], parenthesis_offset, True
        previous_start = start
        lists.append((start, end, is_citation))
        if len(lists) == 1:
            continue
        gap = lists[-2][1], start
        if start < gap[0] or _PAIR_SEPARATOR.fullmatch(text, *gap) or _SERIAL_COMMA.fullmatch(text, *gap):
            _merge_last_lists(lists, 2)
        else:
            comma_count = comma_count + 1 if _COMMA.fullmatch(text, *gap) else 0
        if comma_count and _SERIAL_COMMA.match(text, end):
            _merge_last_lists(lists, comma_count + 1)
            comma_count = 0
    return [(start, end) for start, end, has_citation in lists if has_citation]


def _merge_last_lists(lists: list[_ListSpan], count: int) -> None:
    """Replace the last `count` items of `lists` with one that covers them all."""
    starts, ends, citation_flags = zip(*lists[-count:], strict=True)
    lists[-count:] = [(starts[0], max(ends), any(citation_flags))]
