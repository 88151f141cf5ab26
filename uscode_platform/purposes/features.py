"""Features of a citation for the logistic regression.

Most are tokens at fixed positions around the citation. The rest are categories of cue phrases further away, for the
cases in which the wider sentence decides: "no tax shall be imposed under section 9" is an exception to section 9.
Feature and category names are keys in the stored models, so renaming one requires retraining.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.tokens import CITATION_TOKEN

_LONG_WINDOW_TOKENS = 24
_SHORT_WINDOW_TOKENS = 14
_DISTANCE_BUCKETS = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, *[5] * _LONG_WINDOW_TOKENS)
_CLAUSE_DELIMITERS = frozenset((",", ";", ")", CITATION_TOKEN))
_PREPOSITIONS = frozenset(("under", "of", "in", "by", "to", "with"))

_AFFECT = r"(?:affect|alter|amend|modif|impair|supersed|repeal|abrogat|preclud|limit|prohibit|prevent)\w*"

# Patterns over space-separated lower-case tokens. When two categories match at one offset, the earlier one wins.
_CUES_BEFORE = {
    "excepted": r"except (?:as|to the extent|where|when|insofar)(?: otherwise)?",
    "proviso": r"except that|provided , that|notwithstanding that",
    "besides": r"except|excluding|other than|but not|rather than|in lieu of|instead of",
    "despite": r"notwithstanding|without (?:regard|reference) to|but for|irrespective of|regardless of",
    "waived": r"waive|waives|waived|waiver of|disregard\w*|suspend|suspended|(?:exempt\w*|exclud\w+) from|exempt",
    "unbound": r"(?:not|no longer) (?:be )?(?:subject to|required|bound|liable|taken into account|reviewable|impose)",
    "unapplied": r"not (?:be applicable|apply)",
    "omitted": r"not include",
    "unaffected": rf"nothing|construed|not (?:be deemed to )?{_AFFECT}",
    "affects": r"(?:affect|alter|modif|impair|supersed)\w*",
    "cap": r"(?:not|not to) exceed|exceeds?|exceeding|in excess of|(?:more|greater) than|maximum",
    "no": r"no|none|neither|without",
    "forbidden": r"(?:may|shall) not",
    "not": r"not",
    "review": r"review",
    "limit": r"limit|limits|limited|limitations?|restrictions?|ceiling",
    "condition": r"conditions?",
    "subject": r"subject to",
    "extent": r"to the extent|only",
    "consistent": r"(?:in)?consistent with",
    "test": r"meets?|meeting|met|satisf(?:y|ies|ied|ying)|compl(?:y|ies|ied|iance|ying)|conforms?",
    "breach": r"violat\w+|prohibited|unlawful|adulterated|misbranded|punishable|liable|inadmissible|deportable",
    "standard": r"criteria|criterion|standards?|tests?|factors",
    "requirement": r"requirements?|prohibitions?|rules",
    "eligible": r"(?:in)?eligib\w+|qualif(?:y|ies|ied)",
    "entitled": r"entitled",
    "measure": r"determined|determining|comput\w+|calculat\w+|measured|adjusted|taken into account|counted|fixed",
    "deemed": r"treated|considered|deemed|classified|constitutes?",
    "rate": r"rates?|percentage|formula|executive schedule|general schedule",
    "manner": r"manner|procedures?|process|methods?|similar to",
    "accordance": r"in accordance with|according to",
    "power": r"authority|authorities|powers?|delegat\w+|vested|conferred",
    "funds": r"authorized to be appropriated|appropriat\w+|amounts?|funds|sums",
    "authorized": r"authorized?|authorizes|permitted",
    "may": r"may",
    "instance": r"including|such as|for example|not limited to",
    "version": r"amend\w+|repeal\w*|added|redesignated|modified",
    "dated": r"in effect|enactment|effective date",
    "meaning": r"means|meanings?|term|terms|includes?|defin\w+",
    "purposes": r"purposes? of",
    "applies": r"appl(?:y|ies|ying|ication of|icability of|icable)",
    "following": r"following|as follows",
}
_CUES_AFTER = {
    "unapplied": r"(?:not|no longer|cease to) (?:be )?(?:appl\w+|effective)|inapplicable",
    "only": r"only apply|apply only",
    "applies": r"appl(?:y|ies|ied)|be applicable|govern",
    "off": r"waived|disregarded|not be (?:taken|required|imposed)|to the contrary|superseded|suspended",
    "unaffected": r"construed",
    "cap": r"not exceed",
    "test": r"met|satisfied|complied",
    "earlier": r"in effect (?:\w+ )?(?:before|prior|on the day)|existed",
    "dated": r"in effect",
    "repealed": r"repealed|(?:is|are) (?:hereby )?amended",
    "version": r"amended|added|redesignated",
}


def _compile_cues(cues: Mapping[str, str]) -> re.Pattern[str]:
    """Compile `cues` into one pattern with a named group for each category."""
    alternatives = "|".join(f"(?P<{category}>{pattern})" for category, pattern in cues.items())
    return re.compile(rf" (?:{alternatives})(?= )")


_CUE_BEFORE_PATTERN = _compile_cues(_CUES_BEFORE)
_CUE_AFTER_PATTERN = _compile_cues(_CUES_AFTER)


def extract_features(passage: Passage, predicate: str) -> set[str]:
    """Return the names of the binary features that hold for the citation in `passage`, given its `predicate`."""
    tokens_before = [*passage.chapeau_tokens, *passage.tokens_before][-_LONG_WINDOW_TOKENS:]
    tokens_after = passage.tokens_after[:_SHORT_WINDOW_TOKENS]
    predicate_tokens = predicate.lower().split()
    predicate_type = _classify_predicate(predicate_tokens)
    return {
        *_extract_token_features(tokens_before, predicate_tokens, tokens_after),
        *_extract_preceding_cue_features(tokens_before, predicate_tokens, predicate_type),
        *_extract_following_cue_features(tokens_after, predicate_type),
    }


def _classify_predicate(predicate_tokens: list[str]) -> str:
    """Return the predicate type, which cue features are crossed with.

    Cues matter much after a bare "under", and little after "as defined in".
    """
    if not predicate_tokens:
        return "none"
    if "defined" in predicate_tokens or predicate_tokens[0] == "except":
        return "settled"
    return predicate_tokens[-1] if predicate_tokens[-1] in _PREPOSITIONS else "other"


def _extract_token_features(
    tokens_before: Sequence[str], predicate_tokens: Sequence[str], tokens_after: Sequence[str]
) -> list[str]:
    """Return the n-gram features of the predicate and of the tokens next to the citation."""
    head_tokens = tokens_before[: len(tokens_before) - len(predicate_tokens)]
    noun = "".join(head_tokens[-1:])
    features = [
        f"predicate={' '.join(predicate_tokens)}",
        f"opens={''.join(predicate_tokens[:1])}",
        f"noun={noun}",
        f"noun={noun}|{''.join(predicate_tokens[-1:])}",
    ]
    features += [f"said={token}" for token in predicate_tokens]
    features += [f"head={token}" for token in head_tokens[-4:]]
    features += [f"stem={token[:5]}" for token in tokens_before[-3:]]
    features += [f"before={' '.join(tokens_before[-count:])}" for count in (1, 2, 3, 4)]
    features += [f"after={' '.join(tokens_after[:count])}" for count in (1, 2, 3)]
    if not predicate_tokens:
        features += [f"far={token}" for token in tokens_before[-_SHORT_WINDOW_TOKENS:]]
        features += [f"next={token}" for token in tokens_after[:6]]
    return features


def _extract_preceding_cue_features(
    tokens: Sequence[str], predicate_tokens: Sequence[str], predicate_type: str
) -> Iterator[str]:
    """Yield the features of the cue phrases in `tokens`, which precede the citation."""
    clause_start = next((index for index in range(len(tokens), 0, -1) if tokens[index - 1] in _CLAUSE_DELIMITERS), 0)
    predicate_suffix = " ".join(predicate_tokens[-2:])
    clause_categories = []
    for category, _, end in _find_cues(_CUE_BEFORE_PATTERN, tokens):
        distance = len(tokens) - end
        if not predicate_tokens:
            yield f"<{category}|anywhere"
        if end > clause_start:
            clause_categories.append(category)
            yield f"<{category}"
            yield f"<{category}|{_DISTANCE_BUCKETS[distance]}"
            yield f"<{category}|clause|{predicate_type}"
            if distance < 7:
                yield from (f"<{category}|near", f"<{category}|{predicate_suffix}")
    yield f"nearest={clause_categories[-1:]}|{predicate_type}"
    yield f"nearest={clause_categories[-2:]}"


def _extract_following_cue_features(tokens: Sequence[str], predicate_type: str) -> Iterator[str]:
    """Yield the features of the cue phrases in `tokens`, which follow the citation."""
    for category, start, _ in _find_cues(_CUE_AFTER_PATTERN, tokens):
        yield from (f">{category}|{predicate_type}", f">{category}|{_DISTANCE_BUCKETS[start]}")
        if start < 4:
            yield f">{category}|near|{predicate_type}"


def _find_cues(pattern: re.Pattern[str], tokens: Sequence[str]) -> list[tuple[str, int, int]]:
    """Return the category, start index and exclusive end index of each match of `pattern` in `tokens`."""
    text = f" {' '.join(tokens)} "
    return [
        (str(match.lastgroup), text.count(" ", 0, match.start()), text.count(" ", 0, match.end()))
        for match in pattern.finditer(text)
    ]
