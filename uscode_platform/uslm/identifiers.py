"""Assigning each level, section and provision an identifier that is unique in its release."""

import re

from uscode_platform.core.identifiers import CODE_PREFIX

_STUB_SEPARATOR = re.compile(r", | (?=/)")


def parse_section_numbers(num: str) -> list[str]:
    """Return the section numbers and ranges in `num`: `["1", "3...5"]` for `1, 3 to 5`."""
    return [number.strip().replace(" to ", "...") for number in num.split(",") if number.strip()]


class IdentifierRegistry:
    """Assigns unique identifiers within one title."""

    def __init__(self, title_id: str) -> None:
        self._title_id = title_id
        self._prefix = title_id + "/"
        self._use_counts: dict[str, int] = {}

    def assign_identifier(self, published_id: str | None, derived_id: str) -> str:
        """Return `published_id`, or `derived_id` if there is none, with `#2`, `#3`, … appended to duplicates."""
        identifier = published_id or derived_id
        if " " in identifier:
            # A stub for several sections takes the first identifier. The 2013 files write a range as `s3 to 5`.
            identifier = _STUB_SEPARATOR.split(identifier)[0].replace(" to ", "...")
        if not identifier.startswith(self._prefix) and identifier != self._title_id:
            # The Bankruptcy Rules omit their title (`/us/usc/ptI/rule1001`), so they could collide with another title.
            identifier = self._prefix + identifier.removeprefix(CODE_PREFIX).lstrip("/")
        self._use_counts[identifier] = use_count = self._use_counts.get(identifier, 0) + 1
        return identifier if use_count == 1 else f"{identifier}#{use_count}"
