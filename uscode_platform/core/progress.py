"""Progress callback type for long-running operations."""

from collections.abc import Callable

type ProgressCallback = Callable[[str, int, int | None], None]
"""Called with the operation's name, the amount completed, and the total amount or None if that is unknown."""


def ignore_progress(operation: str, completed: int, total: int | None) -> None:
    """Discard a progress report."""
