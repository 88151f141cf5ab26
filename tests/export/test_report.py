"""The HTML report."""

import base64

import lxml.html
import pytest

from tests.building import SAMPLE, build_home
from uscode_platform.core.errors import UscodeError
from uscode_platform.export.report import render_report
from uscode_platform.network.highlights import build_table_highlights
from uscode_platform.network.stages import STAGES
from uscode_platform.warehouse.snapshot import Snapshot

TABLES = [table.name for stage in STAGES for table in stage.writes]
TITLE_WITH_MARKUP_HEADING = """<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" identifier="/us/usc/t95"><meta>
<docPublicationName>Online@900-1</docPublicationName></meta><main><title identifier="/us/usc/t95"><num value="95"/>
<section identifier="/us/usc/t95/s1"><num value="1"/><heading>&lt;script&gt;$\\x$|</heading>
<content>Oars.</content></section>
<section identifier="/us/usc/t95/s2"><num value="2"/><content>See section 1 of this title.</content></section>
</title></main></uscDoc>"""


def test_report_is_complete_and_self_contained(uscode, sample_home, sample, tmp_path):
    uscode("report", tmp_path / "report.html", "--title", "92", home=sample_home)
    page = lxml.html.parse(tmp_path / "report.html").getroot()
    assert all(link.startswith(("#", "data:image/svg+xml")) for _, _, link, _ in page.iterlinks())
    assert len(page.xpath("//img[starts-with(@alt, 'Dendrogram')]")) == 12
    assert page.get_element_by_id("sections").text == "Clusters of the sections of title 92"
    (maximum,) = sample.query("SELECT max(in_degree) AS degree FROM graph_metrics")
    assert page.xpath("//table[caption='Most cited']/tr[2]/td[3]")[0].text == str(maximum["degree"])
    growth = page.xpath("//table[contains(caption, 'each loaded release')]/tr/td[1]")
    assert [cell.text.strip() for cell in growth] == ["900-1", "900-2"]


def test_unloaded_title_is_an_error(sample):
    with pytest.raises(UscodeError, match="Title 17 is not loaded"):
        render_report(sample, "17")


def test_headings_are_escaped_in_a_title_without_chapters(home, tmp_path):
    (tmp_path / "usc95.xml").write_text(TITLE_WITH_MARKUP_HEADING)
    build_home(home, tmp_path / "usc95.xml", "900-1", tables=TABLES)
    snapshot = Snapshot(home=home)
    page = lxml.html.fromstring(render_report(snapshot))
    assert not page.xpath("//script")
    assert "<script>$\\x$|" in page.text_content()
    svg = base64.b64decode(page.xpath("//img[contains(@alt, 'of sections')]/@src")[0].partition(",")[2])
    assert b"&lt;script&gt;$\\x$|" in svg
    highlights = {table: build_table_highlights(snapshot, table) for table in TABLES}
    assert r"\<script\>\$\\x\$\|" in highlights["graph_metrics"]["most_cited"]


def test_unbuilt_network_is_an_error(home):
    build_home(home, SAMPLE / "900-1", titles=["91a"], tables=["sections"])
    snapshot = Snapshot(home=home)
    assert build_table_highlights(snapshot, "graph_metrics") == {}
    with pytest.raises(UscodeError, match="uscode build"):
        render_report(snapshot)
