"""`uscode serve`, which runs the web application."""

import ipaddress
import socket

import click

from uscode_platform.core.home import Home


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 selects a free port.",
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on. The app has no login.")
@click.option("--allow-host", "allowed_hosts", metavar="NAME", multiple=True, help="Also accept this Host header.")
def command(port: int, host: str, allowed_hosts: tuple[str, ...]) -> None:
    """Search and read the Code in a browser, or through the JSON API."""
    import uvicorn

    from uscode_platform.web.app import create_app

    family, hostname = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    with socket.create_server((host, port), family=family) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        # An allowed host on a loopback address means that a proxy forwards other machines' requests.
        is_local = ipaddress.ip_address(listener.getsockname()[0]).is_loopback and not allowed_hosts
        app = create_app(Home.from_environment(), [hostname, *allowed_hosts], allow_sql=is_local)
        click.echo(f"Serving on http://{hostname}:{listener.getsockname()[1]}/")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False)).run([listener])
