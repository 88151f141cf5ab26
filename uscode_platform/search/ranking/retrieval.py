"""The first pass of ranking, which scores every document cheaply, and the full signals of the best ones."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from uscode_platform.search.index.inverted_index import InvertedIndex
from uscode_platform.search.index.segment import BoolArray, Field, FloatArray, IntArray
from uscode_platform.search.ranking.document_attributes import DocumentAttributes, scale_logarithmically
from uscode_platform.search.ranking.lexical_signals import LexicalMatch, LexicalScorer
from uscode_platform.search.ranking.model import DENSITY_WORDS, Signals
from uscode_platform.search.ranking.query_analysis import QueryAnalysis
from uscode_platform.search.ranking.query_terms import Postings

if TYPE_CHECKING:
    from uscode_platform.search.semantic.similarity import SemanticModel

type Rows = NDArray[np.intp]

CANDIDATE_COUNT = 200

# The weights of the first pass, in the units of relevance. They decide only which documents get the full signals.
_PASSAGE_TERMS_WEIGHT = 9
_PASSAGE_PROXIMITY_WEIGHT = 2
_PASSAGE_SIMILARITY_WEIGHT = 13
_CONTEXT_TERMS_WEIGHT = 1.5
_IN_DEGREE_WEIGHT = 2.5
_NOTE_PENALTY = 0.7
_QUERY_SIGNAL_WEIGHT = 6

_TYPICAL_SECTION_WORDS = 300


@dataclass(frozen=True)
class FirstPass:
    analysis: QueryAnalysis
    lexical: LexicalMatch
    passage_scores: FloatArray
    similarities: FloatArray
    """For each document, the estimated cosine similarity of its nearest passage. Zero without embeddings."""
    scores: FloatArray
    """For each document."""

    def select_candidates(self, is_eligible: BoolArray) -> Rows:
        """Return the sorted rows of the `CANDIDATE_COUNT` eligible documents of highest score."""
        rows = np.flatnonzero(is_eligible)
        if len(rows) <= CANDIDATE_COUNT:
            return rows
        return np.sort(rows[np.argpartition(-self.scores[rows], CANDIDATE_COUNT)[:CANDIDATE_COUNT]])


class Retriever:
    def __init__(self, documents: DocumentAttributes, index: InvertedIndex) -> None:
        self._documents = documents
        self._index = index
        self._lexical_scorer = LexicalScorer(index)
        self._prior = _IN_DEGREE_WEIGHT * documents.scaled_in_degree - np.float32(_NOTE_PENALTY) * documents.is_note
        self._parent_sizes = np.bincount(documents.parent_codes, ~documents.is_note).clip(1)
        text_lengths = index.field_lengths[Field.TEXT]
        self._static_signals: Signals = {
            "is_note": documents.is_note.astype(np.float32),
            "is_in_force": documents.is_in_force.astype(np.float32),
            "text_length": scale_logarithmically(text_lengths),
            "note_length": scale_logarithmically(text_lengths) * documents.is_note,
            "annotation_length": scale_logarithmically(index.field_lengths[Field.NOTE]),
            "source_credit_length": documents.scaled_credit_length,
        }
        for word in DENSITY_WORDS:
            frequencies = np.bincount(Postings(index, word).documents, minlength=index.document_count)
            densities = frequencies / (frequencies + 1 + text_lengths / _TYPICAL_SECTION_WORDS)
            self._static_signals[f"density_of_{word}"] = densities.astype(np.float32)

    def run_first_pass(self, analysis: QueryAnalysis, semantic_model: SemanticModel | None) -> FirstPass:
        """Score every passage by its terms and its estimated similarity, and every document by its best passage."""
        index = self._index
        lexical = self._lexical_scorer.match_terms(analysis.terms)
        passage_scores = _PASSAGE_TERMS_WEIGHT * lexical.passage_scores
        passage_scores += _PASSAGE_PROXIMITY_WEIGHT * lexical.passage_proximity
        similarities = np.zeros(index.document_count, np.float32)
        if semantic_model and analysis.vector is not None:
            passage_similarities = semantic_model.passage_vectors.estimate_similarities(analysis.vector)
            passage_scores += _PASSAGE_SIMILARITY_WEIGHT * passage_similarities
            similarities = _compute_maxima(passage_similarities, index.passage_documents, index.document_count)
        best_passage_scores = _compute_maxima(passage_scores, index.passage_documents, index.document_count)
        scores = np.maximum(best_passage_scores, _PASSAGE_TERMS_WEIGHT * lexical.context_scores)
        scores += _CONTEXT_TERMS_WEIGHT * lexical.context_scores + self._prior
        for signal in analysis.signals.values():
            scores += _QUERY_SIGNAL_WEIGHT * signal
        return FirstPass(analysis, lexical, passage_scores, similarities, scores)

    def compute_signals(self, first_pass: FirstPass, rows: Rows, semantic_model: SemanticModel | None) -> Signals:
        """Return every signal of the documents in `rows`, which must be sorted."""
        analysis, lexical = first_pass.analysis, first_pass.lexical
        passages = self.find_passages(rows)
        columns = rows.searchsorted(self._index.passage_documents[passages])
        passage_terms = lexical.passage_scores[passages]
        best_terms = _compute_maxima(passage_terms, columns, len(rows))
        signals = {name: values[rows] for name, values in (self._static_signals | analysis.signals).items()}
        signals |= self._lexical_scorer.compute_field_signals(analysis.terms, rows)
        signals |= {
            "term_coverage": lexical.term_coverage[rows],
            "passage_terms": best_terms,
            "relative_passage_terms": _emphasize_maximum(best_terms, lexical.passage_scores.max(initial=0)),
        }
        if not semantic_model or analysis.vector is None:
            return signals
        vectors = semantic_model.passage_vectors.read_vectors(passages)
        similarities = (vectors @ analysis.vector).clip(0)
        best_similarities = _compute_maxima(similarities, columns, len(rows))
        opening_columns, openings = np.unique(columns, return_index=True)
        opening_similarities = np.zeros(len(rows), np.float32)
        opening_similarities[opening_columns] = similarities[openings]
        chapter_codes, parent_codes = self._documents.chapter_codes, self._documents.parent_codes
        section_similarities = first_pass.similarities * ~self._documents.is_note
        sibling_means = np.bincount(parent_codes, section_similarities) / self._parent_sizes
        return signals | {
            "similarity": best_similarities,
            "relative_similarity": _emphasize_maximum(best_similarities, best_similarities.max(initial=0)),
            "opening_similarity": opening_similarities,
            "chapter_similarity": _compute_maxima(section_similarities, chapter_codes, len(chapter_codes))[
                chapter_codes[rows]
            ],
            "sibling_similarity": sibling_means[parent_codes[rows]].astype(np.float32),
        }

    def find_passages(self, rows: Rows | list[int]) -> Rows:
        """Return the sorted passages of the documents in `rows`."""
        is_selected = np.zeros(self._index.document_count, bool)
        is_selected[rows] = True
        return np.flatnonzero(is_selected.take(self._index.passage_documents))


def _compute_maxima(values: FloatArray, groups: IntArray | Rows, group_count: int) -> FloatArray:
    """Return the maximum of `values` in each of `groups`, or 0 if that is greater."""
    maxima = np.zeros(group_count, np.float32)
    np.maximum.at(maxima, groups, values)
    return maxima


def _emphasize_maximum(values: FloatArray, maximum: float | np.float32) -> FloatArray:
    """Return the fourth power of `values` relative to `maximum`, which is near 0 for all but the highest."""
    return np.asarray(np.square(np.square(values / (maximum or 1))), np.float32)
