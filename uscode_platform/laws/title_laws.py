"""Reading everything that one title records about laws."""

import polars as pl

from uscode_platform.laws.amendments import build_amendments
from uscode_platform.laws.notes import build_note_laws
from uscode_platform.laws.short_titles import build_short_titles


def read_title_laws(sections: pl.DataFrame, notes: pl.DataFrame) -> tuple[pl.DataFrame, ...]:
    """Return the rows of `amendments`, `statutory_notes`, `note_laws` and `short_titles` for one title."""
    amendments = build_amendments(sections, notes)
    statutory_notes, note_laws = build_note_laws(notes, amendments)
    return amendments, statutory_notes, note_laws, build_short_titles(sections, notes, amendments, note_laws)
