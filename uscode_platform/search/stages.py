"""The stages that index each version of a title and embed its sections."""

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import View
from uscode_platform.laws.tables import STATUTORY_NOTES
from uscode_platform.search import tables
from uscode_platform.search.index.citing_lines import build_citing_index
from uscode_platform.search.index.document_lines import build_document_index
from uscode_platform.search.popular_names import extract_popular_names
from uscode_platform.search.semantic.embeddings import embed_passages, list_model_files
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS, SECTIONS

BUILD_DOCUMENT_INDEX = Stage(
    "index_words",
    "Splits a title's sections and statutory notes into passages, and indexes their words.",
    compute=build_document_index,
    reads=(LEVELS, SECTIONS, PROVISIONS, NOTES, STATUTORY_NOTES),
    writes=(tables.SEARCH_INDEX, tables.PASSAGES),
    has_directory=True,
)

EXTRACT_POPULAR_NAMES = Stage(
    "gather_names",
    "Extracts the short titles and popular names of Acts from a title.",
    compute=extract_popular_names,
    reads=(CITATIONS, PROVISIONS, NOTES),
    writes=(tables.POPULAR_NAMES,),
)

BUILD_CITING_INDEX = Stage(
    "index_citing_words",
    "Indexes the text around a title's citations, as anchor text for the cited sections.",
    compute=build_citing_index,
    reads=(CITATIONS, PROVISIONS, tables.POPULAR_NAMES),
    writes=(tables.SEARCH_CITING_INDEX,),
    has_directory=True,
)

EMBED_PASSAGES = Stage(
    "embed_passages",
    "Computes an embedding of each passage and of each section in force, for semantic search.",
    compute=embed_passages,
    reads=(SECTIONS, tables.PASSAGES),
    writes=(tables.SEARCH_VECTOR_INDEX, tables.SECTION_EMBEDDINGS),
    list_model_files=list_model_files,
    has_directory=True,
    settings=("search_encoder",),
    is_slow=True,
)

STAGES = (BUILD_DOCUMENT_INDEX, EXTRACT_POPULAR_NAMES, BUILD_CITING_INDEX, EMBED_PASSAGES)
VIEWS: tuple[View, ...] = ()
