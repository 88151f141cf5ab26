"""Extracting the paragraphs, footnotes and endnotes of a DOCX file, with tracked changes accepted."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents.document import Line, Role

MAX_UNPACKED_BYTES = 200_000_000
MIN_BLOCK_QUOTE_INDENT = 500
"""In twentieths of a point, on both sides."""

_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_NOTE_REFERENCES = {qn("w:footnoteReference"): qn("w:footnote"), qn("w:endnoteReference"): qn("w:endnote")}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # A second copy of a text box.
_SKIPPED = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), qn("w:p"), _FALLBACK}
_TEXT, _RUN, _PARAGRAPH, _VALUE = qn("w:t"), qn("w:r"), qn("w:p"), qn("w:val")


def read_docx(content: bytes, name: str) -> list[Line]:
    """Return the paragraphs of the DOCX `content`, each followed by its notes and numbered from 1."""
    try:
        body, notes = _parse_package(content, name)
    except BadZipFile, zlib.error, OpcError, KeyError, ValueError, RuntimeError, etree.XMLSyntaxError:
        raise UscodeError(f"{name} is a zip file, but not a readable DOCX document.") from None
    lines: list[Line] = []
    paragraphs = (paragraph for paragraph in body.iter(_PARAGRAPH) if not any(paragraph.iterancestors(_FALLBACK)))
    for number, paragraph in enumerate(paragraphs, 1):
        lines += _create_lines(paragraph, number, "block_quote" if _is_block_quote(paragraph) else "body")
        for reference in paragraph.iter(*_NOTE_REFERENCES):
            note = notes.pop((_NOTE_REFERENCES[str(reference.tag)], reference.get(qn("w:id"))), None)
            for note_paragraph in () if note is None else note.iter(_PARAGRAPH):
                lines += _create_lines(note_paragraph, number, "footnote")
    return lines


def _parse_package(content: bytes, name: str) -> tuple[etree._Element, dict[tuple[str, str | None], etree._Element]]:
    """Return the document's body, and its notes by tag and id."""
    with ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UscodeError(f"{name} unpacks to over {MAX_UNPACKED_BYTES // 1_000_000} MB.")
    document = docx.Document(BytesIO(content))
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    notes = {
        (str(note.tag), note.get(qn("w:id"))): note
        for relationship in document.part.rels.values()
        if relationship.reltype.endswith(("/footnotes", "/endnotes"))
        for note in etree.fromstring(relationship.target_part.blob, parser)
    }
    return document.element.body, notes


def _create_lines(paragraph: etree._Element, number: int, role: Role) -> list[Line]:
    text = "".join(_iterate_text(paragraph)).rstrip()
    return [Line(line, number, role=role) for line in (*text.split("\n"), "")] if text else []


def _iterate_text(element: etree._Element) -> Iterator[str]:
    for child in element:
        if child.tag == _TEXT:
            yield child.text or ""
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[str(child.tag)]
        elif child.tag not in _SKIPPED and not (child.tag == _RUN and _is_footnote_mark(child)):
            yield from _iterate_text(child)


def _is_footnote_mark(run: etree._Element) -> bool:
    alignment = run.find(f"{qn('w:rPr')}/{qn('w:vertAlign')}")
    return alignment is not None and alignment.get(_VALUE) == "superscript" and (run.findtext(_TEXT) or "").isdigit()


def _is_block_quote(paragraph: etree._Element) -> bool:
    style, indent = (paragraph.find(f"{qn('w:pPr')}/{qn(tag)}") for tag in ("w:pStyle", "w:ind"))
    if style is not None and "quot" in style.get(_VALUE, "").lower():
        return True
    margins = [indent.get(qn(side), "") for side in ("w:left", "w:right")] if indent is not None else [""]
    return all(margin.isdecimal() and int(margin) >= MIN_BLOCK_QUOTE_INDENT for margin in margins)
