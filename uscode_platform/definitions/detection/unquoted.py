"""Definitions that have no quotation marks, and whose cue is a heading or the formula "is one which"."""

import re
from collections.abc import Iterator

import polars as pl

from uscode_platform.definitions.sentences import Span, split_sentences
from uscode_platform.definitions.tables import DEFINED_TERMS
from uscode_platform.definitions.terms import WORD, normalize_term
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision

_ONE_WHICH = r"(?:shall be (?:deemed|considered)(?: to be)?|is(?: deemed to be)?) one (?:which|that|who)\b"
_DEEMED_SUBJECT = re.compile(
    r"(?:^|, )[Aa]n? (?P<term>(?!(?:\S+ ){0,4}(?:of|to|in|for|that|which|who|under)\b)[a-z-]+(?: [a-z-]+){1,4}?)"
    rf"(?:, including [^.;]{{1,400}},)? {_ONE_WHICH}"
)
_DEFINED_HEADING = r"^“?([^“”;,]{3,60}?)”? defined$|^Definition of “?([^“”;,]{3,60}?)”?$"
_ELIGIBLE_HEADING = r"^(?:Eligible|Qualified|Qualifying|Covered) [a-z]+$"
_COPULA = re.compile(r"(?:(?!\b(?:shall|may|if)\b)[^;.]){0,120}? (?:means|is|are|shall be|includes)\b(?! \w+ed\b)")
_CLASS_SUBJECT = re.compile(
    r"(?:An?|The) (?:following )?(?P<subject>(?:\w+ )?\w+) (?:(?:that|who) (?:is|are) )?(?:eligible|qualified)\b"
    r"[^.;]{0,160}? (?:is|are|shall be|includes?)(?:[—:]| (?:an?|any|the following)\b)"
    r"|To be eligible\b[^.;]{0,160}?, an? (?P<applicant>\w+) (?:shall|must)(?:—| be\b)"
    r"|(?:An?|The following) (?P<member>\w+) (?:is|are|shall be) eligible\b[^.;]{0,200}(?:[—:]| if\b)"
)


def add_unquoted_terms(defined_terms: pl.DataFrame, provisions: pl.DataFrame, tree: ProvisionTree) -> pl.DataFrame:
    """Return `defined_terms` in document order, with the unquoted terms that their section does not define already."""
    candidates = provisions.filter(
        pl.col("text").str.contains(_ONE_WHICH)
        | pl.col("heading").str.contains(f"{_DEFINED_HEADING}|{_ELIGIBLE_HEADING}"),
        pl.col("text") != "",
        ~pl.col("provision_id").is_in(defined_terms["provision_id"].implode()),
    )
    located_terms = defined_terms.select(*DEFINED_TERMS.schema).join(
        provisions.select("provision_id", "section_id", "position"), on="provision_id"
    )
    nearby_terms = located_terms.filter(pl.col("section_id").is_in(candidates["section_id"].implode()))
    known_keys = {(section_id, normalize_term(term)) for section_id, term in nearby_terms["section_id", "term"].rows()}
    rows = [
        (provision_id, *span, term, "implicit", "pattern", None, None)
        for provision_id in candidates["provision_id"]
        for span, term in _find_terms(tree, tree[provision_id])
        if (tree[provision_id].section_id, normalize_term(term)) not in known_keys
    ]
    added_terms = DEFINED_TERMS.create_frame(rows).join(
        provisions.select("provision_id", "section_id", "position"), on="provision_id"
    )
    return pl.concat([located_terms, added_terms]).sort("position", "span_start").select(*DEFINED_TERMS.schema)


def _find_terms(tree: ProvisionTree, provision: Provision) -> Iterator[tuple[Span, str]]:
    """Yield at most one term that the first sentence of `provision` defines, with the span that stands for it."""
    sentence = provision.text[: min(split_sentences(provision.text)[0][1], 1000)]
    if deemed := _DEEMED_SUBJECT.search(sentence):
        yield deemed.span("term"), deemed["term"]
    elif heading := re.match(_DEFINED_HEADING, provision.heading):
        words = re.findall(WORD, heading[1] or heading[2])
        mention = re.search(rf"(?<!“)\b{' '.join(map(re.escape, words))}s?\b", sentence, re.IGNORECASE)
        if words and mention and _COPULA.match(sentence, mention.end()):
            yield mention.span(), mention[0]
    elif re.match(_ELIGIBLE_HEADING, provision.heading) and (subject := _CLASS_SUBJECT.match(sentence)):
        term, group = provision.heading.lower(), str(subject.lastgroup)
        term_key = normalize_term(term)
        section_texts = (other.text for other in tree.get_subtree(tree[provision.section_id]))
        is_used = any(term_key in normalize_term(text) for text in section_texts if term.split()[0] in text)
        if is_used and term_key.split()[-1] == normalize_term(subject[group]).split()[-1]:
            yield subject.span(group), term
