"""The detection cascade: a prefilter, then drafting formulas where they are certain, then the transformer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import polars as pl

from uscode_platform.core.settings import Settings
from uscode_platform.definitions.detection import cues, patterns
from uscode_platform.definitions.detection.patterns import TermMatch
from uscode_platform.definitions.detection.term_alignment import align_terms
from uscode_platform.definitions.model.files import find_model_file
from uscode_platform.definitions.model.records import ModelInput, Prediction, create_model_inputs
from uscode_platform.definitions.sentences import Span, split_sentences
from uscode_platform.definitions.tables import DEFINED_TERMS
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision

if TYPE_CHECKING:
    from uscode_platform.definitions.model.extractor import Extractor

_DEFINING_CHAPEAU = re.compile(r"”[^“.]{0,150}[—:]$")

type _TermHistory = dict[str, list[tuple[int, list[str]]]]
"""For each provision, the depth and the terms of each defining provision seen so far in its subtree."""


class Candidate(NamedTuple):
    """A provision that passed the prefilter."""

    provision: Provision
    pattern_matches: list[TermMatch]
    uncertain_spans: list[Span]
    """The sentences that the model must classify."""


class AcceptedTerm(NamedTuple):
    """A detected term. `prediction` is None if a drafting formula decided it."""

    match: TermMatch
    prediction: Prediction | None = None


class Detection(NamedTuple):
    """The terms that a provision defines, and the probability that it defines any."""

    provision: Provision
    terms: list[AcceptedTerm]
    probability: float = 1.0


def detect_terms(provisions: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `defined_terms` for one title's `provisions`."""
    tree = ProvisionTree(provisions)
    return build_defined_terms(tree, classify_candidates(tree, select_candidates(provisions, tree)))


def detect_terms_by_patterns(provisions: pl.DataFrame) -> pl.DataFrame:
    """Return the baseline's rows of `defined_terms`: every match of a formula in `provisions`, certain or not."""
    tree = ProvisionTree(provisions)
    detections = [
        Detection(candidate.provision, [*map(AcceptedTerm, candidate.pattern_matches)])
        for candidate in select_candidates(provisions, tree)
    ]
    return build_defined_terms(tree, detections)


def select_candidates(provisions: pl.DataFrame, tree: ProvisionTree) -> list[Candidate]:
    """Return the `provisions` that match a drafting formula or have a sentence for the model."""
    chapeau_ids = provisions.filter(pl.col("text").str.contains(cues.CHAPEAU_CUE))["provision_id"].implode()
    cued_provisions = provisions.with_columns(
        has_context_cue=pl.col("parent_id").is_in(chapeau_ids) | pl.col("heading").str.contains(cues.HEADING_CUE)
    ).filter(pl.col("text") != "", pl.col("has_context_cue") | pl.col("text").str.contains(cues.TEXT_CUE))
    candidates = []
    for provision_id, has_context_cue in cued_provisions.select("provision_id", "has_context_cue").iter_rows():
        provision = tree[provision_id]
        text, chapeau = provision.text, tree.get_chapeau(provision)[-400:]
        sentences = split_sentences(text)
        matches = patterns.find_terms(text, sentences, chapeau)
        uncertain_spans = cues.find_uncertain_spans(text, sentences, matches, has_context_cue=has_context_cue)
        if uncertain_spans and not matches and text[0].islower() and _DEFINING_CHAPEAU.search(chapeau):
            # The first sentence completes the parent's `The term “crop”—`, so it defines nothing itself.
            uncertain_spans = [span for span in uncertain_spans if span[0]]
        if matches or uncertain_spans:
            candidates.append(Candidate(provision, matches, uncertain_spans))
    return candidates


def classify_candidates(tree: ProvisionTree, candidates: Sequence[Candidate]) -> list[Detection]:
    """Return a detection for each of `candidates`. The model is loaded only if one has an uncertain span."""
    input_groups = [create_model_inputs(tree, provision, spans) for provision, _, spans in candidates]
    predictions = iter(_run_model([model_input for group in input_groups for model_input in group]))
    detections = []
    for (provision, pattern_matches, _), model_inputs in zip(candidates, input_groups, strict=True):
        terms = [AcceptedTerm(match) for match in pattern_matches if match.is_certain]
        probability = float(bool(terms))
        for model_input, prediction in zip(model_inputs, predictions, strict=False):
            matches = align_terms(model_input, prediction, pattern_matches, [term.match for term in terms])
            terms += [AcceptedTerm(match, prediction) for match in matches]
            probability = max(probability, prediction.probability)
        detections.append(Detection(provision, terms, probability))
    return detections


def _run_model(model_inputs: Sequence[ModelInput]) -> list[Prediction]:
    if not model_inputs:
        return []
    path = find_model_file()
    modified_ns = path.stat().st_mtime_ns if path.is_file() else None
    return _load_extractor(path, (modified_ns, Settings().definitions_encoder)).predict(model_inputs)


@lru_cache(maxsize=1)
def _load_extractor(path: Path, _cache_key: object) -> Extractor:
    """Load the model at `path` once per process, and again when `_cache_key` changes, as it does after training."""
    from uscode_platform.definitions.model.extractor import Extractor  # Importing torch takes seconds.

    return Extractor.load(path)


def build_defined_terms(tree: ProvisionTree, detections: Sequence[Detection]) -> pl.DataFrame:
    """Return `detections` as rows of `defined_terms`, with each `such term` resolved to its antecedent."""
    rows = []
    history: _TermHistory = defaultdict(list)
    for provision, accepted_terms, _ in detections:
        terms: list[str] = []
        for match, prediction in sorted(accepted_terms, key=lambda accepted: accepted.match):
            if match.is_back_reference:
                term = terms[-1] if terms else _find_antecedent(tree, provision, history)
            else:
                term = provision.text[match.start : match.end]
                if match.kind != "alias":
                    terms.append(term)
            if term:
                decision = ("model", round(prediction.probability, 3)) if prediction else ("pattern", None)
                scope_start = prediction.scope[0] if prediction and prediction.scope else None
                rows.append((provision.provision_id, match.start, match.end, term, match.kind, *decision, scope_start))
        if terms:
            for ancestor in tree.iterate_lineage(provision):
                history[ancestor.provision_id].append((provision.depth, terms))
    return DEFINED_TERMS.create_frame(rows)


def _find_antecedent(tree: ProvisionTree, provision: Provision, history: _TermHistory) -> str | None:
    """Return the first term of the nearest chapeau or earlier sibling of `provision`, ignoring their descendants."""
    for ancestor in tree.iterate_lineage(provision):
        if entries := history.get(ancestor.provision_id):
            _, terms = min(reversed(entries[-50:]), key=lambda entry: entry[0])
            return terms[0]
    return None
