"""The defined terms in a provision, and the defined terms that resemble a given one."""

from collections import Counter
from dataclasses import dataclass

from uscode_platform.core.errors import UscodeError
from uscode_platform.definitions.roles import Tier
from uscode_platform.definitions.terms import normalize_term
from uscode_platform.query.definitions import (
    TERM_KEY_SQL,
    Definition,
    Location,
    get_term_key,
    query_notes,
    read_definitions,
    resolve_borrowings,
)
from uscode_platform.warehouse.snapshot import Snapshot

MAX_SUGGESTION_COUNT = 5
_MIN_SIMILARITY = 0.88

_USES_QUERY = """
    SELECT provision_id, span_start, definition_id FROM term_uses WHERE title = ? AND provision_id IN ?
"""
_DEFINED_QUERY = "SELECT principal_id FROM definitions WHERE title = ? AND provision_id IN ? ORDER BY position"
_CONSTRUCTION_QUERY = f"""
    SELECT definition_id, term_key FROM terms_in_force
    WHERE title = ? AND tier = {Tier.CONSTRUCTION.value} AND scope_id IN ? ORDER BY scope_id DESC, term_key, precedence
"""
_SUGGESTIONS_QUERY = f"""
    SELECT term FROM (
        SELECT {TERM_KEY_SQL} AS key, min(term) AS term, count(*) AS definition_count FROM definitions GROUP BY key
    )
    WHERE key <> $key AND (jaro_winkler_similarity(key, $key) >= {_MIN_SIMILARITY} OR contains(key, $key))
    ORDER BY damerau_levenshtein(key, $key) / greatest(length(key), length($key)) - ln(definition_count) / 50, key
    LIMIT {MAX_SUGGESTION_COUNT}
"""


@dataclass(frozen=True, kw_only=True)
class TermInProvision(Definition):
    """A definition that governs a word of a provision, or that the provision itself states."""

    use_count: int
    """The number of uses in the provision and its subdivisions that it governs. A rule of construction has none."""
    is_defined_here: bool


def find_terms(snapshot: Snapshot, citation: str) -> list[TermInProvision]:
    """Return the terms that the provision `citation` uses or defines, and then the rules of construction for its words.

    Raises:
        UscodeError: `citation` names a level, or no provision.
    """
    snapshot.require_tables("definitions", "terms_in_force", "term_uses", "definition_links")
    location = Location.parse(snapshot, citation)
    use_counts: Counter[str] = Counter()
    if location.is_note:
        snapshot.require_tables("note_definitions")
        note_texts = query_notes(
            snapshot, "title = ? AND starts_with(note_id, ?)", [location.title, location.identifier]
        )
        texts = [text for text in note_texts if location.encloses(text.provision_id)]
        defined_ids = [text.definition_id for text in texts]
    elif not location.section_rows:
        raise UscodeError(f"Without a term, the citation must name a section or a part of one, got {citation!r}.")
    else:
        text_by_id = {
            row["provision_id"]: row["text"]
            for row in location.section_rows
            if row["provision_id"] == location.identifier or location.encloses(row["provision_id"])
        }
        parameters = [location.title, list(text_by_id)]
        indexes = {provision_id: index for index, provision_id in enumerate(text_by_id)}
        uses = snapshot.query(_USES_QUERY, parameters)
        uses.sort(key=lambda use: (indexes[use["provision_id"]], use["span_start"]))
        use_counts.update(use["definition_id"] for use in uses)
        defined_ids = [row["principal_id"] for row in snapshot.query(_DEFINED_QUERY, parameters)]
        construction_ids = _find_construction_rules(location, " ".join(text_by_id.values()))
        definition_ids = list(dict.fromkeys([*use_counts, *defined_ids, *construction_ids]))
        texts_by_id = read_definitions(snapshot, definition_ids)
        texts = [texts_by_id[definition_id] for definition_id in definition_ids]
    return [
        TermInProvision(
            **vars(definition),
            use_count=use_counts[definition.definition_id],
            is_defined_here=definition.definition_id in defined_ids,
        )
        for definition in resolve_borrowings(snapshot, texts)
    ]


def suggest_terms(snapshot: Snapshot, term: str) -> list[str]:
    """Return up to `MAX_SUGGESTION_COUNT` other defined terms that resemble `term`, the nearest first."""
    snapshot.require_tables("definitions")
    return [row["term"] for row in snapshot.query(_SUGGESTIONS_QUERY, {"key": get_term_key(term)})]


def _find_construction_rules(location: Location, text: str) -> list[str]:
    """Return the rules of construction in scope at `location` whose word occurs in `text`."""
    if not location.snapshot.has_column("terms_in_force", "tier"):
        return []
    text_key = f" {normalize_term(text)} "
    rules = location.snapshot.query(_CONSTRUCTION_QUERY, [location.title, location.enclosing_ids])
    return [rule["definition_id"] for rule in rules if f" {rule['term_key']} " in text_key]
