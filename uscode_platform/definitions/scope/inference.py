"""Widening of an unstated scope, from how the title uses the term and cites the definition."""

import re
from collections import defaultdict
from collections.abc import Collection

import polars as pl

from uscode_platform.definitions.scope.resolver import Occurrence
from uscode_platform.definitions.scope.statements import Scope
from uscode_platform.definitions.scope.units import UnitResolver
from uscode_platform.definitions.terms import normalize_term
from uscode_platform.definitions.tree import ProvisionTree

_MEANING_CUE = re.compile(r"defined|meaning")
_HEREINAFTER = re.compile(r"\bhere(?:in)?after\b")
_CONTEXT_LENGTH = 200


class ScopeWidener:
    """Infers the level or Act that a definition serves, where nothing in its own section says."""

    def __init__(
        self, tree: ProvisionTree, units: UnitResolver, provisions: pl.DataFrame, citations: pl.DataFrame
    ) -> None:
        self._tree, self._units, self._provisions = tree, units, provisions.select("section_id", "text")
        self._citations: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        incoming = citations.filter(
            pl.col("source_section_id") != pl.col("target_section_id"),
            pl.col("target_section_id").is_in(provisions["section_id"].unique().implode()),
            context="text",
        )
        for section_id, source_id, offset in incoming["target_section_id", "source_id", "phrase_start"].iter_rows():
            self._citations[section_id].append((source_id, offset))

    def widen_scope(self, occurrence: Occurrence, term_key: str, rival_scopes: Collection[Scope]) -> Scope | None:
        """Return a scope wider than the section of `occurrence`, or None if the title shows none.

        Args:
            occurrence: A main definition whose scope is unstated, and is so far its section.
            term_key: Its normalized term.
            rival_scopes: The scopes of the title's other main definitions of the term. They are never displaced.
        """
        section_id = occurrence.provision.section_id
        level_ids = self._units.list_levels_to_chapter(section_id)
        enclosing_ids = set(self._units.list_levels(section_id))
        if not level_ids or any(enclosing_ids.intersection(scope.ids) for scope in rival_scopes):
            return None
        if occurrence.kind == "alias":
            is_distinctive = " " in term_key or occurrence.term[0].isupper()
            is_open_ended = _HEREINAFTER.search(occurrence.provision.text, *occurrence.sentence)
            return self._widen_alias(occurrence) if is_distinctive and is_open_ended else None
        citing_count = len(self._find_citing_sections(section_id, term_key))
        # A single word has its ordinary sense too often for one citation to show that it is a term of art.
        if citing_count < (1 if " " in term_key else 3):
            return None
        if any(not scope.source_id and self._is_within(scope.ids[0], level_ids[-1]) for scope in rival_scopes):
            return None
        using_ids = self._find_using_sections(occurrence.term, level_ids[-1])
        if using_ids <= {section_id}:
            return None
        if " " not in term_key:
            return Scope((level_ids[0],))
        # The narrowest level that has most of the uses. The chapter has them all.
        counts = {level_id: len(using_ids & self._get_sections(level_id)) for level_id in level_ids}
        return Scope((next(level_id for level_id, count in counts.items() if 2 * count > len(using_ids)),))

    def _widen_alias(self, occurrence: Occurrence) -> Scope | None:
        """Return the section of `occurrence` and the later sections of its Act and level that use the short name."""
        section = self._tree[occurrence.provision.section_id]
        later_ids = [
            section_id
            for section_id in self._find_using_sections(occurrence.term, section.parent_id)
            if self._tree[section_id].position > section.position
            and self._units.have_same_law(section.provision_id, section_id)
        ]
        later_ids.sort(key=lambda section_id: self._tree[section_id].position)
        return Scope((section.provision_id, *later_ids)) if later_ids else None

    def _find_citing_sections(self, section_id: str, term_key: str) -> set[str]:
        """Return the other sections that cite `section_id` for the meaning of `term_key`."""
        citing_ids = set()
        for source_id, offset in self._citations.get(section_id, ()):
            if source_id in self._tree:
                before = self._tree[source_id].text[max(0, offset - _CONTEXT_LENGTH) : offset]
                if _MEANING_CUE.search(before) and f" {term_key} " in f" {normalize_term(before)} ":
                    citing_ids.add(self._tree[source_id].section_id)
        return citing_ids

    def _find_using_sections(self, term: str, level_id: str) -> set[str]:
        provisions = self._provisions.filter(pl.col("section_id").is_in(list(self._get_sections(level_id))))
        return set(provisions.filter(pl.col("text").str.contains(term, literal=True))["section_id"])

    def _get_sections(self, level_id: str) -> set[str]:
        return set(self._units.list_sections(level_id))

    def _is_within(self, scope_id: str, level_id: str) -> bool:
        return scope_id in self._tree and level_id in self._units.list_levels(self._tree[scope_id].section_id)
