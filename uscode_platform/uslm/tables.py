"""The tables that hold the text of the Code."""

from uscode_platform.core.table import Check, Column, Table

_NUM = Column("num", "VARCHAR", "Its number or letter without punctuation: `552`, `b`, `IV`.")
_LABEL = Column("label", "VARCHAR", "Its number as printed: `§ 552.`, `(b)`, `CHAPTER 5—`.")
_HEADING = Column("heading", "VARCHAR", "Its heading; empty when it has none.")
_POSITION = Column("position", "INTEGER", "Its index among the title's rows of this table, from 0.")
_STATUS = Column(
    "status", "VARCHAR", "`in_force`, `repealed`, `omitted`, `transferred`, `renumbered`, `reserved` or `vacant`."
)
_SOURCE_CREDIT = Column("source_credit", "VARCHAR", "The laws that enacted and amended it; empty when none is given.")

LEVELS = Table(
    "levels",
    "One row per title, chapter, part or other level above the section.",
    key=("level_id",),
    columns=(
        Column("level_id", "VARCHAR", "Its identifier: `/us/usc/t5/ptI/ch5`."),
        Column("parent_id", "VARCHAR", "The level that contains it; null for a title."),
        _POSITION,
        Column("kind", "VARCHAR", "Its USLM element: `title`, `appendix`, `chapter`, `subchapter`, `part`, …"),
        _NUM,
        _LABEL,
        _HEADING,
        _STATUS,
        Column("text", "VARCHAR", "Text of the level that is outside any section; nearly always empty."),
        _SOURCE_CREDIT,
    ),
)

SECTIONS = Table(
    "sections",
    "One row per section, including repealed ones. In an appendix, a court rule or reorganization plan counts as one.",
    key=("section_id",),
    columns=(
        Column("section_id", "VARCHAR", "Its identifier: `/us/usc/t5/s552`. A duplicate gets the suffix `#2`."),
        Column("parent_id", "VARCHAR", "The level that directly contains it."),
        Column("chapter_id", "VARCHAR", "The chapter that contains it; null if there is none."),
        _POSITION,
        _NUM,
        Column(
            "numbers",
            "VARCHAR[]",
            "The section numbers that it covers. A stub can have several, and `3...5` is a range.",
        ),
        _HEADING,
        _STATUS,
        Column("text", "VARCHAR", "All of its statutory text, with the numbers and headings of its provisions."),
        _SOURCE_CREDIT,
    ),
    checks=(
        Check(
            "in_a_level",
            "Every section belongs to a level.",
            "SELECT section_id, parent_id FROM sections ANTI JOIN levels ON sections.parent_id = level_id",
        ),
    ),
)

PROVISIONS = Table(
    "provisions",
    "One row per section, and per subsection, paragraph or other provision below one.",
    key=("provision_id",),
    columns=(
        Column("provision_id", "VARCHAR", "Its identifier: `/us/usc/t5/s552/b/3`. A duplicate gets the suffix `#2`."),
        Column("section_id", "VARCHAR", "The section that it is, or is part of."),
        Column("parent_id", "VARCHAR", "The provision that directly contains it; for a section, the level."),
        _POSITION,
        Column("depth", "INTEGER", "0 for a section, 1 for its children, and so on."),
        Column("kind", "VARCHAR", "Its USLM element: `section`, `subsection`, `paragraph`, `clause`, …"),
        _NUM,
        _LABEL,
        _HEADING,
        _STATUS,
        Column(
            "text",
            "VARCHAR",
            "Its own text, without its children's: a line for each block or table row, with tabs between cells.",
        ),
        Column("parent_offset", "INTEGER", "The offset in its parent's `text` at which it occurs; null for a section."),
    ),
    checks=(
        Check(
            "in_a_section",
            "Every provision belongs to a section.",
            "SELECT provision_id, section_id FROM provisions ANTI JOIN sections USING (section_id)",
        ),
    ),
)

NOTES = Table(
    "notes",
    "One row per note or footnote. Notes are not statutory text, though many quote laws that are in force.",
    key=("note_id",),
    columns=(
        Column("note_id", "VARCHAR", "Its owner's identifier and its number among that owner's notes: `…/s552#note3`."),
        Column("owner_id", "VARCHAR", "The level, section or provision that it belongs to."),
        Column("section_id", "VARCHAR", "The section that contains it; null for a note on a level."),
        _POSITION,
        Column("topic", "VARCHAR", "The publisher's topic (`amendments`, `shortTitle`, …), or `footnote`."),
        Column("heading", "VARCHAR", "Its heading, or a footnote's number; empty when it has none."),
        Column("text", "VARCHAR", "Its text, a line for each block."),
    ),
)

LINKS = Table(
    "links",
    "One row per link in the publisher's markup. Links miss most citations and some are wrong: see `citations`.",
    key=("source_id", "context", "span_start"),
    columns=(
        Column("source_id", "VARCHAR", "The provision or level that contains it; in a note, the note."),
        Column(
            "context", "VARCHAR", "Which text of the source contains it: `text`, `heading`, `source_credit`, `note`."
        ),
        Column("span_start", "INTEGER", "Its start offset in that text, in characters from 0."),
        Column("span_end", "INTEGER", "Its end offset, exclusive."),
        Column("href", "VARCHAR", "Its target, as the publisher gives it."),
    ),
)
