"""The tables that the search stages write."""

from uscode_platform.core.table import Column, Table

EMBEDDING_DIMENSIONS = 384
HEADING_SEPARATOR = " > "

_SEGMENT_COLUMNS = (
    Column("sha256", "VARCHAR", "The SHA-256 of the title's index files in the store."),
    Column("lines", "INTEGER", "The number of indexed lines."),
    Column("words", "INTEGER", "The number of words in those lines."),
    Column("distinct_words", "INTEGER", "The number of distinct words, ignoring case and accents."),
)

SEARCH_INDEX = Table(
    "search_index",
    "One row per title, summarizing the index of its headings, text and notes.",
    key=("sha256",),
    columns=_SEGMENT_COLUMNS,
)

SEARCH_CITING_INDEX = Table(
    "search_citing_index",
    "One row per title, summarizing the index of the text around its citations and of the Act names that it uses.",
    key=("sha256",),
    columns=_SEGMENT_COLUMNS,
)

PASSAGES = Table(
    "passages",
    "One row per self-contained piece of statutory text or of a statutory note, mostly of 100 to 400 words.",
    key=("passage_id",),
    columns=(
        Column("passage_id", "VARCHAR", "Its section or note, and its number there: `/us/usc/t5/s552#passage3`."),
        Column("section_id", "VARCHAR", "The section that it is part of. For a note, the note's section or level."),
        Column("provision_id", "VARCHAR", "The smallest provision that contains it. For a note, `section_id`."),
        Column("note_id", "VARCHAR", "The note that it is part of; null for statutory text."),
        Column("citation", "VARCHAR", "The citation of `provision_id`: `5 U.S.C. § 552(b)`, `28 U.S.C. § 1350 note`."),
        Column("heading", "VARCHAR", "The heading of its section or note."),
        Column("headings", "VARCHAR", "The headings above it, from the title's down, separated by ` > `."),
        Column(
            "text",
            "VARCHAR",
            "The lead-ins of the provisions above it, then its own lines. A lead-in of over 80 words starts with `…`.",
        ),
    ),
)

SEARCH_VECTOR_INDEX = Table(
    "search_vector_index",
    "One row per title, summarizing the stored embeddings of its passages.",
    key=("sha256",),
    columns=(
        Column("sha256", "VARCHAR", "The SHA-256 of the title's embedding file in the store."),
        Column("passages", "INTEGER", "The number of embedded passages."),
    ),
)

POPULAR_NAMES = Table(
    "popular_names",
    "One row per Act name that a title uses and section that it links the name to. A link with few mentions can be "
    "wrong.",
    key=("position",),
    columns=(
        Column("position", "INTEGER", "The row's index among the title's rows, from 0."),
        Column("name", "VARCHAR", "The name as written."),
        Column("section_id", "VARCHAR", "The Act's first section, in any title. Null if the text identifies none."),
        Column("mentions", "INTEGER", "The number of such mentions in the title's text and notes."),
    ),
)

SECTION_EMBEDDINGS = Table(
    "section_embeddings",
    "One row per section in force, with its embedding.",
    key=("section_id",),
    columns=(
        Column("section_id", "VARCHAR", "The section's identifier."),
        Column("vector", f"FLOAT[{EMBEDDING_DIMENSIONS}]", "The mean embedding of its passages, at unit length."),
        Column(
            "encoder", "VARCHAR", "The model that embeds queries in the same space: a hub repository or a directory."
        ),
    ),
)
