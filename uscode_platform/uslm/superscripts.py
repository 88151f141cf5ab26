"""Classifying and formatting superscripts and subscripts, which write footnote markers, exponents and fractions."""

import re

from uscode_platform.core.markup import LOCAL_NAME, SECTIONS, Element

_NUMERIC_CHARACTERS = "0123456789+-−"
_TO_SUPERSCRIPT = str.maketrans(_NUMERIC_CHARACTERS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_TO_SUBSCRIPT = str.maketrans(_NUMERIC_CHARACTERS, "₀₁₂₃₄₅₆₇₈₉₊₋₋")
_FOOTNOTE_MARKER = re.compile(r"\d{1,2}(?:,\s?\d{1,2})*|\*+")


def format_superscript(text: str) -> str:
    """Return `text` in Unicode superscripts if it is a number, and otherwise as `^(text)`.

    With ordinary digits, 1⁷⁄₁₀ would become 17⁄10.
    """
    return f"^({text})" if text.strip(_NUMERIC_CHARACTERS) else text.translate(_TO_SUPERSCRIPT)


def format_subscript(text: str) -> str:
    """Return `text` in Unicode subscripts if it is a number, and otherwise as `_(text)`."""
    return f"_({text})" if text.strip(_NUMERIC_CHARACTERS) else text.translate(_TO_SUBSCRIPT)


def is_in_table_footer(element: Element) -> bool:
    """Return whether `element` is inside a `<tfoot>`."""
    return next(element.iterancestors("{*}tfoot"), None) is not None


def is_footnote_marker(sup: Element, preceding_text: str) -> bool:
    """Return whether the `<sup>` element after `preceding_text` is a footnote marker, not an exponent or numerator."""
    number = (sup.text or "").strip()
    if not _FOOTNOTE_MARKER.fullmatch(number) or (sup.tail or "").startswith(("⁄", "/")):
        return False
    if is_in_table_footer(sup) or next(sup.iterancestors("{*}a"), None) is not None:
        return False  # A table's notes and their markers are enacted with the table.
    last_character = preceding_text[-1:]
    if last_character.isalpha() or last_character == "−" or re.search(r"\b10$", preceding_text[-3:]):
        return False
    if last_character.isdigit() or last_character == ")":
        return number in _find_footnote_numbers(sup)
    return True


def _find_footnote_numbers(element: Element) -> set[str | None]:
    """Return the numbers of the footnote references in the section that contains `element`."""
    section = next((ancestor for ancestor in element.iterancestors() if LOCAL_NAME[ancestor.tag] in SECTIONS), element)
    return {ref.text for ref in section.iter("{*}ref") if ref.get("class") == "footnoteRef"}
