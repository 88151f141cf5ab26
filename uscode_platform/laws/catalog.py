"""Building `laws`: each law's date and short title, by majority among the places that print them."""

import polars as pl


def build_laws(amendments: pl.LazyFrame, note_laws: pl.LazyFrame, short_titles: pl.LazyFrame) -> pl.DataFrame:
    """Return the rows of `laws` for the whole Code. A majority corrects the misprints in single credits."""
    dates = (
        pl.concat([amendments.select("law_id", "enacted_on"), note_laws.select("law_id", "enacted_on")])
        .group_by("law_id", "enacted_on")
        .len()
        .sort(pl.col("enacted_on").is_null(), -pl.col("len").cast(pl.Int64), "enacted_on")
        .unique("law_id", keep="first", maintain_order=True)
    )
    names = (
        short_titles.filter("is_whole_law")
        .group_by("law_id", "short_title")
        .agg(pl.col("is_enacted").any(), pl.len())
        .sort("is_enacted", "len", "short_title", descending=[True, True, False])
        .unique("law_id", keep="first", maintain_order=True)
    )
    laws = dates.join(names, on="law_id", how="left").select("law_id", "enacted_on", "short_title")
    return laws.sort("enacted_on", "law_id", nulls_last=True).collect()
