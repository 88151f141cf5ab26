"""Read-only access to the parts of one release that execution needs, loaded a title at a time."""

import re
from functools import cached_property
from typing import NamedTuple, Protocol

import polars as pl

from uscode_platform.bills.execution.lines import Lines, convert_rows
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.core.identifiers import get_title
from uscode_platform.uslm.credits import is_compiled
from uscode_platform.uslm.outline import Provision
from uscode_platform.warehouse.snapshot import Snapshot

REQUIRED_TABLES = ("levels", "sections", "provisions", "acts", "act_sections")


class SectionRecord(NamedTuple):
    """A row of `sections`, without its text."""

    section_id: str
    parent_id: str
    num: str
    status: str
    source_credit: str


class LevelRecord(NamedTuple):
    """A row of `levels`."""

    level_id: str
    parent_id: str | None
    kind: str
    num: str
    heading: str
    status: str


class Code(Protocol):
    """The Code before the bill."""

    def has_title(self, title: str) -> bool:
        """Return whether `title` is loaded."""

    def is_translated(self, title: str) -> bool:
        """Return whether the editors compiled `title` from Acts, and so translated its references."""

    def get_sections(self, title: str) -> dict[str, SectionRecord]:
        """Return the sections of `title` in order, by identifier."""

    def get_levels(self, title: str) -> dict[str, LevelRecord]:
        """Return the levels of `title` in order, by identifier."""

    def get_lines(self, section_id: str) -> Lines:
        """Return the lines of a section that exists."""

    def get_act_parts(self, act: str) -> dict[str, str]:
        """Map the parts of the Act named `act`, as in `act_sections`, to their identifiers in the Code."""

    def find_law_sections(self, public_law: str) -> list[SectionRecord]:
        """Return the sections in force whose source credit begins with `public_law`, such as `116–92`."""


class SnapshotCode:
    """The Code of a snapshot. It caches what it reads, so one instance can serve many bills."""

    def __init__(self, snapshot: Snapshot) -> None:
        snapshot.require_tables(*REQUIRED_TABLES)
        self._snapshot = snapshot
        self._sections: dict[str, dict[str, SectionRecord]] = {}
        self._levels: dict[str, dict[str, LevelRecord]] = {}
        self._provisions: dict[str, pl.DataFrame] = {}
        self._act_parts: dict[str, dict[str, str]] = {}
        self._is_translated: dict[str, bool] = {}

    def has_title(self, title: str) -> bool:
        """Return whether `title` is loaded."""
        return title in self._snapshot.as_of

    def is_translated(self, title: str) -> bool:
        """Return whether the editors compiled `title` from Acts, and so translated its references."""
        if title not in self._is_translated:
            self._is_translated[title] = is_compiled(
                [record.source_credit for record in self.get_sections(title).values()]
            )
        return self._is_translated[title]

    def get_sections(self, title: str) -> dict[str, SectionRecord]:
        """Return the sections of `title` in order, by identifier."""
        if title not in self._sections:
            rows = self._read_rows("sections", title, SectionRecord._fields).iter_rows()
            self._sections[title] = {row[0]: SectionRecord(*row) for row in rows}
        return self._sections[title]

    def get_levels(self, title: str) -> dict[str, LevelRecord]:
        """Return the levels of `title` in order, by identifier."""
        if title not in self._levels:
            rows = self._read_rows("levels", title, LevelRecord._fields).iter_rows()
            self._levels[title] = {row[0]: LevelRecord(*row) for row in rows}
        return self._levels[title]

    def get_lines(self, section_id: str) -> Lines:
        """Return the lines of a section that exists."""
        title = get_title(section_id)
        if title not in self._provisions:
            self._provisions[title] = self._read_rows("provisions", title, Provision._fields)
        frame = self._provisions[title]
        indexes = (frame["section_id"] == section_id).arg_true()
        return convert_rows([Provision(*row) for row in frame.slice(indexes[0], len(indexes)).iter_rows()])

    def get_act_parts(self, act: str) -> dict[str, str]:
        """Map the parts of the Act named `act`, as in `act_sections`, to their identifiers in the Code."""
        act_id = normalize_act_name(act)
        if act_id not in self._act_parts:
            self._act_parts[act_id] = dict(
                self._act_sections.filter(act_id=act_id).select("part", "target_id").iter_rows()
            )
        return self._act_parts[act_id]

    def find_law_sections(self, public_law: str) -> list[SectionRecord]:
        """Return the sections in force whose source credit begins with `public_law`, such as `116–92`."""
        is_credited = pl.col("source_credit").str.contains(rf"^\(Pub\. L\. {re.escape(public_law)},")
        return [SectionRecord(*row) for row in self._credited_sections.filter(is_credited).iter_rows()]

    @cached_property
    def _act_sections(self) -> pl.DataFrame:
        return self._snapshot.scan_table("act_sections").select("act_id", "part", "target_id").collect()

    @cached_property
    def _credited_sections(self) -> pl.DataFrame:
        return self._snapshot.scan_table("sections").select(SectionRecord._fields).filter(status="in_force").collect()

    def _read_rows(self, table: str, title: str, columns: tuple[str, ...]) -> pl.DataFrame:
        return self._snapshot.scan_table(table, [title]).select(columns).collect()
