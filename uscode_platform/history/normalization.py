"""Text normalization for comparisons between releases."""

import polars as pl


def remove_whitespace(text: pl.Expr) -> pl.Expr:
    """Return `text` without whitespace, which varies with the publisher's converter: `(A)(i)` was once two lines."""
    return text.str.replace_many({" ": "", "\n": "", "\t": ""})
