"""The stage that splits a title's sections and statutory notes into passages, and indexes their words."""

import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

import polars as pl

from uscode_platform.search.index.document_texts import DocumentText, write_document_texts
from uscode_platform.search.index.segment import Field, Line, write_segment
from uscode_platform.search.passages import Document, create_passage_frame, read_documents
from uscode_platform.search.tables import SEARCH_INDEX
from uscode_platform.search.tokenization import STOP_WORDS, tokenize_text

# The `definitions` table is more accurate, but it needs an encoder, and lexical search must work without one.
_DEFINED_TERM = re.compile(r"(?:\b[Tt]erms? |\b[Ww]ords? |^(?:An? |The )?)“([^“”]{2,80})”")
_MIN_ACRONYM_LENGTH = 4

# Notes on other topics record amendments and dates, and do not describe a section's subject.
_TOPICS_WITH_INDEXED_TEXT = ("historicalAndRevision", "constitutionality")
_TOPICS_WITH_INDEXED_HEADING = ("miscellaneous", "executiveOrder")
_MAX_NOTE_CHARACTERS = 4000


def build_document_index(
    levels: pl.DataFrame,
    sections: pl.DataFrame,
    provisions: pl.DataFrame,
    notes: pl.DataFrame,
    statutory_notes: pl.DataFrame,
    output_directory: Path,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Write one title's segment and texts to `output_directory`, and return its `search_index` and `passages` rows."""
    documents = read_documents(levels, sections, provisions, notes, statutory_notes)
    write_document_texts({document.document_id: _create_text(document) for document in documents}, output_directory)
    passage_indexes = count()
    document_lines = (line for document in documents for line in _iterate_document_lines(document, passage_indexes))
    summary = write_segment(
        chain(document_lines, _iterate_note_lines(notes)),
        output_directory,
        [(document.document_id, passage.start) for document in documents for passage in document.passages],
        [(document.document_id, document.section_id) for document in documents if document.is_note],
    )
    return SEARCH_INDEX.create_frame([summary]), create_passage_frame(documents)


def _create_text(document: Document) -> DocumentText:
    lines, provision_ids = (
        [line.labelled_text for line in document.lines],
        [line.provision_id for line in document.lines],
    )
    return DocumentText(document.num, document.heading, document.status, lines, provision_ids)


def _iterate_document_lines(document: Document, passage_indexes: Iterator[int]) -> Iterator[Line]:
    """Yield the lines of `document`, taking the index of each of its passages from `passage_indexes`."""
    document_id = document.document_id
    yield Line(document_id, Field.HEADING, 0, document.heading)
    yield from (Line(document_id, Field.LEVEL_HEADING, 0, heading) for heading in document.outer_headings)
    if document.is_note:
        yield Line(document_id, Field.ACT_NAME, 0, document.short_title)
    else:
        yield Line(document_id, Field.NUMBER, 0, document.num)
    for passage, passage_index in zip(document.passages, passage_indexes, strict=False):
        for text in (*passage.subheadings, *passage.lead_ins):
            yield Line(document_id, Field.LEAD_IN, 0, text, passage_index)
        for number, (_, text, is_heading, _) in enumerate(document.lines[passage.start : passage.end], passage.start):
            yield Line(document_id, Field.SUBHEADING if is_heading else Field.TEXT, number, text, passage_index)
            if "“" in text and not document.is_note:
                for term in _iterate_defined_terms(text):
                    yield Line(document_id, Field.DEFINED_TERM, 0, term, passage_index)


def _iterate_defined_terms(text: str) -> Iterator[str]:
    """Yield the terms that `text` defines, and the acronyms of the long ones, which practitioners search for."""
    for term in _DEFINED_TERM.findall(text):
        yield term
        acronym = "".join(word[0] for word in tokenize_text(term) if word not in STOP_WORDS)
        if len(acronym) >= _MIN_ACRONYM_LENGTH and acronym not in STOP_WORDS:
            yield acronym


def _iterate_note_lines(notes: pl.DataFrame) -> Iterator[Line]:
    """Yield the heading or the text of those `notes` that describe their section's subject."""
    rows = notes.drop_nulls("section_id").select("section_id", "topic", "heading", "text").iter_rows()
    for section_id, topic, heading, text in rows:
        if topic in _TOPICS_WITH_INDEXED_HEADING:
            yield Line(section_id, Field.NOTE, 0, heading)
        if topic in _TOPICS_WITH_INDEXED_TEXT:
            yield from (Line(section_id, Field.NOTE, 0, line) for line in text[:_MAX_NOTE_CHARACTERS].split("\n"))
