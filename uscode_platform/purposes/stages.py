"""The stages that find each citation's predicate and purpose, and embed and cluster the predicates."""

from functools import partial

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.stage import SectionKey, Stage
from uscode_platform.core.table import View
from uscode_platform.laws.tables import STATUTORY_NOTES
from uscode_platform.purposes import compute, tables
from uscode_platform.purposes.model_files import (
    CALIBRATION_FILE,
    CLUSTERS_FILE,
    RECURRENT_FILE,
    REGRESSION_FILE,
    TAGGER_FILE,
    VECTORS_FILE,
    get_model_paths,
)
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS

_SECTION_KEYS = (
    SectionKey(LEVELS, None),
    SectionKey(PROVISIONS, "section_id"),
    SectionKey(CITATIONS, "source_section_id"),
    SectionKey(NOTES, "section_id"),
    SectionKey(STATUTORY_NOTES, "section_id"),
    SectionKey(tables.PREDICATES, "citation_id", CITATIONS),
)

TAG_PREDICATES = Stage(
    "tag_predicates",
    "Finds the words that introduce each citation, with a linear-chain CRF.",
    compute=compute.tag_predicates,
    reads=(LEVELS, PROVISIONS, CITATIONS, NOTES, STATUTORY_NOTES),
    writes=(tables.PREDICATES,),
    list_model_files=partial(get_model_paths, TAGGER_FILE),
    section_keys=_SECTION_KEYS,
)

EMBED_PREDICATES = Stage(
    "embed_predicates",
    "Embeds each distinct predicate as the mean of its word vectors.",
    compute=compute.embed_predicates,
    reads_all=(tables.PREDICATES,),
    writes=(tables.PREDICATE_EMBEDDINGS,),
    list_model_files=partial(get_model_paths, VECTORS_FILE),
)

CLUSTER_PREDICATES = Stage(
    "cluster_predicates",
    "Assigns each distinct predicate to the nearest trained k-means cluster.",
    compute=compute.cluster_predicates,
    reads_all=(tables.PREDICATE_EMBEDDINGS,),
    writes=(tables.PREDICATE_CLUSTERS,),
    list_model_files=partial(get_model_paths, CLUSTERS_FILE),
)

# Applies the centroids itself: if it read `predicate_clusters`, one new predicate would recompute every title.
CLASSIFY_PURPOSES = Stage(
    "classify_purposes",
    "Classifies the purpose of each citation, and the direction of each exception, from its sentence and chapeaus.",
    compute=compute.classify_purposes,
    reads=(LEVELS, PROVISIONS, CITATIONS, tables.PREDICATES, NOTES, STATUTORY_NOTES),
    writes=(tables.PURPOSES,),
    list_model_files=partial(
        get_model_paths, CALIBRATION_FILE, REGRESSION_FILE, RECURRENT_FILE, VECTORS_FILE, CLUSTERS_FILE
    ),
    section_keys=(*_SECTION_KEYS, SectionKey(tables.PURPOSES, "citation_id", CITATIONS)),
)

STAGES: tuple[Stage, ...] = (TAG_PREDICATES, EMBED_PREDICATES, CLUSTER_PREDICATES, CLASSIFY_PURPOSES)
VIEWS: tuple[View, ...] = (tables.CITATION_PURPOSES,)
