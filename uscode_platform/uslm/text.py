"""Converting marked-up text to plain text, with the offsets of its links."""

import re

from uscode_platform.core.markup import LOCAL_NAME, NOTES, PROVISIONS, SECTIONS, Element
from uscode_platform.uslm import superscripts

type Link = tuple[int, int, str]
"""Start offset, end offset and `href`."""

# XML cannot contain these control characters, so they serve as sentinels until whitespace has been normalized.
_LINK_BOUNDARY, _LINE_BREAK, _CELL_BREAK, _FOOTNOTE_MARKER = "\x01", "\x02", "\x03", "\x04"
_CONSECUTIVE_LINE_BREAKS = re.compile(f"{_LINE_BREAK}[ {_LINE_BREAK}]*")
# A narrow space separates a footnote marker from the preceding word. It is removed too, unless a word follows.
_MARKER_BEFORE_PUNCTUATION = re.compile(f"\u202f?{_FOOTNOTE_MARKER}{{1,9}}(?:\u202f?(?=[.,;:)\\]”’—])|(?=\\())")
_EDITORIAL_PHRASE = re.compile("So in original|editorially supplied")

_BLOCK_ELEMENTS = (
    SECTIONS
    | PROVISIONS
    | {"p", "br", "continuation", "proviso", "table", "caption", "listItem", "tocItem", "referenceItem", "signature"}
    | {"title", "subtitle", "division", "chapter", "subchapter", "part", "subpart", "header", "sourceCredit", "note"}
    | {"editorialNote", "statutoryNote"}
)
# The XML has no space between these elements and the text that follows them.
_ELEMENTS_NEEDING_SPACE = frozenset(
    {"num", "heading", "chapeau", "content", "column", "designator", "label", "target", "name", "role"}
)


class TextBuilder:
    """Accumulates the plain text and links of a sequence of elements.

    Args:
        annotations: Receives the notes, footnotes and source credits, which are left out of the text.
        is_note: Whether the text is itself a note. Only footnotes and sidenotes are then left out.
    """

    __slots__ = ("_fragments", "_hrefs", "_in_cell", "_in_link", "_is_note", "_lines", "annotations", "length", "links")

    def __init__(self, annotations: list[Element], *, is_note: bool = False) -> None:
        self.annotations = annotations
        self.links: list[Link] = []
        self.length = 0
        self._is_note = is_note
        self._lines: list[str] = []
        self._fragments: list[str] = []
        self._hrefs: list[str] = []
        self._in_link = self._in_cell = False

    def build_text(self) -> str:
        """End the current line and return the whole text."""
        self.end_line()
        return "\n".join(self._lines)

    def add_text(self, text: str | None) -> None:
        """Append `text`, the `text` or `tail` of an element."""
        if text:
            self._fragments.append(text)

    def add_contents(self, element: Element) -> None:
        """Append the text and children of `element`, whatever its own tag."""
        fragments = self._fragments
        if text := element.text:
            fragments.append(text)
        for child in element:
            self.add_element(child)
            if text := child.tail:
                fragments.append(text)

    def add_element(self, element: Element) -> None:
        """Append `element` as its tag requires, without its tail."""
        name = LOCAL_NAME[element.tag]
        fragments = self._fragments
        if name == "ref" or name == "a":
            self._add_reference(element)
        elif (name in NOTES or name == "sourceCredit") and (
            not self._is_note or name == "sidenote" or is_footnote(element)
        ):
            self.annotations.append(element)
        elif name in _BLOCK_ELEMENTS:
            if name == "table":  # XHTML puts a table's footer before its body.
                element.extend(element.findall("{*}tfoot"))
            boundary = " " if self._in_cell or self._in_link else _LINE_BREAK
            fragments.append(boundary)
            self.add_contents(element)
            fragments.append(boundary)
        elif name == "tr":
            self._add_row(element)
        elif name == "sup":
            if superscripts.is_footnote_marker(element, fragments[-1] if fragments else ""):
                fragments.append(_FOOTNOTE_MARKER)
            else:
                fragments.append(superscripts.format_superscript(get_raw_text(element)))
        elif name == "sub":
            fragments.append(superscripts.format_subscript(get_raw_text(element)))
        elif name == "img":
            fragments.append(" [image] ")
        else:
            self.add_contents(element)
            if name in _ELEMENTS_NEEDING_SPACE:
                fragments.append(" ")

    def end_line(self) -> None:
        """End the current line, and update `length` and `links`."""
        line = _normalize_whitespace("".join(self._fragments))
        self._fragments.clear()
        line_offset = self.length + 1 if self._lines else 0
        if self._hrefs:
            line = self._extract_links(line, line_offset)
        if line:
            self._lines.append(line)
            self.length = line_offset + len(line)

    def _add_reference(self, ref: Element) -> None:
        href = ref.get("href")
        if href is None and ref.get("class") == "footnoteRef":
            self._fragments.append(_FOOTNOTE_MARKER)
        elif href is None or href.startswith("#") or self._in_link:
            self.add_contents(ref)
        else:
            fragments = self._fragments
            start_index = len(fragments)
            self._in_link = True
            self.add_contents(ref)
            self._in_link = False
            text = _remove_markers("".join(fragments[start_index:]))
            if anchor_text := text.strip():
                delimited_text = f"{_LINK_BOUNDARY}{anchor_text}{_LINK_BOUNDARY}"
                fragments[start_index:] = (text.replace(anchor_text, delimited_text, 1),)
                self._hrefs.append(href)

    def _add_row(self, row: Element) -> None:
        if not self._is_note and superscripts.is_in_table_footer(row) and _EDITORIAL_PHRASE.search(get_raw_text(row)):
            row.set("type", "footnote")
            self.annotations.append(row)
            return
        is_nested = self._in_cell or self._in_link
        row_boundary, cell_break = (" ", " ") if is_nested else (_LINE_BREAK, _CELL_BREAK)
        was_in_cell, self._in_cell = self._in_cell, True
        separator = row_boundary
        for cell in row:
            if LOCAL_NAME[cell.tag] in NOTES:
                self.annotations.append(cell)
                continue
            self._fragments.append(separator)
            self.add_contents(cell)
            colspan = cell.get("colspan", "")
            separator = cell_break * (int(colspan) if colspan.isdecimal() and len(colspan) < 3 else 1) or cell_break
        self._fragments.append(row_boundary)
        self._in_cell = was_in_cell

    def _extract_links(self, line: str, offset: int) -> str:
        """Record the links of `line`, which starts at `offset` in the text, and return it without their sentinels."""
        parts = line.split(_LINK_BOUNDARY)
        for href, preceding_text, anchor_text in zip(self._hrefs, parts[::2], parts[1::2], strict=False):
            start = offset + len(preceding_text)
            offset = start + len(anchor_text)
            self.links.append((start, offset, href))
        self._hrefs.clear()
        return "".join(parts)


def is_footnote(element: Element) -> bool:
    """Return whether `element` is a footnote in USLM 1 (`type="footnote"`) or USLM 2 (`<footnote>`)."""
    return element.get("type") == "footnote" or LOCAL_NAME[element.tag] == "footnote"


def get_raw_text(element: Element) -> str:
    """Return all text inside `element`, without normalization."""
    return "".join(map(str, element.itertext()))


def _remove_markers(text: str) -> str:
    """Remove footnote markers and soft hyphens from `text`."""
    if _FOOTNOTE_MARKER in text:
        text = _MARKER_BEFORE_PUNCTUATION.sub("", text).replace(_FOOTNOTE_MARKER, " ")
    return text.replace("\xad", "")


def _normalize_whitespace(text: str) -> str:
    """Collapse the whitespace in `text`, and replace its line and cell sentinels with newlines and tabs."""
    text = " ".join(_remove_markers(text).split())
    if _LINE_BREAK in text:
        text = _CONSECUTIVE_LINE_BREAKS.sub("\n", text).replace(" \n", "\n").strip("\n")
    if _CELL_BREAK in text:
        text = text.replace(f" {_CELL_BREAK}", _CELL_BREAK).replace(f"{_CELL_BREAK} ", _CELL_BREAK)
        text = text.replace(_CELL_BREAK, "\t")
    return text
