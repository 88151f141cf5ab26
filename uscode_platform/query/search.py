"""Search results with the status flags of their provisions."""

from collections.abc import Sequence
from dataclasses import dataclass

from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.search.results import Hit, Results
from uscode_platform.warehouse.snapshot import Snapshot


@dataclass(frozen=True)
class FlaggedHit(Hit):
    flags: tuple[StatusFlag, ...]
    """The flags on `provision_id`, its ancestors and its descendants. A note has none."""


@dataclass(frozen=True)
class FlaggedResults(Results):
    hits: Sequence[FlaggedHit]


def flag_hits(snapshot: Snapshot, hits: Sequence[Hit]) -> list[FlaggedHit]:
    """Return `hits` with their flags."""
    flags = find_flags(snapshot, [hit.provision_id for hit in hits if not hit.note_id])
    return [
        FlaggedHit(**vars(hit), flags=() if hit.note_id else tuple(flags.get(hit.provision_id, ()))) for hit in hits
    ]


def flag_results(snapshot: Snapshot, results: Results) -> FlaggedResults:
    """Return `results` with the flags of each hit."""
    hits = flag_hits(snapshot, results.hits)
    return FlaggedResults(results.total, hits, results.read_as, results.notices, results.corrected_query)
