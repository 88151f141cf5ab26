"""The definition of a broken citation, and the view that lists them."""

from uscode_platform.core.table import View

_HAS_MISSING_TARGET_SQL = """
    status IN ('partial', 'repealed', 'moved', 'dangling') AND NOT is_inline AND NOT (is_note AND status <> 'dangling')
    AND NOT (range_id IS NOT NULL AND bool_or(status = 'resolved') OVER (PARTITION BY release, range_id))
"""


def build_is_broken_sql(has_historical_column: bool = True) -> str:
    """Return a QUALIFY predicate on `citations`.

    A note survives its section's repeal, and a range is valid if any member is.

    Args:
        has_historical_column: False for a home that was built before `citations.is_historical` existed.
    """
    return _HAS_MISSING_TARGET_SQL + (" AND NOT is_historical" if has_historical_column else "")


IS_BROKEN_SQL = build_is_broken_sql()

BROKEN_CITATIONS = View(
    "broken_citations",
    "Citations in statutory text whose target is repealed, moved or absent, each with its `sentence`. A range is "
    "listed only when none of its members is in force, and a citation that expressly speaks of former law is not.",
    rf"""
    SELECT
        c.release, c.title, c.as_of, c.citation_id, c.source_id, c.source_section_id, c.text, c.target_id, c.status,
        c.moved_to,
        regexp_replace(p.text[:c.phrase_start], '(?s)^.*(?:\n|[a-z)\]]{{3}}\.”? ([A-Z]|$))', '\1')
            || p.text[c.phrase_start + 1:c.phrase_end]
            || regexp_replace(p.text[c.phrase_end + 1:], '(?s)(?:\n|((?:^|[a-z)\]\d]{{3}})\.”?) [A-Z]).*', '\1')
            AS sentence
    FROM (
        FROM citations WHERE context = 'text' AND (status <> 'resolved' OR range_id IS NOT NULL) QUALIFY {IS_BROKEN_SQL}
    ) AS c
    JOIN provisions AS p ON p.release = c.release AND p.provision_id = c.source_id
    """,
)
