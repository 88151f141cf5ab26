"""`uscode search`, `uscode evaluate search` and `uscode train search`."""

import json

import pytest

ANSWERS = {"92 usc 204": "t92/s204", "92 usc 204-205": "t92/s205", "zyzzyva": "t91/s101", "fog horn": "t91/s204"}


@pytest.fixture
def query_path(tmp_path):
    records = [{"kind": "any", "query": query, "answers": [f"/us/usc/{answer}"]} for query, answer in ANSWERS.items()]
    path = tmp_path / "queries.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_json_lists_the_hits(run_on_sample):
    [hit] = json.loads(run_on_sample("search", "foulb*", "--titles", "92", "--json").stdout)
    assert hit.keys() >= {"section_id", "heading", "snippet", "score"}
    assert hit["section_id"] == "/us/usc/t92/s204"


def test_a_malformed_expression_is_an_error(run_on_sample):
    assert "never closed" in run_on_sample("search", "(bees OR honey", fails=True).stderr


def test_evaluate_prints_the_metrics(run_on_sample, query_path):
    *_, overall = json.loads(run_on_sample("evaluate", "search", "--queries", query_path, "--json").stdout)
    assert (overall["mrr"], overall["first"], overall["in_first_ten"]) == (2.5 / 4, 0.5, 0.75)


def test_train_writes_weights_with_and_without_semantic_features(run_on_sample, query_path, tmp_path):
    run_on_sample("train", "search", "--queries", query_path, "--output", tmp_path / "weights.json")
    lexical_weights, hybrid_weights = json.loads((tmp_path / "weights.json").read_text()).values()
    assert lexical_weights.keys() < hybrid_weights.keys()
    assert any(weight > 0 for name, weight in lexical_weights.items() if name.startswith("heading"))
