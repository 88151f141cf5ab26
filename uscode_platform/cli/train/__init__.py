"""`uscode train`, with a module for each subject."""

import click

from uscode_platform.cli.lazy_group import LazyGroup

COMMAND_NAMES = ("definitions", "purposes", "search")


def load_command(name: str) -> click.Command | None:
    """Import and return the subcommand `name`, or return None if there is none."""
    match name:
        case "definitions":
            from uscode_platform.cli.train import definitions

            return definitions.command
        case "purposes":
            from uscode_platform.cli.train import purposes

            return purposes.command
        case "search":
            from uscode_platform.cli.train import search

            return search.command
    return None


command = LazyGroup(
    COMMAND_NAMES, load_command, name="train", help="Rebuild a shipped model from its labels and a loaded release."
)
