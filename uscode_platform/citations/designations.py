"""Inferring a designation's nesting depth from its form: (a), (1), (A), (i), (I), (aa), (AA), (aaa)."""

import re
from functools import lru_cache

from uscode_platform.citations.grammar import SUBDIVISION_WORDS

DesignationPath = tuple[str, ...]
"""Designations, outermost first: `("b", "3", "A")`."""

# A rank is the conventional nesting depth of a kind of subdivision.
SUBSECTION, PARAGRAPH, SUBPARAGRAPH, CLAUSE, SUBCLAUSE, ITEM, SUBITEM, SUBSUBITEM = range(8)
RANKS = dict(zip(SUBDIVISION_WORDS, range(8), strict=False))

_MAX_ORDINAL_GAP = 20  # After (b), (ii) is more likely a Roman numeral than the 35th letter.
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx")
_ROMAN_VALUES = {_ROMAN_TENS[value // 10] + _ROMAN_UNITS[value % 10]: value for value in range(1, 70)}
_STEM = re.compile(r"\d+|[A-Za-z]+")


@lru_cache(maxsize=4096)
def get_ordinals_by_rank(designation: str) -> dict[int, float]:
    """Map each possible rank of `designation` to its ordinal at that rank: (i) is subsection 9 or clause 1.

    The result is empty for a parenthesized word such as (FEMA).
    """
    match = _STEM.match(designation)
    if not match:
        return {}
    stem = match[0]
    insertion_offset = 0.5 if stem != designation else 0  # (3A) sorts between (3) and (4).
    if stem.isdigit():
        return {PARAGRAPH: int(stem) + insertion_offset}
    lowercase, is_uppercase = stem.lower(), stem.isupper()
    ordinals = {}
    if lowercase == lowercase[0] * len(lowercase):
        letter_ordinal = ord(lowercase[0]) - ord("a") + 1 + insertion_offset
        ordinals[SUBPARAGRAPH if is_uppercase else SUBSECTION] = 26 * (len(lowercase) - 1) + letter_ordinal
        if len(lowercase) > 1:
            ordinals[SUBITEM if is_uppercase else ITEM if len(lowercase) == 2 else SUBSUBITEM] = letter_ordinal
    if lowercase in _ROMAN_VALUES:
        ordinals[SUBCLAUSE if is_uppercase else CLAUSE] = _ROMAN_VALUES[lowercase] + insertion_offset
    return ordinals


def can_share_rank(first: str, second: str) -> bool:
    """Return whether the designations `first` and `second` have a possible rank in common."""
    return bool(get_ordinals_by_rank(first).keys() & get_ordinals_by_rank(second).keys())


@lru_cache(maxsize=65536)
def infer_ranks(word: str, path: DesignationPath) -> tuple[int, ...]:
    """Return the rank of each designation in `path`.

    An ambiguous designation takes the rank nearest the expected one: that of the unit `word` for the first
    designation, and one below its parent for the others.
    """
    expected_rank = RANKS.get(word, SUBSECTION)
    ranks = []
    for designation in path:
        candidates = get_ordinals_by_rank(designation)
        rank = min(candidates, key=lambda other: (abs(other - expected_rank), -other), default=expected_rank)
        ranks.append(rank)
        expected_rank = rank + 1
    return tuple(ranks)


@lru_cache(maxsize=65536)
def complete_list_member(
    word: str, previous_path: DesignationPath, path: DesignationPath
) -> tuple[DesignationPath, bool] | None:
    """Prefix `path` with the designations that it inherits from `previous_path`: after (d)(2), (4) is (d)(4).

    Returns:
        The full path and whether it sorts after `previous_path`, or None if `path` starts at a rank that no
        designation in `previous_path` can have.
    """
    ordinals = get_ordinals_by_rank(path[0])
    candidates = []
    for depth, (previous, rank) in enumerate(zip(previous_path, infer_ranks(word, previous_path), strict=True)):
        previous_ordinals = get_ordinals_by_rank(previous)
        is_reranked = rank not in ordinals
        if is_reranked:  # In "clauses (I) and (J)", (J) shows that (I) is a letter.
            rank = next((other for other in previous_ordinals if other in ordinals), rank)
        if (ordinal := ordinals.get(rank)) is None:
            continue
        gap = ordinal - previous_ordinals.get(rank, 0)
        is_plausible_gap = gap < _MAX_ORDINAL_GAP or len(ordinals) == 1
        is_ascending = (gap > 0 and is_plausible_gap) or (gap == 0 and (len(path) > 1 or previous != path[0]))
        candidates.append((is_reranked, not is_ascending, abs(gap), -depth))
    if not candidates:
        return None
    _, is_descending, _, negated_depth = min(candidates)
    return previous_path[:-negated_depth] + path, not is_descending


@lru_cache(maxsize=65536)
def join_relative_path(base: DesignationPath, word: str, path: DesignationPath) -> DesignationPath:
    """Resolve `path` against `base` by rank alone: from (c)(2)(A), paragraph (4) is (c)(4)."""
    rank = infer_ranks(word, path)[0]
    depth = next((depth for depth, base_rank in enumerate(infer_ranks("", base)) if base_rank >= rank), len(base))
    return base[:depth] + path
