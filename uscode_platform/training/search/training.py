"""Fitting the ranking model's weights to labelled queries, by listwise softmax regression."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from uscode_platform.core import atomic_write
from uscode_platform.core.errors import UscodeError
from uscode_platform.search.citation_lookup import find_cited_documents
from uscode_platform.search.engine import RELEVANCE_RANGE, SearchEngine
from uscode_platform.search.index.segment import FloatArray
from uscode_platform.search.ranking.model import SIGNAL_NAMES, STATIC_SIGNALS, RankingModel, Signals
from uscode_platform.search.results import Weights
from uscode_platform.search.searcher import Searcher
from uscode_platform.search.tables import SECTION_EMBEDDINGS
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.training.search.evaluation import LabelledQuery
from uscode_platform.warehouse.snapshot import Snapshot

KNOWN_ITEM_SECTION_COUNT = 80
EXCERPT_WORD_COUNT = 7
L2_PENALTY = 0.05
MAX_WEIGHT = 20
MIN_NONZERO_WEIGHT = 0.01


class _TrainingExample(NamedTuple):
    """The candidates that the first pass selects for one query."""

    signals: Signals
    network_offsets: FloatArray
    """The fixed contribution of in-degree and PageRank at the default weights, in units of relevance."""
    is_answer: NDArray[np.bool_]


def train_ranking_model(searcher: Searcher, queries: list[LabelledQuery]) -> RankingModel:
    """Fit both variants of the model to the `queries` that cite no section, and to generated known-item queries."""
    snapshot, engine = searcher.snapshot, searcher.engine
    snapshot.require_tables(SECTION_EMBEDDINGS.name)
    free_text_queries = [query for query in queries if not find_cited_documents(snapshot, query.query).provision_ids]
    all_queries = (*free_text_queries, *_generate_known_item_queries(snapshot))
    examples = [example for query in all_queries if (example := _create_example(engine, query))]
    if not any("similarity" in example.signals for example in examples):
        raise UscodeError(" ".join(engine.notices) or "None of the queries is free text.")
    return {variant: _fit_weights(examples, names) for variant, names in SIGNAL_NAMES.items()}


def write_ranking_model(model: RankingModel, path: Path) -> None:
    """Write `model` to `path` atomically, creating its directory if necessary."""
    path.parent.mkdir(parents=True, exist_ok=True)
    atomic_write.write_file(path, (json.dumps(model, indent=2) + "\n").encode(), path.parent)


def _generate_known_item_queries(snapshot: Snapshot) -> Iterator[LabelledQuery]:
    """Yield the headings and excerpts of random sections, since written queries favor famous ones and rarely quote."""
    rows = snapshot.query("SELECT section_id, heading, text FROM sections WHERE status = 'in_force' ORDER BY 1")
    heading_counts = Counter(row["heading"] for row in rows)
    generator = random.Random(0)
    rows = [row for row in rows if not is_in_test_fold(row["section_id"])]
    for row in generator.sample(rows, min(KNOWN_ITEM_SECTION_COUNT, len(rows))):
        if heading_counts[row["heading"]] == 1:
            yield LabelledQuery("heading", row["heading"], [row["section_id"]])
        words = max(row["text"].split("\n"), key=len).split()
        start = generator.randrange(max(len(words) - EXCERPT_WORD_COUNT, 1))
        yield LabelledQuery("text", " ".join(words[start : start + EXCERPT_WORD_COUNT]), [row["section_id"]])


def _create_example(engine: SearchEngine, query: LabelledQuery) -> _TrainingExample | None:
    """Return the candidates of `query`, or None if it has no term or the first pass misses its answers."""
    documents, semantic_model = engine.documents, engine.analyzer.semantic_model
    analysis = engine.analyzer.analyze_query(query.query)
    if not analysis.terms:
        return None
    first_pass = engine.retriever.run_first_pass(analysis, semantic_model)
    rows = first_pass.select_candidates(np.ones(len(documents.rows), bool))
    document_ids = [documents.document_ids[row] for row in rows]
    is_answer = np.array(
        [query.is_answer(documents.note_owners.get(key, key), key in documents.note_owners) for key in document_ids]
    )
    if not is_answer.any():
        return None
    network_scores = (
        Weights.in_degree * documents.scaled_in_degree[rows] + Weights.pagerank * documents.scaled_pagerank[rows]
    )
    signals = engine.retriever.compute_signals(first_pass, rows, semantic_model)
    return _TrainingExample(signals, RELEVANCE_RANGE * network_scores, is_answer)


def _fit_weights(examples: list[_TrainingExample], signal_names: list[str]) -> dict[str, float]:
    """Return the weights of `signal_names` for `examples`. No match can lower a score."""
    features = np.vstack(
        [
            np.column_stack([example.signals.get(name, np.zeros(len(example.is_answer))) for name in signal_names])
            for example in examples
        ],
        dtype=np.float64,
    )
    offsets = np.concatenate([example.network_offsets for example in examples])
    is_answer = np.concatenate([example.is_answer for example in examples])
    example_ids = np.repeat(np.arange(len(examples)), [len(example.is_answer) for example in examples])
    example_starts = np.flatnonzero(np.diff(example_ids, prepend=-1))

    def compute_loss_and_gradient(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logits = features @ weights + offsets
        odds = np.exp(logits - np.maximum.reduceat(logits, example_starts)[example_ids])
        total_odds, answer_odds = np.bincount(example_ids, odds), np.bincount(example_ids, odds * is_answer)
        loss = np.log(total_odds / answer_odds).sum() + L2_PENALTY * weights @ weights
        gradient = (odds / total_odds[example_ids] - odds * is_answer / answer_odds[example_ids]) @ features
        # As a mean, so that the solver's first step is too short for the odds of an answer to underflow.
        return loss / len(examples), (gradient + 2 * L2_PENALTY * weights) / len(examples)

    bounds = [(-MAX_WEIGHT if name in STATIC_SIGNALS else 0, MAX_WEIGHT) for name in signal_names]
    solution = minimize(compute_loss_and_gradient, np.zeros(len(signal_names)), jac=True, bounds=bounds, tol=1e-6)
    return {
        name: round(float(weight), 2) if abs(weight) >= MIN_NONZERO_WEIGHT else 0.0
        for name, weight in zip(signal_names, solution.x, strict=True)
    }
