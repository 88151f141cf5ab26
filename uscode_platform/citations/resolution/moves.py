"""The `learn_moves` stage: extracting section moves from stubs, source credits, and codification and revision notes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.citations.grammar import DASH, normalize_dashes
from uscode_platform.citations.resolution.revision_notes import find_restatements
from uscode_platform.citations.tables import MOVES
from uscode_platform.core.identifiers import CODE_PREFIX

MAX_SUCCESSIVE_MOVES = 8

_NUMBER = rf"\d+[A-Za-z]*(?:{DASH}\d+[A-Za-z]*)*"
_ORIGINAL_NUMBER = re.compile(rf"Stat\. [\d–A-Z]+(?:, [\d–]+)*, §\s({_NUMBER})")
_RENUMBERED = re.compile(rf"renumbered §\s({_NUMBER})")
_YEAR = re.compile(r", ((?:19|20)\d\d),")
_SECTION_OF_TITLE = (
    rf"section (?P<number>{_NUMBER}) of (?P<appendix>the (?:former )?Appendix to )?(?:this title|Title (?P<title>\d+))"
    r"(?P<trailing_appendix>, Appendix)?"
)
_MOVED_FROM = re.compile(rf"^Section was formerly classified to {_SECTION_OF_TITLE}", re.MULTILINE)
_MOVED_TO = re.compile(rf"was (?:editorially reclassified as|transferred to|renumbered) {_SECTION_OF_TITLE}")


class _Move(NamedTuple):
    old_id: str
    new_id: str
    evidence: str
    year: int = 0
    """0 if unknown, and -1 for a revision note, which any other evidence overrides."""


def extract_moves(sections: pl.LazyFrame, notes: pl.LazyFrame) -> pl.DataFrame:
    """Return the `moves` table, following each section through successive moves."""
    section_rows = sections.select("title", "section_id", "num", "status", "heading", "source_credit").collect()
    in_force_ids = set(section_rows.filter(status="in_force")["section_id"])
    codification_notes = notes.filter(pl.col("topic") == "codification", pl.col("section_id").is_not_null())
    moves = [
        *(_Move(*ids, "note", -1) for ids in find_restatements(section_rows, notes)),
        *_parse_stubs(section_rows.filter(status="renumbered")),
        *_parse_source_credits(section_rows.filter(pl.col("source_credit").str.contains("renumbered §", literal=True))),
        *_parse_codification_notes(codification_notes.select("title", "section_id", "text").collect(), in_force_ids),
    ]
    # A reused number refers to the last section that had it, which is the one that a stub describes.
    latest_moves = {move.old_id: move for move in sorted(moves, key=lambda move: (move.evidence == "stub", move.year))}
    rows = []
    for old_id, new_id, evidence, _ in latest_moves.values():
        for _ in range(MAX_SUCCESSIVE_MOVES):
            if new_id not in in_force_ids and new_id in latest_moves:
                new_id = latest_moves[new_id].new_id
        if old_id not in in_force_ids and old_id != new_id:
            rows.append((old_id, new_id, evidence))
    return MOVES.create_frame(sorted(rows))


def _format_section_id(title: str, number: str) -> str:
    return f"{CODE_PREFIX}t{title}/s{normalize_dashes(number)}"


def _parse_stubs(stubs: pl.DataFrame) -> Iterator[_Move]:
    """Parse `stubs` such as "[§ 44A. Renumbered § 21]". The interior of a range is left to the source credits."""
    for title, num, heading in stubs.select("title", "num", "heading").iter_rows():
        old_numbers, new_numbers = re.findall(_NUMBER, num), re.findall(_NUMBER, heading)
        if heading.startswith("Renumbered §") and len(old_numbers) == len(new_numbers):
            for old_number, new_number in zip(old_numbers, new_numbers, strict=True):
                yield _Move(_format_section_id(title, old_number), _format_section_id(title, new_number), "stub")


def _parse_source_credits(sections: pl.DataFrame) -> Iterator[_Move]:
    """Parse credits such as "63 Stat. 502, § 89; renumbered § 522".

    The last number must equal the section's own, because in a compiled title the numbers are an Act's.
    """
    for title, section_id, num, credit in sections.select("title", "section_id", "num", "source_credit").iter_rows():
        original, renumberings = _ORIGINAL_NUMBER.search(credit), list(_RENUMBERED.finditer(credit))
        if original and renumberings and renumberings[-1][1] == num and original.end() < renumberings[0].start():
            for previous, renumbering in zip((original, *renumberings), renumberings, strict=False):
                year = int(match[1]) if (match := _YEAR.search(credit, renumbering.end())) else 0
                yield _Move(_format_section_id(title, previous[1]), section_id, "source_credit", year)


def _parse_codification_notes(notes: pl.DataFrame, in_force_ids: set[str]) -> Iterator[_Move]:
    """Parse "was formerly classified to" and "was transferred to" in `notes`."""
    new_ids_by_old_id: dict[str, list[str]] = {}
    for title, section_id, text in notes.iter_rows():
        for match in _MOVED_FROM.finditer(text):
            new_ids_by_old_id.setdefault(_get_matched_section_id(match, title), []).append(section_id)
        if section_id not in in_force_ids and len(destinations := list(_MOVED_TO.finditer(text))) == 1:
            yield _Move(section_id, _get_matched_section_id(destinations[0], title), "note")
    for old_id, new_ids in new_ids_by_old_id.items():
        if len(set(new_ids)) == 1:  # A section that was split has no single destination.
            yield _Move(old_id, new_ids[0], "note")


def _get_matched_section_id(match: re.Match[str], default_title: str) -> str:
    appendix = "a" if match["appendix"] or match["trailing_appendix"] else ""
    return _format_section_id((match["title"] or default_title) + appendix, match["number"])
