"""Fitting of the CRF, the clusters and the classifier to labelled citations."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from HanTa.HanoverTagger import HanoverTagger
from scipy.optimize import minimize_scalar
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn_crfsuite import CRF
from threadpoolctl import threadpool_limits

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.classifier import PurposeClassifier, RegressionModel, compute_softmax
from uscode_platform.purposes.embeddings import PredicateClusters, WordVectors, compute_distances
from uscode_platform.purposes.features import extract_features
from uscode_platform.purposes.model_files import FloatArray
from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.tables import CLUSTER_COUNT, PURPOSE_NAMES
from uscode_platform.purposes.tagger import (
    TAGS,
    PredicateTagger,
    build_tag_sequence,
    extract_window,
    extract_window_features,
)
from uscode_platform.purposes.tokens import CITATION_TOKEN
from uscode_platform.training.purposes.labels import Example

_CALIBRATION_FOLD_COUNT = 3
_CHOSEN_SAMPLE_WEIGHT = 0.2  # Citations selected as hard or rare would otherwise outweigh the random sample.
_ABSENT_CLASS_LOGIT = -30.0  # For a purpose that no label has.
_MIN_CLASS_COUNT = 3


def split_folds(examples: Sequence[Example], fold_count: int) -> Iterator[tuple[list[Example], list[Example]]]:
    """Yield `fold_count` pairs of training and validation `examples`. Validation has only randomly sampled ones.

    A section repeats its own wording, so all of its examples go in one fold.
    """
    section_ids = [example.section_id for example in examples]
    splitter = GroupKFold(fold_count, shuffle=True, random_state=0)
    for training_indices, validation_indices in splitter.split(section_ids, groups=section_ids):
        yield (
            [examples[index] for index in training_indices],
            [examples[index] for index in validation_indices if not examples[index].label.chosen],
        )


def tag_parts_of_speech(vocabulary: Sequence[str]) -> dict[str, str]:
    """Return the most probable tag of each word of `vocabulary`. The CRF stores them, so a build runs no POS tagger."""
    pos_tagger = HanoverTagger("morphmodel_en.pgz")
    special_tags = dict.fromkeys(",;:.()[]—“”", "PUN") | {CITATION_TOKEN: "CITE"}
    return {word: pos_tagger.analyze(word)[1] for word in vocabulary} | special_tags


def fit_crf(examples: Sequence[Example], parts_of_speech: Mapping[str, str]) -> CRF:
    """Fit a CRFsuite model to the `examples` whose predicate lies within the tagging window."""
    feature_sequences, tag_sequences = [], []
    for example in examples:
        window, preceding_count = extract_window(example.passage)
        if (length := example.predicate_length) is not None and length <= preceding_count:
            feature_sequences.append(extract_window_features(example.passage, parts_of_speech))
            tag_sequences.append(build_tag_sequence(len(window) - 2, preceding_count, length))
    return CRF(c1=0.05, c2=0.1, max_iterations=100, all_possible_transitions=True).fit(feature_sequences, tag_sequences)


def fit_tagger(examples: Sequence[Example], parts_of_speech: Mapping[str, str]) -> PredicateTagger:
    """Fit a CRF to `examples`, and copy its weights into a `PredicateTagger`."""
    crf = fit_crf(examples, parts_of_speech)
    state_weights, transition_weights = crf.state_features_, crf.transition_features_
    weights = {name: [state_weights.get((name, tag), 0.0) for tag in TAGS] for name, _ in sorted(state_weights)}
    transitions = [[transition_weights.get((tag, next_tag), 0.0) for next_tag in TAGS] for tag in TAGS]
    return PredicateTagger(weights, transitions, parts_of_speech)


def fit_centroids(predicate_counts: Mapping[str, int], vectors: WordVectors, seed: int) -> FloatArray:
    """Return the k-means centroids of the predicates in `predicate_counts`, each weighted by its citation count."""
    with threadpool_limits(1):
        model = KMeans(CLUSTER_COUNT, n_init=10, random_state=seed)
        model.fit(vectors.embed_predicates(list(predicate_counts)), sample_weight=list(predicate_counts.values()))
    return np.asarray(model.cluster_centers_)


def label_clusters(centroids: FloatArray, examples: Sequence[Example], vectors: WordVectors) -> PredicateClusters:
    """Give each of `centroids` the purpose of the nearest of `examples`, by majority vote among those that tie."""
    purposes = np.array([example.label.purpose for example in examples])
    distances = compute_distances(centroids, vectors.embed_predicates([example.predicate for example in examples]))
    cluster_purposes = [Counter(purposes[row == row.min()].tolist()).most_common(1)[0][0] for row in distances]
    return PredicateClusters(centroids, cluster_purposes)


def fit_classifier(
    examples: Sequence[Example], tagger: PredicateTagger, vectors: WordVectors, seed: int
) -> PurposeClassifier:
    """Fit an uncalibrated classifier to `examples`. It uses the predicates that `tagger` finds, as a build does."""
    from uscode_platform.training.purposes.recurrent_network import fit_recurrent_model

    class_indices = _get_class_indices(examples)
    if (class_count := len(set(class_indices))) < _MIN_CLASS_COUNT:
        raise UscodeError(f"Each fold of the labels needs at least {_MIN_CLASS_COUNT} purposes, got {class_count}.")
    passages, predicates = tag_examples(examples, tagger)
    sample_weights = [_CHOSEN_SAMPLE_WEIGHT if example.label.chosen else 1.0 for example in examples]
    vectorizer = CountVectorizer(analyzer=sorted, min_df=2)
    matrix = vectorizer.fit_transform(map(extract_features, passages, predicates, strict=True))
    with threadpool_limits(1):
        model = LogisticRegression(alpha=0.4, max_iter=500).fit(matrix, class_indices, sample_weight=sample_weights)
        recurrent = fit_recurrent_model(passages, class_indices, sample_weights, vectors, seed)
    weights = np.zeros((matrix.shape[1], len(PURPOSE_NAMES)))
    bias = np.full(len(PURPOSE_NAMES), _ABSENT_CLASS_LOGIT)
    weights[:, model.classes_], bias[model.classes_] = model.coef_.T, model.intercept_
    return PurposeClassifier(RegressionModel(vectorizer.get_feature_names_out().tolist(), weights, bias), recurrent)


def fit_temperature(examples: Sequence[Example], tagger: PredicateTagger, vectors: WordVectors, seed: int) -> float:
    """Return the softmax temperature that minimizes the cross-validated log loss on `examples`."""
    fold_logits, class_indices = [], []
    for training, validation in split_folds(examples, _CALIBRATION_FOLD_COUNT):
        classifier = fit_classifier(training, tagger, vectors, seed)
        fold_logits.append(classifier.compute_logits(*tag_examples(validation, tagger)))
        class_indices += _get_class_indices(validation)
    logits = np.vstack(fold_logits)

    def compute_log_loss(temperature: float) -> float:
        return -float(np.log(compute_softmax(logits / temperature)[np.arange(len(logits)), class_indices]).mean())

    return float(minimize_scalar(compute_log_loss, bounds=(0.3, 5), method="bounded").x)


def tag_examples(examples: Sequence[Example], tagger: PredicateTagger) -> tuple[list[Passage], list[str]]:
    """Return the passages of `examples`, and the predicate that `tagger` finds in each."""
    passages = [example.passage for example in examples]
    return passages, [tagger.predict_text(passage) for passage in passages]


def _get_class_indices(examples: Sequence[Example]) -> list[int]:
    return [PURPOSE_NAMES.index(example.label.purpose) for example in examples]
