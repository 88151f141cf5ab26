"""Sunset and effective-date clauses in statutory text: finding the sentence, its date and its subject."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from uscode_platform.flags.dates import EnactmentLookup, find_dates, parse_date
from uscode_platform.flags.outline import Finding, Node, Outline, shorten_evidence
from uscode_platform.flags.subjects import Reference, resolve_subject

CANDIDATE_PATTERN = (
    r"terminate|expire|cease|sunset|lapse|repealed|no (?:further )?(?:force|effect)|no longer|takes? effect"
    r"|(?:be|become|remain|is|are) (?:effective|in effect)|continue through|to exist|in existence"
    r"|(?:not apply|[Nn]o |may not|shall not)[^.;]{0,300} after|^After "
    r"|shall end |[Ii]n no event|shall not include any property|^On and after "
)
"""With `YEAR_PATTERN`, a cheap filter in Polars for the provisions that may hold a clause."""
YEAR_PATTERN = r"(?:, |[Yy]ear |of )(?:19|20)\d\d"
CHAPEAU_PATTERN = (
    r" (?:shall not apply(?: (?:with respect )?to| for)?(?: [^,;.]{1,100}?)?"
    r"|shall (?:terminate|expire|cease to \w+(?: \w+)?) (?:on|upon|after) the (?P<earliest>earlie(?:r|st)) of)—$"
)
"""The end of a sunset clause whose dates are in the provision's children. Valid in Polars and in `re`."""
MAX_SENTENCE_LENGTH = 1500

_YEAR = re.compile(YEAR_PATTERN)
_SENTENCE_END = re.compile(r"(?<=[a-z\d)\]]{2}[.])”? (?=[A-Z(])|\n")
_LEAD_IN = re.compile(
    r"(?:(?:Notwithstanding|Subject to|Except|Unless (?:\w+ ){0,3}(?:by|in) (?:an Act of |the )?(?:Congress|law))"
    r".{0,200}?, (?=(?:th(?:e|is)|all|no|on|after|effective|(?:sub)?(?:section|paragraph)s?) ))?"
)
_FRONTED_DATE = re.compile(r"(?i:effective|beginning|on|after|as of) ")
_END_VERB = re.compile(
    r"(?: shall (?:commence|take effect|become effective|begin) [^;]{1,100}?,? and)?,? (?:(?:shall|will) )?(?:"
    r"(?:terminate|expire|sunset|lapse|end)s?"
    r"(?: and (?:shall )?(?:cease to|have no|be of no)(?: [a-z]+){1,4}?(?= on| after))?"
    r"|ceases? to (?:be (?:effective|in effect|in force)|have (?:any )?(?:force (?:and|or) )?effect|exist|apply)"
    r"|cease to be available|cease"
    r"|(?:is|are|be) (?:hereby )?(?:repealed|terminated)"
    r"|(?:ha(?:ve|s)|be of) no (?:further )?(?:force (?:and|or) )?effect"
    r"|no longer (?:apply|be (?:effective|in effect)|have (?:force or )?effect)"
    r"|not (?:apply|be (?:effective|in effect)|have effect)(?= (?:on or |on and )?after|\.)"
    r"|(?:(?:be|remain|is|are) (?:effective|in effect|in force)|continue) (?:only )?(?:through|until)"
    r"|(?:remains? in existence|continues? to exist) until"
    r")(?:,? |(?=\.))"
)
_AFTER = r"(?<!days)(?<!months)(?<!years)(?<!year) after "  # Not the "after" of "5 years after May 1, 2020".
# "shall not apply to property placed in service after", "No grant may be made under this section after"
_CUTOFF_VERB = re.compile(
    rf" (?:(?:shall|does|do) not|shall cease to) apply (?:to|with respect to|for|in)"
    rf" (?P<object>[^,;]{{1,140}}?){_AFTER}"
)
_PROHIBITED_ACT = (
    r"(?:[Nn]o |In no event |[A-Za-z][\w ]{1,60}? (?:may|shall) not "
    r"|An? (?=[^,;]{1,120} (?:may|shall) not ))[^;]{1,160}?"
    r"(?P<subject>(?:under|pursuant to|to carry out) (?:this [a-z]+|[a-z]+ (?:\(\w+\))+(?: or (?:\(\w+\))+)?))"
)
_FRONTED_PROHIBITION = re.compile(rf", {_PROHIBITED_ACT}")
_PROHIBITION = re.compile(rf"{_PROHIBITED_ACT}(?: [^;]{{1,120}}?)??{_AFTER}")
_TIME_LIMIT = re.compile(rf"{_PROHIBITED_ACT} (?:more|later) than (?=\w+ years after [A-Z])")
_DEFINITION_CUTOFF = re.compile(
    r"The term “(?P<term>[^”]{1,80})” shall not include any [^,;]{1,120}?(?: does not begin before|(?<!years) after) "
)
_CHAPEAU = re.compile(CHAPEAU_PATTERN)
_LISTED_CUTOFF = re.compile(r"(?:^|, | after )(?=[A-Z][a-z]+ \d+, \d{4}[,;.]?(?: and| or)?$)")
_ANY_PERIOD = re.compile(r"(?:any |a )?(?:taxable |fiscal |calendar |plan )?years? (?:beginning|ending)(?: on or)?")
_START_VERB = re.compile(r" (?:shall )?(?:takes? effect|becomes? effective|be effective) ")
_SUNSET_HEADING = re.compile(
    r"(?:(?:Program|Date(?: certain)? (?:of|for)) )?"
    r"(?:Termination|Sunset|Expiration|Duration|Application|Applicability)(?: (?:date|provision|clause))?"
    r"(?: of (?:the )?(?:(?:[\w’]+ ){0,2}authority(?: to .*)?|assistance|authorities|(?:\w+ )?program|credit"
    r"|section|subsection|tax|deduction))?(?: and .*)?\W*|Sunset of .*",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"\b(?:unless(?! (?:\w+ ){1,5}by (?:an Act of |the )?(?:Congress|law))|if|later of|is later|occurs later"
    r"|until|in the case of|insofar|to the extent)\b"
)
_EXCEPTION = re.compile(r"\b(?:[Ee]xcept|other than|with the exception of|but|Provided)\b")
_NARROWING = re.compile(r",? (?:with respect to|for|as to|in|and before|or (?!on such earlier|upon|,))")
_EXTENSION = re.compile(
    r"\b(?:may|authorized to) (?:\w+ ){0,3}(?:extend|renew|continue the|postpone)|\bmay be (?:extended|renewed)"
    r"|(?:preceding|previous) sentence shall not apply|after the date in the preceding"
)


class Clauses(NamedTuple):
    sunsets: list[Finding]
    effective_dates: list[Finding]


class _Clause(NamedTuple):
    subject_start: int
    subject_end: int
    date: date
    date_end: int
    is_partial: bool = False
    """Whether the verb ends only some cases or acts, so that it counts only as the sunset of its own unit."""


def has_clause(text: str, release_date: date) -> bool:
    """Return whether `text` may hold a sunset, or an effective date after `release_date`, whatever its subject."""

    def find_any_enactment(_: str) -> date:
        return release_date

    return any(
        _parse_sunset(sentence, True, find_any_enactment)
        or _DEFINITION_CUTOFF.match(sentence)
        or ((clause := _parse_effective_date(sentence, find_any_enactment)) and clause.date > release_date)
        for _, sentence in _split_sentences(text)
        if _YEAR.search(sentence)
    )


def find_clauses(
    node: Node, outline: Outline, references: Sequence[Reference], find_enactment: EnactmentLookup
) -> Clauses:
    """Return what the own text of `node` ends or makes effective on a fixed date.

    Args:
        references: The citations in that text.
        find_enactment: Resolves "the date of enactment of" an Act that the text names.
    """
    clauses = Clauses([], [])
    for start, sentence in _split_sentences(node.text):
        is_sunset = True
        clause = _parse_sunset(sentence, _has_sunset_heading(node, outline), find_enactment)
        if clause is None and (finding := _find_definition_sunset(sentence, node, outline)):
            clauses.sunsets.append(finding)
        if clause is None and (clause := _parse_listed_sunset(sentence, node, outline, find_enactment)):
            sentence = " ".join((sentence, *(child.text for child in outline.children[node.node_id])))
            clause = clause._replace(date_end=len(sentence))
        if clause is None:
            is_sunset, clause = False, _parse_effective_date(sentence, find_enactment)
        if clause is None or _is_conditional(sentence, clause) or (is_sunset and _may_be_extended(node, outline)):
            continue
        own_references = [
            Reference(reference.start - start, reference.end - start, reference.target_id)
            for reference in references
            if start <= reference.start < start + len(sentence)
        ]
        target_ids = resolve_subject(
            sentence,
            range(clause.subject_start, clause.subject_end),
            own_references,
            node,
            outline,
            is_partial=clause.is_partial,
            units_only=not is_sunset,
            has_sunset_heading=_has_sunset_heading(node, outline),
        )
        findings = clauses.sunsets if is_sunset else clauses.effective_dates
        findings += [Finding(target, clause.date, shorten_evidence(sentence), node.node_id) for target in target_ids]
    return clauses


def _split_sentences(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    for end, next_start in (*(match.span() for match in _SENTENCE_END.finditer(text)), (len(text), len(text))):
        if 0 < end - start <= MAX_SENTENCE_LENGTH:
            yield start, text[start:end]
        start = next_start


def _skip_lead_in(sentence: str, start: int = 0) -> int:
    match = _LEAD_IN.match(sentence, start)
    return match.end() if match else start


def _parse_sunset(sentence: str, has_sunset_heading: bool, find_enactment: EnactmentLookup) -> _Clause | None:
    start = _skip_lead_in(sentence)
    if _FRONTED_DATE.match(sentence, start):  # "Effective on October 1, 2022, this section is repealed."
        parsed = parse_date(sentence[0].lower() + sentence[1:], start, find_enactment)
        if parsed and has_sunset_heading and (prohibition := _FRONTED_PROHIBITION.match(sentence, parsed.end)):
            return _Clause(*prohibition.span("subject"), parsed.value, prohibition.end(), is_partial=True)
        verb = parsed and _END_VERB.search(sentence, parsed.end)
        if parsed and verb and sentence.startswith(", ", parsed.end) and not find_dates(sentence[parsed.end :]):
            return _Clause(parsed.end + 2, verb.start(), parsed.value, verb.end() - 1)
        return None
    for verb in _END_VERB.finditer(sentence, start):
        if parsed := parse_date(sentence, verb.end(), find_enactment):
            return _Clause(start, verb.start(), *parsed)
    cutoff = _CUTOFF_VERB.search(sentence, start)
    if cutoff and (has_sunset_heading or _ANY_PERIOD.fullmatch(cutoff["object"])):
        parsed = parse_date(sentence, cutoff.end() - len("after "), find_enactment)
        return _Clause(start, cutoff.start(), *parsed, is_partial=True) if parsed else None
    limit = _TIME_LIMIT.match(sentence, start) if has_sunset_heading else None
    if limit and (parsed := parse_date(sentence, limit.end())):
        return _Clause(*limit.span("subject"), *parsed, is_partial=True)
    if has_sunset_heading and (prohibition := _PROHIBITION.match(sentence, start)):
        parsed = parse_date(sentence, prohibition.end() - len("after "), find_enactment)
        return _Clause(*prohibition.span("subject"), *parsed, is_partial=True) if parsed else None
    return None


def _parse_listed_sunset(
    sentence: str, node: Node, outline: Outline, find_enactment: EnactmentLookup
) -> _Clause | None:
    """Parse a chapeau whose dates are in the children of `node`: "the earlier of" them, or a cut-off per case."""
    verb, children = _CHAPEAU.search(sentence), outline.children[node.node_id]
    if not verb or not children:
        return None
    if verb["earliest"]:
        dates = [parsed.value for child in children if (parsed := parse_date(child.text, 0, find_enactment))]
        return _Clause(_skip_lead_in(sentence), verb.start(), min(dates), len(sentence)) if dates else None
    has_cutoffs = all(
        _LISTED_CUTOFF.search(child.text) and (sentence.endswith(" after—") or " after " in child.text)
        for child in children
    )
    dates = [value for child in children for value in find_dates(child.text)]
    if has_cutoffs and dates and _has_sunset_heading(node, outline):
        return _Clause(_skip_lead_in(sentence), verb.start(), max(dates), len(sentence), is_partial=True)
    return None


def _find_definition_sunset(sentence: str, node: Node, outline: Outline) -> Finding | None:
    """Return the end of the definition in the parent of `node`, if `sentence` excludes every later case from it."""
    cutoff = _DEFINITION_CUTOFF.match(sentence)
    if not (cutoff and node.parent_id and _has_sunset_heading(node, outline)):
        return None
    parsed = parse_date(sentence, cutoff.end())
    if parsed and sentence[parsed.end :] == "." and cutoff["term"] in outline.nodes[node.parent_id].heading.lower():
        return Finding(node.parent_id, parsed.value, shorten_evidence(sentence), node.node_id)
    return None


def _parse_effective_date(sentence: str, find_enactment: EnactmentLookup) -> _Clause | None:
    verb = _START_VERB.search(sentence)
    parsed = verb and parse_date(sentence, verb.end(), find_enactment)
    return _Clause(_skip_lead_in(sentence), verb.start(), *parsed) if verb and parsed else None


def _is_conditional(sentence: str, clause: _Clause) -> bool:
    """Return whether the date of `clause` depends on an event, holds only for some cases, or is one of several."""
    tail = sentence[clause.date_end :]
    main_tail = _EXCEPTION.split(tail, maxsplit=1)[0]
    # After a dash or a colon, the conditions are in the provision's children.
    if tail.endswith(("—", ":")) or any(value > clause.date for value in find_dates(tail)):
        return True
    if "earlier" in sentence[clause.subject_end :] or "occurs first" in tail:
        return False
    return bool(_CONDITION.search(sentence[clause.subject_start : clause.subject_end] + main_tail)) or bool(
        _NARROWING.match(tail)
    )


def _has_sunset_heading(node: Node, outline: Outline) -> bool:
    """Return whether `node` is headed as a sunset without qualification, or is the general rule of one that is."""
    is_general_rule = not node.heading or node.heading.lower().startswith(("in general", "general"))
    heading_node = outline.nodes[node.parent_id] if is_general_rule and node.parent_id else node
    return bool(_SUNSET_HEADING.fullmatch(heading_node.heading))


def _may_be_extended(node: Node, outline: Outline) -> bool:
    """Return whether an official may move the date, which the Code would not record."""
    parent = outline.nodes[node.parent_id or node.node_id]
    is_subdivided = parent.section_id and re.search("(?i)terminat|sunset|expir|duration", parent.heading)
    root_id = parent.node_id if is_subdivided else node.node_id
    return any(_EXTENSION.search(member.text) for member in outline.iterate_subtree(root_id))
