"""Splitting notes into lines, so that a cheap filter picks the few that need parsing."""

import polars as pl


def split_lines(notes: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each line of each of `notes`, with `line` and its offset `line_start` in place of `text`."""
    length = pl.col("line").str.len_chars() + 1
    return (
        notes.with_columns(line=pl.col("text").str.split("\n"))
        .drop("text")
        .explode("line")
        .with_columns(line_start=(length.cum_sum() - length).over("note_id"))
    )
