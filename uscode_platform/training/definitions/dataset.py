"""Loading of the stand-off labels, which hold offsets and a checksum and take their text from a loaded release."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import get_title
from uscode_platform.core.table import Table
from uscode_platform.definitions.model.records import ModelInput, Prediction, create_model_input
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.uslm.tables import PROVISIONS
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.store import Store

type Label = dict[str, Any]

TRAINING_LABELS = Path(__file__).with_name("labels") / "train.jsonl"
TEST_LABELS = TRAINING_LABELS.with_name("test.jsonl")


class Example(NamedTuple):
    """A model input and its target. `is_hard` is true if it is model-labelled, and false if a formula labelled it."""

    model_input: ModelInput
    target: Prediction
    is_hard: bool


class LabelledTitle(NamedTuple):
    """The labels of one title, with the provisions of the sections that they are in."""

    title: str
    provisions: pl.DataFrame
    tree: ProvisionTree
    labels: list[Label]


def is_in_validation_set(section_id: str) -> bool:
    """Return whether the hard examples in `section_id` are withheld from training, to monitor each epoch."""
    return zlib.crc32(section_id.encode()) % 40 in (1, 2, 3, 4)


def read_title_rows(snapshot: Snapshot, table: Table, title: str) -> pl.DataFrame:
    """Return the rows of `table` for `title`, as a stage would receive them."""
    return pl.read_parquet(
        Store(snapshot.home).get_rows_path(table.name, snapshot.manifest.files[snapshot.release][table.name][title])
    )


def load_labels(snapshot: Snapshot, path: Path) -> Iterator[LabelledTitle]:
    """Yield, by title, the labels in `path` whose checksum matches the text in `snapshot`."""
    snapshot.require_tables("provisions")
    labels_by_title: defaultdict[str, list[Label]] = defaultdict(list)
    for label in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        labels_by_title[get_title(label["provision_id"])].append(label)
    has_match = False
    for title, labels in labels_by_title.items():
        if title in snapshot.as_of:
            is_labelled = pl.col("provision_id").is_in([label["provision_id"] for label in labels])
            provisions = read_title_rows(snapshot, PROVISIONS, title).filter(is_labelled.any().over("section_id"))
            tree = ProvisionTree(provisions)
            if matching_labels := [label for label in labels if _has_matching_checksum(label, tree)]:
                has_match = True
                yield LabelledTitle(title, provisions, tree, matching_labels)
    if not has_match:
        raise UscodeError(
            f"No label matches the text of release {snapshot.release}. The labels are for release 119-100."
        )


def load_examples(snapshot: Snapshot, path: Path = TRAINING_LABELS) -> tuple[list[Example], list[Example]]:
    """Return the training examples and the validation examples in `path`. Neither list has any from the test fold."""
    training_examples: list[Example] = []
    validation_examples: list[Example] = []
    for _, _, tree, labels in load_labels(snapshot, path):
        for label in labels:
            provision = tree[label["provision_id"]]
            if is_in_test_fold(provision.section_id):
                continue
            terms, sentences = ([(start, end) for start, end in label[key]] for key in ("terms", "sentences"))
            scope = (label["scope"][0], label["scope"][1]) if "scope" in label else None
            target = Prediction(float(bool(terms)), terms, label.get("scope_class", "unstated"), scope)
            example = Example(create_model_input(tree, provision, sentences), target, label["labelled_by"] == "model")
            is_validation = example.is_hard and is_in_validation_set(provision.section_id)
            (validation_examples if is_validation else training_examples).append(example)
    return training_examples, validation_examples


def _has_matching_checksum(label: Label, tree: ProvisionTree) -> bool:
    if label["provision_id"] not in tree:
        return False
    return bool(label["checksum"] == f"{zlib.crc32(tree[label['provision_id']].text.encode()):08x}")
