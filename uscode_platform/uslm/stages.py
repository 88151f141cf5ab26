"""The stage that reads the XML."""

from uscode_platform.core.stage import Stage
from uscode_platform.core.table import View
from uscode_platform.source.tables import RAW_XML
from uscode_platform.uslm import reader, tables

READ = Stage(
    "read",
    "Reads a title's XML, separating statutory text from notes, footnotes and source credits.",
    compute=reader.read_title,
    reads=(RAW_XML,),
    writes=(tables.LEVELS, tables.SECTIONS, tables.PROVISIONS, tables.NOTES, tables.LINKS),
)

STAGES = (READ,)
VIEWS: tuple[View, ...] = ()
