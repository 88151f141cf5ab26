"""The dependents of a provision: the text that cites it or uses its definitions, directly or transitively."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal

from uscode_platform.citations.resolution.outline import get_section_sort_key
from uscode_platform.citations.resolution.targets import parse_address
from uscode_platform.citations.typed import get_outline, resolve_target
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.identifiers import SECTION_ID_PATTERN, format_citation, get_title, remove_suffix
from uscode_platform.purposes.tables import DIRECTIONS, OVERRIDES, PURPOSE_NAMES, YIELDS
from uscode_platform.query.citing_text import CITATION_COLUMNS, add_purposes, read_sentences
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.warehouse.snapshot import Snapshot

MAX_DEPTH = 5

_SECTION_ID = re.compile(SECTION_ID_PATTERN)
_CITATIONS_QUERY = f"""
    SELECT {CITATION_COLUMNS} FROM citations WHERE context IN (SELECT unnest($contexts)) AND NOT is_note AND (
        ends_only OR coalesce(target_section_id, target_id) IN (SELECT unnest($ids))
        OR regexp_extract(moved_to, '{SECTION_ID_PATTERN}') IN (SELECT unnest($ids)))
    ORDER BY citation_id
"""
_OWN_CITATIONS_QUERY = f"""
    SELECT {CITATION_COLUMNS} FROM citations
    WHERE title = ? AND source_section_id = ? AND context = 'text' AND target_id IS NOT NULL ORDER BY citation_id
"""
_DEFINITIONS_QUERY = """
    SELECT definition_id, provision_id, term, subdivision_ids FROM definitions
    WHERE section_id IN (SELECT unnest(?)) ORDER BY title, position
"""
_TERM_USES_QUERY = (
    "SELECT DISTINCT definition_id, provision_id FROM term_uses WHERE definition_id IN (SELECT unnest(?))"
)

type _Row = dict[str, Any]
type _Frontier = dict[str, str]
"""The identifiers whose dependents are found next, each mapped to its section. A level maps to itself."""


@dataclass(frozen=True, slots=True)
class Dependent:
    """One citation, or one provision's use of one defined term."""

    source_id: str
    target_id: str
    purpose: str | None
    """None until the `purposes` table is built. The use of a term has the purpose `definition`."""
    confidence: float | None
    via: Literal["citation", "term"]
    text: str
    """The citation as written, or the term."""
    status: str
    depth: int
    """1 for a direct dependent, 2 for a dependent of one, and so on."""
    defines: tuple[str, ...] = ()
    """The terms whose definitions contain the citation, and so depend on its target."""
    direction: str | None = None
    """For an exception, whether the source `overrides` the target or `yields` to it."""
    sentence: str | None = None
    """The sentence that contains the citation. None for a term, and until the `predicates` table is built."""
    in_note: bool = False
    """Whether the source is a statutory note."""
    source_section_id: str = ""
    """The section that contains the source or that its note is under; for text outside any section, the level."""
    flags: tuple[StatusFlag, ...] = ()
    """The status flags of the source."""


@dataclass(frozen=True, slots=True)
class ImpactReport:
    """The dependents of a provision, with what a reader needs to judge whether the list is the whole answer."""

    target_id: str
    flags: tuple[StatusFlag, ...]
    dependents: list[Dependent]
    enclosing_count: int
    """The number of further citations that pass the filters and cite an ancestor of the target, up to its section."""
    yields_to: list[Dependent]
    """With the direction `overrides`: the exceptions in the target's own text by which it yields to others."""


@dataclass(frozen=True, slots=True)
class ImpactFilter:
    """Which dependents are listed and followed. `Client.get_impact` describes the fields."""

    purposes: Collection[str] = ()
    direction: str | None = None
    include_notes: bool = True

    def validate(self, snapshot: Snapshot) -> None:
        if not set(self.purposes) <= set(PURPOSE_NAMES):
            raise UscodeError(f"purposes must be a list of some of {', '.join(PURPOSE_NAMES)}, got {self.purposes!r}.")
        if self.direction not in (None, *DIRECTIONS):
            raise UscodeError(f"direction must be {' or '.join(DIRECTIONS)}, got {self.direction!r}.")
        snapshot.require_tables("citations", *(["purposes"] if self.purposes or self.direction else []))
        if self.direction and not snapshot.has_column("purposes", "direction"):
            raise UscodeError(f"Release {snapshot.release} has no directions yet. `uscode build` adds them.")

    def accepts(self, purpose: str | None, direction: str | None) -> bool:
        return (not self.purposes or purpose in self.purposes) and self.direction in (None, direction)


def find_dependents(
    snapshot: Snapshot,
    citation: str,
    depth: int = 1,
    purposes: Collection[str] = (),
    enclosing: bool = False,
    direction: str | None = None,
    include_notes: bool = True,
) -> list[Dependent]:
    """Return the law that depends on a provision or level, or on a descendant of it, by increasing depth."""
    return build_impact_report(
        snapshot, citation, depth, enclosing, ImpactFilter(purposes, direction, include_notes)
    ).dependents


def build_impact_report(
    snapshot: Snapshot, citation: str, depth: int, enclosing: bool, impact_filter: ImpactFilter
) -> ImpactReport:
    """Return the dependents of `citation` that pass `impact_filter`.

    Args:
        depth: The number of dependency steps to follow. A note is listed but not followed.
        enclosing: Whether citations to the ancestors of the provision count too. From depth 2 they always do, because
            a section depends on whatever its provisions depend on.
    """
    if not 1 <= depth <= MAX_DEPTH:
        raise UscodeError(f"depth must be between 1 and {MAX_DEPTH}, got {depth}.")
    impact_filter.validate(snapshot)
    target = resolve_target(snapshot, citation)
    assert target.target_id, "a target in the Code has an identifier"
    if target.target_section_id:
        frontier = {target.target_id: target.target_section_id}
    else:
        frontier = {identifier: identifier for identifier in _expand_level(snapshot, target.target_id)}

    dependents: dict[str, Dependent] = {}
    enclosing_ids: set[str] = set()
    visited_ids = set(frontier)
    for current_depth in range(1, depth + 1):
        citations = _find_citations_to(snapshot, frontier, impact_filter)
        if current_depth == 1 and not enclosing:
            enclosing_ids = {row["citation_id"] for row in citations if row["is_enclosing"]}
            citations = [row for row in citations if not row["is_enclosing"]]
        candidates = _build_citation_dependents(snapshot, citations, current_depth)
        if impact_filter.accepts("definition", None):
            candidates |= _find_term_dependents(snapshot, frontier, current_depth)
        new_dependents = {key: dependent for key, dependent in candidates.items() if key not in dependents}
        dependents |= new_dependents
        source_ids = {row.source_id for row in new_dependents.values() if not row.in_note} - visited_ids
        frontier = {source_id: _get_section_id(source_id) for source_id in source_ids}
        visited_ids |= source_ids
    is_missing = target.status in ("dangling", "partial") and not target.is_inline
    if is_missing and not dependents and not impact_filter.purposes and not impact_filter.direction:
        missing = format_citation(target.target_id or "")
        raise NotFoundError(f"There is no {missing} in release {snapshot.release}, and nothing cites it.")
    flags = find_flags(snapshot, {target.target_id, *(dependent.source_id for dependent in dependents.values())})
    flagged = (
        replace(row, flags=tuple(flags[row.source_id])) if row.source_id in flags else row
        for row in dependents.values()
    )
    has_yields_to = impact_filter.direction == OVERRIDES and target.target_section_id
    return ImpactReport(
        target_id=target.target_id,
        flags=tuple(flags.get(target.target_id, ())),
        dependents=sorted(flagged, key=_get_sort_key),
        enclosing_count=len(enclosing_ids - dependents.keys()),
        yields_to=_find_yielding_citations(snapshot, target.target_id, target.target_section_id or "")
        if has_yields_to
        else [],
    )


def _find_yielding_citations(snapshot: Snapshot, provision_id: str, section_id: str) -> list[Dependent]:
    """Return the citations by which `provision_id`, its descendants or its chapeaus yield to a provision outside it."""
    ancestor_ids = set(_iterate_enclosing_ids(provision_id))
    rows = [
        row
        for row in snapshot.query(_OWN_CITATIONS_QUERY, [get_title(section_id), section_id])
        if (row["source_id"] in ancestor_ids or provision_id in _iterate_enclosing_ids(row["source_id"]))
        and provision_id not in _iterate_enclosing_ids(row["target_id"])
    ]
    citations = [row for row in add_purposes(snapshot, rows) if row["direction"] == YIELDS]
    return sorted(_build_citation_dependents(snapshot, citations, 1).values(), key=_get_sort_key)


def _get_sort_key(dependent: Dependent) -> tuple[Any, ...]:
    source_key = get_section_sort_key(
        dependent.source_id
    )  # Equal for `s5a` and `s5/a`, so the identifier breaks the tie.
    return (
        dependent.depth,
        dependent.via,
        dependent.in_note,
        source_key,
        dependent.source_id,
        dependent.target_id,
        dependent.text,
    )


def _get_section_id(identifier: str) -> str:
    """Return the section of a provision below a section, and any other `identifier` unchanged."""
    match = _SECTION_ID.match(identifier)
    return match[1] if match and identifier.startswith("/", match.end()) else identifier


def _expand_level(snapshot: Snapshot, level_id: str) -> list[str]:
    """Return `level_id` and the identifiers of all levels and sections in it."""
    if not (outline := get_outline(snapshot).get_title_outline(get_title(level_id))):
        return [level_id]
    level_ids = {
        candidate_id
        for candidate_id in outline.levels
        if any(ancestor.level_id == level_id for ancestor in outline.list_enclosing_levels(candidate_id))
    }
    return [
        level_id,
        *level_ids,
        *(section.section_id for section in outline.sections if section.parent_id in level_ids),
    ]


def _iterate_enclosing_ids(identifier: str) -> Iterator[str]:
    """Yield `identifier`, then its ancestors up to its section. For a level, yield only `identifier`."""
    section_id = _get_section_id(identifier)
    yield identifier
    while len(identifier) > len(section_id):
        identifier = identifier.rpartition("/")[0]
        yield identifier


def _find_citations_to(snapshot: Snapshot, frontier: _Frontier, impact_filter: ImpactFilter) -> list[_Row]:
    """Return the citations to `frontier`, its descendants and its ancestors. The last have `is_enclosing` set."""
    ancestor_ids = set().union(*map(_iterate_enclosing_ids, frontier))

    def is_inside(target_id: str | None) -> bool:
        return bool(target_id) and not frontier.keys().isdisjoint(_iterate_enclosing_ids(target_id or ""))

    unit_ids = sorted(set(frontier.values()))
    has_notes = (
        impact_filter.include_notes and snapshot.has_table("purposes") and snapshot.has_column("purposes", "in_note")
    )
    rows = snapshot.query(_CITATIONS_QUERY, {"ids": unit_ids, "contexts": ["text", "note"] if has_notes else ["text"]})
    section_ids = [unit_id for unit_id in unit_ids if _SECTION_ID.fullmatch(remove_suffix(unit_id))]
    citations = {}
    for row in (*_match_long_ranges([row for row in rows if row["ends_only"]], section_ids), *rows):
        is_direct = is_inside(row["target_id"]) or is_inside(row["moved_to"])
        if is_direct or row["target_id"] in ancestor_ids or row["moved_to"] in ancestor_ids:
            citations[row["citation_id"]] = row | {"is_enclosing": not is_direct}
    # In a note, only the citations in the quoted words of a law have a purpose.
    return [
        row
        for row in add_purposes(snapshot, list(citations.values()))
        if (row["context"] == "text" or row["purpose"]) and impact_filter.accepts(row["purpose"], row["direction"])
    ]


def _match_long_ranges(endpoint_rows: list[_Row], section_ids: list[str]) -> Iterator[_Row]:
    """For each range that is stored as two `endpoint_rows`, yield a citation to the first of `section_ids` in it."""
    locations = {section_id: parse_address(section_id) for section_id in section_ids}
    sort_keys = {section_id: get_section_sort_key(location.section) for section_id, location in locations.items()}
    for first_row, last_row in pairwise(endpoint_rows):
        if first_row["range_id"] != last_row["range_id"]:
            continue
        start, end = parse_address(first_row["target_id"]), parse_address(last_row["target_id"])
        start_key, end_key = get_section_sort_key(start.section), get_section_sort_key(end.section)
        for section_id, location in locations.items():
            if location.title == start.title and start_key < sort_keys[section_id] < end_key:
                yield first_row | {"target_id": section_id, "status": "resolved"}
                break


def _build_citation_dependents(snapshot: Snapshot, citations: list[_Row], depth: int) -> dict[str, Dependent]:
    """Return a Dependent at `depth` for each of `citations`, by citation identifier."""
    sentences = read_sentences(snapshot, citations)
    terms_by_provision: dict[str, dict[str, None]] = {}
    for definition in _read_definitions(
        snapshot, {row["source_section_id"] for row in citations if row["context"] == "text"} - {None}
    ):
        for provision_id in (definition["provision_id"], *definition["subdivision_ids"]):
            terms_by_provision.setdefault(provision_id, {})[definition["term"]] = None
    dependents = {}
    for citation in citations:
        dependents[citation["citation_id"]] = Dependent(
            source_id=citation["source_id"],
            target_id=citation["target_id"],
            purpose=citation["purpose"],
            confidence=citation["confidence"],
            via="citation",
            text=citation["text"],
            status=citation["status"],
            depth=depth,
            defines=tuple(terms_by_provision.get(citation["source_id"], ())),
            direction=citation["direction"],
            sentence=sentences.get(citation["citation_id"]),
            in_note=citation["context"] == "note",
            source_section_id=citation["source_section_id"] or remove_suffix(citation["source_id"]),
        )
    return dependents


def _find_term_dependents(snapshot: Snapshot, frontier: _Frontier, depth: int) -> dict[str, Dependent]:
    """Return a Dependent at `depth` for each use of a term whose definition overlaps a provision of `frontier`."""
    if not snapshot.has_table("term_uses"):
        return {}
    definitions = {
        row["definition_id"]: row
        for row in _read_definitions(snapshot, set(frontier.values()))
        if not frontier.keys().isdisjoint((*_iterate_enclosing_ids(row["provision_id"]), *row["subdivision_ids"]))
    }
    dependents = {}
    for use in snapshot.query(_TERM_USES_QUERY, [list(definitions)]) if definitions else ():
        definition = definitions[use["definition_id"]]
        dependents[f"{use['provision_id']} {use['definition_id']}"] = Dependent(
            source_id=use["provision_id"],
            target_id=definition["provision_id"],
            purpose="definition",
            confidence=None,
            via="term",
            text=definition["term"],
            status="resolved",
            depth=depth,
            source_section_id=_get_section_id(use["provision_id"]),
        )
    return dependents


def _read_definitions(snapshot: Snapshot, section_ids: set[str]) -> list[_Row]:
    if not section_ids or not snapshot.has_table("definitions"):
        return []
    return snapshot.query(_DEFINITIONS_QUERY, [sorted(section_ids)])
