"""Matching of the sections of one release with those of another.

A number does not identify a section, because Congress renumbers sections and reuses numbers. A section does keep its
origin: the first page of the Statutes at Large that its source credit cites.
"""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from uscode_platform.core.identifiers import remove_suffix

_STATUTES_PAGE_PATTERN = re.compile(r"(\d{1,3}A?) Stat\. (\d+)")
_FORMER_NUMBER_PATTERN = re.compile(r"(?:\d, |formerly |renumbered )§ ?([\w–]+)")
_RESTATED_NUMBER_PATTERN = re.compile(r"(?:\d:|App\.:|U\.S\.C\. |\([A-Z]+ § ?)(\d[\w–]*)")
_MAX_BLOCK_SIZE = 50  # A blocking key that more sections share does not discriminate, and is ignored.


@dataclass(frozen=True)
class Section:
    """A section in force, with the derived values that matching compares."""

    section_id: str
    title: str
    num: str
    heading: str
    text: str
    source_credit: str
    text_hash: int
    """The hash of `text` without whitespace."""
    revision_table: str = ""
    """The rows of its revision notes, which name the sections that it restates and their source credits."""

    @cached_property
    def restated_keys(self) -> set[Hashable]:
        """The blocking keys of the sections that it may restate: each origin and number in `revision_table`."""
        origins = set(_STATUTES_PAGE_PATTERN.findall(self.revision_table))
        numbers = set(_RESTATED_NUMBER_PATTERN.findall(self.revision_table))
        return {("number", origin, number) for origin in origins for number in numbers}

    @cached_property
    def normalized_id(self) -> str:
        """The identifier with en dashes, and without the suffix of a duplicate number."""
        if "/rule" in self.section_id:  # The path between the title and a court rule varies between files.
            return f"{self.title}/rule{self.num}"
        return remove_suffix(self.section_id).replace("-", "–")

    @cached_property
    def origin(self) -> tuple[str, ...] | None:
        """The volume and page of the first Statutes at Large citation in the source credit."""
        match = _STATUTES_PAGE_PATTERN.search(self.source_credit)
        return match.groups() if match else None

    @cached_property
    def former_numbers(self) -> set[str]:
        if "renumbered" not in self.source_credit:
            return set()
        return set(_FORMER_NUMBER_PATTERN.findall(self.source_credit))

    @cached_property
    def normalized_heading(self) -> str:
        return "".join(re.findall(r"\w+", self.heading.lower()))

    @cached_property
    def bigrams(self) -> set[tuple[str, str]]:
        return set(pairwise(re.findall(r"\w+", self.text.lower())))


def pair_sections(old: Sequence[Section], new: Sequence[Section]) -> dict[str, str]:
    """Map the ID of each `new` section to the ID of its match in `old`, if any. Pairs are chosen greedily by score."""
    blocks: defaultdict[Hashable, list[Section]] = defaultdict(list)
    for section in old:
        for key in _generate_blocking_keys(section, {section.num}):
            blocks[key].append(section)
    old_by_id = {section.section_id: section for section in old}
    scored_pairs = []  # Scores are negated, so that sorting puts the best pair first.
    for after in new:
        before = old_by_id.get(after.section_id)
        if before and (before.text_hash, before.source_credit) == (after.text_hash, after.source_credit):
            scored_pairs.append((-math.inf, after.section_id, before.section_id))
            continue
        keys = {*_generate_blocking_keys(after, after.former_numbers)}
        if before is None or before.origin != after.origin:
            keys |= after.restated_keys
        shared_blocks = (blocks.get(key, []) for key in keys)
        candidates = {
            before.section_id: before for block in shared_blocks if len(block) <= _MAX_BLOCK_SIZE for before in block
        }
        scored_pairs += [
            (-_score_pair(before, after), after.section_id, old_id) for old_id, before in candidates.items()
        ]
    previous_ids: dict[str, str] = {}
    paired_old_ids = set()
    for score, new_id, old_id in sorted(scored_pairs):
        if score and new_id not in previous_ids and old_id not in paired_old_ids:
            previous_ids[new_id] = old_id
            paired_old_ids.add(old_id)
    return previous_ids


def _generate_blocking_keys(section: Section, numbers: set[str]) -> Iterator[Hashable]:
    """Yield the keys of `section`, including one for each of `numbers`. Only sections that share a key are compared."""
    yield section.normalized_id
    if section.origin:
        yield "heading", section.origin, section.normalized_heading
        yield "text", section.origin, section.text_hash
        yield from (("number", section.origin, number) for number in numbers)


def _score_pair(before: Section, after: Section) -> float:
    """Score the evidence that `before` and `after` are the same section. Return 0 if they may be unrelated."""
    same_number = before.normalized_id == after.normalized_id
    same_heading = before.normalized_heading == after.normalized_heading
    same_origin = before.origin == after.origin
    renumbering_recorded = before.num in after.former_numbers and before.num != after.num
    similarity = (
        1.0 if before.text_hash == after.text_hash else _compute_dice_coefficient(before.bigrams, after.bigrams)
    )
    if same_origin:
        is_related = same_number or renumbering_recorded or similarity >= 0.3
    elif ("number", before.origin, before.num) in after.restated_keys:
        is_related = True
    else:
        # The section was re-enacted under the same number, or its source credit was corrected.
        is_related = similarity >= (0.25 if same_heading else 0.5)
    if not is_related:
        return 0
    identifier_score = same_number * 0.5 + (before.section_id == after.section_id) * 0.25
    return max(same_origin * 2 + renumbering_recorded * 1.5 + same_heading + similarity + identifier_score, 0.01)


def _compute_dice_coefficient(first: set[tuple[str, str]], second: set[tuple[str, str]]) -> float:
    return 2 * len(first & second) / max(len(first) + len(second), 1)
