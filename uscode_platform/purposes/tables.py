"""The tables of citation predicates and purposes."""

from uscode_platform.core.table import Check, Column, Table, View

PURPOSE_NAMES = (
    "amendment",
    "example",
    "exception",
    "limitation",
    "definition",
    "procedure",
    "criterion",
    "authority",
    "legal_basis",
)
"""The labels of Sadeghian et al. When several apply, the first takes precedence."""

OVERRIDES, YIELDS = DIRECTIONS = ("overrides", "yields")
"""What the citing provision does to the cited one, in an exception."""

VECTOR_SIZE = 300
CLUSTER_COUNT = 15

_CITATION_ID = Column("citation_id", "VARCHAR", "The citation.")
_PREDICATE = Column("predicate", "VARCHAR", "The predicate as written. Can be empty.")

PREDICATES = Table(
    "predicates",
    "One row per citation in statutory text or in the law that a statutory note quotes, with the words that introduce "
    "it. The members of a list share them.",
    key=("citation_id",),
    columns=(
        _CITATION_ID,
        Column("predicate", "VARCHAR", "The words that introduce it, such as `as defined in`. Can be empty."),
        Column(
            "predicate_start", "INTEGER", "The predicate's start offset in the source's text, in characters from 0."
        ),
        Column("predicate_end", "INTEGER", "The predicate's end offset, exclusive."),
        Column("sentence_start", "INTEGER", "The start offset of the citation's sentence within the source's text."),
        Column("sentence_end", "INTEGER", "The sentence's end offset, exclusive."),
    ),
)

PREDICATE_EMBEDDINGS = Table(
    "predicate_embeddings",
    "One row per distinct predicate, with its vector. A predicate has the same vector in every release.",
    key=("predicate",),
    columns=(
        _PREDICATE,
        Column("vector", f"FLOAT[{VECTOR_SIZE}]", "The mean of its words' word2vec vectors; zeros when none has one."),
    ),
    by_title=False,
)

PREDICATE_CLUSTERS = Table(
    "predicate_clusters",
    "One row per distinct predicate, with its k-means cluster. A cluster has the same number in every release.",
    key=("predicate",),
    columns=(
        _PREDICATE,
        Column("cluster", "INTEGER", f"The cluster with the nearest centroid, from 0 to {CLUSTER_COUNT - 1}."),
        Column("purpose", "VARCHAR", "The purpose of the labelled citation nearest that centroid."),
    ),
    by_title=False,
)

PURPOSES = Table(
    "purposes",
    "One row per citation in statutory text or in the law that a statutory note quotes, with its predicted purpose.",
    key=("citation_id",),
    columns=(
        _CITATION_ID,
        Column("purpose", "VARCHAR", "One of " + ", ".join(f"`{name}`" for name in PURPOSE_NAMES) + "."),
        Column("confidence", "FLOAT", "The calibrated probability that `purpose` is correct."),
        Column("cluster_purpose", "VARCHAR", "The purpose of its predicate's cluster, which is less accurate."),
        Column(
            "direction",
            "VARCHAR",
            "For an exception, whether the citing text `overrides` the cited provision or `yields` to it; else null.",
        ),
        Column("in_note", "BOOLEAN", "Whether the citation is in a statutory note."),
    ),
    checks=(
        Check(
            "covers_citations",
            "Every citation in statutory text has a purpose.",
            "SELECT citation_id FROM citations ANTI JOIN purposes USING (citation_id) WHERE context = 'text'",
        ),
    ),
)

CITATION_PURPOSES = View(
    "citation_purposes",
    "One row per citation in a provision's text, with its sentence, predicate and purpose.",
    """
    SELECT c.release, c.title, c.as_of, citation_id, source_id, source_section_id, target_id, target_section_id,
        c.status, c.text AS citation, substr(s.text, sentence_start + 1, sentence_end - sentence_start) AS sentence,
        predicate, purpose, confidence, cluster_purpose, phrase_start, phrase_end, predicate_start, predicate_end,
        direction
    FROM citations c
    -- Outer joins keep this order. Over Parquet, the order that DuckDB picks runs out of memory and disk.
    LEFT JOIN predicates USING (release, citation_id)
    LEFT JOIN purposes USING (release, citation_id)
    LEFT JOIN provisions s ON s.release = c.release AND s.provision_id = c.source_id
    -- With a plain IS NOT NULL on the purpose, DuckDB would make them inner joins again.
    WHERE source_section_id IS NOT NULL AND context = 'text' AND coalesce(purpose, '') <> ''
    """,
)
