"""Comparison of the provisions within changed sections."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.history.normalization import remove_whitespace
from uscode_platform.history.provision_matching import match_provisions
from uscode_platform.history.tables import CHANGED_PROVISIONS
from uscode_platform.warehouse.release_pair import ReleasePair

_COLUMNS = ("title", "previous_release", "section_id", "provision_id", "previous_id", "change", "own_text_changed")


class _Provision(NamedTuple):
    provision_id: str
    parent_id: str
    num: str
    heading: str
    text: str
    status: str
    text_hash: int


def compare_provisions(changes: pl.DataFrame, provisions: ReleasePair) -> pl.DataFrame:
    """Return the `changed_provisions` rows for the sections in `changes` whose text or number changed."""
    changes = changes.filter(pl.col("text_changed") | (pl.col("change") == "renumbered"))
    changes = changes.with_columns(is_deleted=pl.col("change").is_in(["removed", "repealed"]))
    old = _group_by_section(provisions.old, changes["previous_id"])
    new = _group_by_section(provisions.new, changes.filter(~pl.col("is_deleted"))["section_id"])
    rows = [
        (title, provisions.old_release, section_id, *row)
        for title, section_id, previous_id, change, is_deleted in changes.select(
            "title", "section_id", "previous_id", "change", "is_deleted"
        ).iter_rows()
        for row in _compare_section(old.get(previous_id, []), [] if is_deleted else new[section_id], change)
    ]
    schema = CHANGED_PROVISIONS.schema | {"title": pl.String()}
    return pl.DataFrame(rows, {name: schema[name] for name in _COLUMNS}, orient="row")


def _group_by_section(provisions: pl.LazyFrame, section_ids: pl.Series) -> dict[str, list[_Provision]]:
    """Return the `provisions` of each of `section_ids`, in document order."""
    heading = pl.when(pl.col("depth") > 0).then("heading").otherwise(pl.lit(""))
    rows = provisions.filter(pl.col("section_id").is_in(section_ids.drop_nulls().implode())).select(
        "section_id", *_Provision._fields[:-1], text_hash=remove_whitespace(heading + pl.col("text")).hash()
    )
    sections = defaultdict(list)
    for row in rows.collect().iter_rows():
        sections[row[0]].append(_Provision._make(row[1:]))
    return sections


def _compare_section(
    old: list[_Provision], new: list[_Provision], section_change: str
) -> Iterator[tuple[str, str | None, str, bool]]:
    """Yield `provision_id`, `previous_id`, `change` and `own_text_changed` for each changed provision of a section."""
    old_by_id = {provision.provision_id: provision for provision in old}
    matches = {new_id: old_by_id[old_id] for new_id, old_id in match_provisions(old, new).items()}
    removed_ids = old_by_id.keys() - {before.provision_id for before in matches.values()}
    edited_ids, moved_ids = set(), set()
    for after in new:
        before = matches.get(after.provision_id)
        if before is None or before.text_hash != after.text_hash:
            edited_ids.add(after.provision_id)
        if before and after is not new[0]:
            parent = matches.get(after.parent_id)
            has_same_parent = parent is not None and parent.provision_id == before.parent_id
            if before.num != after.num or after.parent_id in moved_ids or not has_same_parent:
                moved_ids.add(after.provision_id)
    affected_ids = _include_ancestors(new, edited_ids | moved_ids)
    affected_old_ids = _include_ancestors(old, removed_ids)
    for after in new:
        before = matches.get(after.provision_id)
        if before is None:
            yield after.provision_id, None, "added", True
        elif after.status != "in_force" and before.status == "in_force":
            yield before.provision_id, before.provision_id, "repealed", True
        elif section_change == "renumbered" or (
            after.provision_id in moved_ids and after.provision_id != before.provision_id
        ):
            yield after.provision_id, before.provision_id, "renumbered", after.provision_id in edited_ids
        elif after.provision_id in affected_ids or before.provision_id in affected_old_ids:
            yield after.provision_id, before.provision_id, section_change, after.provision_id in edited_ids
    for before in old:
        if before.provision_id in removed_ids:
            change = "repealed" if section_change == "repealed" else "removed"
            yield before.provision_id, before.provision_id, change, True


def _include_ancestors(provisions: list[_Provision], provision_ids: set[str]) -> set[str]:
    """Return `provision_ids` together with the identifiers of their ancestors in `provisions`."""
    included_ids = set(provision_ids)
    for provision in reversed(provisions):
        if provision.provision_id in included_ids:
            included_ids.add(provision.parent_id)
    return included_ids
