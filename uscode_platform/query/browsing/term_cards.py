"""The definitions that a term's page or card shows beside those in `DefinitionIndex`."""

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import Identifier
from uscode_platform.query.browsing.definition_index import DefinitionRecord
from uscode_platform.query.definitions import (
    Definition,
    find_definitions_at,
    get_term_key,
    query_notes,
    resolve_borrowings,
)
from uscode_platform.warehouse.snapshot import Snapshot


def find_note_definitions(snapshot: Snapshot, term: str) -> list[Definition]:
    """Return the definitions of `term` in statutory notes."""
    return resolve_borrowings(snapshot, query_notes(snapshot, "term_key = ?", [get_term_key(term)]))


def find_additions(snapshot: Snapshot, definition: DefinitionRecord, provision_id: str) -> list[Definition]:
    """Return the other definitions that add to `definition` in all of the provision `provision_id`."""
    if Identifier.parse(provision_id).title not in snapshot.as_of:
        raise UscodeError(f"at must be in a loaded title, got {provision_id!r}.")
    return [
        other
        for other in find_definitions_at(snapshot, definition.term, provision_id)
        if other.role == "addition"
        and other.throughout
        and other.is_condition_met
        and other.definition_id != definition.definition_id
    ]
