"""Dating a release by the newest law that it holds."""

import re
from datetime import date

import polars as pl


def compute_release_date(laws: pl.LazyFrame, release: str) -> date | None:
    """Return the date of the newest of `laws` that `release` incorporates, or None if none has a date.

    The editors may already name a law that is later than the release, or one that its label omits. The newest law is
    chosen by number, so that a misprinted year in an older one does not date the release.
    """
    congress, number, *omitted = map(int, re.findall(r"\d+", release.partition("u")[0]))
    candidates: list[tuple[int, int, date]] = []
    for law_id, enacted_on in laws.select("law_id", "enacted_on").drop_nulls().collect().iter_rows():
        _, _, kind, *steps = law_id.split("/")
        law_congress, law_number = map(int, steps) if kind == "pl" else (0, 0)
        is_omitted = law_congress == congress and law_number in omitted
        if (law_congress, law_number) <= (congress, number) and not is_omitted:
            candidates.append((law_congress, law_number, enacted_on))
    return max(candidates)[2] if candidates else None
