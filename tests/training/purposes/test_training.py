"""Training and evaluation on the sample, with a user's labels."""

import json
import zlib
from dataclasses import replace

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from tests.purposes.passage_factory import build_passages
from uscode_platform.cli.evaluate.purposes import command as evaluate_command
from uscode_platform.cli.train.purposes import command as train_command
from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.classifier import PurposeClassifier
from uscode_platform.purposes.embeddings import WordVectors
from uscode_platform.purposes.model_files import MODEL_FILES, SHIPPED_MODEL_DIRECTORY, VECTORS_FILE, get_model_directory
from uscode_platform.purposes.recurrent import RecurrentModel, encode_passages
from uscode_platform.purposes.tagger import (
    MAX_PREDICATE_TOKENS,
    PredicateTagger,
    build_tag_sequence,
    extract_window,
    extract_window_features,
)
from uscode_platform.training.folds import is_in_test_fold
from uscode_platform.training.purposes import fitting
from uscode_platform.training.purposes.corpus import Corpus
from uscode_platform.training.purposes.evaluation import evaluate_models
from uscode_platform.training.purposes.labels import TEST_LABELS_PATH, TRAINING_LABELS_PATH, read_labels
from uscode_platform.training.purposes.recurrent_network import RecurrentNetwork

LABEL = {"source_id": "/us/usc/t91/s1", "phrase_start": 6, "phrase_end": 9, "predicate_start": 0, "predicate_end": 5}


@pytest.fixture(scope="module")
def labels_path(sample, tmp_path_factory):
    """The shipped models' predictions as labels, with every `definition` relabelled as `example`."""
    rows = sample.query(
        f"SELECT {', '.join(LABEL)}, replace(purpose, 'definition', 'example') AS purpose FROM citation_purposes"
    )
    path = tmp_path_factory.mktemp("labels") / "labels.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def examples(sample, labels_path):
    return Corpus.from_snapshot(sample).build_examples(read_labels([labels_path]))


@pytest.fixture
def run_command(sample_home, home):
    """Run a command in this process, in a home that shares the sample's store and has its own models."""
    home.path.mkdir(exist_ok=True)
    home.store.symlink_to(sample_home.store)
    return lambda command, *arguments: CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def read_archive(path):
    with np.load(path) as archive:
        return {name: array.tolist() for name, array in archive.items()}


def test_training_learns_user_labels_and_is_deterministic(run_command, labels_path, home, tmp_path):
    assert run_command(train_command, "--labels", labels_path, "--output", tmp_path / "first").exit_code == 0
    assert get_model_directory() == SHIPPED_MODEL_DIRECTORY
    assert run_command(train_command, "--labels", labels_path).exit_code == 0
    assert get_model_directory() == home.models / "purposes"
    for name in MODEL_FILES:
        assert read_archive(tmp_path / "first" / name) == read_archive(get_model_directory() / name)
    passages = build_passages("A buoy (as defined in section 2) shall be lit.")
    ((purpose, _),) = PurposeClassifier.load(get_model_directory()).predict_purposes(passages, ["as defined in"])
    assert purpose == "example"


def test_keep_vectors_needs_no_python_3_13(run_command, labels_path, home, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_PYTHON", str(tmp_path / "missing"))
    assert run_command(train_command, "--labels", labels_path, "--keep-vectors").exit_code == 0
    assert read_archive(home.models / "purposes" / VECTORS_FILE) == read_archive(SHIPPED_MODEL_DIRECTORY / VECTORS_FILE)


def test_evaluation_prints_tag_metrics_and_confusion_matrices(run_command, labels_path):
    output = run_command(evaluate_command, "--labels", labels_path).output
    assert "Predicate tags, by 10-fold cross-validation" in output
    assert output.count("label \\ prediction") == 4


def test_evaluation_counts_each_disagreement(run_command, labels_path, examples):
    output = run_command(evaluate_command, "--labels", labels_path, "--test-only", "--json").output
    result = json.loads(output)["test_fold"]
    purposes = [example.label.purpose for example in examples if is_in_test_fold(example.section_id)]
    assert result["predicate_words"]["f1"] == 1
    assert result["supervised"]["accuracy"] == pytest.approx(1 - purposes.count("example") / len(purposes))


@pytest.mark.parametrize("command", [train_command, evaluate_command])
def test_release_that_matches_no_labels_is_rejected(run_command, command):
    with pytest.raises(UscodeError, match="119-100"):
        run_command(command)


def test_training_excludes_the_test_fold(sample, examples):
    training_examples = Corpus.from_snapshot(sample).select_training_examples(examples)
    assert len(training_examples) < len(examples)
    assert all(zlib.crc32(example.section_id.encode()) % 5 for example in training_examples)


@pytest.mark.parametrize(("path", "expected"), [(TRAINING_LABELS_PATH, False), (TEST_LABELS_PATH, True)])
def test_shipped_labels_are_in_their_folds(path, expected):
    section_ids = ["/".join(label.source_id.split("/")[:5]) for label in read_labels([path])]
    non_appendix_ids = [section_id for section_id in section_ids if not section_id.split("/")[3].endswith("a")]
    assert set(map(is_in_test_fold, non_appendix_ids)) == {expected}


def test_label_of_changed_text_is_skipped(sample, examples):
    label, text = examples[0].label, examples[0].passage.text
    current, stale = (replace(label, crc32=zlib.crc32(version.encode())) for version in (text, text + "."))
    assert [example.label for example in Corpus.from_snapshot(sample).build_examples([current, stale])] == [current]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("not JSON", "line 1"),
        (json.dumps(LABEL), "purpose"),
        (json.dumps(LABEL | {"purpose": "unknown"}), "got 'unknown'"),
        (json.dumps(LABEL | {"purpose": "example", "phrase_start": 2}), "predicate_end <= phrase_start"),
        (json.dumps(LABEL | {"purpose": "example", "phrase_start": "6"}), "integers"),
    ],
)
def test_invalid_label_is_rejected(tmp_path, line, message):
    (tmp_path / "labels.jsonl").write_text(line)
    with pytest.raises(UscodeError, match=message):
        read_labels([tmp_path / "labels.jsonl"])


def test_decoding_agrees_with_crfsuite(examples):
    parts_of_speech = PredicateTagger.load(SHIPPED_MODEL_DIRECTORY).parts_of_speech
    crf, tagger = fitting.fit_crf(examples[::2], parts_of_speech), fitting.fit_tagger(examples[::2], parts_of_speech)
    for example in examples:
        features = extract_window_features(example.passage, parts_of_speech)
        window, preceding_count = extract_window(example.passage)
        crf.tagger_.set(features)
        probabilities = [
            crf.tagger_.probability(build_tag_sequence(len(features), preceding_count, length))
            for length in range(min(preceding_count, MAX_PREDICATE_TOKENS) + 1)
            if all(token[0].isalnum() for token in window[preceding_count + 1 - length : preceding_count + 1])
        ]
        assert probabilities[tagger.predict_length(example.passage)] == pytest.approx(max(probabilities), rel=1e-3)


def test_numpy_inference_agrees_with_torch(examples):
    model, passages = RecurrentModel.load(SHIPPED_MODEL_DIRECTORY), [example.passage for example in examples]
    network = RecurrentNetwork(model.weights["words.weight"]).double().eval()
    network.load_state_dict({name: torch.tensor(weights) for name, weights in model.weights.items()})
    inputs = encode_passages(passages, {token: index for index, token in enumerate(model.vocabulary)})
    expected = network(*map(torch.tensor, inputs)).detach().numpy()
    assert model.compute_logits(passages) == pytest.approx(expected, abs=1e-3)


def test_cluster_takes_the_purpose_of_the_nearest_example(examples):
    vectors = WordVectors.load(SHIPPED_MODEL_DIRECTORY)
    centroids = vectors.embed_predicates(["Subject to", "meets the requirements of"]) + 0.01
    assert fitting.label_clusters(centroids, examples, vectors).purposes == ["limitation", "criterion"]


def test_accuracy_on_the_real_code(code):
    examples = Corpus.from_snapshot(code).build_examples(read_labels([TEST_LABELS_PATH]))
    result = evaluate_models(examples, SHIPPED_MODEL_DIRECTORY)
    assert len(examples) == 500
    assert result["predicate_words"]["f1"] >= 0.93
    assert result["supervised"]["accuracy"] >= 0.90
    assert result["supervised"]["macro_f1"] >= 0.78  # One `example` among the 500 changes it by 0.03.
