"""Scoring the references found on labelled pages of Supreme Court opinions.

A label lists the target of each reference on one page to a section, subdivision or court rule. A range counts once,
as its first member. A bare "subsection (b)" inside a quotation is the statute's own wording, and is not labelled.
"""

import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import Identifier
from uscode_platform.query.cite_check.records import DocumentCheck
from uscode_platform.query.client import Client


@dataclass
class ReferenceScore:
    """The counts over one split. An `ambiguous` reference is not a prediction, so it lowers only recall."""

    document_count: int = 0
    page_count: int = 0
    labelled_count: int = 0
    predicted_count: int = 0
    correct_count: int = 0
    errors: list[str] = field(default_factory=list)


def score_references(client: Client, directory: Path, split: str) -> ReferenceScore:
    """Score the opinions of `split` (`test` or `development`), which must be in `directory` or below it."""
    labels: defaultdict[tuple[str, str], dict[int, list[str]]] = defaultdict(dict)
    for line in (files(__package__) / "labels" / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        labels[label["file"], label["sha256"]][label["page"]] = label["target_ids"]
    score = ReferenceScore(document_count=len(labels))
    for (name, checksum), pages in labels.items():
        predictions = _count_targets_by_page(client.check_document(_read_opinion(directory, name, checksum), name))
        for page, target_ids in pages.items():
            expected, predicted = Counter(target_ids), predictions[page]
            score.page_count += 1
            score.labelled_count += expected.total()
            score.predicted_count += predicted.total()
            score.correct_count += (expected & predicted).total()
            for kind, surplus in (("missed", expected - predicted), ("wrong", predicted - expected)):
                score.errors += [f"{name}, page {page}: {kind} {target_id}" for target_id in surplus.elements()]
    return score


def _read_opinion(directory: Path, name: str, checksum: str) -> bytes:
    for path in directory.rglob(name):
        if hashlib.sha256(content := path.read_bytes()).hexdigest() == checksum:
            return content
    raise UscodeError(f"{directory} has no {name} with the SHA-256 checksum {checksum}.")


def _count_targets_by_page(check: DocumentCheck) -> defaultdict[int | None, Counter[str]]:
    counts: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for finding in check.findings:
        row = finding.rows[0]
        if (identifier := Identifier.try_parse(row.target_id or "")) and identifier.section:
            counts[row.page][str(identifier)] += 1
    return counts
