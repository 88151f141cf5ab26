"""A table's rows in two releases, for the titles that differ between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polars as pl

from uscode_platform.core.table import Table
from uscode_platform.warehouse.store import Store

type Versions = Mapping[str, Mapping[str, str]]
"""By table and title."""


class ReleasePair(NamedTuple):
    old: pl.LazyFrame
    new: pl.LazyFrame
    old_release: str | None
    old_as_of: Mapping[str, str]


def scan_release_pairs(
    store: Store,
    tables: Sequence[Table],
    old_release: str | None,
    old_as_of: Mapping[str, str],
    old: Versions,
    new: Versions,
) -> dict[str, ReleasePair]:
    """Return a pair for each of `tables`, without the titles that one release lacks or in which no table differs."""
    changed_titles = [
        title
        for title in old_as_of
        if any(new[table.name].get(title) not in (None, old[table.name][title]) for table in tables)
    ]
    return {
        table.name: ReleasePair(
            store.scan_rows(table, [old[table.name][title] for title in changed_titles]),
            store.scan_rows(table, [new[table.name][title] for title in changed_titles]),
            old_release,
            old_as_of,
        )
        for table in tables
    }
