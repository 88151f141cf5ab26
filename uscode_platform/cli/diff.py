"""`uscode diff`: print the changes between two releases, or the redline of one provision."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from uscode_platform.cli.options import json_option
from uscode_platform.cli.output import print_json, print_table, warn_about_earlier_text
from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.core.labels import get_title_sort_key
from uscode_platform.query.client import Client
from uscode_platform.query.flags import format_flag

if TYPE_CHECKING:
    from uscode_platform.query.history import NoteChange, SectionChange
    from uscode_platform.query.redlines import Redline, RedlinePiece
    from uscode_platform.warehouse.snapshot import Snapshot

CHANGE_KINDS = ("added", "removed", "repealed", "amended", "renumbered", "notes_only")
MAX_LISTED_CHANGE_COUNT = 100


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.argument("cite", nargs=-1)
@click.option(
    "--all", "list_all", is_flag=True, help=f"List every changed section, not only the first {MAX_LISTED_CHANGE_COUNT}."
)
@click.option("--cited-in-old", is_flag=True, help="Start from the provision that had CITE in OLD, not in NEW.")
@json_option
def command(old: str, new: str, cite: tuple[str, ...], list_all: bool, cited_in_old: bool, as_json: bool) -> None:
    """List what changed between two loaded releases, or with CITE print a redline of one provision.

    A redline follows a renumbered provision, covers a section's notes, and marks [-deleted-] and {+inserted+} words.
    """
    client = Client(release=new)
    old_snapshot, new_snapshot = client.get_snapshot(old), client.snapshot
    if cite:
        redline = (Client.from_snapshot(old_snapshot) if cited_in_old else client).compare_provision(
            " ".join(cite), old, new
        )
        if as_json:
            print_json(redline)
        else:
            _print_redline(redline)
        for snapshot, identifier in ((old_snapshot, redline.previous_id), (new_snapshot, redline.provision_id)):
            warn_about_earlier_text(snapshot, [get_title(identifier)] if identifier else [])
        return
    changes = client.compare_releases(old)
    if as_json:
        print_json(changes)
    else:
        _print_changes(changes, list_all)
        _print_note_changes(client.compare_notes(old), list_all)
    _warn_about_title_coverage(old_snapshot, new_snapshot)


def _print_changes(changes: list[SectionChange], list_all: bool) -> None:
    if not changes:
        click.echo("No section changed.")
        return
    counts = Counter((change.title, change.change) for change in changes)
    titles = sorted({title for title, _ in counts}, key=get_title_sort_key)
    count_rows = [(title, *(counts[title, kind] for kind in CHANGE_KINDS)) for title in titles]
    print_table(("title", *CHANGE_KINDS), count_rows)
    statutory_changes = [change for change in changes if change.change != "notes_only"]
    listed_changes = statutory_changes if list_all else statutory_changes[:MAX_LISTED_CHANGE_COUNT]
    if listed_changes:
        click.echo()
        rows = [
            (format_citation(change.section_id), _describe_change(change), change.heading) for change in listed_changes
        ]
        print_table(("section", "change", "heading"), rows, max_cell_width=80)
    if omitted_count := len(statutory_changes) - len(listed_changes):
        click.echo(f"… and {omitted_count:,} more, which --all lists.")


def _print_note_changes(changes: list[NoteChange], list_all: bool) -> None:
    listed_changes = changes if list_all else changes[:MAX_LISTED_CHANGE_COUNT]
    if listed_changes:
        click.echo()
        rows = [
            (f"{format_citation(change.owner_id)} note", change.change, change.heading) for change in listed_changes
        ]
        print_table(("note", "change", "heading"), rows, max_cell_width=80)
    if omitted_count := len(changes) - len(listed_changes):
        click.echo(f"… and {omitted_count:,} more notes, which --all lists.")


def _describe_change(change: SectionChange) -> str:
    if change.change == "renumbered":
        return f"renumbered from {format_citation(change.previous_id or '')}" + (
            ", and amended" if change.text_changed else ""
        )
    return change.change + (", under a number used before" if change.number_reused else "")


def _warn_about_title_coverage(old: Snapshot, new: Snapshot) -> None:
    """Name on standard error the titles that were not compared, and those compared in an earlier release's text."""
    same_text_titles = {title for title, as_of in new.as_of.items() if old.as_of.get(title) == as_of}
    skipped_titles = {
        f"only {old.release} has them": old.as_of.keys() - new.as_of.keys(),
        f"only {new.release} has them": new.as_of.keys() - old.as_of.keys(),
        "no newer text of them is loaded": same_text_titles,
    }
    for reason, titles in skipped_titles.items():
        if titles:
            title_list = ", ".join(sorted(titles, key=get_title_sort_key))
            click.echo(f"Titles not compared, as {reason}: {title_list}.", err=True)
    compared_titles = [title for title in old.as_of if title in new.as_of and title not in same_text_titles]
    warn_about_earlier_text(old, compared_titles)
    warn_about_earlier_text(new, compared_titles)


def _print_redline(redline: Redline) -> None:
    old_id, new_id = format_citation(redline.previous_id or "none"), format_citation(redline.provision_id or "none")
    click.secho(f"{redline.old}: {old_id}\n{redline.new}: {new_id}\n", bold=True)
    click.echo("".join(map(_format_piece, redline.pieces)), nl=False)
    if all(piece.kind == "same" for piece in redline.pieces):
        click.echo("\nThe text is the same.")
    if redline.number_reused:
        click.echo(f"\nIn {redline.old}, another provision had this number.")
    for flag in redline.flags:
        click.echo(f"\n{format_flag(flag)}")
    for note in redline.notes:
        click.secho(f"\nNote {note.change}: {note.heading}", bold=True)
        click.echo("".join(_format_piece(_elide_unchanged_lines(piece)) for piece in note.pieces), nl=False)


def _elide_unchanged_lines(piece: RedlinePiece) -> RedlinePiece:
    """Return `piece` without its inner lines if it is unchanged. A note can run to hundreds of lines."""
    lines = piece.text.split("\n")
    return replace(piece, text=f"{lines[0]}\n…\n{lines[-1]}") if piece.kind == "same" and len(lines) > 3 else piece


def _format_piece(piece: RedlinePiece) -> str:
    if piece.kind == "same":
        return piece.text
    words = piece.text.rstrip()
    trailing_whitespace = piece.text[len(words) :]
    if piece.kind == "deleted":
        return click.style(f"[-{words}-]", fg="red") + trailing_whitespace
    return click.style(f"{{+{words}+}}", fg="green") + trailing_whitespace
