"""`uscode cite`: check the citations and quotations in a user's document."""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from typing import BinaryIO

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import get_line_width, print_json, warn_about_earlier_text
from uscode_platform.core.identifiers import get_title
from uscode_platform.documents import MAX_DOCUMENT_BYTES
from uscode_platform.query.cite_check.records import DocumentCheck, Finding
from uscode_platform.query.client import Client
from uscode_platform.query.flags import format_flag

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@click.command("cite")
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--at", metavar="CITE", help="The provision from which relative citations are resolved.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is a problem.")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "html", "json"]),
    default="text",
    help="html prints the annotated document with a table of authorities.",
)
@release_option
@json_option
def command(
    file: BinaryIO, at: str | None, strict: bool, output_format: str, release: str | None, as_json: bool
) -> None:
    """Check the citations and quotations in your own document.

    FILE is a PDF, DOCX, HTML, RTF, Markdown or text file of up to 50 MB. Without it, standard input is read.
    """
    if as_json and output_format == "html":
        raise click.UsageError("Give either --json or --format html.")
    client = Client(release=release)
    check = client.check_document(file.read(MAX_DOCUMENT_BYTES + 1), getattr(file, "name", "<stdin>"), at)
    if as_json or output_format == "json":
        print_json(check.citations)
    elif output_format == "html":
        from uscode_platform.export.cite_check import render_check_page

        click.echo(render_check_page(check).encode())
    else:
        _print_report(check)
        warn_about_earlier_text(
            client.snapshot, (get_title(item.target_id) for item in check.authorities if item.is_in_code)
        )
    if strict and check.problems:
        raise SystemExit(1)


def _print_report(check: DocumentCheck) -> None:
    if not check.findings:
        click.echo("No citations found.")
        return
    _print_wrapped(check.summary, 0)
    unchecked = [finding for finding in check.findings if finding.message and not finding.problem]
    for heading, findings in (("Problems", check.problems), ("Not checked", unchecked)):
        if findings:
            click.secho(f"\n{heading}", bold=True)
        repetitions: defaultdict[tuple[str, str | None], list[Finding]] = defaultdict(list)
        for finding in findings:
            repetitions[finding.citation or finding.text, finding.message].append(finding)
        for first, *others in repetitions.values():
            _print_finding(first, others)
    for heading, is_in_code in (("Cited in the Code", True), ("Cited outside the Code", False)):
        if authorities := [authority for authority in check.authorities if authority.is_in_code == is_in_code]:
            click.secho(f"\n{heading}", bold=True)
        for authority in authorities:
            _print_wrapped(f"{authority.citation}  ({_format_locations(authority.findings)})", 2)
            for flag in authority.flags:
                _print_wrapped(format_flag(flag), 6)


def _print_finding(finding: Finding, repetitions: list[Finding]) -> None:
    citation = finding.citation or finding.text
    is_short_form = re.sub(r"\W", "", citation) != re.sub(r"\W", "", finding.text)
    written = f", written “{finding.text}”" if is_short_form else ""
    _print_wrapped(f"{finding.location}: {f'{finding.problem}: ' if finding.problem else ''}{citation}{written}", 2)
    _print_wrapped(finding.message or "", 6)
    if repetitions:
        _print_wrapped(f"Also cited at {_format_locations(repetitions)}.", 6)


def _format_locations(findings: Sequence[Finding]) -> str:
    numbers = sorted({finding.rows[0].page or finding.rows[0].line for finding in findings})
    unit = findings[0].location.split()[0] + ("s" if len(numbers) > 1 else "")
    return f"{unit} {', '.join(map(str, numbers))}"


def _print_wrapped(text: str, indent: int) -> None:
    """Print `text`, wrapped only for a terminal, so that a pipe gets each entry on one line."""
    text = " " * indent + _CONTROL_CHARACTERS.sub(" ", text)
    if sys.stdout.isatty():
        text = textwrap.fill(text, get_line_width(), subsequent_indent=" " * 6, break_on_hyphens=False)
    click.echo(text)
