"""Definitions in statutory notes. A note quotes a law, so its terms are in single quotation marks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import polars as pl

from uscode_platform.definitions.conditions import find_condition
from uscode_platform.definitions.detection.patterns import TermMatch, find_terms
from uscode_platform.definitions.roles import classify_role
from uscode_platform.definitions.scope.units import ENACTING_LAW
from uscode_platform.definitions.sentences import Span, find_sentence, split_sentences
from uscode_platform.definitions.tables import NOTE_DEFINITIONS
from uscode_platform.definitions.terms import normalize_term

_INNER_QUOTATION = re.compile(r"‘((?:[^‘’\n]|’(?=\w)){1,200})’")
_BLANK_QUOTATION_MARKS = str.maketrans("“”", "  ")
_DESIGNATION = re.compile(r" \((\w{1,6})\)")
_SECTION_START = re.compile(r" (?:SEC(?:TION)?|Sec)\.? ")
_HEADING_END = re.compile(r"\.— ?|\.  ")
_SCOPE = re.compile(
    r"(?:\b[Ff]or (?:the )?purposes? of|\b[Aa]s used in|\bIn(?= this)"
    r"|(?:referred to |\()in(?= this)|\bappl(?:y|ies) (?:to|in)(?= this)) "
    r"(?P<targets>(?:this (?P<unit>\w+)|(?:sub)?(?:sections?|paragraphs?|chapters?|titles?|parts?) [\d(IVX]"
    r"(?:(?! the (?:terms?|following)\b)[^—:“\[;]){0,200})(?P<bracket> \[[^\]]{1,2000}\])?)"
)
_ENACTED = re.compile(r"\benacting (?:(?!\b(?:amending|repealing|provisions|former)\b).)*")
_NAMES_CODE = re.compile(r"United States Code|U\.S\.C\.|Internal Revenue Code")
_MAX_LINE_COUNT = 200

type _Law = tuple[str, ...]


class _Note(NamedTuple):
    note_id: str
    owner_id: str
    text: str


class _Match(NamedTuple):
    """A term in a note. All offsets are in the note's text."""

    term: TermMatch
    text_span: Span
    scope: re.Match[str] | None
    law: _Law | None


def find_note_definitions(
    statutory_notes: pl.DataFrame, notes: pl.DataFrame, sections: pl.DataFrame, citations: pl.DataFrame
) -> pl.DataFrame:
    """Return the rows of `note_definitions` for one title."""
    statutory = notes.join(statutory_notes.select("note_id"), on="note_id", how="semi", maintain_order="left")
    candidates = statutory.filter(pl.col("text").str.contains(r"(?:terms?|words?|as the|\)) ‘"))
    resolver = _ScopeResolver(
        statutory, sections, citations.filter(pl.col("source_id").is_in(candidates["note_id"].implode()))
    )
    rows: list[tuple[object, ...]] = []
    for note in map(_Note._make, candidates.select(_Note._fields).iter_rows()):
        # The replacements keep every offset.
        text = _INNER_QUOTATION.sub(r"“\1”", note.text.translate(_BLANK_QUOTATION_MARKS))
        for match in _find_matches(text):
            (start, end, kind, *_), (text_start, text_end) = match[:2]
            if not (term_key := normalize_term(text[start:end])):
                continue
            before, after = text[text_start:start], text[end:text_end]
            rows.append(
                (
                    f"{note.note_id}@{start}",
                    note.note_id,
                    note.owner_id,
                    len(rows),
                    text[start:end],
                    term_key,
                    kind,
                    classify_role(term_key, kind, before, after, is_code_wide=False),
                    None if kind == "alias" else find_condition(before, after, ""),
                    note.text[text_start:text_end].replace("\n“", "\n").strip("“” "),
                    match.scope["targets"].rstrip(", ") if match.scope else None,
                    resolver.resolve_scope(note, match),
                )
            )
    return NOTE_DEFINITIONS.create_frame(rows)


def _find_matches(text: str) -> Iterator[_Match]:
    """Yield the terms that drafting formulas define in `text`, each with the scope statement that applies to it."""
    lines = text.split("\n")
    offsets = [0, *accumulate(len(line) + 1 for line in lines)]
    law, chapeau_scope, chapeau_end = None, None, 0
    for index, line in enumerate(lines):
        offset, line_end = offsets[index], offsets[index + 1] - 1
        if not line.startswith(" "):  # The editors introduce the next law.
            law = credit.groups("") if (credit := ENACTING_LAW.match(f"({line[:200]}")) else None
        if index >= chapeau_end:
            chapeau_scope = None
        if "“" not in line:
            if line.endswith(("—", ":")) and (scope := _SCOPE.search(text, offset, line_end)):
                chapeau_scope, chapeau_end = scope, _find_subtree_end(lines, index)
            continue
        # A heading ends like a sentence: `(a) Definition.— In this section, …`.
        body_start = heading.end() if (heading := _HEADING_END.search(line.partition("“")[0])) else 0
        body_start = body_start or (designation.end() + 1 if (designation := _DESIGNATION.match(line)) else 0)
        body = line[body_start:]
        sentences = split_sentences(body)
        for term in find_terms(body, sentences):
            if term.is_certain and not term.is_back_reference:
                shift = offset + body_start
                start, end = (shift + bound for bound in find_sentence(sentences, term.start))
                scope = _SCOPE.search(text, start, shift + term.start) or chapeau_scope
                if term.kind != "alias":
                    has_children = line.endswith(("—", ":"))
                    end = offsets[_find_subtree_end(lines, index)] - 1 if has_children else line_end
                located_term = term._replace(start=shift + term.start, end=shift + term.end)
                yield _Match(located_term, (start, end), scope, law)


def _find_subtree_end(lines: list[str], index: int) -> int:
    """Return the index of the line after the subdivisions of `lines[index]`, judging by their designations."""
    child_style = None
    seen_styles: set[str | None] = set()
    own_style = _classify_designation(lines[index], set())
    for end in range(index + 1, min(len(lines), index + _MAX_LINE_COUNT)):
        if not lines[end].startswith(" ") or _SECTION_START.match(lines[end]):
            return end
        style = _classify_designation(lines[end], seen_styles)
        child_style = child_style or style
        is_first_of_list = lines[end].startswith((" (a)", " (1)", " (A)", " (i)", " (I)", " (aa)"))
        if style and style not in seen_styles and not is_first_of_list:
            return end
        if style and style == own_style != child_style:
            return end
        seen_styles.add(style)
    return min(len(lines), index + _MAX_LINE_COUNT)


def _classify_designation(line: str, seen_styles: set[str | None]) -> str | None:
    """Return the first designation of the series that `line` belongs to: `a`, `1`, `A`, `i`, `I` or `aa`."""
    if not (match := _DESIGNATION.match(line)):
        return None
    designation = match[1]
    if designation[0].isdigit():
        return "1"
    roman = "i" if designation.islower() else "I"
    if not designation.lower().strip("ivx") and (designation == roman or len(designation) > 1 or roman in seen_styles):
        return roman
    return ("a" if designation.islower() else "A") * min(len(designation), 2)


class _ScopeResolver:
    """Resolves a note's scope statements to notes of the title, and to Code text where the statement reaches it."""

    def __init__(self, notes: pl.DataFrame, sections: pl.DataFrame, citations: pl.DataFrame) -> None:
        self._ids_by_law: defaultdict[_Law, list[str]] = defaultdict(list)
        credits = [
            *notes.select("note_id", "(" + pl.col("text").str.head(200)).iter_rows(),
            *sections.filter(status="in_force").select("section_id", "source_credit").iter_rows(),
        ]
        for identifier, credit in credits:
            if law := ENACTING_LAW.match(credit):
                self._ids_by_law[law.groups("")].append(identifier)
        self._citations: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        code_citations = citations.filter(~pl.col("is_note"), status="resolved", context="note")
        for note_id, offset, target_id in code_citations["source_id", "span_start", "target_id"].iter_rows():
            self._citations[note_id].append((offset, target_id))

    def resolve_scope(self, note: _Note, match: _Match) -> list[str]:
        """Return the identifiers in which the definition `match` applies, beginning with its own `note`."""
        scope_ids, scope = [note.note_id], match.scope
        if not scope:
            return scope_ids
        # The law, its division and its title must all agree, because each title of an omnibus law is often an Act.
        if match.law and (scope["unit"] in ("Act", "division") or (scope["unit"] == "title" and match.law[2])):
            scope_ids += self._ids_by_law.get(match.law, [])
        if not scope["unit"] and _NAMES_CODE.search(scope["targets"]):
            scope_ids += self._get_cited_ids(note, scope.span("targets"))
        elif scope["bracket"] and (enacted := _ENACTED.search(scope.string, *scope.span("bracket"))):
            scope_ids += [note.owner_id] if "this section" in enacted[0] else []
            scope_ids += self._get_cited_ids(note, enacted.span())
        return list(dict.fromkeys(scope_ids))

    def _get_cited_ids(self, note: _Note, span: Span) -> list[str]:
        return [target_id for offset, target_id in self._citations[note.note_id] if span[0] <= offset < span[1]]
