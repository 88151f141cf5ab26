"""The signals that come from matching a query's terms against the index."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from uscode_platform.search.index.inverted_index import InvertedIndex, deduplicate_sorted
from uscode_platform.search.index.segment import Field, FloatArray, IntArray
from uscode_platform.search.ranking.model import FIELD_MEASURES, MEASURES_BY_FIELD, Signals
from uscode_platform.search.ranking.query_terms import QueryTerm

BM25_K1 = 1.2
BM25_B = 0.6
MAX_EXPANDED_IDF = 6.5
"""The cap on IDF in expanded scores. A word that the Code hardly uses is usually a lay term, not a precise one."""

_PROXIMITY_SLOP = 2
"""How many more words than in the query may separate two terms that count as adjacent."""
_PASSAGE_SATURATION = 0.8
_CONTEXT_WEIGHTS = {
    Field.HEADING: 0.85,
    Field.ACT_NAME: 0.7,
    Field.NUMBER: 0.7,
    Field.GLOSS: 0.7,
    Field.LEVEL_HEADING: 0.55,
    Field.CITING_TEXT: 0.3,
    Field.NOTE: 0.3,
}
"""How strongly a term in a field outside the text matches every passage of the document."""


class LexicalMatch(NamedTuple):
    """Scores between 0 and 1 for every document or passage. Terms are weighted by normalized IDF."""

    term_coverage: FloatArray
    """For each document, the weight of the terms that occur anywhere in it."""
    context_scores: FloatArray
    """For each document, the match of the terms and their expansions outside its text."""
    passage_scores: FloatArray
    """For each passage, the match of the terms and their expansions in it or in its document's context."""
    passage_proximity: FloatArray
    """For each passage, the fraction of the pairs of consecutive terms that are adjacent in it."""


class LexicalScorer:
    def __init__(self, index: InvertedIndex) -> None:
        self._index = index
        lengths = index.field_lengths
        self._mean_lengths = (lengths.sum(axis=1) / np.count_nonzero(lengths, axis=1).clip(1)).clip(1)[:, np.newaxis]
        self._context_weights = np.array([_CONTEXT_WEIGHTS.get(field, 0) for field in Field], np.float32)

    def match_terms(self, terms: list[QueryTerm]) -> LexicalMatch:
        """Score every document and passage against `terms`."""
        index = self._index
        coverage, context_scores = np.zeros((2, index.document_count), np.float32)
        passage_scores = np.zeros(index.passage_count, np.float32)
        weights = _normalize_weights([term.postings.idf for term in terms])
        capped_weights = _normalize_weights([min(term.postings.idf, MAX_EXPANDED_IDF) for term in terms])
        for term, weight, capped_weight in zip(terms, weights, capped_weights, strict=True):
            coverage[term.postings.distinct_documents] += weight
            in_context = np.zeros(index.document_count, np.float32)
            in_passage = np.zeros(index.passage_count, np.float32)
            for postings, discount in ((term.postings, 1.0), *term.expansions):
                passages = index.line_passages.take(postings.lines)
                is_context = passages < 0
                strengths = self._context_weights.take(index.line_fields.take(postings.lines[is_context]))
                np.maximum.at(in_context, postings.documents[is_context], np.float32(discount) * strengths)
                passages, frequencies = _count_runs(passages[~is_context])
                strengths = discount * frequencies / (frequencies + _PASSAGE_SATURATION)
                in_passage[passages] = np.maximum(in_passage[passages], strengths)
            context_scores += capped_weight * in_context
            # The probabilistic OR of the two matches.
            in_passage += (1 - in_passage) * in_context.take(index.passage_documents)
            passage_scores += capped_weight * in_passage
        proximity = np.zeros(index.passage_count, np.float32)
        for first, second in pairwise(terms):
            distance = second.query_position - first.query_position
            lines = self._find_adjacent_lines(first.postings.positions, second.postings.positions, distance)
            passages = index.line_passages.take(lines)
            proximity[passages[passages >= 0]] += 1 / (len(terms) - 1)
        return LexicalMatch(coverage, context_scores, passage_scores, proximity)

    def compute_field_signals(self, terms: list[QueryTerm], rows: NDArray[np.intp]) -> Signals:
        """Return the signals of each field for the documents in `rows`, with `terms` weighted by normalized IDF.

        - `bm25`: BM25 within the field.
        - `line_coverage`: the squared weight of the terms in the field's best line.
        - `line_overlap`: in the best line, the weight of the terms times the fraction of its words that they are.
        - `proximity`: the weight of the pairs of consecutive terms that are adjacent in a line.
        """
        if not terms:
            return {}
        index = self._index
        columns = np.full(index.document_count, -1, np.int32)
        columns[rows] = np.arange(len(rows))

        def get_cells(lines: IntArray) -> IntArray:
            return np.asarray(index.line_fields[lines] * len(rows) + columns[index.line_documents[lines]])

        measures = np.zeros((len(FIELD_MEASURES), len(Field) * len(rows)))
        bm25, line_coverage, line_overlap, proximity = measures
        saturation = BM25_K1 * (1 - BM25_B + BM25_B * index.field_lengths[:, rows] / self._mean_lengths).ravel()
        weights = _normalize_weights([term.postings.idf for term in terms])
        positions = [term.postings.positions[columns.take(term.postings.documents) >= 0] for term in terms]
        term_lines = [index.get_lines(term_positions) for term_positions in positions]
        for lines, weight in zip(term_lines, weights, strict=True):
            frequencies = np.bincount(get_cells(lines), minlength=len(bm25))
            bm25 += weight * frequencies / (frequencies + saturation)
        term_lines = [deduplicate_sorted(lines) for lines in term_lines]
        lines, line_indexes, term_counts = np.unique(np.concatenate(term_lines), False, True, True)
        line_weights = np.bincount(line_indexes, weights.repeat([len(lines) for lines in term_lines]))
        np.maximum.at(line_coverage, get_cells(lines), line_weights**2)
        np.maximum.at(line_overlap, get_cells(lines), line_weights * term_counts / index.line_lengths[lines])
        pair_weights = _normalize_weights(weights[:-1] + weights[1:])
        for (first, second), (starts, ends), weight in zip(
            pairwise(terms), pairwise(positions), pair_weights, strict=True
        ):
            max_distance = second.query_position - first.query_position + _PROXIMITY_SLOP
            proximity[get_cells(self._find_adjacent_lines(starts, ends, max_distance))] += weight
        return {
            f"{field.name.lower()}_{measure}": values.reshape(len(Field), len(rows))[field].astype(np.float32)
            for measure, values in zip(FIELD_MEASURES, measures, strict=True)
            for field in Field
            if measure in MEASURES_BY_FIELD[field]
        }

    def _find_adjacent_lines(self, starts: IntArray, followers: IntArray, max_distance: int) -> IntArray:
        """Return the lines in which one of `followers` is at most `max_distance` after one of `starts`."""
        if not len(followers):
            return followers
        if len(starts) <= len(followers):
            ends = followers.take(followers.searchsorted(starts), mode="clip")
        else:
            starts, ends = starts.take(starts.searchsorted(followers) - 1, mode="clip"), followers
        lines = self._index.get_lines(starts)
        return np.asarray(
            lines[(ends > starts) & (ends - starts <= max_distance) & (lines == self._index.get_lines(ends))]
        )


def _count_runs(values: IntArray) -> tuple[IntArray, FloatArray]:
    """Return the distinct `values`, which must be sorted and not negative, and the count of each."""
    starts = np.flatnonzero(np.diff(values, prepend=np.int32(-1)))
    return values[starts], np.diff(starts, append=len(values)).astype(np.float32)


def _normalize_weights(weights: list[float] | FloatArray) -> FloatArray:
    """Return `weights` scaled to sum to 1."""
    return np.asarray(np.divide(weights, np.asarray(weights).sum()), np.float32)
