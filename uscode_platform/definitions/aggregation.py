"""Assembly of defined terms into definitions, each with its subdivisions, inclusions, exclusions and scope."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

import polars as pl

from uscode_platform.definitions.conditions import find_condition
from uscode_platform.definitions.detection.unquoted import add_unquoted_terms
from uscode_platform.definitions.roles import MAIN, classify_role, classify_sense
from uscode_platform.definitions.scope.inference import ScopeWidener
from uscode_platform.definitions.scope.resolver import Occurrence, ScopeResolver
from uscode_platform.definitions.scope.statements import Scope, StatementParser
from uscode_platform.definitions.scope.units import UnitResolver
from uscode_platform.definitions.sentences import Span, find_sentence, split_sentences
from uscode_platform.definitions.tables import ADOPTIONS, DEFINITIONS, WHOLE_CODE_SCOPE
from uscode_platform.definitions.terms import normalize_term
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision, iterate_lines

_SENTENCE_PREFIX = re.compile(r"(?:\(\w+\) )?“?")
_SPECIAL_CASE_SUFFIX = re.compile(
    r" (?:of any|of the|for \w+ing|under this) |” (?!(?:is|are|if|of|for|in|to)\b)(?:[a-z]+ ){1,3}is the "
)


class _Fragment(NamedTuple):
    """A contiguous part of a definition: a span of one provision's text, and the subdivisions within that span."""

    occurrence: Occurrence
    term_key: str
    scope: Scope
    text_span: Span
    subdivisions: list[Provision]
    role: str
    condition: str | None

    @property
    def definition_id(self) -> str:
        return f"{self.occurrence.provision.provision_id}@{self.occurrence.span_start}"

    def contains(self, other: _Fragment) -> bool:
        """Return whether the text of `other` is part of this fragment's text."""
        if other.occurrence.provision is self.occurrence.provision:
            return self.text_span[0] <= other.text_span[0] and other.text_span[1] <= self.text_span[1]
        position = other.occurrence.provision.position
        return bool(self.subdivisions) and self.subdivisions[0].position <= position <= self.subdivisions[-1].position

    def render_text(self) -> str:
        """Return the fragment's text, with a line for each subdivision."""
        start, end = self.text_span
        provision = self.occurrence.provision
        subdivisions = (
            subdivision._replace(parent_offset=(subdivision.parent_offset or 0) - start)
            if subdivision.parent_id == provision.provision_id
            else subdivision
            for subdivision in self.subdivisions
        )
        root = provision._replace(text=provision.text[start:end], depth=0)
        return "\n".join(line for _, line in iterate_lines([root, *subdivisions]))


class _Entry(NamedTuple):
    """The content of a row of `definitions`."""

    fragment: _Fragment
    principal_id: str
    text: str


def aggregate_definitions(
    defined_terms: pl.DataFrame,
    levels: pl.DataFrame,
    sections: pl.DataFrame,
    provisions: pl.DataFrame,
    citations: pl.DataFrame,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the rows of `definitions` and of `adoptions` for one title."""
    tree = ProvisionTree(provisions)
    units = UnitResolver(tree, levels, sections)
    parser = StatementParser(tree, units, citations)
    resolver = ScopeResolver(tree, parser, units)
    groups: defaultdict[object, list[_Fragment]] = defaultdict(list)
    for fragment in _build_fragments(add_unquoted_terms(defined_terms, provisions, tree), tree, resolver):
        groups[fragment.occurrence.provision.section_id, fragment.term_key, fragment.scope[:2]].append(fragment)
    promoted_groups = _promote_borrowed_additions(list(groups.values()), parser, units)
    widened_groups = _widen_scopes(promoted_groups, ScopeWidener(tree, units, provisions, citations))
    entries = [entry for fragments in widened_groups for entry in _merge_fragments(fragments)]
    entries.sort(key=lambda entry: (entry.fragment.occurrence.provision.position, entry.fragment.occurrence.span_start))
    case_classifier = _CaseClassifier(tree)
    rows = [
        _create_row(entry, position, match_case=case_classifier.is_case_sensitive(entry.fragment.occurrence))
        for position, entry in enumerate(entries)
    ]
    adopting_ids = provisions.filter(pl.col("text").str.contains("he definitions |erms? (?:used|which|defined) "))[
        "provision_id"
    ]
    adoptions = {
        (provision_id, source_id): list(scope.ids)
        for provision_id in adopting_ids
        for source_id, scope in resolver.find_adoptions(tree[provision_id])
    }
    adoption_rows = [(*key, scope_ids) for key, scope_ids in adoptions.items()]
    return DEFINITIONS.create_frame(rows), ADOPTIONS.create_frame(adoption_rows)


def _create_row(entry: _Entry, position: int, *, match_case: bool) -> tuple[object, ...]:
    fragment, occurrence = entry.fragment, entry.fragment.occurrence
    text = occurrence.provision.text
    meaning = text[occurrence.span_end : fragment.text_span[1]]
    if fragment.subdivisions:
        meaning += "".join(f"\n{subdivision.label} {subdivision.text}" for subdivision in fragment.subdivisions[:3])
    before = text[max(0, occurrence.span_start - 4) : occurrence.span_start + 3 * occurrence.term.startswith("to ")]
    is_alias = occurrence.kind == "alias"
    return (
        fragment.definition_id,
        entry.principal_id,
        occurrence.provision.provision_id,
        occurrence.provision.section_id,
        position,
        occurrence.span_start,
        occurrence.span_end,
        occurrence.term,
        fragment.term_key,
        match_case,
        occurrence.kind,
        entry.text,
        *fragment.text_span,
        [subdivision.provision_id for subdivision in fragment.subdivisions],
        list(fragment.scope.ids),
        list(fragment.scope.except_ids),
        fragment.scope.source_id is not None,
        fragment.scope.source_id,
        occurrence.decided_by,
        occurrence.confidence,
        fragment.role,
        fragment.condition,
        None if is_alias else classify_sense(fragment.term_key, fragment.condition, before, meaning),
    )


def _build_fragments(defined_terms: pl.DataFrame, tree: ProvisionTree, resolver: ScopeResolver) -> Iterator[_Fragment]:
    """Yield a fragment for each row of `defined_terms` that is not a special rule."""
    rows = defined_terms.select("provision_id", *Occurrence._fields[2:]).iter_rows()
    for provision_id, provision_rows in groupby(rows, key=lambda row: row[0]):
        provision = tree[provision_id]
        sentences = split_sentences(provision.text)
        occurrences = [Occurrence(provision, find_sentence(sentences, row[1]), *row[1:]) for row in provision_rows]
        keys_by_sentence: defaultdict[Span, set[str]] = defaultdict(set)
        for occurrence in occurrences:
            if occurrence.kind != "alias":
                keys_by_sentence[occurrence.sentence].add(normalize_term(occurrence.term))
        children = tree.get_children(provision_id)
        child_offsets = {child.parent_offset or 0 for child in children}
        end_by_key: defaultdict[str, int] = defaultdict(int)
        for occurrence in occurrences:
            if not (term_key := normalize_term(occurrence.term)):
                continue
            if occurrence.kind == "alias":
                start, end = occurrence.sentence
            elif occurrence.span_start < end_by_key[term_key]:
                start, end = occurrence.sentence[0], end_by_key[term_key]
            else:
                start, end = _find_text_span(occurrence, term_key, sentences, keys_by_sentence, child_offsets)
                end_by_key[term_key] = end
            subdivisions = [
                subdivision
                for child in children
                if start < (child.parent_offset or 0) <= end and occurrence.kind != "alias"
                for subdivision in tree.get_subtree(child)
            ]
            scope = resolver.resolve_scope(occurrence, term_key)
            if not _is_special_rule(occurrence, scope):
                before, after = provision.text[start : occurrence.span_start], provision.text[occurrence.span_end : end]
                role = classify_role(
                    term_key, occurrence.kind, before, after, is_code_wide=WHOLE_CODE_SCOPE in scope.ids
                )
                chapeau = tree.get_chapeau(provision)
                condition = None if occurrence.kind == "alias" else find_condition(before, after, chapeau)
                yield _Fragment(occurrence, term_key, scope, (start, end), subdivisions, role, condition)


def _promote_borrowed_additions(
    groups: list[list[_Fragment]], parser: StatementParser, units: UnitResolver
) -> list[list[_Fragment]]:
    """Return `groups`, in which an inclusion is a main definition if a definition for a level around it borrows it.

    Otherwise "has the same meaning as in subchapter II" would displace the very definition that it refers to.
    """
    borrowers = defaultdict(list)
    for first, *_ in groups:
        if first.occurrence.kind == "reference" and first.occurrence.provision.section_id not in first.scope.ids:
            borrowers[first.term_key].append(first)

    def is_borrowed(fragment: _Fragment) -> bool:
        provision = fragment.occurrence.provision
        level_ids = set(units.list_levels(provision.section_id))
        return any(
            not level_ids.isdisjoint(borrower.scope.ids)
            and not {*level_ids, provision.section_id, provision.provision_id}.isdisjoint(
                parser.get_cited_ids(borrower.occurrence.provision, borrower.text_span)
            )
            for borrower in borrowers.get(fragment.term_key, ())
        )

    return [
        [first._replace(role=MAIN) if first.occurrence.kind == "includes" and is_borrowed(first) else first, *rest]
        for first, *rest in groups
    ]


def _widen_scopes(groups: list[list[_Fragment]], widener: ScopeWidener) -> Iterator[list[_Fragment]]:
    """Yield each of `groups`, the fragments of one definition, with the scope that the title's usage shows."""
    main_fragments = [next((fragment for fragment in group if fragment.role == MAIN), None) for group in groups]
    fragments_by_key = defaultdict(list)
    for fragment in filter(None, main_fragments):
        fragments_by_key[fragment.term_key].append(fragment)
    for group, main in zip(groups, main_fragments, strict=True):
        scope = None
        if main and main.scope == Scope((main.occurrence.provision.section_id,)):
            rival_scopes = [rival.scope for rival in fragments_by_key[main.term_key] if rival is not main]
            scope = widener.widen_scope(main.occurrence, main.term_key, rival_scopes)
        yield [fragment._replace(scope=scope) for fragment in group] if scope else group


def _is_special_rule(occurrence: Occurrence, scope: Scope) -> bool:
    """Return whether the model's `occurrence` is a rule for one case, with a `scope` that is wider than its section.

    "For purposes of this title, the taxable year of any trust shall be …" does not define "taxable year". Within its
    own section, such a phrase does define a term: "the net loss of any trust is the excess of …".
    """
    text, section_prefix = occurrence.provision.text, f"{occurrence.provision.section_id}/"
    follows_such = text.endswith("such ", 0, occurrence.span_start)
    is_special_case = follows_such or bool(_SPECIAL_CASE_SUFFIX.match(text, occurrence.span_end))
    is_wide = not all(f"{scope_id}/".startswith(section_prefix) for scope_id in scope.ids)
    return occurrence.decided_by == "model" and is_special_case and is_wide


def _find_text_span(
    occurrence: Occurrence,
    term_key: str,
    sentences: list[Span],
    keys_by_sentence: dict[Span, set[str]],
    child_offsets: set[int],
) -> Span:
    """Return the span of a definition's sentences, up to another term's definition or an unrelated paragraph."""
    text = occurrence.provision.text
    start, end = occurrence.sentence
    sentence_index = bisect_left(sentences, occurrence.sentence)
    if start - 1 in child_offsets and text[start].islower():  # The sentence began before the children.
        start = sentences[sentence_index - 1][0]
    is_in_list = False
    for index in range(sentence_index + 1, len(sentences)):
        next_start, next_end = sentences[index]
        is_in_list = is_in_list or text[end - 1] in "—:"
        is_continuation = text[end] == " " or text[end - 1] != "." or (is_in_list and text.startswith("(", next_start))
        repeats_term = f" {term_key} " in f" {normalize_term(text[next_start : next_start + len(term_key) + 12])} "
        if not (is_continuation or repeats_term) or term_key not in keys_by_sentence.get(sentences[index], {term_key}):
            break
        end = next_end
    return start, end


def _merge_fragments(fragments: list[_Fragment]) -> Iterator[_Entry]:
    """Yield an entry for each provision among one definition's `fragments`. The main one has all their text."""
    distinct_fragments = fragments[:1]
    for fragment in fragments[1:]:
        if not distinct_fragments[-1].contains(fragment):
            distinct_fragments.append(fragment)
    distinct_fragments.sort(key=lambda fragment: fragment.role != MAIN)
    principal = distinct_fragments[0]
    peers = [fragment for fragment in fragments if fragment.role == principal.role]
    if any(fragment.condition != principal.condition for fragment in peers):  # Together they cover several cases.
        principal = principal._replace(condition=None)
    if any(fragment.role == MAIN for fragment in fragments):
        principal = principal._replace(role=MAIN)
    full_text = "\n".join(fragment.render_text() for fragment in distinct_fragments)
    yield _Entry(principal, principal.definition_id, full_text)
    for provision, group in groupby(fragments, key=lambda fragment: fragment.occurrence.provision):
        if provision is not principal.occurrence.provision:
            fragment = next(group)
            yield _Entry(fragment, principal.definition_id, fragment.render_text())


class _CaseClassifier:
    """Distinguishes a capitalized term from a term that merely begins a sentence."""

    def __init__(self, tree: ProvisionTree) -> None:
        self._tree = tree
        self._get_level_text = cache(self._join_level_text)

    def is_case_sensitive(self, occurrence: Occurrence) -> bool:
        """Return whether uses must match the case of `occurrence`. At a sentence start, the level's usage decides."""
        term = occurrence.term
        if not term[0].isupper() or not term[1:].islower():
            return term != term.lower()
        if not _SENTENCE_PREFIX.fullmatch(occurrence.provision.text, occurrence.sentence[0], occurrence.span_start):
            return True
        level_text = self._get_level_text(self._tree[occurrence.provision.section_id].parent_id)
        return level_text.count(f" {term}") > level_text.count(f" {term.lower()}")

    def _join_level_text(self, level_id: str) -> str:
        sections = self._tree.get_children(level_id)
        return " ".join(provision.text for section in sections for provision in self._tree.get_subtree(section))
