"""The direction of an exception: whether the citing provision overrides the cited one or yields to it."""

import re
from collections.abc import Sequence

from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.tables import OVERRIDES, YIELDS
from uscode_platform.purposes.tokens import CITATION_TOKEN

# The patterns match space-separated lower-case tokens.
_CUE = re.compile(
    " (?:"
    # "Nothing in § limits …" restricts the cited provision. "Nothing in this section limits §" preserves it.
    r"(?P<restricts>(?:nothing|no provision) (?:contained )?(?:in|of)"
    r"(?: the provisions of| this \w+ (?:or|and)(?: in)?)?$"
    r"|except that|provided , that)"
    r"|(?P<preserves>nothing|(?:not|way|no provision)(?: \w+){0,9}? (?:construed|deemed|interpreted|intended) (?:to|as)"
    r"|(?:not|way) (?:affect|alter|amend|modify|impair|supersede|repeal|abrogate|preclude|limit|prohibit|prevent"
    r"|restrict|diminish|preempt|relieve|waive)|without (?:prejudice|limiting|affecting))"
    r"|(?P<excludes>except(?:ing)?|other than|excluding|exclusive of|exception of|but not|unless|save as"
    r"|not (?:\w+ )?(?:includ\w+|mean|apply|be applicable|applicable|extend)|(?:no|not) \w+ shall apply)"
    r"|(?P<disregards>notwithstanding|without (?:regard|reference|respect) to|but for|irrespective of|regardless of"
    r"|in lieu of|instead of|rather than|waive[sd]?|waiver|disregard\w*|suspend\w*|supersedes?"
    r"|(?:not|no longer) (?:be )?(?:subject to|required|bound))"
    r"|(?P<exempts>exempt\w*|exceptions? (?:from|to)|exclu\w+ from)"
    ")(?= |$)"
)
_SWITCHED_OFF = re.compile(
    r"(?:\) )?(?:, )?(?:(?:shall|do|does|did|will|would|may) (?:not|cease|no longer)|(?:is|are) (?:not|no longer|hereby"
    r"|waived|inapplicable)|(?:to the contrary )?notwithstanding \W|shall be (?:waived|disregarded|inapplicable))"
)
_SUBJECT_PREFIX = re.compile(
    r"(?:^|[,;:—] |\b(?:and|but|that|then|if) )(?:the |any |an? )?"
    r"(?:(?:\w+ ){1,3}(?:of|in|under|(?:imposed|established|provided|contained|specified) (?:by|in|under)) )?$"
)
_CLAUSE_END = f"{CITATION_TOKEN} ,"


def get_direction(passage: Passage) -> str:
    """Return `overrides` or `yields` for the citation in `passage`, whose purpose is an exception.

    The nearest cue before the citation decides, unless the citation is the subject of "shall not apply".
    """
    before = " ".join(_remove_parentheticals([*passage.chapeau_tokens, *passage.tokens_before]))
    cues = [(str(match.lastgroup), match.start(), match.end()) for match in _CUE.finditer(f" {before}")]
    # In "Except as provided in §, no tax is imposed under §", the first cue ends with its own citation.
    open_cues = [kind for kind, _, end in cues if _CLAUSE_END not in before[end:] or kind == "preserves"]
    is_adjacent = bool(cues) and before.count(" ", max(cues[-1][2] - 1, 0)) <= 4 and "," not in before[cues[-1][2] :]
    is_subject = _SUBJECT_PREFIX.search(f"{before} ".lstrip()[-80:]) and not is_adjacent
    if is_subject and _SWITCHED_OFF.match(" ".join(_remove_parentheticals(passage.tokens_after))):
        return OVERRIDES
    continues_list = before.rpartition(_CLAUSE_END)[2].startswith((" or", " and", " in ", " under"))
    kinds = open_cues or [kind for kind, _, _ in cues[-1:] if continues_list]
    if not kinds:
        return OVERRIDES  # "No tax shall be imposed under §".
    # "Nothing in this section waives §", "does not apply to a security exempt under §".
    if (
        kinds[-1] in ("exempts", "disregards")
        and "preserves" in kinds
        and not before.endswith(("regard to", "standing"))
    ):
        return YIELDS
    if kinds[-2:] == ["excludes", "exempts"]:
        return YIELDS
    return YIELDS if kinds[-1] in ("excludes", "preserves") else OVERRIDES


def _remove_parentheticals(tokens: Sequence[str]) -> list[str]:
    """Return `tokens` without those in a complete pair of parentheses."""
    kept: list[str] = []
    starts: list[int] = []
    for token in tokens:
        if token == ")" and starts:
            del kept[starts.pop() :]
            continue
        if token == "(":
            starts.append(len(kept))
        kept.append(token)
    return kept
