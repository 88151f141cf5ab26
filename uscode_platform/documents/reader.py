"""Detecting a document's format and dispatching to its reader. Each reader's library is imported on first use."""

import re
from contextlib import suppress
from pathlib import PurePath

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents.document import Document, join_lines
from uscode_platform.documents.layout import remove_layout, split_lines

MAX_DOCUMENT_BYTES = 50_000_000

_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]{0,200}+>\s*+)?<(?:!doctype html|!--|(?:html|head|body|meta|p|div|pre|h\d|span|table)[\s>])",
    re.IGNORECASE,
)
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read_document(content: bytes, name: str = "document") -> Document:
    """Return the text of a PDF, DOCX, HTML, RTF, Markdown or plain text file.

    Args:
        content: The file, of up to MAX_DOCUMENT_BYTES.
        name: The file's name, for messages. Its suffix identifies Markdown and HTML fragments; other formats are
            detected from `content`.

    Raises:
        UscodeError: The file is too large, damaged, encrypted, in another format, or a scan without text.
    """
    if len(content) > MAX_DOCUMENT_BYTES:
        raise UscodeError(f"{name} is over {MAX_DOCUMENT_BYTES // 1_000_000} MB.")
    suffix = PurePath(name).suffix.lower()
    if content[:1024].lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in content[:1024]):
        from uscode_platform.documents.pdf import read_pdf

        return join_lines(name, "pdf", remove_layout(read_pdf(content, name)))
    if content.startswith(b"PK\x03\x04"):
        from uscode_platform.documents.word import read_docx

        return join_lines(name, "docx", read_docx(content, name))
    if content.startswith(_OLE_SIGNATURE):
        raise UscodeError(f"{name} is an old Word file or has a password. Save it as DOCX or PDF without one.")
    text = decode_text(content, name)
    if text.lstrip().startswith("{\\rtf"):
        from uscode_platform.documents.rtf import read_rtf

        return join_lines(name, "rtf", read_rtf(text, name))
    if suffix in (".md", ".markdown"):
        from uscode_platform.documents.markdown import read_markdown

        return join_lines(name, "markdown", read_markdown(text))
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(text):
        from uscode_platform.documents.html import read_html

        return join_lines(name, "html", read_html(text, name))
    return read_plain_text(text, name)


def read_plain_text(text: str, name: str = "text") -> Document:
    """Return the document that is the plain `text`."""
    return join_lines(name, "text", remove_layout(split_lines(text)), text)


def decode_text(content: bytes, name: str) -> str:
    """Decode `content` from UTF-8, UTF-16, UTF-32 or Windows-1252, and raise UscodeError if it is binary."""
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):  # Detection can mistake a short UTF-8 text for Windows-1252.
            return content.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    is_wide = 4 * content.count(0) >= len(content)  # In UTF-16, about half of the bytes of English text are 0.
    encodings = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"] if is_wide else ["cp1252"]
    # The default threshold rejects text that is dense in symbols, as a list of citations is.
    match = from_bytes(content, cp_isolation=encodings, threshold=10, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise UscodeError(f"{name} is not a PDF, DOCX, HTML, RTF, Markdown or text file.")
    return text.removeprefix("\ufeff")
