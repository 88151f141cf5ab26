"""Reading sections and statutory notes as lines, and grouping those lines into self-contained passages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

import polars as pl

from uscode_platform.core.identifiers import format_citation
from uscode_platform.search.tables import HEADING_SEPARATOR, PASSAGES
from uscode_platform.uslm.outline import Provision, iterate_segments

MIN_PASSAGE_WORDS = 100
TARGET_PASSAGE_WORDS = 220
MAX_PASSAGE_WORDS = 400
"""Only a passage with a single longer paragraph exceeds this, because a line is never split."""

_MIN_FRAGMENT_WORDS = 40
_MAX_LEAD_IN_WORDS = 80
_NOTE_SECTION_HEADING = re.compile(r"[“‘]?(?:SEC|SECTION)\.? \d[\w–]*\. [^a-z]+")


class DocumentLine(NamedTuple):
    """A heading, a paragraph or a table row."""

    label: str
    """The designation that precedes `text`, such as `(a)`. Empty if the line does not start a provision."""
    text: str
    is_heading: bool
    provision_id: str

    @property
    def labelled_text(self) -> str:
        return f"{self.label} {self.text}".strip()


class Passage(NamedTuple):
    """The lines `start:end` of a document, with the context that its enclosing provisions give them."""

    start: int
    end: int
    provision_id: str
    """The smallest provision that contains all of the lines."""
    subheadings: list[str]
    lead_ins: list[str]


@dataclass
class Document:
    """A section or a statutory note: the unit that search ranks."""

    document_id: str
    section_id: str
    """For a note, its owner."""
    num: str
    status: str
    heading: str
    outer_headings: tuple[str, ...]
    """The headings of the enclosing levels, outermost first, and for a note that of its section."""
    short_title: str = ""
    lines: list[DocumentLine] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)

    @property
    def is_note(self) -> bool:
        return self.document_id != self.section_id


def read_documents(
    levels: pl.DataFrame,
    sections: pl.DataFrame,
    provisions: pl.DataFrame,
    notes: pl.DataFrame,
    statutory_notes: pl.DataFrame,
) -> list[Document]:
    """Return the documents of one title: its sections in order, then its statutory notes in order."""
    heading_paths: dict[str | None, tuple[str, ...]] = {None: ()}
    for level_id, parent_id, heading in levels.select("level_id", "parent_id", "heading").iter_rows():
        heading_paths[level_id] = (*heading_paths[parent_id], heading)
    documents: dict[str, Document] = {}
    section_rows = sections.select("section_id", "parent_id", "num", "status", "heading").iter_rows()
    for section_id, parent_id, num, status, heading in section_rows:
        documents[section_id] = Document(section_id, section_id, num, status, heading, heading_paths[parent_id])
        heading_paths[section_id] = (*heading_paths[parent_id], heading)
    records = map(Provision._make, provisions.select(Provision._fields).iter_rows())
    for section_id, section_provisions in groupby(records, attrgetter("section_id")):
        _read_section(documents[section_id], list(section_provisions))
    note_rows = notes.join(
        statutory_notes.select("note_id", "short_title"), on="note_id", maintain_order="left"
    ).select("note_id", pl.coalesce("section_id", "owner_id"), "heading", pl.col("short_title").fill_null(""), "text")
    for note_id, owner_id, heading, short_title, text in note_rows.iter_rows():
        num = documents[owner_id].num if owner_id in documents else ""
        note = Document(note_id, owner_id, num, "in_force", heading, heading_paths[owner_id], short_title)
        _read_note(note, text)
        documents[note_id] = note
    return list(documents.values())


def create_passage_frame(documents: list[Document]) -> pl.DataFrame:
    """Return the `passages` rows of `documents`."""
    return PASSAGES.create_frame([row for document in documents for row in _iterate_passage_rows(document)])


def _iterate_passage_rows(document: Document) -> Iterator[tuple[str | None, ...]]:
    for number, passage in enumerate(document.passages, start=1):
        lines = document.lines[passage.start : passage.end]
        headings = filter(None, (*document.outer_headings, document.heading, *passage.subheadings))
        citation = format_citation(passage.provision_id) + (" note" if document.is_note else "")
        yield (
            f"{document.document_id}#passage{number}",
            document.section_id,
            passage.provision_id,
            document.document_id if document.is_note else None,
            citation,
            document.heading,
            HEADING_SEPARATOR.join(headings),
            "\n".join((*passage.lead_ins, *(line.labelled_text for line in lines))),
        )


def _read_section(document: Document, provisions: list[Provision]) -> None:
    """Fill the lines and passages of `document` from its `provisions`, the section first."""
    by_id = {provision.provision_id: provision for provision in provisions}
    subtree_word_counts = {provision.provision_id: provision.text.count(" ") + 1 for provision in provisions}
    for provision in provisions[:0:-1]:
        subtree_word_counts[provision.parent_id] += subtree_word_counts[provision.provision_id]
    lines, chapeaus = document.lines, {}
    starts: list[int] = []
    word_count = start_depth = previous_depth = 0
    for provision, start, end, is_first_segment in iterate_segments(provisions):
        provision_id, depth = provision.provision_id, provision.depth
        label = provision.label if is_first_segment and depth else ""
        texts = [(text, False) for text in provision.text[start:end].split("\n")]
        if is_first_segment and depth and provision.heading:
            texts.insert(0, (provision.heading, True))
        # A first child stays with its lead-in, and a provision that fits in one passage stays whole.
        prefers_break = (
            is_first_segment
            and depth <= previous_depth
            and word_count >= (_MIN_FRAGMENT_WORDS if depth < start_depth else MIN_PASSAGE_WORDS)
            and (depth < start_depth or word_count + subtree_word_counts[provision_id] > TARGET_PASSAGE_WORDS)
        )
        for text, is_heading in texts:
            if label or text.strip():
                line_word_count = text.count(" ") + 1
                is_full = word_count >= _MIN_FRAGMENT_WORDS and word_count + line_word_count > MAX_PASSAGE_WORDS
                if not starts or prefers_break or (is_full and not lines[-1].is_heading):
                    starts.append(len(lines))
                    word_count, start_depth, prefers_break = 0, depth, False
                lines.append(DocumentLine(label, text, is_heading, provision_id))
                word_count += line_word_count
                if is_first_segment and text and not is_heading:
                    chapeaus[provision_id] = len(lines) - 1
            label = ""
        previous_depth = depth
    for start, end in pairwise([*starts, len(lines)]):
        first_path, last_path = (_list_ancestors(by_id, lines[index].provision_id) for index in (start, end - 1))
        shared_path = [first for first, last in zip(first_path, last_path, strict=False) if first is last]
        lead_in_indexes = (chapeaus.get(provision.provision_id, start) for provision in first_path)
        lead_ins = [_shorten_lead_in(lines[index].labelled_text) for index in lead_in_indexes if index < start]
        outer_path = first_path[1:-1] if lines[start].is_heading and first_path != shared_path else first_path[1:]
        subheadings = [provision.heading for provision in outer_path if provision.heading]
        document.passages.append(Passage(start, end, shared_path[-1].provision_id, subheadings, lead_ins))


def _read_note(document: Document, text: str) -> None:
    """Fill the lines and passages of `document` from the `text` of a note, which has no provisions of its own."""
    lines = document.lines = [
        DocumentLine("", line, bool(_NOTE_SECTION_HEADING.fullmatch(line)), document.section_id)
        for line in text.split("\n")
        if line.strip()
    ]
    start = word_count = 0
    subheadings: list[str] = []
    passage_subheadings = subheadings
    for index, line in enumerate(lines):
        line_word_count = line.text.count(" ") + 1
        is_full = word_count >= MIN_PASSAGE_WORDS and word_count + line_word_count > TARGET_PASSAGE_WORDS
        if line.is_heading:
            subheadings = [line.text.strip("“‘.")]
        if (is_full and not lines[index - 1].is_heading) or (line.is_heading and word_count >= MIN_PASSAGE_WORDS):
            document.passages.append(Passage(start, index, document.section_id, passage_subheadings, []))
            start, word_count, passage_subheadings = index, 0, subheadings
        word_count += line_word_count
    if lines:
        document.passages.append(Passage(start, len(lines), document.section_id, passage_subheadings, []))


def _list_ancestors(provisions: dict[str, Provision], provision_id: str) -> list[Provision]:
    """Return the path from the section down to `provision_id`."""
    path = [provisions[provision_id]]
    while path[-1].depth:
        path.append(provisions[path[-1].parent_id])
    return path[::-1]


def _shorten_lead_in(text: str) -> str:
    """Return the end of `text`, which is the part that leads into the provisions below it."""
    words = text.rsplit(" ", _MAX_LEAD_IN_WORDS)
    return " ".join(["…", *words[1:]]) if len(words) > _MAX_LEAD_IN_WORDS else text
