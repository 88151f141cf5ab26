"""The tree of levels and sections of a release."""

import re
from collections import defaultdict
from itertools import chain, count, takewhile
from operator import itemgetter

from uscode_platform.core.identifiers import remove_suffix
from uscode_platform.query.provisions import ContentsEntry
from uscode_platform.warehouse.snapshot import Snapshot

_NUMBER_SEPARATOR = re.compile(r" to |, ?")
_ENTRIES_SQL = """
    SELECT level_id AS id, parent_id, title, kind, num, label, heading, status, NULL AS chapter_id, position FROM levels
    UNION ALL
    SELECT s.section_id, s.parent_id, s.title, 'section', s.num, label, s.heading, s.status, chapter_id, s.position
    FROM sections s JOIN (SELECT provision_id, label FROM provisions WHERE depth = 0) ON provision_id = s.section_id
    ORDER BY title, position
"""


class TableOfContents:
    """Every level and section: `entries` by identifier, and the root entries in `titles` by title number."""

    def __init__(self, snapshot: Snapshot) -> None:
        snapshot.require_tables("levels", "sections", "provisions")
        with snapshot.open_cursor(_ENTRIES_SQL) as cursor:
            self.entries = {row[0]: ContentsEntry(*row) for row in cursor.execute(_ENTRIES_SQL).fetchall()}
        self._children: dict[str | None, list[ContentsEntry]] = defaultdict(list)
        self._sections: dict[str, list[ContentsEntry]] = defaultdict(list)
        for entry in self.entries.values():
            self._children[entry.parent_id].append(entry)
            for level in self.get_ancestors(entry) if entry.kind == "section" else ():
                self._sections[level.id].append(entry)
        roots = {entry.title: entry for entry in self._children[None]}
        self.titles = {title: roots[title] for title in snapshot.as_of}

    def get_ancestors(self, entry: ContentsEntry) -> list[ContentsEntry]:
        """Return the levels that contain `entry`, the title first."""
        ancestors = []
        while entry.parent_id:
            ancestors.append(entry := self.entries[entry.parent_id])
        return ancestors[::-1]

    def get_children(self, level: ContentsEntry) -> list[ContentsEntry]:
        """Return the children of `level` in reading order. A child with no sections follows the previous level."""
        positioned_children, position = [], -1
        for child in sorted(self._children.get(level.id, []), key=lambda entry: entry.kind == "section"):
            sections = [child] if child.kind == "section" else self.get_sections(child)
            position = sections[0].position if sections else position
            positioned_children.append((position, child))
        return [child for _, child in sorted(positioned_children, key=itemgetter(0))]

    def get_sections(self, level: ContentsEntry) -> list[ContentsEntry]:
        """Return the sections in `level`, at any depth."""
        return self._sections.get(level.id, [])

    def format_section_range(self, level: ContentsEntry) -> str:
        """Return the first and last section numbers in `level`. A stub's own number can be a range or a list."""
        if not (sections := self.get_sections(level)):
            return ""
        first, last = _NUMBER_SEPARATOR.split(sections[0].num)[0], _NUMBER_SEPARATOR.split(sections[-1].num)[-1]
        return first if first == last else f"{first} to {last}"

    def get_adjacent_sections(self, section: ContentsEntry) -> tuple[ContentsEntry | None, ContentsEntry | None]:
        """Return the sections before and after `section` in its title."""
        sections, index = self.get_sections(self.titles[section.title]), section.position
        return sections[index - 1] if index else None, sections[index + 1] if index + 1 < len(sections) else None

    def find_duplicate_numbers(self, entry: ContentsEntry) -> list[ContentsEntry]:
        """Return the other entries that Congress gave the number of `entry`."""
        first_id = remove_suffix(entry.id)
        candidate_ids = chain([first_id], (f"{first_id}#{ordinal}" for ordinal in count(2)))
        entry_ids = takewhile(self.entries.__contains__, candidate_ids)
        return [self.entries[entry_id] for entry_id in entry_ids if entry_id != entry.id]
