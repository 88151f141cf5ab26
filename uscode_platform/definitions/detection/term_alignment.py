"""Alignment of the token spans that the model predicts with whole terms."""

import re
from collections.abc import Sequence

from uscode_platform.definitions.detection import patterns
from uscode_platform.definitions.detection.patterns import TermMatch
from uscode_platform.definitions.model.records import ModelInput, Prediction
from uscode_platform.definitions.sentences import Span, find_sentence
from uscode_platform.definitions.terms import WORD

_WORD = re.compile(WORD)
_STOP_WORDS = frozenset({"a", "an", "the", "of", "to", "for", "and", "or"})
_HEADING = re.compile(r"(?:definition of )?“?(.*?)”?(?: defined)?[.—]{0,3}", re.IGNORECASE)


def align_terms(
    model_input: ModelInput,
    prediction: Prediction,
    pattern_matches: Sequence[TermMatch] = (),
    accepted_matches: Sequence[TermMatch] = (),
) -> list[TermMatch]:
    """Return the terms of `prediction` that overlap none of `accepted_matches`.

    A term that starts at the same offset as one of `pattern_matches` takes its kind from that match.
    """
    text = model_input.text
    spans = [span for predicted in prediction.terms for span in _align_to_quotations(model_input, predicted)]
    spans = spans or [span for predicted in prediction.terms for span in _align_to_words(model_input, predicted)]
    kind_by_start = {match.start: match.kind for match in pattern_matches}
    matches: list[TermMatch] = []
    for start, end in spans:
        if not any(start < other.end and end > other.start for other in (*accepted_matches, *matches)):
            kind = "alias" if patterns.is_alias(text, start) else patterns.infer_kind(text, end)
            matches.append(TermMatch(start, end, kind_by_start.get(start, kind)))
    return matches


def _align_to_quotations(model_input: ModelInput, span: Span) -> list[Span]:
    """Return every term of each list of quotations that overlaps `span`."""
    quoted_lists = patterns.QUOTED_LIST.finditer(model_input.text, *find_sentence(model_input.sentences, span[0]))
    overlapping = (match for match in quoted_lists if match.start() < span[1] and match.end() > span[0])
    return [term for match in overlapping for term in patterns.split_quoted_list(match)]


def _align_to_words(model_input: ModelInput, span: Span) -> list[Span]:
    """Extend `span` to a repetition of the heading that contains it, or else to whole words without stop words."""
    text, sentence = model_input.text, find_sentence(model_input.sentences, span[0])
    if (heading := _HEADING.fullmatch(model_input.heading)) and heading[1]:
        for repetition in re.compile(rf"\b{re.escape(heading[1])}\b", re.IGNORECASE).finditer(text, *sentence):
            if repetition.start() <= span[0] and span[1] <= repetition.end():
                return [repetition.span()]
    words = [word for word in _WORD.finditer(text, *sentence) if word.start() < span[1] and word.end() > span[0]]
    content_words = [word for word in words if word[0].lower() not in _STOP_WORDS]
    return [(content_words[0].start(), content_words[-1].end())] if content_words else []
