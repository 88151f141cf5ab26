"""Declarations of the citation tables and their checks."""

from uscode_platform.core.identifiers import SECTION_ID_PATTERN
from uscode_platform.core.table import Check, Column, Table

_SOURCE = (
    Column("source_id", "VARCHAR", "The provision or level whose text contains it; in a note, the note."),
    Column("source_section_id", "VARCHAR", "The section that contains it; null outside any section."),
    Column("context", "VARCHAR", "`text` for statutory text, else `heading`, `note` or `source_credit`."),
    Column("span_start", "INTEGER", "Its start offset in that text of the source, in characters from 0."),
    Column("span_end", "INTEGER", "Its end offset, exclusive."),
    Column(
        "phrase_start",
        "INTEGER",
        "The start offset of its phrase: the whole list, or an Act's name with its parenthetical.",
    ),
    Column("phrase_end", "INTEGER", "The end offset of its phrase, exclusive."),
)
_TEXT = Column("text", "VARCHAR", "The text of its span.")
_KIND = Column(
    "kind",
    "VARCHAR",
    "`code`, `act`, `public_law`, `statutes_at_large`, `cfr`, `federal_register` or `executive_order`.",
)
_IS_NOTE = Column("is_note", "BOOLEAN", "Whether it cites a note to the section (`113 note`), and not the section.")
_OPEN_ENDED = Column("open_ended", "BOOLEAN", "Whether it also covers the sections after its target (`et seq.`).")

MENTIONS = Table(
    "mentions",
    "One row per citation as it is written, before its target is looked up. A part that it omits is empty.",
    key=("position",),
    columns=(
        Column("position", "INTEGER", "Its index among the title's rows of this table, from 0."),
        *_SOURCE,
        Column("kind", "VARCHAR", "As in `citations`; or `other`, for a part of a treaty, plan or the like."),
        Column(
            "anchor",
            "VARCHAR",
            "What it is relative to, if it names no container: `this section`, `such act`, `thereof`, `repeated` "
            "(such section 5), `self` (this paragraph (2)) or `excluded` (other than paragraph (2)).",
        ),
        Column("cited_title", "VARCHAR", "The title that it names."),
        Column("levels", "VARCHAR", "The levels that it names, outermost first: `chapter 5/subchapter II`."),
        Column("section", "VARCHAR", "The section number that it names."),
        Column("word", "VARCHAR", "The unit word of its outermost provision: `section`, `paragraph`, …"),
        Column("path", "VARCHAR", "The designations that it names, outermost first: `b/3/A`."),
        Column("act", "VARCHAR", "The Act that it names, or that it is the parallel citation of."),
        Column("act_part", "VARCHAR", "For a parallel citation, the part of the Act: `section 3/a`, `title XIX`."),
        Column("external_id", "VARCHAR", "Its target, when that is outside the Code."),
        Column(
            "role",
            "VARCHAR",
            "`range_end` ends the range that the previous row starts. `unshared` is the previous row without the "
            "container that a later list member names. `lead_in` follows “the following provisions of”.",
        ),
        _IS_NOTE,
        _OPEN_ENDED,
        Column(
            "cue",
            "VARCHAR",
            "What the words around it show, in statutory text: `historical` (as in effect before), `quoted`, or "
            "`unknown_container` (paragraph 14 of the annex).",
        ),
        _TEXT,
    ),
)

ENUMERATIONS = Table(
    "enumerations",
    "One row per provision whose text has inline designations that are not marked up as provisions.",
    key=("provision_id",),
    columns=(
        Column("provision_id", "VARCHAR", "The provision."),
        Column("designations", "VARCHAR[]", "The designations, in order."),
    ),
)

TEXT_REFERENCES = Table(
    "text_references",
    "One row per Act, or part of one, that a section's References in Text note explains.",
    key=("section_id", "act", "part"),
    columns=(
        Column("section_id", "VARCHAR", "The section whose text refers to it."),
        Column("act", "VARCHAR", "The Act's name, or `this Act`; empty for a bare section number."),
        Column("part", "VARCHAR", "`section 1861`, `section 5/b`, `title XIX`; empty for the whole Act."),
        Column("law", "VARCHAR", "The law that the note says it is or is in, as in `acts`."),
        Column("target_id", "VARCHAR", "Where the note says it is classified; for several sections, the first."),
        Column("is_note", "BOOLEAN", "Whether it is set out as a note under that section."),
        Column("is_former", "BOOLEAN", "Whether the note says that it was classified there, and no longer is."),
        Column("is_outside_code", "BOOLEAN", "Whether the note says that it has no location in the Code."),
    ),
)

ACTS = Table(
    "acts",
    "One row per Act that the Code names and that can be mapped to a law or to Code sections.",
    key=("act_id",),
    by_title=False,
    columns=(
        Column("act_id", "VARCHAR", "Its name without case, punctuation or stop words: `clean air act`."),
        Column("name", "VARCHAR", "The most frequent spelling of its name."),
        Column("law", "VARCHAR", "The law, as source credits give it: `Pub. L. 93–406`, `July 14, 1955, ch. 360`."),
        Column("target_id", "VARCHAR", "The section at which it begins in the Code, where citations agree on one."),
    ),
)

ACT_SECTIONS = Table(
    "act_sections",
    "One row per part of an Act whose location in the Code is known.",
    key=("act_id", "part"),
    by_title=False,
    columns=(
        Column("act_id", "VARCHAR", "The Act."),
        Column("part", "VARCHAR", "`section 1861`, `section 5/b`, `title XIX`; empty for the whole Act."),
        Column("target_id", "VARCHAR", "Its identifier in the Code; for several sections, that of the first."),
        Column("keeps_subdivisions", "BOOLEAN", "Whether the Code designates its subdivisions as the Act does."),
        Column("evidence", "VARCHAR", "`source_credit`, `parallel_citation`, `references_in_text` or `short_title`."),
    ),
)

LAW_SECTIONS = Table(
    "law_sections",
    "One row per section of a law that is a section of the Code or a statutory note, according to its credit.",
    key=("law", "part"),
    by_title=False,
    columns=(
        Column("law", "VARCHAR", "The law, as in `acts`. A section of a division is also listed without the division."),
        Column("part", "VARCHAR", "`section 1861`, `section 5/b`."),
        Column("target_id", "VARCHAR", "The section of the Code."),
        Column("keeps_subdivisions", "BOOLEAN", "Whether the Code designates its subdivisions as the law does."),
        Column("is_note", "BOOLEAN", "Whether it is set out as a note under that section."),
    ),
)

MOVES = Table(
    "moves",
    "One row per section number that is no longer in force and whose new location the Code records.",
    key=("old_id",),
    by_title=False,
    columns=(
        Column("old_id", "VARCHAR", "The identifier formed from the old number."),
        Column("new_id", "VARCHAR", "The section's current identifier, after any later moves."),
        Column("evidence", "VARCHAR", "`stub`, `source_credit` or `note`."),
    ),
)

# In release 119-100, 408 of the 90,442 links to a section disagree with their citation. They are concentrated in a
# few titles (47 of 627 in title 5a), so the share needs a wide margin and a minimum count. Only 21 links have no Code
# target at all, so a limit on those detects a parser regression that is too small to move the share.
MIN_LINK_AGREEMENT = 0.95
MIN_LINK_COUNT = 2000
MAX_LINKS_WITHOUT_TARGET = 100

PUBLISHER_LINKS_CHECK = Check(
    "publisher_links_are_resolved",
    f"Of the publisher's links to a section in statutory text, at most {MAX_LINKS_WITHOUT_TARGET} have no citation "
    f"with a target in the Code. If there are {MIN_LINK_COUNT:,} links or more, at least {MIN_LINK_AGREEMENT:.0%} "
    "have a citation to the same section.",
    f"""
    SELECT
        count(*) AS link_count,
        count(*) FILTER (has_same_section) AS same_section_count,
        count(*) FILTER (NOT has_target) AS without_target_count
    FROM (
        SELECT
            count(c.source_id) > 0 AS has_target,
            bool_or(
                regexp_extract(c.target_id, '{SECTION_ID_PATTERN}') = regexp_extract(l.href, '{SECTION_ID_PATTERN}')
            ) AS has_same_section
        FROM (FROM links WHERE context = 'text' AND regexp_matches(href, '{SECTION_ID_PATTERN}')) AS l
        LEFT JOIN (FROM citations WHERE context = 'text' AND status <> 'external') AS c
            ON c.source_id = l.source_id AND c.phrase_start < l.span_end AND l.span_start < c.phrase_end
        GROUP BY l.source_id, l.span_start
    )
    HAVING without_target_count > {MAX_LINKS_WITHOUT_TARGET}
        OR (link_count >= {MIN_LINK_COUNT} AND same_section_count < {MIN_LINK_AGREEMENT} * link_count)
    """,
)

CITATIONS = Table(
    "citations",
    "One row per reference to one target. A list or range gives a row for each member.",
    key=("citation_id",),
    columns=(
        Column(
            "citation_id", "VARCHAR", "Its source, context and start, and its index among the rows with that start."
        ),
        *_SOURCE,
        _TEXT,
        _KIND,
        Column(
            "target_id",
            "VARCHAR",
            "The target's identifier where it exists, else the one formed from the text. Null for a part of an Act "
            "whose location in the Code is unknown.",
        ),
        Column("target_section_id", "VARCHAR", "The section of the Code that the target is, or is part of."),
        Column(
            "status",
            "VARCHAR",
            "`resolved`, `partial` (the section exists, the subdivision does not), `repealed` (or omitted), `moved`, "
            "`dangling`, `not_loaded` (the snapshot lacks that title) or `external`.",
        ),
        Column("moved_to", "VARCHAR", "The new identifier of a `moved` target, if the Code records it."),
        Column("range_id", "VARCHAR", "Shared by the members of one range; null outside a range."),
        Column(
            "ends_only", "BOOLEAN", "Whether it is an end of a range of over 200 sections, which has no other rows."
        ),
        _IS_NOTE,
        _OPEN_ENDED,
        Column("in_markup", "BOOLEAN", "Whether the publisher linked it."),
        Column("is_inline", "BOOLEAN", "Whether a `partial` target exists as an inline item, without markup."),
        Column("act", "VARCHAR", "The Act that it cites by name, if it does."),
        Column(
            "is_historical",
            "BOOLEAN",
            "Whether statutory text expressly cites former law (`as in effect before`). Such a citation is not broken.",
        ),
        Column(
            "placement",
            "VARCHAR",
            "`in_code`; or, for status `external`, `outside_code` (the target is known not to be in the Code) or "
            "`unplaced` (it may be, but its location could not be determined).",
        ),
    ),
    checks=(
        Check(
            "spans_are_in_phrases",
            "A citation's span is as long as its text, and lies within its phrase.",
            "SELECT citation_id FROM citations WHERE span_end - span_start <> length(text) "
            "OR NOT (phrase_start <= span_start AND span_start < span_end AND span_end <= phrase_end)",
        ),
        PUBLISHER_LINKS_CHECK,
    ),
)
