"""Reading the words of cited sections, in reading order, for comparison with quotations."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from uscode_platform.citations.documents.quotation_matching import Passage, Word, split_words
from uscode_platform.core.identifiers import get_title, remove_suffix
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import escape_path, quote_literal

type Row = dict[str, Any]

_TEXT, _LABEL, _HEADING = range(3)
"""The kinds of word. A quotation may omit headings, or both headings and labels."""


def read_section_rows(
    snapshot: Snapshot, table: str, columns: str, section_ids: Collection[str]
) -> dict[str, list[Row]]:
    """Return the rows of `table` for each of `section_ids`, in stored order. Only their titles' files are opened."""
    titles = {get_title(section_id) for section_id in section_ids}
    rows: dict[str, list[Row]] = defaultdict(list)
    paths = snapshot.get_paths(table) if section_ids and snapshot.has_table(table) else {}
    if files := [escape_path(str(path)) for title, path in paths.items() if title in titles]:
        query = (
            f"SELECT section_id, {columns} "
            f"FROM read_parquet({quote_literal(files)}, hive_partitioning = false, file_row_number = true) "
            f"WHERE section_id IN ({', '.join(map(quote_literal, sorted(section_ids)))}) "
            "ORDER BY file_row_number"  # A long IN list becomes a hash join, which does not keep the stored order.
        )
        with snapshot.open_cursor("") as cursor:
            values = cursor.execute(query).fetchall()
            names = [column[0] for column in cursor.description]
        for row in values:
            rows[row[0]].append(dict(zip(names, row, strict=True)))
    return rows


def is_within(identifier: str, ancestor_id: str) -> bool:
    """Return whether `identifier` is `ancestor_id` or one of its descendants."""
    return f"{remove_suffix(identifier)}/".startswith(f"{remove_suffix(ancestor_id)}/")


class SectionText:
    """The words of one section, from its rows of `provisions`."""

    def __init__(self, rows: list[Row]) -> None:
        self._children: defaultdict[str, list[Row]] = defaultdict(list)
        for row in rows[1:]:
            self._children[row["parent_id"]].append(row)
        self._root = rows[0]
        self._provision_ids = {row["provision_id"] for row in rows}
        self._passages: dict[str, list[Passage]] = {}

    def get_passages(self, provision_id: str | None = None) -> list[Passage]:
        """Return `provision_id` with its ancestors' own text, or the whole section, in each form that is quoted."""
        provision_id = provision_id or self._root["provision_id"]
        while provision_id not in self._provision_ids and "/" in provision_id:  # An inline item is in its parent.
            provision_id = provision_id.rpartition("/")[0]
        if provision_id not in self._passages:
            words = list(self._iterate_words(self._root, provision_id))
            self._passages[provision_id] = [
                Passage(word for word, kind in words if kind <= max_kind) for max_kind in (_TEXT, _LABEL, _HEADING)
            ]
        return self._passages[provision_id]

    def _iterate_words(self, row: Row, cited_id: str) -> Iterator[tuple[Word, int]]:
        provision_id, text = row["provision_id"], row["text"]
        yield from ((word, _LABEL) for word in split_words(row["label"], provision_id))
        yield from ((word, _HEADING) for word in split_words(row["heading"], provision_id))
        offset = 0
        for child in self._children[provision_id]:
            yield from ((word, _TEXT) for word in split_words(text[offset : child["parent_offset"]], provision_id))
            offset = child["parent_offset"]
            if is_within(child["provision_id"], cited_id) or is_within(cited_id, child["provision_id"]):
                yield from self._iterate_words(child, cited_id)
        yield from ((word, _TEXT) for word in split_words(text[offset:], provision_id))


def read_section_texts(snapshot: Snapshot, section_ids: Collection[str]) -> dict[str, SectionText]:
    """Return the text of those of `section_ids` that `snapshot` has."""
    columns = "provision_id, parent_id, label, heading, text, parent_offset"
    rows = read_section_rows(snapshot, "provisions", columns, section_ids)
    return {section_id: SectionText(section_rows) for section_id, section_rows in rows.items()}
