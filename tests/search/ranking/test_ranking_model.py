"""Validating `ranking.json`, and choosing between the shipped model and a home's."""

import json
import re

import numpy as np
import pytest

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.ranking.model import (
    HYBRID,
    SHIPPED_MODEL_PATH,
    SIGNAL_NAMES,
    get_trained_model_path,
    load_ranking_model,
)
from uscode_platform.search.searcher import Searcher
from uscode_platform.warehouse.snapshot import Snapshot

SHIPPED_TEXT = SHIPPED_MODEL_PATH.read_text()


def write_trained_model(home, text):
    path = get_trained_model_path(home)
    path.parent.mkdir(parents=True)
    path.write_text(text)


def replace_weight(weight):
    model = json.loads(SHIPPED_TEXT)
    model[HYBRID]["similarity"] = weight
    return json.dumps(model)


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        (SHIPPED_TEXT.replace("term_coverage", "other"), r"'lexical' has unknown keys \[.*'other'"),
        (re.sub(r'"text_length": .*', "", SHIPPED_TEXT), r"'lexical' has missing keys \['text_length'\]"),
        (SHIPPED_TEXT.replace("hybrid", "dense"), r"unknown keys \['dense'\] and missing keys \['hybrid'\]"),
        (replace_weight("1"), "hybrid.similarity must be a finite number, got '1'"),
        (replace_weight(float("nan")), "hybrid.similarity must be a finite number, got nan"),
        ("[]", "must be a JSON object"),
        ("{", "is invalid"),
    ],
    ids=["unknown signal", "missing signal", "unknown variant", "string", "NaN", "array", "truncated"],
)
def test_invalid_model_is_rejected(home, text, expected_message):
    write_trained_model(home, text)
    with pytest.raises(UscodeError, match=expected_message) as error:
        load_ranking_model(home)
    assert str(get_trained_model_path(home)) in str(error.value)


def test_computed_signals_equal_declared_signals(sample):
    engine = Searcher(sample).engine
    names, semantic_model = set(), engine.analyzer.semantic_model
    for query in ("Apiary Protection Act", "APA indemnity", "section 101"):
        first_pass = engine.retriever.run_first_pass(engine.analyzer.analyze_query(query), semantic_model)
        names.update(engine.retriever.compute_signals(first_pass, np.arange(5), semantic_model))
    assert sorted(names) == SIGNAL_NAMES[HYBRID]


def test_search_uses_model_in_snapshot_home(home, sample_home):
    home.path.mkdir()
    home.store.symlink_to(sample_home.store)
    shipped_hits = Searcher(Snapshot(home=home)).search("keeper").hits
    write_trained_model(home, replace_weight(15))
    assert Searcher(Snapshot(home=home)).search("keeper").hits != shipped_hits
