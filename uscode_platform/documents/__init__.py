"""Reading PDF, DOCX, HTML, RTF, Markdown and plain text into text with page and line positions."""

from uscode_platform.documents.document import Document, Position
from uscode_platform.documents.reader import MAX_DOCUMENT_BYTES, read_document, read_plain_text

__all__ = ["MAX_DOCUMENT_BYTES", "Document", "Position", "read_document", "read_plain_text"]
