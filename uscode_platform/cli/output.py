"""Printing results as JSON or as aligned tables, and the warnings that go with them."""

import re
import shutil
from collections.abc import Iterable, Sequence
from numbers import Number
from typing import TYPE_CHECKING

import click

from uscode_platform.query.serialization import serialize_json

if TYPE_CHECKING:
    from uscode_platform.warehouse.snapshot import Snapshot

MAX_LINE_WIDTH = 110

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def print_json(result: object) -> None:
    """Print `result`, which may contain dataclasses, as indented JSON."""
    click.echo(serialize_json(result, indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], max_cell_width: int | None = None) -> None:
    """Print `rows` in aligned columns under `header`, and truncate any cell longer than `max_cell_width`."""
    rows = list(rows)
    numeric_columns = [all(isinstance(row[index], Number | None) for row in rows) for index in range(len(header))]
    lines = [[_format_cell(value, max_cell_width) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["─" * width for width in widths])
    for line in lines:
        cells = (
            cell.rjust(width) if is_numeric else cell.ljust(width)
            for cell, width, is_numeric in zip(line, widths, numeric_columns, strict=True)
        )
        click.echo("  ".join(cells).rstrip())


def get_line_width() -> int:
    """Return the column at which to wrap prose in the terminal."""
    return min(shutil.get_terminal_size().columns, MAX_LINE_WIDTH)


def warn_about_earlier_text(snapshot: Snapshot, titles: Iterable[str]) -> None:
    """Print a warning on standard error for each of `titles` whose text is older than the release of `snapshot`."""
    for title in dict.fromkeys(titles):
        if (as_of := snapshot.as_of.get(title, snapshot.release)) != snapshot.release:
            click.echo(f"Title {title} is as of {as_of}: it was not loaded from {snapshot.release}.", err=True)


def _format_cell(value: object, max_width: int | None) -> str:
    text = _CONTROL_CHARACTERS.sub(" ", "" if value is None else str(value))
    return text if max_width is None or len(text) <= max_width else text[: max_width - 1] + "…"
