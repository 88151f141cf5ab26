"""The stages that find citations, once for each version of a title, and resolve them, once for each snapshot."""

from uscode_platform.citations import tables
from uscode_platform.citations.broken import BROKEN_CITATIONS
from uscode_platform.citations.parsing.extraction import extract_mentions
from uscode_platform.citations.parsing.reference_notes import extract_text_references
from uscode_platform.citations.resolution.acts import extract_acts
from uscode_platform.citations.resolution.moves import extract_moves
from uscode_platform.citations.resolution.title_citations import build_outline, resolve_citations
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import View
from uscode_platform.uslm.tables import LEVELS, LINKS, NOTES, PROVISIONS, SECTIONS

FIND = Stage(
    "find",
    "Finds citations as they are written, in statutory text, headings, source credits and notes.",
    compute=extract_mentions,
    reads=(LEVELS, SECTIONS, PROVISIONS, NOTES),
    writes=(tables.MENTIONS, tables.ENUMERATIONS),
)

READ_REFERENCES = Stage(
    "read_references",
    "Parses what each section's References in Text note says about the Acts and section numbers in its text.",
    compute=extract_text_references,
    reads=(LEVELS, SECTIONS, NOTES),
    writes=(tables.TEXT_REFERENCES,),
)

LEARN_ACTS = Stage(
    "learn_acts",
    "Maps each Act's sections to the Code, from parallel citations, source credits and notes.",
    compute=extract_acts,
    reads_all=(tables.MENTIONS, SECTIONS, NOTES, tables.TEXT_REFERENCES, tables.MOVES),
    writes=(tables.ACTS, tables.ACT_SECTIONS, tables.LAW_SECTIONS),
)

LEARN_MOVES = Stage(
    "learn_moves",
    "Maps renumbered and transferred sections to their new identifiers, from stubs, source credits and notes.",
    compute=extract_moves,
    reads_all=(SECTIONS, NOTES),
    writes=(tables.MOVES,),
)

RESOLVE = Stage(
    "resolve",
    "Resolves each citation to its target in the snapshot, and records that target's status.",
    prepare=build_outline,
    compute=resolve_citations,
    reads=(tables.MENTIONS, LINKS),
    reads_all=(
        LEVELS,
        SECTIONS,
        PROVISIONS,
        tables.ENUMERATIONS,
        tables.TEXT_REFERENCES,
        tables.ACTS,
        tables.ACT_SECTIONS,
        tables.LAW_SECTIONS,
        tables.MOVES,
    ),
    writes=(tables.CITATIONS,),
)

STAGES: tuple[Stage, ...] = (FIND, READ_REFERENCES, LEARN_MOVES, LEARN_ACTS, RESOLVE)
VIEWS: tuple[View, ...] = (BROKEN_CITATIONS,)
