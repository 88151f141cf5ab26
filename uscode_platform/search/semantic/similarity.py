"""Cosine similarity between a query and passages, between sections, and between words."""

import numpy as np
from numpy.typing import NDArray

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.index.inverted_index import InvertedIndex
from uscode_platform.search.index.segment import FloatArray, IntArray
from uscode_platform.search.ranking.document_attributes import DocumentAttributes
from uscode_platform.search.semantic.encoder import QueryEncoder
from uscode_platform.search.semantic.vector_files import PassageVectors
from uscode_platform.search.tables import SEARCH_VECTOR_INDEX, SECTION_EMBEDDINGS
from uscode_platform.search.tokenization import STOP_WORDS, stem_words
from uscode_platform.warehouse.snapshot import Snapshot

_NEIGHBOR_COUNT = 12
_MIN_WORD_SIMILARITY = 0.42
_MIN_WORD_LENGTH = 3


class SectionEmbeddings:
    """The `section_embeddings` table in memory. Any other document has the zero vector."""

    def __init__(self, snapshot: Snapshot, documents: DocumentAttributes) -> None:
        # DuckDB takes several times as long as Polars to return this many floats.
        table = snapshot.scan_table(SECTION_EMBEDDINGS.name).select("section_id", "vector").collect()
        self._vectors = table["vector"].to_numpy()
        self._rows = np.array([documents.rows[section_id] for section_id in table["section_id"].to_list()], np.intp)
        self._indexes = np.full(len(documents.rows), -1)
        self._indexes[self._rows] = np.arange(len(self._rows))

    def read_vectors(self, rows: IntArray) -> FloatArray:
        """Return the embeddings of the documents in `rows` of `DocumentAttributes`."""
        indexes = self._indexes[rows]
        return np.asarray(self._vectors[indexes] * (indexes >= 0)[:, np.newaxis])

    def compute_cosine_similarity(self, vector: FloatArray) -> FloatArray:
        """Return the cosine similarity of every document to the unit `vector`."""
        similarities = np.zeros(len(self._indexes), np.float32)
        similarities[self._rows] = self._vectors @ vector
        return similarities


class _SectionVectors:
    """Each section's embedding in place of its passages', for a home that was built without passage embeddings."""

    def __init__(self, embeddings: SectionEmbeddings, index: InvertedIndex) -> None:
        self._embeddings = embeddings
        self._passage_documents = index.passage_documents

    def estimate_similarities(self, vector: FloatArray) -> FloatArray:
        return self._embeddings.compute_cosine_similarity(vector).take(self._passage_documents)

    def read_vectors(self, passages: NDArray[np.intp]) -> FloatArray:
        return self._embeddings.read_vectors(self._passage_documents[passages])


class SemanticModel:
    """The query encoder of a snapshot and the embeddings of its passages."""

    def __init__(self, snapshot: Snapshot, documents: DocumentAttributes, index: InvertedIndex) -> None:
        names = [row["encoder"] for row in snapshot.query(f"SELECT DISTINCT encoder FROM {SECTION_EMBEDDINGS.name}")]
        if len(names) != 1:
            raise UscodeError(
                f"{SECTION_EMBEDDINGS.name} must come from one encoder, got {sorted(names)}. "
                "Run `uscode build` to recompute it."
            )
        self.encoder = QueryEncoder(names[0])
        self.passage_vectors: PassageVectors | _SectionVectors
        if snapshot.has_table(SEARCH_VECTOR_INDEX.name):
            self.passage_vectors = PassageVectors(snapshot.get_directories(SEARCH_VECTOR_INDEX.name).values())
            if len(self.passage_vectors) != index.passage_count:
                raise UscodeError(f"{SEARCH_VECTOR_INDEX.name} is out of date. Run `uscode build` to recompute it.")
        else:
            self.passage_vectors = _SectionVectors(SectionEmbeddings(snapshot, documents), index)
        token_ids, token_vectors = self.encoder.get_token_embeddings()
        self._words = sorted(
            token
            for token in token_ids
            if len(token) >= _MIN_WORD_LENGTH and token.isalpha() and token not in STOP_WORDS
        )
        self.word_ids = {word: word_id for word_id, word in enumerate(self._words)}
        """The whole words of the encoder's vocabulary, which is ordinary English."""
        word_vectors = token_vectors[[token_ids[word] for word in self._words]]
        word_vectors -= word_vectors.mean(axis=0)
        # In place, to avoid two temporary copies of the matrix.
        word_vectors /= np.sqrt(np.einsum("ij,ij->i", word_vectors, word_vectors)).clip(1e-12)[:, np.newaxis]
        self._word_vectors = word_vectors

    def find_similar_words(self, words: list[str]) -> dict[str, dict[str, float]]:
        """Return, for each of `words` that is one token, the nearest words of other stems with their cosine."""
        known_words = [word for word in words if word in self.word_ids]
        similarity_rows = (self._word_vectors @ self._word_vectors[[self.word_ids[word] for word in known_words]].T).T
        similar_words = {}
        for word, similarities in zip(known_words, similarity_rows, strict=True):
            neighbors = np.flatnonzero(similarities > _MIN_WORD_SIMILARITY)
            neighbors = neighbors[np.argsort(-similarities[neighbors], kind="stable")[:_NEIGHBOR_COUNT]]
            own_stem, *stems = stem_words([word, *(self._words[index] for index in neighbors)])
            best_per_stem = [neighbors[stems.index(stem)] for stem in dict.fromkeys(stems) if stem != own_stem]
            similar_words[word] = {self._words[index]: float(similarities[index]) for index in best_per_stem}
        return similar_words
