"""The status flags of provisions: pending amendments, delayed effective dates and expiry."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields

from uscode_platform.core.identifiers import Identifier, format_citation
from uscode_platform.flags.tables import EXPIRED, NOT_YET_EFFECTIVE, PENDING_AMENDMENT, STATUS_FLAGS
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.sql import escape_path, quote_literal

_FLAG_NAMES = {PENDING_AMENDMENT: "Amendment pending", NOT_YET_EFFECTIVE: "Not yet effective", EXPIRED: "Expired"}


@dataclass(frozen=True, slots=True)
class StatusFlag:
    """A reason why a provision's text is not plain current law on the release's date."""

    section_id: str
    provision_id: str
    """The section or provision that it applies to, with its descendants."""
    flag: str
    """`pending_amendment`, `not_yet_effective` or `expired`."""
    date: datetime.date | None
    """None if the date depends on an event."""
    evidence: str
    """The words that it rests on."""
    source_id: str
    """The provision or note that contains `evidence`."""


def find_flags(snapshot: Snapshot, identifiers: Iterable[str]) -> dict[str, list[StatusFlag]]:
    """Return the flags on each of `identifiers`, on its ancestors and on its descendants.

    An identifier without flags has no entry, and neither has a level, a note or anything outside the Code. The result
    is empty if `status_flags` is not built.
    """
    parsed = {
        text: identifier
        for text in identifiers
        if (identifier := Identifier.try_parse(text)) and identifier.section and "note" not in identifier.suffix
    }
    if not parsed or not snapshot.has_table(STATUS_FLAGS.name):
        return {}
    flags_by_section = defaultdict(list)
    for flag in _read_flags(snapshot, {identifier.title for identifier in parsed.values()}):
        target = Identifier.parse(flag.provision_id)
        flags_by_section[target.section].append((target, flag))
    flags = {
        text: [flag for target, flag in flags_by_section[identifier.section] if _overlaps(identifier, target, flag)]
        for text, identifier in parsed.items()
    }
    return {text: own_flags for text, own_flags in flags.items() if own_flags}


def format_flag(flag: StatusFlag) -> str:
    """Return one line without the evidence: `Expired (1999-06-30): 28 U.S.C. § 591, by 28 U.S.C. § 599`."""
    date = f" ({flag.date.isoformat()})" if flag.date else ""
    return f"{_FLAG_NAMES[flag.flag]}{date}: {format_citation(flag.provision_id)}, by {format_citation(flag.source_id)}"


def _overlaps(identifier: Identifier, target: Identifier, flag: StatusFlag) -> bool:
    """Return whether `identifier` is `target`, an ancestor or a descendant. Two sections can share a number."""
    if not identifier.designations and identifier.suffix != Identifier.parse(flag.section_id).suffix:
        return False
    return identifier.contains(target) or target.contains(identifier)


def _read_flags(snapshot: Snapshot, titles: set[str]) -> list[StatusFlag]:
    """Return the flags in `titles`. Their files are read directly, which is faster than planning a query on a view."""
    paths = [escape_path(str(path)) for title, path in snapshot.get_paths(STATUS_FLAGS.name).items() if title in titles]
    if not paths:
        return []
    columns = ", ".join(field.name for field in fields(StatusFlag))
    query = f"SELECT {columns} FROM read_parquet({quote_literal(paths)}, hive_partitioning = false)"
    with snapshot.open_cursor("") as cursor:  # The empty query needs no view.
        return [StatusFlag(*row) for row in cursor.execute(query).fetchall()]
