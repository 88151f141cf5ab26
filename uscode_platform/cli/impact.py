"""`uscode impact`: list the dependents of a provision."""

import textwrap
from collections.abc import Iterable
from itertools import groupby

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import get_line_width, print_json, warn_about_earlier_text
from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.purposes.tables import DIRECTIONS, PURPOSE_NAMES
from uscode_platform.query.client import Client
from uscode_platform.query.flags import format_flag
from uscode_platform.query.impact import MAX_DEPTH, Dependent, ImpactReport

EXCERPT_MARGIN = 220
"""The number of characters of a sentence that are shown on each side of the citation."""


@click.command("impact")
@click.argument("cite", nargs=-1, required=True)
@click.option("--depth", type=click.IntRange(1, MAX_DEPTH), default=1, help="The number of dependency steps to follow.")
@click.option(
    "--purpose", "purposes", type=click.Choice(PURPOSE_NAMES), multiple=True, help="Only this purpose. Repeatable."
)
@click.option(
    "--direction", type=click.Choice(DIRECTIONS), help="Only the exceptions that override it, or that yield to it."
)
@click.option("--enclosing", is_flag=True, help="Also count citations to the provisions that contain it.")
@click.option(
    "--notes/--no-notes", "include_notes", default=True, help="Whether statutory notes count. They do by default."
)
@release_option
@json_option
def command(
    cite: tuple[str, ...],
    depth: int,
    purposes: tuple[str, ...],
    direction: str | None,
    enclosing: bool,
    include_notes: bool,
    release: str | None,
    as_json: bool,
) -> None:
    """List what cites a provision, why, and which definitions depend on it.

    CITE is a citation such as "5 U.S.C. § 552(b)", or an identifier. Citations to a part of it, to a range that
    contains it and to its former number count. For a definition, so do the provisions that use the term.
    """
    client = Client(release=release)
    report = client.get_impact_report(
        " ".join(cite),
        depth=depth,
        purposes=purposes,
        enclosing=enclosing,
        direction=direction,
        include_notes=include_notes,
    )
    if as_json:
        print_json(report.dependents)
    else:
        _print_report(report, show_depth=depth > 1)
    warn_about_earlier_text(client.snapshot, (get_title(dependent.source_id) for dependent in report.dependents))


def _print_report(report: ImpactReport, *, show_depth: bool) -> None:
    for flag in report.flags:
        click.secho(format_flag(flag), fg="yellow")
    for (depth, via, in_note), group in groupby(report.dependents, lambda row: (row.depth, row.via, row.in_note)):
        heading = (
            "Uses of a defined term" if via == "term" else "In statutory notes" if in_note else "In statutory text"
        )
        click.secho(f"{heading}, at depth {depth}\n" if show_depth else f"{heading}\n", bold=True)
        _print_sections(group)
    if report.yields_to:
        click.secho("Its own text yields to other provisions\n", bold=True)
        _print_sections(report.yields_to)
    citations = [row for row in report.dependents if row.via == "citation"]
    note_count = sum(row.in_note for row in citations)
    in_notes = f", of which {note_count:,} in statutory notes" if note_count else ""
    click.echo(
        f"Citations: {len(citations):,}{in_notes}. Uses of a defined term: {len(report.dependents) - len(citations):,}."
    )
    if report.enclosing_count:
        verb = "cites" if report.enclosing_count == 1 else "cite"
        click.echo(f"{report.enclosing_count:,} more {verb} an enclosing provision. --enclosing lists them.")


def _print_sections(dependents: Iterable[Dependent]) -> None:
    """Print `dependents`, which are all citations or all uses of a term, under their sections."""
    sections: dict[str, list[Dependent]] = {}
    for dependent in dependents:
        sections.setdefault(dependent.source_section_id, []).append(dependent)
    for section_id, rows in sections.items():
        lines = [click.style(format_citation(section_id) + (" note" if rows[0].in_note else ""), bold=True)]
        flags = dict.fromkeys(format_flag(flag) for row in rows for flag in row.flags)
        lines += [click.style(f"  {flag}", fg="yellow") for flag in flags]
        format_rows = _format_term_uses if rows[0].via == "term" else _format_citations
        click.echo("\n".join([*lines, *format_rows(rows), ""]))


def _format_citations(citations: list[Dependent]) -> Iterable[str]:
    """Yield the lines of `citations`. The members of a list share one entry."""
    entries: dict[tuple[str, str | None, str | None, str | None], list[Dependent]] = {}
    for row in citations:
        entries.setdefault((row.source_id, row.sentence, row.purpose, row.direction), []).append(row)
    for (_, sentence, purpose, direction), rows in entries.items():
        targets = ", ".join(dict.fromkeys(format_citation(row.target_id) for row in rows))
        label = f" [{purpose}{f', {direction}' if direction else ''}]" if purpose else ""
        yield from _wrap_text(f"{_format_source(rows[0])} cites {targets}{label}", 2)
        yield from _wrap_text(_get_excerpt(sentence or rows[0].text, rows[0].text), 6)
        if rows[0].defines:
            yield from _wrap_text("Feeds the definition of " + ", ".join(f"“{term}”" for term in rows[0].defines), 6)


def _format_term_uses(uses: list[Dependent]) -> Iterable[str]:
    sources: dict[tuple[str, str], list[str]] = {}
    for use in uses:
        sources.setdefault((use.text, use.target_id), []).append(_format_source(use))
    for (term, target_id), names in sources.items():
        yield from _wrap_text(f"uses the term “{term}”, defined in {format_citation(target_id)}: {', '.join(names)}", 2)


def _format_source(dependent: Dependent) -> str:
    """Return the source of `dependent` relative to its section: `(b)(2)`."""
    if dependent.in_note:
        return "A note"
    pinpoint = format_citation(dependent.source_id).removeprefix(format_citation(dependent.source_section_id))
    return pinpoint or "Its text"


def _get_excerpt(sentence: str, citation_text: str) -> str:
    """Return `sentence`, cut at word boundaries to EXCERPT_MARGIN characters on each side of `citation_text`."""
    offset = max(sentence.find(citation_text), 0)
    start, end = offset - EXCERPT_MARGIN, offset + len(citation_text) + EXCERPT_MARGIN
    if (end := sentence.find(" ", end)) >= 0:
        sentence = f"{sentence[:end]} …"
    return f"…{sentence[max(sentence.rfind(' ', 0, start), 0) :]}" if start > 0 else sentence


def _wrap_text(text: str, indent: int) -> list[str]:
    printable = (
        "".join(character if character.isprintable() else " " for character in text) if not text.isprintable() else text
    )
    return textwrap.wrap(
        printable,
        max(get_line_width(), 40),
        initial_indent=" " * indent,
        subsequent_indent=" " * 6,
        break_on_hyphens=False,
    )
