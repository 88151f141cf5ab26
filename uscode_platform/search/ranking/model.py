"""The ranking model, `ranking.json`: a weight for each signal, with and without embeddings."""

import json
import math
from pathlib import Path

import numpy as np

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.search.index.segment import Field, FloatArray

type Signals = dict[str, FloatArray]
"""Ranking features by name, each with a value between 0 and 1 for each of some documents."""

type RankingModel = dict[str, dict[str, float]]
"""Weights by variant (`LEXICAL` or `HYBRID`), then by signal name."""

SHIPPED_MODEL_PATH = Path(__file__).with_name("ranking.json")

LEXICAL = "lexical"
HYBRID = "hybrid"

# Lawyers mostly search for rules of conduct, while much of the Code tells agencies what to spend and report.
DENSITY_WORDS = ("person", "individual", "court", "unlawful", "secretary", "appropriated", "program", "report")

FIELD_MEASURES = ("bm25", "line_coverage", "line_overlap", "proximity")

MEASURES_BY_FIELD = {
    Field.HEADING: ("line_overlap", "proximity"),
    Field.SUBHEADING: ("proximity",),
    Field.TEXT: ("line_coverage", "line_overlap", "proximity"),
    Field.NUMBER: ("bm25", "line_coverage", "line_overlap"),
    Field.LEVEL_HEADING: ("bm25", "line_overlap", "proximity"),
    Field.DEFINED_TERM: ("line_overlap",),
    Field.ACT_NAME: ("bm25",),
    Field.NOTE: ("line_coverage", "line_overlap", "proximity"),
    Field.CITING_TEXT: ("bm25", "line_coverage", "line_overlap", "proximity"),
    Field.GLOSS: ("line_coverage", "line_overlap", "proximity"),
    Field.LEAD_IN: ("bm25", "line_overlap", "proximity"),
}
"""The measures of each index field that are signals, such as `heading_line_overlap`. The others fitted to weight 0."""

STATIC_SIGNALS = (
    "is_note",
    "is_in_force",
    "text_length",
    "note_length",
    "annotation_length",
    "source_credit_length",
    *(f"density_of_{word}" for word in DENSITY_WORDS),
)
"""The signals that do not depend on the query. Only these can have a negative weight."""

_LEXICAL_SIGNALS = (
    *STATIC_SIGNALS,
    "term_coverage",
    "passage_terms",
    "relative_passage_terms",
    *(f"{field.name.lower()}_{measure}" for field, measures in MEASURES_BY_FIELD.items() for measure in measures),
    "act_first_section",
    "act_chapter",
    "act_chapter_with_terms",
    "section_number",
    "most_cited_section_number",
)
_SEMANTIC_SIGNALS = (
    "similarity",
    "relative_similarity",
    "opening_similarity",
    "chapter_similarity",
    "sibling_similarity",
)

SIGNAL_NAMES = {LEXICAL: sorted(_LEXICAL_SIGNALS), HYBRID: sorted((*_LEXICAL_SIGNALS, *_SEMANTIC_SIGNALS))}
"""The exact keys of a ranking model."""


def compute_relevance(model: RankingModel, signals: Signals) -> FloatArray:
    """Return the weighted sum of `signals`, which is in log-odds. An absent signal counts as 0."""
    weights = model[HYBRID if "similarity" in signals else LEXICAL]
    relevance: FloatArray = np.sum([weights[name] * signals[name] for name in sorted(signals)], axis=0)
    return relevance


def get_trained_model_path(home: Home) -> Path:
    """Return the default output of `uscode train search` in `home`."""
    return home.models / "search" / SHIPPED_MODEL_PATH.name


def load_ranking_model(home: Home) -> RankingModel:
    """Return the model trained in `home` if there is one, and otherwise the shipped model."""
    trained_path = get_trained_model_path(home)
    if not trained_path.exists():
        return read_ranking_model(SHIPPED_MODEL_PATH)
    try:
        return read_ranking_model(trained_path)
    except UscodeError as error:
        raise UscodeError(
            f"{error} Delete the file to use the shipped weights. `uscode train search` can then fit new ones."
        ) from error


def read_ranking_model(path: Path) -> RankingModel:
    """Read the model at `path`, and raise UscodeError unless it has a finite weight for exactly `SIGNAL_NAMES`."""
    try:
        model: RankingModel = json.loads(path.read_bytes(), parse_int=float)
        _check_keys(model, list(SIGNAL_NAMES), "the top level")
        for variant, weights in model.items():
            _check_keys(weights, SIGNAL_NAMES[variant], repr(variant))
            for name, weight in weights.items():
                if not isinstance(weight, float) or not math.isfinite(weight):
                    raise ValueError(f"{variant}.{name} must be a finite number, got {weight!r}")
    except (OSError, ValueError) as error:
        raise UscodeError(f"The ranking model {path} is invalid: {error}.") from error
    return model


def _check_keys(value: object, expected_keys: list[str], location: str) -> None:
    """Raise ValueError, naming `location`, unless `value` is a dictionary with exactly `expected_keys`."""
    if not isinstance(value, dict):
        raise ValueError(f"{location} must be a JSON object, got {type(value).__name__}")
    differences = {"unknown": value.keys() - expected_keys, "missing": set(expected_keys) - value.keys()}
    if problems := [f"{kind} keys {sorted(keys)}" for kind, keys in differences.items() if keys]:
        raise ValueError(f"{location} has {' and '.join(problems)}")
