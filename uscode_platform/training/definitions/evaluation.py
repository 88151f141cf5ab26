"""Evaluation of the cascade and its baselines on the test fold, weighted to the whole Code."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.definitions.aggregation import aggregate_definitions
from uscode_platform.definitions.detection import cascade
from uscode_platform.definitions.detection.term_alignment import align_terms
from uscode_platform.definitions.model.extractor import Extractor
from uscode_platform.definitions.model.files import find_model_file
from uscode_platform.definitions.model.records import ModelInput, create_model_inputs
from uscode_platform.definitions.sentences import split_sentences
from uscode_platform.definitions.terms import normalize_term
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.training.definitions import dataset
from uscode_platform.training.definitions.dataset import Example, Label
from uscode_platform.training.definitions.metrics import (
    Scores,
    SystemOutput,
    compute_f1_gain_interval,
    compute_scores,
    divide_or_zero,
)
from uscode_platform.uslm.outline import Provision
from uscode_platform.uslm.tables import LEVELS, PROVISIONS, SECTIONS
from uscode_platform.warehouse.snapshot import Snapshot

SYSTEMS = ("patterns", "logistic regression", "plain encoder", "full model", "cascade")


@dataclass(frozen=True)
class Evaluation:
    """The result of `uscode evaluate definitions`. The field names are JSON keys."""

    labels: int
    """The number of labelled provisions."""
    scores: list[Scores]
    filter_recall: float
    gain: tuple[float, float]
    """A 95% interval for the cascade's detection F1 minus that of the patterns."""


def evaluate_systems(
    snapshot: Snapshot, test_path: Path = dataset.TEST_LABELS, training_path: Path = dataset.TRAINING_LABELS
) -> Evaluation:
    """Run each of `SYSTEMS` on the provisions labelled in `test_path`. The regression is fitted on `training_path`."""
    snapshot.require_tables("citations")
    titles = list(dataset.load_labels(snapshot, test_path))
    regression = _RegressionBaseline(dataset.load_examples(snapshot, training_path)[0])
    plain_model, full_model = (Extractor.load(find_model_file(variant), variant) for variant in ("plain", "full"))
    outputs: dict[str, defaultdict[str, SystemOutput]] = {system: defaultdict(SystemOutput) for system in SYSTEMS}
    candidate_ids = set()
    for title, provisions, tree, labels in titles:
        candidates = cascade.select_candidates(provisions, tree)
        cascade_detections = cascade.classify_candidates(tree, candidates)
        for (provision, matches, _), detection in zip(candidates, cascade_detections, strict=True):
            candidate_ids.add(provision.provision_id)
            outputs["cascade"][provision.provision_id].score = detection.probability
            pattern_scores = (1.0 if match.is_certain else 0.5 for match in matches)
            outputs["patterns"][provision.provision_id].score = max(pattern_scores, default=0)
        model_detections = []
        for provision_id in sorted((label["provision_id"] for label in labels), key=lambda key: tree[key].position):
            provision = tree[provision_id]
            model_inputs = create_model_inputs(tree, provision, split_sentences(provision.text))
            model_detections.append(_detect_by_model(full_model, provision, model_inputs))
            outputs["full model"][provision_id].score = model_detections[-1].probability
            plain_score = max(prediction.probability for prediction in plain_model.predict(model_inputs))
            outputs["plain encoder"][provision_id] = SystemOutput(plain_score, None)
            outputs["logistic regression"][provision_id] = SystemOutput(regression.predict_maximum(model_inputs), None)
        terms_by_system = {
            "patterns": cascade.detect_terms_by_patterns(provisions),
            "full model": cascade.build_defined_terms(tree, model_detections),
            "cascade": cascade.build_defined_terms(tree, cascade_detections),
        }
        frames = _read_aggregation_inputs(snapshot, title, provisions["section_id"])
        for system, defined_terms in terms_by_system.items():
            _record_terms(outputs[system], aggregate_definitions(defined_terms, *frames)[0])
    labels = [_add_term_keys(label, title.tree) for title in titles for label in title.labels]
    label_outputs = {system: [outputs[system][label["provision_id"]] for label in labels] for system in SYSTEMS}
    positives = [label for label in labels if label["terms"]]
    passed_weight = sum(label["weight"] for label in positives if label["provision_id"] in candidate_ids)
    return Evaluation(
        labels=len(labels),
        scores=[compute_scores(system, labels, label_outputs[system]) for system in SYSTEMS],
        filter_recall=divide_or_zero(passed_weight, sum(label["weight"] for label in positives)),
        gain=compute_f1_gain_interval(labels, label_outputs["cascade"], label_outputs["patterns"]),
    )


def _read_aggregation_inputs(snapshot: Snapshot, title: str, section_ids: pl.Series) -> list[pl.DataFrame]:
    """Return the levels, sections, provisions and citations of `title` that the scopes in `section_ids` depend on."""
    levels, sections, provisions, citations = (
        dataset.read_title_rows(snapshot, table, title) for table in (LEVELS, SECTIONS, PROVISIONS, CITATIONS)
    )
    labelled_ids = section_ids.unique().implode()
    is_related = pl.col("source_section_id").is_in(labelled_ids) | pl.col("target_section_id").is_in(labelled_ids)
    citations = citations.filter(is_related, context="text")
    related_ids = pl.concat([section_ids, citations["source_section_id"]]).unique().implode()
    # Every section's own row stays, because a scope can be a range of sections.
    provisions = provisions.filter(pl.col("section_id").is_in(related_ids) | (pl.col("depth") == 0))
    return [levels, sections, provisions, citations]


class _RegressionBaseline:
    """The paper's first baseline: logistic regression on TF-IDF unigrams and bigrams."""

    def __init__(self, examples: Sequence[Example]) -> None:
        vectorizer = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w+|[“”—]", sublinear_tf=True)
        self._pipeline = make_pipeline(vectorizer, LogisticRegression(alpha=1 / 30, max_iter=1000))
        texts = [_join_text(example.model_input) for example in examples]
        self._pipeline.fit(texts, [bool(example.target.terms) for example in examples])

    def predict_maximum(self, model_inputs: Sequence[ModelInput]) -> float:
        """Return the highest probability that one of `model_inputs` is a definition."""
        return float(self._pipeline.predict_proba([*map(_join_text, model_inputs)])[:, 1].max())


def _join_text(model_input: ModelInput) -> str:
    return " ".join([model_input.heading, *(model_input.text[start:end] for start, end in model_input.sentences)])


def _detect_by_model(extractor: Extractor, provision: Provision, inputs: Sequence[ModelInput]) -> cascade.Detection:
    """Return the terms that `extractor` alone detects in the `inputs` of `provision`."""
    predictions = extractor.predict(inputs)
    terms = [
        cascade.AcceptedTerm(match, prediction)
        for model_input, prediction in zip(inputs, predictions, strict=True)
        for match in align_terms(model_input, prediction)
    ]
    return cascade.Detection(provision, terms, max(prediction.probability for prediction in predictions))


def _add_term_keys(label: Label, tree: ProvisionTree) -> Label:
    """Return `label` with a `key` for each term, from its span, or from its `term` where the text says "such term"."""
    text = tree[label["provision_id"]].text
    terms = [
        term | {"key": normalize_term(term.get("term") or text[term["start"] : term["end"]])} for term in label["terms"]
    ]
    return label | {"terms": terms}


def _record_terms(outputs: defaultdict[str, SystemOutput], definitions: pl.DataFrame) -> None:
    """Add the terms and scopes of `definitions` to `outputs`, keeping the first scope of a repeated term."""
    for provision_id, term_key, scope_ids in definitions.select("provision_id", "term_key", "scope_ids").iter_rows():
        output = outputs[provision_id]
        output.terms = {term_key: frozenset(scope_ids)} | (output.terms or {})
