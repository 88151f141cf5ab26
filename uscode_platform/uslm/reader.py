"""Parsing a title's XML into rows of `levels`, `sections`, `provisions`, `notes` and `links`."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

import polars as pl
from lxml import etree

from uscode_platform.core.identifiers import Identifier
from uscode_platform.core.markup import (
    LOCAL_NAME,
    NOTES,
    PROVISIONS,
    SAFE_PARSER_OPTIONS,
    SECTIONS,
    Element,
    read_document_title,
)
from uscode_platform.uslm import outline, tables
from uscode_platform.uslm.identifiers import IdentifierRegistry, parse_section_numbers
from uscode_platform.uslm.outline import Provision
from uscode_platform.uslm.text import TextBuilder, get_raw_text, is_footnote

_NON_LEVEL_ELEMENTS = NOTES | {"toc", "num", "heading", "sourceCredit", "content", "chapeau", "continuation", "p"}
_RELEASE_NOTE = re.compile(r"Current through \S+")


class TitleRows(NamedTuple):
    """The rows of one title, by table."""

    levels: pl.DataFrame
    sections: pl.DataFrame
    provisions: pl.DataFrame
    notes: pl.DataFrame
    links: pl.DataFrame


def read_title(raw_xml: IO[bytes]) -> TitleRows:
    """Parse `raw_xml`, one title or appendix in USLM 1 or 2."""
    root = etree.parse(raw_xml, etree.XMLParser(**SAFE_PARSER_OPTIONS)).getroot()
    # USLM 2 puts the printed page number wherever the page breaks, even inside a word.
    etree.strip_elements(root, "{*}page", with_tail=False)
    title_id = str(Identifier(read_document_title(root)))
    reader = _TitleReader(title_id)
    for element in (*root.iterfind("{*}main/{*}title"), *root.iterfind(".//{*}appendix")):
        reader.read_level(element, title_id, parent_id=None, chapter_id=None)
    return TitleRows(
        tables.LEVELS.create_frame(reader.levels),
        tables.SECTIONS.create_frame(reader.sections),
        tables.PROVISIONS.create_frame(reader.provisions),
        tables.NOTES.create_frame(reader.notes),
        tables.LINKS.create_frame(reader.links),
    )


@dataclass(slots=True)
class _Node:
    """The state of a level or provision while its children are read."""

    id: str
    section_id: str | None
    label: str = ""
    heading: str = ""
    source_credit: TextBuilder | None = None
    annotations: list[Element] = field(default_factory=list)
    """Notes, footnotes and source credits that were left out of the text and have not been read yet."""


class _TitleReader:
    """Collects rows in document order. A parent's row is reserved first and filled in after its children are read."""

    def __init__(self, title_id: str) -> None:
        self.levels: list[Any] = []
        self.sections: list[Any] = []
        self.provisions: list[Any] = []
        self.notes: list[Any] = []
        self.links: list[Any] = []
        self._identifiers = IdentifierRegistry(title_id)
        self._note_counts: Counter[str] = Counter()

    def read_level(self, element: Element, derived_id: str, parent_id: str | None, chapter_id: str | None) -> None:
        """Add the rows of the level `element` and its descendants. `derived_id` is used if it has no identifier."""
        kind = LOCAL_NAME[element.tag]
        level = _Node(self._identifiers.assign_identifier(element.get("identifier"), derived_id), None)
        if kind == "chapter":
            chapter_id = level.id
        position = len(self.levels)
        self.levels.append(None)
        builder = TextBuilder(level.annotations)
        child_counts: Counter[str] = Counter()
        for child in element:
            name = LOCAL_NAME[child.tag]
            if name in _NON_LEVEL_ELEMENTS:
                if name != "toc":
                    self._read_content(child, name, level, builder)
                    self._read_annotations(level, level)
                continue
            child_counts[name] += 1
            num = _get_num(child) or child_counts[name]
            if name in SECTIONS:
                self._read_section(child, f"{level.id}/s{num}", level.id, chapter_id)
            else:
                self.read_level(child, f"{level.id}/{name}{num}", level.id, chapter_id)
        self.levels[position] = (
            level.id,
            parent_id,
            position,
            kind,
            _get_num(element),
            level.label,
            level.heading,
            _get_status(element),
            self._finish_text(builder, level.id, "text"),
            self._finish_text(level.source_credit, level.id, "source_credit"),
        )

    def _read_section(self, element: Element, derived_id: str, parent_id: str, chapter_id: str | None) -> None:
        section_id = self._identifiers.assign_identifier(element.get("identifier"), derived_id)
        section = _Node(section_id, section_id)
        start_index = len(self.provisions)
        self._read_provision(element, section, section, parent_id, depth=0, parent_offset=None)
        provision = self.provisions[start_index]
        self.sections.append(
            (
                section_id,
                parent_id,
                chapter_id,
                len(self.sections),
                provision.num,
                parse_section_numbers(provision.num),
                provision.heading,
                provision.status,
                "\n".join(line for _, line in outline.iterate_lines(self.provisions[start_index:])),
                self._finish_text(section.source_credit, section_id, "source_credit"),
            )
        )

    def _read_provision(
        self, element: Element, node: _Node, section: _Node, parent_id: str, depth: int, parent_offset: int | None
    ) -> None:
        position = len(self.provisions)
        self.provisions.append(None)
        builder = TextBuilder(node.annotations)
        builder.add_text(element.text)
        child_count = 0
        for child in element:
            name = LOCAL_NAME[child.tag]
            if name in PROVISIONS:
                child_count += 1
                builder.end_line()
                published_id = child.get("identifier")
                derived_id = published_id or f"{node.id}/{_get_num(child) or child_count}"
                child_node = _Node(self._identifiers.assign_identifier(published_id, derived_id), section.id)
                self._read_provision(child, child_node, section, node.id, depth + 1, builder.length)
            else:
                self._read_content(child, name, node, builder)
                if node.annotations:
                    self._read_annotations(node, section)
            builder.add_text(child.tail)
        self.provisions[position] = Provision(
            node.id,
            section.id,
            parent_id,
            position,
            depth,
            LOCAL_NAME[element.tag],
            _get_num(element),
            node.label,
            node.heading,
            _get_status(element),
            self._finish_text(builder, node.id, "text"),
            parent_offset,
        )

    def _read_content(self, element: Element, name: str, node: _Node, builder: TextBuilder) -> None:
        """Read a child of `node` that is not a level or provision into its label, heading or text.

        A `<section>` here is a quotation, whatever its identifier, so it becomes part of the text.
        """
        if name == "num" and not node.label:
            node.label = _create_builder(element, node).build_text()
        elif name == "heading" and not node.heading:
            node.heading = self._finish_text(_create_builder(element, node), node.id, "heading")
        else:
            builder.add_element(element)
            if name in ("chapeau", "content"):
                builder.end_line()

    def _read_annotations(self, node: _Node, credited_node: _Node) -> None:
        """Read the pending annotations of `node`. Source credits go to `credited_node`, its section or level."""
        for element in node.annotations:  # Reading a note appends its footnotes to this list.
            name = LOCAL_NAME[element.tag]
            if name == "sourceCredit":
                credited_node.source_credit = credited_node.source_credit or TextBuilder(node.annotations, is_note=True)
                credited_node.source_credit.add_element(element)
            elif name == "notes":
                node.annotations.extend(element)
            else:
                self._read_note(element, node)
        node.annotations.clear()

    def _read_note(self, element: Element, owner: _Node) -> None:
        heading_tag = "num" if is_footnote(element) else "heading"
        heading = None
        builder = TextBuilder(owner.annotations, is_note=True)
        builder.add_text(element.text)
        for child in element:
            if heading is not None or LOCAL_NAME[child.tag] != heading_tag:
                builder.add_element(child)
            elif heading_tag == "num":
                heading = get_raw_text(child).strip()
            else:
                heading = _create_builder(child, owner).build_text()
            builder.add_text(child.tail)
        text = builder.build_text()
        # A cross-heading ("Editorial Notes") only groups the following notes, and the release label is metadata.
        if (not text and element.get("role") == "crossHeading") or _RELEASE_NOTE.fullmatch(text):
            return
        self._note_counts[owner.id] += 1
        note_id = f"{owner.id}#note{self._note_counts[owner.id]}"
        topic = "footnote" if heading_tag == "num" else element.get("topic", "")
        self._finish_text(builder, note_id, "note")
        self.notes.append((note_id, owner.id, owner.section_id, len(self.notes), topic, heading or "", text))

    def _finish_text(self, builder: TextBuilder | None, source_id: str, context: str) -> str:
        """Return the text of `builder`, and add its links to `links` under `source_id` and `context`."""
        if builder is None:
            return ""
        text = builder.build_text()
        if builder.links:
            self.links.extend([(source_id, context, *link) for link in builder.links])
        return text


def _create_builder(element: Element, node: _Node) -> TextBuilder:
    """Return a builder that holds the contents of `element`, and passes its annotations to `node`."""
    builder = TextBuilder(node.annotations)
    builder.add_contents(element)
    return builder


def _get_num(element: Element) -> str:
    for child in element:
        if LOCAL_NAME[child.tag] == "num":
            return child.get("value", "").strip()
    return ""


def _get_status(element: Element) -> str:
    status = element.get("status", "operational")
    return "in_force" if status == "operational" else status
