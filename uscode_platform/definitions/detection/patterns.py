"""The drafting formulas that define a term, and whether each match is certain."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from uscode_platform.definitions.sentences import Span


class TermMatch(NamedTuple):
    """The span of a defined term in a provision's own text."""

    start: int
    end: int
    kind: str
    is_certain: bool = True
    is_back_reference: bool = False
    """Whether the span is `such term` or the like, which refers to the most recently defined term."""


QUOTED = r"“[^“”\n]{1,300}”"
_PARENTHETICAL = r"(?: \([^()“]{1,80}\)| \[[^\]“]{1,60}\])?"
_LIST_SEPARATOR = rf"{_PARENTHETICAL}(?:,? ?(?:and|or|and/or)|,)? (?:the (?:terms?|words?) |the |an? )?"
QUOTED_LIST = re.compile(rf"{QUOTED}(?:{_LIST_SEPARATOR}{QUOTED}){{0,60}}")  # “bank”, “branch” and “agency”
_QUOTED = re.compile(QUOTED)

_MODAL = r"(?:(?:shall|may|will|does|do|also|only|each|both|further|generally|respectively),? ){0,3}"
_CONSTRUED = (
    r"(?:(?:be|is|are) (?:held and )?(?:construed|deemed|held|considered|understood|interpreted|taken) (?:to|as) )?"
)
_MEANING = r"(?:same |respective |following ){0,2}(?:meanings?|definitions?)"
_VERBS_BY_KIND = {
    "excludes": r"not (?:be \w+ to )?(?:include|mean|apply to|cover|refer to|extend to)|excludes?",
    "reference": rf"(?:has|have|be given|is given)(?:, respectively,)? (?:the|that|their|its|such|a) {_MEANING}"
    r"|(?:is|are|be) (?:defined|used) (?:as (?:defined |provided )?)?(?:in|by|under)|means? the same as",
    "means": r"means?|meaning|refers? to|(?:is|are|be) defined|denotes?|signif(?:y|ies)|be construed as",
    "includes": r"includes?|including|embraces?|encompass(?:es)?|comprises?",
}
_VERB = re.compile(
    rf"\b{_MODAL}{_CONSTRUED}(?:{'|'.join(f'(?P<{kind}>{verb})' for kind, verb in _VERBS_BY_KIND.items())})\b"
)
_PARTICIPLES = ("meaning", "including")
_QUALIFIER = re.compile(  # between the term and its verb: ", with respect to a State,"
    r",? ?|,? (?:\(|as (?:used|applied|it)|when|wherever|where|with (?:respect|reference|regard)|used|in |for |except"
    r"|unless|if |subject to)[^;“]{0,250}"
)
_PLAIN_GAP = re.compile(r"(?:(?!\b(?:which|that|is|are|be)\b)[^;“—]){0,120}")  # `The term “affiliate” of a bank means`
_MAX_GAP_LENGTH = 300
_TERM_INTRODUCER = re.compile(r"\b(?:terms?|words?|phrases?|expressions?)[,:—]? $", re.IGNORECASE)
_MENTION_PREFIX = re.compile(  # "has the meaning given the term “X”" defines something else
    r"\b(?:given|as|of|to|for|by|from|within|in|under|define[sd]?|defining|substituting|means|if|whether|which|has"
    r"|have|such) (?:(?:the|such|that|those) )?(?:(?:terms?|words?|phrases?) )?$"
)
_CLAUSE_START = re.compile(r"(?:^|[,;:—)] ?|\band |\bthis \w+ )(?:[Tt]he |[Aa]n? )?$")
_CHAPEAU_END = re.compile(r"(?:,? [^;“—]{0,150})?[—:]$")  # `The term “crop”—`, finished by its children

_LOCAL_SCOPE = r"(?:here(?:in)?(?:after)?|(?:in|for (?:the )?purposes of) (?:this|sections?|subsections?|paragraphs?) )"
_ALIAS_PREFIX = re.compile(
    r"(?:referred to(?: [^“;]{1,120}?)?,? as|referred to|referred (?:in this \w+ )?as|\bcalled|\btermed"
    r"|here(?:in)?after(?: in this \w+)?(?: designated(?: as)?| known as)?|\(in this \w+|in this \w+ known as),? "
    r"(?:the |an? )?$",
    re.IGNORECASE,
)
_LOCAL_ALIAS = re.compile(rf"{_LOCAL_SCOPE}|shall be referred to as", re.IGNORECASE)
_POPULAR_NAME = re.compile(
    r"\b(?:commonly|popularly|formerly|previously|often|generally|also|otherwise|sometimes|frequently|so)[ -]"
    r"(?:known and |known or )?(?:referred|called)"
)
_BACK_REFERENCE = re.compile(r"\b(?:[Ss]uch|[Tt]h(?:e|at|is)) (?:terms?|phrase)\b(?= )")
_FOLLOWING_TERMS = re.compile(r"\bfollowing terms\b[^.]{0,120}\bmeanings? (?:given|provided|set forth|as)\b.{0,200}:$")
_LISTED_TERM = re.compile(r"(?:The terms? )?“?([^“”.;:—]{2,80}?)[.,;]?”?[.,;]?(?: and)?")


def find_terms(text: str, sentences: list[Span], chapeau: str = "") -> list[TermMatch]:
    """Return the terms that drafting formulas define in `sentences` of `text`, ordered by offset.

    Args:
        text: A provision's own text.
        sentences: The spans to search.
        chapeau: The parent's preceding text, which can introduce a list of bare terms.
    """
    if _FOLLOWING_TERMS.search(chapeau[-400:]) and (listed_term := _LISTED_TERM.fullmatch(text)):
        return [TermMatch(*listed_term.span(1), "reference")]
    matches = []
    for start, end in sentences:
        sentence = text[start:end]
        for match in (*_find_quoted_terms(sentence), *_find_back_references(sentence)):
            matches.append(match._replace(start=start + match.start, end=start + match.end))
    return sorted(matches)


def infer_kind(text: str, term_end: int) -> str:
    """Return the kind of a definition that no formula matched, from the verb that follows offset `term_end`."""
    verb = _VERB.search(text, term_end, term_end + 60)
    if verb and verb[0] not in _PARTICIPLES and _QUALIFIER.fullmatch(text[term_end : verb.start()].lstrip("”")):
        return str(verb.lastgroup)
    return "implicit"


def is_alias(text: str, term_start: int) -> bool:
    """Return whether the words before offset `term_start` introduce a short name, as "referred to as" does."""
    return bool(_ALIAS_PREFIX.search(text[max(0, term_start - 200) : term_start].removesuffix("“")))


def split_quoted_list(quoted_list: re.Match[str]) -> Iterator[Span]:
    """Yield the terms in a match of `QUOTED_LIST`, without the article or punctuation that old drafting quotes too."""
    for quotation in _QUOTED.finditer(quoted_list.string, *quoted_list.span()):
        start = quotation.start() + (len("“the ") if quotation[0].startswith("“the ") else 1)
        if term := quoted_list.string[start : quotation.end() - 1].rstrip(",.; "):
            yield start, start + len(term)


def _find_quoted_terms(sentence: str) -> Iterator[TermMatch]:
    for quoted_list in QUOTED_LIST.finditer(sentence):
        before = sentence[max(0, quoted_list.start() - 200) : quoted_list.start()]
        after = sentence[quoted_list.end() : quoted_list.end() + _MAX_GAP_LENGTH + 60]
        if classification := _classify_subject(before, after) or _classify_alias(before):
            yield from (TermMatch(*span, *classification) for span in split_quoted_list(quoted_list))


def _classify_alias(before: str) -> tuple[str, bool] | None:
    """Return `(kind, is_certain)` if the text `before` a quotation ends in "referred to as" or the like."""
    if not _ALIAS_PREFIX.search(before):
        return None
    parenthetical = before[max(before.rfind(" ("), 0) :]
    if _LOCAL_ALIAS.search(parenthetical):
        return "alias", True
    return None if _POPULAR_NAME.search(parenthetical) else ("alias", False)


def _classify_subject(before: str, after: str) -> tuple[str, bool] | None:
    """Return `(kind, is_certain)` if the quotation between `before` and `after` is the subject of a defining verb."""
    if _MENTION_PREFIX.search(before[-40:]):
        return None
    has_introducer = bool(_TERM_INTRODUCER.search(before[-20:]))
    if not has_introducer and not _CLAUSE_START.search(before[-30:]):
        return None
    for verb in _VERB.finditer(after):
        if verb[0] not in _PARTICIPLES and verb.start() <= _MAX_GAP_LENGTH:
            gap = after[: verb.start()]
            is_plain = has_introducer and verb.lastgroup in ("means", "reference") and _PLAIN_GAP.fullmatch(gap)
            if is_plain or _QUALIFIER.fullmatch(gap):
                return str(verb.lastgroup), True
            return (str(verb.lastgroup), False) if has_introducer else None
    if _CHAPEAU_END.fullmatch(after) and (has_introducer or not before):
        return "means", bool(_QUALIFIER.fullmatch(after[:-1])) and (has_introducer or len(after) == 1)
    return ("implicit", False) if has_introducer and re.match(r",? (?:is|are|shall be) ", after) else None


def _find_back_references(sentence: str) -> Iterator[TermMatch]:
    for reference in _BACK_REFERENCE.finditer(sentence):
        verb = _VERB.match(sentence, reference.end() + 1)
        before = sentence[max(0, reference.start() - 40) : reference.start()]
        if verb and verb[0] not in _PARTICIPLES and not _MENTION_PREFIX.search(before):
            yield TermMatch(*reference.span(), str(verb.lastgroup), is_back_reference=True)
