"""Reading an uploaded document into memory, within a size limit. Nothing is written to disk."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents import MAX_DOCUMENT_BYTES

MAX_UPLOAD_BYTES = MAX_DOCUMENT_BYTES
MAX_NAME_LENGTH = 200

_MAX_FORM_OVERHEAD_BYTES = 16_384
_MAX_FIELD_COUNT = 8


@dataclass(frozen=True)
class Upload:
    content: bytes
    name: str = ""
    """The file's name. Empty for pasted text and for a raw body."""
    fields: dict[str, str] = field(default_factory=dict)
    """The text fields of a form."""

    def require_content(self) -> bytes:
        """Return `content`, and raise UscodeError if it is blank."""
        if not self.content or self.content.isspace():
            raise UscodeError("The document is empty. Paste its text, or choose a file.")
        return self.content


class _InMemoryParser(MultiPartParser):
    spool_max_size = 2 * MAX_UPLOAD_BYTES  # Starlette moves a larger file to disk. No accepted body is that large.


def reject_cross_site_request(request: Request) -> None:
    """Reject a request that a page of another site caused, so that the site cannot start expensive work here."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise HTTPException(403, "Requests from other sites are not accepted")


async def read_upload(request: Request) -> Upload:
    """Return the document in `request`: the `file` or else the `text` of a multipart form, or the whole body."""
    reject_cross_site_request(request)
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return Upload(b"".join([chunk async for chunk in _stream_body(request, MAX_UPLOAD_BYTES)]))
    stream = _stream_body(request, MAX_UPLOAD_BYTES + _MAX_FORM_OVERHEAD_BYTES)
    parser = _InMemoryParser(
        request.headers, stream, max_files=1, max_fields=_MAX_FIELD_COUNT, max_part_size=MAX_UPLOAD_BYTES
    )
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError) as error:
        raise UscodeError(f"The multipart form is invalid: {error}") from error
    try:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        file = next((value for value in form.values() if isinstance(value, UploadFile)), None)
        if file and (file.filename or file.size):
            return Upload(await file.read(), (file.filename or "")[-MAX_NAME_LENGTH:], fields)
        # A browser submits each line break of a text area as CRLF.
        return Upload(fields.get("text", "").replace("\r\n", "\n").encode(errors="replace"), fields=fields)
    finally:
        await form.close()


async def _stream_body(request: Request, max_bytes: int) -> AsyncGenerator[bytes]:
    error = HTTPException(413, f"The upload is larger than the limit of {MAX_UPLOAD_BYTES // 1_000_000} MB")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise error
    byte_count = 0
    async for chunk in request.stream():
        if (byte_count := byte_count + len(chunk)) > max_bytes:
            raise error
        yield chunk


UploadedDocument = Annotated[Upload, Depends(read_upload)]
