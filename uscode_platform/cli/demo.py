"""`uscode demo`: build the sample Code, and run example commands on it."""

import os
import shlex
from importlib.resources import files

import click

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home

_EXAMPLE_COMMANDS = (
    ("show", "91 U.S.C. § 103(b)"),
    ("impact", "91 U.S.C. 102"),
    ("define", "vessel", "--at", "91 U.S.C. 204(a)"),
    ("search", "lighthouse keeper", "--limit", "3"),
    ("diff", "900-1", "900-2"),
    ("diff", "900-1", "900-2", "91 U.S.C. 103(d)"),
    ("bill", str(files("uscode_platform") / "sample" / "bill.txt")),
    ("sql", "SELECT source_id, text, change, now_at FROM newly_broken_citations ORDER BY ALL"),
)


@click.command("demo")
@click.pass_context
def command(context: click.Context) -> None:
    """Build two releases of an invented Code, in a separate home, and run example commands on them."""
    home = Home.from_environment().path / "demo"
    os.environ["USCODE_HOME"] = str(home)
    build_arguments = ("build", "--source", str(files("uscode_platform") / "sample"), "--release", "900-1,900-2")
    has_failed = False
    for arguments in (build_arguments, *_EXAMPLE_COMMANDS):
        click.secho(f"\n$ uscode {shlex.join(arguments)}", bold=True)
        try:
            context.find_root().command.main(arguments, "uscode", standalone_mode=False)
        except UscodeError as error:  # Without the encoder, most commands still work.
            click.echo(f"Error: {error}", err=True)
            has_failed = True
    click.echo(f"\nThis law is invented. To explore it: export USCODE_HOME={shlex.quote(str(home))}")
    context.exit(has_failed)
