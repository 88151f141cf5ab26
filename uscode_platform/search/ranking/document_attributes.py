"""The query-independent attributes of a snapshot's sections and statutory notes, as arrays."""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import ArrayLike

from uscode_platform.core.identifiers import get_title
from uscode_platform.search.index.segment import BoolArray, FloatArray, IntArray
from uscode_platform.warehouse.snapshot import Snapshot

_SECTIONS_QUERY = """
    SELECT section_id, lower(num) AS num, status = 'in_force' AS in_force, in_degree, pagerank,
        strlen(source_credit) // 100 AS credit_length, list_position($titles, title) - 1 AS title_code,
        dense_rank() OVER (ORDER BY parent_id) AS parent_code,
        dense_rank() OVER (ORDER BY coalesce(chapter_id, parent_id)) AS chapter_code
    FROM sections JOIN graph_metrics USING (title, section_id)
    ORDER BY title_code, position
"""


class DocumentAttributes:
    """Parallel arrays with a row for each section in the Code's order, then one for each note in `note_owners`."""

    def __init__(self, snapshot: Snapshot, note_owners: Mapping[str, str]) -> None:
        snapshot.require_tables("graph_metrics")
        self._titles = list(snapshot.as_of)
        with snapshot.open_cursor(_SECTIONS_QUERY) as cursor:
            columns = cursor.execute(_SECTIONS_QUERY, {"titles": self._titles}).fetchnumpy()
        section_count = len(columns["section_id"])
        self.note_owners = note_owners
        self.document_ids: list[str] = [*columns["section_id"].tolist(), *note_owners]
        self.rows = {document_id: row for row, document_id in enumerate(self.document_ids)}
        self.is_note = np.arange(len(self.rows)) >= section_count
        owner_rows = np.array([self.rows.get(owner_id, -1) for owner_id in note_owners.values()], np.intp)

        def inherit_column(name: str) -> IntArray:
            """Return the column for all documents. A note has its section's value, or 0 if it is on a level."""
            values = np.asarray(columns[name], np.int32)
            return np.concatenate([values, np.append(values, np.int32(0))[owner_rows]])

        def pad_column(values: FloatArray) -> FloatArray:
            return np.pad(values, (0, len(note_owners)))

        self._title_codes = inherit_column("title_code")
        for row in (np.flatnonzero(owner_rows < 0) + section_count).tolist():
            self._title_codes[row] = self._titles.index(get_title(self.document_ids[row]))
        self._numbers = np.asarray(columns["num"])
        self.parent_codes, self.chapter_codes = inherit_column("parent_code"), inherit_column("chapter_code")
        self.is_in_force = np.pad(np.asarray(columns["in_force"], bool), (0, len(note_owners)), constant_values=True)
        self.scaled_credit_length = pad_column(scale_logarithmically(columns["credit_length"]))
        self.scaled_in_degree = pad_column(scale_logarithmically(columns["in_degree"]))
        relative_pagerank = np.asarray(columns["pagerank"]) * section_count
        self.scaled_pagerank = pad_column(scale_logarithmically(relative_pagerank - relative_pagerank.min(initial=1)))

    def select_titles(self, titles: Collection[str]) -> BoolArray:
        """Return a mask of the documents in `titles`."""
        return np.array([title in titles for title in self._titles]).take(self._title_codes)

    def find_numbered_sections(self, number: str) -> list[int]:
        """Return the rows of the sections in force that have the `number`, in any title."""
        return [row for row in np.flatnonzero(self._numbers == number.lower()).tolist() if self.is_in_force[row]]


def scale_logarithmically(values: ArrayLike) -> FloatArray:
    """Return log(1 + `values`) scaled to [0, 1], so that a few extreme sections do not dominate every search."""
    logarithms = np.log1p(np.asarray(values, np.float32))
    return np.asarray(logarithms / (logarithms.max(initial=0) or 1), np.float32)
