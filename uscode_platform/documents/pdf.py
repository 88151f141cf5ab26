"""Extracting the lines of a PDF with PDFium."""

import re
import threading
from contextlib import closing
from itertools import takewhile

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents.document import Line

MAX_PAGE_COUNT = 5_000
MIN_LETTERS_PER_PAGE = 10
MAX_SUPERSCRIPT_RATIO = 0.8

# PDFium replaces a hyphen at the end of a line, and the line break after it, with U+FFFE.
_LINE = re.compile(r"[^\r\n\ufffe]*+\ufffe|[^\r\n\ufffe]++")
_TRAILING_DIGITS = re.compile(r"(?<=\S)(?<![\s(§])\d(?![\w(])")
_LEADING_VOLUME = re.compile(r"\d{2,5}(?= U\. ?S)")
_FILING_STAMP = re.compile(r"Case:? \d.{0,120}Page")
_PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe, even across documents.


def read_pdf(content: bytes, name: str) -> list[Line]:
    """Return the lines of the PDF `content` in content order, without superscript footnote marks."""
    lines: list[Line] = []
    try:
        with _PDFIUM_LOCK, closing(pdfium.PdfDocument(content)) as pdf:
            if (page_count := len(pdf)) > MAX_PAGE_COUNT:
                raise UscodeError(f"{name} has {page_count:,} pages, and the limit is {MAX_PAGE_COUNT:,}.")
            for index in range(page_count):
                with closing(pdf[index]) as page, closing(page.get_textpage()) as text_page:
                    lines += _read_page(text_page, index + 1)
    except pdfium.PdfiumError as error:
        raise UscodeError(f"{name} cannot be read as a PDF: {error}") from None
    letter_count = sum(sum(map(str.isalpha, line.text)) for line in lines if not _FILING_STAMP.match(line.text))
    if letter_count == 0 or (page_count > 1 and letter_count < MIN_LETTERS_PER_PAGE * page_count):
        raise UscodeError(f"{name} has no text: it may be a scanned PDF. Run text recognition (OCR) on it first.")
    return lines


def _read_page(text_page: pdfium.PdfTextPage, page_number: int) -> list[Line]:
    lines: list[Line] = []
    line_count = 0
    for match in _LINE.finditer(text_page.get_text_range()):
        if not (text := match[0].rstrip()):
            continue
        line_count += not text.isdigit()  # A column of line numbers can precede the text.
        offsets = [len(text) * quarter // 4 for quarter in (1, 2, 3)]
        font_size = sorted(_measure_height(text_page, match.start() + offset) for offset in offsets)[-1]
        for digit in reversed(list(_TRAILING_DIGITS.finditer(text))):
            text = _remove_superscript(text_page, match.start(), text, digit.end(), font_size)
        if (volume := _LEADING_VOLUME.match(text)) and (
            length := _count_small_digits(text_page, match.start(), volume.end(), font_size)
        ):
            text = f"{text[:length]} {text[length:]}"  # Footnote 7 starts with "28 U.S.C.".
        lines.append(Line(text.replace("\ufffe", "-"), max(line_count, 1), page_number, font_size=font_size))
    return lines


def _remove_superscript(text_page: pdfium.PdfTextPage, line_offset: int, text: str, end: int, font_size: float) -> str:
    """Remove the small digits that end at `end` in the line `text`, unless they are a footnote's own number."""
    start = end
    while start and text[start - 1].isdigit():
        if not 0 < _measure_height(text_page, line_offset + start - 1) < MAX_SUPERSCRIPT_RATIO * font_size:
            break
        start -= 1
    return text[:start] + text[end:] if 0 < start < end else text


def _count_small_digits(text_page: pdfium.PdfTextPage, line_offset: int, max_count: int, font_size: float) -> int:
    heights = (_measure_height(text_page, line_offset + index) for index in range(max_count))
    return len(list(takewhile(lambda height: 0 < height < MAX_SUPERSCRIPT_RATIO * font_size, heights)))


def _measure_height(text_page: pdfium.PdfTextPage, text_offset: int) -> float:
    """Return the height of the font of the character at `text_offset`, or 0 if it has none."""
    index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(text_page, text_offset)
    matrix = pdfium.raw.FS_MATRIX()
    if index < 0 or not pdfium.raw.FPDFText_GetMatrix(text_page, index, matrix):
        return 0
    return float(pdfium.raw.FPDFText_GetFontSize(text_page, index) * abs(complex(matrix.c, matrix.d)))
