"""Deciding which citations a document gives as the source of each quotation."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uscode_platform.citations.documents.authorities import STRING_CITATION_GAP, cites_other_authority, is_citation_form
from uscode_platform.citations.documents.quotations import Span, find_quotations, is_in_spans
from uscode_platform.citations.documents.references import Reference

MAX_GAP_LENGTH = 400
MAX_CANDIDATE_COUNT = 6
MAX_BLOCK_LENGTH = 4000

_EDITORIAL_REMARK = r"\((?:[^()]{0,60}(?:added|omitted|original|altered|supplied)|cleaned up)\)"
_DIRECT_GAP = re.compile(
    rf"[\s.,;]*+(?:\d{{1,2}}\s++)?(?:{_EDITORIAL_REMARK}[\s.,]*+)?(?:[(\[—–]\s*+(?:quoting\s++)?)?"
)
_PARENTHETICAL_GAP = re.compile(r"(?:\s*+\([^()]{4,30}\))?\s*+[(:]\s*+")
_REPORTING_GAP = re.compile(
    r"(?:\s*+\([^()]{4,30}\))?[\s,(]*+(?:(?:which|that|in turn|also|further|\w+ly)[\s,]++){0,2}"
    r"(?:provid(?:es|ing)|stat(?:es|ing)|reads|says)\b"
    r"(?:[\s,:]++(?:that|in|relevant|pertinent|part|full|as|follows)\b){0,5}+[\s,:]*+"
)
_SENTENCE_BREAK = re.compile(r"(?<![A-Z])(?<!\b[vg])[.?!][”’\")]*+\s++(?=[A-Z“\"§]|$)")
_BLOCK_INTRODUCTION = re.compile(r":[ \t\r]*+\n\s*+")
_INNER_QUOTATION = re.compile(r"[“\"][^“”\"]*+[”\"]")


class Attribution(NamedTuple):
    """A quotation, with the indexes of the references that may be its source."""

    span: Span
    stated: list[int]
    """The references that the document presents as its source, so that any difference is a misquotation."""
    nearby: list[int]
    """Other references in its sentence. It may quote something else, so only a near match is a misquotation."""


def attribute_quotations(
    text: str, references: Sequence[Reference], block_spans: Sequence[tuple[int, int]]
) -> Iterator[Attribution]:
    """Yield each quotation in `text` that has a reference near it. `block_spans` are its indented quotations."""
    marked = find_quotations(text)
    blocks = [_trim_citation(text, Span(*span), references) for span in block_spans if text[span[0]] not in '“"']
    quotations = sorted([*blocks, *(span for span in marked if not is_in_spans(blocks, span.start))])
    indexes = [index for index, item in enumerate(references) if not is_in_spans(quotations, item.span_start)]
    starts = [references[index].span_start for index in indexes]
    for span in quotations:
        split = bisect_left(starts, span.start)
        earlier = indexes[max(0, split - MAX_CANDIDATE_COUNT) : split][::-1]
        attribution = _attribute_quotation(
            text, span, references, earlier, indexes[split : split + MAX_CANDIDATE_COUNT]
        )
        if attribution.stated or attribution.nearby:
            yield attribution
    for previous_end, index in zip([0, *(references[index].span_end for index in indexes)], indexes, strict=False):
        block = _find_unmarked_block(text, previous_end, references[index].span_start)
        if block and not is_in_spans(quotations, block.start):
            yield Attribution(block, [], [index])


def _trim_citation(text: str, block: Span, references: Sequence[Reference]) -> Span:
    """Return `block` without a citation that ends it."""
    index = bisect_left(references, block.end, key=lambda reference: reference.span_start) - 1
    start = references[index].span_start if index >= 0 else 0
    if start > block.start and text[block.start : start].rstrip().endswith((".", "—", "”", '"')):
        return Span(block.start, start) if block.end - references[index].span_end < 40 else block
    return block


def _find_unmarked_block(text: str, min_offset: int, citation_start: int) -> Span | None:
    """Return the lines between a colon and a citation that starts a line, as a block quotation has no marks."""
    start = max(min_offset, citation_start - MAX_BLOCK_LENGTH)
    if not text[max(start, citation_start - 20) : citation_start].rstrip(" \t").endswith("\n"):
        return None
    introductions = list(_BLOCK_INTRODUCTION.finditer(text, start, citation_start))
    return Span(introductions[-1].end(), citation_start) if introductions else None


def _attribute_quotation(
    text: str, span: Span, references: Sequence[Reference], earlier: list[int], later: list[int]
) -> Attribution:
    """Attribute the quotation at `span`, given the indexes of the references around it, nearest first."""
    stated: list[int] = []
    nearby: list[int] = []
    if later and references[later[0]].span_start - span.end <= MAX_GAP_LENGTH:
        first = references[later[0]]
        following_gap = text[span.end : first.span_start]
        members = _list_string_members(text, references, later)
        if _DIRECT_GAP.fullmatch(following_gap) and is_citation_form(text, first.span_start, first.span_end):
            stated = members
        elif (
            not cites_other_authority(" ".join(following_gap.split()))
            and _count_sentence_breaks(text[span.end - 3 : first.span_start]) <= 1
        ):
            nearby = members
    following = " ".join(text[span.end : span.end + 160].split())
    has_other_source = not stated and (cites_other_authority(following[:120]) or following.startswith(("Id.", "Ibid.")))
    for index in earlier:
        start = references[index].span_end
        gap = text[start : span.start] if span.start - start <= MAX_GAP_LENGTH else None
        if (
            gap is None
            or _count_sentence_breaks(gap)
            or cites_other_authority(re.sub(r"\s+|\(\d{4}[^()]*\)", " ", gap))
        ):
            break
        if _PARENTHETICAL_GAP.fullmatch(gap) or (_REPORTING_GAP.fullmatch(gap) and not has_other_source):
            (nearby if stated else stated).append(index)
        elif not has_other_source or gap.count("(") > gap.count(")"):
            nearby.append(index)
    return Attribution(span, stated, nearby)


def _list_string_members(text: str, references: Sequence[Reference], indexes: list[int]) -> list[int]:
    """Return the first of `indexes`, and those that continue its string citation."""
    for count in range(1, len(indexes)):
        start, end = references[indexes[count - 1]].span_end, references[indexes[count]].span_start
        if end - start > MAX_GAP_LENGTH or not STRING_CITATION_GAP.fullmatch(re.sub(r"\s+", " ", text[start:end])):
            return indexes[:count]
    return indexes


def _count_sentence_breaks(gap: str) -> int:
    without_quotations = _INNER_QUOTATION.sub(lambda match: "x." if match[0][-2] == "." else "x", gap)
    return len(_SENTENCE_BREAK.findall(without_quotations))
