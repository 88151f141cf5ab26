"""Finding the sections and notes that a query cites."""

import re
from dataclasses import dataclass, field

from uscode_platform.citations.resolution.targets import Target
from uscode_platform.citations.typed import find_argument_references, resolve_target
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.search.tokenization import STOP_WORDS, tokenize_text
from uscode_platform.warehouse.snapshot import Snapshot

_CITATION_FILLER = ("see", "et", "seq", "note", "supp", "ed", "west", "lexis", "u", "c", "usc", "code", "title", "no")
_DESIGNATION = re.compile(r"\d|\btitle [ivxl]+\b", re.IGNORECASE)
_PUBLIC_LAW = re.compile(
    r"\b(?:pub(?:lic)?\.? ?l(?:aw)?|p\.? ?l)\.? ?(?:no\.? ?)?(\d{2,3}) ?[-–—] ?(\d{1,4})\b|/us/pl/(\d{2,3})/(\d{1,4})$",
    re.IGNORECASE,
)

_NOTES_QUERY = """
    SELECT note_id FROM statutory_notes JOIN notes USING (title, note_id)
    WHERE title = $title AND statutory_notes.section_id = $id ORDER BY position
"""
_PROVISION_QUERY = "SELECT provision_id FROM provisions WHERE title = $title AND lower(provision_id) = lower($id)"
"""Finds 501(c)(3) for 501(C)(3)."""
_LAW_QUERY = """
    SELECT section_id, NULL AS note_id, min(action != 'enacted')::INTEGER AS rank, title FROM amendments
    WHERE law_id = $id GROUP BY ALL
    UNION ALL
    SELECT coalesce(section_id, owner_id), note_id, 2, title FROM statutory_notes WHERE law_id = $id
"""
_LEVEL_SECTIONS_QUERY = """
    WITH RECURSIVE subtree(level_id) AS (
        SELECT $id UNION ALL SELECT levels.level_id FROM levels JOIN subtree ON parent_id = subtree.level_id
        WHERE title = $title
    )
    SELECT section_id FROM sections WHERE title = $title AND parent_id IN (FROM subtree) ORDER BY position
"""


@dataclass
class CitedDocuments:
    provision_ids: dict[str, str] = field(default_factory=dict)
    """The cited provision of each cited section, and the owner of each cited note, in the order of citation."""
    note_ids: set[str] = field(default_factory=set)
    """The keys of `provision_ids` that are notes."""
    notices: list[str] = field(default_factory=list)
    is_whole_query: bool = False
    """Whether the query has no search terms besides the citations."""


def find_cited_documents(snapshot: Snapshot, query: str) -> CitedDocuments:
    """Return the sections and notes that `query` cites, or that a Public Law which it consists of acted on."""
    cited = CitedDocuments()
    if (law := _PUBLIC_LAW.search(query)) and _is_filler(f"{query[: law.start()]} {query[law.end() :]}", False):
        _add_law(snapshot, cited, "/us/pl/{}/{}".format(*filter(None, law.groups())))
        cited.is_whole_query = True
        return cited
    if target := _resolve_identifier(snapshot, query):
        _add_target(snapshot, cited, target)
        cited.is_whole_query = True
        return cited
    # The name of an Act alone is ranked, so that the hits go beyond its first section.
    references = [
        reference
        for reference in (find_argument_references(snapshot, query) if _DESIGNATION.search(query) else [])
        if any(map(_is_in_code, reference.targets))
    ]
    for reference in references:
        targets = list(filter(_is_in_code, reference.targets))
        text = query[reference.span_start : reference.span_end]
        if "usc" not in "".join(tokenize_text(text)) and len(targets) == 1 and not text.lower().startswith("title"):
            cited.notices.append(f"“{text}” is read as {format_citation(targets[0].target_id or '')}.")
        for target in targets:
            if not (reference.is_note and _add_notes(snapshot, cited, target)):
                _add_target(snapshot, cited, target)
    if references:
        start, end = min(item.span_start for item in references), max(item.span_end for item in references)
        cited.is_whole_query = _is_filler(f"{query[:start]} {query[end:]}", True)
    return cited


def _is_in_code(target: Target) -> bool:
    return target.target_id is not None and target.status not in ("external", "ambiguous")


def _is_filler(text: str, allow_numbers: bool) -> bool:
    """Return whether `text` has only the words that accompany a citation."""
    words = tokenize_text(text)
    return all(word in STOP_WORDS or word in _CITATION_FILLER or (allow_numbers and word.isdigit()) for word in words)


def _resolve_identifier(snapshot: Snapshot, query: str) -> Target | None:
    """Return the target of `query` if it is an identifier such as /us/usc/t5/s552, and otherwise None."""
    try:
        return resolve_target(snapshot, query) if " " not in query and "/" in query else None
    except UscodeError:
        return None


def _add_law(snapshot: Snapshot, cited: CitedDocuments, law_id: str) -> None:
    """Add the sections that the law enacted, then those that it changed, then the notes that quote it."""
    snapshot.require_tables("laws", "amendments", "statutory_notes")
    title_ranks = {title: rank for rank, title in enumerate(snapshot.as_of)}

    def get_sort_key(row: dict[str, str]) -> tuple[object, ...]:
        parts = re.split(r"(\d+)", row["note_id"] or row["section_id"])
        return row["rank"], title_ranks[row["title"]], [int(part) if part.isdigit() else part for part in parts]

    for row in sorted(snapshot.query(_LAW_QUERY, {"id": law_id}), key=get_sort_key):
        cited.provision_ids[row["note_id"] or row["section_id"]] = row["section_id"]
        cited.note_ids.update(filter(None, [row["note_id"]]))
    names = snapshot.query("SELECT short_title FROM laws WHERE law_id = ? AND short_title NOTNULL", [law_id])
    law = format_citation(law_id) + (f" ({names[0]['short_title']})" if names else "")
    cited.notices.append(
        f"These are the sections that {law} enacted, then those that it changed, then the notes that quote it."
        if cited.provision_ids
        else f"No section or statutory note of release {snapshot.release} credits {law}."
    )


def _add_notes(snapshot: Snapshot, cited: CitedDocuments, target: Target) -> bool:
    """Add the statutory notes under the section of `target`, and return whether it has any."""
    if not (section_id := target.target_section_id) or not snapshot.has_table("passages"):
        return False
    note_ids = [
        row["note_id"] for row in snapshot.query(_NOTES_QUERY, {"id": section_id, "title": get_title(section_id)})
    ]
    cited.provision_ids |= dict.fromkeys(note_ids, section_id)
    cited.note_ids.update(note_ids)
    return bool(note_ids)


def _add_target(snapshot: Snapshot, cited: CitedDocuments, target: Target) -> None:
    """Add the sections of `target` to `cited`, with a notice if the target has moved or does not exist."""
    assert target.target_id, "a target in the Code has an identifier"
    title, citation = get_title(target.target_id), format_citation(target.target_id)
    if target.moved_to:
        cited.notices.append(f"{citation} has moved to {format_citation(target.moved_to)}.")
        _add_target(snapshot, cited, resolve_target(snapshot, target.moved_to))
    elif target.status == "not_loaded":
        cited.notices.append(f"Title {title} is not loaded in release {snapshot.release}.")
    elif target.status == "dangling":
        cited.notices.append(f"There is no {citation} in release {snapshot.release}.")
    elif section_id := target.target_section_id:
        if target.status == "partial":
            for row in snapshot.query(_PROVISION_QUERY, {"id": target.target_id, "title": title}):
                cited.provision_ids.setdefault(section_id, row["provision_id"])
                return
            cited.notices.append(f"There is no provision {citation}, though there is {format_citation(section_id)}.")
        cited.provision_ids.setdefault(section_id, target.target_id)
    else:
        for row in snapshot.query(_LEVEL_SECTIONS_QUERY, {"id": target.target_id, "title": title}):
            cited.provision_ids.setdefault(row["section_id"], row["section_id"])
