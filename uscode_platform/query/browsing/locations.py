"""Finding a citation's location in a release index, and the text and incoming citations of that location."""

from collections import Counter
from dataclasses import dataclass

import polars as pl

from uscode_platform.citations.typed import locate_provision, resolve_target
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.identifiers import Identifier, format_citation
from uscode_platform.query.browsing.entries import find_section_id
from uscode_platform.query.browsing.records import IncomingCitation
from uscode_platform.query.browsing.release_index import ReleaseIndex
from uscode_platform.query.provisions import ContentsEntry
from uscode_platform.uslm.outline import Provision


class LocationNotFoundError(NotFoundError):
    """Nothing is at a citation. `suggested_id` is where it moved to, or its nearest existing ancestor."""

    def __init__(self, message: str, suggested_id: str | None = None) -> None:
        super().__init__(message)
        self.suggested_id = suggested_id


@dataclass(frozen=True)
class Location:
    """A level, section or provision that exists."""

    id: str
    entry: ContentsEntry
    """The level or section itself, or the section that contains the provision."""


@dataclass(frozen=True)
class CitingSections:
    """One page of the sections that cite a location."""

    citations_by_section: dict[str, list[IncomingCitation]]
    total: int
    counts_by_purpose: dict[str, int]
    """The number of citing sections for each purpose, before the purpose filter is applied."""
    has_next_page: bool


def find_location(index: ReleaseIndex, citation: str) -> Location:
    """Return the location that `citation`, a citation or an identifier, names in `index`.

    A subdivision that is run into its parent's text has no identifier of its own, so its location is that parent.
    """
    if location := _get_location(index, citation):
        return location
    try:
        target = resolve_target(index.snapshot, citation)
    except UscodeError as error:
        raise LocationNotFoundError(str(error)) from error
    ancestor = _find_nearest_provision(index, target.target_id or "")
    if ancestor and target.is_inline:
        return ancestor
    try:
        identifier = locate_provision(index.snapshot, citation)
    except UscodeError as error:
        raise LocationNotFoundError(str(error), target.moved_to or (ancestor.id if ancestor else None)) from error
    if location := _get_location(index, identifier):
        return location
    raise LocationNotFoundError(f"There is no {format_citation(identifier)} in release {index.snapshot.release}.")


def get_provisions(index: ReleaseIndex, location: Location) -> list[Provision]:
    """Return the provision at `location` and its descendants, in reading order. A level has none."""
    subtree: dict[str | None, Provision] = {}
    for provision in index.read_provisions(location.entry):
        if provision.provision_id == location.id or provision.parent_id in subtree:
            subtree[provision.provision_id] = provision
    return list(subtree.values())


def list_citing_sections(
    index: ReleaseIndex, location: Location, purpose: str | None, offset: int, limit: int
) -> CitingSections:
    """Return `limit` sections from `offset` that cite `location` or a provision in it, with `purpose` if given."""
    citations = index.incoming_citations.get_frame(location.entry.id)
    if location.id != location.entry.id:
        citations = citations.filter((pl.col("target_id") + "/").str.starts_with(f"{location.id}/"))
    purposes = citations.select("source_section_id", "purpose").drop_nulls().unique(maintain_order=True)["purpose"]
    citations = citations.filter(purpose=purpose) if purpose else citations
    section_ids = citations["source_section_id"].unique(maintain_order=True)
    page_ids = section_ids.slice(offset, limit).to_list()
    page_citations = citations.filter(pl.col("source_section_id").is_in(page_ids)).unique(maintain_order=True)
    by_section: dict[str, list[IncomingCitation]] = {section_id: [] for section_id in page_ids}
    for citation in index.incoming_citations.convert_rows(page_citations):
        by_section[citation.source_section_id].append(citation)
    total = len(section_ids)
    return CitingSections(by_section, total, dict(Counter(purposes).most_common()), offset + limit < total)


def _get_location(index: ReleaseIndex, identifier: str) -> Location | None:
    """Return the location whose identifier is exactly `identifier`, or None."""
    entries = index.contents.entries
    if identifier in entries:
        return Location(identifier, entries[identifier])
    if (parsed := Identifier.try_parse(identifier)) and parsed.title in index.snapshot.as_of:
        section_id = find_section_id(index.snapshot, parsed.title, identifier)
        return Location(identifier, entries[section_id]) if section_id else None
    return None


def _find_nearest_provision(index: ReleaseIndex, identifier: str) -> Location | None:
    """Return the deepest existing section or provision on the path of `identifier`, or None."""
    candidate = Identifier.try_parse(identifier)
    while candidate:
        if (location := _get_location(index, str(candidate))) and location.entry.kind == "section":
            return location
        candidate = candidate.parent
    return None
