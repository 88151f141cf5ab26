"""The comparative print of a bill, as lines, HTML and DOCX."""

from io import BytesIO

import docx
import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.building import SAMPLE
from uscode_platform.bills.comparative_print import build_print_lines
from uscode_platform.bills.types.results import Change, SectionChange
from uscode_platform.bills.types.trees import ProvisionNode
from uscode_platform.export.bills.docx import render_docx
from uscode_platform.export.bills.html import render_fragment, render_page
from uscode_platform.query.client import Client

TEXTS = st.lists(st.sampled_from(["light", "buoy", "(a)", ",", " ", " ", "\n", "—"]), min_size=1).map("".join)


@pytest.fixture(scope="module")
def report(sample):
    return Client.from_snapshot(sample).execute_bill(SAMPLE / "bill.txt")


@given(TEXTS.map(str.strip), TEXTS.map(str.strip))
def test_runs_spell_both_texts(old, new):
    trees = [ProvisionNode("section", "1", "", "", text, original_id="/us/usc/t91/s1") for text in (old, new)]
    section = SectionChange("/us/usc/t91/s1", "", Change.AMENDED, True, "", new, *trees, None, ())
    runs = [run for line in build_print_lines(section, []) for run in line.runs]
    assert "".join(run.text for run in runs if run.kind != "inserted") == old
    assert "".join(run.text for run in runs if run.kind != "deleted") == new


def test_each_html_change_links_to_its_instruction(report):
    page = lxml.html.fromstring(render_page(report))
    changes = page.xpath("//section//del | //section//ins")
    instructions = {
        change.text_content().strip(): page.get_element_by_id(change[0].get("href")[1:]).text_content()
        for change in changes
    }
    assert "striking “2 years”" in instructions["18 months"]
    assert "inserting “or a fog signal”" in instructions["or a fog signal"]


def test_docx_has_tracked_changes_that_link_to_bookmarks(report):
    body = docx.Document(BytesIO(render_docx(report))).element.body
    assert "2 years" in body.xpath("//w:del[@w:author='Sec. 2(a)']//w:delText/text()")
    assert "18 months" in body.xpath("//w:ins[@w:author='Sec. 2(a)']//w:t/text()")
    assert not body.xpath("//w:p/w:ins | //w:p/w:del")
    assert set(body.xpath("//w:hyperlink/@w:anchor")) <= set(body.xpath("//w:bookmarkStart/@w:name"))


def test_markup_in_a_draft_stays_text_and_a_failure_is_marked(sample):
    report = Client.from_snapshot(sample).execute_bill(
        "SEC. 2. AMENDMENTS.\nSection 301 of title 91, United States Code, is amended—\n"
        "(1) by striking “10 years” and inserting “<script>&</script>”; and\n(2) by striking “gallows”."
    )
    fragment = lxml.html.fromstring(render_fragment(report))
    body = docx.Document(BytesIO(render_docx(report))).element.body
    assert not fragment.xpath("//script | //*[@style]")
    for text in (fragment.text_content(), "".join(body.xpath("//w:t/text()"))):
        assert "<script>&</script>" in text and "INCOMPLETE" in text and "words not found" in text
