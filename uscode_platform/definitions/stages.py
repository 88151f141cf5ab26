"""The stages that detect definitions, resolve their scopes and link their uses."""

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.stage import SectionKey, Stage
from uscode_platform.core.table import View
from uscode_platform.definitions import aggregation, links, notes, references, tables, uses
from uscode_platform.definitions.detection import cascade
from uscode_platform.definitions.model.files import list_model_files
from uscode_platform.definitions.scope import terms_in_force
from uscode_platform.laws.tables import STATUTORY_NOTES
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS, SECTIONS

DETECT = Stage(
    "detect_definitions",
    "Finds defined terms: by drafting formulas where they are certain, and by a transformer where they are not.",
    compute=cascade.detect_terms,
    reads=(PROVISIONS,),
    writes=(tables.DEFINED_TERMS,),
    list_model_files=list_model_files,
    settings=("definitions_encoder",),
    section_keys=(SectionKey(PROVISIONS, "section_id"), SectionKey(tables.DEFINED_TERMS, "provision_id", PROVISIONS)),
)

AGGREGATE = Stage(
    "aggregate_definitions",
    "Assembles the full text of each definition, and resolves its scope.",
    compute=aggregation.aggregate_definitions,
    reads=(tables.DEFINED_TERMS, LEVELS, SECTIONS, PROVISIONS, CITATIONS),
    writes=(tables.DEFINITIONS, tables.ADOPTIONS),
)

FIND_REFERENCES = Stage(
    "find_term_references",
    "Finds the citations that give the meaning of the words before them.",
    compute=references.find_term_references,
    reads=(PROVISIONS, CITATIONS),
    writes=(tables.TERM_REFERENCES,),
)

INDEX_SCOPES = Stage(
    "place_definitions",
    "Lists for each title the definitions that apply in it, including those from other titles.",
    compute=terms_in_force.build_terms_in_force,
    reads_all=(tables.DEFINITIONS, tables.ADOPTIONS, tables.TERM_REFERENCES, LEVELS, SECTIONS),
    writes=(tables.TERMS_IN_FORCE,),
)

FIND_USES = Stage(
    "find_uses",
    "Links each use of a defined term to the definition that governs there.",
    compute=uses.find_uses,
    reads=(tables.TERMS_IN_FORCE, tables.DEFINED_TERMS, LEVELS, PROVISIONS),
    writes=(tables.TERM_USES,),
)

LINK = Stage(
    "link_definitions",
    "Links each definition to those that it borrows, and those whose terms it uses.",
    prepare=links.build_definition_index,
    compute=links.link_definitions,
    reads=(tables.DEFINITIONS, tables.TERM_USES, CITATIONS),
    reads_all=(tables.DEFINITIONS, LEVELS, SECTIONS),
    writes=(tables.DEFINITION_LINKS,),
)

READ_NOTES = Stage(
    "find_note_definitions",
    "Finds the terms that statutory notes define, and their scopes.",
    compute=notes.find_note_definitions,
    reads=(STATUTORY_NOTES, NOTES, SECTIONS, CITATIONS),
    writes=(tables.NOTE_DEFINITIONS,),
)

STAGES: tuple[Stage, ...] = (DETECT, AGGREGATE, FIND_REFERENCES, INDEX_SCOPES, FIND_USES, LINK, READ_NOTES)
VIEWS: tuple[View, ...] = ()
