"""The stage that indexes the text around a title's citations, as anchor text for the cited sections.

The segment belongs to the citing title, so that amending a title does not change the files of the titles it cites.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from uscode_platform.search.index.segment import Field, Line, write_segment
from uscode_platform.search.tables import SEARCH_CITING_INDEX

_CONTEXT_CHARACTERS = 70
_MAX_PHRASE_CHARACTERS = 90
_GLOSS_LOOKBEHIND_CHARACTERS = 200
_GLOSS_AFTER = re.compile(r"[^()]{0,40}\((?:relating|pertaining|related) to ([^()]{3,150})\)")
_GLOSS_BEFORE = re.compile(r"“([^“”]{2,80})” (?:has|have|shall have) the (?:same )?meaning[^“”.;]*$")


def build_citing_index(
    citations: pl.DataFrame, provisions: pl.DataFrame, popular_names: pl.DataFrame, output_directory: Path
) -> pl.DataFrame:
    """Write one title's anchor text segment to `output_directory`, and return its `search_citing_index` row."""
    name_rows = popular_names.drop_nulls("section_id").select("section_id", "name").iter_rows()
    name_lines = [Line(section_id, Field.ACT_NAME, 0, name) for section_id, name in name_rows]
    distinct_lines = dict.fromkeys([*name_lines, *_iterate_citing_lines(citations, provisions)])
    return SEARCH_CITING_INDEX.create_frame([write_segment(distinct_lines, output_directory)])


def _iterate_citing_lines(citations: pl.DataFrame, provisions: pl.DataFrame) -> Iterator[Line]:
    """Yield the context and the gloss of each of `citations` from statutory text to another section."""
    texts = dict(provisions.select("provision_id", "text").iter_rows())
    cross_references = citations.filter(
        pl.col("target_section_id") != pl.col("source_section_id"),
        pl.col("range_id").is_null(),
        pl.col("status").is_in(["resolved", "partial"]),
        context="text",
        is_note=False,
    )
    columns = ("source_id", "target_section_id", "span_end", "phrase_start", "phrase_end")
    for source_id, target_id, span_end, start, end in cross_references.select(columns).iter_rows():
        text = texts[source_id]
        yield Line(target_id, Field.CITING_TEXT, 0, _extract_context(text, start, end))
        lookbehind_start = max(0, start - _GLOSS_LOOKBEHIND_CHARACTERS)
        if gloss := _GLOSS_AFTER.match(text, span_end) or _GLOSS_BEFORE.search(text, lookbehind_start, start):
            yield Line(target_id, Field.GLOSS, 0, gloss[1])


def _extract_context(text: str, start: int, end: int) -> str:
    """Return the citation phrase `text[start:end]` with the whole words within `_CONTEXT_CHARACTERS` of it."""
    before, after = text[max(0, start - _CONTEXT_CHARACTERS) : start], text[end : end + _CONTEXT_CHARACTERS]
    before = before.partition(" ")[2] if start > _CONTEXT_CHARACTERS else before
    after = after.rpartition(" ")[0] if end + _CONTEXT_CHARACTERS < len(text) else after
    # A long phrase is a list of sections, and would index each of them under the numbers of all the others.
    return before + (text[start:end] if end - start < _MAX_PHRASE_CHARACTERS else " ") + after
