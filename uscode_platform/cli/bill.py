"""`uscode bill`: execute a bill, and print the Code as it would read and what the bill breaks."""

import gc
import re
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import get_line_width, print_json, warn_about_earlier_text
from uscode_platform.core.identifiers import get_title
from uscode_platform.query.client import Client

if TYPE_CHECKING:
    from uscode_platform.bills.comparative_print import PrintLine, PrintRun
    from uscode_platform.query.bills import BillReport

MAX_LISTED_PROVISION_COUNT = 10

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MARKS = {"deleted": ("[-", "-]", "red"), "inserted": ("{+", "+}", "green")}


@click.command("bill")
@click.argument("file", type=click.File("rb"))
@release_option
@click.option(
    "--format", "file_format", type=click.Choice(("html", "docx")), help="Default: text, or the extension of --output."
)
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output.")
@click.option("--full", is_flag=True, help="In text, also print unchanged provisions and executed instructions.")
@json_option
def command(
    file: BinaryIO, release: str | None, file_format: str | None, output: Path | None, full: bool, as_json: bool
) -> None:
    """Execute a bill: the Code as it would read, and what the bill would break.

    FILE is bill XML from congress.gov, a Public Law in USLM, or a draft as text, DOCX or PDF; - is standard input.
    Text marks [-struck-] and {+inserted+} words, and DOCX has tracked changes. The Code is not modified.
    """
    from uscode_platform.documents import MAX_DOCUMENT_BYTES

    if as_json and (file_format or output):
        raise click.UsageError("--json cannot be combined with --format or --output.")
    file_format = file_format or (output.suffix.lower().removeprefix(".") if output else None)
    if output and file_format not in ("html", "docx"):
        raise click.UsageError("--output needs --format, or a file name that ends in .html or .docx.")
    if file_format == "docx" and not output and sys.stdout.isatty():
        raise click.UsageError("DOCX is binary: give --output, or redirect standard output to a file.")
    # Imports and execution allocate many objects and few cycles, so the collector would only cost time.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    client = Client(release=release)
    name = "" if file.name == "<stdin>" else Path(file.name).name
    report = client.execute_bill(file.read(MAX_DOCUMENT_BYTES + 1), name=name)
    if as_json:
        print_json(report.to_dict())
    elif file_format:
        _write_document(report, file_format, output)
    else:
        _print_report(report, full)
    for warning in report.warnings:
        click.echo(warning, err=True)
    warn_about_earlier_text(client.snapshot, [get_title(section.section_id) for section in report.sections])


def _write_document(report: BillReport, file_format: str, output: Path | None) -> None:
    from uscode_platform.export.atomic_write import replace_atomically

    if file_format == "docx":
        from uscode_platform.export.bills.docx import render_docx

        content = render_docx(report)
    else:
        from uscode_platform.export.bills.html import render_page

        content = render_page(report).encode()
    if output is None:
        click.echo(content, nl=False)
        return
    with replace_atomically(output) as temporary_path:
        temporary_path.write_bytes(content)
    click.echo(f"Wrote {output}. {report.format_summary()}")


def _print_report(report: BillReport, full: bool) -> None:
    from uscode_platform.bills.comparative_print import group_lines
    from uscode_platform.export.bills import findings

    _print_text(f"{report.name or 'Draft'}, executed on release {report.release}", bold=True)
    _print_text(report.format_summary())
    for level in report.levels:
        _print_text(f"\n{findings.format_level_change(level)} ⟨{report.format_locations(level.instruction_indexes)}⟩")
    for section, lines in zip(report.sections, report.comparative_print, strict=True):
        _print_text(f"\n{section.citation}: {findings.format_section_change(section)}", bold=True)
        for failure in (report.instructions[index] for index in findings.list_failures(report, section)):
            _print_text(f"This text lacks {failure.location}, which {findings.format_outcome(failure)}", color="yellow")
        for flag in findings.list_flags(report, section.previous_id):
            _print_text(flag, color="yellow")
        for is_context, group in group_lines(lines):
            if is_context and not full:
                click.echo("  " * group[0].depth + "* * *")
            else:
                _print_lines(report, group)

    findings_by_heading = findings.list_findings(report)
    if not findings_by_heading and report.sections:
        _print_text("\nNothing that it breaks was found.")
    for heading, items in findings_by_heading.items():
        _print_text(f"\n{heading}: {len(items):,}", bold=True)
        for item in items:
            locations = report.format_locations(item.instruction_indexes)
            _print_text(f"- {item.summary}" + (f" ⟨{locations}⟩" if locations else ""))
            citations = item.citations if full else item.citations[:MAX_LISTED_PROVISION_COUNT]
            omitted_count = len(item.citations) - len(citations)
            listed = "; ".join(citations) + (f"; and {omitted_count:,} more, which --full lists" * bool(omitted_count))
            for text in filter(None, (item.draft, listed, *item.remarks)):
                _print_text(text, depth=2)

    if instructions := [instruction for instruction in report.instructions if full or instruction.status != "executed"]:
        _print_text(f"\nInstructions{'' if full else ' not executed'}: {len(instructions):,}", bold=True)
    for instruction in instructions:
        _print_text(f"- {instruction.location}: {findings.format_outcome(instruction)}")
        _print_text(
            instruction.text if full else textwrap.shorten(instruction.text[:999], 300, placeholder=" …"), depth=2
        )


def _print_lines(report: BillReport, lines: list[PrintLine]) -> None:
    """Print `lines`, each with the locations of its instructions unless it continues the previous line's change."""
    previous_change = None
    for line in lines:
        indexes = tuple(dict.fromkeys(index for run in line.runs for index in run.instruction_indexes))
        is_continued = line.kind != "same" and (line.kind, indexes) == previous_change
        locations = "" if is_continued or not indexes else f" ⟨{report.format_locations(indexes)}⟩"
        previous_change = line.kind, indexes
        if line.kind == "same":
            text = "".join(map(_mark_run, line.runs))
        else:
            opening, closing, _ = _MARKS[line.kind]
            text = opening + "".join(run.text for run in line.runs).strip() + closing
        wrapped = _wrap_text(text.rstrip() + locations, line.depth)
        for opening, closing, color in _MARKS.values():
            wrapped = wrapped.replace(opening, click.style(opening, fg=color, reset=False))
            wrapped = wrapped.replace(closing, closing + click.style(""))
        click.echo(wrapped)


def _mark_run(run: PrintRun) -> str:
    words = run.text.strip()
    if run.kind == "same" or not words:
        return "" if run.kind == "deleted" else run.text
    opening, closing, _ = _MARKS[run.kind]
    return run.text.replace(words, f"{opening}{words}{closing}", 1)


def _wrap_text(text: str, depth: int) -> str:
    indent = "  " * depth
    wrapper = textwrap.TextWrapper(
        get_line_width(), initial_indent=indent, subsequent_indent=f"{indent}  ", break_on_hyphens=False
    )
    return "\n".join(map(wrapper.fill, _CONTROL_CHARACTERS.sub(" ", text).split("\n")))


def _print_text(text: str, *, depth: int = 0, bold: bool = False, color: str | None = None) -> None:
    click.secho(_wrap_text(text, depth), bold=bold, fg=color)
