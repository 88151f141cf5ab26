"""Writing small PDF and DOCX files for tests."""

import ctypes
from io import BytesIO

import docx
import pypdfium2 as pdfium
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

_FOOTNOTES_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml"
_FOOTNOTES_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/footnotes"


def create_pdf(*pages):
    """Return a PDF of `pages`, each a list of lines. In a line, `^` starts a superscript and `_` starts small print."""
    pdf = pdfium.PdfDocument.new()
    for lines in pages:
        page = pdf.new_page(612, 792)
        for index, line in enumerate(lines):
            text, _, mark = line.partition("^")
            right = _draw_text(pdf, page, text.lstrip("_"), 9 if text.startswith("_") else 12, 72, 740 - 20 * index)
            if mark:
                _draw_text(pdf, page, mark, 7, right, 744 - 20 * index)
        page.gen_content()
    pdf.save(content := BytesIO())
    return content.getvalue()


def _draw_text(pdf, page, text, size, left, bottom):
    """Draw `text` and return its right edge."""
    item = pdfium.raw.FPDFPageObj_NewTextObj(pdf, b"Times-Roman", size)
    encoded = ctypes.create_string_buffer((text + "\0").encode("utf-16-le"))
    pdfium.raw.FPDFText_SetText(item, ctypes.cast(encoded, ctypes.POINTER(ctypes.c_ushort)))
    pdfium.raw.FPDFPageObj_Transform(item, 1, 0, 0, 1, left, bottom)
    bounds = [ctypes.c_float() for _ in range(4)]
    pdfium.raw.FPDFPageObj_GetBounds(item, *bounds)
    pdfium.raw.FPDFPage_InsertObject(page, item)
    return bounds[2].value


def create_docx(*paragraphs, footnote=None):
    """Return a DOCX of `paragraphs`. The first has `footnote`, and a tracked deletion."""
    document = docx.Document()
    first, *_ = [document.add_paragraph(text) for text in paragraphs]
    first._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>deleted</w:delText></w:r></w:del>"))
    if footnote:
        first._p.append(parse_xml(f'<w:r {nsdecls("w")}><w:footnoteReference w:id="2"/></w:r>'))
        note = f'<w:footnote w:id="2"><w:p><w:r><w:t>{footnote}</w:t></w:r></w:p></w:footnote>'
        xml = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
        part = Part(PackURI("/word/footnotes.xml"), _FOOTNOTES_TYPE, xml, document.part.package)
        document.part.relate_to(part, _FOOTNOTES_RELATIONSHIP)
    document.save(content := BytesIO())
    return content.getvalue()
