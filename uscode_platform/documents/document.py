"""The text of a document, with the position of each line in the source file."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal, NamedTuple

type Format = Literal["pdf", "docx", "html", "rtf", "markdown", "text"]
type Role = Literal["body", "footnote", "block_quote"]


class Position(NamedTuple):
    """A location in the source file, counted from 1."""

    page: int | None
    """None if the format has no pages."""
    line: int
    """The printed line number if there is one, else the line's index on its page or in the file. In DOCX and RTF,
    the paragraph's index."""


@dataclass(slots=True)
class Line:
    """One line as a reader extracts it. An empty line separates paragraphs."""

    text: str
    number: int
    page: int | None = None
    role: Role = "body"
    font_size: float = 0
    source_offset: int = 0
    """For plain text, the offset in the file's text at which `text` starts."""


@dataclass(frozen=True)
class Document:
    """A document's text, without page headers, line numbers and superscript footnote marks."""

    name: str
    format: Format
    text: str
    """Lines end in a newline, and an empty line separates paragraphs. A footnote follows the text that refers to it."""
    line_offsets: list[int]
    """The offset in `text` at which each line starts."""
    line_positions: list[Position]
    footnote_spans: list[tuple[int, int]]
    block_quote_spans: list[tuple[int, int]]
    source: str | None
    """For plain text, the file's text with its layout."""
    source_offsets: list[int]
    """The offset in `source` at which each line starts."""

    def get_position(self, offset: int) -> Position:
        """Return the position in the source file of the character at `offset` in `text`."""
        return self.line_positions[bisect_right(self.line_offsets, offset) - 1]

    def get_source_excerpt(self, start: int, end: int) -> tuple[str, int, int]:
        """Return the text and span in `source` of `text[start:end]`, or in `text` itself if there is no `source`."""
        if self.source is None:
            return self.text[start:end], start, end
        start, end = self._get_source_offset(start), self._get_source_offset(end - 1) + 1
        return self.source[start:end], start, end

    def _get_source_offset(self, offset: int) -> int:
        index = bisect_right(self.line_offsets, offset) - 1
        return self.source_offsets[index] + offset - self.line_offsets[index]


def join_lines(name: str, document_format: Format, lines: list[Line], source: str | None = None) -> Document:
    """Return the document that consists of `lines`."""
    texts, offsets, positions = [], [], []
    spans: dict[Role, list[tuple[int, int]]] = {"body": [], "footnote": [], "block_quote": []}
    offset, previous_role = 0, None
    for line in lines:
        texts.append(line.text)
        offsets.append(offset)
        positions.append(Position(line.page, line.number))
        if line.text:
            start = spans[line.role].pop()[0] if line.role == previous_role else offset
            spans[line.role].append((start, offset + len(line.text)))
            previous_role = line.role
        offset += len(line.text) + 1
    return Document(
        name,
        document_format,
        "\n".join(texts),
        offsets,
        positions,
        spans["footnote"],
        spans["block_quote"],
        source,
        [line.source_offset for line in lines],
    )
