"""The pages and API routes that take a user's document: the cite-check and the execution of a bill."""

import threading
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from markupsafe import Markup

from uscode_platform.core.errors import UscodeError
from uscode_platform.export import cite_check
from uscode_platform.export.bills import html as bill_html
from uscode_platform.query.bills import BillReport
from uscode_platform.query.cite_check.records import CheckedCitation, DocumentCheck
from uscode_platform.web.api import ERROR_RESPONSES, create_json_response
from uscode_platform.web.context import Context, RequestContext
from uscode_platform.web.parameters import BillParameters, CiteParameters
from uscode_platform.web.templating import render_template
from uscode_platform.web.uploads import MAX_UPLOAD_BYTES, Upload, UploadedDocument

_DOCX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_BINARY_SCHEMA = {"type": "string", "format": "binary"}
_REQUEST_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": f"The document, of at most {MAX_UPLOAD_BYTES // 1_000_000} MB. It is not stored.",
        "content": {
            "application/octet-stream": {"schema": _BINARY_SCHEMA},
            "multipart/form-data": {
                "schema": {"type": "object", "properties": {"file": _BINARY_SCHEMA, "text": {"type": "string"}}}
            },
        },
    }
}

# Documents are processed one at a time, because PDFium is not thread-safe and a large document needs much memory.
_document_lock = threading.Lock()

page_router = APIRouter(include_in_schema=False)
api_router = APIRouter(prefix="/api", responses=ERROR_RESPONSES)


@api_router.post("/cite", response_model=list[CheckedCitation], openapi_extra=_REQUEST_BODY)
def check_document(
    context: Context, upload: UploadedDocument, parameters: Annotated[CiteParameters, Query()]
) -> Response:
    """Check the citations and quotations of a PDF, DOCX, HTML, RTF or text document, as `uscode cite --json` does."""
    name = parameters.name or upload.name
    return create_json_response(_check_document(context, upload.content, name, parameters.at).citations)


@api_router.post("/bill", openapi_extra=_REQUEST_BODY)
def execute_bill(
    context: Context, upload: UploadedDocument, parameters: Annotated[BillParameters, Query()]
) -> Response:
    """Execute a bill in XML, DOCX, PDF or text, as `uscode bill --json` does."""
    report = _execute_bill(context, upload.content, parameters.name or upload.name)
    return _create_docx_response(report) if parameters.format == "docx" else create_json_response(report.to_dict())


@page_router.get("/cite")
def render_cite_form(context: Context) -> Response:
    return _render_form("cite.html", context, Upload(b""), lambda: None)


@page_router.post("/cite")
def render_cite_check(context: Context, upload: UploadedDocument) -> Response:
    def render_result() -> Markup:
        check = _check_document(context, upload.require_content(), upload.name, upload.fields.get("at") or None)
        return cite_check.render_check_fragment(check, context.build_url)

    return _render_form("cite.html", context, upload, render_result)


@page_router.get("/bill")
def render_bill_form(context: Context) -> Response:
    return _render_form("bill.html", context, Upload(b""), lambda: None)


@page_router.post("/bill")
def render_comparative_print(context: Context, upload: UploadedDocument) -> Response:
    """Render the print. The DOCX is the response to the same form posted again, because the bill is not stored."""

    def render_result() -> Markup | Response:
        report = _execute_bill(context, upload.require_content(), upload.name)
        if upload.fields.get("format") == "docx":
            return _create_docx_response(report)
        return Markup(bill_html.render_fragment(report))

    return _render_form("bill.html", context, upload, render_result)


@page_router.get("/styles/documents.css")
def get_document_stylesheet() -> Response:
    """Return the fragments' rules as a file, because the content security policy forbids inline styles."""
    return Response(f"{cite_check.get_stylesheet()}\n{bill_html.get_stylesheet()}", media_type="text/css")


def _check_document(context: RequestContext, content: bytes, name: str, at: str | None) -> DocumentCheck:
    with _document_lock:
        return context.index.client.check_document(content, name or "document", at)


def _execute_bill(context: RequestContext, content: bytes, name: str) -> BillReport:
    with _document_lock:
        return context.index.client.execute_bill(content, name=name)


def _create_docx_response(report: BillReport) -> Response:
    from uscode_platform.export.bills.docx import render_docx

    headers = {"Content-Disposition": 'attachment; filename="comparative-print.docx"'}
    return Response(render_docx(report), media_type=_DOCX_MEDIA_TYPE, headers=headers)


def _render_form(
    template: str, context: RequestContext, upload: Upload, render_result: Callable[[], Markup | Response | None]
) -> Response:
    """Render the filled-in form with the result or the error of `render_result`, unless that returns a response."""
    result, error_message = None, None
    try:
        result = render_result()
    except UscodeError as error:
        error_message = str(error)
    if isinstance(result, Response):
        return result
    return render_template(
        template,
        context,
        400 if error_message else 200,
        upload=upload,
        result=result,
        error_message=error_message,
        max_upload_bytes=MAX_UPLOAD_BYTES,
    )
