"""The prefilter: which provisions could define a term, and which of their sentences need the model."""

import re
from collections.abc import Iterator

from uscode_platform.definitions.detection.patterns import QUOTED, TermMatch
from uscode_platform.definitions.sentences import Span

_UNIT = r"(?:this|(?:sub)?(?:section|par(?:agraph|t)|clause|chapter|title)|the preceding)"
_SCOPE_PHRASE = (
    rf"[Ff]or (?:the )?purposes? of (?:determining|(?:applying )?{_UNIT})|(?:[Aa]s|[Ww]hen) used in|In this \w+,"
)
_DEFINING_PHRASE = (
    r"\b(?:[Ss]uch|[Tt]h(?:e|at|is)) (?:terms?|phrase)[ ,]|\bmeans?\b|defined (?:as|to)|referred to|here(?:in)?after"
)

TEXT_CUE = f"“|{_SCOPE_PHRASE}|{_DEFINING_PHRASE}"
"""A candidate's text matches this, or its chapeau `CHAPEAU_CUE`, or its heading `HEADING_CUE`."""
CHAPEAU_CUE = (
    rf"(?:(?:{_SCOPE_PHRASE})[^.“—]{{0,80}}(?:[^f]|[^i]f)|(?:{_SCOPE_PHRASE})|In this \w+"
    r"|following (?:terms|definitions)[^.]{0,300})[—:]$"
)
HEADING_CUE = r"(?i)\b(?:defined|definitions?|meaning)\b"

_SCOPE = re.compile(_SCOPE_PHRASE)
_COPULA = (
    r"(?:is|are|means|includes?|consists?|has|lacks|occurs|exists|constitutes|do(?:es)? not include"
    r"|shall (?:not )?(?:include|consist)"
    r"|(?:shall|should|will|may)(?: not)? be(?:—| (?:an?|the|his|equal|an amount|[$\d]|considered|deemed"
    r"|determined to be|treated as(?= .{1,150} if\b))))"
)
_SUBJECT = r"(?:(?!\b(?:shall|may|which|who|that|if|whether|described in this|specified in this)\b)[^;]){1,130}?"
_STATEMENT = re.compile(rf"(?!(?:[Ii][fn]|[Ww]he\w+|[Nn]o|[Ss]uch|[Aa]ny reference|to|with) ){_SUBJECT} {_COPULA}")
_AFTER_SCOPE = re.compile(rf"(?:(?!\b(?:shall|may|described in this)\b)[^;]){{0,240}}? (?:{_COPULA}|if\b)")
_NOT_THE_NOUN = "".join(
    rf"(?<!\b{word} means)" for word in ("by", "the", "other", "any", "a", "such", "and", "or", "of")
)
_UNQUOTED_DEFINITION = re.compile(
    rf" (?:means{_NOT_THE_NOUN}(?:[—:]|,? (?:an?|the|any|all|each|that|those|with respect)\b)|shall mean\b"
    r"|(?:is|are|be) defined (?:as|to)\b|(?<!commonly )referred to (?:in this \w+ )?as\b"
    r"|(?<=after )called|(?<=he )term (?!of|for|“)[\w ‘’“-]{1,70} (?:includes?|has the|means))"
    r"|\(referred to (?:in this \w+ )?as\b"
)
_QUOTATION = re.compile(QUOTED)
_NON_TERM_PREFIX = re.compile(  # titles, headings, names, amendments and mentions
    r"(?:titled|cited as|known as|headings?|substitut\w+(?: for)?|” for|inserting|striking(?: out)?|depicted as"
    r"|(?:identified|designated|commonly referred to) as|names?|inscriptions?|follows|appropriation|map"
    r"|[^a] references? to"
    r"|(?:given|as|of|to|for|in|from|defin\w+) (?:the|such|that) terms?|”,?(?: and| or)?)[,:]? (?:the |an? )?$"
)
_SUBSTITUTION_SUFFIX = re.compile(r" (?:for “|shall be substituted)")
_MAX_QUOTATION_LENGTH = 120
# Characters of context around a cue. Inference time is proportional to the length of the input.
_CONTEXT_BEFORE, _CONTEXT_AFTER = 130, 210


def find_uncertain_spans(
    text: str, sentences: list[Span], matches: list[TermMatch], *, has_context_cue: bool
) -> list[Span]:
    """Return the sentences that may define a term but have no certain match, trimmed to the context of their cues.

    Args:
        text: A provision's own text.
        sentences: The spans of its sentences.
        matches: The matches of drafting formulas in `text`, ordered by offset.
        has_context_cue: Whether the heading or chapeau announces a definition. If so, the first sentence needs no cue.
    """
    spans = []
    has_context_cue = has_context_cue and not any(match.is_certain for match in matches)
    remaining_matches = iter(matches)
    next_match = next(remaining_matches, None)
    for start, end in sentences:
        sentence_matches = []
        while next_match and next_match.start < end:
            sentence_matches.append(next_match)
            next_match = next(remaining_matches, None)
        if sentence_matches:
            cue_offsets = [match.start for match in sentence_matches if not match.is_certain]
        else:
            cue_offsets = [start + offset for offset in _find_cues(text[start:end], has_context_cue and start == 0)]
        if cue_offsets:
            context_start, context_end = min(cue_offsets) - _CONTEXT_BEFORE, max(cue_offsets) + _CONTEXT_AFTER
            if context_start > start:
                start = max(start, text.rfind(" ", start, context_start) + 1)
            word_end = text.find(" ", context_end, end)
            spans.append((start, end if word_end < 0 else word_end))
    return spans


def _find_cues(sentence: str, has_context_cue: bool) -> Iterator[int]:
    """Yield the offsets in `sentence` of wording that suggests a definition."""
    yield from (cue.start() for cue in _UNQUOTED_DEFINITION.finditer(sentence))
    if has_context_cue and (statement := _STATEMENT.match(sentence)):
        yield from (0, max(0, statement.end() - _CONTEXT_BEFORE))
    scope = _SCOPE.search(sentence)
    if scope and (statement := _AFTER_SCOPE.match(sentence, scope.end())):
        yield from (scope.start(), max(scope.start(), statement.end() - _CONTEXT_BEFORE))
    for quotation in _QUOTATION.finditer(sentence):
        if (
            len(quotation[0]) < _MAX_QUOTATION_LENGTH
            and not _NON_TERM_PREFIX.search(sentence[max(0, quotation.start() - 30) : quotation.start()])
            and not _SUBSTITUTION_SUFFIX.match(sentence, quotation.end())
        ):
            yield quotation.start()
