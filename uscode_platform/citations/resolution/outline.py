"""An index of a snapshot's levels, sections and provisions, loaded lazily by title."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import count, takewhile
from operator import itemgetter
from typing import Any, NamedTuple

from uscode_platform.citations.designations import can_share_rank
from uscode_platform.core.identifiers import CODE_PREFIX
from uscode_platform.uslm.credits import is_compiled

RowReader = Callable[[str, str, str | None], Iterable[tuple[Any, ...]]]
"""Takes a table name, comma-separated column names and a title (None for all), and returns rows in document order."""

SectionSortKey = tuple[tuple[int, int, str], ...]

_NUMBER_TOKEN = re.compile(r"(\d+)|([A-Za-z]+)")


class Section(NamedTuple):
    """One number of a section. A stub for several numbers has an entry for each."""

    section_id: str
    parent_id: str
    status: str
    position: int
    number: str


class Level(NamedTuple):
    """A title, chapter or other unit above the section."""

    level_id: str
    parent_id: str | None
    kind: str
    num: str
    status: str


class TextReference(NamedTuple):
    """A row of `text_references`, without its section."""

    act: str
    part: str
    law: str | None
    target_id: str | None
    is_note: bool
    is_former: bool
    is_outside_code: bool


def get_section_sort_key(number: str) -> SectionSortKey:
    """Return a key that sorts section numbers as the Code does: 77z, 77z–1, 77aa, 78."""
    tokens = _NUMBER_TOKEN.findall(number)
    return tuple((0, int(digits), "") if digits else (1, len(letters), letters.lower()) for digits, letters in tokens)


class TitleOutline:
    """The structure of one title. Each table is read on first use."""

    def __init__(self, title: str, read_rows: RowReader) -> None:
        self.title = title
        self.title_id = f"{CODE_PREFIX}t{title}"
        self._read_rows = read_rows

    @cached_property
    def levels(self) -> dict[str, Level]:
        """The levels by identifier, in document order."""
        rows = self._read_rows("levels", "level_id,parent_id,kind,num,status", self.title)
        return {row[0]: Level(*row) for row in rows}

    @cached_property
    def descendant_levels(self) -> dict[tuple[str, str, str], list[Level]]:
        """The levels by an ancestor's identifier, their kind and their uppercase number."""
        descendants: dict[tuple[str, str, str], list[Level]] = {}
        for level in self.levels.values():
            for ancestor in self.list_enclosing_levels(level.parent_id):
                descendants.setdefault((ancestor.level_id, level.kind, level.num.upper()), []).append(level)
        return descendants

    def list_enclosing_levels(self, level_id: str | None) -> list[Level]:
        """Return the level `level_id` and its ancestors, innermost first."""
        levels = []
        while level_id and (level := self.levels.get(level_id)):
            levels.append(level)
            level_id = level.parent_id
        return levels

    def get_chapter_id(self, section: Section) -> str:
        """Return the chapter that contains `section`, or its parent if it is in no chapter."""
        levels = self.list_enclosing_levels(section.parent_id)
        return next((level.level_id for level in levels if level.kind == "chapter"), section.parent_id)

    @cached_property
    def sections(self) -> list[Section]:
        """An entry for each section number, in document order."""
        rows = self._read_rows("sections", "section_id,parent_id,status,numbers", self.title)
        numbered = ((row, number) for row in rows for number in row[3] or [""])
        return [Section(row[0], row[1], row[2], position, number) for position, (row, number) in enumerate(numbered)]

    @cached_property
    def sections_by_id(self) -> dict[str, Section]:
        return {section.section_id: section for section in reversed(self.sections)}

    @cached_property
    def sections_by_number(self) -> dict[str, Section]:
        """The sections by exact number. Of several with one number, the first that is in force is kept."""
        # An appendix numbers each of its Acts and rule sets from 1, so a number alone does not identify those.
        sections = [section for section in self.sections if section.section_id.startswith(f"{self.title_id}/s")]
        in_force_last = sorted(sections, key=lambda section: (section.status == "in_force", -section.position))
        return {number: section for section in in_force_last for number in section.number.split("...")}

    @cached_property
    def _sorted_keys_and_sections(self) -> tuple[list[SectionSortKey], list[Section]]:
        pairs = sorted((get_section_sort_key(number), section) for number, section in self.sections_by_number.items())
        return [key for key, _ in pairs], [section for _, section in pairs]

    def find_section(self, number: str) -> Section | None:
        """Return the section with `number` in either letter case, or the stub whose range includes it."""
        get_exact = self.sections_by_number.get
        if section := get_exact(number) or get_exact(number.lower()) or get_exact(number.upper()):
            return section
        keys, sections = self._sorted_keys_and_sections
        index = bisect_left(keys, get_section_sort_key(number))
        if 0 < index < len(sections) and sections[index] is sections[index - 1]:
            return sections[index]
        return None

    def list_sections_between(self, first_number: str, last_number: str, max_count: int) -> list[Section] | None:
        """Return the sections from `first_number` through `last_number`, or None if there are over `max_count`."""
        first, last = self.find_section(first_number), self.find_section(last_number)
        if first and last and first.position <= last.position:
            sections, start, end = self.sections, first.position, last.position + 1
        else:
            keys, sections = self._sorted_keys_and_sections
            start, end = (
                bisect_left(keys, get_section_sort_key(first_number)),
                bisect_right(keys, get_section_sort_key(last_number)),
            )
        distinct = {section.section_id: section for section in sections[start : min(end, start + 4 * max_count)]}
        return list(distinct.values()) if len(distinct) <= max_count else None

    @cached_property
    def _provision_rows(self) -> list[tuple[Any, ...]]:
        return list(self._read_rows("provisions", "provision_id,kind,status", self.title))

    @cached_property
    def provisions(self) -> dict[str, int]:
        """The index of each provision in document order, by identifier."""
        return dict(zip(map(itemgetter(0), self._provision_rows), count()))

    def get_kind(self, provision_id: str) -> str | None:
        """Return the kind of `provision_id`, such as `paragraph`, or None if it does not exist."""
        index = self.provisions.get(provision_id)
        return None if index is None else self._provision_rows[index][1]

    def is_stub(self, provision_id: str) -> bool:
        return bool(self._provision_rows[self.provisions[provision_id]][2] != "in_force")

    def list_child_designations(self, provision_id: str) -> list[str]:
        """Return the designations of the children of `provision_id`, in document order."""
        rows, prefix = self._provision_rows, f"{provision_id}/"
        later_ids = (rows[index][0] for index in range(self.provisions.get(provision_id, len(rows)) + 1, len(rows)))
        descendant_ids = takewhile(lambda later_id: later_id.startswith(prefix), later_ids)
        paths = (descendant_id.removeprefix(prefix) for descendant_id in descendant_ids)
        return [path for path in paths if "/" not in path]

    @cached_property
    def is_compiled(self) -> bool:
        """Whether the editors compiled the title from separate Acts, as opposed to Congress enacting it."""
        return is_compiled(self.source_credits.values())

    @cached_property
    def source_credits(self) -> dict[str, str]:
        """The source credit of each section, by identifier."""
        return dict(self._read_rows("sections", "section_id,source_credit", self.title))

    @cached_property
    def text_references(self) -> dict[str, list[TextReference]]:
        """What each section's References in Text note explains, by section identifier."""
        references: dict[str, list[TextReference]] = {}
        for row in self._read_rows("text_references", ",".join(("section_id", *TextReference._fields)), self.title):
            references.setdefault(row[0], []).append(TextReference(*row[1:]))
        return references

    @cached_property
    def enumerations(self) -> dict[str, list[str]]:
        """The designations of the inline items in each provision's text, by provision identifier."""
        return dict(self._read_rows("enumerations", "provision_id,designations", self.title))

    @cached_property
    def inline_sibling_ids(self) -> set[str]:
        """The identifiers of items inline in a sibling's text. Often only the first of "(A) …; (B) …" has markup."""
        return {
            f"{parent_id}/{designation}"
            for provision_id, designations in self.enumerations.items()
            for parent_id, _, own_designation in [provision_id.rpartition("/")]
            for designation in designations
            if can_share_rank(own_designation, designation)
        }


class Outline:
    """The structure of a whole snapshot, with its tables of moved sections and of Acts."""

    def __init__(self, read_rows: RowReader, loaded_titles: Collection[str]) -> None:
        self.loaded_titles = loaded_titles
        self._read_rows = read_rows
        self._title_outlines: dict[str, TitleOutline] = {}

    def get_title_outline(self, title: str) -> TitleOutline | None:
        """Return the outline of `title`, or None if it is not loaded."""
        if title not in self._title_outlines and title in self.loaded_titles:
            self._title_outlines[title] = TitleOutline(title, self._read_rows)
        return self._title_outlines.get(title)

    @cached_property
    def moves(self) -> dict[str, str]:
        """The new identifier of each moved section, by its old identifier."""
        return dict(self._read_rows("moves", "old_id,new_id", None))

    @cached_property
    def act_sections(self) -> dict[tuple[str, str], tuple[str, bool]]:
        """`(target_id, keeps_subdivisions)` by `(act_id, part)`."""
        rows = self._read_rows("act_sections", "act_id,part,target_id,keeps_subdivisions", None)
        return {(row[0], row[1]): row[2:] for row in rows}

    @cached_property
    def act_laws(self) -> dict[str, str | None]:
        """The law of each Act, by `act_id`."""
        return dict(self._read_rows("acts", "act_id,law", None))

    @cached_property
    def law_sections(self) -> dict[tuple[str, str], tuple[str, bool, bool]]:
        """`(target_id, keeps_subdivisions, is_note)` by `(law, part)`."""
        rows = self._read_rows("law_sections", "law,part,target_id,keeps_subdivisions,is_note", None)
        return {(row[0], row[1]): row[2:] for row in rows}
