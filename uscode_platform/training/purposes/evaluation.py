"""Evaluation of the purpose models on the test fold, and by cross-validation on the training labels."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uscode_platform.purposes.classifier import PurposeClassifier
from uscode_platform.purposes.direction import get_direction
from uscode_platform.purposes.embeddings import PredicateClusters, WordVectors
from uscode_platform.purposes.tagger import TAGS, PredicateTagger, build_tag_sequence
from uscode_platform.purposes.tokens import TOKEN_PATTERN
from uscode_platform.training.intervals import compute_proportion_interval
from uscode_platform.training.purposes import fitting
from uscode_platform.training.purposes.labels import Example
from uscode_platform.training.purposes.metrics import (
    compute_calibration_bins,
    compute_class_metrics,
    compute_purpose_metrics,
)

_FOLD_COUNT = 10


def evaluate_models(examples: Sequence[Example], model_directory: Path) -> dict[str, Any]:
    """Return the metrics of the models in `model_directory` on `examples`. Both methods use predicted predicates."""
    tagger = PredicateTagger.load(model_directory)
    expected = [example.label.purpose for example in examples]
    passages, predicates = fitting.tag_examples(examples, tagger)
    predictions = PurposeClassifier.load(model_directory).predict_purposes(passages, predicates)
    classifier_purposes, confidences = zip(*predictions, strict=True)
    embeddings = WordVectors.load(model_directory).embed_predicates(predicates)
    cluster_purposes = PredicateClusters.load(model_directory).predict_purposes(embeddings)
    is_correct = [label == purpose for label, purpose in zip(expected, classifier_purposes, strict=True)]
    return {
        "predicate_words": _evaluate_predicate_tokens(examples, tagger),
        "supervised": compute_purpose_metrics(expected, classifier_purposes),
        "clusters": compute_purpose_metrics(expected, cluster_purposes),
        "calibration": compute_calibration_bins(confidences, is_correct),
    }


def evaluate_purposes(examples: Sequence[Example], model_directory: Path) -> dict[str, Any]:
    """Return the classifier's metrics alone, for `examples` that have no labelled predicates."""
    passages, predicates = fitting.tag_examples(examples, PredicateTagger.load(model_directory))
    predictions = PurposeClassifier.load(model_directory).predict_purposes(passages, predicates)
    return compute_purpose_metrics([example.label.purpose for example in examples], [row[0] for row in predictions])


def evaluate_directions(examples: Sequence[Example]) -> dict[str, Any]:
    """Return the accuracy of `direction` on `examples`, which are exceptions with a labelled direction."""
    correct_count = sum(get_direction(example.passage) == example.label.direction for example in examples)
    return {
        "citations": len(examples),
        "accuracy": correct_count / len(examples),
        "accuracy_interval": list(compute_proportion_interval(correct_count, len(examples))),
    }


def cross_validate_models(examples: Sequence[Example], model_directory: Path) -> dict[str, Any]:
    """Return the metrics of 10-fold cross-validation on `examples`, scoring only the randomly sampled ones.

    The word vectors, centroids and parts of speech are unsupervised, so they are loaded from `model_directory`.
    """
    parts_of_speech = PredicateTagger.load(model_directory).parts_of_speech
    vectors = WordVectors.load(model_directory)
    centroids = PredicateClusters.load(model_directory).centroids
    expected_tags: list[str] = []
    predicted_tags: list[str] = []
    expected_purposes: list[str] = []
    classifier_purposes: list[str] = []
    cluster_purposes: list[str] = []
    for training, validation in fitting.split_folds(examples, _FOLD_COUNT):
        tagger = fitting.fit_tagger(training, parts_of_speech)
        for example in validation:
            if (length := example.predicate_length) is not None:
                citation_index = len(example.passage.tokens_before)
                token_count = citation_index + 1 + len(example.passage.tokens_after)
                expected_tags += build_tag_sequence(token_count, citation_index, length)
                predicted_tags += build_tag_sequence(
                    token_count, citation_index, tagger.predict_length(example.passage)
                )
        expected_purposes += [example.label.purpose for example in validation]
        passages, predicates = fitting.tag_examples(validation, tagger)
        classifier = fitting.fit_classifier(training, tagger, vectors, seed=0)
        classifier_purposes += [purpose for purpose, _ in classifier.predict_purposes(passages, predicates)]
        clusters = fitting.label_clusters(centroids, training, vectors)
        cluster_purposes += clusters.predict_purposes(vectors.embed_predicates(predicates))
    return {
        "tags": compute_class_metrics(expected_tags, predicted_tags, TAGS),
        "supervised": compute_purpose_metrics(expected_purposes, classifier_purposes),
        "clusters": compute_purpose_metrics(expected_purposes, cluster_purposes),
    }


def _evaluate_predicate_tokens(examples: Sequence[Example], tagger: PredicateTagger) -> dict[str, float]:
    """Return the token-level precision, recall and F1 of the predicates that `tagger` finds in `examples`."""
    # A true negative changes none of these metrics, and scikit-learn rejects empty input.
    is_expected, is_predicted = [False], [False]
    for example in examples:
        label, text = example.label, example.passage.text
        expected, predicted = (
            {match.start() for match in TOKEN_PATTERN.finditer(text, *span)}
            for span in ((label.predicate_start, label.predicate_end), tagger.predict_span(example.passage))
        )
        for offset in expected | predicted:
            is_expected.append(offset in expected)
            is_predicted.append(offset in predicted)
    return compute_class_metrics(is_expected, is_predicted, [True])[True]
