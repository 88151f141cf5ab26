"""Fixtures of the web tests."""

import pytest
from playwright.sync_api import expect

from tests.browser import launch_chromium, open_page
from tests.web.server import run_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server(sample_home):
    with run_server(sample_home) as running_server:
        yield running_server


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as instance:
        yield instance


@pytest.fixture
def page(browser, server):
    """A page on which no script may fail and no resource may be blocked. A failed request is left to the test."""
    errors = []

    def record_message(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    with open_page(browser, server.url, permissions=["clipboard-read", "clipboard-write"]) as browser_page:
        browser_page.on("pageerror", lambda error: errors.append(error))
        browser_page.on("console", record_message)
        yield browser_page
    assert not errors
