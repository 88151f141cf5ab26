"""`uscode evaluate`, with a module for each subject."""

import click

from uscode_platform.cli.lazy_group import LazyGroup

COMMAND_NAMES = ("bills", "citations", "clusters", "definitions", "flags", "documents", "purposes", "search")


def load_command(name: str) -> click.Command | None:
    """Import and return the subcommand `name`, or return None if there is none."""
    match name:
        case "bills":
            from uscode_platform.cli.evaluate import bills

            return bills.command
        case "citations":
            from uscode_platform.cli.evaluate import citations

            return citations.command
        case "clusters":
            from uscode_platform.cli.evaluate import clusters

            return clusters.command
        case "definitions":
            from uscode_platform.cli.evaluate import definitions

            return definitions.command
        case "documents":
            from uscode_platform.cli.evaluate import documents

            return documents.command
        case "flags":
            from uscode_platform.cli.evaluate import flags

            return flags.command
        case "purposes":
            from uscode_platform.cli.evaluate import purposes

            return purposes.command
        case "search":
            from uscode_platform.cli.evaluate import search

            return search.command
    return None


command = LazyGroup(COMMAND_NAMES, load_command, name="evaluate", help="Measure a stage's accuracy on the test fold.")
