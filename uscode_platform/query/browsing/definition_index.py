"""Every definition of a release, indexed by term and by identifier, and the links between definitions."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from uscode_platform.definitions.terms import normalize_term
from uscode_platform.query.browsing.records import Page
from uscode_platform.query.browsing.row_index import RowIndex, read_frame
from uscode_platform.query.definitions import TERM_KEY_SQL, follow_borrowings
from uscode_platform.warehouse.snapshot import Snapshot

DEFINITION_TABLES = ("definitions", "definition_links", "term_uses")


class DefinitionRecord(NamedTuple):
    """A row of `definitions`."""

    definition_id: str
    provision_id: str
    section_id: str
    title: str
    term: str
    kind: str
    text: str
    scope_ids: list[str]
    scope_except_ids: list[str]
    scope_stated: bool
    decided_by: str


@dataclass(frozen=True)
class DefinitionChain:
    """A definition, with the definitions whose meaning it borrows directly or indirectly."""

    definition: DefinitionRecord
    borrowed: list[DefinitionRecord]
    unresolved_ids: list[str]
    """The provisions that the chain cites for the meaning, but in which no definition was found."""


class TermCount(NamedTuple):
    term: str
    definition_count: int


_DEFINITIONS_SQL = f"""
    SELECT {TERM_KEY_SQL} AS key, {", ".join(DefinitionRecord._fields)}
    FROM definitions WHERE definition_id = principal_id
    ORDER BY rtrim(title, 'a')::INTEGER, title, position
"""
_LINKS_SQL = "SELECT {key} AS key, definition_id, target_id, kind, is_resolved FROM definition_links ORDER BY ALL"


class DefinitionIndex:
    def __init__(self, snapshot: Snapshot) -> None:
        snapshot.require_tables(*DEFINITION_TABLES)
        self._by_term = RowIndex(read_frame(snapshot, _DEFINITIONS_SQL), DefinitionRecord)
        frame = self._by_term.frame
        self._row_indexes = {definition_id: index for index, definition_id in enumerate(frame["definition_id"])}
        self.links_by_source = _load_links(snapshot, "definition_id")
        self.links_by_target = _load_links(snapshot, "target_id")
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for key, term in zip(self._by_term.keys, frame["term"], strict=True):
            spellings[key][term] += 1
        self._term_counts = pl.DataFrame(
            [(key, counts.most_common(1)[0][0], counts.total()) for key, counts in spellings.items()],
            {"key": pl.String, "term": pl.String, "definition_count": pl.Int64},
            orient="row",
        ).sort("definition_count", descending=True, maintain_order=True)

    def get_definition(self, definition_id: str) -> DefinitionRecord | None:
        """Return the definition with `definition_id`, or None if there is none."""
        index = self._row_indexes.get(definition_id)
        return None if index is None else DefinitionRecord(*self._by_term.frame.row(index))

    def get_definition_ids(self, term: str) -> list[str]:
        """Return the identifiers of the definitions of `term`, in the Code's order."""
        return self._get_frame(term)["definition_id"].to_list()

    def get_common_spelling(self, term: str) -> str | None:
        """Return the spelling that most definitions of `term` use, or None if `term` is not defined."""
        spellings = Counter(self._get_frame(term)["term"])
        return spellings.most_common(1)[0][0] if spellings else None

    def count_by_title(self, term: str) -> Counter[str]:
        """Count the definitions of `term` in each title."""
        return Counter(self._get_frame(term)["title"])

    def list_definitions(self, term: str, title: str | None, offset: int, limit: int) -> Page[DefinitionChain]:
        """Return `limit` definitions of `term` from `offset`, in the Code's order, in `title` or in all titles."""
        frame = self._get_frame(term).filter(title=title) if title else self._get_frame(term)
        definitions = self._by_term.convert_rows(frame.slice(offset, limit))
        return Page([self.resolve_chain(definition) for definition in definitions], frame.height)

    def list_terms(self, substring: str, offset: int, limit: int) -> Page[TermCount]:
        """Return `limit` terms that contain `substring`, from `offset`, the most frequently defined first."""
        matches = self._term_counts.filter(pl.col("key").str.contains(normalize_term(substring), literal=True))
        return Page([TermCount(*row) for row in matches.slice(offset, limit).drop("key").iter_rows()], matches.height)

    def resolve_chain(self, definition: DefinitionRecord) -> DefinitionChain:
        """Return `definition` with the definitions that it borrows."""
        borrowed_ids, unresolved_ids = follow_borrowings(definition.definition_id, self.links_by_source.get_rows)
        return DefinitionChain(definition, list(filter(None, map(self.get_definition, borrowed_ids))), unresolved_ids)

    def _get_frame(self, term: str) -> pl.DataFrame:
        return self._by_term.get_frame(normalize_term(term))


def _load_links(snapshot: Snapshot, key_column: str) -> RowIndex[dict[str, object]]:
    """Return the rows of `definition_links`, indexed by `key_column`."""
    return RowIndex(read_frame(snapshot, _LINKS_SQL.format(key=key_column)), dict)
