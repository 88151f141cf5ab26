"""The terms of a query and their postings, which ranking and highlighting use."""

import math
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from uscode_platform.search.index.inverted_index import InvertedIndex, deduplicate_sorted
from uscode_platform.search.query_language import Phrase
from uscode_platform.search.tokenization import STOP_WORDS, stem_words

MAX_TERM_COUNT = 24


class Postings:
    """The occurrences in `index` of every inflection of `word` or, with `is_prefix`, every word that starts with it."""

    def __init__(self, index: InvertedIndex, word: str, is_prefix: bool = False) -> None:
        entries = {} if is_prefix else index.find_inflections(word)
        self.inflections = list(entries)
        self.positions = (
            index.get_prefix_positions(word) if is_prefix else index.read_positions(chain(*entries.values()))
        )
        self.lines = index.get_lines(self.positions)
        """The line of each position."""
        self.documents = index.line_documents.take(self.lines)
        """The document of each position."""
        self.distinct_documents = deduplicate_sorted(np.sort(self.documents))
        self.idf = math.log((index.document_count + 1) / (len(self.distinct_documents) + 0.5))


@dataclass(frozen=True)
class QueryTerm:
    word: str
    query_position: int
    """The index of the word among the query's words, stop words included."""
    postings: Postings
    expansions: list[tuple[Postings, float]] = field(default_factory=list)
    """Words of similar meaning, each with the factor below 1 that discounts a match of it."""


def extract_terms(index: InvertedIndex, phrases: list[Phrase]) -> list[QueryTerm]:
    """Return the first `MAX_TERM_COUNT` words of `phrases` that have distinct stems and are not stop words."""
    words = [
        (word, phrase.is_prefix and word_number == len(phrase.words))
        for phrase in phrases
        for word_number, word in enumerate(phrase.words, start=1)
    ]
    terms: dict[tuple[str, bool], QueryTerm] = {}
    for query_position, (word, is_prefix) in enumerate(words):
        key = (stem_words([word])[0], is_prefix)
        if key not in terms and (is_prefix or word not in STOP_WORDS) and len(terms) < MAX_TERM_COUNT:
            terms[key] = QueryTerm(word, query_position, Postings(index, word, is_prefix))
    return list(terms.values())
