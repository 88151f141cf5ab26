"""Telling a whole release of the Code from a selection of titles."""

from collections.abc import Collection

# Titles 34, 52 and 54 were added after the first release in XML, and title 53 is reserved.
_ORIGINAL_TITLES = frozenset(str(number) for number in range(1, 52) if number != 34)


def is_whole_code(titles: Collection[str]) -> bool:
    """Return whether `titles` includes every title that all releases in XML have."""
    return _ORIGINAL_TITLES.issubset(titles)
