"""Exceptions whose messages are shown to users."""


class UscodeError(Exception):
    """An error that the user can act on. Its message names the cause and is printed without a traceback."""


class NotFoundError(UscodeError):
    """The request is well-formed, but the provision, release or other object that it names does not exist."""


class ModelUnavailableError(UscodeError):
    """A model cannot be downloaded or loaded. A build still publishes the tables that do not depend on it."""
