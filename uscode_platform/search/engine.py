"""Matching and scoring sections and statutory notes against the index."""

import threading
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.act_matching import ActMatcher
from uscode_platform.search.boolean_matching import BooleanMatcher
from uscode_platform.search.index.document_texts import DocumentTextStore
from uscode_platform.search.index.inverted_index import InvertedIndex, deduplicate_sorted
from uscode_platform.search.index.segment import BoolArray, FloatArray, Segment
from uscode_platform.search.query_language import Expression, Phrase, Scope, iterate_positive_phrases
from uscode_platform.search.ranking.document_attributes import DocumentAttributes
from uscode_platform.search.ranking.model import compute_relevance, load_ranking_model
from uscode_platform.search.ranking.query_analysis import QueryAnalysis, QueryAnalyzer
from uscode_platform.search.ranking.query_terms import extract_terms
from uscode_platform.search.ranking.retrieval import FirstPass, Retriever, Rows
from uscode_platform.search.results import Weights
from uscode_platform.search.snippets import Highlighter, WeightedLines, select_snippet_lines
from uscode_platform.search.spelling import SpellingCorrector
from uscode_platform.search.tables import SEARCH_CITING_INDEX, SEARCH_INDEX, SECTION_EMBEDDINGS
from uscode_platform.search.tokenization import tokenize_text
from uscode_platform.warehouse.snapshot import Snapshot

# The semantic modules import the tokenizer, which citations and expressions do not need.
if TYPE_CHECKING:
    from uscode_platform.search.semantic.similarity import SectionEmbeddings, SemanticModel

RELEVANCE_RANGE = 25
"""Relevance is in log-odds. A score's text component is 1 for the best match, and 0 for one this far below it."""

_MIN_TERM_COVERAGE = 0.7
_MAX_RELEVANCE_GAP = 7
_MIN_SIMILARITY = 0.3
_MIN_SIMILARITY_WITHOUT_TERMS = 0.4
"""The threshold when no term of the query is in the index. It is higher because even nonsense resembles something."""
_PROXIMITY_LINE_WEIGHT = 100.0


class Filter(NamedTuple):
    """The documents that a search may return."""

    titles: Collection[str] = ()
    """Empty for all."""
    scope: Scope = "all"


class ScoredDocument(NamedTuple):
    document_id: str
    owner_id: str | None
    """The section or level of a note. None for a section."""
    score: float
    snippet_line_number: int | None
    """None when no line of the document's text matches."""


@dataclass(frozen=True)
class ScoredMatches:
    """The documents that match a query and pass its filter, as `rows` of `engine.documents`, with their `scores`."""

    engine: SearchEngine
    rows: Rows
    scores: FloatArray
    hidden_ids: list[str] = field(default_factory=list)
    """If the filter hides every match, those matches, best first."""
    highlighter: Highlighter = field(default_factory=Highlighter)
    term_lines: list[WeightedLines] = field(default_factory=list)
    first_pass: FirstPass | None = None
    """If given, each snippet comes from the document's best passage."""
    notices: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.rows)

    def exclude_documents(self, document_ids: Collection[str]) -> Self:
        is_kept = ~np.isin(self.rows, [self.engine.documents.rows[document_id] for document_id in document_ids])
        return replace(self, rows=self.rows[is_kept], scores=self.scores[is_kept])

    def get_page(self, start: int, end: int) -> list[ScoredDocument]:
        """Return the matches from rank `start` to rank `end`, exclusive. Ties are in the Code's order, notes last."""
        documents, index = self.engine.documents, self.engine.index
        order = np.argsort(-self.scores, kind="stable")[start:end]
        rows, scores = self.rows[order].tolist(), self.scores[order].tolist()
        best_passages, cited_lines = {}, {}
        if self.first_pass:
            passages = self.engine.retriever.find_passages(rows)
            ascending = passages[np.argsort(-self.first_pass.passage_scores[passages], kind="stable")[::-1]]
            best_passages = dict(zip(index.passage_documents[ascending].tolist(), ascending.tolist(), strict=True))
            cited_lines = self.first_pass.analysis.cited_lines
        line_numbers = select_snippet_lines(index, rows, self.term_lines, best_passages) | cited_lines
        document_ids = [documents.document_ids[row] for row in rows]
        return [
            ScoredDocument(document_id, documents.note_owners.get(document_id), score, line_numbers.get(row))
            for document_id, row, score in zip(document_ids, rows, scores, strict=True)
        ]


class SearchEngine:
    """The index and ranking model of a snapshot."""

    def __init__(self, snapshot: Snapshot, texts: DocumentTextStore) -> None:
        tables = (SEARCH_INDEX.name, SEARCH_CITING_INDEX.name)
        snapshot.require_tables(*tables)
        self._snapshot = snapshot
        self._texts = texts
        self._model = load_ranking_model(snapshot.home)
        segments = [Segment.read(path) for table in tables for path in snapshot.get_directories(table).values()]
        note_owners = {note_id: owner_id for segment in segments for note_id, owner_id in segment.note_owners.items()}
        self.documents = DocumentAttributes(snapshot, note_owners)
        self.index = InvertedIndex(segments, self.documents.rows)
        self.retriever = Retriever(self.documents, self.index)
        self.spelling_corrector = SpellingCorrector(self.index)
        self._analyzer_lock = threading.Lock()
        self._analyzer: QueryAnalyzer | None = None
        self.notices: list[str] = []
        """The reason why semantic search is unavailable, if the encoder failed to load."""

    @property
    def analyzer(self) -> QueryAnalyzer:
        """The analyzer of free text. It is created on first use, because an expression needs no encoder."""
        with self._analyzer_lock:
            self._analyzer = self._analyzer or QueryAnalyzer(
                self.documents,
                self.index,
                ActMatcher(self._snapshot),
                self._texts.read_document,
                self._load_semantic_model(),
            )
        return self._analyzer

    def search_expression(self, expression: Expression, weights: Weights, filters: Filter) -> ScoredMatches:
        """Return exactly the documents that satisfy `expression` and pass `filters`, scored by `weights`."""
        matcher = BooleanMatcher(self.index)
        is_match = matcher.match_documents(expression)
        phrases = list(dict.fromkeys(iterate_positive_phrases(expression)))
        first_pass = self.retriever.run_first_pass(QueryAnalysis(extract_terms(self.index, phrases)), None)
        relevance, _ = self._compute_relevance(first_pass, is_match, filters, None)
        term_lines = [WeightedLines(matcher.find_lines(phrase), 1.0) for phrase in phrases]
        for operator in matcher.list_proximity_operators():
            term_lines.append(WeightedLines(matcher.find_lines(operator), _PROXIMITY_LINE_WEIGHT))
        matches = self._score_matches(is_match, relevance, weights, filters)
        return replace(matches, highlighter=Highlighter(phrases=phrases), term_lines=term_lines)

    def search_free_text(
        self, query: str, weights: Weights, filters: Filter, required: Expression | None = None
    ) -> ScoredMatches:
        """Return the documents relevant to `query` that pass `filters`. A query of only stop words is a phrase.

        With `required`, the matches are exactly the documents that satisfy it, and `query` only ranks them.
        """
        analysis, semantic_model = self.analyzer.analyze_query(query), self.analyzer.semantic_model
        if not (terms := analysis.terms):
            return self.search_expression(required or Phrase(tuple(tokenize_text(query))), weights, filters)
        first_pass = self.retriever.run_first_pass(analysis, semantic_model)
        term_lines = [WeightedLines(deduplicate_sorted(term.postings.lines), term.postings.idf) for term in terms]
        if required:
            matcher = BooleanMatcher(self.index)
            is_match = matcher.match_documents(required)
            relevance, _ = self._compute_relevance(first_pass, is_match, filters, semantic_model)
            for phrase in iterate_positive_phrases(required):
                term_lines.append(WeightedLines(matcher.find_lines(phrase), _PROXIMITY_LINE_WEIGHT))
        else:
            is_related = _select_related(first_pass)
            relevance, is_candidate = self._compute_relevance(first_pass, is_related, filters, semantic_model)
            is_near_best = relevance >= relevance[is_candidate].max(initial=-np.inf) - _MAX_RELEVANCE_GAP
            is_match = (first_pass.lexical.term_coverage >= _MIN_TERM_COVERAGE) | (is_candidate & is_near_best)
        notices = list(self.notices)
        if unknown_words := [f"“{term.word}”" for term in terms if not term.postings.inflections]:
            notices.append(f"The Code does not use {' or '.join(unknown_words)}.")
        return replace(
            self._score_matches(is_match, relevance, weights, filters),
            highlighter=Highlighter(terms=terms),
            term_lines=term_lines,
            first_pass=None if required else first_pass,
            notices=notices,
        )

    def find_similar_sections(self, section_id: str) -> ScoredMatches:
        """Return the other sections whose embeddings are near that of `section_id`, scored by cosine similarity."""
        row = self.documents.rows[section_id]
        similarities = self._embeddings.compute_cosine_similarity(
            self._embeddings.read_vectors(np.array([row], np.int32))[0]
        )
        similarities[row] = 0
        rows = np.flatnonzero(similarities >= _MIN_SIMILARITY)
        return ScoredMatches(self, rows, similarities[rows].clip(max=1))

    def _select_documents(self, filters: Filter) -> BoolArray:
        is_note = self.documents.is_note
        is_in_scope = np.ones_like(is_note) if filters.scope == "all" else is_note == (filters.scope == "notes")
        return np.asarray(is_in_scope & self.documents.select_titles(filters.titles) if filters.titles else is_in_scope)

    def _compute_relevance(
        self, first_pass: FirstPass, is_eligible: BoolArray, filters: Filter, semantic_model: SemanticModel | None
    ) -> tuple[FloatArray, BoolArray]:
        """Return each document's relevance, and a mask of the candidates, for which the ranking model computed it.

        The candidates are the best eligible documents with and without `filters`. The rest keep their first-pass order.
        """
        masks = (is_eligible, is_eligible & self._select_documents(filters))
        rows = np.union1d(*map(first_pass.select_candidates, masks))
        is_candidate = np.zeros_like(is_eligible)
        is_candidate[rows] = True
        if not len(rows):
            return first_pass.scores, is_candidate
        candidate_relevance = compute_relevance(
            self._model, self.retriever.compute_signals(first_pass, rows, semantic_model)
        )
        relevance = first_pass.scores - first_pass.scores[is_eligible & ~is_candidate].max(initial=0)
        relevance += np.quantile(candidate_relevance, 0.2)
        relevance[rows] = candidate_relevance
        return relevance, is_candidate

    def _score_matches(
        self, is_match: BoolArray, relevance: FloatArray, weights: Weights, filters: Filter
    ) -> ScoredMatches:
        """Return the matches that pass `filters`, scored by the mean of `relevance`, in-degree and PageRank."""
        documents, rows = self.documents, np.flatnonzero(is_match)
        text_scores = (1 + (relevance[rows] - relevance[rows].max(initial=-np.inf)) / RELEVANCE_RANGE).clip(0)
        components = np.stack([text_scores, documents.scaled_in_degree[rows], documents.scaled_pagerank[rows]])
        coefficients = np.array([weights.text, weights.in_degree, weights.pagerank], float)
        coefficients /= coefficients.max()  # The sum of very large weights would overflow.
        scores = np.asarray(coefficients / coefficients.sum() @ components, np.float32)
        is_shown = self._select_documents(filters)[rows]
        is_in_scope = self._select_documents(Filter(scope=filters.scope))[rows]
        ranking = np.argsort(-scores, kind="stable") if not is_shown.any() else np.empty(0, np.intp)
        hidden_rows = rows[ranking[is_in_scope[ranking]] if is_in_scope.any() else ranking].tolist()
        return ScoredMatches(
            self, rows[is_shown], scores[is_shown], [documents.document_ids[row] for row in hidden_rows]
        )

    def _load_semantic_model(self) -> SemanticModel | None:
        """Return the model, or None if the embeddings are not built or, with a notice, if the encoder fails."""
        if not self._snapshot.has_table(SECTION_EMBEDDINGS.name):
            return None
        from uscode_platform.search.semantic.similarity import SemanticModel

        try:
            return SemanticModel(self._snapshot, self.documents, self.index)
        except UscodeError as error:
            self.notices = [f"{error} Until then, search ranks by words alone."]
            return None

    @cached_property
    def _embeddings(self) -> SectionEmbeddings:
        from uscode_platform.search.semantic.similarity import SectionEmbeddings

        return SectionEmbeddings(self._snapshot, self.documents)


def _select_related(first_pass: FirstPass) -> BoolArray:
    """Return a mask of the documents that have a term of the query, resemble it, or are named by it."""
    has_term = first_pass.lexical.term_coverage > 0
    is_similar = first_pass.similarities >= (_MIN_SIMILARITY if has_term.any() else _MIN_SIMILARITY_WITHOUT_TERMS)
    return np.asarray(
        np.any([has_term, is_similar, *(signal > 0 for signal in first_pass.analysis.signals.values())], axis=0)
    )
