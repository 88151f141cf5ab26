"""The tables of the Code as amended: the changed sections' frames over the stored ones, and the stages run on them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, partial
from typing import Any

import polars as pl

from uscode_platform.bills.consequences.changes import NEW_SECTION_MARKER, CodeChanges
from uscode_platform.bills.types.results import Change
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.stages import FIND, RESOLVE
from uscode_platform.citations.tables import ACT_SECTIONS, CITATIONS, ENUMERATIONS, MENTIONS
from uscode_platform.core.identifiers import LEVEL_PREFIXES, TITLE_PATTERN, get_title
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table
from uscode_platform.uslm.credits import is_compiled
from uscode_platform.uslm.outline import Provision
from uscode_platform.uslm.tables import LEVELS, PROVISIONS, SECTIONS
from uscode_platform.warehouse.snapshot import Snapshot

UNNAMED_ACT = "the amended Act"
"""Stands for the Act of a compiled section that the bill cites without a name."""


def create_frame(table: Table, rows: Collection[Mapping[str, Any]] = ()) -> pl.DataFrame:
    """Return `rows` as a frame of `table` with a `title` column. A column that a row omits is null."""
    return pl.DataFrame(list(rows), schema=table.schema | {"title": pl.String()})


def select_title(column: str) -> pl.Expr:
    """Return an expression for the title of the identifiers in `column`."""
    return pl.col(column).str.extract(TITLE_PATTERN).alias("title")


def run_stage(stage: Stage, frames: Mapping[str, pl.DataFrame], *arguments: object) -> dict[str, pl.DataFrame]:
    """Run `stage` on the `frames` that it reads, by table name, with no rows for the others. Return its tables."""
    inputs = {table.name: frames.get(table.name, create_frame(table)) for table in stage.reads}
    result = stage.compute(*arguments, **inputs)
    outputs = result if isinstance(result, tuple) else (result,)
    return {table.name: frame for table, frame in zip(stage.writes, outputs, strict=True)}


class AmendedCode:
    """One release as a bill would leave it. Identifiers in its frames are the working ones of `changes`."""

    def __init__(self, snapshot: Snapshot, changes: CodeChanges) -> None:
        self.snapshot = snapshot
        self.changes = changes
        self._is_compiled: dict[str, bool] = {}

    def scan_stored(self, table: Table, titles: Collection[str] | None = None) -> pl.LazyFrame:
        """Return the stored rows of `table` in `titles`. What the home has not built is empty or null."""
        if not self.snapshot.has_table(table.name):
            return create_frame(table).lazy()
        rows = self.snapshot.scan_table(table.name, titles)
        missing = [column.name for column in table.columns if not self.snapshot.has_column(table.name, column.name)]
        return rows.with_columns(pl.lit(None, table.schema[name]).alias(name) for name in missing) if missing else rows

    def is_compiled(self, title: str) -> bool:
        """Return whether `title` is compiled from Acts, whose own section numbers a bill must use."""
        if title not in self._is_compiled:
            credits = self.scan_stored(SECTIONS, [title]).select("source_credit").collect()
            self._is_compiled[title] = is_compiled(credits["source_credit"].to_list())
        return self._is_compiled[title]

    @cached_property
    def provisions(self) -> pl.DataFrame:
        """The rows of `provisions` for the changed sections."""
        rows = [provision.row for provision in self.changes.provisions.values()]
        frame = pl.DataFrame(rows, schema={name: PROVISIONS.schema[name] for name in Provision._fields}, orient="row")
        return frame.with_columns(select_title("provision_id"), position=pl.int_range(pl.len(), dtype=pl.Int32))

    def scan_provisions(self, titles: Collection[str] | None = None) -> pl.LazyFrame:
        """Return the amended `provisions` of `titles`. The changed sections come last."""
        replaced_ids = self.changes.old_section_ids | set(self.provisions["section_id"])
        stored = self.scan_stored(PROVISIONS, titles).filter(~pl.col("section_id").is_in(replaced_ids))
        changed = self.provisions if titles is None else self.provisions.filter(pl.col("title").is_in(list(titles)))
        return pl.concat([stored, changed.lazy()], how="diagonal_relaxed")

    def scan_sections(self, titles: Collection[str] | None = None) -> pl.LazyFrame:
        """Return the amended `sections` of `titles`, with their stored text. New section numbers come last."""
        changes = self.changes
        roots = [provision for provision in changes.provisions.values() if not provision.row.depth]
        amended_ids = {root.row.section_id for root in roots if root.node.original_id == root.row.section_id}
        added_rows = [
            {
                "section_id": row.section_id,
                "parent_id": row.parent_id,
                "num": row.num,
                "numbers": [row.section_id.rpartition("/s")[2]],
                "heading": row.heading,
                "status": "in_force",
                "text": "",
                "source_credit": "",
                "title": get_title(row.section_id),
            }
            for row in (root.row for root in roots)
            if row.section_id not in amended_ids and (titles is None or get_title(row.section_id) in titles)
        ]
        # A duplicate section is amended under a working identifier, and its stored row remains valid.
        vacated_ids = changes.old_section_ids & changes.displaced_ids
        stored = (
            self.scan_stored(SECTIONS, titles)
            .filter(~pl.col("section_id").is_in([row["section_id"] for row in added_rows]))
            .with_columns(
                status=pl.when(pl.col("section_id").is_in(vacated_ids)).then(pl.lit("repealed")).otherwise("status")
            )
        )
        return pl.concat([stored, create_frame(SECTIONS, added_rows).lazy()], how="diagonal_relaxed")

    def scan_levels(self, titles: Collection[str] | None = None) -> pl.LazyFrame:
        """Return the amended `levels` of `titles`."""
        added_rows = []
        for level in self.changes.execution.levels:
            title, (parent_id, _, step) = get_title(level.level_id), level.level_id.rpartition("/")
            kind = next((kind for kind, prefix in LEVEL_PREFIXES.items() if step.startswith(prefix)), None)
            if kind and level.change in (Change.ADDED, Change.RENUMBERED) and (titles is None or title in titles):
                number = step.removeprefix(LEVEL_PREFIXES[kind])
                row = {"level_id": level.level_id, "parent_id": parent_id, "kind": kind, "num": number}
                added_rows.append(row | {"heading": level.new_heading or "", "status": "in_force", "title": title})
        stored = (
            self.scan_stored(LEVELS, titles)
            .filter(~pl.col("level_id").is_in([row["level_id"] for row in added_rows]))
            .with_columns(
                status=pl.when(pl.col("level_id").is_in(self.changes.level_ids))
                .then(pl.lit("repealed"))
                .otherwise("status")
            )
        )
        return pl.concat([stored, create_frame(LEVELS, added_rows).lazy()], how="diagonal_relaxed")

    @cached_property
    def citations(self) -> pl.DataFrame:
        """The rows of `citations` whose meaning the bill can affect in the changed sections, resolved as amended."""
        outputs = run_stage(FIND, {PROVISIONS.name: self.provisions})
        outline = self._build_outline(outputs[ENUMERATIONS.name].with_columns(select_title("provision_id")))
        mentions = self._assign_acts(outputs[MENTIONS.name].filter(pl.col("source_id").is_in(self._list_citing_ids())))
        mentions = mentions.with_columns(position=pl.int_range(pl.len(), dtype=pl.Int32))  # It must be the row index.
        return run_stage(RESOLVE, outputs | {MENTIONS.name: mentions}, outline)[CITATIONS.name]

    def _build_outline(self, enumerations: pl.DataFrame) -> Outline:
        """Return the resolver's index of the amended Code, given the `enumerations` of the changed sections.

        Unlike the one that `RESOLVE.prepare` builds, it opens only the files of the titles that are cited.
        """
        replaced_ids = self.changes.provisions.keys() | self.changes.displaced_ids

        def scan_enumerations(titles: Collection[str] | None) -> pl.LazyFrame:
            stored = self.scan_stored(ENUMERATIONS, titles).filter(~pl.col("provision_id").is_in(replaced_ids))
            changed = enumerations if titles is None else enumerations.filter(pl.col("title").is_in(list(titles)))
            return pl.concat([stored, changed.lazy()], how="diagonal_relaxed")

        scanners: dict[str, Callable[[Collection[str] | None], pl.LazyFrame]] = {
            **{table.name: partial(self.scan_stored, table) for table in RESOLVE.reads_all},
            LEVELS.name: self.scan_levels,
            SECTIONS.name: self.scan_sections,
            PROVISIONS.name: self.scan_provisions,
            ENUMERATIONS.name: scan_enumerations,
            ACT_SECTIONS.name: lambda _: self._scan_act_sections(),
        }

        def read_rows(table: str, columns: str, title: str | None) -> Iterable[tuple[Any, ...]]:
            frame = scanners[table](None if title is None else [title]).select(columns.split(",")).collect()
            return zip(*(column.to_list() for column in frame), strict=True)

        return Outline(read_rows, self.snapshot.as_of.keys() | self.changes.titles)

    def _list_citing_ids(self) -> set[str]:
        """Return the provisions whose citations must be resolved again.

        Those are the provisions that change, move or cite something displaced, with their ancestors and predecessors,
        which supply lead-ins and antecedents.
        """
        changes = self.changes
        affected_ids = set(changes.displaced_ids)
        if affected_ids:
            citations = self.scan_stored(CITATIONS, changes.titles).filter(
                pl.col("source_section_id").is_in(changes.old_section_ids),
                pl.col("target_section_id").is_in(changes.displaced_section_ids)
                | pl.col("target_id").is_in(changes.level_ids),
            )
            rows = citations.select("source_id", "target_id").collect().iter_rows()
            affected_ids |= {
                source_id for source_id, target_id in rows if changes.map_identifier(target_id) != target_id
            }
        citing_ids: set[str] = set()
        previous_id = ""
        for provision_id, provision in changes.provisions.items():
            old_row = provision.old_row
            is_changed = old_row is None or provision.is_changed or old_row.heading != provision.row.heading
            if is_changed or provision.node.original_id in affected_ids:
                citing_ids.add(previous_id)
                citing_ids.update(changes.iterate_lineage(provision_id))
            previous_id = provision_id
        return citing_ids

    def _scan_act_sections(self) -> pl.LazyFrame:
        """Return `act_sections` with the sections that the bill adds to an Act."""
        rows = [
            {
                "act_id": normalize_act_name(provision.section.act or UNNAMED_ACT),
                "part": f"section {provision.section.section_id.partition(NEW_SECTION_MARKER)[2]}",
                "target_id": working_id,
                "keeps_subdivisions": True,
            }
            for working_id, provision in self.changes.provisions.items()
            if not provision.row.depth and NEW_SECTION_MARKER in provision.section.section_id
        ]
        frames = [self.scan_stored(ACT_SECTIONS), create_frame(ACT_SECTIONS, rows).lazy()]
        return pl.concat(frames, how="diagonal_relaxed")

    def _assign_acts(self, mentions: pl.DataFrame) -> pl.DataFrame:
        """Make each bare number in text that the bill inserts in a compiled title a citation to the amended Act.

        The editors have not translated that text, so its "section 1861" is not section 1861 of the title.
        """
        is_bare = (
            (pl.col("kind") == "code")
            & (pl.col("cited_title") == "")
            & pl.col("anchor").is_in(["", "this act", "excluded"])
            & ((pl.col("section") != "") | (pl.col("levels") != ""))
        )
        acts = {}
        columns = ("position", "source_id", "context", "span_start", "span_end")
        for position, source_id, context, start, end in mentions.filter(is_bare).select(columns).iter_rows():
            provision = self.changes.provisions[source_id]
            if provision.find_old_offset(context, start, end) is None and self.is_compiled(get_title(source_id)):
                acts[position] = provision.section.act or UNNAMED_ACT
        act = pl.col("position").replace_strict(acts, default=None, return_dtype=pl.String)
        return mentions.with_columns(
            act=pl.coalesce(act, "act"),
            kind=pl.when(act.is_null()).then("kind").otherwise(pl.lit("act")),
            anchor=pl.when(act.is_null()).then("anchor").otherwise(pl.lit("")),
        )
