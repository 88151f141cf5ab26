"""Headless Chromium, which can reach one server and nothing else."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def open_page(browser, url, **options):
    page = browser.new_page(base_url=url, **options)
    page.route(lambda address: not address.startswith(url), lambda route: route.abort())
    return page
