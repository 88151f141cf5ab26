"""Classification of how each section differs between two releases."""

from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

import polars as pl

from uscode_platform.citations.resolution.outline import TitleOutline
from uscode_platform.citations.resolution.revision_notes import select_revision_tables
from uscode_platform.core.identifiers import TITLE_PATTERN
from uscode_platform.history.normalization import remove_whitespace
from uscode_platform.history.notes import compare_notes
from uscode_platform.history.pairing import Section, pair_sections
from uscode_platform.history.provisions import compare_provisions
from uscode_platform.history.tables import CHANGES
from uscode_platform.warehouse.release_pair import ReleasePair

type _ChangeRow = tuple[str, str, str | None, str, str, bool, bool]
_COLUMNS = ("title", "section_id", "previous_id", "change", "heading", "text_changed", "number_reused")


def compute_changes(
    sections: ReleasePair, provisions: ReleasePair, notes: ReleasePair
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """Return the rows of `changes`, `changed_provisions` and `changed_notes`."""
    changes = compare_sections(sections, notes)
    return changes, compare_provisions(changes, provisions), compare_notes(changes, notes)


def compare_sections(sections: ReleasePair, notes: ReleasePair) -> pl.DataFrame:
    """Return a `changes` row for each of `sections` whose text, number, metadata or `notes` differ."""
    old, new = _SectionIndex(sections.old, notes.old), _SectionIndex(sections.new, notes.new)
    schema = {name: (CHANGES.schema | {"title": pl.String()})[name] for name in _COLUMNS}
    previous_title = pl.col("previous_id").str.extract(TITLE_PATTERN).fill_null(pl.col("title"))
    return pl.DataFrame([*_compare_in_force(old, new), *_compare_stubs(old, new)], schema, orient="row").with_columns(
        previous_release=pl.lit(sections.old_release, pl.String),
        previous_as_of=previous_title.replace(dict(sections.old_as_of)),
    )


class _Stub(NamedTuple):
    """A section that is not in force: repealed, omitted or transferred, for example."""

    title: str
    heading: str
    status: str


class _MetadataHashes(NamedTuple):
    """Hashes of the parts of a section that are not statutory text."""

    heading: int
    source_credit: int
    notes: int


class _SectionIndex:
    """The sections of one release, by identifier."""

    def __init__(self, sections: pl.LazyFrame, notes: pl.LazyFrame) -> None:
        # Footnotes are excluded: they move and are renumbered whenever the page breaks change.
        notes_by_section = (
            notes.filter(pl.col("topic") != "footnote")
            .group_by("section_id")
            .agg(notes=remove_whitespace(pl.col("heading") + pl.col("text")).str.join(""))
        )
        rows = (
            sections.join(notes_by_section, on="section_id", how="left", maintain_order="left")
            .join(select_revision_tables(notes), on="section_id", how="left", maintain_order="left")
            .with_columns(
                pl.col("revision_table").fill_null(""),
                text_hash=remove_whitespace(pl.col("text")).hash(),
                notes_hash=pl.col("notes").fill_null("").hash(),
                source_credit_hash=remove_whitespace(pl.col("source_credit")).hash(),
                heading_hash=remove_whitespace(pl.col("heading")).hash(),
            )
            .collect()
        )
        in_force = rows.filter(status="in_force").select(field.name for field in fields(Section))
        self.in_force = {row[0]: Section(*row) for row in in_force.iter_rows()}
        hashes = rows.select("section_id", "heading_hash", "source_credit_hash", "notes_hash")
        self.metadata = {row[0]: _MetadataHashes(*row[1:]) for row in hashes.iter_rows()}
        stubs = rows.filter(pl.col("status") != "in_force").select("section_id", "title", "heading", "status")
        self.stubs = {row[0]: _Stub(*row[1:]) for row in stubs.iter_rows()}
        self._outlines = {
            title: TitleOutline(
                title, lambda _, columns, title: rows.filter(title=title).select(columns.split(",")).iter_rows()
            )
            for title in rows["title"].unique()
        }

    def find_by_number(self, section: Section) -> str | None:
        """Return the ID of the section or stub in this release that has the number of `section`, from the other."""
        if section.section_id in self.metadata:
            return section.section_id
        outline = self._outlines.get(section.title)
        if not outline or not section.section_id.startswith(outline.title_id + "/s"):
            return None
        match = outline.find_section(section.num)
        return match.section_id if match else None


def _compare_in_force(old: _SectionIndex, new: _SectionIndex) -> Iterator[_ChangeRow]:
    """Yield a row for each changed section that is in force in `old` or in `new`."""
    previous_ids = pair_sections(list(old.in_force.values()), list(new.in_force.values()))
    for after in new.in_force.values():
        before = old.in_force.get(previous_ids.get(after.section_id, ""))
        has_new_number = before is None or before.normalized_id != after.normalized_id
        number_reused = has_new_number and "#" not in after.section_id and old.find_by_number(after) is not None
        if before is None:
            yield after.title, after.section_id, None, "added", after.heading, True, number_reused
            continue
        text_changed = before.text_hash != after.text_hash
        change: str | None
        if has_new_number:
            change = "renumbered"
        elif text_changed:
            change = "amended"
        else:
            change = _classify_metadata_change(old.metadata[before.section_id], new.metadata[after.section_id])
        if change:
            yield after.title, after.section_id, before.section_id, change, after.heading, text_changed, number_reused
    paired_ids = set(previous_ids.values())
    for before in old.in_force.values():
        if before.section_id not in paired_ids:
            stub = new.stubs.get(new.find_by_number(before) or "")
            change = "repealed" if stub and stub.status == "repealed" else "removed"
            yield before.title, before.section_id, before.section_id, change, before.heading, True, False


def _compare_stubs(old: _SectionIndex, new: _SectionIndex) -> Iterator[_ChangeRow]:
    """Yield a row for each changed section that is a stub in both `old` and `new`."""
    for stub_id, stub in new.stubs.items():
        if stub_id in old.stubs:
            if stub.status == "repealed" and old.stubs[stub_id].status != "repealed":
                yield stub.title, stub_id, stub_id, "repealed", stub.heading, False, False
            elif old.metadata[stub_id] != new.metadata[stub_id]:
                yield stub.title, stub_id, stub_id, "notes_only", stub.heading, False, False


def _classify_metadata_change(before: _MetadataHashes, after: _MetadataHashes) -> str | None:
    """Return the `change` of a section with unchanged text and number, or None if `before` equals `after`.

    Most headings are editorial. When Congress amends one, the source credit changes too.
    """
    if before.heading != after.heading and before.source_credit != after.source_credit:
        return "amended"
    return "notes_only" if before != after else None
