"""Finding the names of laws: "This Act may be cited as the ‘Safe Channels Act of 1994’"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.laws import tables
from uscode_platform.laws.grammar import CHAPTER, DATE, PUBLIC_LAW, find_law_citations
from uscode_platform.laws.lines import split_lines

_NAMING = re.compile(
    r"(?:cited|referred to|known|designated)(?:\sand\smay\sbe\scited)?\sas\s(?:the\s)?[‘“](?:[Tt]he\s)?"
    r"(?P<name>[A-Z0-9](?:[^‘’“”\n]|’(?=[a-z]|\s[A-Z])){2,250}?)[.,]?[’”](?![a-z]|\s[A-Z])"
)
_SUBJECT = re.compile(
    r"\b[Tt]his\s(Act|[Jj]oint\s[Rr]esolution|title|subtitle|division|section|part|chapter|subchapter)\b"
    r"(?:\s\[[^\n]*\])?"
    r"[^.“‘\n]{0,80}\s(?:may|shall)\s(?:also\s|hereafter\s)?be\s(?:known and may be\s)?$"
)
_POPULAR_NAME = re.compile(
    r"Stat\.\s[\d–, ]+(?:as amended,\s)?(?:is\s)?(?:popularly\s|commonly\s|also\s)?known as the\s“?"
    r"(?P<name>[A-Z][^“”,.\n]{2,200}?(?:Act|Resolution)(?:\sof\s\d{4}|,\s\d{4})?)(?=[,.”]|\s\()"
)
_REFERENCE = (
    rf"^The (?P<name>[A-Z0-9][^“”;\n]{{2,200}}?), referred to in [^“”;\n]{{1,300}}?, is (?:act )?"
    rf"(?P<law>{PUBLIC_LAW}|{DATE}{CHAPTER}), (?:{DATE}, )?\d+ Stat"
)
_EDITORIAL_NAME = (
    rf"(?P<law>{PUBLIC_LAW}|{DATE}{CHAPTER}), (?:{DATE}, )?\d+ Stat\. \d+, (?:popularly |commonly |also )?known as the "
    r"(?P<name>[A-Z][^“”,.\n]{2,150}? Act(?: of \d{4}|, \d{4})?)(?:[,.]| and also | or the )"
)
_MAX_SUBJECT_LENGTH = 12_000


class ShortTitle(NamedTuple):
    """A name that a text gives to a law or to a part of one."""

    text: str
    names_act: bool
    """Whether its subject is "this Act", and not "this title"."""
    is_enacted: bool


def find_short_titles(text: str) -> Iterator[ShortTitle]:
    """Yield the names that `text`, a section or an entry of a note, gives to its own law."""
    if "cited as" in text or "known as" in text or "referred to as" in text:
        for match in _NAMING.finditer(text):
            start = max(0, match.start() - _MAX_SUBJECT_LENGTH, text.rfind("\n", 0, match.start()))
            if subject := _SUBJECT.search(text, start, match.start()):
                yield ShortTitle(match["name"], subject[1][0] in "AJj", True)
        page_offset = text.find("Stat.")
        if page_offset >= 0 and (popular_name := _POPULAR_NAME.match(text, page_offset)):
            yield ShortTitle(popular_name["name"], True, False)


def build_short_titles(
    sections: pl.DataFrame, notes: pl.DataFrame, amendments: pl.DataFrame, note_laws: pl.DataFrame
) -> pl.DataFrame:
    """Return the rows of `short_titles` for one title."""
    rows: list[tuple[str, str, str, bool, bool]] = []
    entries = note_laws.drop_nulls("short_title").unique(["note_id", "span_start"], keep="first", maintain_order=True)
    entries = entries.join(notes.select("note_id", "text"), on="note_id", maintain_order="left")
    for note_id, law_id, start, end, text in entries.select(
        "note_id", "law_id", "span_start", "span_end", "text"
    ).iter_rows():
        is_whole_law = _cites_whole_law(text[start:end])
        for index, name in enumerate(find_short_titles(text[start:end])):
            rows.append((name.text, law_id, note_id, is_whole_law and name.names_act and not index, name.is_enacted))

    first_laws = amendments.filter(pl.col("position") == 0).select("section_id", "law_id")
    naming_sections = sections.filter(pl.col("text").str.contains("be cited as", literal=True))
    naming_sections = naming_sections.join(first_laws, on="section_id", maintain_order="left")
    for section_id, law_id, credit, text in naming_sections.select(
        "section_id", "law_id", "source_credit", "text"
    ).iter_rows():
        # The editors print the Act's "this Act" as "this chapter", which can also stand for "this title".
        is_whole_law = _cites_whole_law(credit) and not credit.startswith("(Added")
        rows.extend((name.text, law_id, section_id, is_whole_law, name.is_enacted) for name in find_short_titles(text))

    references = split_lines(notes.filter(pl.col("topic") == "referencesInText")).filter(
        pl.col("line").str.starts_with("The ")
    )
    references = references.select("note_id", pl.col("line").str.extract_groups(_REFERENCE)).unnest("line").drop_nulls()
    codifications = notes.filter(pl.col("topic").is_in(["codification", "referencesInText"]))
    popular_names = codifications.filter(pl.col("text").str.contains("known as the", literal=True)).select(
        "note_id", pl.col("text").str.extract_groups(_EDITORIAL_NAME).struct.unnest()
    )
    editorial_names = pl.concat([references, popular_names.drop_nulls()], how="diagonal")
    for note_id, printed_name, law in editorial_names.iter_rows():
        name = printed_name.removesuffix(", as amended")
        if re.search(r"\b(?:Act|Resolution|Code|Amendments|Law)\b", name) and not re.match(
            r"Acts? (?:of \w+\.? \d|approved|entitled)", name
        ):
            rows.extend((name, citation.law_id, note_id, True, False) for citation in find_law_citations(law))
    return tables.SHORT_TITLES.create_frame(rows).unique(tables.SHORT_TITLES.key, keep="first", maintain_order=True)


def _cites_whole_law(text: str) -> bool:
    """Return whether the citation that opens `text` is outside every title and division of its law."""
    opening = re.split(r"Stat\.|provided|as added", text[:_MAX_SUBJECT_LENGTH], maxsplit=1)[0]
    return re.search(r"\b(?:title|div\.)\s|.\[", opening, re.IGNORECASE) is None
