"""Parsing of the tables in revision notes, which say where each section of a positive-law title came from."""

import re
from collections import defaultdict
from collections.abc import Iterator

import polars as pl

from uscode_platform.citations.grammar import DASH, normalize_dashes
from uscode_platform.core.identifiers import CODE_PREFIX

_TABLE_HEADER = r"(?i)(?:Revised ?section|Derivation)\t"
_SOURCE = re.compile(  # "41:601.", "46 App.:688(a) (1st sentence).", "16 U.S.C. 1a–1"
    rf"\b(?P<title>\d{{1,2}})(?P<appendix> App\.)?(?::| U\.S\.C\. )(?P<number>\d+[A-Za-z]*(?:{DASH}\d+[A-Za-z]*)*)"
    r"(?P<part>[^:;.]{0,80})"
)
_PUBLIC_LAW = re.compile(r"Pub\. L\. \d+–\d+")


def select_revision_tables(notes: pl.LazyFrame) -> pl.LazyFrame:
    """Return `section_id` and `revision_table`, the table rows of its revision notes, with tabs between cells."""
    rows = pl.col("text").str.extract_all(r"[^\n\t]*\t[^\n]*").list.join("\n")
    return (
        notes.filter(pl.col("topic") == "historicalAndRevision", pl.col("section_id").is_not_null())
        .filter(pl.col("text").str.contains(_TABLE_HEADER))
        .group_by("section_id", maintain_order=True)
        .agg(revision_table=rows.str.join("\n"))
    )


def find_restatements(sections: pl.DataFrame, notes: pl.LazyFrame) -> Iterator[tuple[str, str]]:
    """Yield the old and the new identifier of each section that a positive-law title restated in one section.

    Args:
        sections: Every section, with `section_id`, `status`, `heading` and `source_credit`.
    """
    credits = dict(sections.filter(status="in_force").select("section_id", "source_credit").iter_rows())
    stub_headings = dict(sections.filter(pl.col("status") != "in_force").select("section_id", "heading").iter_rows())
    whole_ids: defaultdict[str, set[str]] = defaultdict(set)
    partial_ids: defaultdict[str, set[str]] = defaultdict(set)
    for section_id, table in select_revision_tables(notes).collect().iter_rows():
        if section_id in credits:
            for old_id, is_whole in _parse_sources(table):
                (whole_ids if is_whole else partial_ids)[old_id].add(section_id)
    for old_id in sorted((whole_ids.keys() | partial_ids.keys()) - credits.keys()):
        new_ids = whole_ids[old_id] or partial_ids[old_id]
        if len(new_ids) == 1:  # A section that was split has no single destination.
            [new_id] = new_ids
            repealing_law = _PUBLIC_LAW.search(stub_headings.get(old_id, ""))
            # A stub that another law left describes a later section with the same number.
            if old_id not in stub_headings or (repealing_law and f"{repealing_law[0]}," in credits[new_id]):
                yield old_id, new_id


def _parse_sources(table: str) -> Iterator[tuple[str, bool]]:
    """Yield each section in the second column of `table`, and whether it is named without a subdivision."""
    for row in table.split("\n"):
        for match in _SOURCE.finditer(row.split("\t")[1] if "\t" in row else ""):
            if "note" not in match["part"]:
                title = match["title"] + ("a" if match["appendix"] else "")
                yield f"{CODE_PREFIX}t{title}/s{normalize_dashes(match['number'])}", "(" not in match["part"]
