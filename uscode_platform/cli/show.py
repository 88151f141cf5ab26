"""`uscode show`: print a provision, the contents of a level, a statutory note, or what a law did."""

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, warn_about_earlier_text
from uscode_platform.cli.show_laws import print_law, print_line, print_notes, print_timeline
from uscode_platform.core.identifiers import get_title
from uscode_platform.query.client import Client
from uscode_platform.query.flags import format_flag
from uscode_platform.query.laws import LawSummary
from uscode_platform.query.provisions import ProvisionText


@click.command("show")
@click.argument("cite", nargs=-1, required=True)
@click.option("--notes", "include_notes", is_flag=True, help="Include the text of its notes and footnotes.")
@click.option("--text-only", is_flag=True, help="Leave out a section's timeline and its list of statutory notes.")
@release_option
@json_option
def command(cite: tuple[str, ...], include_notes: bool, text_only: bool, release: str | None, as_json: bool) -> None:
    """Print a provision, the contents of a title or chapter, a statutory note, or what a law did.

    CITE is a citation such as "5 U.S.C. § 552(b)", "50 U.S.C. 1541 note" or "Pub. L. 107-40, § 2", the short title of
    a law, or an identifier such as /us/usc/t5/s552/b.
    """
    client = Client(release=release)
    result = client.get_provision(" ".join(cite), include_notes=include_notes)
    if as_json:
        print_json(result)
    elif isinstance(result, ProvisionText):
        _print_text(result, text_only)
        warn_about_earlier_text(client.snapshot, [result.entry.title])
    else:
        if isinstance(result, LawSummary):
            print_law(result)
        else:
            click.echo(f"{result.cite}, as of {result.release}")
            print_notes(result.statutory_notes)
        if listed_notes := [note for note in result.statutory_notes if note.text is None]:
            click.echo(f'\nTo read one: uscode show "{listed_notes[0].cite}"', err=True)
        warn_about_earlier_text(client.snapshot, [get_title(note.note_id) for note in result.statutory_notes])
    for warning in result.warnings:
        click.secho(warning, err=True, fg="yellow")


def _print_text(provision: ProvisionText, text_only: bool) -> None:
    click.echo(f"{provision.id}, as of {provision.as_of}")
    if provision.level_id:
        _print_level(provision)
    else:
        _print_provision(provision)
    if not text_only:
        print_timeline(provision.timeline or [])
        print_notes(provision.statutory_notes or [])
    for note in provision.notes or ():
        click.secho(f"\n[{note.topic or 'note'}] {note.heading}", bold=True)
        for line in note.text.split("\n"):
            print_line(1, line)
    for other_id in provision.same_number:
        click.echo(f"Another provision has the same number: {other_id}", err=True)


def _print_provision(provision: ProvisionText) -> None:
    section = provision.entry
    status = "" if section.status == "in_force" else f" ({section.status})"
    click.secho(f"{section.label} {section.heading}{status}\n".lstrip(), bold=True)
    for flag in provision.flags:
        click.secho(format_flag(flag), fg="yellow")
        print_line(1, f"{flag.evidence}\n")
    is_section = provision.id == section.id
    for depth, line in zip(provision.line_depths, provision.text.split("\n") if provision.text else (), strict=True):
        print_line(max(depth - 1, 0) if is_section else depth, line)
    if is_section and provision.source_credit:
        click.echo()
        print_line(0, provision.source_credit)


def _print_level(level: ProvisionText) -> None:
    click.secho(f"{level.label} {level.heading}\n".lstrip(), bold=True)
    if level.text:
        print_line(0, level.text)
    for entry in level.contents:
        print_line(0, f"{entry.label} {entry.heading}".lstrip())
