"""axe-core on each kind of page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import needs_chromium
from tests.web.test_documents import BILL, BRIEF

pytestmark = needs_chromium


def list_serious_violations(page):
    violations = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return [
        (violation["id"], node["html"][:120], node["failureSummary"][:200])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/search?q=keeper",
        "/us/usc/t91",
        "/us/usc/t91/s104/b",
        "/us/usc/t91/s103?panel=history",
        "/us/usc/t91/s103?panel=notes",
        "/us/usc/t91/s110",
        "/redline?id=91+USC+103&old=900-1",
        "/terms",
        "/terms/vessel",
        "/changes",
        "/network",
        "/network?id=91+USC+103",
        "/api",
    ],
)
def test_page(page, path):
    page.goto(path)
    expect(page.get_by_role("status").filter(has_text="Loading…")).to_have_count(0)
    assert not list_serious_violations(page)


def test_law_page_and_preview(page, sample):
    page.goto(sample.query("SELECT law_id FROM amendments LIMIT 1")[0]["law_id"])
    page.locator("main a[data-target]").first.hover()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not list_serious_violations(page)


@pytest.mark.parametrize(("path", "text"), [("/cite", BRIEF), ("/bill", BILL)], ids=["cite", "bill"])
def test_document_page(page, path, text):
    page.goto(path)
    page.get_by_label("Paste its text").fill(text)
    page.locator("button.primary").click()
    expect(page.locator("#result h2").first).to_be_visible()
    assert not list_serious_violations(page)
