"""Selection of the statement that gives a definition its scope, and inference of a scope where none does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from uscode_platform.definitions.scope.statements import MASK, Scope, ScopeStatement, StatementParser
from uscode_platform.definitions.scope.units import UnitResolver
from uscode_platform.definitions.sentences import Span, find_sentence, split_sentences
from uscode_platform.definitions.tables import WHOLE_CODE_SCOPE
from uscode_platform.definitions.terms import normalize_term
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision

_RULES_OF_CONSTRUCTION = "/us/usc/t1/ch1"
_DEFINITIONS_HEADING = re.compile(r"\bdefinitions\b|^definition(?:$|;| and)", re.IGNORECASE)
_TERM_HEADING = re.compile(r"\bdefined\b|^definition of\b", re.IGNORECASE)
_SPECIAL_RULE_HEADING = re.compile(r"Special rules?\b", re.IGNORECASE)
_SPOKEN_UNIT = re.compile(
    r"\b(?:(?:provided|specified) (?:in|by)|imposed by|under) this ((?:sub)?(?:title|chapter|part)|Act)\b"
)
_CLAUSE_START = re.compile(r"(?:^|[,;:.—)] ?|\(|\b(?:that|and|but|then|[Ss]olely|[Oo]nly) )$")
_EXCEPTION_PREFIX = re.compile(r"\b(?:[Ee]xcept|other than|not|including) $")
_GAP_BEFORE_TERM = re.compile(r"[,:]? (?:only,? )?(?:the |an? )?(?:(?:terms?|words?|phrases?) )?“?")
_GAP_BEFORE_ALIAS = re.compile(
    r"(?:,? (?:\w+ly|referred|to|as|called|known|termed|the|an?|his|its|shall|be)\b){0,7},? “?"
)
_GAP_AFTER_TERM = re.compile(
    r"[,.]?”?(?:,? (?:and |or )?“[^”]{1,200}”){0,40},? \(?"
    r"(?:(?:shall|means?|includes?|does not include|has|have),? ){0,2}"
)
_GAP_AFTER_SUBJECT = re.compile(r"(?:(?!\b(?:if|which|that|who)\b)[^;]){0,120}")
_EXCEPTION_AFTER_TERM = re.compile(
    r"[,.]?”(?:,? (?:and |or )?(?:the term )?“[^”]{1,100}”){0,5},? \(?"
    r"(?:except|other than) (?:for (?:the )?purposes? of|(?:when|as|where) used in) "
)
_DEFINITION_NOUN = re.compile(r"\b(?:definitions?|terms|words|meanings?)\b", re.IGNORECASE)
_SIBLING_SCOPE_CUE = re.compile(
    r"\b(?:following (?:definitions|terms)|(?:definitions|terms defined)\b[^.]{0,60} in this (?:sub)?section"
    r"(?=[^.]{0,20} appl))|^(?:For (?:the )?purposes? of|As used in|When used in|In this )[^“.]{0,150}[—:]$"
)
_ADOPTION = re.compile(
    rf"\b[Tt]he definitions (?:[a-z]+ ){{0,5}}(?:in|under|of) (?:the )?({MASK}++),? "
    r"(?:shall |also )*(?:apply|be applicable)"
    rf"|\b[Tt]erms?(?: used (?:in|under) this \w+| which (?:is|are) used in this \w+)[^.“{MASK}]{{0,80}}?"
    rf" (?:has|have) the (?:same |respective )?meanings? [a-z ]{{0,60}}(?:in|under|by) (?:the )?({MASK}++)"
    rf"|\b[Tt]erms? (?:(?:which|that) (?:is|are) )?defined in (?:the )?({MASK}++),? (?:shall )?ha(?:s|ve)\b"
)


class Occurrence(NamedTuple):
    """A row of `defined_terms`, with the sentence that contains it."""

    provision: Provision
    sentence: Span
    span_start: int
    span_end: int
    term: str
    kind: str
    decided_by: str
    confidence: float | None
    scope_start: int | None


class ScopeResolver:
    """Resolves the scopes of one title's definitions, which must be passed in document order."""

    def __init__(self, tree: ProvisionTree, parser: StatementParser, units: UnitResolver) -> None:
        self._tree, self._parser, self._units = tree, parser, units
        # By provision and term key: the scope of the latest definition of that term in the provision's subtree.
        self._term_scopes: dict[tuple[str, str], Scope] = {}
        # By provision: the latest scope that a definition stated in the provision's own text.
        self._last_stated_scopes: dict[str, Scope] = {}
        self._chapeau_scopes: dict[tuple[str, int], Scope | None] = {}
        self._sibling_scopes: dict[str, Scope | None] = {}

    def resolve_scope(self, occurrence: Occurrence, term_key: str) -> Scope:
        """Return the scope of the definition at `occurrence`: stated in its sentence, inherited, or else inferred."""
        provision = occurrence.provision
        sentence_scope = self._find_sentence_scope(occurrence)
        scope = (
            sentence_scope
            or next(filter(None, self._iterate_inherited_scopes(occurrence, term_key)), None)
            or self._infer_scope(occurrence, term_key)
        )
        if occurrence.kind != "alias":
            for ancestor in self._tree.iterate_lineage(provision):
                self._term_scopes[ancestor.provision_id, term_key] = scope
            if sentence_scope and sentence_scope.ids != (provision.provision_id,):
                self._last_stated_scopes[provision.provision_id] = sentence_scope
        return scope._replace(except_ids=(*scope.except_ids, *self._find_excepted_ids(occurrence)))

    def _find_excepted_ids(self, occurrence: Occurrence) -> tuple[str, ...]:
        """Return the targets of an exception that follows the term: `“hospital” (except for purposes of section 5)`."""
        provision = occurrence.provision
        exception = _EXCEPTION_AFTER_TERM.match(provision.text, occurrence.span_end)
        target_span = self._parser.match_targets(provision, exception.end()) if exception else None
        return self._parser.parse_scope(provision, target_span).ids if target_span else ()

    def find_adoptions(self, provision: Provision) -> Iterator[tuple[str, Scope]]:
        """Yield each provision whose definitions `provision` adopts as a whole, with the scope of the adoption."""
        sentences = split_sentences(provision.text)
        for adoption in _ADOPTION.finditer(self._parser.mask_citations(provision)):
            source_span = adoption.span(adoption.lastindex or 0)
            nearby = [
                statement
                for statement in self._parser.find_statements(provision, *find_sentence(sentences, adoption.start()))
                if statement.target_span[0] != source_span[0] and statement.start - adoption.end() < 40
            ]
            if nearby:
                scope: Scope | None = self._parser.parse_scope(provision, nearby[0].target_span)
            else:
                scope = self._find_ancestor_scope(provision)
            if scope:
                yield from ((source_id, scope) for source_id in self._parser.get_cited_ids(provision, source_span))

    def _find_sentence_scope(self, occurrence: Occurrence) -> Scope | None:
        """Return the scope that the sentence of `occurrence` states, if any."""
        provision, (start, end) = occurrence[:2]
        search_span = max(start, occurrence.span_start - 1500), min(end, occurrence.span_end + 400)
        applicable = [
            statement
            for statement in self._parser.find_statements(provision, *search_span)
            if self._is_applicable(statement, occurrence)
        ]
        preceding = [statement for statement in applicable if statement.start < occurrence.span_start]
        if nearest := preceding[-1:] or applicable[:1]:
            return self._parser.parse_scope(provision, nearest[0].target_span)
        if occurrence.scope_start is not None:
            target_span = self._parser.match_targets(provision, occurrence.scope_start)
            return self._parser.parse_scope(provision, target_span) if target_span else None
        return None

    def _is_applicable(self, statement: ScopeStatement, occurrence: Occurrence) -> bool:
        """Return whether `statement` modifies the term at `occurrence`, judging by the words between them."""
        text = self._parser.mask_citations(occurrence.provision)
        if statement.start >= occurrence.span_end:
            gap = _GAP_AFTER_SUBJECT if statement.is_unambiguous and occurrence.kind == "implicit" else _GAP_AFTER_TERM
            return bool(gap.fullmatch(text, occurrence.span_end, statement.start))
        statement_end = statement.target_span[1]
        if occurrence.kind == "alias":
            # In a list of aliases, the statement precedes the first one.
            quote_offset = text.find("“", statement_end, occurrence.span_start)
            gap_end = occurrence.span_start if quote_offset < 0 else quote_offset
            return bool(_GAP_BEFORE_ALIAS.fullmatch(text, statement_end, gap_end))
        return _is_clause_start(text, statement, occurrence.sentence[0]) or (
            statement.is_unambiguous and bool(_GAP_BEFORE_TERM.fullmatch(text, statement_end, occurrence.span_start))
        )

    def _iterate_inherited_scopes(self, occurrence: Occurrence, term_key: str) -> Iterator[Scope | None]:
        """Yield the scopes that `occurrence` could inherit, nearest first, with None for a source that states none."""
        provision = occurrence.provision
        is_back_reference = provision.text[occurrence.span_start : occurrence.span_end] != occurrence.term
        is_supplement = is_back_reference or occurrence.kind in ("includes", "excludes")
        yield self._term_scopes.get((provision.provision_id, term_key))
        yield self._find_first_line_scope(provision, occurrence.sentence[0])
        for child in self._tree.iterate_lineage(provision):
            if parent := self._tree.get_parent(child):
                term_scope = self._term_scopes.get((parent.provision_id, term_key))
                yield term_scope if is_supplement else None
                yield self._find_chapeau_scope(parent, child.parent_offset or 0)
                yield self._find_first_line_scope(parent, child.parent_offset or 0)
                yield self._find_sibling_scope(parent)
                yield term_scope if term_scope and term_scope.source_id and parent.depth else None
        if occurrence.kind != "alias":
            yield self._last_stated_scopes.get(provision.provision_id)

    def _find_ancestor_scope(self, provision: Provision) -> Scope | None:
        """Return the scope stated by the nearest chapeau above `provision` that states one."""
        scopes = (
            self._find_chapeau_scope(self._tree[child.parent_id], child.parent_offset or 0)
            for child in self._tree.iterate_lineage(provision)
            if child.depth
        )
        return next(filter(None, scopes), None)

    def _find_first_line_scope(self, provision: Provision, offset: int) -> Scope | None:
        """Return the scope stated by the first line of `provision`, if it is a chapeau that ends before `offset`.

        Such a line introduces everything after it: unnumbered paragraphs, and children after a continuation.
        """
        line_end = provision.text.find("\n", 0, offset)
        is_chapeau = line_end > 0 and provision.text[line_end - 1] in "—:" and "“" not in provision.text[:line_end]
        return self._find_chapeau_scope(provision, line_end) if is_chapeau else None

    def _find_chapeau_scope(self, provision: Provision, offset: int) -> Scope | None:
        """Return the scope stated by the sentence of `provision` that ends at `offset`."""
        cache_key = provision.provision_id, offset
        if cache_key not in self._chapeau_scopes:
            sentence = split_sentences(provision.text[:offset])[-1]
            self._chapeau_scopes[cache_key] = self._find_stated_scope(provision, sentence)
        return self._chapeau_scopes[cache_key]

    def _find_sibling_scope(self, parent: Provision) -> Scope | None:
        """Return the scope that a leaf child of `parent` states: "The definitions in this section apply to …"."""
        if parent.provision_id not in self._sibling_scopes:
            scopes = (
                self._find_stated_scope(child, find_sentence(split_sentences(child.text), cue.start()))
                for child in self._tree.get_children(parent.provision_id)
                if not self._tree.get_children(child.provision_id)
                and "“" not in child.text
                and (cue := _SIBLING_SCOPE_CUE.search(child.text))
            )
            self._sibling_scopes[parent.provision_id] = next(filter(None, scopes), None)
        return self._sibling_scopes[parent.provision_id]

    def _find_stated_scope(self, provision: Provision, sentence: Span) -> Scope | None:
        """Return the scope that `sentence` states for definitions in other sentences."""
        text = self._parser.mask_citations(provision)
        statements = list(self._parser.find_statements(provision, *sentence))
        applicable = [statement for statement in statements if _is_clause_start(text, statement, sentence[0])]
        if not applicable and _DEFINITION_NOUN.search(text, *sentence):
            applicable = [
                statement
                for statement in statements
                if statement.is_unambiguous or "appl" in text[max(0, statement.start - 12) : statement.target_span[0]]
            ]
        if not applicable and (term_end := text.find("”", *sentence)) >= 0:  # `The term “x”, as used in this part—`
            applicable = [
                statement
                for statement in statements
                if statement.start > term_end and _GAP_AFTER_TERM.fullmatch(text, term_end, statement.start)
            ]
        return self._parser.parse_scope(provision, applicable[0].target_span) if applicable else None

    def _infer_scope(self, occurrence: Occurrence, term_key: str) -> Scope:
        """Return the default scope, from the unit that the sentence speaks of, or else from the section's heading."""
        section = self._tree[occurrence.provision.section_id]
        if section.parent_id == _RULES_OF_CONSTRUCTION:
            return Scope((WHOLE_CODE_SCOPE,))
        if occurrence.kind != "alias":
            text = self._parser.mask_citations(occurrence.provision)
            if unit := _SPOKEN_UNIT.search(text, occurrence.sentence[0], occurrence.span_start):
                return Scope(tuple(self._units.resolve_unit(unit[1], occurrence.provision)))
        is_named = _TERM_HEADING.search(section.heading) and f" {term_key} " in f" {normalize_term(section.heading)} "
        if (is_named or _DEFINITIONS_HEADING.search(section.heading)) and not self._is_in_special_rule(occurrence):
            return Scope((self._units.resolve_served_level(section.provision_id),))
        return Scope((section.provision_id,))

    def _is_in_special_rule(self, occurrence: Occurrence) -> bool:
        """Return whether `occurrence` lies under a heading such as "Special rules", which is no general definition."""
        subdivisions = list(self._tree.iterate_lineage(occurrence.provision))[:-1]
        return any(_SPECIAL_RULE_HEADING.match(provision.heading) for provision in subdivisions)


def _is_clause_start(text: str, statement: ScopeStatement, sentence_start: int) -> bool:
    """Return whether `statement` begins a clause of `text` that is not an exception."""
    before = text[max(sentence_start, statement.start - 12) : statement.start]
    return bool(_CLAUSE_START.search(before)) and not _EXCEPTION_PREFIX.search(before)
