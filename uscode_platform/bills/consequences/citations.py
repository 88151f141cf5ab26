"""Finding the citations that a bill breaks, and those that it writes to nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import polars as pl

from uscode_platform.bills.consequences.amended_code import AmendedCode
from uscode_platform.bills.consequences.changes import AmendedProvision
from uscode_platform.bills.consequences.results import MissingTarget
from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.identifiers import get_title
from uscode_platform.uslm.outline import Provision
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS

STATUTORY_NOTES = "statutory_notes"
LEAD_IN_LENGTH = 30
"""The number of characters before a citation that say what it is cited for."""

_MISSING_STATUSES = ("partial", "dangling", "repealed", "moved")
# A citation to the law as of an earlier date is not affected by a later change.
_AS_IN_EFFECT = re.compile(
    r"(?:[^.;:()\n]|\(\w{1,6}\)|U\.S\.C\.){0,80}?\)?,? ?\(?(?:as|which was) (?:[\w ]{1,40} (?:was|were) )?"
    r"(?:(?:then )?in (?:effect|force)(?! for| under| from time)|(?:it|they) (?:existed|read))"
)
_FORMER = re.compile(r"\b[Ff]ormer\]? $")
_PHRASE_KEY = attrgetter("source_id", "context", "phrase_start")


class CitationRow(NamedTuple):
    """The columns of `citations` that conforming amendments need."""

    source_id: str
    source_section_id: str | None
    context: str
    span_start: int
    span_end: int
    phrase_start: int
    phrase_end: int
    text: str
    kind: str
    target_id: str | None
    status: str
    range_id: str | None
    is_note: bool
    open_ended: bool
    is_inline: bool
    act: str | None
    is_historical: bool | None

    @property
    def exists(self) -> bool:
        return self.status == "resolved" or bool(self.is_inline)


class Member(NamedTuple):
    """A citation in a phrase, with the working identifier that it must cite after the bill."""

    citation: CitationRow
    old_target_id: str | None
    new_target_id: str | None
    is_broken: bool


@dataclass(frozen=True)
class Source:
    """A text that contains a broken citation, as it reads after the bill."""

    old_id: str
    new_id: str
    context: str
    text: str
    children: tuple[Provision, ...] = ()
    amended: AmendedProvision | None = None


@dataclass(frozen=True)
class BrokenPhrase:
    """A citation or list of citations, of which at least one member is broken."""

    source: Source
    members: tuple[Member, ...]


def find_broken_phrases(code: AmendedCode) -> list[BrokenPhrase]:
    """Return the phrases that cite what the bill removes or redesignates, and that it does not fix itself."""
    if not code.changes.displaced_ids:
        return []
    stored_rows = _read_stored_citations(code)
    outside_rows = [row for row in stored_rows if row.source_section_id not in code.changes.old_section_ids]
    phrases = [
        *_find_phrases_in_changed_sections(code, stored_rows),
        *_find_phrases_in_stored_texts(code, [row for row in outside_rows if row.context != "note"]),
        *_find_phrases_in_stored_texts(code, [row for row in stored_rows if row.context == "note"]),
    ]
    return [phrase for phrase in phrases if any(member.is_broken for member in phrase.members) and _is_live(phrase)]


def find_missing_targets(code: AmendedCode) -> list[MissingTarget]:
    """Return the citations in inserted text whose target is not in the Code as amended."""
    changes, missing_targets = code.changes, []
    for _, group in groupby(_convert_rows(code.citations), attrgetter("source_id", "context", "span_start")):
        members = list(group)
        for row in dict.fromkeys((members[0], members[-1])):  # A range may have gaps.
            provision = changes.provisions[row.source_id]
            is_missing = row.status in _MISSING_STATUSES and not (row.is_inline or row.is_note)
            if (
                is_missing
                and provision.find_old_offset(row.context, row.span_start, row.span_end) is None
                and not _is_historical(_get_text(provision.row, row.context), row)
            ):
                missing_targets.append(
                    MissingTarget(
                        changes.get_public_id(row.source_id),
                        row.text,
                        row.target_id and changes.get_public_id(row.target_id),
                        row.status,
                        provision.instruction_indexes,
                    )
                )
    return list(dict.fromkeys(missing_targets))


def _convert_rows(citations: pl.DataFrame) -> list[CitationRow]:
    return list(map(CitationRow._make, citations.select(CitationRow._fields).iter_rows()))


def _get_text(provision: Provision, context: str) -> str:
    return provision.heading if context == "heading" else provision.text


def _read_stored_citations(code: AmendedCode) -> list[CitationRow]:
    """Return every citation of the changed sections, and of each text that cites something displaced."""
    changes = code.changes
    cites_change = pl.col("target_section_id").is_in(changes.displaced_section_ids)
    if changes.level_ids:
        cites_change |= pl.col("target_id").is_in(changes.level_ids)
    candidates = code.scan_stored(CITATIONS).filter(cites_change).select("source_id", "context", "target_id").collect()
    source_ids = {
        source_id
        for source_id, context, target_id in candidates.iter_rows()
        if context != "source_credit" and changes.map_identifier(target_id) != target_id
    }
    if note_ids := {source_id for source_id in source_ids if "#note" in source_id}:
        source_ids -= note_ids
        if code.snapshot.has_table(STATUTORY_NOTES):
            notes = code.snapshot.scan_table(STATUTORY_NOTES, set(map(get_title, note_ids)))
            source_ids |= set(notes.filter(pl.col("note_id").is_in(note_ids)).select("note_id").collect()["note_id"])
    is_in_changed_section = pl.col("source_section_id").is_in(changes.old_section_ids) & (pl.col("context") != "note")
    citations = code.scan_stored(CITATIONS, {*map(get_title, source_ids), *changes.titles}).filter(
        pl.col("source_id").is_in(source_ids) | is_in_changed_section, pl.col("context") != "source_credit"
    )
    return _convert_rows(citations.select(CitationRow._fields).collect())


def _create_member(code: AmendedCode, row: CitationRow, old_row: CitationRow) -> Member:
    """Return the member for `row`, whose words were `old_row` before the bill."""
    old_id = old_row.target_id
    if old_id is None or not old_row.exists or row.is_note:  # A note survives the repeal of its section.
        return Member(row, old_id, old_id, is_broken=False)
    new_id = code.changes.map_identifier(old_id)
    if row.open_ended and new_id is None and not _is_in_repealed_level(code, old_id):
        return Member(row, old_id, old_id, is_broken=False)
    return Member(row, old_id, new_id, is_broken=new_id != row.target_id)


def _is_in_repealed_level(code: AmendedCode, section_id: str) -> bool:
    """Return whether "`section_id` et seq." loses more than its first section."""
    sections = code.changes.execution.sections
    parent_id = next((section.parent_id for section in sections if section.section_id == section_id), None)
    if parent_id is None or code.changes.map_identifier(parent_id) is None:
        return True
    siblings = code.scan_sections([get_title(section_id)]).filter(parent_id=parent_id, status="in_force")
    return siblings.select("section_id").collect().is_empty()


def _find_phrases_in_stored_texts(code: AmendedCode, rows: list[CitationRow]) -> Iterator[BrokenPhrase]:
    """Yield the phrases of `rows`, whose sources the bill does not change."""
    sources = _read_sources(code, rows) if rows else {}
    for (source_id, context, _), group in groupby(rows, _PHRASE_KEY):
        yield BrokenPhrase(sources[source_id, context], tuple(_create_member(code, row, row) for row in group))


def _read_sources(code: AmendedCode, rows: list[CitationRow]) -> dict[tuple[str, str], Source]:
    """Return the sources of `rows`, which are all in notes or all outside them, by identifier and context."""
    source_ids = {row.source_id for row in rows}
    titles = set(map(get_title, source_ids))
    if rows[0].context == "note":
        notes = code.scan_stored(NOTES, titles).filter(pl.col("note_id").is_in(source_ids)).select("note_id", "text")
        return {(note_id, "note"): Source(note_id, note_id, "note", text) for note_id, text in notes.collect().rows()}
    section_ids = {row.source_section_id for row in rows if row.source_section_id}
    frame = code.scan_stored(PROVISIONS, titles).filter(
        pl.col("section_id").is_in(section_ids),
        pl.col("provision_id").is_in(source_ids) | pl.col("parent_id").is_in(source_ids),
    )
    provisions = list(map(Provision._make, frame.select(Provision._fields).collect().iter_rows()))
    children = _group_by_parent(provisions)
    sources = {
        (row.provision_id, context): Source(
            row.provision_id, row.provision_id, context, _get_text(row, context), tuple(children[row.provision_id])
        )
        for row in provisions
        for context in ("text", "heading")
    }
    if level_ids := {row.source_id for row in rows if row.source_section_id is None}:
        levels = code.scan_stored(LEVELS, titles).filter(pl.col("level_id").is_in(level_ids))
        for level_id, heading in levels.select("level_id", "heading").collect().iter_rows():
            sources[level_id, "heading"] = Source(level_id, level_id, "heading", heading)
    return sources


def _group_by_parent(provisions: list[Provision]) -> defaultdict[str, list[Provision]]:
    children = defaultdict(list)
    for provision in provisions:
        children[provision.parent_id].append(provision)
    return children


def _find_phrases_in_changed_sections(code: AmendedCode, stored_rows: list[CitationRow]) -> Iterator[BrokenPhrase]:
    """Yield the phrases of the changed sections. A citation is broken if its words stay and its meaning changes."""
    changes = code.changes
    old_rows = defaultdict(list)
    for row in stored_rows:
        old_rows[row.source_id, row.context, row.span_start].append(row)
    children = _group_by_parent([provision.row for provision in changes.provisions.values()])
    for (source_id, context, _), phrase_rows in groupby(_convert_rows(code.citations), _PHRASE_KEY):
        provision = changes.provisions[source_id]
        operations = {changes.execution.instructions[index].operation for index in provision.instruction_indexes}
        if not (old_id := provision.node.original_id) or "amend_to_read" in operations:
            continue
        members = []
        for (start, end), group in groupby(phrase_rows, attrgetter("span_start", "span_end")):
            rows, old_start = list(group), provision.find_old_offset(context, start, end)
            counterparts = old_rows.get((old_id, context, -1 if old_start is None else old_start))
            if not counterparts or counterparts[0].text != rows[0].text:
                members += [Member(row, row.target_id, row.target_id, is_broken=False) for row in rows]
                continue
            # The members of a range differ after the bill, so only its ends correspond.
            new_rows = [rows[0]] * (len(counterparts) - 1) + [rows[-1]]
            for row, old_row in zip(new_rows, counterparts, strict=True):
                member = _create_member(code, row, old_row)
                is_displaced = member.old_target_id != member.new_target_id
                is_source_moved = changes.map_identifier(old_id) != old_id
                is_reworded = provision.find_old_offset(context, row.phrase_start, row.phrase_end) is None
                is_retargeted = is_reworded and row.target_id != old_row.target_id
                # New words just before a citation to a reused designation, as in "a new term (as defined in …)", show
                # that it means the new provision.
                lead_start = max(0, row.phrase_start - LEAD_IN_LENGTH)
                if member.new_target_id is None and row.exists:
                    is_retargeted |= provision.find_old_offset(context, lead_start, row.phrase_end) is None
                if is_retargeted or not (is_displaced or is_source_moved):
                    member = Member(row, row.target_id, row.target_id, is_broken=False)
                members.append(member)
        text = _get_text(provision.row, context)
        yield BrokenPhrase(Source(old_id, source_id, context, text, tuple(children[source_id]), provision), (*members,))


def _is_historical(text: str, row: CitationRow) -> bool:
    """Return whether `row` cites the law as it read at an earlier date."""
    return bool(
        row.is_historical
        or _AS_IN_EFFECT.match(text, row.phrase_end)
        or " as in effect " in text[row.span_end : row.phrase_end].replace("(", " ")
        or _FORMER.search(text, max(0, row.phrase_start - len("former] ")), row.phrase_start)
    )


def _is_live(phrase: BrokenPhrase) -> bool:
    """Return whether `phrase` is enacted text that cites current law, with a broken member that it names."""
    text, first = phrase.source.text, phrase.members[0].citation
    line = text[text.rfind("\n", 0, first.phrase_start) + 1 : first.phrase_start]
    is_editorial = line.count("[") > line.count("]") or (phrase.source.context == "note" and "“" not in line)
    was_broken = any(mark in text[first.phrase_start : first.phrase_end] for mark in ("[now ", "[former]"))
    is_stub = phrase.source.context == "heading" and text.startswith(("Renumbered", "Repealed", "Transferred"))
    if is_editorial or was_broken or is_stub or _is_historical(text, first):
        return False
    spans = (list(group) for _, group in groupby(phrase.members, lambda member: member.citation.span_start))
    return any(members[0].is_broken or members[-1].is_broken for members in spans)
