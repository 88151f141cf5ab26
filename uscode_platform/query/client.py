"""`Client`, the entry point of the query API. Each method imports its implementation, so start-up stays fast."""

import os
import threading
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from uscode_platform.core.errors import NotFoundError
from uscode_platform.core.home import Home
from uscode_platform.warehouse.snapshot import Snapshot

if TYPE_CHECKING:
    from uscode_platform.query.bills import BillReport
    from uscode_platform.query.cite_check.records import CheckedCitation, DocumentCheck
    from uscode_platform.query.definitions import Definition
    from uscode_platform.query.flags import StatusFlag
    from uscode_platform.query.history import NoteChange, SectionChange
    from uscode_platform.query.impact import Dependent, ImpactReport
    from uscode_platform.query.lookup import LookupResult
    from uscode_platform.query.redlines import Redline
    from uscode_platform.query.search import FlaggedHit, FlaggedResults
    from uscode_platform.query.sql import SqlResult, SqlStream
    from uscode_platform.query.terms import TermInProvision
    from uscode_platform.search.results import Mode, Weights
    from uscode_platform.search.searcher import Searcher

SNAPSHOT_CACHE_SIZE = 2
"""The number of other releases that a client keeps open for comparisons."""


class Client:
    """Answers questions about one release of the Code.

    A client reads what was published when it was created, takes no lock, and can be shared between threads.
    Wherever a method takes a `citation`, that is a citation such as `5 U.S.C. § 552(b)` or an identifier such as
    `/us/usc/t5/s552/b`. Invalid input raises `UscodeError`.

    Args:
        home: The data directory. By default, the one that `USCODE_HOME` names.
        release: A loaded release, such as `119-100`, or a date such as `2015-06-01` for the one in force on that day.
            By default, the newest.
    """

    def __init__(self, home: str | os.PathLike[str] | Home | None = None, release: str | None = None) -> None:
        if home is not None and not isinstance(home, Home):
            home = Home(Path(home).expanduser().absolute())
        self._initialize(Snapshot(release, home))

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> Self:
        """Return a client that reads `snapshot`."""
        client = cls.__new__(cls)
        client._initialize(snapshot)
        return client

    def _initialize(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._open_snapshot = lru_cache(SNAPSHOT_CACHE_SIZE)(
            partial(Snapshot, home=snapshot.home, manifest=snapshot.manifest)
        )
        self._searcher: Searcher | None = None
        self._searcher_lock = threading.Lock()

    @property
    def release(self) -> str:
        """The release that this client reads."""
        return self.snapshot.release

    @property
    def releases(self) -> list[str]:
        """The loaded releases, oldest first."""
        return self.snapshot.manifest.releases

    @property
    def searcher(self) -> Searcher:
        """The searcher of this release. It is created on first use, and keeps its index in memory."""
        from uscode_platform.search.searcher import Searcher

        with self._searcher_lock:
            if self._searcher is None:
                self._searcher = Searcher(self.snapshot)
            return self._searcher

    def get_snapshot(self, release: str) -> Snapshot:
        """Return the snapshot of any loaded `release`, as published when this client was created."""
        release = self.snapshot.manifest.resolve_release(release)
        return self.snapshot if release == self.release else self._open_snapshot(release)

    def get_provision(self, citation: str, *, include_notes: bool = False) -> LookupResult:
        """Return a provision or level (`ProvisionText`), statutory notes (`NoteSelection`) or a law (`LawSummary`).

        Args:
            citation: A provision, level or title; `50 U.S.C. 1541 note`; `Pub. L. 107-40, § 2`; or a short title.
            include_notes: Whether to read its notes and footnotes.
        """
        from uscode_platform.query.lookup import look_up_citation

        return look_up_citation(self.snapshot, citation, include_notes=include_notes)

    def search(
        self,
        query: str,
        *,
        mode: Mode = "auto",
        titles: Collection[str] = (),
        weights: Weights | None = None,
        offset: int = 0,
        limit: int = 10,
        include_notes: bool = True,
        correct_spelling: bool = True,
    ) -> FlaggedResults:
        """Return one page of the sections and statutory notes that match `query`, best first.

        Args:
            query: A citation, the name of an Act, plain words, a question or a Boolean expression.
            mode: How to parse `query`: `id`, `text`, `boolean`, or `auto` to detect that.
            titles: The titles to search, such as `["5", "17"]`. By default, all.
            weights: The weights of the text match, in-degree and PageRank in the score.
            offset: The number of hits to skip.
            limit: The maximum number of hits to return.
            include_notes: Whether to search statutory notes as well as statutory text.
            correct_spelling: Whether to correct free text. An expression is never corrected.
        """
        from uscode_platform.query.search import flag_results

        results = self.searcher.search(
            query,
            mode=mode,
            titles=titles,
            weights=weights,
            offset=offset,
            limit=limit,
            include_notes=include_notes,
            correct_spelling=correct_spelling,
        )
        return flag_results(self.snapshot, results)

    def find_similar(self, citation: str, *, limit: int = 10) -> list[FlaggedHit]:
        """Return the `limit` sections nearest in meaning to the section of `citation`, scored by cosine similarity."""
        from uscode_platform.query.search import flag_hits

        return flag_hits(self.snapshot, self.searcher.similar(citation, limit=limit))

    def find_citations(self, text: str, at: str | None = None) -> list[CheckedCitation]:
        """Find, resolve and check the citations in `text`, short forms included: a row per target.

        Args:
            text: Any plain text, such as a brief or a draft.
            at: A citation. If given, resolve relative citations such as "paragraph (2)" from that provision.
        """
        from uscode_platform.documents import read_plain_text
        from uscode_platform.query.cite_check.check import check_document

        return check_document(self.snapshot, self.get_snapshot, read_plain_text(text), at).citations

    def check_document(self, content: bytes, name: str = "document", at: str | None = None) -> DocumentCheck:
        """Check the citations and quotations of a PDF, DOCX, HTML, RTF, Markdown or text file.

        Args:
            content: The file's bytes.
            name: The file's name. Its suffix identifies Markdown.
            at: A citation. If given, resolve relative citations such as "paragraph (2)" from that provision.
        """
        from uscode_platform.documents import read_document
        from uscode_platform.query.cite_check.check import check_document

        return check_document(self.snapshot, self.get_snapshot, read_document(content, name), at)

    def get_impact(
        self,
        citation: str,
        *,
        depth: int = 1,
        purposes: Collection[str] = (),
        enclosing: bool = False,
        direction: str | None = None,
        include_notes: bool = True,
    ) -> list[Dependent]:
        """Return the statutory text and notes that cite a provision or use its definitions, direct dependents first.

        Args:
            citation: The provision or level. Dependents of its descendants are included.
            depth: The number of dependency steps to follow, from 1 to 5.
            purposes: If given, list and follow only the dependents that have one of these purposes.
            enclosing: Whether citations to the ancestors of the provision, up to its section, count too.
            direction: If given, only the exceptions whose source `overrides` the provision, or `yields` to it.
            include_notes: Whether citations in statutory notes count.
        """
        from uscode_platform.query.impact import find_dependents

        return find_dependents(self.snapshot, citation, depth, purposes, enclosing, direction, include_notes)

    def get_impact_report(
        self,
        citation: str,
        *,
        depth: int = 1,
        purposes: Collection[str] = (),
        enclosing: bool = False,
        direction: str | None = None,
        include_notes: bool = True,
    ) -> ImpactReport:
        """Return the result of `get_impact`, with the provision's flags and the count of citations to its ancestors."""
        from uscode_platform.query.impact import ImpactFilter, build_impact_report

        impact_filter = ImpactFilter(purposes, direction, include_notes)
        return build_impact_report(self.snapshot, citation, depth, enclosing, impact_filter)

    def find_definitions(self, term: str, at: str | None = None) -> list[Definition]:
        """Return the definitions of `term`.

        Args:
            term: The defined term, in any inflection.
            at: A citation. If given, return only the definitions in scope there, the governing one first.
        """
        from uscode_platform.query.definitions import find_definitions

        return find_definitions(self.snapshot, term, at)

    def find_terms(self, citation: str) -> list[TermInProvision]:
        """Return the defined terms that a provision uses or defines, each with its governing definition."""
        from uscode_platform.query.terms import find_terms

        return find_terms(self.snapshot, citation)

    def suggest_terms(self, term: str) -> list[str]:
        """Return a few defined terms that resemble `term`, the nearest first."""
        from uscode_platform.query.terms import suggest_terms

        return suggest_terms(self.snapshot, term)

    def find_flags(self, identifiers: Iterable[str]) -> dict[str, list[StatusFlag]]:
        """Return the status flags that bear on each of `identifiers`. One that has none is left out."""
        from uscode_platform.query.flags import find_flags

        return find_flags(self.snapshot, identifiers)

    def get_history(self, citation: str) -> list[SectionChange]:
        """Return the changes to the section of `citation` across the loaded releases, oldest first.

        The section is the one that has this citation in the client's release. It is followed through renumberings.
        """
        from uscode_platform.query.history import get_section_history

        return get_section_history(self.snapshot, citation)

    def compare_releases(self, old: str | None = None, new: str | None = None) -> list[SectionChange]:
        """Return the sections that differ between two loaded releases, in the titles that both hold.

        Args:
            old: The older release. By default, the loaded release before `new`.
            new: The newer release. By default, the client's.
        """
        from uscode_platform.query.history import find_changes

        return find_changes(*self._get_snapshot_pair(old, new))

    def compare_notes(self, old: str | None = None, new: str | None = None) -> list[NoteChange]:
        """Return the notes on sections and levels that differ between two releases, chosen as in `compare_releases`."""
        from uscode_platform.query.history import find_note_changes

        return find_note_changes(*self._get_snapshot_pair(old, new))

    def compare_provision(self, citation: str, old: str | None = None, new: str | None = None) -> Redline:
        """Return a word-level redline of one provision between two loaded releases, following a renumbering.

        Args:
            citation: The provision, as it is cited in `new` or, if nothing in force has that citation there, in `old`.
                If `old` is the client's own release, it is the provision that has the citation in `old`.
            old: The older release. By default, the loaded release before `new`.
            new: The newer release. By default, the client's.
        """
        from uscode_platform.query.redlines import compare_provision

        old_snapshot, new_snapshot = self._get_snapshot_pair(old, new)
        return compare_provision(old_snapshot, new_snapshot, citation, is_cited_in_old=old_snapshot is self.snapshot)

    def execute_bill(self, bill: str | bytes | os.PathLike[str], *, name: str = "") -> BillReport:
        """Execute a bill on this release, and return the Code as it would read and what the bill would break.

        Args:
            bill: The text of a draft, the bytes of a file, or its `Path`. A string is never a file name. A file is bill
                XML, USLM, text, DOCX or PDF.
            name: The name of the file that the text or bytes come from.
        """
        from uscode_platform.query.bills import execute_bill

        return execute_bill(self.snapshot, bill, name)

    def run_sql(
        self,
        query: str,
        *,
        limit: int | None = None,
        timeout_seconds: float | None = None,
        allow_file_access: bool = True,
    ) -> SqlResult:
        """Run a read-only `query`, and return its rows: all of them, or the first `limit`.

        Tables in schema `main` hold the client's release, and those in `history` hold every loaded release.
        For a query from an untrusted source, set `timeout_seconds` and turn `allow_file_access` off.
        """
        from uscode_platform.query.sql import run_sql

        return run_sql(self.snapshot, query, limit, timeout_seconds, allow_file_access)

    def stream_sql(self, query: str) -> AbstractContextManager[SqlStream]:
        """Return a context manager that runs a read-only `query` and fetches its rows as they are iterated."""
        from uscode_platform.query.sql import stream_sql

        return stream_sql(self.snapshot, query)

    def _get_snapshot_pair(self, old: str | None, new: str | None) -> tuple[Snapshot, Snapshot]:
        new_snapshot = self.snapshot if new is None else self.get_snapshot(new)
        if old is None:
            if not (index := self.releases.index(new_snapshot.release)):
                raise NotFoundError(f"No release before {new_snapshot.release} is loaded.")
            old = self.releases[index - 1]
        return self.get_snapshot(old), new_snapshot
