"""A bill's report as a Word document. The amendments are tracked changes, whose author is the instruction."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from xml.sax.saxutils import escape, quoteattr

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Inches, Pt

from uscode_platform.bills.comparative_print import PrintLine, PrintRun
from uscode_platform.export.bills import findings
from uscode_platform.query.bills import BillReport

_INDENT_TWIPS = 360
_TAGS = {"deleted": "w:del", "inserted": "w:ins"}
_NON_XML_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_BOLD, _WARNING = "<w:b/>", '<w:b/><w:color w:val="9C2A13"/>'
_LINK = '<w:color w:val="1A4F9C"/><w:sz w:val="16"/>'


def render_docx(report: BillReport) -> bytes:
    """Return the document. Accepting all changes gives the amended sections, and rejecting all gives current law."""
    document = docx.Document()
    title = f"Comparative print: {report.name or 'Draft'}"
    properties = document.core_properties
    properties.title, properties.author, properties.comments = _NON_XML_CHARACTERS.sub(" ", title)[:255], "", ""
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size, normal.paragraph_format.space_after = "Times New Roman", Pt(11), Pt(4)
    document.sections[0].left_margin = document.sections[0].right_margin = Inches(1)
    # Parsing the body once is much faster than adding tens of thousands of runs through python-docx.
    paragraphs = "".join(_BodyWriter(report).iterate_paragraphs(title))
    body = document.element.body
    body[:0] = list(parse_xml(f"<w:body {nsdecls('w')}>{_NON_XML_CHARACTERS.sub(' ', paragraphs)}</w:body>"))
    output = BytesIO()
    document.save(output)
    return output.getvalue()


def _format_run(text: str, properties: str = "", element: str = "w:t") -> str:
    start, end = f'<{element} xml:space="preserve">', f"</{element}>"
    content = escape(text).replace("\n", f"{end}<w:br/>{start}").replace("\t", f"{end}<w:tab/>{start}")
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{start}{content}{end}</w:r>"


def _format_paragraph(content: str, *, style: str = "", depth: int = 0, mark: str = "") -> str:
    """Return a paragraph of the runs `content`. `mark` is the tracked change of the paragraph mark itself."""
    properties = style and f'<w:pStyle w:val="{style}"/>'
    properties += f'<w:ind w:left="{depth * _INDENT_TWIPS}"/>' if depth else ""
    return f"<w:p><w:pPr>{properties}{mark and f'<w:rPr>{mark}</w:rPr>'}</w:pPr>{content}</w:p>"


def _format_text(text: str, properties: str = "", *, style: str = "", depth: int = 0) -> str:
    return _format_paragraph(_format_run(text, properties), style=style, depth=depth)


class _BodyWriter:
    """Writes the paragraphs of one report as WordprocessingML."""

    def __init__(self, report: BillReport) -> None:
        self._report = report
        self._annotation_ids = count()

    def iterate_paragraphs(self, title: str) -> Iterator[str]:
        report = self._report
        yield _format_text(title, style="Title")
        yield _format_text(f"Executed on release {report.release}. {report.format_summary()}")
        yield from (_format_text(warning, _WARNING) for warning in report.warnings)
        yield _format_text("The Code as it would read", style="Heading1")
        yield _format_text("Each tracked change has its instruction as its author, and links to it.")
        for level in report.levels:
            links = self._format_links(level.instruction_indexes)
            yield _format_paragraph(_format_run(findings.format_level_change(level)) + links)
        for section, lines in zip(report.sections, report.comparative_print, strict=True):
            yield _format_text(f"{section.citation} ({findings.format_section_change(section)})", style="Heading2")
            for index in findings.list_failures(report, section):
                outcome = findings.format_outcome(report.instructions[index])
                warning = _format_run(f"This text lacks an instruction that {outcome}", _WARNING)
                yield _format_paragraph(warning + self._format_links((index,)))
            yield from (_format_text(flag, _WARNING) for flag in findings.list_flags(report, section.previous_id))
            yield from map(self._format_line, lines)
        yield from self._iterate_findings()
        yield from self._iterate_instructions()

    def _iterate_findings(self) -> Iterator[str]:
        yield _format_text("What it breaks", style="Heading1")
        findings_by_heading = findings.list_findings(self._report)
        if not findings_by_heading:
            yield _format_text("Nothing was found.")
        for heading, items in findings_by_heading.items():
            yield _format_text(heading, style="Heading2")
            for item in items:
                yield _format_paragraph(_format_run(item.summary) + self._format_links(item.instruction_indexes))
                yield from (_format_text(text, depth=1) for text in (item.draft, "; ".join(item.citations)) if text)
                yield from (_format_text(remark, _WARNING, depth=1) for remark in item.remarks)

    def _iterate_instructions(self) -> Iterator[str]:
        yield _format_text("Instructions", style="Heading1")
        for index, instruction in enumerate(self._report.instructions):
            bookmark_id = next(self._annotation_ids)
            target = f" · {self._report.format_citation(instruction.target_id)}" if instruction.target_id else ""
            yield _format_paragraph(
                f'<w:bookmarkStart w:id="{bookmark_id}" w:name="instruction_{index}"/>'
                f'{_format_run(instruction.location, _BOLD)}<w:bookmarkEnd w:id="{bookmark_id}"/>'
                + _format_run(f"{target} · ")
                + _format_run(findings.format_outcome(instruction), _WARNING if instruction.cause else "")
            )
            yield _format_text(instruction.text, depth=1)

    def _format_links(self, indexes: tuple[int, ...]) -> str:
        return "".join(
            f'<w:hyperlink w:anchor="instruction_{index}">'
            f"{_format_run(f' [{self._report.instructions[index].location}]', _LINK)}</w:hyperlink>"
            for index in indexes
        )

    def _format_line(self, line: PrintLine) -> str:
        mark = "" if line.kind == "same" else f"<{_TAGS[line.kind]} {self._format_revision(line.runs[0])}/>"
        content = "".join(map(self._format_print_run, line.runs))
        return _format_paragraph(content, depth=max(0, line.depth - 1), mark=mark)

    def _format_print_run(self, run: PrintRun) -> str:
        properties = "" if run.role == "text" else _BOLD
        if run.kind == "same":
            return _format_run(run.text, properties)
        content = _format_run(run.text, properties, "w:delText" if run.kind == "deleted" else "w:t")
        change = f"<{_TAGS[run.kind]} {self._format_revision(run)}>{content}</{_TAGS[run.kind]}>"
        if not run.instruction_indexes:
            return change
        return f'<w:hyperlink w:anchor="instruction_{run.instruction_indexes[0]}">{change}</w:hyperlink>'

    def _format_revision(self, run: PrintRun) -> str:
        author = self._report.format_locations(run.instruction_indexes[:3]) or "The bill"
        return f'w:id="{next(self._annotation_ids)}" w:author={quoteattr(author)}'
