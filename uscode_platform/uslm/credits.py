"""Classifying a title by its source credits."""

from collections.abc import Collection


def is_compiled(source_credits: Collection[str]) -> bool:
    """Return whether the title with these `source_credits` was compiled from Acts rather than enacted as a title.

    The text of a compiled title can still use the Acts' own section and title numbers. A source credit says "Added"
    for a section added to an enacted title (title 26 included), and "as added" for a section added to an Act.
    """
    return any(", as added " in credit for credit in source_credits) and not any(
        credit.startswith("(Added") for credit in source_credits
    )
