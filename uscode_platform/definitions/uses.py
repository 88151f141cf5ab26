"""Matching of defined terms in statutory text. The longest term takes precedence, and then the governing definition."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import polars as pl

from uscode_platform.definitions.conditions import build_context_key, is_condition_met, is_restrictive
from uscode_platform.definitions.references import DEFINED_ELSEWHERE
from uscode_platform.definitions.roles import ACTION, Tier
from uscode_platform.definitions.senses import is_in_defined_sense
from uscode_platform.definitions.tables import TERM_USES, WHOLE_CODE_SCOPE
from uscode_platform.definitions.terms import WORD, list_verb_forms, normalize_term, stem_word

_WORDS = re.compile(f"({WORD})")
_DEFINED_ELSEWHERE = re.compile(rf"{DEFINED_ELSEWHERE}(?! (?:in|for purposes of) this (?:sub)?\w+[),])")
_SENTENCE_START = re.compile(r"(?:^|[.:—\n)] ?)$")
_AFTER_MEANS = re.compile(r"(?:^|” means )(?:an?|any|the|each) $")


class _Term(NamedTuple):
    """One spelling of a row of `terms_in_force`."""

    words: list[str]
    separators: list[str]
    """The text between consecutive words."""
    definition_id: str
    term_key: str
    match_case: bool
    except_ids: list[str]
    adopted_by: str | None
    tier: int
    condition: str | None
    sense: str | None


class _Scopes(NamedTuple):
    """The scopes that contain a level or provision."""

    ids: tuple[str, ...]
    """Their identifiers, narrowest first."""
    first_stems: frozenset[str]
    """The first word of each of their terms. No other word needs a lookup in the trie."""


class _TrieNode:
    """A node in a trie of terms, whose edges are word stems."""

    def __init__(self) -> None:
        self.children: defaultdict[str, _TrieNode] = defaultdict(_TrieNode)
        self.terms_by_scope: dict[str, list[_Term]] = {}
        """The terms that end at this node. Each list is in order of precedence."""


def find_uses(
    terms_in_force: pl.DataFrame, defined_terms: pl.DataFrame, levels: pl.DataFrame, provisions: pl.DataFrame
) -> pl.DataFrame:
    """Return the rows of `term_uses` for one title's `provisions`. Rules of construction have no uses."""
    terms = terms_in_force.filter(pl.col("tier") != Tier.CONSTRUCTION.value)
    matcher = _Matcher(terms, defined_terms, provisions)
    scope_ids = {*terms["scope_id"], *terms["except_ids"].explode()}
    scopes_by_node: dict[str | None, _Scopes] = {None: matcher.enter_scope(_Scopes((), frozenset()), WHOLE_CODE_SCOPE)}
    nodes = pl.concat(
        [
            levels.select("level_id", "parent_id", text=pl.lit("")),
            provisions.select(level_id="provision_id", parent_id="parent_id", text="text"),
        ]
    )
    rows: list[tuple[str, int, int, str]] = []
    for index, (node_id, parent_id, text) in enumerate(nodes.iter_rows(), -levels.height):
        scopes = scopes_by_node[parent_id]
        scopes = scopes_by_node[node_id] = matcher.enter_scope(scopes, node_id) if node_id in scope_ids else scopes
        if text:
            rows += matcher.match_uses(node_id, index, text, scopes)
    return TERM_USES.create_frame(rows)


class _Matcher:
    """Finds the uses of one title's terms."""

    def __init__(self, terms: pl.DataFrame, defined_terms: pl.DataFrame, provisions: pl.DataFrame) -> None:
        self._trie, self._first_stems = _build_trie(terms)
        self._definition_ids = {
            *terms["definition_id"],
            *defined_terms.select(pl.format("{}@{}", "provision_id", "span_start")).to_series(),
        }
        self._compound_keys = {key for term in defined_terms["term"].unique() if " " in (key := normalize_term(term))}
        self._provisions = provisions.select("depth", "heading", "text")
        self._depths: list[int] = provisions["depth"].to_list()
        self._context_range, self._context_key = range(0), ""

    def enter_scope(self, outer: _Scopes, scope_id: str) -> _Scopes:
        """Return the scopes that apply in `scope_id`, which lies within `outer`."""
        new_stems = self._first_stems[scope_id] - outer.first_stems
        return _Scopes((scope_id, *outer.ids), outer.first_stems | new_stems if new_stems else outer.first_stems)

    def match_uses(
        self, provision_id: str, provision_index: int, text: str, scopes: _Scopes
    ) -> Iterator[tuple[str, int, int, str]]:
        """Yield a row of `term_uses` for each use in `text` of a term that applies in `scopes`."""
        parts = _WORDS.split(text)
        words = parts[1::2]
        stems = [*map(stem_word, words)]
        scope_ids, first_stems = scopes
        part_ends: list[int] = []
        overridden_keys = set()
        next_unmatched_index = 0
        for index in [index for index, stem in enumerate(stems) if stem in first_stems]:
            if index < next_unmatched_index:
                continue
            for candidates in _iterate_candidates(self._trie, stems, index, scope_ids):
                part_ends = part_ends or list(accumulate(map(len, parts)))
                end_index = index + len(candidates[0].words)
                start, end = part_ends[2 * index], part_ends[2 * end_index - 1]
                separators = parts[2 * index + 2 : 2 * end_index : 2]
                spelled = [
                    term
                    for term in candidates
                    if term.separators == separators and _has_matching_case(term, words[index:end_index], text, start)
                ]
                if not spelled:
                    continue
                next_unmatched_index = end_index
                term = self._select_by_condition(spelled, provision_index)
                if term is None or f"{provision_id}@{start}" in self._definition_ids:
                    break
                if _DEFINED_ELSEWHERE.match(text, end):
                    if term.adopted_by == provision_id:
                        yield provision_id, start, end, term.definition_id
                    else:  # The cited definition is outside the Code, and applies for the rest of the provision.
                        overridden_keys.add(term.term_key)
                elif not (
                    term.term_key in overridden_keys
                    or (end_index == index + 1 and self._is_modifier(words, stems, parts, index))
                    or _is_circular(term, provision_id, text, start)
                ) and is_in_defined_sense(text, start, end, term.term_key, term.sense):
                    yield provision_id, start, end, term.definition_id
                break

    def _is_modifier(self, words: list[str], stems: list[str], parts: list[str], index: int) -> bool:
        """Return whether the common noun at `index` begins a longer term of the title: "swap" in "swap agreement"."""
        return (
            words[index].islower()
            and parts[2 * index + 2] == " "
            and " ".join(stems[index : index + 2]) in self._compound_keys
        )

    def _select_by_condition(self, terms: list[_Term], provision_index: int) -> _Term | None:
        """Return the first of `terms` whose condition is met, or else the first whose condition restricts nothing."""
        fallback = None
        for term in terms:
            if fallback and term.tier > fallback.tier:
                break
            if not term.condition:
                return term
            if len(terms) == 1 and not is_restrictive(term.condition):
                return term
            if is_condition_met(term.condition, self._get_context_key(provision_index)):
                return term
            if not (fallback or is_restrictive(term.condition)):
                fallback = term
        return fallback

    def _get_context_key(self, provision_index: int) -> str:
        """Return the words of the subsection that contains the provision, with its section's heading and chapeau."""
        if provision_index not in self._context_range:
            start, end = provision_index, provision_index + 1
            while self._depths[start] > 1:
                start -= 1
            while end < len(self._depths) and self._depths[end] > self._depths[start]:
                end += 1
            section_index = start
            while self._depths[section_index]:
                section_index -= 1
            rows = [self._provisions.row(section_index), *self._provisions[start:end].rows()]
            self._context_range = range(start, end if self._depths[start] else start + 1)
            self._context_key = build_context_key([text for _, *texts in rows for text in texts])
        return self._context_key


def _build_trie(terms: pl.DataFrame) -> tuple[_TrieNode, defaultdict[str, set[str]]]:
    """Return a trie of `terms`, and for each scope the stems of its terms' first words."""
    root = _TrieNode()
    first_stems: defaultdict[str, set[str]] = defaultdict(set)
    for scope_id, term, *values in terms.select("scope_id", "term", *_Term._fields[2:]).iter_rows():
        for spelling in _list_spellings(term, is_action=values[-1] == ACTION):
            parts, node = _WORDS.split(spelling), root
            for word in parts[1::2]:
                node = node.children[stem_word(word)]
            node.terms_by_scope.setdefault(scope_id, []).append(_Term(parts[1::2], parts[2:-1:2], *values))
            first_stems[scope_id].update(map(stem_word, parts[1:2]))
    return root, first_stems


def _list_spellings(term: str, *, is_action: bool) -> list[str]:
    """Return `term`, its variants with and without a hyphen, and if `is_action` its verb forms."""
    spellings = [term, term.replace("-", " ")]
    if term.count(" ") >= 2:
        spellings.append(term.replace(" ", "-", 1))  # "small-business concern"
    if is_action:
        verb, separator, rest = term.removeprefix("to ").removeprefix("To ").partition(" ")
        spellings += [form + separator + rest for form in list_verb_forms(verb)]
    return list(dict.fromkeys(spellings))


def _iterate_candidates(
    node: _TrieNode, stems: list[str], index: int, scope_ids: tuple[str, ...]
) -> Iterator[list[_Term]]:
    """Yield the definitions in scope of each term that begins at `stems[index]`: the longest term first.

    Each list is in order of precedence.
    """
    path = []
    while index < len(stems) and stems[index] in node.children:
        node, index = node.children[stems[index]], index + 1
        if node.terms_by_scope:
            path.append(node.terms_by_scope)
    for terms_by_scope in reversed(path):
        if terms_by_scope.keys().isdisjoint(scope_ids):
            continue
        terms = [
            term
            for depth, scope_id in enumerate(scope_ids)
            for term in terms_by_scope.get(scope_id, ())
            if not (term.except_ids and any(inner_id in term.except_ids for inner_id in scope_ids[:depth]))
        ]
        if terms:
            yield sorted(terms, key=lambda term: term.tier)


def _is_circular(term: _Term, provision_id: str, text: str, start: int) -> bool:
    """Return whether the word at `start` begins the meaning of `term` itself: "“State” means a State"."""
    defining_id = term.definition_id.partition("@")[0]
    is_in_definition = provision_id == defining_id or provision_id.rpartition("/")[0] == defining_id
    return is_in_definition and bool(_AFTER_MEANS.search(text, 0, start))


def _has_matching_case(term: _Term, words: list[str], text: str, start: int) -> bool:
    """Return whether `words`, at offset `start` in `text`, are capitalized as `term` requires.

    `state` does not match `State`, and `Bank` matches `bank` only at the start of a sentence. A term of several words
    may be in title case: `Armed Forces`.
    """
    if words[0][0].isupper() and not (term.match_case and term.words[0][0].isupper()):
        return len(words) > 1 or bool(_SENTENCE_START.search(text[max(0, start - 2) : start]))
    if not term.match_case:
        return True
    # Drafters vary the case of the later words: "Indian Tribe", "Indian tribe".
    first_capitalized = next((index for index, word in enumerate(term.words) if word[0].isupper()), 0)
    return words[first_capitalized][:2] == term.words[first_capitalized][:2]
