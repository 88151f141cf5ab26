"""The entry point of `uscode`: its subcommands, and how errors are printed."""

import logging
import sys

import click
import duckdb

from uscode_platform.cli.lazy_group import LazyGroup
from uscode_platform.core.errors import UscodeError

COMMAND_NAMES = (
    "bill",
    "build",
    "cite",
    "define",
    "demo",
    "diff",
    "evaluate",
    "export",
    "impact",
    "mcp",
    "releases",
    "report",
    "search",
    "serve",
    "show",
    "sql",
    "train",
    "ui",
)


def load_command(name: str) -> click.Command | None:
    """Import and return the subcommand `name`, or return None if there is none."""
    match name:
        case "bill":
            from uscode_platform.cli import bill

            return bill.command
        case "build":
            from uscode_platform.cli import build

            return build.command
        case "cite":
            from uscode_platform.cli import cite

            return cite.command
        case "define":
            from uscode_platform.cli import define

            return define.command
        case "demo":
            from uscode_platform.cli import demo

            return demo.command
        case "diff":
            from uscode_platform.cli import diff

            return diff.command
        case "evaluate":
            from uscode_platform.cli import evaluate

            return evaluate.command
        case "export":
            from uscode_platform.cli import export

            return export.command
        case "impact":
            from uscode_platform.cli import impact

            return impact.command
        case "mcp":
            from uscode_platform.cli import mcp

            return mcp.command
        case "releases":
            from uscode_platform.cli import releases

            return releases.command
        case "report":
            from uscode_platform.cli import report

            return report.command
        case "search":
            from uscode_platform.cli import search

            return search.command
        case "serve":
            from uscode_platform.cli import serve

            return serve.command
        case "show":
            from uscode_platform.cli import show

            return show.command
        case "sql":
            from uscode_platform.cli import sql

            return sql.command
        case "train":
            from uscode_platform.cli import train

            return train.command
        case "ui":
            from uscode_platform.cli import ui

            return ui.command
    return None


uscode = LazyGroup(
    COMMAND_NAMES,
    load_command,
    name="uscode",
    help="The United States Code as DuckDB tables.\n\n"
    "USCODE_HOME is the data directory. USCODE_SOURCE replaces the publisher's site with a mirror or a directory.",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
click.version_option(package_name="uscode-platform")(uscode)


def main() -> None:
    """Run `uscode`, and print an expected error as a message without a traceback."""
    # Most locale encodings lack some of the Code's characters.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    logging.getLogger("uscode_platform").addHandler(logging.StreamHandler())
    try:
        uscode()
    except (UscodeError, OSError) as error:
        sys.exit(f"Error: {error}")
    except (
        duckdb.IOException,
        duckdb.InvalidInputException,
        duckdb.FatalException,
        duckdb.TransactionException,
    ) as error:
        sys.exit(f"Error: {error}\nIf a stored file is missing or damaged, `uscode build` rebuilds it.")
