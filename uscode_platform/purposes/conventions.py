"""Fixed wordings whose purpose does not depend on the rest of the sentence, so that like wording gets a like label."""

import re

from uscode_platform.purposes.passages import Passage

CONVENTION_CONFIDENCE = 0.95

# The patterns match the space-separated lower-case tokens that end at the citation.
_WORDINGS = {
    "exception": (
        r"(?:exempt(?:ed)? from|not (?:be )?subject to) (?:public |mandatory )?(?:disclosure|release)"
        r"(?: to the public)? (?:under|pursuant to|by)(?: the provisions of)?"
        r"|(?:other than|excluding|except (?:in the case of|for|with respect to))(?: (?!that|which|who)[\w-]+){0,6}"
        r" (?:described in|referred to in|specified in|listed in|under)"
        r"|except (?:for purposes of|in|under)"
    ),
    "amendment": r"(?:as (?:amended|added|redesignated)|amendments? made|repealed) by",
}
_WORDING = re.compile("|".join(rf"(?P<{purpose}>\b(?:{pattern})$)" for purpose, pattern in _WORDINGS.items()))
_KEYWORDS = frozenset(("disclosure", "release", "other", "excluding", "except", "by"))  # Each wording has one.
_WINDOW_TOKEN_COUNT = 14
_EDITORIAL_BRACKETS = ("[amending ", "[enacting ", "[repealing ", "[renumbering ", "[transferring ", "[redesignating ")


def get_conventional_purpose(passage: Passage) -> str | None:
    """Return the purpose that the wording of `passage` fixes, or None if the classifier must decide."""
    # In a note, the editors list what a law changed: "This Act [amending section 5 of this title]".
    bracket = passage.text.rfind("[", passage.sentence_span[0], passage.start)
    is_bracketed = bracket >= 0 and passage.text.find("]", bracket, passage.start) < 0
    if is_bracketed and passage.text.startswith(_EDITORIAL_BRACKETS, bracket):
        return "amendment"
    tokens = [*passage.chapeau_tokens, *passage.tokens_before][-_WINDOW_TOKEN_COUNT:]
    match = None if _KEYWORDS.isdisjoint(tokens) else _WORDING.search(" ".join(tokens))
    return match.lastgroup if match else None
