"""The role of a definition (main, addition or rule of construction), the sense of its term, and their precedence."""

import re
from enum import IntEnum

MAIN, ADDITION, CONSTRUCTION = "main", "addition", "construction"
GEOGRAPHIC, ACTION = "geographic", "action"


class Tier(IntEnum):
    """Among the definitions in scope, the lowest tier governs. Within a tier, the narrowest scope does."""

    MAIN = 0
    CITED_IN_SECTION = 1
    """Another provision of the section cites it: "(as defined in section 2)"."""
    ADDITION = 2
    CODE_WIDE = 3
    """A default for every Act of Congress, which yields to whatever an Act says itself."""
    CONSTRUCTION = 4


_GRAMMAR_WORDS = frozenset(
    {"and", "or", "shall", "shall not", "may", "may not", "no person may", "must", "include", "including", "herein"}
)
_EXHAUSTIVE = re.compile(r"[^;.]{0,200}?\b(?:includes? (?:only|and is limited to|and means)|only includes?)\b")
# Like "includes", this formula enlarges the ordinary meaning and does not replace it.
_CONSTRUED_TO_INCLUDE = re.compile(r"”,? shall be construed to mean\b[^,]{1,8} include\b")
_REFERENCE_RULE = re.compile(r"\b[Aa]ny references? (?:in this \w+ )?to (?:the |an? )?“$")
_DESCRIBES_A_CLASS = re.compile(r"” includes every description of ")
_MEANING_START = r"[^;—]{0,160}?\b(?:means?|includes?|refers to)(?:,[^,]{1,80},)?(?:—\n\(\w+\))? "
_ACTION_MEANING = re.compile(
    rf"{_MEANING_START}(?:to (?!the |an? )|(?:the|any|an) (?:act|process) of "
    r"|(?:(?:the|any) )?(?!(?:build|hous|dwell|liv|follow|exist|operat|govern|train|bank|lend|qualify)ing )"
    r"[a-z]{2,}ing(?:,| or | and | of | (?:an?|the|any|to|into|from) )"
    r"|(?:the|any) (?:production|manufacture|discharge|sale|addition|delivery|removal|emplacement|movement)\b)"
)
_NOMINALIZED_MEANING = re.compile(rf"{_MEANING_START}(?:the|any) [a-z]+(?:tion|sal|ance) (?:of|or) ")
_GEOGRAPHIC_CONDITION = re.compile(r"geographic|territorial sense")
_LISTS_STATES_OR_BORROWS = re.compile(
    r"meaning|\bStates?\b(?<!United States)|District of Columbia|continental|territor"
)
_NAMES_GOVERNMENT = re.compile(r"\b(?:[Gg]overnment|agenc|department|instrumentalit|corporation)")


def classify_role(term_key: str, kind: str, text_before_term: str, text_after_term: str, *, is_code_wide: bool) -> str:
    """Return `MAIN`, `ADDITION` or `CONSTRUCTION` for a definition of `kind`, from the text around its term."""
    if term_key in _GRAMMAR_WORDS or _REFERENCE_RULE.search(text_before_term[-80:]):
        return CONSTRUCTION
    if kind not in ("includes", "excludes"):
        return ADDITION if _CONSTRUED_TO_INCLUDE.match(text_after_term) else MAIN
    if is_code_wide:
        return ADDITION if _DESCRIBES_A_CLASS.match(text_after_term) else CONSTRUCTION
    return MAIN if kind == "includes" and _EXHAUSTIVE.match(text_after_term) else ADDITION


def classify_sense(term_key: str, condition: str | None, text_before_term: str, text_after_term: str) -> str | None:
    """Return `GEOGRAPHIC` for a territory, `ACTION` for a term that can be used as a verb, and otherwise None."""
    if condition and _GEOGRAPHIC_CONDITION.search(condition):
        return GEOGRAPHIC
    if term_key == "united state":
        is_territory = _LISTS_STATES_OR_BORROWS.search(text_after_term) and not _NAMES_GOVERNMENT.search(
            text_after_term
        )
        return GEOGRAPHIC if is_territory else None
    is_infinitive = text_before_term.endswith(("To “", "to “", "“To ", "“to "))
    is_nominalized = " " not in term_key and _NOMINALIZED_MEANING.match(text_after_term)
    return ACTION if is_infinitive or is_nominalized or _ACTION_MEANING.match(text_after_term) else None
