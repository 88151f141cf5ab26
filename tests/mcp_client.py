"""The SDK's client, connected over standard input and output to a real `uscode mcp` on the sample."""

import os
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from tests.processes import BIN


@pytest.fixture(scope="module")
def call_tool(sample_home):
    """A function that calls a tool by name with keyword arguments. Its attribute `tools` lists the tools."""
    from mcp import Client, StdioServerParameters  # It takes a second to import, and few tests need it.

    environment = os.environ | {"USCODE_HOME": str(sample_home.path)}
    parameters = StdioServerParameters(command=str(BIN / "uscode"), args=["mcp"], env=environment)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(parameters)) as client:

        def call(name, **arguments):
            return portal.call(partial(client.call_tool, name, arguments))

        call.tools = portal.call(client.list_tools).tools
        yield call
