"""A definition's own condition ("in a geographic sense", "with respect to mines"), and whether a text meets it."""

import re
from functools import lru_cache
from typing import NamedTuple

from uscode_platform.definitions.terms import normalize_term

_SENSE = r"in (?:a|the|its|their respective) (?:geographic(?:al)?|territorial) (?:senses?|context)"
_RELATION = r"(?:with (?:respect|reference|regard) to|in (?:connection with|reference to|relation to|the context of))"
_USED = rf"(?:(?:when|where|wherever|as) (?:used {_RELATION}|applied to)|in the context of)"
_COMPUTING = r"[Ff]or (?:the )?purposes? of (?:computing|calculating)"
_SUBJECT = r"(?:(?!,? (?:means?|includes?|has|have|shall|does|refers|is|the terms?)\b)[^;—:\n]){3,200}"
_SENSE_CONDITION = re.compile(rf"(?:(?:when|as) used )?{_SENSE}")
_AFTER_TERM = re.compile(
    r"[,.]?”(?:,? (?:and |or )?“[^”]{1,100}”){0,10},? (?:as used in this \w+,? )?(?:means, )?\(?"
    rf"(?P<condition>(?:{_USED}|{_RELATION}|in the case of) {_SUBJECT})"
)
_BEFORE_TERM = re.compile(
    rf"(?:^|, |this \w+ )(?P<condition>(?i:{_USED}|{_RELATION}|in the case of|{_COMPUTING}) [^;—:“\n]{{3,200}})"
    r", the terms? “$"
)
_CHAPEAU = re.compile(rf"^For (?:the )?purposes? of [^—:“]{{1,250}}? (?P<condition>{_RELATION} [^—:“]{{3,200}})[—:]$")
_OPENER = re.compile(rf"(?P<restrictive>{_USED}|{_COMPUTING})|{_RELATION}|in the case of", re.IGNORECASE)
_CONJUNCTION = re.compile(r",|\b(?:and|or|in the case of)\b")
_MODIFIER = re.compile(r"\(|\b(?:of|for|in|under|that|which|who|to|by|with|on|described|referred|during|as|at|from)\b")
_DETERMINERS = frozenset({"a", "an", "any", "the", "other", "such", "each", "this", "one", "more", "particular"})
# "With respect to an individual" names a parameter of the definition, and restricts nothing.
_GENERIC_NOUNS = frozenset(
    {"individual", "person", "entity", "year", "period", "month", "quarter", "day", "date", "taxpayer", "state"}
    | {"term", "section", "subsection", "paragraph", "chapter", "subchapter", "title"}
)


class _Subjects(NamedTuple):
    keys: tuple[str, ...]
    is_restrictive: bool


def find_condition(text_before_term: str, text_after_term: str, chapeau: str) -> str | None:
    """Return the words of the condition on a definition, from its sentence and the `chapeau` above it, or None."""
    conditions = []
    if sense := _SENSE_CONDITION.search(text_after_term, 0, 160) or _SENSE_CONDITION.search(text_before_term[-120:]):
        conditions.append(sense[0])
    elif match := _AFTER_TERM.match(text_after_term):
        subject = match["condition"]
        conditions.append(subject.partition(",")[0] if "means, " in match[0] else subject)
    elif match := _BEFORE_TERM.search(text_before_term[-300:]):
        conditions.append(match["condition"])
    if match := _CHAPEAU.match(chapeau):
        conditions.append(match["condition"])
    trimmed = (
        (condition if "(" in condition else condition.partition(")")[0]).rstrip(", ") for condition in conditions
    )
    return "; ".join(condition[0].lower() + condition[1:] for condition in trimmed) or None


def is_condition_met(condition: str, context_key: str) -> bool:
    """Return whether `context_key`, from `build_context_key`, names a subject of `condition`, if it has any."""
    subject_keys = _parse_subjects(condition).keys
    return not subject_keys or any(key in context_key for key in subject_keys)


def is_restrictive(condition: str) -> bool:
    """Return whether the term has no defined meaning where `condition` is not met: "when used with respect to"."""
    return _parse_subjects(condition).is_restrictive


def build_context_key(texts: list[str]) -> str:
    """Return the normalized words of `texts`: the section's heading, and the subsection in which a term is used."""
    return f" {normalize_term(' '.join(texts))} "


@lru_cache(maxsize=10_000)
def _parse_subjects(condition: str) -> _Subjects:
    """Return the last two words of each noun phrase that `condition` lists, or none if one of them is generic."""
    clause = condition.rpartition("; ")[2]
    if not (opener := _OPENER.match(clause)):
        return _Subjects((), False)
    keys = []
    for phrase in _CONJUNCTION.split(clause[opener.end() :]):
        words = [word for word in normalize_term(_MODIFIER.split(phrase)[0]).split() if word not in _DETERMINERS]
        if words and words[-1] in _GENERIC_NOUNS:
            return _Subjects((), False)
        if words:
            keys.append(f" {' '.join(words[-2:])} ")
    return _Subjects(tuple(keys), bool(opener["restrictive"]) or clause != condition)
