"""`uscode ui`."""

import os
import sys
from importlib.resources import files

import click

from uscode_platform.core.home import Home


@click.command("ui")
@click.option("--port", type=click.IntRange(1, 65535), default=3000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The UI has no login: mind who can reach it.")
def command(port: int, host: str) -> None:
    """Start the Dagster UI, and the daemon that runs the schedule."""
    from uscode_assets.instance import prepare_dagster_home

    home = Home.from_environment()
    environment = os.environ | {"USCODE_HOME": str(home.path), "DAGSTER_HOME": str(prepare_dagster_home(home))}
    workspace = str(files("uscode_assets") / "workspace.yaml")
    arguments = ["-m", "dagster", "dev", "--workspace", workspace, "--host", host, "--port", str(port)]
    os.execve(sys.executable, [sys.executable, *arguments], environment)
