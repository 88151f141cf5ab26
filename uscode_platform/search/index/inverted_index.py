"""The segments of a snapshot, combined into one inverted index. Positions stay on disk until they are read."""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.index.segment import (
    BLOCK_SIZE,
    NO_PASSAGE,
    Field,
    IntArray,
    Segment,
    count_blocks,
    hash_stems,
)
from uscode_platform.search.tokenization import stem_words


class InvertedIndex:
    """Maps a word to its positions, a position to its line, and a line to its document, field and passage.

    An entry is one word of one segment. Entries, lines, passages and positions are numbered through all segments.

    Args:
        segments: The segments. Their order is the order of the passages.
        document_rows: The row number of each section and note identifier, from 0.
    """

    def __init__(self, segments: Sequence[Segment], document_rows: Mapping[str, int]) -> None:
        self._segments = segments
        self.document_count = len(document_rows)
        line_documents, line_passages, passage_documents = [], [], []
        self._position_offsets = [0]
        self.passage_count = 0
        for segment in segments:
            rows = np.fromiter(map(document_rows.__getitem__, segment.document_ids), np.int32)
            line_documents.append(rows.take(segment.lines[0]))
            line_passages.append(segment.lines[4] + (segment.lines[4] != NO_PASSAGE) * np.int32(self.passage_count))
            passage_documents.append(rows.take(segment.passages[0]))
            self.passage_count += segment.passages.shape[1]
            block_count = int(count_blocks(segment.lines[3]).sum())
            self._position_offsets.append(self._position_offsets[-1] + block_count * BLOCK_SIZE)
        self.line_documents: IntArray = np.concatenate(line_documents)
        self.line_passages: IntArray = np.concatenate(line_passages)
        self.line_fields, self.line_numbers, self.line_lengths = (
            np.concatenate([segment.lines[row] for segment in segments]) for row in (1, 2, 3)
        )
        self.passage_documents: IntArray = np.concatenate(passage_documents)
        self.passage_first_lines: IntArray = np.concatenate([segment.passages[1] for segment in segments])
        self._line_by_block = np.arange(len(self.line_lengths), dtype=np.int32).repeat(count_blocks(self.line_lengths))
        cells = self.line_fields * self.document_count + self.line_documents
        cell_lengths = np.bincount(cells, self.line_lengths, len(Field) * self.document_count)
        self.field_lengths = cell_lengths.astype(np.float32).reshape(len(Field), -1)
        """Word counts, of shape (field count, document count)."""
        self._entry_offsets = np.cumsum([0, *(len(segment.stem_hashes) for segment in segments)])
        self._stem_hashes = np.concatenate([segment.stem_hashes for segment in segments])
        self._words = b"".join(segment.words + b"\n" for segment in segments if segment.words)
        self._word_offsets = np.append(0, np.flatnonzero(np.frombuffer(self._words, np.uint8) == ord("\n")) + 1)

    @cached_property
    def sentence_starts(self) -> IntArray:
        """The sorted positions of the sentences that start inside a line."""
        starts = []
        for segment, position_offset in zip(self._segments, self._position_offsets, strict=False):
            if segment.sentence_starts is None:
                raise UscodeError("/s needs an index with sentence boundaries. `uscode build` makes it.")
            starts.append(segment.sentence_starts + position_offset)
        return np.concatenate(starts)

    def get_lines(self, positions: IntArray) -> IntArray:
        """Return the line of each of `positions`."""
        return self._line_by_block.take(positions // BLOCK_SIZE)

    def find_inflections(self, word: str) -> dict[str, list[int]]:
        """Return the indexed words that have the same stem as `word`, each with its entries."""
        entries = np.flatnonzero(self._stem_hashes == hash_stems([word])[0])
        starts, ends = self._word_offsets[entries].tolist(), self._word_offsets[entries + 1].tolist()
        entries_by_word: dict[str, list[int]] = defaultdict(list)
        for entry, start, end in zip(entries.tolist(), starts, ends, strict=True):
            entries_by_word[self._words[start : end - 1].decode()].append(entry)
        stem, *stems = stem_words([word, *entries_by_word])  # Two stems can share a hash.
        return {key: value for (key, value), own in zip(entries_by_word.items(), stems, strict=True) if own == stem}

    def get_word_positions(self, word: str) -> IntArray:
        """Return the sorted positions of `word`."""
        return self.read_positions(self.find_inflections(word).get(word, []))

    def get_prefix_positions(self, prefix: str) -> IntArray:
        """Return the sorted positions of the words that start with `prefix`."""
        positions = []
        for index, segment in enumerate(self._segments):
            entries = range(self._entry_offsets[index], self._entry_offsets[index + 1])
            start, end = (
                bisect_left(entries, key, key=self._get_word) for key in (prefix, prefix + chr(sys.maxunicode))
            )
            positions.append(
                segment.positions[segment.offsets[start] : segment.offsets[end]] + self._position_offsets[index]
            )
        return np.sort(np.concatenate(positions))

    def read_positions(self, entries: Iterable[int]) -> IntArray:
        """Return the sorted positions of all of `entries`."""
        entry_array = np.fromiter(entries, np.intp)
        segment_indexes = self._entry_offsets.searchsorted(entry_array, side="right") - 1
        word_indexes = entry_array - self._entry_offsets[segment_indexes]
        positions = [np.empty(0, np.int32)]
        for index, word_index in zip(segment_indexes.tolist(), word_indexes.tolist(), strict=True):
            segment = self._segments[index]
            start, end = segment.offsets[word_index : word_index + 2].tolist()
            positions.append(segment.positions[start:end] + self._position_offsets[index])
        return np.sort(np.concatenate(positions))

    def count_words(self) -> dict[str, int]:
        """Return the number of occurrences of each indexed word."""
        counts = np.concatenate([np.diff(segment.offsets) for segment in self._segments])
        word_counts: dict[str, int] = defaultdict(int)
        for word, count in zip(self._words.decode().split("\n"), counts.tolist(), strict=False):
            word_counts[word] += count
        return dict(word_counts)

    def _get_word(self, entry: int) -> str:
        return self._words[self._word_offsets[entry] : self._word_offsets[entry + 1] - 1].decode()


def deduplicate_sorted[T: np.signedinteger](values: NDArray[T]) -> NDArray[T]:
    """Return the distinct `values`, which must be sorted and not negative."""
    return values.compress(np.diff(values, prepend=np.int32(-1)) != 0)
