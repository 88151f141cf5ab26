"""Drafting a conforming amendment for each citation that a bill breaks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from uscode_platform.bills.consequences.act_numbering import REVENUE_TITLE, ActNumbering, locate_in_note
from uscode_platform.bills.consequences.amended_code import AmendedCode
from uscode_platform.bills.consequences.citations import BrokenPhrase, Member, Source
from uscode_platform.bills.consequences.results import ConformingAmendment
from uscode_platform.bills.consequences.rewording import (
    Edit,
    apply_edits,
    format_path,
    is_bare_anaphor,
    remove_repealed_members,
    reword_redesignations,
    split_identifier,
)
from uscode_platform.citations.grammar import SECTION_NUMBER, UNIT_WORD
from uscode_platform.citations.mention import REVENUE_CODE
from uscode_platform.core.identifiers import SECTION_ID_PATTERN, format_citation, get_title

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ORDINAL_PLACE = re.compile(r"” the \w+ place it appears")
_UNIT_BEFORE = re.compile(rf"(?:\b|(?=§)){UNIT_WORD}\s$")
_UNIT_FIRST = re.compile(UNIT_WORD)
_EDITORIAL_BRACKETS = re.compile(r"\s?\[[^\[\]]{0,300}\]")
_TRANSLATED_CONTAINER = re.compile(r"\sof\s(?:this\s(?:title|section)|title\s\d+)$")
_DESIGNATOR_REST = re.compile(r"s?(?:\s(?=\())?(?:\(\w{1,7}\))*+")
_NUMBER = re.compile(rf"(?<![\w(–])(?<!U\.S\.C\.\s)(?<!title\s){SECTION_NUMBER}")


@dataclass(frozen=True)
class _Draft:
    """One change to a source: the words at `start:end` become `inserted`, both as the Act has them."""

    phrase: BrokenPhrase
    start: int
    end: int
    struck: str
    inserted: str
    needs_review: bool = False
    is_insertion: bool = False
    """Whether `struck` stays, with `inserted` after it."""


def draft_conforming_amendments(
    code: AmendedCode, phrases: list[BrokenPhrase], public_law: str = ""
) -> list[ConformingAmendment]:
    """Return a conforming amendment for each broken citation in `phrases`, in an order in which they can execute.

    Args:
        public_law: The bill's number as a law, such as `119–21`, if it has one.
    """
    identifiers = [phrase.source.old_id for phrase in phrases]
    identifiers += [member.old_target_id or "" for phrase in phrases for member in phrase.members]
    section_ids = {match[1] for identifier in identifiers if (match := re.match(SECTION_ID_PATTERN, identifier))}
    drafter = _Drafter(code, ActNumbering(code, section_ids), public_law)
    amendments: list[ConformingAmendment] = []
    for _, group in groupby(phrases, lambda phrase: (phrase.source.new_id, phrase.source.context)):
        amendments += drafter.draft_source(list(group))
    return list(dict.fromkeys(amendments))


def _get_section_id(identifier: str | None) -> str:
    match = re.match(SECTION_ID_PATTERN, identifier or "")
    return match[1] if match else ""


def _list_broken_members(phrase: BrokenPhrase) -> Iterator[Member]:
    """Yield the broken members that `phrase` names: of a range, only the ends."""
    for _, group in groupby(phrase.members, lambda member: member.citation.span_start):
        members = list(group)
        yield from (member for member in dict.fromkeys((members[0], members[-1])) if member.is_broken)


class _Drafter:
    def __init__(self, code: AmendedCode, numbering: ActNumbering, public_law: str) -> None:
        self._code, self._changes, self._numbering = code, code.changes, numbering
        self._law_name = f"Public Law {public_law}" if public_law else "[this Act’s short title]"

    def draft_source(self, phrases: list[BrokenPhrase]) -> Iterator[ConformingAmendment]:
        """Yield the amendments for `phrases`, which have one source."""
        drafts = list(filter(None, map(self._draft_phrase, phrases)))
        # (4) must become (5) before (3) becomes (4), or the second amendment would find its words twice.
        ordered = sorted(drafts, key=lambda draft: _get_chain_length(draft, drafts))
        instructions = {draft.start: self._format_instruction(draft, drafts) for draft in drafts}
        if any(_ORDINAL_PLACE.search(instruction) for instruction, _ in instructions.values()):
            ordered = drafts[::-1]  # A change would otherwise renumber the occurrences after it.
        for draft in ordered:
            instruction, is_exact = instructions[draft.start]
            source, citation = draft.phrase.source, draft.phrase.members[0].citation
            for member in _list_broken_members(draft.phrase):
                assert member.old_target_id
                yield ConformingAmendment(
                    source.old_id,
                    member.old_target_id,
                    member.new_target_id and self._changes.get_public_id(member.new_target_id),
                    instruction,
                    source.text[citation.phrase_start : citation.phrase_end],
                    draft.needs_review or not is_exact,
                    self._changes.get_causes(member.old_target_id) or self._changes.get_causes(source.old_id),
                )

    def _draft_phrase(self, phrase: BrokenPhrase) -> _Draft | None:
        """Return the draft for `phrase`, or None if the amendment of its antecedent corrects it."""
        text, broken = phrase.source.text, list(_list_broken_members(phrase))
        if is_bare_anaphor(phrase):
            return None
        edits = reword_redesignations(phrase, self._changes)
        spans = [list(group) for _, group in groupby(phrase.members, lambda member: member.citation.span_start)]
        repealed = [span[0] for span in spans if all(member.is_broken and not member.new_target_id for member in span)]
        if edits is not None and repealed:
            if list_edits := remove_repealed_members(phrase, edits):
                return self._create_draft(phrase, list_edits, needs_review=True)
            if not edits:
                return self._draft_savings_clause(phrase, repealed)
        elif edits == []:
            return None
        elif edits:
            return self._create_draft(phrase, edits, needs_review=any(not member.new_target_id for member in broken))
        start, end = phrase.members[0].citation.phrase_start, phrase.members[0].citation.phrase_end
        struck = self._translate_words(phrase, text[start:end])
        if len(phrase.members) == 1 and (citation := self._format_full_citation(broken[0])):
            return _Draft(phrase, start, end, struck, citation if struck[0] == "S" else f"s{citation[1:]}")
        blanks = [
            f"{format_citation(member.old_target_id or '')} is "
            + (f"now {format_citation(self._changes.get_public_id(new_id))}" if new_id else "repealed")
            for member in broken
            for new_id in [member.new_target_id]
        ]
        return _Draft(phrase, start, end, struck, f"[the corrected reference: {'; '.join(blanks)}]", needs_review=True)

    def _format_full_citation(self, member: Member) -> str | None:
        """Return "Section 5(b) of …" for the new target of `member`, if it is known and can replace the old words."""
        if not (member.new_target_id and _UNIT_FIRST.match(member.citation.text)):
            return None
        new_id = self._changes.get_public_id(member.new_target_id)
        # The Act of a section that moves to another compiled title is not known.
        if self._code.is_compiled(get_title(new_id)) and get_title(new_id) != get_title(member.old_target_id or ""):
            return None
        section = self._changes.provisions.get(_get_section_id(member.new_target_id))
        old_section_id = section.node.original_id if section else _get_section_id(new_id)
        citation, is_exact = self._numbering.format_provision(new_id, old_section_id or "")
        return citation.removesuffix(",") if is_exact else None

    def _create_draft(self, phrase: BrokenPhrase, edits: list[Edit], *, needs_review: bool) -> _Draft:
        """Return the draft that makes `edits`, quoting from the unit word before them through the last one."""
        text, phrase_start = phrase.source.text, phrase.members[0].citation.phrase_start
        edits = [edit for edit in edits if not _is_in_brackets(text, phrase_start, edit.start)] or edits
        start, end = min(edit.start for edit in edits), max(edit.end for edit in edits)
        if rest := _DESIGNATOR_REST.match(text, end):
            end = rest.end()
        if unit := _UNIT_BEFORE.search(text, max(phrase_start, start - 20), start):
            start = unit.start()
        elif text[start] == "(" and start - phrase_start < 60:  # A bare "(3)" would be hard to find.
            start = phrase_start
        if text.count("(", start, end) > text.count(")", start, end) and text.startswith(")", end):
            end += 1
        struck, inserted = (
            self._translate_words(phrase, words) for words in (text[start:end], apply_edits(text, start, end, edits))
        )
        return _Draft(phrase, start, end, struck, inserted, needs_review)

    def _draft_savings_clause(self, phrase: BrokenPhrase, repealed: list[Member]) -> _Draft:
        """Return the draft that keeps a citation's meaning, by referring to the text before its repeal."""
        text, citation = phrase.source.text, repealed[-1].citation
        is_whole = len(repealed) == len({member.citation.span_start for member in phrase.members})
        start, end = (
            (citation.phrase_start, citation.phrase_end) if is_whole else (citation.span_start, citation.span_end)
        )
        if text[start - 1 : start] == "(" and text.startswith(")", end):  # A parallel citation.
            start, end = start - 1, end + 1
        words = self._translate_words(phrase, text[start:end]).removesuffix(",")
        clause = f"(as in effect on the day before the date of the enactment of {self._law_name})"
        return _Draft(phrase, start, end, words, clause, needs_review=True, is_insertion=True)

    def _translate_words(self, phrase: BrokenPhrase, words: str) -> str:
        """Undo the editors' changes to `words`: bracketed citations, and Code numbers in place of the Act's."""
        words, source = " ".join(_EDITORIAL_BRACKETS.sub("", words).split()), phrase.source
        if source.context == "note" or not self._code.is_compiled(get_title(source.old_id)):
            return words
        source_section = self._numbering.get_act_section(_get_section_id(source.old_id))
        act_sections = {
            split_identifier(section_id).number: act_section
            for member in phrase.members
            if not member.citation.act
            and (act_section := self._numbering.get_act_section(section_id := _get_section_id(member.old_target_id)))
        }

        def translate_number(match: re.Match[str]) -> str:
            section = act_sections.get(match[0])
            return section.number + section.path if section else match[0]

        acts = {section.act for section in act_sections.values()}
        if len(acts) == 1 and (container := _TRANSLATED_CONTAINER.search(words)):
            is_same_act = source_section is not None and source_section.act in acts
            suffix = "" if is_same_act or container[0].endswith("section") else f" of {acts.pop()}"
            return _NUMBER.sub(translate_number, words[: container.start()]) + suffix
        words = _NUMBER.sub(translate_number, words)
        return words.replace(f" of title {REVENUE_TITLE}", f" of the {REVENUE_CODE}")

    def _format_instruction(self, draft: _Draft, drafts: list[_Draft]) -> tuple[str, bool]:
        """Return the sentence for `draft`, one of the `drafts` of its source, and whether it has no blank."""
        source = draft.phrase.source
        if source.context == "note":
            subject, start, end, is_exact = locate_in_note(source.old_id, source.text, draft.start)
            part = ""
        else:
            subject, is_exact = self._format_subject(source)
            part, start, end = _locate_in_provision(source, draft.start)
        occurrence = _format_occurrence(draft, drafts, start, end)
        if draft.is_insertion:
            action = f"by inserting “{draft.inserted}” after “{draft.struck}”{occurrence}"
        else:
            action = f"by striking “{draft.struck}”{occurrence} and inserting “{draft.inserted}”"
        return f"{subject} is amended{f', {part},' if part else ''} {action}.", is_exact

    def _format_subject(self, source: Source) -> tuple[str, bool]:
        amended = source.amended
        subject, is_exact = self._numbering.format_provision(
            self._changes.get_public_id(source.new_id),
            _get_section_id(source.old_id),
            amended.section.act if amended else "",
        )
        if amended and self._changes.map_identifier(source.old_id) != source.old_id:
            return f"{subject.removesuffix(',')}, as redesignated by this Act,", is_exact
        if amended and amended.is_changed:
            return f"{subject.removesuffix(',')}, as amended by this Act,", is_exact
        return subject, is_exact


def _get_chain_length(draft: _Draft, drafts: list[_Draft]) -> int:
    """Return the number of drafts that must execute before `draft`, because it inserts the words that they strike."""
    seen = {draft.struck}
    while successor := next(
        (other for other in drafts if other.struck in draft.inserted and other.struck not in seen), None
    ):
        draft = successor
        seen.add(draft.struck)
    return len(seen) - 1


def _is_in_brackets(text: str, start: int, offset: int) -> bool:
    return text.count("[", start, offset) > text.count("]", start, offset)


def _locate_in_provision(source: Source, offset: int) -> tuple[str, int, int]:
    """Return the words that select the part of `source` that contains `offset`, and that part's span."""
    if source.context == "heading":
        return "in the heading", 0, len(source.text)
    preceding = [child for child in source.children if (child.parent_offset or 0) <= offset]
    following = source.children[len(preceding) :]
    start = preceding[-1].parent_offset or 0 if preceding else 0
    end = following[0].parent_offset or 0 if following else len(source.text)
    if not source.children:
        return "", start, end
    side, child = ("following", preceding[-1]) if preceding else ("preceding", following[0])
    return f"in the matter {side} {child.kind} {format_path((child.num,))}", start, end


def _format_occurrence(draft: _Draft, drafts: list[_Draft], start: int, end: int) -> str:
    """Return the words that say which occurrence in the span `start:end` of the source is meant, if it has several."""
    text = draft.phrase.source.text
    words = re.compile(rf"(?<!\w){re.escape(text[draft.start : draft.end])}(?!\w)")
    offsets = [match.start() for match in words.finditer(text, start, end)]
    if len(offsets) < 2 or draft.start not in offsets:
        return ""
    edited_offsets = {
        other.start for other in drafts if (other.struck, other.inserted) == (draft.struck, draft.inserted)
    }
    if edited_offsets.issuperset(offsets):
        return " each place it appears"
    index = offsets.index(draft.start)
    return f" the {_ORDINALS[index] if index < len(_ORDINALS) else f'{index + 1}th'} place it appears"
