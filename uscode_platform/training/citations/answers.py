"""Scoring the answers that are built on citations: `broken_citations`, and the targets of Acts."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from uscode_platform.core.errors import UscodeError
from uscode_platform.training.intervals import compute_proportion_interval
from uscode_platform.warehouse.snapshot import Snapshot

_TEXTS_SQL = "SELECT provision_id, text FROM provisions WHERE provision_id IN (SELECT unnest(?))"
_CITATIONS_SQL = """
    SELECT citation_id, source_id, span_start, span_end, target_section_id, is_note FROM citations
    WHERE context = 'text' AND source_id IN (SELECT unnest(?))
"""
_BROKEN_SQL = "SELECT citation_id FROM broken_citations WHERE source_id IN (SELECT unnest(?))"

type _Row = dict[str, Any]


@dataclass(frozen=True)
class Proportion:
    """A measured share, with its 95% Wilson interval."""

    value: float
    count: int
    total: int
    interval: tuple[float, float]


def compute_proportion(outcomes: Sequence[bool]) -> Proportion:
    count, total = sum(outcomes), len(outcomes)
    return Proportion(count / max(total, 1), count, total, compute_proportion_interval(count, total))


def score_broken_citations(snapshot: Snapshot) -> dict[str, Proportion]:
    """Return the `precision` of `broken_citations`, and the share of the truly broken citations that it `retains`.

    `broken.jsonl` samples the citations whose target a plain lookup, without notes or cues, does not find. So it
    includes historical and misread ones. `broken_added.jsonl` samples, at the same rate, the broken citations that
    the plain lookup does not list.
    """
    labelled = [*_match_labels(snapshot, "broken"), *_match_labels(snapshot, "broken_added")]
    source_ids = sorted({label["source_id"] for label, _ in labelled})
    broken_ids = {row["citation_id"] for row in snapshot.query(_BROKEN_SQL, [source_ids])}
    outcomes = [
        (label["label"] == "broken", any(row["citation_id"] in broken_ids for row in rows)) for label, rows in labelled
    ]
    return {
        "precision": compute_proportion([is_broken for is_broken, is_listed in outcomes if is_listed]),
        "retained": compute_proportion([is_listed for is_broken, is_listed in outcomes if is_broken]),
    }


def score_act_targets(snapshot: Snapshot) -> Proportion:
    """Return the share of citations of an Act that get the section or note that a References in Text note gives."""
    return compute_proportion(
        [
            (label["target_section_id"], label["is_note"])
            in {(row["target_section_id"], row["is_note"]) for row in rows}
            for label, rows in _match_labels(snapshot, "acts")
        ]
    )


def _match_labels(snapshot: Snapshot, name: str) -> list[tuple[_Row, list[_Row]]]:
    """Return each label in the file `name` whose provision is unchanged, with the citations that overlap its span."""
    snapshot.require_tables("provisions", "citations")
    if not snapshot.has_column("citations", "is_historical"):
        raise UscodeError(f"The citations of release {snapshot.release} are out of date. Run `uscode build`.")
    lines = (files(__package__) / "labels" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    labels = [json.loads(line) for line in lines]
    parameters = [sorted({label["source_id"] for label in labels})]
    checksums = {
        row["provision_id"]: zlib.crc32(row["text"].encode()) for row in snapshot.query(_TEXTS_SQL, parameters)
    }
    citations = snapshot.query(_CITATIONS_SQL, parameters)
    return [
        (label, [row for row in citations if _overlaps(row, label)])
        for label in labels
        if checksums.get(label["source_id"]) == label["crc32"]
    ]


def _overlaps(citation: _Row, label: _Row) -> bool:
    is_same_source = citation["source_id"] == label["source_id"]
    return bool(
        is_same_source and citation["span_start"] < label["span_end"] and label["span_start"] < citation["span_end"]
    )
