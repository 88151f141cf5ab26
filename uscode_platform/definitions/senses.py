"""Whether words that spell a defined term are used in its sense, and are not part of a longer term or a name."""

import re

from uscode_platform.definitions.roles import ACTION, GEOGRAPHIC

_CONTEXT_LENGTH = 45

# By term key: the words before it, and the words after it, with which it has another sense.
_OTHER_SENSES = {
    "account": (r"into|\bon|\bto", r"for\b"),
    "act": (r"\b(?:to|shall|may)", None),
    "agency": (None, r"relationship"),
    "agent": (r"biological|chemical", None),
    "bank": (r"food|blood|data|river|land|mitigation", None),
    "benefit": (r"for the|\bto|would|will", None),
    "child": (None, r"(?:care|support|welfare|abuse|labor|pornography|abduction|nutrition|development)\b"),
    "commerce": (r"chambers? of", None),
    "consumer": (None, r"price\b"),
    "contract": (None, r"market"),
    "control": (r"quality|internal|pollution|flood|traffic|arms|export|disease|erosion|command and", None),
    "credit": (r"faith and", r"union"),
    "employee": (None, r"(?:stock ownership|benefit plan|organization)"),
    "exchange": (r"\bin|foreign|sale or|information", r"(?:of|rates?)\b"),
    "food": (None, r"(?:stamp|bank)"),
    "grade": (r"investment|weapons", r"crossing"),
    "interest": (r"public|national|best|conflicts? of", None),
    "officer": (
        r"executive|financial|information|operating|contracting|enforcement|police|hearing|civilian|petty|presiding"
        r"|noncommissioned|accountable|certifying|acquisition|management|technology|data|probation",
        None,
    ),
    "order": (r"\b[Ii]n|Executive|money|mail|purchase", None),
    "party": (r"third|political", None),
    "person": (r"\b[Ii]n", None),
    "release": (r"press", None),
    "reserve": (r"\bin", None),
    "return": (r"rates? of|\bin", r"receipt"),
    "security": (
        r"national|social|homeland|cyber|information|data|food|energy|economic|border|physical|income|retirement"
        r"|safety and|safety or|safety,|employment|collateral|adequate|\bas",
        r"(?:interests?|clearances?|deposits?|of the United States|measures|risks?|threats?)\b",
    ),
    "service": (
        r"civil|competitive|excepted|postal|customer|debt|public|personal",
        r"of (?:process|notice|the (?:notice|order|complaint)|a (?:notice|subpoena|summons))\b",
    ),
    "state": (r"foreign", r"of the art"),
    "stock": (r"rolling", None),
    "swap": (None, r"agreement"),
    "vessel": (r"blood|pressure", None),
}
_OTHER_SENSE_REGEXES = {
    term_key: (before and re.compile(rf"(?:{before}) $"), after and re.compile(rf" (?:{after})"))
    for term_key, (before, after) in _OTHER_SENSES.items()
}
# Nouns that are also verbs. After "to", one of these is an infinitive, whereas "to livestock" is not.
_VERB_HOMOGRAPH = re.compile(
    r"award|benefit|bond|broker|check|claim|contract|control|credit|deposit|design|exchange|fish|function|fund"
    r"|grade|grant|harvest|issue|label|land|lease|levy|license|loan|market|mark|model|order|park|pay|permit"
    r"|petition|plan|process|program|project|purchase|rank|rate|record|release|report|research|reserve|return|rule"
    r"|serve|service|ship|sponsor|state|supply|support|transfer|use|value"
)
_AFTER_MODAL = re.compile(r"\b(?:shall|may|must|will|would|should|cannot)(?: not)?(?: also| \w+ly)? $")
_AFTER_TO = re.compile(
    r"\bto (?<!respect to )(?<!entitled to )(?<!subject to )(?<!relating to )(?<!addition to )(?<!prior to )$"
)
_BEFORE_OBJECT = re.compile(r" (?:the|an?|any|such|its|their|all|each) ")

_FUNCTION_WORDS = (
    "The|An?|Any|Each|Every|No|Such|If|That|This|All|For|In|When|Where|With|Other|Both|These|Those|To|Of|On|By|Only"
)
_NAME_SUFFIX = re.compile(r" (?:of (?:the )?(?!United States\b))?[A-Z][a-z]")
_NAME_PREFIX = re.compile(rf"\b(?!(?:{_FUNCTION_WORDS})\b)[A-Z][\w-]+(?: of)? $")

_GEOGRAPHIC_PREFIX = re.compile(
    r"\b(?:(?<!vested )(?<!vest )(?<!title )[Ii]n|[Ww]ithin|without|[Oo]utside(?: of)?|inside|into|throughout|across"
    r"|from|through|out of|enter\w*|reenter\w*|leav\w+|depart\w*|continental|contiguous"
    r"|(?:parts?|areas?|regions?|territory|waters|residents?|ports?|borders?|coasts?|limits|boundaries) of"
    r"|(?:admi\w+|return\w*|com(?:e|es|ing)|travel\w*|export\w*|import\w*|ship\w+|transport\w*|brought|entry"
    r"|en route|destined|adjacent|parole\w*)(?: \w+){0,3} to) (?:the )?$"
)
_GOVERNMENT_SUFFIX = re.compile(r" (?:district|courts?|attorneys?|mails?|citizen\w*|persons?|dollars|currency)\b")


def is_in_defined_sense(text: str, start: int, end: int, term_key: str, sense: str | None) -> bool:
    """Return whether `text[start:end]`, which spells the term `term_key`, is used in the `sense` that is defined."""
    context_start = max(0, start - _CONTEXT_LENGTH)
    if text[start - 1 : start] == "“":
        return False
    if text[start].isupper() and _is_in_name(text, start, end):
        return False
    if sense == GEOGRAPHIC and not term_key.startswith(("in ", "within ")):
        return bool(_GEOGRAPHIC_PREFIX.search(text, context_start, start)) and not _GOVERNMENT_SUFFIX.match(text, end)
    if " " in term_key:
        return True
    before, after = _OTHER_SENSE_REGEXES.get(term_key, (None, None))
    if (before and before.search(text, context_start, start)) or (after and after.match(text, end)):
        return False
    if sense == ACTION or not _VERB_HOMOGRAPH.fullmatch(term_key) or text[start].isupper():
        return True
    is_verb = _AFTER_MODAL.search(text, context_start, start) or _BEFORE_OBJECT.match(text, end)
    return not (is_verb or (text[start:end] == term_key and _AFTER_TO.search(text, context_start, start)))


def _is_in_name(text: str, start: int, end: int) -> bool:
    """Return whether `text[start:end]` is part of a proper name: "Secretary of State", "Gull Light"."""
    return bool(_NAME_SUFFIX.match(text, end) or _NAME_PREFIX.search(text, max(0, start - 30), start))
