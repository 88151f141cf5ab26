"""The pages' JavaScript, in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import needs_chromium

pytestmark = needs_chromium


def test_search_to_section_to_definition_to_citation_to_network(page):
    page.goto("/")
    page.get_by_role("searchbox").fill("fog signals")
    page.keyboard.press("Enter")
    expect(page.locator(".hits mark").first).to_have_text(re.compile("fog", re.IGNORECASE))
    page.locator(".hits h2 a").first.click()
    expect(page.locator("h1")).to_contain_text("§ 204.")

    page.locator("[id='/us/usc/t91/s204/a'] .term", has_text="vessel").click()
    expect(page.get_by_role("dialog")).to_contain_text("a craft more than 20 feet long")
    page.keyboard.press("Escape")
    page.locator(".term", has_text="keeper").click()
    page.get_by_role("dialog").get_by_role("link", name="91 U.S.C. § 101(2)").click()

    citation = page.locator(".selected .citation")
    citation.hover()
    expect(page.get_by_role("dialog")).to_contain_text("Appointment of keepers")
    citation.click()
    page.get_by_role("link", name="Citation network").click()

    nodes = page.locator(".node")
    expect(page.locator(".node.focus")).to_have_attribute("data-id", "/us/usc/t91/s103")
    neighbor = page.locator(".node[data-id='/us/usc/t91/s101'] circle")
    neighbor.hover()
    expect(page.locator(".details")).to_contain_text("Definitions")
    initial_node_count = nodes.count()
    neighbor.click()
    expect(page.locator(".node.focus")).to_have_count(2)
    assert nodes.count() > initial_node_count
    expect(page.locator("g.p-definition")).not_to_have_count(0)
    page.get_by_label("definition", exact=True).uncheck()
    expect(page.locator("g.p-definition")).to_have_count(0)


def test_sidebar_panels(page):
    page.goto("/us/usc/t93/s202")
    page.locator("#cited-by .filter .p-procedure").click()
    expect(page.locator("#cited-by")).to_contain_text("with the purpose “procedure”")
    page.goto("/us/usc/t91/s103")
    page.get_by_role("link", name="Similar").click()
    expect(page.locator("#similar li").first).to_contain_text("keepers")
    page.get_by_role("link", name="History", exact=True).click()
    page.get_by_role("button", name="Redline").click()
    expect(page.locator(".redline del").first).to_have_text("30")


def test_keyboard_navigation(page):
    page.goto("/us/usc/t91/s106")
    page.get_by_role("link", name="section 21 of title 94").focus()
    expect(page.get_by_role("dialog")).to_contain_text("Lights and Hives Fund")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_code_network_finds_a_section_and_zooms(page, sample):
    page.goto("/network")
    expect(page.get_by_role("status")).to_contain_text(f"and {len(sample.query('FROM section_arcs'))} arrows")
    page.get_by_label("Find").fill("94 USC 11")
    page.keyboard.press("Enter")
    expect(page.locator(".details")).to_contain_text("Light dues")
    expect(page.locator("#code-network")).to_have_attribute("aria-busy", "false")
    zoomed_screenshot = page.locator("canvas").screenshot()
    page.get_by_role("button", name="Zoom out").click()
    expect(page.locator("#code-network")).to_have_attribute("aria-busy", "false")
    assert page.locator("canvas").screenshot() != zoomed_screenshot


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/search?q=keeper",
        "/us/usc/t91",
        "/us/usc/t91/s201",
        "/terms/vessel",
        "/changes",
        "/network",
        "/cite",
        "/api",
    ],
)
def test_page_has_no_horizontal_overflow_on_mobile(page, path):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
