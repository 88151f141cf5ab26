"""Turning a free-text query into terms, an embedding, and the signals of the Act or section number that it names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from uscode_platform.search.act_matching import ActMatcher, ActMention
from uscode_platform.search.index.document_texts import DocumentText
from uscode_platform.search.index.inverted_index import InvertedIndex
from uscode_platform.search.index.segment import FloatArray
from uscode_platform.search.query_language import Phrase
from uscode_platform.search.ranking.document_attributes import DocumentAttributes
from uscode_platform.search.ranking.lexical_signals import MAX_EXPANDED_IDF
from uscode_platform.search.ranking.model import Signals
from uscode_platform.search.ranking.query_terms import Postings, QueryTerm, extract_terms
from uscode_platform.search.section_numbers import expand_compact_numbers, find_section_numbers
from uscode_platform.search.tokenization import STOP_WORDS, tokenize_text

if TYPE_CHECKING:
    from uscode_platform.search.semantic.similarity import SemanticModel

_MAX_ACRONYM_FREQUENCY = 0.002
"""A word with fewer occurrences per document than this may be an Act's acronym, even in lower case."""
_MAX_EXPANSION_COUNT = 3
_MIN_EXPANSION_IDF = 2.0
"""A term with a lower IDF is common enough to need no query expansion."""


@dataclass(frozen=True)
class QueryAnalysis:
    terms: list[QueryTerm]
    signals: Signals = field(default_factory=dict)
    """With a value for every document."""
    vector: FloatArray | None = None
    cited_lines: dict[int, int] = field(default_factory=dict)
    """For the rows that have the provision that the query names without a title, the number of its first line."""


@dataclass(frozen=True)
class QueryAnalyzer:
    documents: DocumentAttributes
    index: InvertedIndex
    act_matcher: ActMatcher
    read_document: Callable[[str], DocumentText]
    semantic_model: SemanticModel | None
    """None when the embeddings or the encoder are unavailable."""

    def analyze_query(self, query: str) -> QueryAnalysis:
        """Return the terms, signals and embedding of the free-text `query`."""
        signals, cited_lines = self._locate_section_number(query)
        query = expand_compact_numbers(query)
        terms: list[QueryTerm] = []
        if mention := self.act_matcher.find_mention(query, self._may_be_acronym):
            first_section_probabilities, chapter_probabilities = self._locate_act(mention)
            # In "ERISA preemption" the Act's name restricts the scope, and is not itself a search term.
            if terms := self._extract_terms(f"{query[: mention.start]} {query[mention.end :]}"):
                signals |= {"act_chapter_with_terms": chapter_probabilities}
            else:
                signals |= {"act_first_section": first_section_probabilities, "act_chapter": chapter_probabilities}
                query = mention.candidates[0].act.name if mention.is_acronym else query
        terms = terms or self._extract_terms(query)
        if not (self.semantic_model and terms):
            return QueryAnalysis(terms, signals, None, cited_lines)
        similar_words = self.semantic_model.find_similar_words([term.word for term in terms])
        for term in terms:
            self._expand_term(term, similar_words.get(term.word, {}))
        return QueryAnalysis(terms, signals, self.semantic_model.encoder.encode_text(query), cited_lines)

    def is_known_word(self, word: str) -> bool:
        """Return whether the lower-case `word` is ordinary English or an Act's acronym."""
        is_english = self.semantic_model is not None and word in self.semantic_model.word_ids
        return is_english or word in STOP_WORDS or self.act_matcher.is_acronym(word)

    def _extract_terms(self, text: str) -> list[QueryTerm]:
        return extract_terms(self.index, [Phrase(tuple(tokenize_text(text)))])

    def _expand_term(self, term: QueryTerm, similar_words: dict[str, float]) -> None:
        """Add the first `similar_words` that are in the index to the expansions of `term`."""
        idf = min(term.postings.idf, MAX_EXPANDED_IDF)
        for word, similarity in similar_words.items():
            if idf < _MIN_EXPANSION_IDF or len(term.expansions) == _MAX_EXPANSION_COUNT:
                break
            if (postings := Postings(self.index, word)).inflections:
                term.expansions.append((postings, similarity * min(1, postings.idf / idf)))

    def _may_be_acronym(self, word: str) -> bool:
        """Return whether `word` is too rare in the Code to be an ordinary word."""
        max_count = max(1, _MAX_ACRONYM_FREQUENCY * np.count_nonzero(~self.documents.is_note))
        return bool(word not in STOP_WORDS and len(self.index.get_word_positions(word)) < max_count)

    def _locate_section_number(self, query: str) -> tuple[Signals, dict[int, int]]:
        """Return the signals of the sections that have the number in `query`, and the line of its provision in each."""
        lines = {}
        for number, designations in find_section_numbers(query):
            for row in self.documents.find_numbered_sections(number):
                section_id = self.documents.document_ids[row]
                provision_id = "/".join((section_id.lower(), *designations))
                provision_ids = [own_id.lower() for own_id in self.read_document(section_id).provision_ids]
                if not designations or provision_id in provision_ids:
                    lines[row] = provision_ids.index(provision_id) if designations else 0
        signal = np.zeros(self.index.document_count, np.float32)
        signal[list(lines)] = 1
        in_degrees = signal * self.documents.scaled_in_degree
        signals = {
            "section_number": signal,
            "most_cited_section_number": np.square(in_degrees / (in_degrees.max() or 1)),
        }
        return signals if lines else {}, {row: line for row, line in lines.items() if line}

    def _locate_act(self, mention: ActMention) -> tuple[FloatArray, FloatArray]:
        """Return each document's probability of starting the Act of `mention`, and of being in that Act's chapter."""
        documents = self.documents
        probabilities = np.zeros(len(documents.rows), np.float32)
        for act, act_probability in mention.candidates:
            counts_by_row = {
                documents.rows[document_id]: count
                for document_id, count in act.first_section_counts.items()
                if document_id in documents.rows and documents.is_in_force[documents.rows[document_id]]
            }
            for row, count in counts_by_row.items():
                probabilities[row] += act_probability * count / (sum(counts_by_row.values()) + 1)
        # An Act that is a note has no chapter.
        chapter_sums = np.bincount(documents.chapter_codes, probabilities * ~documents.is_note).astype(np.float32)
        return probabilities, np.where(documents.is_note, probabilities, chapter_sums.take(documents.chapter_codes))
