"""The stages that compare a release with the previous loaded release."""

from uscode_platform.core.stage import Stage
from uscode_platform.definitions.tables import DEFINITIONS
from uscode_platform.history import changes, definitions, tables
from uscode_platform.uslm.tables import NOTES, PROVISIONS, SECTIONS

COMPARE_SECTIONS = Stage(
    "compare_sections",
    "Matches each section with the previous release's, through any renumbering, and classifies the change.",
    compute=changes.compute_changes,
    compares=(SECTIONS, PROVISIONS, NOTES),
    writes=(tables.CHANGES, tables.CHANGED_PROVISIONS, tables.CHANGED_NOTES),
)

COMPARE_DEFINITIONS = Stage(
    "compare_definitions",
    "Finds the definitions that were added, removed, reworded or rescoped.",
    compute=definitions.compare_definitions,
    compares=(DEFINITIONS,),
    reads_all=(tables.CHANGES,),
    writes=(tables.DEFINITION_CHANGES,),
)

STAGES = (COMPARE_SECTIONS, COMPARE_DEFINITIONS)
VIEWS = (
    tables.AFFECTED_TERM_USES,
    tables.AFFECTED_PROVISIONS,
    tables.NEWLY_BROKEN_CITATIONS,
    tables.REUSED_NUMBER_CITATIONS,
)
