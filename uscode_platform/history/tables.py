"""The tables of changes. A release's rows compare it with the previous loaded release, in the titles that both hold."""

from uscode_platform.core.table import Column, Table, View

_PREVIOUS_RELEASE = Column("previous_release", "VARCHAR", "The previous loaded release.")

CHANGES = Table(
    "changes",
    "One row per section that differs from the previous loaded release, in a title that both hold.",
    key=("section_id", "previous_id", "change"),
    columns=(
        _PREVIOUS_RELEASE,
        Column(
            "previous_as_of", "VARCHAR", "The release that the earlier text comes from: `previous_release` or older."
        ),
        Column("section_id", "VARCHAR", "The section; if it was removed or repealed, the identifier that it had."),
        Column("previous_id", "VARCHAR", "The same section in the previous release; null when it was added."),
        Column("change", "VARCHAR", "`added`, `removed`, `repealed`, `amended`, `renumbered` or `notes_only`."),
        Column("heading", "VARCHAR", "Its heading; if it was removed or repealed, the one that it had."),
        Column("text_changed", "BOOLEAN", "Whether its statutory text differs. A renumbered section's may or may not."),
        Column("number_reused", "BOOLEAN", "Whether it took a number that an unrelated section or a stub held before."),
    ),
)

CHANGED_PROVISIONS = Table(
    "changed_provisions",
    "One row per provision whose statutory text or identifier changed, and per ancestor of one. "
    "Within a section, provisions are followed through redesignations.",
    key=("provision_id", "previous_id", "change"),
    columns=(
        _PREVIOUS_RELEASE,
        Column("provision_id", "VARCHAR", "The provision; if it was removed or repealed, the identifier that it had."),
        Column("previous_id", "VARCHAR", "The same provision in the previous release; null when it was added."),
        Column("section_id", "VARCHAR", "Its section, as in `changes`."),
        Column("change", "VARCHAR", "`added`, `removed`, `repealed`, `amended` or `renumbered`."),
        Column("own_text_changed", "BOOLEAN", "Whether its own text differs, and not only that of its children."),
    ),
)

CHANGED_NOTES = Table(
    "changed_notes",
    "One row per note that was added, removed or amended, on a level or on a section that both releases hold.",
    key=("note_id", "previous_id"),
    columns=(
        _PREVIOUS_RELEASE,
        Column("owner_id", "VARCHAR", "Its section, as in `changes`, or its level."),
        Column("note_id", "VARCHAR", "The note; null when it was removed."),
        Column("previous_id", "VARCHAR", "The same note in the previous release; null when it was added."),
        Column("change", "VARCHAR", "`added`, `removed` or `amended`."),
        Column("heading", "VARCHAR", "Its heading; if it was removed, the one that it had."),
    ),
)

DEFINITION_CHANGES = Table(
    "definition_changes",
    "One row per change to a definition. A definition that was both reworded and rescoped has two rows.",
    key=("definition_id", "previous_id", "change"),
    columns=(
        _PREVIOUS_RELEASE,
        Column("definition_id", "VARCHAR", "The definition; null when it was removed."),
        Column("previous_id", "VARCHAR", "The same definition in the previous release; null when it was added."),
        Column("provision_id", "VARCHAR", "The provision that defines the term, or that defined it if it was removed."),
        Column("term", "VARCHAR", "The term."),
        Column("change", "VARCHAR", "`added`, `removed`, `reworded` or `rescoped`."),
    ),
)

AFFECTED_TERM_USES = View(
    "affected_term_uses",
    "One row per use of a term whose governing definition the release added, reworded or rescoped.",
    """
    SELECT u.release, u.title, d.previous_release, u.provision_id, u.span_start, u.span_end, u.definition_id,
        d.term, d.change
    FROM term_uses AS u
    JOIN definition_changes AS d ON d.release = u.release AND d.definition_id = u.definition_id
    """,
)

AFFECTED_PROVISIONS = View(
    "affected_provisions",
    "One row per citation in statutory text to a provision that the release changed.",
    """
    SELECT c.release, c.title, p.previous_release, c.source_id, c.source_section_id, c.citation_id, c.text,
        c.target_id, p.change
    FROM citations AS c
    JOIN changed_provisions AS p ON p.release = c.release AND p.provision_id = c.target_id
    WHERE c.context = 'text' AND NOT c.is_note AND (c.status <> 'resolved' OR p.change NOT IN ('removed', 'repealed'))
    """,
)


def _build_is_named_sql(identifier: str) -> str:
    """Return SQL for whether the citation `c` writes the number or designation that ends the column `identifier`."""
    designation = f"regexp_extract({identifier}, '/(?:s([0-9][^/]*)|([^/]+))$', ['number', 'step'])"
    return (
        f"(list_contains(regexp_extract_all(c.text, '[0-9][0-9A-Za-z–]*'), ({designation}).number) "
        f"OR contains(c.text, '(' || ({designation}).step || ')'))"
    )


NEWLY_BROKEN_CITATIONS = View(
    "newly_broken_citations",
    "One row per citation in statutory text to a provision that the release removed, repealed or renumbered. "
    "If `status` is still `resolved`, the citation was not amended and now refers to another provision.",
    f"""
    SELECT c.release, c.title, p.previous_release, c.source_id, c.source_section_id, c.citation_id, c.text,
        c.target_id, c.status, p.change, CASE WHEN p.change = 'renumbered' THEN p.provision_id END AS now_at
    FROM citations AS c
    JOIN changed_provisions AS p ON p.release = c.release AND p.previous_id = c.target_id
    WHERE c.context = 'text' AND NOT c.is_note AND c.is_historical IS NOT TRUE AND p.change <> 'amended'
        AND (c.status <> 'resolved' OR NOT EXISTS (
            FROM changed_provisions AS own
            WHERE own.release = c.release AND own.provision_id = c.source_id AND own.own_text_changed
                AND own.change NOT IN ('removed', 'repealed')
        ))
        -- A range is broken only at its ends, which its text names.
        AND (c.range_id IS NULL OR {_build_is_named_sql("c.target_id")})
        -- "paragraph (1)" inside a new or redesignated subsection does not mean the former subsection's paragraph.
        AND NOT EXISTS (
            FROM changed_provisions AS ancestor
            WHERE ancestor.release = c.release AND ancestor.section_id = c.source_section_id
                AND ancestor.change IN ('added', 'renumbered')
                AND starts_with(c.source_id || '/', ancestor.provision_id || '/')
                AND starts_with(c.target_id, ancestor.provision_id || '/')
                AND NOT {_build_is_named_sql("ancestor.provision_id")}
        )
    """,
)

REUSED_NUMBER_CITATIONS = View(
    "reused_number_citations",
    "One row per citation in statutory text to a section that took the number of a prior section (`reused_on`) after "
    "the citing section was last amended (`last_amended_on`). It resolves, but was written for the prior section, "
    "which `prior_provisions` describes.",
    # In a title that is not positive law the editors choose the numbers, and they keep citations up to date.
    r"""
    WITH section_dates AS (
        SELECT release, section_id, max(enacted_on) AS last_amended_on,
            min(enacted_on) FILTER (action = 'enacted') AS first_enacted_on,
            max(enacted_on) FILTER (action = 'renumbered') AS renumbered_on
        FROM amendments GROUP BY ALL
    ), reused AS (
        SELECT s.release, s.section_id, any_value(n.text) AS prior_provisions, any_value(CASE
            WHEN regexp_matches(s.source_credit, 'renumbered §\W?' || regexp_escape(s.num) || '[, ]')
                THEN d.renumbered_on
            WHEN starts_with(s.source_credit, '(Added ') THEN d.first_enacted_on
        END) AS reused_on
        FROM sections AS s
        JOIN notes AS n ON n.release = s.release AND n.section_id = s.section_id AND n.topic = 'priorProvisions'
        JOIN section_dates AS d ON d.release = s.release AND d.section_id = s.section_id
        WHERE contains(n.text, 'prior section ' || s.num || ' ') OR contains(n.text, 'prior section ' || s.num || ',')
        GROUP BY ALL
    )
    SELECT c.release, c.title, c.source_id, c.source_section_id, c.citation_id, c.text, c.target_id,
        d.last_amended_on, r.reused_on, r.prior_provisions
    FROM citations AS c
    JOIN reused AS r ON r.release = c.release AND r.section_id = c.target_section_id
    JOIN section_dates AS d ON d.release = c.release AND d.section_id = c.source_section_id
    WHERE c.context = 'text' AND c.range_id IS NULL AND NOT c.is_note AND d.last_amended_on < r.reused_on
    """,
)
