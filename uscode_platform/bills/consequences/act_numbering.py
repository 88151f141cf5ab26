"""Naming a provision or note as an amendment must: by the Act's own numbering where the title is not positive law."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

import polars as pl

from uscode_platform.bills.consequences.amended_code import AmendedCode
from uscode_platform.bills.consequences.rewording import format_path, split_identifier
from uscode_platform.citations.grammar import DATE
from uscode_platform.citations.mention import REVENUE_CODE
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.citations.tables import ACTS, CITATIONS
from uscode_platform.core.identifiers import Identifier, format_citation, get_title
from uscode_platform.uslm.tables import SECTIONS

REVENUE_TITLE = "26"

_ACT_NUMBER = r"\d{1,6}[A-Za-z]{0,4}(?:[–.]\d{1,4}[A-Za-z]{0,3}){0,3}"
_CREDIT = re.compile(
    rf"(?:(?P<law>Pub\. L\. \d+–\d+(?:, div\. [A-Z]+)?|{DATE}, ch\. \d+)"
    r"(?:, (?:title|subtitle|ch\.|pt\.|subpt\.) [\w–]+){0,4}+|(?P<revised>R\.S\.))"
    rf"(?:,? §\s(?:\d+\[)?(?P<number>{_ACT_NUMBER})\]?"  # "§ 2[9]" is section 9 of the Act that section 2 restates.
    r"(?P<path>(?:\(\w{1,6}\)){0,8}+)(?P<several>, \(|–\(| \[)?)?"
)
_QUOTED_SECTION = re.compile(rf"^“(?:SEC|Sec|SECTION|Section)\.? ({_ACT_NUMBER})\.", re.MULTILINE)
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


class ActSection(NamedTuple):
    """The section of an Act that a section of a compiled title codifies."""

    act: str
    """As it follows "section 5 of": `the Clean Air Act`, `Public Law 88–525`."""
    number: str
    path: str
    """The subdivision of that section, if the Code section is only that. The Code then numbers its parts anew."""


class NoteLocation(NamedTuple):
    """The part of a law that a statutory note quotes, and the span of that part in the note's text."""

    name: str
    start: int
    end: int
    is_exact: bool


class ActNumbering:
    """The Acts and Act section numbers of a set of Code sections, from their source credits."""

    def __init__(self, code: AmendedCode, section_ids: Collection[str]) -> None:
        self._code = code
        self._act_sections: dict[str, ActSection] = {}
        compiled_ids = {section_id for section_id in section_ids if code.is_compiled(get_title(section_id))}
        if compiled_ids:
            self._read_act_sections(compiled_ids)

    def _read_act_sections(self, section_ids: set[str]) -> None:
        """Name each section's law as the Code most often does when it cites that section, or else its chapter."""
        code = self._code
        stored = code.scan_stored(SECTIONS, set(map(get_title, section_ids)))
        sections = stored.select("section_id", "chapter_id", "source_credit").collect()
        selected = sections.filter(pl.col("section_id").is_in(section_ids))
        neighbors = sections.filter(pl.col("chapter_id").is_in(selected["chapter_id"].implode()))
        chapter_ids = dict(neighbors.select("section_id", "chapter_id").iter_rows())
        named_citations = code.scan_stored(CITATIONS).filter(
            pl.col("act").is_not_null(), pl.col("target_section_id").is_in(chapter_ids.keys() | section_ids)
        )
        votes: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        counts = named_citations.group_by("target_section_id", "act").len().sort("act").collect()
        for section_id, act, count in counts.iter_rows():
            votes[section_id][act] += count
            votes[chapter_ids.get(section_id, "")][act] += count
        laws = dict(code.scan_stored(ACTS).select("act_id", "law").drop_nulls().collect().iter_rows())
        for section_id, chapter_id, credit in selected.iter_rows():
            if (match := _CREDIT.match(credit, 1)) and match["number"] and not match["several"]:
                candidates = [name for key in (section_id, chapter_id) for name, _ in votes[key].most_common()]
                name = next((name for name in candidates if laws.get(normalize_act_name(name), "") == match["law"]), "")
                act = f"the {name}" if name else _format_law(match)
                self._act_sections[section_id] = ActSection(act, match["number"], match["path"])

    def get_act_section(self, section_id: str) -> ActSection | None:
        """Return the Act section that `section_id` codifies; None in a positive-law title or if it is unknown."""
        return self._act_sections.get(section_id)

    def format_provision(self, provision_id: str, old_section_id: str, act: str = "") -> tuple[str, bool]:
        """Return the subject of an amendment to `provision_id`, and whether it is complete.

        Args:
            provision_id: The provision or level, as numbered after the bill.
            old_section_id: Its section before the bill.
            act: The name that the bill itself uses for the Act.
        """
        title, citation = get_title(provision_id), format_citation(provision_id.partition("#new-")[0])
        container = f"the {REVENUE_CODE}" if title == REVENUE_TITLE else f"title {title}, United States Code,"
        is_compiled = self._code.is_compiled(title)
        if title.endswith("a") or not Identifier.parse(provision_id.partition("#")[0]).section:
            return f"[{citation}]", False
        _, number, path = split_identifier(provision_id)
        if not is_compiled:
            return f"Section {number}{format_path(path)} of {container}", True
        parallel = citation.replace("§ ", "")
        if (section := self._act_sections.get(old_section_id)) is None:
            return f"[The provision of law classified to {parallel}]", False
        act_number = number if "#new-" in provision_id else section.number
        act_name = f"the {act}" if act and not act.startswith("Public Law") else section.act
        # Where a subsection became a section, its paragraphs keep their numbers unless the editors relettered them.
        is_exact = not (section.path and path) or (section.path[1:-1].isalpha() and path[0].isdigit())
        act_path = section.path + (format_path(path) if is_exact else "")
        return f"Section {act_number}{act_path} of {act_name} ({parallel})", is_exact


def locate_in_note(note_id: str, text: str, offset: int) -> NoteLocation:
    """Return the part of a law that contains `offset` in the `text` of a statutory note."""
    parallel = format_citation(note_id).replace("§ ", "")
    credits = [
        match
        for line in re.finditer(r"^(?:Act )?(?=Pub\. L\.|[A-Z][a-z]{2,8}\.? \d)", text, re.MULTILINE)
        if (match := _CREDIT.match(text, line.end()))
    ]
    credit = next((match for match in reversed(credits) if match.start() <= offset), None)
    if credit is None:
        return NoteLocation(f"[The provision of law set out as {parallel}]", 0, len(text), False)
    start, end = credit.start(), next((match.start() for match in credits if match.start() > offset), len(text))
    number, path = credit["number"], "" if credit["several"] else credit["path"] or ""
    for heading in _QUOTED_SECTION.finditer(text, start, end):
        if heading.start() > offset:
            end = heading.start()
            break
        number, path, start = heading[1], "", heading.start()
    law = _format_law(credit)
    if number is None or credit["several"] == " [":
        return NoteLocation(f"[The provision of {law} set out as {parallel}]", start, end, False)
    return NoteLocation(f"Section {number}{path} of {law} ({parallel})", start, end, True)


def _format_law(credit: re.Match[str]) -> str:
    if credit["revised"]:
        return "the Revised Statutes"
    law, _, division = credit["law"].partition(", div. ")
    if law.startswith("Pub. L."):
        return f"division {division} of " * bool(division) + law.replace("Pub. L.", "Public Law")
    abbreviation, _, day_and_year = law.partition(", ch. ")[0].partition(" ")
    return f"the Act of {next(month for month in _MONTHS if month.startswith(abbreviation[:3]))} {day_and_year}"
