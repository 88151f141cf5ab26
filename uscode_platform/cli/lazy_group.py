"""A command group that imports a subcommand only when it is used, so that no command loads another's libraries."""

from collections.abc import Callable, Iterable
from typing import Any

import click


class LazyGroup(click.Group):
    """A group whose subcommands are imported on demand.

    Args:
        command_names: The names that the help lists.
        load_command: Imports and returns the subcommand with a name, or returns None if there is none.
        options: Arguments for `click.Group`.
    """

    def __init__(
        self, command_names: Iterable[str], load_command: Callable[[str], click.Command | None], **options: Any
    ) -> None:
        super().__init__(**options)
        self._command_names = sorted(command_names)
        self._load_command = load_command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self._command_names

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._load_command(cmd_name)
