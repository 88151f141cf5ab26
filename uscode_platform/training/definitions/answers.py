"""Evaluation of the answers built on detection: the governing definition of a term, and `term_uses`.

A label marks a word of a provision, and names the provision whose definition governs it, or null if none does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from uscode_platform.definitions.roles import CONSTRUCTION
from uscode_platform.query.definitions import Location, find_definitions_in
from uscode_platform.training.definitions import dataset
from uscode_platform.training.definitions.dataset import Label
from uscode_platform.warehouse.snapshot import Snapshot

GOVERNING_LABELS = dataset.TEST_LABELS.with_name("governing_test.jsonl")
USE_LABELS = dataset.TEST_LABELS.with_name("uses_test.jsonl")

_USES_QUERY = "SELECT provision_id, span_start, span_end, definition_id FROM term_uses WHERE provision_id IN ?"


@dataclass(frozen=True)
class AnswerScore:
    """How many labelled items the tables answer correctly. The field names are JSON keys."""

    measure: str
    correct_count: int
    label_count: int
    share: float | None
    """None if no label applies."""


def evaluate_answers(
    snapshot: Snapshot, governing_path: Path = GOVERNING_LABELS, uses_path: Path = USE_LABELS
) -> list[AnswerScore]:
    """Score the published tables against the labels in `governing_path` and `uses_path`."""
    snapshot.require_tables("definitions", "terms_in_force", "term_uses", "definition_links")
    governing_results = [
        _find_governing_provision(snapshot, label, term) == label["defined_in"]
        for label, term in _load_labels(snapshot, governing_path)
    ]
    labels = [label for label, _ in _load_labels(snapshot, uses_path)]
    uses = snapshot.query(_USES_QUERY, [[label["provision_id"] for label in labels]])
    pairs = [(label["defined_in"], _find_linked_provision(label, uses)) for label in labels]
    return [
        _create_score("governing definition", governing_results),
        _create_score("uses: right definition", [expected == linked for expected, linked in pairs if linked]),
        _create_score("uses: recall", [expected == linked for expected, linked in pairs if expected]),
    ]


def _load_labels(snapshot: Snapshot, path: Path) -> Iterator[tuple[Label, str]]:
    """Yield each label in `path` that matches the text of `snapshot`, with the words that it marks."""
    for title in dataset.load_labels(snapshot, path):
        for label in title.labels:
            yield label, title.tree[label["provision_id"]].text[label["start"] : label["end"]]


def _find_governing_provision(snapshot: Snapshot, label: Label, term: str) -> str | None:
    """Return the provision that `uscode define` marks as governing, unless that is a rule of construction."""
    for definition in find_definitions_in(Location(snapshot, label["provision_id"]), term)[:1]:
        if definition.throughout and definition.is_condition_met and definition.role != CONSTRUCTION:
            return definition.provision_id
    return None


def _find_linked_provision(label: Label, uses: Sequence[Label]) -> str | None:
    """Return the provision whose definition `uses` links to the words of `label`, or None."""
    for use in uses:
        is_overlap = use["span_start"] < label["end"] and label["start"] < use["span_end"]
        if is_overlap and use["provision_id"] == label["provision_id"]:
            return str(use["definition_id"].partition("@")[0])
    return None


def _create_score(measure: str, results: Sequence[bool]) -> AnswerScore:
    return AnswerScore(measure, sum(results), len(results), sum(results) / len(results) if results else None)
