"""Resolving citations in user input: a whole document, or a single command argument."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, proxy

from uscode_platform.citations.documents.act_index import ActIndex
from uscode_platform.citations.documents.arguments import resolve_abbreviated_citation
from uscode_platform.citations.documents.authorities import SIGNAL
from uscode_platform.citations.documents.normalization import normalize_text
from uscode_platform.citations.documents.quotations import find_quotations, is_in_spans
from uscode_platform.citations.documents.references import AMBIGUOUS, DocumentResolver, Reference
from uscode_platform.citations.documents.statutory_text import resolve_statutory_text
from uscode_platform.citations.grammar import normalize_dashes
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.targets import (
    Address,
    Target,
    get_existing_address,
    look_up_target,
    parse_address,
    resolve_level_id,
)
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.identifiers import (
    CODE_PREFIX,
    LEVEL_PREFIXES,
    SECTION_ID_PATTERN,
    Identifier,
    format_citation,
    get_title,
)
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import escape_path, quote_literal

MAX_TEXT_LENGTH = 50_000_000
MAX_CITATION_COUNT = 2_000_000
MAX_ARGUMENT_LENGTH = 2_000

_STRUCTURE_TABLES = ("levels", "sections", "provisions")
_POPULAR_NAMES_QUERY = """
    SELECT name, section_id, sum(mentions)::INTEGER FROM popular_names
    GROUP BY ALL HAVING section_id IS NOT NULL OR sum(mentions) > 1 ORDER BY ALL
"""
_NOTE_ACTS_QUERY = """
    SELECT short_title, min(section_id) FROM statutory_notes
    WHERE short_title IS NOT NULL AND law_section IS NULL AND NOT starts_with(heading, 'Short Title')
    GROUP BY short_title HAVING count(DISTINCT section_id) = 1 ORDER BY ALL
"""
_ARGUMENT_PREFIX = re.compile(
    rf"[\s“\"'(\[]*+{SIGNAL}{{0,3}}+(?i:under )?(?:the )?(?:[^\d§]*(?:Act|Code)(?: of \d{{4}})?[,:]? \(?)?"
)
_ARGUMENT_SUFFIX = re.compile(r"(?:\s++\([^()]{4,}+\)|\(\d{4}\)|,? \d{4} ed\b|[\s.,;”\"')\]])*+")
_act_index_cache: WeakKeyDictionary[Snapshot, ActIndex] = WeakKeyDictionary()
_outline_cache: WeakKeyDictionary[Snapshot, Outline] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Citation:
    """One reference to one target. The fields are those of the `citations` table; the span is in the input text."""

    text: str
    target_id: str | None
    status: str
    moved_to: str | None
    kind: str
    target_section_id: str | None
    span_start: int
    span_end: int
    in_range: bool
    is_note: bool
    open_ended: bool


def cite(snapshot: Snapshot, text: str, at: str | None = None) -> list[Citation]:
    """Find the citations in `text` and resolve them against `snapshot`.

    Args:
        text: Any text of up to MAX_TEXT_LENGTH characters.
        at: A citation to a provision. If given, relative citations such as "paragraph (2)" are resolved from it.
    """
    return create_citations(text, find_references(snapshot, text, at))


def find_references(
    snapshot: Snapshot, text: str, at: str | None = None, footnote_spans: Sequence[tuple[int, int]] = ()
) -> list[Reference]:
    """Return what `cite` does, with one record for a whole range. `footnote_spans` are the footnotes in `text`."""
    if len(text) > MAX_TEXT_LENGTH:
        raise UscodeError(f"The text is longer than {MAX_TEXT_LENGTH // 1_000_000} million characters.")
    snapshot.require_tables(*_STRUCTURE_TABLES)
    outline, normalized = get_outline(snapshot), normalize_text(text)

    def is_within(spans: Sequence[tuple[int, int]], offset: int) -> bool:
        return bool(spans) and is_in_spans(spans, normalized.get_original_span(offset, offset + 1)[0])

    resolver = DocumentResolver(outline, partial(get_act_index, snapshot), normalized.text)
    found = resolver.resolve_references(partial(is_within, footnote_spans), partial(is_within, find_quotations(text)))
    if at:
        origin = get_existing_address(outline, locate_provision(snapshot, at))
        found = iter(resolve_statutory_text(outline, normalized.text, origin, found))
    references, target_count = [], 0
    for reference in found:
        if (target_count := target_count + len(reference.targets)) > MAX_CITATION_COUNT:
            raise UscodeError(f"The text has more than {MAX_CITATION_COUNT:,} citations, counting range members.")
        reference.span_start, reference.span_end = normalized.get_original_span(
            reference.span_start, reference.span_end
        )
        references.append(reference)
    return references


def create_citations(text: str, references: Iterable[Reference]) -> list[Citation]:
    """Return a citation for each target of the `references` in `text`."""
    return [
        Citation(
            text[reference.span_start : reference.span_end],
            target.target_id,
            target.status,
            target.moved_to,
            reference.kind,
            target.target_section_id,
            reference.span_start,
            reference.span_end,
            reference.is_range,
            reference.is_note,
            reference.open_ended,
        )
        for reference in references
        for target in reference.targets
    ]


def find_argument_references(snapshot: Snapshot, text: str) -> list[Reference]:
    """Return the references in a search query or command argument, which may be abbreviated: "erisa 502(a)"."""
    references = find_references(snapshot, text)
    if any(reference.candidates or _list_code_targets([reference]) for reference in references):
        return references
    abbreviated = resolve_abbreviated_citation(get_outline(snapshot), partial(get_act_index, snapshot), text)
    return [abbreviated] if abbreviated else references


def resolve_target(snapshot: Snapshot, text: str) -> Target:
    """Return the target in the Code of the single citation or identifier `text`, whether or not it exists."""
    if len(text) > MAX_ARGUMENT_LENGTH:
        raise UscodeError(f"A citation cannot be longer than {MAX_ARGUMENT_LENGTH:,} characters, got {len(text):,}.")
    text = text.strip()
    if identifier := _parse_abbreviated_identifier(text):
        snapshot.require_tables(*_STRUCTURE_TABLES)
        return _resolve_identifier(get_outline(snapshot), identifier)
    references = find_argument_references(snapshot, text)
    if not references:
        raise UscodeError(f"“{text}” is not a citation. Try one like “5 U.S.C. 552(b)” or /us/usc/t5/s552/b.")
    if ambiguous := next((reference for reference in references if reference.targets == [AMBIGUOUS]), None):
        raise UscodeError(f"“{text}” is ambiguous: {describe_ambiguity(ambiguous)}.")
    targets = _list_code_targets(references)
    if targets and references[0].kind == "act" and references[0].is_note:
        note = f"{format_citation(targets[0].target_id or '')} note"
        raise UscodeError(f"“{text}” names no provision: that Act is set out in {note}.")
    if not targets:
        is_act = references[0].kind == "act"
        cause = "the Code does not show where that Act or part is classified" if is_act else "it is outside the Code"
        raise UscodeError(f"“{text}” names no provision: {cause}.")
    if len(targets) > 1:
        raise UscodeError(f"“{text}” is {len(targets)} citations. Give one, such as {targets[0].target_id}.")
    if remainder := _find_unparsed_text(text, references):
        understood = format_citation(targets[0].target_id or "")
        raise UscodeError(
            f"“{text}” was only partly understood: it cites {understood}, and “{remainder}” is left over."
        )
    return targets[0]


def describe_ambiguity(reference: Reference) -> str:
    """Return why the ambiguous `reference` has no target."""
    if reference.candidates:
        return f"the name fits the {' and the '.join(reference.candidates)}"
    return "the context does not show which title or Act is meant"


def _list_code_targets(references: list[Reference]) -> list[Target]:
    targets = (target for reference in references for target in reference.targets)
    return list(dict.fromkeys(target for target in targets if target.status not in ("external", "ambiguous")))


def _find_unparsed_text(text: str, references: list[Reference]) -> str:
    """Return the text before or after `references`, other than a signal, an Act's name or a parenthetical."""
    prefix = text[: min(reference.span_start for reference in references)]
    suffix = text[max(reference.span_end for reference in references) :]
    if not _ARGUMENT_PREFIX.fullmatch(prefix):
        return prefix.strip()
    return "" if _ARGUMENT_SUFFIX.fullmatch(suffix) else suffix.strip()


def locate_provision(snapshot: Snapshot, text: str) -> str:
    """Return the identifier of the provision, stub or level that the citation or identifier `text` names.

    Raises:
        NotFoundError: The target has moved or does not exist, or its title is not loaded.
        UscodeError: `text` is not exactly one citation to the Code.
    """
    target_id, section_id, status, moved_to, *_ = resolve_target(snapshot, text)
    assert target_id, "a target in the Code has an identifier"
    citation = target_id if "#" in target_id else format_citation(target_id)  # A citation omits the suffix.
    if moved_to:
        raise NotFoundError(f"{citation} has moved to {format_citation(moved_to)}.")
    if status == "not_loaded":
        raise NotFoundError(f"Title {get_title(target_id)} is not loaded in release {snapshot.release}.")
    if status == "dangling":
        raise NotFoundError(f"There is no {citation} in release {snapshot.release}.")
    title = get_outline(snapshot).get_title_outline(get_title(target_id))
    if section_id is None or (title and target_id in title.provisions):
        return target_id
    if status == "partial":
        section = format_citation(section_id)
        raise NotFoundError(f"There is no {citation} in release {snapshot.release}, though there is {section}.")
    return section_id


def _parse_abbreviated_identifier(text: str) -> Identifier | None:
    """Parse `text` as an identifier whose `/us/usc/` prefix is optional: `t5/s552` or `T5/s552/`."""
    path = text.removeprefix("/").removeprefix(CODE_PREFIX[1:]).rstrip("/")
    return Identifier.try_parse(CODE_PREFIX + path[:1].lower() + path[1:]) if len(path.split()) == 1 else None


def _resolve_identifier(outline: Outline, identifier: Identifier) -> Target:
    """Look up `identifier`, which may have hyphens for en dashes and may omit outer levels: t5/ch5 for t5/ptI/ch5."""
    title = outline.get_title_outline(identifier.title)
    target_id = normalize_dashes(str(identifier))
    for candidate_id in (str(identifier), target_id):
        if title and (candidate_id in title.levels or candidate_id in title.provisions):
            return look_up_target(outline, get_existing_address(outline, candidate_id))
    if re.match(SECTION_ID_PATTERN, target_id):
        return look_up_target(outline, parse_address(target_id))
    levels = [_expand_level_step(normalize_dashes(step)) for step in identifier.steps]
    if all(levels) and not identifier.suffix:
        target_id = resolve_level_id(title, [str(Identifier(identifier.title))], "/".join(levels))
    return look_up_target(outline, Address("code", identifier.title, identifier=target_id))


def _expand_level_step(step: str) -> str:
    """Return `chapter 5` for the `step` `ch5`, or an empty string if `step` is not a level."""
    for kind, prefix in LEVEL_PREFIXES.items():  # No prefix is the start of another.
        if step.startswith(prefix) and step != prefix:
            return f"{kind} {step.removeprefix(prefix)}"
    return ""


def get_outline(snapshot: Snapshot) -> Outline:
    """Return the outline of `snapshot`, cached for the snapshot's lifetime."""
    if snapshot not in _outline_cache:
        _outline_cache[snapshot] = Outline(partial(_read_rows, proxy(snapshot)), snapshot.as_of.keys())
    return _outline_cache[snapshot]


def get_act_index(snapshot: Snapshot) -> ActIndex:
    """Return the index of the Act names of `snapshot`, cached for the snapshot's lifetime."""
    if snapshot not in _act_index_cache:
        acts = _read_rows(snapshot, "acts", "act_id,name,law,target_id", None)
        appendix_acts = [
            (level_id, heading)
            for title in snapshot.as_of
            if title.endswith("a")
            for level_id, heading in _read_rows(snapshot, "levels", "level_id,heading", title)
            if "/pl/" in level_id and level_id.count("/") == 6
        ]
        _act_index_cache[snapshot] = ActIndex(
            get_outline(snapshot),
            acts,
            _query_optional_table(snapshot, "popular_names", _POPULAR_NAMES_QUERY),
            _query_optional_table(snapshot, "statutory_notes", _NOTE_ACTS_QUERY),
            appendix_acts,
        )
    return _act_index_cache[snapshot]


def _query_optional_table(snapshot: Snapshot, table: str, query: str) -> list[tuple[Any, ...]]:
    if not snapshot.has_table(table):
        return []
    with snapshot.open_cursor(query) as cursor:
        return cursor.execute(query).fetchall()


def _read_rows(snapshot: Snapshot, table: str, columns: str, title: str | None) -> list[tuple[Any, ...]]:
    if not snapshot.has_table(table):  # Provisions can be looked up before the citation stages have run.
        return []
    path = snapshot.get_paths(table).get(title) if title else None
    if title and not path:
        return []
    # Reading one title's file is faster than planning a query on the view of all titles.
    relation = f"read_parquet({quote_literal(escape_path(str(path)))}, hive_partitioning = false)" if path else table
    query = f"SELECT {columns} FROM {relation}" + (" ORDER BY position" if table in _STRUCTURE_TABLES else "")
    with snapshot.open_cursor("" if path else query) as cursor:
        return cursor.execute(query).fetchall()
