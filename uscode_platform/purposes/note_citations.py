"""Selecting the citations in a statutory note that are part of the law that it quotes."""

import polars as pl

_NOTE_POINTERS = ("note under ", "notes under ", "note preceding ", "notes preceding ")


def select_note_citations(citations: pl.DataFrame, notes: pl.DataFrame) -> pl.DataFrame:
    """Return the `citations` in the quoted words of the statutory `notes`.

    That leaves out the credit before a quotation, the editors' cross-references, and "set out as a note under
    section 5", which locates another note and does not depend on section 5.
    """
    texts: dict[str, str] = dict(notes.select("note_id", "text").iter_rows())
    candidates = citations.filter(pl.col("context") == "note", pl.col("source_id").is_in(notes["note_id"].implode()))
    phrases = candidates.select("source_id", "phrase_start").iter_rows()
    return candidates.filter(pl.Series([_is_quoted_law(texts[key], start) for key, start in phrases], dtype=pl.Boolean))


def _is_quoted_law(text: str, offset: int) -> bool:
    line_start = text.rfind("\n", 0, offset) + 1
    is_quoted = text.startswith("“", line_start) or text.find(": “", line_start, offset) >= 0
    return is_quoted and not text.endswith(_NOTE_POINTERS, 0, offset)
