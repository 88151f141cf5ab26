"""Citations that give the meaning of the words before them: "a vessel (as defined in section 2)"."""

import re

import polars as pl

from uscode_platform.definitions.tables import TERM_REFERENCES
from uscode_platform.definitions.terms import normalize_term

DEFINED_ELSEWHERE = (
    r"”?,? \(?(?:(?:as )?(?:(?:that|such|those|the|this) terms? (?:is|are) )?(?:so )?defined|within the meaning)\b"
)
"""The words after a term that refer the reader to its definition."""

_CUE = re.compile(rf"{DEFINED_ELSEWHERE}(?: for purposes of this \w+)? (?:in|by|under|of|for purposes of) (?:the )?$")
_CONTEXT_LENGTH = 200
_MAX_WORD_COUNT = 12


def find_term_references(provisions: pl.DataFrame, citations: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `term_references` for one title."""
    texts = provisions.filter(pl.col("text").str.contains("defined|within the meaning"))
    context_start = (pl.col("phrase_start") - _CONTEXT_LENGTH).clip(lower_bound=0)
    candidates = (
        citations.filter(pl.col("target_section_id").is_not_null(), ~pl.col("is_note"), context="text")
        .select("phrase_start", "target_section_id", target_id=pl.coalesce("moved_to", "target_id"), id="source_id")
        .join(texts.select("section_id", "text", id="provision_id"), on="id", maintain_order="left")
        .unique(["id", "phrase_start"], keep="first", maintain_order=True)
        .with_columns(start=context_start)
        .with_columns(before=pl.col("text").str.slice("start", pl.col("phrase_start") - pl.col("start")))
        .filter(pl.col("before").str.contains(r"(?:defined|meaning)[^.]{0,50}$"))
        .select("id", "section_id", "start", "before", "target_id")
    )
    rows = []
    for provision_id, section_id, start, before, target_id in candidates.iter_rows():
        if (cue := _CUE.search(before)) and (words := normalize_term(before[: cue.start()]).split()):
            rows.append((provision_id, section_id, start + cue.start(), " ".join(words[-_MAX_WORD_COUNT:]), target_id))
    return TERM_REFERENCES.create_frame(rows)
