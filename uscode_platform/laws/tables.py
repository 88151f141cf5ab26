"""The tables of laws, what they did to the Code, and the notes that quote them."""

from uscode_platform.core.table import Column, Table

_LAW_ID = Column(
    "law_id",
    "VARCHAR",
    "The law: `/us/pl/119/21`, `/us/act/1935-08-14/ch531`, or `/us/rs` for the Revised Statutes.",
)
_LAW_SECTION = Column("law_section", "VARCHAR", "The number of the law's section: `120`; null if none is cited.")
_PINPOINT = Column(
    "pinpoint",
    "VARCHAR",
    "That section with its subdivisions: `120(a)(1), (b)`. Without a section: `title II`, or empty.",
)
_ENACTED_ON = Column("enacted_on", "DATE", "The law's date as printed there; null if none is. See `laws.enacted_on`.")
_NOTE_ID = Column("note_id", "VARCHAR", "The note, in `notes`.")
_NOTE_SECTION_ID = Column("section_id", "VARCHAR", "The section that the note is under; null for a note on a level.")
_OWNER_ID = Column("owner_id", "VARCHAR", "The level, section or provision that the note belongs to.")
_NOTE_SHORT_TITLE = Column("short_title", "VARCHAR", "The short title that the text gives; null if it gives none.")

LAWS = Table(
    "laws",
    "One row per Public Law or earlier Act that acted on a section or a note.",
    key=("law_id",),
    by_title=False,
    columns=(
        _LAW_ID,
        Column("enacted_on", "DATE", "Its date of enactment; null if the Code never prints it."),
        Column("short_title", "VARCHAR", "The short title of the whole law; null if the Code gives none."),
    ),
)

AMENDMENTS = Table(
    "amendments",
    "One row per section of a law that enacted, amended, renumbered or repealed a section of the Code.",
    key=("section_id", "position"),
    columns=(
        Column("section_id", "VARCHAR", "The section of the Code, under its number in this release."),
        Column("position", "INTEGER", "Its index among the section's rows, from 0, in the order printed."),
        _LAW_ID,
        _LAW_SECTION,
        _PINPOINT,
        Column("action", "VARCHAR", "`enacted`, `amended`, `renumbered` or `repealed`."),
        _ENACTED_ON,
        Column(
            "is_parent_act",
            "BOOLEAN",
            "Whether this is the Act to which a later law added the section. Both have the action `enacted`.",
        ),
        Column("origin", "VARCHAR", "Where the Code records it: `source_credit`, `stub` or `note`."),
    ),
)

STATUTORY_NOTES = Table(
    "statutory_notes",
    "One row per note that quotes a law. Where it quotes several, this names the first, and `note_laws` names all.",
    key=("note_id",),
    columns=(
        _NOTE_ID,
        _NOTE_SECTION_ID,
        _OWNER_ID,
        Column("heading", "VARCHAR", "The editors' heading; empty when it has none."),
        _LAW_ID,
        _LAW_SECTION,
        _PINPOINT,
        _NOTE_SHORT_TITLE,
    ),
)

NOTE_LAWS = Table(
    "note_laws",
    "One row per section of a law that enacted, amended or repealed an entry of a note. "
    "An entry quotes or summarizes one law, and a note can have several.",
    key=("note_id", "position"),
    columns=(
        _NOTE_ID,
        _NOTE_SECTION_ID,
        _OWNER_ID,
        Column("position", "INTEGER", "Its index among the note's rows, from 0. An entry's first row is its own law."),
        Column("span_start", "INTEGER", "The entry's start offset in the note's `text`, in characters from 0."),
        Column("span_end", "INTEGER", "Its end offset, exclusive."),
        Column("is_quoted", "BOOLEAN", "Whether the entry has the law's own words, and not the editors' summary."),
        _LAW_ID,
        _LAW_SECTION,
        _PINPOINT,
        Column("action", "VARCHAR", "`enacted`, `amended`, `renumbered` or `repealed`."),
        _ENACTED_ON,
        _NOTE_SHORT_TITLE,
    ),
)

SHORT_TITLES = Table(
    "short_titles",
    "One row per name that a section or note gives to a law or to a part of one.",
    key=("source_id", "short_title", "law_id"),
    columns=(
        Column("short_title", "VARCHAR", "The name: `Torture Victim Protection Act of 1991`."),
        _LAW_ID,
        Column("source_id", "VARCHAR", "The section or note that gives it."),
        Column("is_whole_law", "BOOLEAN", "Whether it names the whole law, and not one title, division or section."),
        Column("is_enacted", "BOOLEAN", "Whether the law itself gives it, and not only the editors."),
    ),
)
