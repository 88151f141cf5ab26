"""The table of loaded source files."""

from uscode_platform.core.table import Column, Table

RAW_XML = Table(
    "raw_xml",
    "One row per title file: its origin, and the path of its compressed copy in the store.",
    key=("sha256",),
    columns=(
        Column("source", "VARCHAR", "The URL or path of the file; `!` precedes the name of a zip member."),
        Column("sha256", "VARCHAR", "SHA-256 of the file as it was received."),
        Column("bytes", "BIGINT", "The size of the file as it was received."),
        Column(
            "stored_path",
            "VARCHAR",
            "The Zstandard-compressed copy, relative to the home. Files that differ only in their release label and "
            "`id` attributes share one copy.",
        ),
    ),
)
