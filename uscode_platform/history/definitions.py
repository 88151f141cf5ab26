"""Classification of how definitions differ between two releases."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

import polars as pl

from uscode_platform.history.normalization import remove_whitespace
from uscode_platform.warehouse.release_pair import ReleasePair

_COLUMNS = ("title", "previous_release", "definition_id", "previous_id", "provision_id", "term", "change")


class _Definition(NamedTuple):
    title: str
    definition_id: str
    provision_id: str
    term: str
    text_hash: int
    scope: frozenset[tuple[bool, str]]
    """Identifiers, each with True if the scope includes it and False if the scope excludes it."""


def compare_definitions(definitions: ReleasePair, changes: pl.LazyFrame) -> pl.DataFrame:
    """Return the rows of `definition_changes`, following renumbered sections through `changes`.

    `definitions` are matched by section and term, so redesignating a paragraph changes no definition.
    """
    moves = changes.filter(pl.col("change").is_in(["renumbered", "removed", "repealed"])).collect()
    # A removed section gets a key that cannot match, because another section may have taken its number.
    successor_ids = {
        previous_id: section_id if change == "renumbered" else f"former {previous_id}"
        for previous_id, section_id, change in moves.select("previous_id", "section_id", "change").iter_rows()
    }

    def map_to_new_release(identifier: str) -> str:
        section_id = "/".join(identifier.split("/")[:5])
        return successor_ids.get(section_id, section_id) + identifier.removeprefix(section_id)

    old, new = _group_definitions(definitions.old, map_to_new_release), _group_definitions(definitions.new, str)
    rows = []
    for key in new | old:
        for before, after in _pair_definitions(old.get(key, []), new.get(key, [])):
            latest = after or before
            assert latest
            ids = (after.definition_id if after else None, before.definition_id if before else None)
            row = (latest.title, definitions.old_release, *ids, latest.provision_id, latest.term)
            rows += [(*row, change) for change in _classify_changes(before, after)]
    return pl.DataFrame(rows, dict.fromkeys(_COLUMNS, pl.String), orient="row")


def _group_definitions(
    definitions: pl.LazyFrame, map_identifier: Callable[[str], str]
) -> dict[tuple[str, str], list[_Definition]]:
    """Group the principal `definitions` by section and term, applying `map_identifier` to sections and scopes."""
    rows = definitions.filter(pl.col("definition_id") == pl.col("principal_id")).select(
        *("section_id", "term_key", "scope_ids", "scope_except_ids", "title", "definition_id", "provision_id", "term"),
        remove_whitespace(pl.col("text")).hash(),
    )
    groups = defaultdict(list)
    for section_id, term_key, included_ids, excluded_ids, *values in rows.collect().iter_rows():
        scope = frozenset(
            (is_included, map_identifier(identifier))
            for is_included, identifiers in ((True, included_ids), (False, excluded_ids))
            for identifier in identifiers
        )
        groups[map_identifier(section_id), term_key].append(_Definition._make((*values, scope)))
    return groups


def _pair_definitions(
    old: list[_Definition], new: list[_Definition]
) -> Iterator[tuple[_Definition | None, _Definition | None]]:
    """Pair the `old` and `new` definitions of one term in one section, with None for a missing counterpart.

    A section can define a term several times, for different scopes. The most similar definitions are paired first.
    """
    for get_key in (attrgetter("text_hash", "scope"), attrgetter("scope"), attrgetter("text_hash"), lambda _: None):
        candidates = defaultdict(list)
        for before in reversed(old):
            candidates[get_key(before)].append(before)
        pairs = [(candidates[get_key(after)].pop() if candidates[get_key(after)] else None, after) for after in new]
        yield from (pair for pair in pairs if pair[0])
        paired = {before for before, _ in pairs}
        old = [before for before in old if before not in paired]
        new = [after for before, after in pairs if not before]
    yield from ((before, None) for before in old)
    yield from ((None, after) for after in new)


def _classify_changes(before: _Definition | None, after: _Definition | None) -> Iterator[str]:
    """Yield each `change` value that applies between `before` and `after`."""
    if before is None or after is None:
        yield "added" if after else "removed"
        return
    if before.text_hash != after.text_hash:
        yield "reworded"
    if before.scope != after.scope:
        yield "rescoped"
