"""Recognizing an Act in a query, by its name, part of its name, its sponsors or its acronym."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.core.identifiers import SECTION_ID_PATTERN
from uscode_platform.search.tokenization import STOP_WORDS
from uscode_platform.warehouse.snapshot import Snapshot

_MIN_MENTION_COUNT = 3
"""An Act without a known first section needs this many mentions. A row of `acts` counts as that many."""

_ACT_NAMES_QUERY = f"""
    SELECT name, section_id, sum(mentions)::INTEGER FROM popular_names GROUP BY ALL
    UNION ALL
    SELECT name, coalesce(acts.target_id, regexp_extract(first_target_id, '{SECTION_ID_PATTERN}')),
        {_MIN_MENTION_COUNT}
    FROM acts LEFT JOIN (
        SELECT act_id, min_by(target_id, (try_cast(regexp_extract(part, '\\d+') AS BIGINT), part)) AS first_target_id
        FROM act_sections WHERE starts_with(part, 'section ') GROUP BY act_id
    ) USING (act_id)
    ORDER BY ALL
"""
_NOTE_TITLES_QUERY = """
    SELECT short_title, note_id, coalesce(section_id, owner_id) FROM statutory_notes
    WHERE short_title NOTNULL AND NOT starts_with(heading, 'Short Title') ORDER BY ALL
"""
_WORD = re.compile(r"[^\W_]+(?:['’]\w*)?")
_YEAR = re.compile(r",? (?:of )?((?:1[789]|20)\d\d)\b(?!\()")
_SPONSORS = re.compile(r"\b[A-Z][A-Za-z]++(?:[-–][A-Z][A-Za-z]++)+")  # Dodd-Frank
_HEAD_NOUNS = ("act", "code", "law", "resolution", "statute", "amendment", "amendments", "rule")
_MAX_NAME_WORDS = 16
_MAX_CANDIDATE_COUNT = 5
_MIN_ACRONYM_LENGTH = 3
_MIN_ALL_CAPS_SENTENCE_WORDS = 4
"""In an upper-case query of this many words, capitals do not indicate an acronym."""
_EXACT_MATCH_WEIGHT = 1.0
_PARTIAL_NAME_WEIGHT = 0.05
_ACRONYM_WITHOUT_ACT_WEIGHT = 0.2


@dataclass
class Act:
    key: str
    """The normalized name, without its year."""
    year: str
    name: str
    mention_count: int = 0
    first_section_counts: Counter[str] = field(default_factory=Counter)
    """The sections that the Code gives as the Act's first, with the number of mentions for each."""


class ActCandidate(NamedTuple):
    act: Act
    weight: float


@dataclass(frozen=True)
class ActMention:
    """The span of a query that names an Act."""

    start: int
    end: int
    candidates: list[ActCandidate]
    """Most probable first. The weights are probabilities that sum to 1."""
    is_acronym: bool = False


class ActMatcher:
    """Matches queries against the Act names of a snapshot. It loads them on first use, as most queries name no Act."""

    def __init__(self, snapshot: Snapshot) -> None:
        snapshot.require_tables("popular_names", "acts", "act_sections")
        self._snapshot = snapshot

    @cached_property
    def _acts(self) -> list[Act]:
        return _load_acts(self._snapshot)

    @cached_property
    def _candidates_by_acronym(self) -> dict[str, list[ActCandidate]]:
        candidates: dict[str, list[ActCandidate]] = defaultdict(list)
        for act in self._acts:
            for acronym, weight in _generate_acronyms(act).items():
                candidates[acronym].append(ActCandidate(act, weight))
        return candidates

    def find_mention(self, query: str, may_be_acronym: Callable[[str], bool]) -> ActMention | None:
        """Return the first mention of an Act in `query`, or None.

        Args:
            query: Free text.
            may_be_acronym: Returns whether a word that is not written in capitals may still be an acronym.
        """
        words = list(_WORD.finditer(query))
        return (
            self._find_name(query, words)
            or self._find_sponsors(query)
            or self._find_acronym(query, words, may_be_acronym)
        )

    def is_acronym(self, word: str) -> bool:
        """Return whether the lower-case `word` is the acronym of an Act."""
        return word in self._candidates_by_acronym

    def _find_name(self, query: str, words: list[re.Match[str]]) -> ActMention | None:
        """Return the longest known name that ends at the first head noun, such as "Act", among `words`."""
        head_index = next((index for index, word in enumerate(words) if word[0].lower() in _HEAD_NOUNS), None)
        if head_index is None:
            return None
        head = words[head_index]
        for first_word in words[max(0, head_index - _MAX_NAME_WORDS) : head_index]:
            if first_word[0].lower() in STOP_WORDS:
                continue
            key = normalize_act_name(query[first_word.start() : head.end()])
            if candidates := self._match_key(key, allow_partial=head[0][0].isupper() or first_word is words[0]):
                return _create_mention(query, first_word.start(), head.end(), candidates)
        return None

    def _find_sponsors(self, query: str) -> ActMention | None:
        """Return the mention of an Act that `query` names by its sponsors, such as "Dodd-Frank"."""
        if not (sponsors := _SPONSORS.search(query)):
            return None
        candidates = self._match_key(normalize_act_name(f"{sponsors[0]} Act"), allow_partial=True)
        return _create_mention(query, *sponsors.span(), candidates) if candidates else None

    def _find_acronym(
        self, query: str, words: list[re.Match[str]], may_be_acronym: Callable[[str], bool]
    ) -> ActMention | None:
        """Return the mention for the first of `words` that is an Act's acronym, with a following "Act" included."""
        is_case_significant = len(words) < _MIN_ALL_CAPS_SENTENCE_WORDS or not query.isupper()
        for word, next_word in zip(words, [*words[1:], None], strict=False):
            key = word[0].lower()
            if len(key) < _MIN_ACRONYM_LENGTH or not key.isalpha():
                continue
            is_eligible = (word[0].isupper() and is_case_significant) or may_be_acronym(key)
            if is_eligible and (candidates := self._candidates_by_acronym.get(key)):
                end = next_word.end() if next_word and next_word[0].lower() == "act" else word.end()
                return replace(_create_mention(query, word.start(), end, candidates), is_acronym=True)
        return None

    def _match_key(self, key: str, *, allow_partial: bool) -> list[ActCandidate]:
        """Return the Acts whose key equals `key` or, with `allow_partial`, contains its modifiers and head noun."""
        modifiers, _, head = key.rpartition(" ")
        candidates = [
            ActCandidate(act, _EXACT_MATCH_WEIGHT if act.key == key else _PARTIAL_NAME_WEIGHT)
            for act in self._acts
            if modifiers in act.key
            and (act.key == key or (allow_partial and f" {modifiers} " in f" {act.key}" and f" {head}" in act.key))
        ]
        # "Affordable Care Act" has no known first section, and is short for a better known name that has one.
        located = [item for item in candidates if item.act.first_section_counts and item.act.key.endswith(key)]
        unlocated_count = sum(
            act.mention_count for act, _ in candidates if act.key == key and not act.first_section_counts
        )
        is_abbreviation = 0 < unlocated_count < max((act.mention_count for act, _ in located), default=0)
        return located if is_abbreviation else candidates


def _load_acts(snapshot: Snapshot) -> list[Act]:
    """Return the Acts of `snapshot`, merged by normalized name, except those known only as "Act of" a date."""
    with snapshot.open_cursor(_ACT_NAMES_QUERY) as cursor:
        rows = cursor.execute(_ACT_NAMES_QUERY).fetchall()
    acts: dict[str, Act] = {}

    @cache
    def get_act(name: str) -> Act:
        if (key := normalize_act_name(name)) not in acts:
            undated_key, year = (key[:-5], key[-4:]) if _YEAR.fullmatch(key[-5:]) else (key, "")
            acts[key] = Act(undated_key, year, name)
        return acts[key]

    for name, section_id, mention_count in rows:
        act = get_act(name)
        act.mention_count += mention_count
        if section_id:
            act.first_section_counts[section_id] += mention_count
    note_rows = snapshot.query(_NOTE_TITLES_QUERY) if snapshot.has_table("statutory_notes") else []
    for name, note_id, owner_id in map(dict.values, note_rows):
        # The Act is the note itself, so a link to the note's section means the note.
        act = get_act(name)
        act.first_section_counts[note_id] = act.first_section_counts.pop(owner_id, 0) + _MIN_MENTION_COUNT
        act.mention_count += _MIN_MENTION_COUNT
    return [
        act
        for act in acts.values()
        if (act.first_section_counts or act.mention_count >= _MIN_MENTION_COUNT) and not act.key.startswith("act ")
    ]


def _generate_acronyms(act: Act) -> dict[str, float]:
    """Return the acronyms of `act`, each with a match weight. Those that omit the final "A" weigh less."""
    *modifiers, head = act.key.split() or [""]
    if head != "act":  # Authorization for Use of Military Force
        acronym = "".join(word[0] for word in (*modifiers, head) if word and word not in STOP_WORDS)
        return {acronym: _EXACT_MATCH_WEIGHT} if len(acronym) > _MIN_ACRONYM_LENGTH and acronym.isalpha() else {}
    weights: dict[str, float] = {}
    for words in _iterate_name_variants(modifiers, act.name):
        initials = "".join(word[0] for word in words)
        weights |= {initials: _ACRONYM_WITHOUT_ACT_WEIGHT, initials + "a": _EXACT_MATCH_WEIGHT}
    return {
        acronym: weight
        for acronym, weight in weights.items()
        if len(acronym) >= _MIN_ACRONYM_LENGTH and acronym.isalpha()
    }


def _iterate_name_variants(modifiers: list[str], name: str) -> Iterator[list[str]]:
    """Yield the word lists that an acronym of `name` may abbreviate: with or without stop words and "Federal"."""
    yield modifiers
    yield [word for word in modifiers if word not in STOP_WORDS]
    yield [word for word in _WORD.findall(name.lower().rpartition(" act")[0]) if word not in ("and", "the")]
    if modifiers[:1] == ["federal"]:
        yield modifiers[1:]


def _create_mention(query: str, start: int, end: int, candidates: list[ActCandidate]) -> ActMention:
    """Filter `candidates` by a year that follows `end` in `query`, and weight them by their mention counts."""
    if year := _YEAR.match(query, end):
        same_year = [candidate for candidate in candidates if candidate.act.year == year[1]]
        undated = [
            ActCandidate(act, weight) for act, weight in candidates if not act.year and weight == _EXACT_MATCH_WEIGHT
        ]
        if same_year or undated:
            candidates, end = same_year or undated, year.end()
    weighted = [ActCandidate(act, weight * act.mention_count) for act, weight in candidates]
    top_candidates = sorted(weighted, key=lambda candidate: -candidate.weight)[:_MAX_CANDIDATE_COUNT]
    total_weight = sum(candidate.weight for candidate in top_candidates)
    return ActMention(start, end, [ActCandidate(act, weight / total_weight) for act, weight in top_candidates])
