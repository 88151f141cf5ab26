"""The stage that flags the provisions that are not plain current law."""

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.stage import Stage
from uscode_platform.flags.compute import compute_flags
from uscode_platform.flags.tables import STATUS_FLAGS, SUNSETS
from uscode_platform.laws.tables import LAWS
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS, SECTIONS

FIND_FLAGS = Stage(
    "find_flags",
    "Finds pending amendments, delayed effective dates and sunsets, in statutory text and in notes.",
    compute=compute_flags,
    reads_all=(LEVELS, SECTIONS, PROVISIONS, NOTES, CITATIONS, LAWS),
    writes=(STATUS_FLAGS, SUNSETS),
)

STAGES = (FIND_FLAGS,)
