"""CSV output that is safe against formula injection in spreadsheets."""

import csv
from collections.abc import Iterable, Sequence
from typing import IO

_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


def write_csv(file: IO[str], header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write `header` and `rows` to `file`, with an apostrophe before text that a spreadsheet would run as a formula."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(_escape_formula, header))
    writer.writerows(map(_escape_formula, row) for row in rows)


def _escape_formula(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_PREFIXES) else value
