"""The United States Code as data. `Client` answers questions about it from Python."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uscode_platform.query.client import Client

__all__ = ["Client"]


def __getattr__(name: str) -> type[Client]:
    """Import `Client` on first use, so that importing a subpackage does not load the layers above it."""
    if name != "Client":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from uscode_platform.query.client import Client

    return Client
