"""The stages that read statutory notes, laws, amendments and status flags."""

from uscode_platform.core.stage import Stage
from uscode_platform.core.table import View
from uscode_platform.laws import catalog, tables, title_laws
from uscode_platform.uslm.tables import NOTES, SECTIONS

TITLE_LAWS = Stage(
    "title_laws",
    "Reads which laws enacted, amended, renumbered or repealed each section, and which laws the notes quote.",
    compute=title_laws.read_title_laws,
    reads=(SECTIONS, NOTES),
    writes=(tables.AMENDMENTS, tables.STATUTORY_NOTES, tables.NOTE_LAWS, tables.SHORT_TITLES),
)

LAWS = Stage(
    "laws",
    "Lists the laws, each with its date and short title.",
    compute=catalog.build_laws,
    reads_all=(tables.AMENDMENTS, tables.NOTE_LAWS, tables.SHORT_TITLES),
    writes=(tables.LAWS,),
)

STAGES: tuple[Stage, ...] = (TITLE_LAWS, LAWS)
VIEWS: tuple[View, ...] = ()
