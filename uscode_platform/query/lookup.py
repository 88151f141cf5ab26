"""Answering `Client.get_provision`: deciding whether a citation names a provision, a note or a law."""

import re
from dataclasses import replace

from uscode_platform.citations.typed import MAX_ARGUMENT_LENGTH, locate_provision, resolve_target
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.identifiers import Identifier, format_citation, get_title
from uscode_platform.laws.grammar import format_law_citation
from uscode_platform.query.later_laws import describe_later_enactment, warn_about_note
from uscode_platform.query.law_references import (
    LawReference,
    NamedLaw,
    NoteReference,
    find_named_laws,
    normalize_name,
    parse_law_reference,
    parse_note_reference,
)
from uscode_platform.query.laws import LAW_TABLES, LawSummary, get_law
from uscode_platform.query.provisions import ProvisionText, get_provision
from uscode_platform.query.statutory_notes import (
    NoteSelection,
    StatutoryNote,
    add_text,
    find_law_provision,
    list_owner_notes,
)
from uscode_platform.query.title_query import query_title
from uscode_platform.warehouse.snapshot import Snapshot

type LookupResult = ProvisionText | NoteSelection | LawSummary

MAX_NAMED_LAW_COUNT = 25

_CODE_CITATION = re.compile(r"U\.? ?S\.? ?C|^/?(?:us/usc/)?t\d|^title \d", re.IGNORECASE)


def look_up_citation(snapshot: Snapshot, citation: str, *, include_notes: bool = False) -> LookupResult:
    """Return the provision, level, notes or law that `citation` names."""
    if len(citation) > MAX_ARGUMENT_LENGTH:
        raise UscodeError(
            f"A citation cannot be longer than {MAX_ARGUMENT_LENGTH:,} characters, got {len(citation):,}."
        )
    result = _look_up(snapshot, " ".join(citation.split()), include_notes)
    if isinstance(result, ProvisionText):
        return result
    notes = [note for note in result.statutory_notes if note.text]
    warnings = [warning for note in notes for warning in warn_about_note(snapshot, note)]
    return replace(result, warnings=list(dict.fromkeys(warnings)))


def _look_up(snapshot: Snapshot, text: str, include_notes: bool) -> LookupResult:
    if note_reference := parse_note_reference(text):
        return _select_owner_notes(snapshot, note_reference)
    reference = parse_law_reference(text)
    has_laws = all(map(snapshot.has_table, LAW_TABLES))
    if reference.law_id and (has_laws or not reference.pinpoint):
        return get_law(snapshot, reference.law_id, reference.pinpoint)
    may_be_name = has_laws and not _CODE_CITATION.search(text)
    if may_be_name and not reference.pinpoint and (result := _look_up_name(snapshot, reference, allow_partial=False)):
        return result
    try:
        provision = get_provision(snapshot, text, include_notes=include_notes)
    except UscodeError as error:
        if may_be_name and (result := _look_up_name(snapshot, reference, allow_partial=True)):
            return result
        if isinstance(error, NotFoundError) and (explanation := _explain_missing_section(snapshot, text)):
            raise NotFoundError(f"{error} {explanation}") from error
        raise
    return provision


def _explain_missing_section(snapshot: Snapshot, text: str) -> str | None:
    if snapshot.requested_date is None:
        return None
    identifier = Identifier.try_parse(resolve_target(snapshot, text).target_id or "")
    return describe_later_enactment(snapshot, str(identifier.section)) if identifier and identifier.section else None


def _select_owner_notes(snapshot: Snapshot, reference: NoteReference) -> NoteSelection:
    snapshot.require_tables("note_laws", "notes")
    owner_id = locate_provision(snapshot, reference.owner)
    rows = query_title(
        snapshot, get_title(owner_id), "SELECT section_id FROM {provisions} WHERE provision_id = $id", id=owner_id
    )
    owner_id = rows[0]["section_id"] if rows else owner_id
    cite = f"{format_citation(owner_id)} note"
    notes = list_owner_notes(snapshot, owner_id)
    if not notes:
        raise NotFoundError(f"{format_citation(owner_id)} has no statutory note in release {snapshot.release}.")
    if reference.number is not None:
        notes = [note for note in notes if note.note_id == f"{owner_id}#note{reference.number}"]
    elif reference.name:
        notes = _filter_by_name(snapshot, notes, reference.name)
    if not notes:
        choice = f"“{reference.name}”" if reference.name else f"number {reference.number}"
        raise NotFoundError(f"No statutory note under {format_citation(owner_id)} fits {choice}. “{cite}” lists them.")
    return _create_selection(snapshot, cite, notes)


def _filter_by_name(snapshot: Snapshot, notes: list[StatutoryNote], name: str) -> list[StatutoryNote]:
    """Return the `notes` that `name` fits: a law's citation, a short title or words of a heading."""
    reference = parse_law_reference(name)
    key = normalize_name(reference.name)
    if reference.law_id:
        notes = [note for note in notes if note.law_id == reference.law_id]
    else:
        names = [[normalize_name(own) for own in (note.short_title or "", note.heading)] for note in notes]
        notes = [note for note, own in zip(notes, names, strict=True) if key in own] or [
            note for note, own in zip(notes, names, strict=True) if set(key.split()) <= set(" ".join(own).split())
        ]
    return find_law_provision(snapshot, notes, reference.pinpoint) if reference.pinpoint else notes


def _look_up_name(snapshot: Snapshot, reference: LawReference, *, allow_partial: bool) -> LookupResult | None:
    """Return the note that sets out the law named in `reference`, else that law's summary, else the notes that fit."""
    names = find_named_laws(snapshot, reference.name, allow_partial=allow_partial)
    whole_law_ids = {name.law_id for name in names if name.is_whole_law}
    names = [name for name in names if name.is_enacted] or names
    law_ids = list(dict.fromkeys(name.law_id for name in names))
    if not names:
        return None
    if len(law_ids) > MAX_NAMED_LAW_COUNT:
        raise NotFoundError(f"“{reference.name}” fits the short titles of {len(law_ids)} laws. Give more of the name.")
    notes = _list_naming_notes(snapshot, names)
    if len(law_ids) > 1:
        if {note.law_id for note in notes} == set(law_ids) and not reference.pinpoint:
            return _create_selection(snapshot, reference.name, notes)
        choices = dict.fromkeys(f"{name.short_title} ({format_law_citation(name.law_id)})" for name in names)
        raise NotFoundError(f"“{reference.name}” fits several laws. Give one of: {'; '.join(choices)}.")
    if reference.pinpoint:
        return get_law(snapshot, law_ids[0], reference.pinpoint)
    # A Short Title note only names its law, which is set out elsewhere.
    if substantive_notes := [note for note in notes if not note.heading.startswith("Short Title")]:
        return _create_selection(snapshot, names[0].short_title, substantive_notes)
    if law_ids[0] in whole_law_ids:
        return get_law(snapshot, law_ids[0])
    return (
        _create_selection(snapshot, names[0].short_title, notes)
        if notes
        else get_provision(snapshot, names[0].source_id)
    )


def _list_naming_notes(snapshot: Snapshot, names: list[NamedLaw]) -> list[StatutoryNote]:
    sources = {(name.source_id, name.law_id) for name in names if "#note" in name.source_id}
    owner_ids = sorted({source_id.rpartition("#note")[0] for source_id, _ in sources})
    notes = [note for owner_id in owner_ids[:MAX_NAMED_LAW_COUNT] for note in list_owner_notes(snapshot, owner_id)]
    return [note for note in notes if (note.note_id, note.law_id) in sources and note.short_title]


def _create_selection(snapshot: Snapshot, cite: str, notes: list[StatutoryNote]) -> NoteSelection:
    if len({note.note_id for note in notes}) == 1:
        notes = [note if note.text else add_text(snapshot, note) for note in notes]
    return NoteSelection(cite=cite, release=snapshot.release, statutory_notes=notes)
