"""The stage that extracts the Act names in a title, and the section that each name refers to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.citations.parsing.act_names import match_act_name
from uscode_platform.search.tables import POPULAR_NAMES

_NAMING_CUE = r"(?:known|cited|referred to) as|short title"
_AS_NAME = re.compile(r"\bas (?:the )?(?:[“‘](?P<quoted>[^“”‘]{3,200}?)[.,]?(?:”|’(?!\w| [A-Z])))?")
_LAW_KEYWORD = re.compile(r"\b(?:Act|Amendments?|Code|Law|Resolution|Rule|Statute)\b")
_MAX_CHARACTERS_BEFORE_NAME = 60
_MAX_CHARACTERS_AFTER_NAME = 4


class _CitationSpan(NamedTuple):
    start: int
    end: int
    section_id: str
    open_ended: bool


def extract_popular_names(citations: pl.DataFrame, provisions: pl.DataFrame, notes: pl.DataFrame) -> pl.DataFrame:
    """Return the `popular_names` rows of the title that `citations`, `provisions` and `notes` belong to."""
    sources = pl.concat(
        [
            provisions.select("section_id", "text", source_id="provision_id", topic=pl.lit("text"), heading=pl.lit("")),
            notes.select("section_id", "text", source_id="note_id", topic="topic", heading="heading"),
        ]
    ).filter(pl.col("text").str.contains(_NAMING_CUE))
    spans_by_source = _group_citation_spans(citations, sources["source_id"])
    mention_counts: Counter[tuple[str, str | None]] = Counter()
    for section_id, text, source_id, topic, heading in sources.iter_rows():
        is_short_title_note = topic.startswith("shortTitle")
        for line in re.finditer(r".+", text):
            spans = [span for span in spans_by_source[source_id] if line.start() <= span.start < line.end()]
            for name, start, end in _iterate_names(line, is_short_title_note):
                if heading == "Short Title" or (topic == "text" and "be cited as" in line[0]):
                    target_id = section_id
                elif is_short_title_note:
                    target_id = spans[0].section_id if spans else section_id
                elif topic == "referencesInText":
                    target_id = _find_classified_section(spans, start)
                else:
                    target_id = _find_adjacent_section(spans, start, end)
                mention_counts[name, target_id] += 1
    phrase_key = ["source_id", "context", "phrase_start", "act"]
    act_citations = citations.drop_nulls("act").unique(phrase_key, maintain_order=True)
    mention_counts.update((name, None) for name in act_citations["act"])
    rows = [(position, *key, count) for position, (key, count) in enumerate(mention_counts.items())]
    return POPULAR_NAMES.create_frame(rows)


def _group_citation_spans(citations: pl.DataFrame, source_ids: pl.Series) -> dict[str, list[_CitationSpan]]:
    """Return, for each of `source_ids`, its `citations` that resolve to a section."""
    resolved = citations.filter(
        pl.col("status").is_in(["resolved", "partial"]),
        ~pl.col("is_note"),
        pl.col("target_section_id").is_not_null(),
        pl.col("context").is_in(["text", "note"]),
        pl.col("source_id").is_in(source_ids.implode()),
    )
    spans_by_source: dict[str, list[_CitationSpan]] = defaultdict(list)
    columns = ("source_id", "phrase_start", "phrase_end", "target_section_id", "open_ended")
    for source_id, *fields in resolved.select(columns).iter_rows():
        spans_by_source[source_id].append(_CitationSpan(*fields))
    return spans_by_source


def _iterate_names(line: re.Match[str], is_short_title_note: bool) -> Iterator[tuple[str, int, int]]:
    """Yield (name, start, end) for each Act name in `line`: "known as the “Lanham Act” and as the Trademark Act"."""
    if not (cue := re.search(_NAMING_CUE, line[0])):
        return
    for match in _AS_NAME.finditer(line.string, line.start() + cue.start(), line.end()):
        if name := match["quoted"]:
            if is_short_title_note or _LAW_KEYWORD.search(name):
                yield name, match.start(), match.end()
        elif unquoted := match_act_name(line.string, match.end()):
            yield unquoted[0], match.start(), unquoted[1]


def _find_classified_section(spans: list[_CitationSpan], name_start: int) -> str | None:
    """Return the first section cited with "et seq." after `name_start`, where a note gives an Act's classification."""
    return next((span.section_id for span in spans if span.start > name_start and span.open_ended), None)


def _find_adjacent_section(spans: list[_CitationSpan], name_start: int, name_end: int) -> str | None:
    """Return the first section cited shortly before `name_start` or directly after `name_end`."""
    start, end = name_start - _MAX_CHARACTERS_BEFORE_NAME, name_end + _MAX_CHARACTERS_AFTER_NAME
    return next((span.section_id for span in spans if span.end > start and span.start < end), None)
