"""The text and citations of a loaded release, for training and evaluation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import polars as pl

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.passages import PassageIndex
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.training.purposes.labels import Example, Label
from uscode_platform.warehouse.snapshot import Snapshot

MIN_SECTION_COUNT = 10
"""Ten-fold cross-validation holds out whole sections."""

_PROVISIONS_SQL = """
    SELECT provision_id, section_id, parent_id, parent_offset, text FROM provisions ORDER BY title, position
"""
_PHRASES_SQL = """
    SELECT source_id, phrase_start, phrase_end FROM citations
    WHERE context = 'text' AND source_section_id IS NOT NULL ORDER BY ALL
"""


@dataclass(frozen=True)
class Corpus:
    """The provisions of one release, and the offsets of the citations in them."""

    release: str
    provisions: pl.DataFrame
    phrases: pl.DataFrame
    """A row for each citation, so the phrase of a list is repeated for each member."""

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> Self:
        snapshot.require_tables("provisions", "citations")
        provisions, phrases = (
            pl.DataFrame(snapshot.open_cursor(sql).sql(sql)) for sql in (_PROVISIONS_SQL, _PHRASES_SQL)
        )
        return cls(snapshot.release, provisions, phrases)

    def build_examples(self, labels: Sequence[Label]) -> list[Example]:
        """Return an example for each of `labels` that matches this release's text."""
        source_ids = pl.DataFrame({"provision_id": [label.source_id for label in labels]})
        sources = self.provisions.join(source_ids, on="provision_id", how="semi")
        texts = dict(sources.select("provision_id", "text").iter_rows())
        section_ids = dict(sources.select("provision_id", "section_id").iter_rows())
        labels = [label for label in labels if label.source_id in texts and label.matches_text(texts[label.source_id])]
        provisions = self.provisions.join(sources, on="section_id", how="semi")
        phrases = self.phrases.join(provisions, left_on="source_id", right_on="provision_id", how="semi")
        # A label is used even if the citation parser misses its citation or gives it another span.
        label_rows = [(label.source_id, label.phrase_start, label.phrase_end) for label in labels]
        label_phrases = pl.DataFrame(label_rows, phrases.schema, orient="row")
        passage_index = PassageIndex(provisions, pl.concat([phrases, label_phrases]))
        return [
            Example(label, section_ids[label.source_id], passage_index.get_passage(label.source_id, label.phrase_start))
            for label in labels
        ]

    def select_training_examples(self, examples: Sequence[Example]) -> list[Example]:
        """Return the `examples` outside the test fold, or raise `UscodeError` if they cover too few sections."""
        examples = [example for example in examples if not is_in_test_fold(example.section_id)]
        section_count = len({example.section_id for example in examples if not example.label.chosen})
        if section_count < MIN_SECTION_COUNT:
            raise UscodeError(
                f"Randomly sampled labels match {section_count} sections of release {self.release} outside the test "
                f"fold, and {MIN_SECTION_COUNT} are required. The shipped labels are for release 119-100."
            )
        return examples
