"""The problems that a cite-check reports, on the sample."""

import pytest
from lxml import html

from tests.documents.files import create_docx
from uscode_platform.export.cite_check import render_check_fragment, render_check_page


@pytest.mark.parametrize(
    ("text", "problem", "message"),
    [
        ("“inspect each light station once in every year.” 91 U.S.C. § 102(b)(1).", None, ""),
        ("“The Board shall . . . advise the Secretary.” 91 U.S.C. § 102(b)(2).", None, ""),
        ("91 U.S.C. § 102(a) governs. It is “a bad law in every way.” Keeper v. Board, 900 U.S. 1.", None, ""),
        ("“inspect each light station once in every month.” 91 U.S.C. § 102(b)(1).", "misquoted", "{+year+}"),
        ("91 U.S.C. § 102(d) (“records of the Board are closed to the public”)", "misquoted", "[-closed-]"),
        ("It says:\n\n  The records of the Board are closed to the public\n\n91 U.S.C. § 102(d).", "misquoted", "open"),
        ("“inspect each light station.” 91 U.S.C. § 102(d).", "misquoted", "are in 91 U.S.C. § 102(b)(1)"),
        ("“an appointment for 30 days or less.” 91 U.S.C. § 103(d).", "misquoted", "in release 900-1"),
        ("91 U.S.C. § 302", "broken", "Repealed"),
        ("91 U.S.C. § 999", "broken", "There is no 91 U.S.C. § 999"),
        ("91 U.S.C. § 102(z)", "broken", "No such subdivision"),
        ("91 U.S.C. § 102 note (Study of Unattended Lights)", None, ""),
        ("91 U.S.C. § 102 note (Foghorn Act)", "broken", "No such note"),
        ("91 U.S.C. § 103 note", "broken", "No such note"),
        ("91 U.S.C. § 103 (2018)", "changed", "amended after 2018, by Pub. L. 900–2"),
        ("91 U.S.C. § 102 (2018)", None, ""),
        ("Section 77 applies.", "ambiguous", "which title or Act"),
    ],
)
def test_problems(client, text, problem, message):
    [citation] = client.find_citations(text)
    assert citation.problem == problem
    assert message in (citation.message or "")


def test_a_range_is_one_finding(client):
    [finding] = client.check_document(b"\n91 U.S.C. 101-103").findings
    assert (finding.citation, finding.location, len(finding.rows)) == ("91 U.S.C. §§ 101–103", "line 2", 3)


def test_id_in_the_body_skips_a_footnote(client):
    content = create_docx("See 91 U.S.C. § 102(a).", "Id.", footnote="Compare 91 U.S.C. § 201.")
    citations = client.check_document(content).citations
    assert [citation.target_id[8:] for citation in citations] == ["t91/s102/a", "t91/s201", "t91/s102/a"]


def test_html_keeps_the_text_and_escapes_it(client):
    text = "A <b>bold</b> claim: “inspect each <i> light station.” 91 U.S.C. § 102(b)(1); § 302."
    check = client.check_document(text.encode(), "<brief>.txt")
    page = html.fromstring(render_check_page(check))
    assert page.find_class("document")[0].text_content() == text
    assert not page.xpath("//b | //i | //brief")
    assert "91 U.S.C. § 302" in page.find_class("authorities")[0].text_content()
    assert 'href="/read/us/usc/t91/s102/b/1"' in render_check_fragment(check, lambda target_id: f"/read{target_id}")
