"""The HTML pages, through a running server."""

from urllib.parse import quote, urldefrag

from lxml import html

from tests.building import build_home
from tests.statutes import create_section, write_release
from tests.web.server import run_server

MARKUP = "<script>alert(1)</script> & <b>bold"


def fetch_page(server, path, status=200, **parameters):
    return html.fromstring(server.get(path, status, **parameters).text)


def test_every_page_of_the_newest_release_is_reachable_without_broken_links(server, sample):
    visited, queue = {"/"}, ["/"]
    while queue:
        response = server.get(queue.pop())
        if response.headers["content-type"].startswith("text/html"):
            links = {urldefrag(url).url for url in html.fromstring(response.text).xpath("//@href | //@src")} - {""}
            assert all(link.startswith("/") for link in links), "a page must not reference another origin"
            queue += (
                new_links := {link for link in links if "release=" not in link and "purpose=" not in link} - visited
            )
            visited |= new_links
    assert {quote(row["section_id"]) for row in sample.query("FROM sections")} <= visited


def test_a_section_page_has_every_word_in_order(server, sample):
    for row in sample.query("SELECT section_id, text FROM sections WHERE status = 'in_force'"):
        [statute] = fetch_page(server, quote(row["section_id"])).find_class("statute")
        assert "".join(statute.text_content().split()) == "".join(row["text"].split())


def test_a_section_keeps_its_tables_and_marks_broken_citations(server):
    assert fetch_page(server, "/us/usc/t91/s201").xpath("//table/tr[2]/td/text()") == ["First", "150", "20"]
    [broken] = fetch_page(server, "/us/usc/t91/s204").find_class("broken")
    assert broken.text == "section 205(f)" and "no such subdivision" in broken.get("aria-description")


def test_a_renumbered_section_links_to_its_new_number(server):
    assert fetch_page(server, "/us/usc/t91/s110", 404).xpath("//main//a/@href") == ["/us/usc/t91/s205"]


def test_markup_in_statutory_text_or_a_query_is_escaped(home, tmp_path):
    text = f"In this section, the term “lamp <i>” means {MARKUP} under section 2."
    sections = [create_section(91, 1, text, heading="&lt;i&gt;Lamps"), create_section(91, 2)]
    for release, release_sections in (("900-1", sections[1:]), ("900-2", sections)):
        build_home(home, write_release(tmp_path, release, {91: release_sections}))
    with run_server(home) as server:
        pages = [
            fetch_page(server, "/us/usc/t91/s1"),
            fetch_page(server, "/parts/place", id="91 USC 1"),
            fetch_page(server, "/search", q="lamp"),
            fetch_page(server, f"/terms/{quote('lamp <i>')}"),
            fetch_page(server, "/redline", id="91 USC 1", old="900-1"),
            fetch_page(server, f"/us/usc/{quote(MARKUP)}", 404),
        ]
        assert fetch_page(server, "/search", q=MARKUP).xpath("//input[@name='q']/@value") == [MARKUP]
    for page in pages:
        assert "<script>alert(1)</script> & <b>bold" in page.text_content()
        assert not page.xpath("//script[not(@src)] | //i")


def test_a_definition_card_shows_the_main_definition_with_its_additions(home, tmp_path):
    texts = [
        "In this title, the term “lamp” means a lantern.",
        "In this title, the term “lamp” includes a torch.",
        "Each lamp shall be lit.",
    ]
    sections = [create_section(91, number, text) for number, text in enumerate(texts, 1)]
    tables = ["term_uses", "definition_links"]
    build_home(home, write_release(tmp_path, "900-1", {91: sections}), tables=tables)
    with run_server(home) as server:
        [definition_id] = fetch_page(server, "/us/usc/t91/s3").xpath("//@data-definition")
        card = fetch_page(server, "/parts/definition", id=definition_id, at="/us/usc/t91/s3")
    assert [quotation.text_content() for quotation in card.xpath("//blockquote")] == texts[:2]


def test_a_date_selects_a_release_and_stays_in_the_links(server):
    page = fetch_page(server, "/us/usc/t91/s103", release="2999-01-01")
    assert "release 900-2" in page.find_class("location-bar")[0].text_content()
    assert "/terms?release=2999-01-01" in page.xpath("//@href")
