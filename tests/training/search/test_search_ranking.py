"""Reading labelled queries, and evaluating and training search ranking on them."""

import json

import pytest
from click.testing import CliRunner

from uscode_platform.cli.train.search import command as train_command
from uscode_platform.core.errors import UscodeError
from uscode_platform.search.ranking.model import HYBRID, LEXICAL, SHIPPED_MODEL_PATH, read_ranking_model
from uscode_platform.search.searcher import Searcher
from uscode_platform.search.semantic.embeddings import get_trained_encoder_path
from uscode_platform.search.semantic.passage_encoder import PassageEncoder
from uscode_platform.training.search.evaluation import (
    KIND_TEST_QUERIES_PATH,
    TEST_QUERIES_PATH,
    TUNING_QUERIES_PATH,
    evaluate_ranking,
    read_queries,
)

ANSWERS = {"92 usc 204": "t92/s204", "92 usc 204-205": "t92/s205", "zyzzyva": "t91/s101", "fog horn": "t91/s204"}


@pytest.fixture
def query_path(tmp_path):
    records = [{"kind": "any", "query": query, "answers": [f"/us/usc/{answer}"]} for query, answer in ANSWERS.items()]
    path = tmp_path / "queries.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_metrics(sample, query_path):
    *_, overall = evaluate_ranking(Searcher(sample), read_queries([query_path], sample))
    assert (overall.mrr, overall.first, overall.in_first_ten) == (2.5 / 4, 0.5, 0.75)
    assert overall.standard_error == pytest.approx(0.2073, abs=1e-4)


@pytest.mark.parametrize(
    "line",
    [
        "{",
        '{"kind": "any", "query": "fog"}',
        '{"kind": "any", "query": 1, "answers": []}',
        '{"kind": "any", "query": "fog", "answers": ["91 USC 204"]}',
    ],
)
def test_invalid_query_error_names_line(sample, query_path, line):
    query_path.write_text(f"{query_path.read_text()}\n{line}")
    with pytest.raises(UscodeError, match="Line 5 of"):
        read_queries([query_path], sample)


def test_train_writes_to_home_by_default(home, sample_home, query_path):
    home.path.mkdir()
    home.store.symlink_to(sample_home.store)
    shipped_bytes = SHIPPED_MODEL_PATH.read_bytes()
    result = CliRunner().invoke(train_command, ["--queries", str(query_path)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    model = read_ranking_model(home.path / "models" / "search" / "ranking.json")
    assert any(weight > 0 for name, weight in model[LEXICAL].items() if name.startswith("heading"))
    assert any(weight > 0 for name, weight in model[HYBRID].items() if "similarity" in name)
    assert SHIPPED_MODEL_PATH.read_bytes() == shipped_bytes


def test_train_encoder_writes_a_model_that_separates_subjects(home, sample_home):
    home.path.mkdir()
    home.store.symlink_to(sample_home.store)
    result = CliRunner().invoke(train_command, ["--encoder"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    texts = ["bees and honey", "hives of an apiary", "lighthouse lamp"]
    bees, hives, lamp = PassageEncoder(get_trained_encoder_path(home)).encode_passages([texts] * 3)
    assert bees @ hives > bees @ lamp


def test_test_and_tuning_queries_are_disjoint():
    test_queries, kind_test_queries, tuning_queries = (
        {json.loads(line)["query"].lower() for line in path.read_bytes().splitlines()}
        for path in (TEST_QUERIES_PATH, KIND_TEST_QUERIES_PATH, TUNING_QUERIES_PATH)
    )
    assert len(test_queries) == 100
    assert len(kind_test_queries) >= 200
    assert not (test_queries | kind_test_queries) & tuning_queries


def test_accuracy_on_the_code(code):
    mrr = {row.kind: row.mrr for row in evaluate_ranking(Searcher(code), read_queries([TEST_QUERIES_PATH], code))}
    assert mrr["all"] >= (0.65 if code.has_table("section_embeddings") else 0.55)
    assert mrr["citation"] >= 0.9
