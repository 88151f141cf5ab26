"""A segment: one title's positional index over lines of text, each of which belongs to a field of a document.

A segment holds no statistic of the whole Code, so it stays valid until its own title changes.
"""

import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from uscode_platform.search.index.array_files import (
    hash_directory,
    map_index_arrays,
    pack_strings,
    unpack_strings,
    write_arrays,
)
from uscode_platform.search.tokenization import WORD, normalize_word, split_sentences, stem_words

type IntArray = NDArray[np.int32]
type FloatArray = NDArray[np.float32]
type BoolArray = NDArray[np.bool_]

BLOCK_SIZE = 8
"""Each line starts at a word position that is a multiple of this, after a gap of at least one position. One array
lookup therefore maps a position to its line, and no phrase can span two lines."""

NO_PASSAGE = -1

_FILENAME = "segment.safetensors"


class Field(IntEnum):
    """The role of a line in its document. Expressions match the fields up to `TEXT`. Segments store these values."""

    HEADING = 0
    SUBHEADING = 1
    TEXT = 2
    NUMBER = 3
    LEVEL_HEADING = 4
    """The heading of a level that contains the document, or of the section that a note is under."""
    DEFINED_TERM = 5
    ACT_NAME = 6
    """The name of an Act that starts at the document."""
    NOTE = 7
    """For a section, its revision notes and the headings of its other notes."""
    CITING_TEXT = 8
    """The text around a citation of the section."""
    GLOSS = 9
    """A description that accompanies a citation: "mail fraud" in "section 1341 (relating to mail fraud)"."""
    LEAD_IN = 10
    """A copy of a chapeau or a subheading, in a later passage that it governs."""


class Line(NamedTuple):
    document_id: str
    field: Field
    number: int
    """For `SUBHEADING` and `TEXT`, the index in `DocumentText.lines`. Otherwise 0."""
    text: str
    passage: int = NO_PASSAGE
    """The index of its passage among the title's."""


class SegmentSummary(NamedTuple):
    """A row of `search_index` or `search_citing_index`."""

    sha256: str
    line_count: int
    word_count: int
    distinct_word_count: int


@dataclass(frozen=True)
class Segment:
    document_ids: list[str]
    words: bytes
    """Sorted and separated by line breaks. Word n has the sorted positions `positions[offsets[n] : offsets[n + 1]]`."""
    stem_hashes: NDArray[np.uint32]
    offsets: IntArray
    positions: IntArray
    lines: IntArray
    """Shape (5, line count): each line's document (an index into `document_ids`), field, number, length and passage."""
    passages: IntArray
    """Shape (2, passage count): each passage's document, and the number of its first line."""
    sentence_starts: IntArray | None
    """The positions of the sentences that start inside a line. None in a segment of the first format."""
    note_owners: dict[str, str]

    @classmethod
    def read(cls, directory: Path) -> Self:
        arrays = map_index_arrays(directory / _FILENAME)
        document_ids, lines = unpack_strings(arrays["section_ids"]), arrays["lines"]
        if "passages" not in arrays:  # In the first format, a section's whole text stands in for its passages.
            is_text = np.isin(lines[1], (Field.SUBHEADING, Field.TEXT))
            documents = np.unique(lines[0, is_text])
            arrays |= {
                "lines": np.vstack(
                    [lines, np.where(is_text, documents.searchsorted(lines[0]), NO_PASSAGE)], dtype="i4"
                ),
                "passages": np.stack([documents, np.zeros_like(documents)]),
                "stem_hashes": hash_stems(unpack_strings(arrays["words"])),
                "note_owners": pack_strings([]),
            }
        note_owners = unpack_strings(arrays["note_owners"])
        return cls(
            document_ids,
            arrays["words"].tobytes(),
            arrays["stem_hashes"],
            arrays["offsets"],
            arrays["positions"],
            arrays["lines"],
            arrays["passages"],
            arrays.get("sentence_starts"),
            dict(zip(note_owners[::2], note_owners[1::2], strict=True)),
        )


def count_blocks(line_lengths: IntArray) -> IntArray:
    """Return the number of blocks that lines of `line_lengths` words occupy, gap included."""
    return line_lengths // BLOCK_SIZE + 1


def hash_stems(words: Sequence[str]) -> NDArray[np.uint32]:
    """Return the CRC-32 of the stem of each of `words`."""
    return np.fromiter((zlib.crc32(stem.encode()) for stem in stem_words(words)), np.uint32, len(words))


def write_segment(
    lines: Iterable[Line],
    directory: Path,
    passages: Sequence[tuple[str, int]] = (),
    note_owners: Sequence[tuple[str, str]] = (),
) -> SegmentSummary:
    """Index `lines` into a file in `directory`. The summary's hash covers every file in `directory`.

    Args:
        lines: The lines to index.
        directory: The output directory.
        passages: The document of each passage, and the number of its first line.
        note_owners: Each note among the documents, with its section or level.
    """
    document_indexes: dict[str, int] = defaultdict(count().__next__)
    token_ids: dict[str, int] = defaultdict(count().__next__)
    token_stream, line_records, sentence_starts = array("i"), array("i"), array("i")
    for document_id, field, number, text, passage in lines:
        line_start = len(token_stream)
        for sentence in split_sentences(text) if field <= Field.TEXT else (text,):
            if (tokens := WORD.findall(sentence)) and len(token_stream) > line_start:
                sentence_starts.append(len(token_stream))
            token_stream.extend(map(token_ids.__getitem__, tokens))
        if length := len(token_stream) - line_start:
            line_records.extend((document_indexes[document_id], field, number, length, passage))
    passage_records = [(document_indexes[document_id], number) for document_id, number in passages]
    line_table = np.array(line_records, np.int32).reshape(-1, 5).T
    normalized_tokens = np.array([normalize_word(token) for token in token_ids], object)
    words, word_id_by_token = np.unique(normalized_tokens, return_inverse=True)
    # NumPy sorts 16-bit keys by radix, several times faster than wider ones.
    word_stream = word_id_by_token.astype(np.min_scalar_type(len(words)))[np.array(token_stream, np.int32)]
    line_lengths = line_table[3]
    gaps = count_blocks(line_lengths) * BLOCK_SIZE - line_lengths
    positions = (np.arange(len(token_stream)) + np.repeat(np.cumsum(gaps) - gaps, line_lengths)).astype(np.int32)
    write_arrays(
        {
            "section_ids": pack_strings(document_indexes),
            "words": pack_strings(words),
            "stem_hashes": hash_stems(words.tolist()),
            "offsets": np.cumulative_sum(np.bincount(word_stream), dtype=np.int32, include_initial=True),
            "positions": positions[np.argsort(word_stream, kind="stable")],
            "lines": line_table,
            "passages": np.array(passage_records, np.int32).reshape(-1, 2).T,
            "sentence_starts": positions[np.array(sentence_starts, np.int32)],
            "note_owners": pack_strings(identifier for pair in note_owners for identifier in pair),
        },
        directory / _FILENAME,
    )
    return SegmentSummary(hash_directory(directory), len(line_lengths), len(token_stream), len(words))
