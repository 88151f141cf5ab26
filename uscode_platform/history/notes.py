"""Comparison of the notes of changed sections, and of levels."""

from collections import defaultdict

import polars as pl

from uscode_platform.core.identifiers import get_title
from uscode_platform.history.note_matching import NoteText, find_changed_notes
from uscode_platform.history.tables import CHANGED_NOTES
from uscode_platform.warehouse.release_pair import ReleasePair


def compare_notes(changes: pl.DataFrame, notes: ReleasePair) -> pl.DataFrame:
    """Return the `changed_notes` rows for the levels, and for the sections in `changes` that both releases hold."""
    kept = changes.filter(pl.col("change").is_in(["amended", "renumbered", "notes_only"]))
    old, old_level_ids = _group_by_owner(notes.old, kept["previous_id"])
    new, new_level_ids = _group_by_owner(notes.new, kept["section_id"])
    level_ids = [(level_id, level_id) for level_id in sorted(old_level_ids | new_level_ids)]
    rows = [
        (
            notes.old_release,
            owner_id,
            pair.after and pair.after.note_id,
            pair.before and pair.before.note_id,
            pair.change,
            pair.heading,
            get_title(owner_id),
        )
        for previous_id, owner_id in (*kept.select("previous_id", "section_id").iter_rows(), *level_ids)
        for pair in find_changed_notes(old[previous_id], new[owner_id])
    ]
    return pl.DataFrame(rows, CHANGED_NOTES.schema | {"title": pl.String()}, orient="row")


def _group_by_owner(notes: pl.LazyFrame, section_ids: pl.Series) -> tuple[defaultdict[str, list[NoteText]], set[str]]:
    """Return the `notes` of each of `section_ids` and of each level, and the identifiers of those levels."""
    section_id = pl.col("section_id")
    rows = notes.filter(
        pl.col("topic") != "footnote",
        section_id.is_null() | section_id.is_in(section_ids.implode()),
        ~pl.col("text").str.starts_with("Current through"),  # Every release restamps its titles.
    ).collect()
    groups = defaultdict(list)
    for owner_id, *note in rows.select(section_id.fill_null(pl.col("owner_id")), *NoteText._fields).iter_rows():
        groups[owner_id].append(NoteText(*note))
    return groups, set(rows.filter(section_id.is_null())["owner_id"])
