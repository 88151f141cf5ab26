"""Precision and recall of `status_flags` on a stratified, model-labelled sample of the test fold."""

import json
import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from uscode_platform.core.errors import UscodeError
from uscode_platform.warehouse.snapshot import Snapshot

LABELS_PATH = Path(__file__).parent / "labels" / "test.jsonl"


@dataclass(frozen=True)
class Label:
    """The flags that a section, or some provision of it, should have on `release`."""

    section_id: str
    release: str
    checksum: int
    """The CRC-32 of its statutory text."""
    stratum: str
    stratum_size: int
    flags: list[str]


@dataclass(frozen=True)
class FlagScore:
    """Counts of pairs of a section and a flag. The weighted figures scale each stratum to its size."""

    section_count: int
    labelled_count: int
    predicted_count: int
    correct_count: int
    precision: float
    recall: float
    weighted_precision: float
    weighted_recall: float
    false_positives: list[tuple[str, str]]
    false_negatives: list[tuple[str, str]]


def evaluate_flags(snapshot: Snapshot) -> FlagScore:
    """Score the flags of `snapshot`, which must be the labelled release, because flags depend on its date."""
    snapshot.require_tables("status_flags")
    labels = [Label(**json.loads(line)) for line in LABELS_PATH.read_text(encoding="utf-8").splitlines()]
    if snapshot.release != labels[0].release:
        raise UscodeError(f"The labels hold for release {labels[0].release}, got {snapshot.release}.")
    parameters = {"ids": [label.section_id for label in labels]}
    sections = snapshot.query("SELECT section_id, text FROM sections WHERE section_id IN $ids", parameters)
    checksums = {row["section_id"]: zlib.crc32(row["text"].encode()) for row in sections}
    labels = [label for label in labels if checksums.get(label.section_id) == label.checksum]
    if not labels:
        raise UscodeError(f"Release {snapshot.release} holds none of the labelled sections.")
    query = "SELECT section_id, list(flag) AS flags FROM status_flags WHERE section_id IN $ids GROUP BY 1"
    return score_flags(labels, {row["section_id"]: row["flags"] for row in snapshot.query(query, parameters)})


def score_flags(labels: Sequence[Label], flags_by_section: Mapping[str, Collection[str]]) -> FlagScore:
    """Compare `flags_by_section` with `labels`."""
    sample_sizes = Counter(label.stratum for label in labels)
    weights = {label.section_id: label.stratum_size / sample_sizes[label.stratum] for label in labels}
    expected = {(label.section_id, flag) for label in labels for flag in label.flags}
    predicted = {(section_id, flag) for section_id in weights for flag in flags_by_section.get(section_id, ())}
    correct = expected & predicted

    def compute_weighted_share(pairs: set[tuple[str, str]]) -> float:
        total = sum(weights[section_id] for section_id, _ in pairs)
        return sum(weights[section_id] for section_id, _ in correct) / total if total else 0.0

    return FlagScore(
        section_count=len(labels),
        labelled_count=len(expected),
        predicted_count=len(predicted),
        correct_count=len(correct),
        precision=len(correct) / max(len(predicted), 1),
        recall=len(correct) / max(len(expected), 1),
        weighted_precision=compute_weighted_share(predicted),
        weighted_recall=compute_weighted_share(expected),
        false_positives=sorted(predicted - expected),
        false_negatives=sorted(expected - predicted),
    )
