"""`uscode mcp`: serve the query API to an AI assistant."""

import click

from uscode_platform.core.home import Home


@click.command("mcp")
def command() -> None:
    """Answer an AI assistant's questions over the Model Context Protocol, on standard input and output."""
    from uscode_platform.mcp.server import create_server

    create_server(Home.from_environment()).run()
