"""Reading labelled queries, and measuring how high search ranks their answers."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import stats

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import Identifier
from uscode_platform.search.searcher import Searcher
from uscode_platform.warehouse.snapshot import Snapshot

TEST_QUERIES_PATH = Path(__file__).with_name("queries") / "test.jsonl"
KIND_TEST_QUERIES_PATH = TEST_QUERIES_PATH.with_name("test_by_kind.jsonl")
TUNING_QUERIES_PATH = TEST_QUERIES_PATH.with_name("tuning.jsonl")

RANK_CUTOFF = 10


class LabelledQuery(NamedTuple):
    """One line of a query file."""

    kind: str
    query: str
    answers: list[str]
    """The identifiers of the sections that count as correct. For the kind `note`, those that the note is under."""

    def is_answer(self, section_id: str, is_note: bool) -> bool:
        """Return whether a hit is correct. A query of the kind `name` is answered by a section or by its note."""
        return section_id in self.answers and (self.kind == "name" or is_note == (self.kind == "note"))


@dataclass(frozen=True)
class RankingMetrics:
    """The metrics of one kind of query. The fields are the JSON format of `uscode evaluate search`."""

    kind: str
    queries: int
    mrr: float
    """The mean reciprocal rank of the first correct hit, counting 0 beyond `RANK_CUTOFF`."""
    standard_error: float
    first: float
    """The fraction of queries whose first hit is correct."""
    in_first_ten: float
    """The fraction of queries with a correct hit within `RANK_CUTOFF`."""


def read_queries(paths: list[Path], snapshot: Snapshot) -> list[LabelledQuery]:
    """Return the queries in the JSON Lines files at `paths` that have an answer in a title of `snapshot`."""
    queries: list[LabelledQuery] = []
    for path in paths:
        for line_number, line in enumerate(path.read_bytes().splitlines(), start=1):
            try:
                query = LabelledQuery(**json.loads(line))
                titles = {Identifier.parse(answer).title for answer in query.answers}
                if not isinstance(query.kind, str) or not isinstance(query.query, str):
                    raise TypeError("kind and query must be strings.")
            except (ValueError, TypeError, UscodeError) as error:
                raise UscodeError(
                    f"Line {line_number} of {path} must be a JSON object with kind, query and answers: {error}"
                ) from error
            if not titles.isdisjoint(snapshot.as_of):
                queries.append(query)
    if not queries:
        raise UscodeError(f"Release {snapshot.release} has none of the titles that answer the queries.")
    return queries


def evaluate_ranking(searcher: Searcher, queries: list[LabelledQuery]) -> list[RankingMetrics]:
    """Return the metrics of `searcher` for each kind of `queries`, followed by those for all of them."""
    ranks_by_kind: dict[str, list[float]] = {}
    for query in queries:
        ranks_by_kind.setdefault(query.kind, []).append(_compute_reciprocal_rank(searcher, query))
    all_ranks = [rank for ranks in ranks_by_kind.values() for rank in ranks]
    return [_compute_metrics(kind, ranks) for kind, ranks in (*ranks_by_kind.items(), ("all", all_ranks))]


def _compute_reciprocal_rank(searcher: Searcher, query: LabelledQuery) -> float:
    hits = searcher.search(query.query, limit=RANK_CUTOFF).hits
    return next(
        (1 / rank for rank, hit in enumerate(hits, start=1) if query.is_answer(hit.section_id, bool(hit.note_id))), 0.0
    )


def _compute_metrics(kind: str, reciprocal_ranks: list[float]) -> RankingMetrics:
    values = np.array(reciprocal_ranks)
    return RankingMetrics(
        kind=kind,
        queries=len(values),
        mrr=float(values.mean()),
        standard_error=float(stats.sem(values, ddof=0)) if len(values) > 1 else 0.0,
        first=float(np.mean(values == 1)),
        in_first_ten=float(np.mean(values > 0)),
    )
