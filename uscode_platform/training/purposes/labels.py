"""Labelled citations. A label holds offsets and a checksum, and its text comes from a loaded release."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.tables import DIRECTIONS, PURPOSE_NAMES
from uscode_platform.purposes.tokens import tokenize_text

TRAINING_LABELS_PATH = Path(__file__).with_name("data") / "training.jsonl"
TEST_LABELS_PATH = TRAINING_LABELS_PATH.with_name("test.jsonl")
TEST_SAMPLE_PATH = TRAINING_LABELS_PATH.with_name("test_sample.jsonl")
"""A second random sample of the test fold, labelled with purposes and not with predicates."""
TEST_DIRECTIONS_PATH = TRAINING_LABELS_PATH.with_name("test_directions.jsonl")
"""A random sample of the test fold's exceptions, labelled with directions and not with predicates."""


@dataclass(frozen=True)
class Label:
    """One line of a label file. The field names are its JSON keys."""

    source_id: str
    phrase_start: int
    phrase_end: int
    predicate_start: int
    predicate_end: int
    purpose: str
    chosen: bool = False
    """Whether the citation was selected as rare or hard, not sampled at random. Such a label is never scored."""
    crc32: int | None = None
    """The checksum of the provision's text, so that the label is not applied to text that has changed."""
    direction: str | None = None
    """For an exception. It is scored, and not trained on."""

    def __post_init__(self) -> None:
        offsets = (0, self.predicate_start, self.predicate_end, self.phrase_start, self.phrase_end)
        if not isinstance(self.source_id, str) or not all(isinstance(offset, int) for offset in offsets):
            raise ValueError("source_id must be a string, and the offsets must be integers")
        if list(offsets) != sorted(offsets) or self.phrase_start == self.phrase_end:
            raise ValueError(
                "offsets must satisfy 0 <= predicate_start <= predicate_end <= phrase_start < phrase_end, "
                f"got {offsets[1:]}"
            )
        if self.purpose not in PURPOSE_NAMES:
            raise ValueError(f"purpose must be one of {', '.join(PURPOSE_NAMES)}, got {self.purpose!r}")
        if self.direction not in (None, *DIRECTIONS):
            raise ValueError(f"direction must be {' or '.join(DIRECTIONS)}, got {self.direction!r}")

    def matches_text(self, text: str) -> bool:
        """Return whether `text` is long enough for the offsets and has the label's checksum, if there is one."""
        return self.phrase_end <= len(text) and self.crc32 in (None, zlib.crc32(text.encode()))


@dataclass(frozen=True)
class Example:
    """A label with the passage that it refers to."""

    label: Label
    section_id: str
    passage: Passage

    @property
    def predicate(self) -> str:
        return self.passage.text[self.label.predicate_start : self.label.predicate_end]

    @property
    def predicate_length(self) -> int | None:
        """The predicate's token count, or None if it does not directly precede the passage's citation list."""
        length = len(tokenize_text(self.predicate))
        labelled_span = self.label.predicate_start, self.label.predicate_end
        return length if not length or self.passage.get_preceding_span(length) == labelled_span else None


def read_labels(paths: Iterable[Path]) -> list[Label]:
    """Return the labels in the JSON Lines files at `paths`. A later label of a citation replaces an earlier one."""
    labels = {}
    for path in paths:
        for line_number, line in enumerate(path.read_bytes().splitlines(), 1):
            if line.strip():
                try:
                    label = Label(**json.loads(line))
                except (TypeError, ValueError) as error:
                    raise UscodeError(f"{path}, line {line_number}, is not a valid label: {error}.") from error
                labels[label.source_id, label.phrase_start] = label
    return list(labels.values())
