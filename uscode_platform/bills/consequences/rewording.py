"""Rewording a citation phrase so that it cites the same provisions after the bill."""

import re
from itertools import groupby
from typing import NamedTuple

from uscode_platform.bills.consequences.changes import NEW_SECTION_MARKER, CodeChanges
from uscode_platform.bills.consequences.citations import BrokenPhrase, Member
from uscode_platform.citations.grammar import DEMONSTRATIVE, SECTION_NUMBER, SUBDIVISION_WORDS, SUBDIVISIONS
from uscode_platform.core.identifiers import LEVEL_PREFIXES, Identifier

_UNIT = "|".join(SUBDIVISION_WORDS)
# A section number with or without subdivisions, or subdivisions with or without their unit word.
_DESIGNATOR = re.compile(
    rf"(?:(?<![\w(–])(?P<number>{SECTION_NUMBER}))(?P<number_path>{SUBDIVISIONS})?"
    rf"|(?:\b(?P<word>(?i:{_UNIT}))s?\s)?(?P<path>{SUBDIVISIONS})"
)
_SEPARATOR = re.compile(r",?\s(?:(?P<conjunction>and|or|and/or|nor)\s)?")
_ANAPHOR = re.compile(rf"\b(?:{DEMONSTRATIVE}|thereof)\b")
_SECTION_WORD = re.compile(r"(?i:sections?|§§?)\s$")
_AFTER_CODE = re.compile(r"U\.\s?S\.\s?C\.\s$")
_STEP = re.compile(r"\(\w+\)|[^(]+")
_LIST_ITEM = re.compile(
    rf"(?:(?P<word>(?i:section|{_UNIT}))s?\s)?(?P<item>{SECTION_NUMBER}(?:{SUBDIVISIONS})?|{SUBDIVISIONS})"
)


class Edit(NamedTuple):
    """A replacement of the span `start:end` of a source's text."""

    start: int
    end: int
    text: str


class Address(NamedTuple):
    """A provision's title, section number and designations."""

    title: str
    number: str
    path: tuple[str, ...]


def split_identifier(identifier: str) -> Address:
    """Return the address of a section or provision. A section that is added to an Act has the Act's number."""
    title, section, *path = identifier.split("/")[3:]
    number = section.partition(NEW_SECTION_MARKER)[2] or section[1:].partition("#")[0]
    return Address(title[1:], number, tuple(step.partition("#")[0] for step in path))


def format_path(path: tuple[str, ...]) -> str:
    """Return `(b)(3)` for `("b", "3")`."""
    return "".join(f"({designation})" for designation in path)


def apply_edits(text: str, start: int, end: int, edits: list[Edit]) -> str:
    """Return `text[start:end]` with `edits`, which lie within that span and do not overlap."""
    parts = []
    for edit in sorted(edits):
        parts += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, text[start:end]])


def reword_redesignations(phrase: BrokenPhrase, changes: CodeChanges) -> list[Edit] | None:
    """Return the edits that follow the redesignated members of `phrase`, or None if a member cannot be reworded."""
    edits: dict[int, Edit] = {}
    inherited_changes, written_changes = set(), set()
    for _, group in groupby(phrase.members, lambda member: member.citation.span_start):
        members = list(group)
        survivors = [member for member in members if member.new_target_id]
        if not survivors or not (members[0].is_broken or members[-1].is_broken):
            continue
        # A range that loses an end now ends at its nearest remaining member.
        ends = [(members[0], survivors[0])] + ([(members[-1], survivors[-1])] if len(members) > 1 else [])
        offset = members[0].citation.span_start
        for member, survivor in ends:
            assert member.old_target_id and survivor.new_target_id
            if not Identifier.parse(member.old_target_id).section:
                if not (edit := _reword_level(phrase.source.text, member, survivor.new_target_id)):
                    return None
                edits[edit.start] = edit
                continue
            old = split_identifier(member.old_target_id)
            new = split_identifier(changes.get_public_id(survivor.new_target_id))
            rewording = _Rewording(phrase, changes, old, new, survivor.new_target_id)
            member_edits = rewording.reword_span(offset, member.citation.span_end, is_range=len(ends) > 1)
            if member_edits is None:
                return None
            offset = rewording.first_end
            edits |= {edit.start: edit for edit in member_edits}
            # The part that a list member does not write itself must be corrected in a member that does.
            depth = rewording.written_depth
            is_inherited = depth >= 0 and (old.number, old.path[:depth]) != (new.number, new.path[:depth])
            if is_inherited and not rewording.is_relative_to_source(depth):
                inherited_changes.add((old.number, old.path[:depth], new.number, new.path[:depth]))
            written_changes |= {
                (old.number, old.path[:length], new.number, new.path[:length])
                for length in range(depth + 1, len(old.path) + 1)
            }
    text = phrase.source.text
    effective_edits = [edit for edit in edits.values() if text[edit.start : edit.end] != edit.text]
    return effective_edits if inherited_changes <= written_changes or _has_antecedent(phrase) else None


def is_bare_anaphor(phrase: BrokenPhrase) -> bool:
    """Return whether `phrase` is like "such subsection", which the amendment of its antecedent corrects."""
    first = phrase.members[0].citation
    words = phrase.source.text[first.phrase_start : first.phrase_end]
    return bool(_ANAPHOR.search(words)) and not _DESIGNATOR.search(words) and not re.search(r"\b[A-Z]+\b", words)


def _has_antecedent(phrase: BrokenPhrase) -> bool:
    """Return whether `phrase` takes its container from an earlier citation, which has its own amendment."""
    first = phrase.members[0].citation
    is_in_other_section = not f"{first.target_id}/".startswith(f"{first.source_section_id}/")
    return is_in_other_section or bool(_ANAPHOR.search(phrase.source.text, first.phrase_start, first.phrase_end))


def _reword_level(text: str, member: Member, new_id: str) -> Edit | None:
    """Return the edit of "chapter 5" for a level that is renumbered within its parent."""
    old_step, new_step = (identifier.rpartition("/")[2] for identifier in (member.old_target_id or "", new_id))
    for prefix in LEVEL_PREFIXES.values():
        if old_step.startswith(prefix) and new_step.startswith(prefix):
            number = re.compile(rf"\b{re.escape(old_step.removeprefix(prefix))}\b")
            if match := number.search(text, member.citation.span_start, member.citation.span_end):
                return Edit(*match.span(), new_step.removeprefix(prefix))
    return None


class _Rewording:
    """Rewrites the designators of one citation from the address `old` to `new`."""

    def __init__(self, phrase: BrokenPhrase, changes: CodeChanges, old: Address, new: Address, new_id: str) -> None:
        self._phrase, self._changes, self._old, self._new, self._new_id = phrase, changes, old, new, new_id
        self._text = phrase.source.text
        self.written_depth = len(old.path)
        """The index in the path of the outermost designation that the citation writes; -1 for the section number."""
        self.first_end = 0
        """The end offset of its first designator."""

    def is_relative_to_source(self, depth: int) -> bool:
        """Return whether the source is inside the new target's ancestor at `depth`, which then needs no mention."""
        ancestor_id = self._new_id.rsplit("/", len(self._new.path) - depth)[0]
        return f"{self._phrase.source.new_id}/".startswith(f"{ancestor_id}/")

    def reword_span(self, start: int, end: int, *, is_range: bool) -> list[Edit] | None:
        """Return the edits for the citation in `start:end`, or None if its designators are not recognized."""
        old, new = self._old, self._new
        chain, parallel = self._match_designators(start, end, is_range)
        if not chain or old.title != new.title:
            return None
        self.first_end = chain[0][0].end()
        self.written_depth = -1 if chain[-1][0]["number"] else chain[-1][1]
        edits = [self._reword_absolute(match, 0, len(new.path)) for match in parallel]
        if len(old.path) == len(new.path) and (
            len(self._phrase.members) > 1 or self.written_depth < 0 or self._keeps_context()
        ):
            for match, depth in chain:
                end_depth = depth + len(_split_path(match))
                if match["number"]:
                    edits.append(self._reword_absolute(match, 0, end_depth))
                else:
                    edits += self._reword_relative(match, depth, end_depth)
            return edits
        # The target moves to another depth or parent, so one designator replaces "paragraph (2) of subsection (b)".
        first, last = chain[0][0], chain[-1][0]
        if last["number"]:
            word = "section " if first is not last and first["word"] else ""
            edit = self._reword_absolute(last, 0, len(new.path))
            return [*edits, Edit(first.start(), last.end(), word + edit.text)]
        start_depth = self._choose_relative_depth(end > last.end())
        if start_depth is None:
            is_single = len(self._phrase.members) == 1 and end == last.end() and first["word"]
            words = _match_case(first["word"], f"section {new.number}{format_path(new.path)}") if is_single else ""
            self.written_depth = -1
            return [Edit(first.start(), last.end(), words)] if words else None
        self.written_depth = 0 if old.number == new.number else start_depth
        *word_edits, path_edit = self._reword_relative(first, start_depth, len(new.path))
        return [*edits, *word_edits, path_edit._replace(end=last.end())]

    def _keeps_context(self) -> bool:
        """Return whether the unwritten part of the citation is still implied by its position."""
        depth, old, new = self.written_depth, self._old, self._new
        if self.is_relative_to_source(depth):
            return True
        source = self._phrase.source
        return source.old_id == source.new_id and (old.number, old.path[:depth]) == (new.number, new.path[:depth])

    def _choose_relative_depth(self, names_container: bool) -> int | None:
        """Return the index of the first designation that a relative citation needs, or None if it needs a section."""
        old, new = self._old, self._new
        depths = range(len(new.path) - 1, -1, -1)
        depth = next((depth for depth in depths if self.is_relative_to_source(depth)), None)
        if depth is not None and not names_container:
            return depth
        depth = self.written_depth
        if (old.number, old.path[:depth]) == (new.number, new.path[:depth]) and depth < len(new.path):
            return depth
        return None

    def _match_designators(
        self, start: int, end: int, is_range: bool
    ) -> tuple[list[tuple[re.Match[str], int]], list[re.Match[str]]]:
        """Return the designators that spell the old path, innermost first with their depths, and parallel ones."""
        old = self._old
        chain: list[tuple[re.Match[str], int]] = []
        parallel = []
        depth = len(old.path)
        for match in _DESIGNATOR.finditer(self._text, start, end):
            path, before = _split_path(match), self._text[max(0, match.start() - 12) : match.start()]
            if match["number"]:
                is_section = match["number"] == old.number or _SECTION_WORD.search(before) or match.start() == start
                if chain and _AFTER_CODE.search(before):
                    if match["number"] == old.number and path == old.path[: len(path)]:
                        parallel += [match] if len(path) == len(old.path) else []
                    continue
                is_complete = bool(chain and chain[-1][0]["number"])
                if is_section and not is_complete and path == old.path[:depth] and not before.endswith("title "):
                    chain.append((match, 0))
                    depth = 0
            elif path == old.path[max(0, depth - len(path)) : depth] and (
                not chain or self._text[chain[-1][0].end() : match.start()].strip() == "of"
            ):
                depth -= len(path)
                chain.append((match, depth))
            if is_range and chain and self._text.startswith((" through", " to ", "–"), chain[-1][0].end()):
                break
        return chain, parallel

    def _reword_absolute(self, match: re.Match[str], start_depth: int, end_depth: int) -> Edit:
        """Return the edit of a designator with a section number. An Act's own number changes only with the section."""
        number = match["number"] if self._old.number == self._new.number else self._new.number
        return Edit(*match.span(), number + format_path(self._new.path[start_depth:end_depth]))

    def _reword_relative(self, match: re.Match[str], start_depth: int, end_depth: int) -> list[Edit]:
        """Return the edits of a designator without a section number, and of its unit word if the kind changes."""
        path = self._new.path[start_depth:end_depth]
        edits = [Edit(*match.span("path"), format_path(path))]
        provision = self._changes.provisions.get(self._new_id.rsplit("/", len(self._new.path) - start_depth - 1)[0])
        if match["word"] and provision and provision.row.kind in SUBDIVISION_WORDS:
            keeps_kind = start_depth == self.written_depth and (provision.old_row or provision.row).kind == (
                provision.row.kind
            )
            if not keeps_kind or len(self._old.path) != len(self._new.path):
                edits.insert(0, Edit(*match.span("word"), _match_case(match["word"], provision.row.kind)))
        return edits


def _split_path(match: re.Match[str]) -> tuple[str, ...]:
    written = match["number_path"] or match["path"]
    return tuple(written[1:-1].split(")(")) if written else ()


def _match_case(model: str, words: str) -> str:
    return words[0].upper() + words[1:] if model[0].isupper() else words


def remove_repealed_members(phrase: BrokenPhrase, edits: list[Edit]) -> list[Edit] | None:
    """Return the edits that drop the repealed members from the plain lists in `phrase`, merged with `edits`.

    Returns None if a list would lose all of its members, or has qualifiers or ranges.
    """
    text = phrase.source.text
    spans = [list(group) for _, group in groupby(phrase.members, lambda member: member.citation.span_start)]
    lists: list[list[tuple[re.Match[str], Member]]] = []
    is_closed = True
    for span in spans:
        item = _LIST_ITEM.match(text, span[0].citation.span_start)
        if item is None or len(span) > 1:
            return None
        separator = None if is_closed else _SEPARATOR.fullmatch(text, lists[-1][-1][0].end(), item.start())
        if separator is None:
            lists.append([])
        lists[-1].append((item, span[0]))
        is_closed = bool(separator and separator["conjunction"])
    for entries in lists:
        if any(member.is_broken and not member.new_target_id for _, member in entries):
            start, end = entries[0][0].start(), entries[-1][0].end()
            if (words := _format_remaining_members(text, entries, edits)) is None:
                return None
            edits = [*(edit for edit in edits if not start <= edit.start < end), Edit(start, end, words)]
    return edits


def _format_remaining_members(text: str, entries: list[tuple[re.Match[str], Member]], edits: list[Edit]) -> str | None:
    """Return the list `entries` of `text` without its repealed members, or None if it cannot be reworded."""
    items = [item for item, _ in entries]
    unit_words = {item["word"].lower() for item in items if item["word"]}
    separator = _SEPARATOR.fullmatch(text, items[-2].end(), items[-1].start()) if len(items) > 1 else None
    if not (separator and separator["conjunction"] and items[0]["word"]) or len(unit_words) != 1:
        return None
    designators: list[str] = []
    dropped_steps: list[str] = []
    dropped_depth = 0
    for item, member in entries:
        depth = _get_written_depth(item["item"], member.old_target_id or "")
        # In "(d)(2) or (5)", the second member takes "(d)" from the first, and must write it if the first is dropped.
        prefix = dropped_steps[: max(0, depth - dropped_depth)]
        if member.is_broken and not member.new_target_id:
            dropped_steps, dropped_depth = prefix + _STEP.findall(item["item"]), depth - len(prefix)
            continue
        own_edits = [edit for edit in edits if item.start("item") <= edit.start < item.end()]
        designators.append("".join(prefix) + apply_edits(text, *item.span("item"), own_edits))
        dropped_steps = []
    if not designators:
        return None
    is_plural = text[items[0].end("word")] == "s" and len(designators) > 1
    *leading, last = designators
    listed = f"{', '.join(leading)}{',' * (len(leading) > 1)} {separator['conjunction']} {last}" if leading else last
    return f"{items[0]['word']}{'s' * is_plural} {listed}"


def _get_written_depth(designator: str, target_id: str) -> int:
    """Return the number of steps of `target_id` that `designator` does not write."""
    return target_id.count("/") - designator.count("(") - (designator[0] != "(")
