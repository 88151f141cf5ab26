"""`uscode sql`: run a read-only query."""

import sys
from typing import BinaryIO

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table
from uscode_platform.core.errors import UscodeError
from uscode_platform.export.csv_writer import write_csv
from uscode_platform.query.client import Client
from uscode_platform.warehouse.user_query import MAX_QUERY_LENGTH

MAX_TABLE_ROW_COUNT = 1000
MAX_CELL_WIDTH = 100


# A query can begin with a `--` comment, which looks like an option.
@click.command("sql", context_settings={"ignore_unknown_options": True})
@click.argument("query", required=False)
@click.option("--file", type=click.File("rb"), help="Read the query from this file.")
@click.option(
    "--format", "output_format", type=click.Choice(["table", "csv", "json"]), default="table", show_default=True
)
@json_option
@release_option
def command(query: str | None, file: BinaryIO | None, output_format: str, as_json: bool, release: str | None) -> None:
    """Run a read-only query.

    Tables in `main` hold current law, and those in `history` every loaded release. Your own tables and views work
    too. Without QUERY or --file, the query is read from standard input. The table format shows at most 1,000 rows and
    truncates long text; csv and json print everything.
    """
    query = _read_query(query, file)
    client = Client(release=release)
    if as_json or output_format == "json":
        print_json(client.run_sql(query).to_records())
    elif output_format == "csv":
        with client.stream_sql(query) as stream:
            write_csv(sys.stdout, stream.columns, stream.rows)
    else:
        result = client.run_sql(query, limit=MAX_TABLE_ROW_COUNT)
        print_table(result.columns, result.rows, MAX_CELL_WIDTH)
        if result.is_truncated:
            click.echo(f"Only the first {MAX_TABLE_ROW_COUNT:,} rows are shown. Use --format csv for all.", err=True)


def _read_query(argument: str | None, file: BinaryIO | None) -> str:
    if argument is not None and file is not None:
        raise click.UsageError("Give QUERY or --file, not both.")
    if argument is not None and argument != "-":
        if argument.startswith("-") and "\n" not in argument:
            raise click.NoSuchOption(argument)
        return argument
    if file is None and argument is None and sys.stdin.isatty():
        raise click.UsageError("Give QUERY, --file, or a query on standard input.")
    file = file or sys.stdin.buffer
    max_size = 4 * MAX_QUERY_LENGTH  # The most bytes that a query within the limit can take.
    content = file.read(max_size + 1)
    if len(content) > max_size:
        raise UscodeError(f"{file.name} is longer than the limit of {MAX_QUERY_LENGTH:,} characters.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UscodeError(f"{file.name} is not UTF-8: see byte {error.start}.") from None
