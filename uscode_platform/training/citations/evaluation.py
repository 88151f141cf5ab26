"""Scoring the `citations` table against labelled provisions and against the publisher's links."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass
from importlib.resources import files

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import SECTION_ID_PATTERN
from uscode_platform.training.intervals import compute_proportion_interval
from uscode_platform.warehouse.snapshot import Snapshot

LABELLED_RELEASE = "119-100"

_TEXTS_SQL = "SELECT provision_id, text FROM provisions WHERE provision_id IN (SELECT unnest(?))"
_PREDICTIONS_SQL = """
    SELECT source_id, target_id FROM citations
    WHERE context = 'text' AND kind <> 'act' AND source_id IN (SELECT unnest(?))
"""
_LINK_AGREEMENT_SQL = rf"""
    SELECT count(*) AS links, count(*) FILTER (covered) AS covered, count(*) FILTER (agreed) AS agreed FROM (
        SELECT count(c.source_id) > 0 AS covered, coalesce(bool_or(
            starts_with(l.href || '/', regexp_replace(c.target_id, '{SECTION_ID_PATTERN}.*', '\1') || '/')
            OR (c.kind = 'act' AND starts_with(l.href, '/us/act/'))), false) AS agreed
        FROM (FROM links WHERE context = 'text' AND starts_with(href, '/us/')) AS l
        LEFT JOIN (FROM citations WHERE context = 'text') AS c
            ON c.source_id = l.source_id AND c.phrase_start < l.span_end AND l.span_start < c.phrase_end
        GROUP BY l.source_id, l.span_start)
"""


@dataclass(frozen=True)
class CitationScore:
    """Exact-match metrics over targets, each counted as often as it is cited, with 95% Wilson intervals."""

    provision_count: int
    labelled_count: int
    predicted_count: int
    correct_count: int
    precision: float
    precision_interval: tuple[float, float]
    recall: float
    recall_interval: tuple[float, float]


def score_citations(snapshot: Snapshot, split: str = "test") -> CitationScore:
    """Score `snapshot` on the labels of `split` (`test` or `development`) whose provision text is unchanged.

    Only totals are returned, so that nobody can tune on the test fold's errors. Citations to an Act with no parallel
    Code citation are excluded from labels and predictions, because the text does not give their target.
    """
    snapshot.require_tables("provisions", "citations")
    lines = (files(__package__) / "labels" / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()
    labels = {label["provision_id"]: label for label in map(json.loads, lines)}
    provision_ids = [
        row["provision_id"]
        for row in snapshot.query(_TEXTS_SQL, [list(labels)])
        if zlib.crc32(row["text"].encode()) == labels[row["provision_id"]]["crc32"]
    ]
    if not provision_ids:
        raise UscodeError(f"Release {snapshot.release} has none of the labelled provisions. Load {LABELLED_RELEASE}.")
    expected = Counter(
        (provision_id, _normalize_target_id(target_id))
        for provision_id in provision_ids
        for target_id in labels[provision_id]["targets"]
        if target_id != "act"
    )
    predicted = Counter(
        (row["source_id"], _normalize_target_id(row["target_id"]))
        for row in snapshot.query(_PREDICTIONS_SQL, [provision_ids])
    )
    correct_count = (expected & predicted).total()
    return CitationScore(
        provision_count=len(provision_ids),
        labelled_count=expected.total(),
        predicted_count=predicted.total(),
        correct_count=correct_count,
        precision=correct_count / max(predicted.total(), 1),
        precision_interval=compute_proportion_interval(correct_count, predicted.total()),
        recall=correct_count / max(expected.total(), 1),
        recall_interval=compute_proportion_interval(correct_count, expected.total()),
    )


def count_link_agreement(snapshot: Snapshot) -> dict[str, int]:
    """Count the publisher's `links` in statutory text, and those that a citation phrase overlaps (`covered`).

    `agreed` counts the links whose phrase has a citation to the same section, law or page.
    """
    snapshot.require_tables("links", "citations")
    return snapshot.query(_LINK_AGREEMENT_SQL)[0]


def _normalize_target_id(target_id: str) -> str:
    """Return `target_id` with hyphens for en dashes, and without the section of a Public Law."""
    if target_id.startswith("/us/pl/"):
        target_id = "/".join(target_id.split("/")[:5])
    return target_id.replace("–", "-")
