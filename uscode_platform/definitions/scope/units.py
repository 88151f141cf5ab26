"""Resolution of "this chapter", "this Act" and "et seq." to identifiers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import polars as pl

from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.credits import is_compiled
from uscode_platform.uslm.outline import Provision

ENACTING_LAW = re.compile(r"\((Pub\. L\. \d+–\d+|[A-Z][\w.]+ \d+, \d{4}, ch\. \d+)(, div\. \w+)?(, title \w+)?")
# An Act's own chapter often contains a few sections that the editors classified there from other laws.
_MIN_LEVEL_COVERAGE = 0.8
_GENERAL_HEADING = re.compile(r"^general(?:$| provisions)|\bdefinitions\b|^miscellaneous", re.IGNORECASE)
_DEPTH_BY_KIND = {
    "subsection": 1,
    "paragraph": 2,
    "subparagraph": 3,
    "clause": 4,
    "subclause": 5,
    "item": 6,
    "subitem": 7,
}


class _Level(NamedTuple):
    level_id: str
    parent_id: str | None
    kind: str
    heading: str


class UnitResolver:
    """Resolves units from the levels of one title and the source credits of its sections."""

    def __init__(self, tree: ProvisionTree, levels: pl.DataFrame, sections: pl.DataFrame) -> None:
        self._tree = tree
        self._levels = {row[0]: _Level(*row) for row in levels.select(_Level._fields).iter_rows()}
        self._sections = sections.filter(pl.col("status") == "in_force")
        self._is_compiled = is_compiled(sections["source_credit"].to_list())
        self._ids_by_law: dict[tuple[str, ...], list[str]] = {}

    def resolve_unit(self, unit: str, provision: Provision) -> list[str]:
        """Return the identifiers that "this `unit`" refers to in `provision`."""
        lineage = list(self._tree.iterate_lineage(provision))
        unit = "courtRules" if unit == "rules" else unit.lower()
        if unit in ("section", "rule"):
            return [provision.section_id]
        if unit == "title" and self._is_compiled:  # Congress cannot mean a title that it never enacted.
            return self._resolve_act(provision, same_title_only=True)
        ancestors = [(ancestor.provision_id, ancestor.kind) for ancestor in lineage]
        ancestors += [(level.level_id, level.kind) for level in self._iterate_levels(provision.section_id)]
        if ancestor_id := next((identifier for identifier, kind in ancestors if kind == unit), None):
            return [ancestor_id]
        if unit in _DEPTH_BY_KIND or unit == "subdivision":  # Drafters misname levels, so the depth decides.
            return [
                next(ancestor for ancestor in lineage if ancestor.depth <= _DEPTH_BY_KIND.get(unit, 2)).provision_id
            ]
        return self._resolve_act(provision)

    def resolve_et_seq(self, section_id: str) -> str:
        """Return the widest level, up to a chapter, that begins with `section_id`; or `section_id` if none does."""
        target_id = section_id
        for level in self._iterate_levels(self._tree[section_id].section_id) if section_id in self._tree else ():
            if self._sections_by_level[level.level_id][:1] != [section_id] or level.kind in ("title", "subtitle"):
                break
            target_id = level.level_id
            if level.kind == "chapter":
                break
        return target_id

    def resolve_served_level(self, section_id: str) -> str:
        """Return the level that a section of definitions serves. One of "General provisions" serves its own parent."""
        level_ids = self.list_levels_to_chapter(section_id) or [self._tree[section_id].parent_id]
        specific_ids = (
            level_id for level_id in level_ids[:-1] if not _GENERAL_HEADING.search(self._levels[level_id].heading)
        )
        return next(specific_ids, level_ids[-1])

    def list_levels(self, section_id: str) -> list[str]:
        """Return the levels that contain `section_id`, innermost first."""
        return [level.level_id for level in self._iterate_levels(section_id)]

    def list_levels_to_chapter(self, section_id: str) -> list[str]:
        """Return the levels that contain `section_id`, up to its chapter; none if it is in no chapter."""
        level_ids = self.list_levels(section_id)
        kinds = [self._levels[level_id].kind for level_id in level_ids]
        return level_ids[: kinds.index("chapter") + 1] if "chapter" in kinds else []

    def list_sections(self, level_id: str) -> list[str]:
        """Return the sections in force in `level_id`."""
        return self._sections_by_level.get(level_id, [])

    def have_same_law(self, section_id: str, other_id: str) -> bool:
        """Return whether the same law enacted both sections."""
        law = self._enacting_laws.get(section_id)
        return law is not None and law[:2] == self._enacting_laws.get(other_id, ())[:2]

    def _iterate_levels(self, section_id: str) -> Iterator[_Level]:
        """Yield the levels that contain `section_id`, innermost first."""
        level = self._levels.get(self._tree[section_id].parent_id)
        while level:
            yield level
            level = self._levels.get(level.parent_id or "")

    @cached_property
    def _sections_by_level(self) -> defaultdict[str, list[str]]:
        """The sections in force in each level."""
        section_ids = defaultdict(list)
        for section_id in self._sections["section_id"]:
            for level in self._iterate_levels(section_id):
                section_ids[level.level_id].append(section_id)
        return section_ids

    @cached_property
    def _enacting_laws(self) -> dict[str, tuple[str, ...]]:
        """For each section, the law, division and title with which its source credit begins."""
        credits = self._sections.select("section_id", "source_credit").iter_rows()
        return {section_id: law.groups("") for section_id, credit in credits if (law := ENACTING_LAW.match(credit))}

    def _resolve_act(self, provision: Provision, *, same_title_only: bool = False) -> list[str]:
        """Return the sections and levels enacted by the same law as `provision`, or by the same title of that law."""
        if provision.section_id not in self._enacting_laws:
            return [provision.section_id]
        # Each division of an omnibus law is an Act of its own.
        law = self._enacting_laws[provision.section_id][: 3 if same_title_only else 2]
        if law not in self._ids_by_law:
            section_ids = [section_id for section_id, other in self._enacting_laws.items() if other[: len(law)] == law]
            self._ids_by_law[law] = self._collapse_to_levels(section_ids)
        return self._ids_by_law[law]

    def _collapse_to_levels(self, section_ids: list[str]) -> list[str]:
        """Replace each of `section_ids` by its widest level of which they make up at least `_MIN_LEVEL_COVERAGE`."""
        levels_by_section = {
            section_id: [level.level_id for level in self._iterate_levels(section_id) if level.parent_id]
            for section_id in section_ids
        }
        section_counts = Counter(level_id for level_ids in levels_by_section.values() for level_id in level_ids)
        covered_ids = {
            level_id
            for level_id, count in section_counts.items()
            if count >= _MIN_LEVEL_COVERAGE * len(self._sections_by_level[level_id])
        }
        widest_ids = (
            next((level_id for level_id in reversed(level_ids) if level_id in covered_ids), section_id)
            for section_id, level_ids in levels_by_section.items()
        )
        return list(dict.fromkeys(widest_ids))
