"""Printing statutory notes, timelines and what a law did, for `uscode show`."""

import sys
import textwrap
from typing import TYPE_CHECKING

import click

from uscode_platform.cli.output import get_line_width
from uscode_platform.laws.grammar import format_date, format_law_citation
from uscode_platform.query.flags import format_flag

if TYPE_CHECKING:
    from uscode_platform.query.laws import LawSummary, SectionAction
    from uscode_platform.query.statutory_notes import StatutoryNote
    from uscode_platform.query.timeline import TimelineEntry

_PARENT_ACT_GROUP = "added to it by later laws"
_ACTION_GROUPS = ("enacted", "amended", "renumbered", "repealed", _PARENT_ACT_GROUP)


def print_line(depth: int, line: str) -> None:
    """Print `line` indented by `depth`. In a terminal, wrap it unless it is a tab-separated table row."""
    indent = "  " * depth
    if not sys.stdout.isatty() or "\t" in line:
        click.echo(indent + line)
        return
    wrapper = textwrap.TextWrapper(get_line_width(), indent, indent, break_long_words=False, break_on_hyphens=False)
    click.echo(wrapper.fill(line))


def print_notes(notes: list[StatutoryNote], heading: str = "Statutory notes") -> None:
    """Print in full those of `notes` that have their text, and list the others under `heading`."""
    for note in notes:
        if note.lines:
            click.secho(f"\n{note.heading}".rstrip(), bold=True)
            print_line(0, f"{note.law_cite}, at {note.cite}{_describe_note(note)}\n")
            for line in note.lines:
                print_line(max(line.depth - 1, 0), line.text)
    if listed_notes := [note for note in notes if not note.lines]:
        click.secho(f"\n{heading} ({len(listed_notes)})", bold=True)
        for note in listed_notes:
            name = f" ({note.short_title})" if note.short_title and note.short_title not in note.heading else ""
            print_line(1, f"{note.cite}: {note.heading}{name}. {note.law_cite}{_describe_note(note)}")


def print_timeline(timeline: list[TimelineEntry]) -> None:
    """Print each law of `timeline` with the editors' notes on it, newest first."""
    if timeline:
        click.secho("\nTimeline, with the editors' notes", bold=True)
    for entry in reversed(timeline):
        action = "Parent Act:" if entry.is_parent_act else f"{' and '.join(entry.actions).capitalize()} by"
        name = f" ({entry.short_title})" if entry.short_title else ""
        print_line(1, f"{entry.enacted_on or 'Undated   '}  {action} {entry.law_cite}{name}")
        for line in entry.notes:
            print_line(3, line)


def print_law(law: LawSummary) -> None:
    """Print the sections and notes that `law` acted on, grouped by action."""
    details = [law.cite, *([format_date(law.enacted_on)] if law.enacted_on and "/pl/" in law.law_id else [])]
    click.echo(f"{', '.join(details)}, as recorded in {law.release}")
    if law.short_title:
        click.secho(law.short_title, bold=True)
    groups: dict[str, list[SectionAction]] = {group: [] for group in _ACTION_GROUPS}
    for section in law.sections:
        groups[_PARENT_ACT_GROUP if section.is_parent_act else section.action].append(section)
    for group, sections in groups.items():
        if sections:
            click.secho(f"\nSections {group} ({len(sections)})", bold=True)
        for section in sections:
            heading = section.heading if section.status == "in_force" else f"({section.status})"
            source = f" [§ {section.pinpoint}]" if section.pinpoint[:1].isdigit() else ""
            print_line(1, f"{section.cite}  {heading}{source}")
            for flag in section.flags:
                print_line(3, format_flag(flag))
    print_notes(law.statutory_notes)
    print_notes(law.amended_notes, "Statutory notes of other laws that it changed")


def _describe_note(note: StatutoryNote) -> str:
    if note.repealed_by:
        return f" [repealed by {format_law_citation(note.repealed_by)}]"
    return "" if note.is_quoted else " [editors' summary]"
