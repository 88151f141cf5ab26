"""The definition graph: which definitions borrow another, and which use another's term."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import polars as pl

from uscode_platform.core.identifiers import CODE_PREFIX, get_title
from uscode_platform.definitions.roles import MAIN
from uscode_platform.definitions.tables import DEFINITION_LINKS
from uscode_platform.definitions.terms import normalize_term

# `has the meaning given the term “part B institution” in`, or `the meaning that “bank” has in`
_OTHER_TERM = re.compile(r"\b(?:meanings?|definitions?)\b[^“;]{0,80}“([^”]{1,200})”")


class _Definition(NamedTuple):
    principal_id: str
    provision_id: str
    section_id: str
    scope_ids: list[str]
    role: str

    @property
    def is_subsection_local(self) -> bool:
        """Whether its whole scope lies below its own section."""
        return all(scope_id.startswith(f"{self.section_id}/") for scope_id in self.scope_ids)


class DefinitionIndex:
    """Every definition in the Code, by title and term key."""

    def __init__(self, definitions: pl.DataFrame, parent_ids: dict[str, str | None]) -> None:
        self._parent_ids = parent_ids
        self._definitions: defaultdict[tuple[str, str], list[_Definition]] = defaultdict(list)
        for title, term_key, *values in definitions.iter_rows():
            self._definitions[title, term_key].append(_Definition(*values))

    def find_definition(self, term_key: str, target_id: str, excluded_id: str | None = None) -> str | None:
        """Return the principal definition of `term_key` located in `target_id`, or else the one that governs there.

        Args:
            term_key: The normalized term.
            target_id: The cited level or provision.
            excluded_id: The borrowing definition, which cannot borrow itself.
        """
        entries = (
            self._definitions.get((get_title(target_id), term_key), []) if target_id.startswith(CODE_PREFIX) else []
        )
        candidates = [entry for entry in entries if entry.principal_id != excluded_id]
        if contained := [entry for entry in candidates if f"{entry.provision_id}/".startswith(f"{target_id}/")]:
            # A section can define a term several times. Other sections borrow its general definition.
            return min(contained, key=lambda entry: (entry.role != MAIN, entry.is_subsection_local)).principal_id
        lineage = list(self._iterate_lineage(target_id)) if candidates else []
        in_scope = [entry for scope_id in lineage for entry in candidates if scope_id in entry.scope_ids]
        return min(in_scope, key=lambda entry: entry.role != MAIN).principal_id if in_scope else None

    def _iterate_lineage(self, target_id: str) -> Iterator[str]:
        """Yield `target_id` and then its ancestors, ending with the title."""
        while target_id and target_id not in self._parent_ids:
            yield target_id
            target_id = target_id.rpartition("/")[0]
        ancestor_id: str | None = target_id
        while ancestor_id:
            yield ancestor_id
            ancestor_id = self._parent_ids.get(ancestor_id)


def build_definition_index(definitions: pl.LazyFrame, levels: pl.LazyFrame, sections: pl.LazyFrame) -> DefinitionIndex:
    """Index the `definitions` of the whole Code, with the hierarchy of its `levels` and `sections`."""
    hierarchy = pl.concat(
        [levels.select("level_id", "parent_id"), sections.select(level_id="section_id", parent_id="parent_id")]
    )
    parent_ids = dict(hierarchy.collect().iter_rows())
    return DefinitionIndex(definitions.select("title", "term_key", *_Definition._fields).collect(), parent_ids)


def link_definitions(
    index: DefinitionIndex, definitions: pl.DataFrame, term_uses: pl.DataFrame, citations: pl.DataFrame
) -> pl.DataFrame:
    """Return the rows of `definition_links` for one title's `definitions`."""
    borrow_links = DEFINITION_LINKS.create_frame(list(_find_borrow_links(index, definitions, citations)))
    use_links = _find_use_links(definitions, term_uses)
    return pl.concat([borrow_links, use_links]).unique().sort("definition_id", "kind", "target_id")


def _find_borrow_links(
    index: DefinitionIndex, definitions: pl.DataFrame, citations: pl.DataFrame
) -> Iterator[tuple[str, str, str, bool]]:
    """Yield links from each definition of kind `reference` to the targets of the first citation after its term."""
    text_citations = citations.filter(pl.col("target_id").is_not_null(), context="text").select(
        "phrase_start", "is_note", provision_id="source_id", target_id=pl.coalesce("moved_to", "target_id")
    )
    references = (
        definitions.filter(kind="reference")
        .join(text_citations, on="provision_id", maintain_order="left_right")
        .filter(pl.col("phrase_start").is_between("span_end", "text_end"))
        .filter(pl.col("phrase_start") == pl.col("phrase_start").min().over("definition_id"))
    )
    for _, group in groupby(references.iter_rows(named=True), key=lambda row: row["definition_id"]):
        first, *_ = rows = list(group)
        gap = first["text"][first["span_end"] - first["text_start"] : first["phrase_start"] - first["text_start"]]
        other_term = _OTHER_TERM.search(gap)
        term_key = normalize_term(other_term[1]) if other_term else first["term_key"]
        targets = [row["target_id"] for row in rows if not row["is_note"]]
        lookups = (index.find_definition(term_key, target_id, first["principal_id"]) for target_id in targets)
        borrowed_ids = list(filter(None, lookups))
        for target_id in borrowed_ids or [first["target_id"] + ("#note" if first["is_note"] else "")]:
            yield first["principal_id"], "borrows", target_id, bool(borrowed_ids)


def _find_use_links(definitions: pl.DataFrame, term_uses: pl.DataFrame) -> pl.DataFrame:
    """Return links from each definition to the definitions of the terms that its text uses."""
    # The sentence that introduces an alias is about something else.
    non_aliases = definitions.filter(pl.col("kind") != "alias")
    uses = term_uses.select("provision_id", "span_start", target_id="definition_id")
    direct_uses = (
        non_aliases.select("principal_id", "provision_id", "text_start", "text_end")
        .join(uses, on="provision_id")
        .filter(pl.col("span_start").is_between("text_start", "text_end"))
    )
    subdivision_uses = (
        non_aliases.select("principal_id", provision_id="subdivision_ids")
        .explode("provision_id")
        .join(uses, on="provision_id")
    )
    return (
        pl.concat([frame.select("principal_id", "target_id") for frame in (direct_uses, subdivision_uses)])
        .filter(pl.col("principal_id") != pl.col("target_id"))
        .select(definition_id="principal_id", kind=pl.lit("uses"), target_id="target_id", is_resolved=pl.lit(True))
    )
