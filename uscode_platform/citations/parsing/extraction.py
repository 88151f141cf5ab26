"""The `find` stage: extracting the mentions and inline enumerations from one title's texts."""

import re
from itertools import accumulate
from operator import attrgetter

import polars as pl

from uscode_platform.citations.grammar import DESIGNATION
from uscode_platform.citations.mention import HISTORICAL, MENTION_FIELDS, UNSHARED
from uscode_platform.citations.parsing import triggers
from uscode_platform.citations.parsing.cues import FORMER_LAW_LEAD_IN, mark_cues
from uscode_platform.citations.parsing.scanner import NONSTANDARD_SPACES, parse_mentions
from uscode_platform.citations.tables import ENUMERATIONS, MENTIONS

_DESIGNATIONS = rf"(?:\({DESIGNATION}\))+".replace(r"\d", "[0-9]")
_CITED_DESIGNATIONS = rf"(?:ection|aragraph|lause|[ b][Ii]tem|ivision)s? {_DESIGNATIONS}"
_ENUMERATOR = rf"(?:^|[ \n\t—“:;]){_DESIGNATIONS}[ \t]"
_ENUMERATOR_OR_CITED = re.compile(rf"{_CITED_DESIGNATIONS}|(?<![^ \n\t—“:;])(?P<labels>{_DESIGNATIONS})(?=[ \t])")
_DELIMITER = "\0"  # NUL cannot occur in XML text.


def extract_mentions(
    levels: pl.DataFrame, sections: pl.DataFrame, provisions: pl.DataFrame, notes: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return one title's `mentions` and `enumerations` tables."""
    statutory_texts = pl.concat(
        [
            _select_texts(provisions, "provision_id", "text", "text"),
            _select_texts(provisions, "provision_id", "heading", "heading"),
            _select_texts(levels, "level_id", "heading", "heading"),
        ]
    )
    editorial_texts = pl.concat(
        [
            _select_texts(sections, "section_id", "source_credit", "source_credit"),
            _select_texts(levels, "level_id", "source_credit", "source_credit"),
            _select_texts(notes, "note_id", "text", "note"),
        ]
    )
    # Notes quote other laws and old versions, so their relative citations are not relative to the section.
    names_container = pl.any_horizontal(pl.col("cited_title", "external_id", "act") != "")
    is_absolute = (names_container | (pl.col("anchor") == "this title")) & (pl.col("role") != UNSHARED)
    statutory_mentions = _mark_former_law_lists(_parse_texts(statutory_texts, triggers.STATUTE_TRIGGERS), provisions)
    mentions = pl.concat(
        [
            statutory_mentions,
            _parse_texts(editorial_texts, triggers.NOTE_TRIGGERS).filter(is_absolute),
        ]
    ).with_columns(position=pl.int_range(pl.len(), dtype=pl.Int32))
    return mentions.select(*MENTIONS.schema), _extract_enumerations(
        provisions, statutory_mentions.filter(context="text")
    )


def _select_texts(table: pl.DataFrame, key_column: str, text_column: str, context: str) -> pl.DataFrame:
    section_id = pl.col("section_id") if "section_id" in table.columns else pl.lit(None, pl.String)
    return table.select(
        source_id=key_column, source_section_id=section_id, context=pl.lit(context), original=text_column
    )


def _parse_texts(texts: pl.DataFrame, trigger_patterns: dict[str, str]) -> pl.DataFrame:
    """Return the mentions in `texts`. Polars finds the triggers, so Python parses only at their offsets."""
    normalized = pl.col("original").str.replace_all(f"[{NONSTANDARD_SPACES}]", " ")
    pattern = triggers.build_polars_pattern(trigger_patterns)
    segments = pl.col("normalized").str.replace_all(pattern, f"{_DELIMITER}$0").str.split(_DELIMITER)
    candidates = (
        texts.with_columns(normalized=normalized)
        .with_columns(segment_lengths=segments.list.eval(pl.element().str.len_chars()))
        .filter(pl.col("segment_lengths").list.len() > 1)
    )
    source_indexes, rows, span_texts = [], [], []
    get_field_values = attrgetter(*MENTION_FIELDS)
    columns = (candidates[name].to_list() for name in ("original", "normalized", "segment_lengths", "context"))
    for source_index, (original, text, segment_lengths, context) in enumerate(zip(*columns, strict=True)):
        text_mentions = parse_mentions(text, accumulate(segment_lengths[:-1]))
        if context == "text":
            mark_cues(text, text_mentions)
        for mention in text_mentions:
            source_indexes.append(source_index)
            rows.append(get_field_values(mention))
            span_texts.append(original[mention.span_start : mention.span_end])
    mentions = pl.DataFrame(rows, schema={name: MENTIONS.schema[name] for name in MENTION_FIELDS}, orient="row")
    sources = candidates.select("source_id", "source_section_id", "context")[pl.Series(source_indexes, dtype=pl.UInt32)]
    return sources.hstack(mentions).with_columns(text=pl.Series(span_texts, dtype=pl.String))


def _mark_former_law_lists(mentions: pl.DataFrame, provisions: pl.DataFrame) -> pl.DataFrame:
    """Mark the `mentions` below a lead-in such as "the following provisions (as in effect before …):" as historical."""
    lead_ins = provisions.filter(pl.col("text").str.contains("following|provisions of law")).filter(
        pl.col("text").str.contains(triggers.build_polars_pattern({"lead_in": f"(?m){FORMER_LAW_LEAD_IN}"}))
    )
    if lead_ins.is_empty():
        return mentions
    is_listed = pl.col("source_id").str.contains_any([f"{lead_in_id}/" for lead_in_id in lead_ins["provision_id"]])
    return mentions.with_columns(cue=pl.when(is_listed).then(pl.lit(HISTORICAL)).otherwise("cue"))


def _extract_enumerations(provisions: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Return the designations that label inline items in each provision's text: those outside its `mentions`."""
    spans = mentions.group_by(provision_id="source_id").agg("span_start", "span_end")
    candidates = (
        provisions.filter(pl.col("text").str.replace_all(_CITED_DESIGNATIONS, "").str.contains(_ENUMERATOR))
        .select("provision_id", "text")
        .join(spans, on="provision_id", how="left", maintain_order="left")
    )
    rows = []
    for provision_id, text, starts, ends in candidates.iter_rows():
        is_cited = bytearray(len(text))
        for start, end in zip(starts or (), ends or (), strict=True):
            is_cited[start:end] = b"\1" * (end - start)
        matches = (match for match in _ENUMERATOR_OR_CITED.finditer(text) if not is_cited[match.start()])
        if labels := "".join(match["labels"] or "" for match in matches):
            rows.append((provision_id, labels[1:-1].split(")(")))
    return ENUMERATIONS.create_frame(rows)
