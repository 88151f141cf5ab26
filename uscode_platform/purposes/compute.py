"""The functions of the purpose stages, which apply the trained models."""

import polars as pl

from uscode_platform.purposes import tables
from uscode_platform.purposes.classifier import PurposeClassifier
from uscode_platform.purposes.direction import get_direction
from uscode_platform.purposes.embeddings import PredicateClusters, WordVectors
from uscode_platform.purposes.model_files import get_model_directory
from uscode_platform.purposes.note_citations import select_note_citations
from uscode_platform.purposes.passages import PassageIndex
from uscode_platform.purposes.tagger import PredicateTagger

_PHRASE_KEY = ("source_id", "phrase_start")
_BATCH_SIZE = 2000


def tag_predicates(
    levels: pl.DataFrame,
    provisions: pl.DataFrame,
    citations: pl.DataFrame,
    notes: pl.DataFrame | None = None,
    statutory_notes: pl.DataFrame | None = None,
) -> pl.DataFrame:
    """Return the `predicates` rows for the `citations` in the statutory text and notes of one title."""
    text_citations, passage_index = _index_citations(levels, provisions, citations, notes, statutory_notes)
    tagger = PredicateTagger.load(get_model_directory())
    phrases = text_citations.unique(_PHRASE_KEY, keep="first", maintain_order=True)
    rows = []
    for citation_id, source_id, offset in phrases.select("citation_id", *_PHRASE_KEY).iter_rows():
        passage = passage_index.get_passage(source_id, offset)
        start, end = tagger.predict_span(passage)
        rows.append((citation_id, passage.text[start:end], start, end, *passage.sentence_span))
    return _broadcast_to_citations(text_citations, phrases, tables.PREDICATES.create_frame(rows))


def embed_predicates(predicates: pl.LazyFrame) -> pl.DataFrame:
    """Return a `predicate_embeddings` row for each distinct text in `predicates`."""
    distinct = predicates.select(pl.col("predicate").unique().sort()).collect()
    embeddings = WordVectors.load(get_model_directory()).embed_predicates(distinct["predicate"].to_list())
    return distinct.with_columns(pl.Series("vector", embeddings, tables.PREDICATE_EMBEDDINGS.schema["vector"]))


def cluster_predicates(predicate_embeddings: pl.LazyFrame) -> pl.DataFrame:
    """Return a `predicate_clusters` row for each row of `predicate_embeddings`."""
    embeddings = predicate_embeddings.collect()
    clusters = PredicateClusters.load(get_model_directory())
    assignments = zip(embeddings["predicate"], clusters.assign_clusters(embeddings["vector"].to_numpy()), strict=True)
    rows = [(predicate, cluster, clusters.purposes[cluster]) for predicate, cluster in assignments]
    return tables.PREDICATE_CLUSTERS.create_frame(rows)


def classify_purposes(
    levels: pl.DataFrame,
    provisions: pl.DataFrame,
    citations: pl.DataFrame,
    predicates: pl.DataFrame,
    notes: pl.DataFrame | None = None,
    statutory_notes: pl.DataFrame | None = None,
) -> pl.DataFrame:
    """Return the `purposes` rows for the `citations` in the statutory text and notes of one title."""
    text_citations, passage_index = _index_citations(levels, provisions, citations, notes, statutory_notes)
    phrases = text_citations.unique(_PHRASE_KEY, keep="first", maintain_order=True).join(
        predicates.select("citation_id", "predicate"), on="citation_id", maintain_order="left"
    )
    model_directory = get_model_directory()
    classifier = PurposeClassifier.load(model_directory)
    predictions: list[tuple[str, float]] = []
    directions: list[str | None] = []
    for batch in phrases.iter_slices(_BATCH_SIZE):
        passages = [passage_index.get_passage(*key) for key in batch.select(_PHRASE_KEY).iter_rows()]
        batch_predictions = classifier.predict_purposes(passages, batch["predicate"].to_list())
        for passage, (purpose, _) in zip(passages, batch_predictions, strict=True):
            directions.append(get_direction(passage) if purpose == "exception" else None)
        predictions += batch_predictions

    distinct_predicates = phrases["predicate"].unique().to_list()
    embeddings = WordVectors.load(model_directory).embed_predicates(distinct_predicates)
    cluster_purposes = PredicateClusters.load(model_directory).predict_purposes(embeddings)
    purpose_by_predicate = dict(zip(distinct_predicates, cluster_purposes, strict=True))
    rows = [
        (citation_id, *prediction, purpose_by_predicate[predicate], direction, context == "note")
        for (citation_id, predicate, context), prediction, direction in zip(
            phrases.select("citation_id", "predicate", "context").iter_rows(), predictions, directions, strict=True
        )
    ]
    return _broadcast_to_citations(text_citations, phrases, tables.PURPOSES.create_frame(rows))


def _index_citations(
    levels: pl.DataFrame,
    provisions: pl.DataFrame,
    citations: pl.DataFrame,
    notes: pl.DataFrame | None,
    statutory_notes: pl.DataFrame | None,
) -> tuple[pl.DataFrame, PassageIndex]:
    """Return the `citations` that get a purpose and an index of their passages. A few are in `levels`, not sections."""
    selections = [citations.filter(context="text")]
    sources = [levels.select("text", provision_id="level_id"), provisions]
    if notes is not None and statutory_notes is not None:
        notes = notes.join(statutory_notes, on="note_id", how="semi")
        selections.append(select_note_citations(citations, notes))
        sources.append(notes.select("text", provision_id="note_id"))
    selected = pl.concat(selections).select("citation_id", *_PHRASE_KEY, "phrase_end", "context")
    return selected, PassageIndex(pl.concat(sources, how="diagonal"), selected)


def _broadcast_to_citations(citations: pl.DataFrame, phrases: pl.DataFrame, results: pl.DataFrame) -> pl.DataFrame:
    """Give each of `citations` the result of its phrase. `results` has one row for each row of `phrases`."""
    results_by_phrase = phrases.select(_PHRASE_KEY).hstack(results.drop("citation_id"))
    return citations.join(results_by_phrase, on=_PHRASE_KEY, maintain_order="left").select(results.columns)
