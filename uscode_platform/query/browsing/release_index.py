"""The in-memory indexes of one release. Each is loaded on first use. Text is not among them: see `entries`."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial

import polars as pl
from pydantic_core import to_json

from uscode_platform.core.identifiers import SECTION_ID_PATTERN, get_title
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.query.browsing.definition_index import DEFINITION_TABLES, DefinitionIndex
from uscode_platform.query.browsing.entries import NO_PURPOSES, read_provisions
from uscode_platform.query.browsing.network_layout import compute_network_layout
from uscode_platform.query.browsing.records import (
    ChangedSection,
    CitedSection,
    IncomingCitation,
    NewlyBrokenCitation,
    Page,
    SectionRevision,
)
from uscode_platform.query.browsing.row_index import RowIndex, read_frame
from uscode_platform.query.browsing.table_of_contents import TableOfContents
from uscode_platform.query.client import Client
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import quote_literal

SECTION_CACHE_SIZE = 32

_INCOMING_CITATIONS_SQL = """
    SELECT coalesce(regexp_extract(moved_to, $section_id_pattern), target_section_id, target_id) AS key,
        source_id, source_section_id, coalesce(moved_to, target_id) AS target_id, purpose
    FROM citations c LEFT JOIN {purposes} USING (citation_id) JOIN sections s ON s.section_id = source_section_id
    WHERE context = 'text' AND NOT is_note AND c.status <> 'external' AND key <> source_section_id
    ORDER BY rtrim(c.title, 'a')::INTEGER, c.title, s.position, source_id, span_start
"""
_ARCS_SQL = f"""
    SELECT {{key}} AS key, source_id, target_id, {", ".join(f"weight_{name} AS {name}" for name in PURPOSE_NAMES)}
    FROM section_arcs ORDER BY source_id, target_id
"""
_REVISIONS_SQL = """
    SELECT section_id AS key, release, previous_release, change
    FROM (FROM history.changes WHERE release IN ({})) JOIN releases USING (release)
    ORDER BY position DESC, change
"""
_MOST_CITED_SQL = "SELECT section_id, in_degree FROM graph_metrics WHERE in_degree > 0 ORDER BY 2 DESC, 1 LIMIT 8"


class ReleaseIndex:
    """One release's snapshot, its Client, and its indexes."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.client = Client.from_snapshot(snapshot)
        self.read_provisions = lru_cache(SECTION_CACHE_SIZE)(partial(read_provisions, snapshot))
        self._contents: TableOfContents | None = None
        self._incoming_citations: RowIndex[IncomingCitation] | None = None
        # The first request needs these two while they are being preloaded. It waits, and does not load them again.
        self._contents_lock = threading.Lock()
        self._incoming_citations_lock = threading.Lock()

    @property
    def previous_release(self) -> str | None:
        """The newest loaded release that is older than this one."""
        releases = self.snapshot.manifest.releases
        index = releases.index(self.snapshot.release)
        return releases[index - 1] if index else None

    @property
    def has_definitions(self) -> bool:
        """Whether definitions are built for every title. A definition in one title can govern in another."""
        return all(map(self.snapshot.has_table, DEFINITION_TABLES))

    @property
    def contents(self) -> TableOfContents:
        with self._contents_lock:
            self._contents = self._contents or TableOfContents(self.snapshot)
            return self._contents

    @property
    def incoming_citations(self) -> RowIndex[IncomingCitation]:
        """Citations in other sections' statutory text, by the section or level that they cite."""
        with self._incoming_citations_lock:
            if self._incoming_citations is None:
                self._incoming_citations = RowIndex(self._read_incoming_citations(), IncomingCitation)
            return self._incoming_citations

    @cached_property
    def arcs_by_source(self) -> RowIndex[dict[str, object]]:
        return self._load_arcs("source_id")

    @cached_property
    def arcs_by_target(self) -> RowIndex[dict[str, object]]:
        return self._load_arcs("target_id")

    @cached_property
    def definitions(self) -> DefinitionIndex:
        return DefinitionIndex(self.snapshot)

    @cached_property
    def network_layout_json(self) -> bytes:
        """A serialized `NetworkLayout`, which takes less memory than its million numbers do as objects."""
        return to_json(compute_network_layout(self.contents, self.arcs_by_source.frame))

    @cached_property
    def revisions(self) -> RowIndex[SectionRevision]:
        """The changes to each section in the loaded releases, the newest first."""
        manifest = self.snapshot.manifest
        releases = [quote_literal(release) for release in manifest.releases if manifest.is_complete(release, "changes")]
        if not releases:
            return RowIndex(pl.DataFrame(schema={"key": pl.String}), SectionRevision)
        return RowIndex(read_frame(self.snapshot, _REVISIONS_SQL.format(", ".join(releases))), SectionRevision)

    @cached_property
    def newly_broken_citations(self) -> list[NewlyBrokenCitation]:
        columns = ", ".join(NewlyBrokenCitation._fields)
        rows = self.snapshot.query(f"SELECT {columns} FROM newly_broken_citations ORDER BY source_id, citation_id")
        return [NewlyBrokenCitation(**row) for row in rows]

    @cached_property
    def most_cited_sections(self) -> list[CitedSection]:
        rows = self.snapshot.query(_MOST_CITED_SQL) if self.snapshot.has_table("graph_metrics") else []
        return [CitedSection(**row) for row in rows]

    @cached_property
    def _changes(self) -> pl.DataFrame:
        self.snapshot.require_tables("changes")
        return read_frame(self.snapshot, f"SELECT {', '.join(ChangedSection._fields)} FROM changes")

    def list_broken_citations(self, title: str | None) -> list[NewlyBrokenCitation]:
        """Return the citations that this release broke: all, or those that are in `title` or cite it."""
        return [each for each in self.newly_broken_citations if title in (None, each.title, get_title(each.target_id))]

    def list_changes(self, title: str | None, change: str | None, offset: int, limit: int) -> Page[ChangedSection]:
        """Return a page of the sections changed since the previous release.

        Args:
            title: If given, only the sections of this title.
            change: If given, only this kind of change. By default, every kind except `notes_only`.
            offset: The number of rows to skip.
            limit: The maximum number of rows to return.
        """
        changes = self._changes.filter(pl.col("change") == change if change else pl.col("change") != "notes_only")
        changes = changes.filter(title=title) if title else changes
        return Page([ChangedSection(*row) for row in changes.slice(offset, limit).iter_rows()], changes.height)

    def count_changes(self) -> Counter[tuple[str, str]]:
        """Count the sections changed since the previous release, by title and kind of change."""
        return Counter(self._changes.select("title", "change").iter_rows())

    def iterate_preload_steps(self) -> Iterator[Callable[[], object]]:
        """Yield functions that each load one index, the most frequently used first."""
        yield lambda: self.contents
        yield lambda: self.most_cited_sections
        yield lambda: self.incoming_citations
        yield lambda: self.revisions
        yield lambda: self.definitions
        yield lambda: self.arcs_by_source
        yield lambda: self.arcs_by_target
        yield lambda: self._changes
        yield lambda: self.newly_broken_citations
        yield lambda: self.client.searcher.warm()

    def _read_incoming_citations(self) -> pl.DataFrame:
        if not self.snapshot.has_table("citations"):
            return pl.DataFrame(schema=dict.fromkeys(("key", *IncomingCitation._fields), pl.String))
        query = _INCOMING_CITATIONS_SQL.format(
            purposes="purposes" if self.snapshot.has_table("purposes") else NO_PURPOSES
        )
        return read_frame(self.snapshot, query, section_id_pattern=SECTION_ID_PATTERN)

    def _load_arcs(self, key_column: str) -> RowIndex[dict[str, object]]:
        """Index the arcs by `key_column`. Each has `source_id`, `target_id` and a weight column for each purpose."""
        self.snapshot.require_tables("section_arcs")
        return RowIndex(read_frame(self.snapshot, _ARCS_SQL.format(key=key_column)), dict)
