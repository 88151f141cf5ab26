"""Orientation, keyboard and touch use, state in the URL and failed requests, in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import needs_chromium, open_page
from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform.query.browsing.table_of_contents import TableOfContents
from uscode_platform.warehouse.snapshot import Snapshot

pytestmark = needs_chromium


def copy_to_clipboard(page, kind):
    page.get_by_role("button", name=f"Copy {kind}").click()
    expect(page.locator("#copy-status")).to_have_text(f"Copied the {kind}.")
    return page.evaluate("navigator.clipboard.readText()")


def test_sticky_bar_cites_and_copies_the_provision(page, server):
    page.set_viewport_size({"width": 1100, "height": 300})
    page.goto("/us/usc/t91/s103/d")
    assert page.evaluate("scrollY") > 0
    expect(page.locator(".location-bar")).to_be_in_viewport(ratio=1)
    expect(page.locator(".location-bar")).to_contain_text("91 U.S.C. § 103(d) release 900-2")
    assert copy_to_clipboard(page, "citation") == "91 U.S.C. § 103(d)"
    assert copy_to_clipboard(page, "link") == f"{server.url}/us/usc/t91/s103/d"
    assert re.fullmatch(r"“\(d\) .*90 days.*” 91 U.S.C. § 103\(d\)\.", copy_to_clipboard(page, "quotation"), re.DOTALL)


def test_focus_follows_the_provision_and_skips_to_the_notes(page):
    page.goto("/us/usc/t91/s103/d")
    expect(page.locator(".selected")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".selected .num").first).to_be_focused()
    page.get_by_role("link", name="Skip to the notes from here").press("Enter")
    expect(page.locator("#notes")).to_be_focused()


def test_preview_scrolls_by_keyboard(page):
    page.set_viewport_size({"width": 900, "height": 220})
    page.goto("/us/usc/t91/s106")
    link, card = page.get_by_role("link", name="section 21 of title 94"), page.get_by_role("dialog")
    link.focus()
    expect(card).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(card).to_be_focused()
    assert card.evaluate("card => card.scrollTop") > 0
    page.keyboard.press("Escape")
    expect(link).to_be_focused()


def test_tap_on_a_citation_opens_a_preview(browser, server):
    with open_page(browser, server.url, has_touch=True, viewport={"width": 380, "height": 740}) as page:
        page.goto("/us/usc/t91/s106")
        page.get_by_role("link", name="section 21 of title 94").tap()
        expect(page.get_by_role("dialog")).to_contain_text("Lights and Hives Fund")
        expect(page).to_have_url("/us/usc/t91/s106")
        page.get_by_role("dialog").get_by_role("link", name="94 U.S.C. § 21").tap()
        expect(page).to_have_url("/us/usc/t94/s21")


def test_panel_and_filter_survive_reload_and_back(page):
    page.goto("/us/usc/t93/s202")
    page.locator("#cited-by .filter .p-procedure").click()
    expect(page.locator("#cited-by")).to_contain_text("with the purpose")
    page.get_by_role("link", name="History", exact=True).click()
    page.reload()
    expect(page.locator("#cited-by")).to_be_hidden()
    expect(page.locator("#history")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("with the purpose “procedure”")).to_be_visible()
    page.go_back()
    expect(page.locator("#cited-by")).not_to_contain_text("with the purpose")


def test_neighborhood_keeps_its_card_and_its_state(page):
    page.goto("/network?id=/us/usc/t91/s103")
    page.locator(".node[data-id='/us/usc/t91/s101'] circle").click()
    expect(page.locator(".node.focus")).to_have_count(2)
    page.locator(".node[data-id='/us/usc/t91/s103']").dispatch_event("pointerenter")
    expect(page.get_by_role("link", name="Read it")).to_have_attribute("href", re.compile("t91/s101$"))
    page.get_by_role("button", name="Only definition").click()
    page.reload()
    expect(page.locator(".node.focus")).to_have_count(2)
    expect(page.locator("input[name=purpose]:checked")).to_have_value("definition")
    page.go_back()
    page.go_back()
    expect(page.locator(".node.focus")).to_have_count(1)
    expect(page.locator("input[name=purpose]:not(:checked)")).to_have_count(0)


@pytest.mark.parametrize("citation", ["91", "91 USC"])
def test_code_network_finds_a_title(page, citation):
    page.goto("/network")
    expect(page.get_by_role("status")).to_contain_text("arrows")
    page.get_by_label("Find").fill(citation)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Showing Title 91")


@pytest.mark.parametrize("path", ["/us/usc/t91/s110", "/us/usc/t91/s999", "/us/usc/t91/s103/z", "/changes"])
def test_messages_have_citations_and_no_identifiers(page, path):
    page.goto(path)
    expect(page.locator("main")).to_contain_text("U.S.C. §")
    expect(page.locator("main")).not_to_contain_text("/us/usc")


def test_footnotes_have_markers_and_print_with_the_notes(page):
    page.goto("/us/usc/t91/s104")
    page.locator("[id='/us/usc/t91/s104/b']").get_by_role("link", name="Footnote 1").click()
    expect(page.locator(".footnotes li:target")).to_contain_text("So in original")
    page.goto("/us/usc/t91/s103")
    expect(page.locator("#notes")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("#notes div.law").last).to_be_visible()


def test_changes_counts_broken_citations_in_and_to_a_title(page, sample):
    rows = sample.query("FROM newly_broken_citations")
    page.goto("/changes")
    expect(page.locator("#broken-count")).to_contain_text(re.compile(f"^{len(rows)} citations? broke"))
    for title in sample.as_of:
        count = sum(row["title"] == title or row["target_id"].startswith(f"/us/usc/t{title}/") for row in rows)
        page.goto(f"/changes?title={title}")
        expect(page.locator("#broken-count")).to_contain_text(re.compile(f"^{count} citations? in or to title {title}"))
        expect(page.locator("#broken-count")).to_contain_text("checked against the changes to titles 91")


def test_term_page_answers_at_a_section(page):
    page.goto("/terms/vessel")
    page.get_by_label("Or at").fill("91 USC 204(a)")
    page.keyboard.press("Enter")
    expect(page.locator("article h2")).to_contain_text("At 91 USC 204(a)")
    expect(page.locator(".definition").first).to_contain_text("a craft more than 20 feet long")


def test_api_examples_work(page, server):
    page.goto("/api")
    expect(page.locator("main")).to_contain_text("legal_basis")
    urls = page.locator("a.example").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    assert len(urls) == sum("get" in route for route in server.get("/api/openapi.json").json()["paths"].values())
    assert all(server.get(url).content for url in urls)


@pytest.mark.parametrize(
    ("path", "blocked_pattern", "expected"),
    [
        ("/us/usc/t91/s103?panel=similar", "/parts/similar", "#similar li"),
        ("/network?id=91+USC+103", "/api/network/", ".node"),
        ("/network", "/api/network/", "#code-network[aria-busy=false]"),
    ],
)
def test_failed_request_offers_a_retry(page, path, blocked_pattern, expected):
    page.route(re.compile(blocked_pattern), lambda route: route.abort(), times=1)
    page.goto(path)
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(expected).first).to_be_visible()


@pytest.mark.parametrize("path", ["/search?q=keeper*", "/terms?q=", "/terms/vessel?title=", "/changes?title=91"])
def test_page_past_the_end_is_the_last_page(page, path):
    page.goto(f"{path}&page=999")
    expect(page).to_have_url(re.compile(r"page=[12]$"))
    expect(page.locator("a[rel=next]")).to_have_count(0)


def test_contents_show_the_two_ends_of_a_range(home, tmp_path):
    sections = [create_section(91, number) for number in ("1 to 1j", "2", "69, 70a")]
    build_home(home, write_release(tmp_path, "900-1", {91: sections}), tables=["provisions"])
    contents = TableOfContents(Snapshot(home=home))
    assert contents.format_section_range(contents.titles["91"]) == "1 to 70a"


def test_section_links_to_its_laws_and_statutory_notes(page, sample):
    [note] = sample.query("FROM statutory_notes WHERE section_id IN (SELECT section_id FROM amendments) LIMIT 1")
    page.goto(f"{note['section_id']}?panel=history")
    page.locator(".timeline li > a").first.click()
    expect(page.locator(f"main a[href='{note['section_id']}']").first).to_be_visible()
    page.goto(note["note_id"].replace("#", "%23"))
    expect(page.locator(".note .outline").first).to_be_visible()


def test_section_shows_its_flags(page, sample):
    [flag] = sample.query("FROM history.status_flags LIMIT 1")
    page.goto(f"{flag['section_id']}?release={flag['release']}")
    expect(page.locator("#flags")).to_contain_text(flag["evidence"])
