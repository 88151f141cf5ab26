"""The definitions of a term: all of them, or those in scope at a provision."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import get_title
from uscode_platform.definitions.conditions import build_context_key, is_condition_met
from uscode_platform.definitions.roles import MAIN, Tier
from uscode_platform.definitions.tables import WHOLE_CODE_SCOPE
from uscode_platform.definitions.terms import list_base_forms, normalize_term
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.warehouse.snapshot import Snapshot

MAX_TERM_LENGTH = 2000
MAX_BORROWED_COUNT = 10

# A home that an earlier version built keeps the hyphens in its keys.
TERM_KEY_SQL = "replace(term_key, '-', ' ')"
_CODE_ORDER = r"ORDER BY regexp_extract(title, '\d+')::INTEGER, title, position"
_DEFINITIONS_QUERY = f"""
    SELECT definition_id, provision_id, title, term, kind, text, scope_ids, scope_except_ids, scope_stated, decided_by
        {{role_columns}}
    FROM definitions WHERE definition_id = principal_id AND {{condition}} {_CODE_ORDER}
"""
_NOTE_DEFINITIONS_QUERY = f"""
    SELECT definition_id, note_id AS provision_id, title, term, kind, text, scope_ids, [] AS scope_except_ids,
        scope_text IS NOT NULL AS scope_stated, 'pattern' AS decided_by, role, condition, scope_text
    FROM note_definitions WHERE {{condition}} {_CODE_ORDER}
"""
_SECTION_QUERY = """
    SELECT provision_id, parent_id, depth, heading, text FROM provisions WHERE title = $title
        AND section_id = (SELECT section_id FROM provisions WHERE title = $title AND provision_id = $id)
    ORDER BY position
"""
_BORROWINGS_QUERY = "FROM definition_links WHERE kind = 'borrows' ORDER BY definition_id, target_id"
_NOTE_SUFFIX = re.compile(r"\s(?:note|nt)\.?\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class DefinitionText:
    """The text and scope of a principal definition. The fields are columns of `definitions` or `note_definitions`."""

    definition_id: str
    provision_id: str
    """The provision that defines the term, or the note that does."""
    title: str
    term: str
    kind: str
    text: str
    scope_ids: list[str]
    scope_except_ids: list[str]
    scope_stated: bool
    decided_by: str
    role: str | None = None
    """`main`, `addition` or `construction`. None in a home that an earlier version built."""
    condition: str | None = None
    scope_text: str | None = None
    """For a definition in a note, the words that state its scope."""


@dataclass(frozen=True, kw_only=True)
class Definition(DefinitionText):
    """A definition with those that it borrows and, if a provision was given, the reason that it applies there."""

    holds_in: str | None = None
    """The scope through which it applies at the given provision. None if no provision was given."""
    throughout: bool | None = None
    """Whether it applies in all of the given provision, and not only in a part. None if no provision was given."""
    adopted_by: str | None = None
    """The provision that adopts or cites it for `holds_in`. None within its own scope."""
    is_condition_met: bool | None = None
    """False if the given provision does not mention the subject of `condition`. None if no provision was given."""
    borrowed: list[DefinitionText]
    """The definitions that it borrows ("has the meaning given in"), directly or transitively."""
    not_found_at: list[str]
    """The provisions that it borrows from, but in which no definition of the term was found."""
    flags: list[StatusFlag] = field(default_factory=list)
    """The status flags on the provision that defines the term."""


class Location:
    """A provision or level, or the notes to a section, with what encloses it."""

    def __init__(self, snapshot: Snapshot, identifier: str, *, is_note: bool = False) -> None:
        """Read the surroundings of `identifier`. If `is_note`, the location is the notes that it owns."""
        self.snapshot, self.identifier, self.title = snapshot, identifier, get_title(identifier)
        self.is_note = is_note or "#note" in identifier
        self.section_rows = snapshot.query(_SECTION_QUERY, {"title": self.title, "id": identifier})
        levels = snapshot.query("SELECT level_id, parent_id FROM levels WHERE title = ?", [self.title])
        parent_ids = {row["level_id"]: row["parent_id"] for row in levels}
        parent_ids |= {row["provision_id"]: row["parent_id"] for row in self.section_rows}
        self.enclosing_ids = [identifier]
        """The identifier, its ancestors and the whole Code. A note is not part of the text that it is set out under."""
        while not self.is_note and (parent_id := parent_ids.get(self.enclosing_ids[-1])):
            self.enclosing_ids.append(parent_id)
        self.enclosing_ids = [*([] if self.is_note else self.enclosing_ids), WHOLE_CODE_SCOPE]
        self._inner_ids = {inner_id for inner_id in parent_ids if inner_id.startswith(f"{identifier}/")}

    @classmethod
    def parse(cls, snapshot: Snapshot, citation: str) -> Location:
        """Return the location that `citation` names."""
        from uscode_platform.citations.typed import locate_provision  # Compiling the citation grammar slows start-up.

        owner, separator, number = citation.strip().partition("#note")
        identifier = locate_provision(snapshot, _NOTE_SUFFIX.sub("", owner)) + separator + number
        return cls(snapshot, identifier, is_note=bool(_NOTE_SUFFIX.search(owner)))

    def encloses(self, scope_id: str) -> bool:
        """Return whether `scope_id` is a part of this location, or one of its notes."""
        if self.is_note:
            return (
                scope_id == self.identifier
                if "#" in self.identifier
                else scope_id.startswith(f"{self.identifier}#note")
            )
        return scope_id in self._inner_ids

    @cached_property
    def context_key(self) -> str:
        """The words against which conditions are tested: the enclosing subsection, or else the whole section."""
        subsection_id = next((row["provision_id"] for row in self.section_rows if self._is_subsection(row)), None)
        rows = [
            row
            for row in self.section_rows
            if not (subsection_id and row["depth"]) or f"{row['provision_id']}/".startswith(f"{subsection_id}/")
        ]
        return build_context_key([row[column] for row in rows for column in ("heading", "text")])

    def _is_subsection(self, row: Mapping[str, Any]) -> bool:
        return bool(row["depth"] == 1 and row["provision_id"] in self.enclosing_ids)


def find_definitions(snapshot: Snapshot, term: str, at: str | None = None) -> list[Definition]:
    """Return the definitions of `term` that are in scope at the citation `at`, or all of them if `at` is None."""
    if at is None:
        return find_all_definitions(snapshot, term)
    return find_definitions_in(Location.parse(snapshot, at), term)


def find_all_definitions(snapshot: Snapshot, term: str) -> list[Definition]:
    """Return every definition of `term`, in any inflection: those in the Code's text in order, then those in notes."""
    snapshot.require_tables("definitions", "definition_links")
    for term_key in _list_term_keys(term):
        condition = f"{TERM_KEY_SQL} = ?"
        texts = _query_definitions(snapshot, condition, [term_key]) + query_notes(snapshot, condition, [term_key])
        if texts:
            return resolve_borrowings(snapshot, texts)
    return []


def find_definitions_at(snapshot: Snapshot, term: str, identifier: str) -> list[Definition]:
    """Return the definitions of `term` in scope at the provision or level `identifier`, the governing one first."""
    return find_definitions_in(Location(snapshot, identifier), term)


def find_definitions_in(location: Location, term: str) -> list[Definition]:
    """Return the definitions of `term`, in any inflection, that are in scope at `location`."""
    term_keys = _list_term_keys(term)
    definitions_by_key = _find_definitions_by_key(location, term_keys)
    return next((definitions_by_key[key] for key in term_keys if key in definitions_by_key), [])


def _find_definitions_by_key(location: Location, term_keys: Sequence[str]) -> dict[str, list[Definition]]:
    """Return the definitions in scope at `location` for each of `term_keys` that has any.

    Main definitions come first, the narrowest scope leading, and then additions and rules of construction. After those
    come the definitions that apply in only a part of the location, and those whose condition it does not meet.
    """
    snapshot = location.snapshot
    snapshot.require_tables("definitions", "terms_in_force", "definition_links")
    parameters = [location.title, list(term_keys)]
    tier_columns = (
        "tier, condition" if snapshot.has_column("terms_in_force", "tier") else "0 AS tier, NULL AS condition"
    )
    scopes = snapshot.query(
        f"SELECT {TERM_KEY_SQL} AS term_key, definition_id, scope_id, except_ids, adopted_by, {tier_columns} "
        f"FROM terms_in_force WHERE title = ? AND {TERM_KEY_SQL} IN ? ORDER BY precedence, scope_id",
        parameters,
    )
    note_texts = query_notes(snapshot, "term_key IN ?", [list(term_keys)])
    scopes += [_describe_note_scope(text, scope_id) for text in note_texts for scope_id in text.scope_ids]
    ranked_scopes = sorted(
        ((rank, scope) for scope in scopes if (rank := _rank_scope(location, scope))), key=lambda pair: pair[0]
    )
    best_scopes: dict[str, tuple[tuple[int, ...], dict[str, Any]]] = {}
    for rank, scope in ranked_scopes:
        best_scopes.setdefault(scope["definition_id"], (rank, scope))

    texts = read_definitions(snapshot, list(best_scopes)) | {text.definition_id: text for text in note_texts}
    definitions = resolve_borrowings(snapshot, [texts[definition_id] for definition_id in best_scopes])
    definitions_by_key = defaultdict(list)
    for definition, ((is_unmet, is_partial, *_), scope) in zip(definitions, best_scopes.values(), strict=True):
        definitions_by_key[scope["term_key"]].append(
            replace(
                definition,
                holds_in=scope["scope_id"],
                throughout=not is_partial,
                adopted_by=scope["adopted_by"],
                is_condition_met=not is_unmet,
            )
        )
    return dict(definitions_by_key)


def follow_borrowings(
    definition_id: str, get_links: Callable[[str], Iterable[Mapping[str, Any]]]
) -> tuple[list[str], list[str]]:
    """Return the identifiers of the definitions that one borrows, transitively, and of the unresolved targets.

    Args:
        definition_id: The borrowing definition.
        get_links: Returns the rows of `definition_links` that start at a definition.
    """
    queue, unresolved_ids = [definition_id], []
    for borrower_id in queue:  # A breadth-first search: the loop appends to `queue`.
        for link in get_links(borrower_id):
            if link["kind"] != "borrows" or link["target_id"] in queue:
                continue
            if not link["is_resolved"]:
                unresolved_ids.append(link["target_id"])
            elif len(queue) <= MAX_BORROWED_COUNT:
                queue.append(link["target_id"])
    return queue[1:], unresolved_ids


def get_term_key(term: str) -> str:
    """Return the normalized form of `term`, and raise UscodeError if it has none or is too long."""
    if len(term) > MAX_TERM_LENGTH:
        raise UscodeError(f"term must have at most {MAX_TERM_LENGTH:,} characters, got {len(term):,}.")
    if not (term_key := normalize_term(term)):
        raise UscodeError(f"term must have at least one letter or digit, got {term!r}.")
    return term_key


def read_definitions(snapshot: Snapshot, definition_ids: list[str]) -> dict[str, DefinitionText]:
    """Return the principal definitions among `definition_ids`, by identifier."""
    if not definition_ids:
        return {}
    titles = sorted(set(map(get_title, definition_ids)))
    texts = _query_definitions(snapshot, "title IN ? AND definition_id IN ?", [titles, definition_ids])
    return {text.definition_id: text for text in texts}


def query_notes(snapshot: Snapshot, condition: str, parameters: Sequence[object]) -> list[DefinitionText]:
    """Return the rows of `note_definitions` that meet the SQL `condition`; none if the table is not built."""
    if not snapshot.has_table("note_definitions"):
        return []
    return [
        DefinitionText(**row) for row in snapshot.query(_NOTE_DEFINITIONS_QUERY.format(condition=condition), parameters)
    ]


def resolve_borrowings(snapshot: Snapshot, texts: list[DefinitionText]) -> list[Definition]:
    """Return a Definition for each of `texts`, with `borrowed`, `not_found_at` and `flags` filled in."""
    if not texts:
        return []
    links = defaultdict(list)
    for link in snapshot.query(_BORROWINGS_QUERY):
        links[link["definition_id"]].append(link)
    borrowings = [follow_borrowings(text.definition_id, links.__getitem__) for text in texts]
    borrowed_texts = read_definitions(snapshot, sorted(set().union(*(borrowed_ids for borrowed_ids, _ in borrowings))))
    flags = find_flags(snapshot, [text.provision_id for text in texts if "#note" not in text.provision_id])
    return [
        Definition(
            **vars(text),
            borrowed=[borrowed_texts[borrowed_id] for borrowed_id in borrowed_ids],
            not_found_at=unresolved_ids,
            flags=flags.get(text.provision_id, []),
        )
        for text, (borrowed_ids, unresolved_ids) in zip(texts, borrowings, strict=True)
    ]


def _list_term_keys(term: str) -> list[str]:
    """Return the key of `term`, and then those of the verbs that it may be a participle of."""
    term_key = get_term_key(term)
    return [term_key, *list_base_forms(term_key)]


def _describe_note_scope(text: DefinitionText, scope_id: str) -> dict[str, Any]:
    """Return one scope of a definition in a note, in the form of a row of `terms_in_force`."""
    return {
        "term_key": normalize_term(text.term),
        "definition_id": text.definition_id,
        "scope_id": scope_id,
        "except_ids": [],
        "adopted_by": None,
        "tier": Tier.MAIN if text.role == MAIN else Tier.ADDITION,
        "condition": text.condition,
    }


def _rank_scope(location: Location, scope: Mapping[str, Any]) -> tuple[int, ...] | None:
    """Return `(is_unmet, is_partial, tier, depth)` for a row of `terms_in_force`, or None if it does not apply."""
    enclosing_ids, scope_id = location.enclosing_ids, scope["scope_id"]
    is_inner = location.encloses(scope_id)
    if not (is_inner or scope_id in enclosing_ids) or not set(enclosing_ids).isdisjoint(scope["except_ids"]):
        return None
    is_testable = scope["condition"] and location.section_rows and not location.is_note
    is_unmet = bool(is_testable) and not is_condition_met(scope["condition"], location.context_key)
    return is_unmet, is_inner and not location.is_note, scope["tier"], 0 if is_inner else enclosing_ids.index(scope_id)


def _query_definitions(snapshot: Snapshot, condition: str, parameters: Sequence[object]) -> list[DefinitionText]:
    role_columns = ", role, condition" if snapshot.has_column("definitions", "role") else ""
    query = _DEFINITIONS_QUERY.format(role_columns=role_columns, condition=condition)
    return [DefinitionText(**row) for row in snapshot.query(query, parameters)]
