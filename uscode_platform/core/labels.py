"""Parsing and ordering the names of releases and titles."""

import re
from datetime import date

from uscode_platform.core.errors import UscodeError

RELEASE_PATTERN = r"(\d{1,3})-(\d{1,4})((?:not\d{1,4}){0,20})(?:u(\d{1,2}))?"  # 119-100, 119-102not101, 118-22u1
_TITLE_NAME = re.compile(r"(?:title|t|usc)?\s*0*([1-9]\d{0,2})\s*(a|app\.?|appendix)?")


def parse_release(text: str) -> str:
    """Normalize `text` to a release label such as `119-100`, and raise UscodeError if it is not one."""
    label = re.sub("[‐‑–—−]", "-", text).strip().lower()
    if not re.fullmatch(RELEASE_PATTERN, label, re.ASCII):
        raise UscodeError(f"{text!r} is not a release. Releases are named like 119-100 or 119-102not101.")
    return label


def parse_release_date(text: str) -> date | None:
    """Return the date if `text` has the form `2015-06-01`, else None. Raise UscodeError if there is no such day."""
    match = re.fullmatch(r"(\d{4})-(\d{1,2})-(\d{1,2})", re.sub("[‐‑–—−]", "-", text).strip(), re.ASCII)
    try:
        return date(int(match[1]), int(match[2]), int(match[3])) if match else None
    except ValueError as error:
        raise UscodeError(f"{text!r} is not a date: {error}.") from error


def get_release_sort_key(label: str) -> tuple[int, int, int, int, str]:
    """Return a key that sorts `label` oldest first. `119-102not101` omits a law, so it precedes `119-102`."""
    match = re.fullmatch(RELEASE_PATTERN, label)
    assert match, label
    return int(match[1]), int(match[2]), -match[3].count("not"), int(match[4] or 0), label


def parse_title(text: str) -> str:
    """Normalize `text` to a title (`05` to `5`, `5 App.` to `5a`), and raise UscodeError if it is not one."""
    match = _TITLE_NAME.fullmatch(text.strip().lower())
    if not match:
        raise UscodeError(f"{text!r} is not a title. Titles are named like 5, or 5a for an appendix.")
    return f"{int(match[1])}{'a' if match[2] else ''}"


def parse_titles(text: str) -> list[str]:
    """Return the distinct titles in `text`, a comma-separated list such as `1, 5a,17`, in the Code's order."""
    return sorted({parse_title(title) for title in text.split(",") if title.strip()}, key=get_title_sort_key)


def get_title_sort_key(title: str) -> tuple[int, str]:
    """Return a key that sorts `title` by number, with an appendix after its title."""
    return int(title.removesuffix("a") or 0), title


def is_appendix(title: str) -> bool:
    """Return whether `title` is an appendix, such as `5a`."""
    return title.endswith("a")
