"""Known answers about laws and notes in release 119-100."""

from datetime import date

import pytest

from uscode_platform import Client

_COVERAGE_QUERY = r"""
    WITH linked AS (
        SELECT DISTINCT source_id AS section_id, regexp_extract(href, '^/us/(pl/\d+/\d+|act/[\d-]+(/ch\d+)?)') AS law_id
        FROM links SEMI JOIN sections ON source_id = section_id WHERE context = 'source_credit'
    )
    SELECT count(parsed.law_id) / count(*) AS coverage
    FROM linked LEFT JOIN (SELECT DISTINCT section_id, law_id FROM amendments) AS parsed USING (section_id, law_id)
    WHERE linked.law_id <> ''
"""


def test_amendments_has_the_laws_that_source_credits_link(code):
    assert code.query(_COVERAGE_QUERY)[0]["coverage"] >= 0.995


def test_release_date(code):
    assert code.date == date(2026, 6, 26)


@pytest.mark.parametrize(
    "citation",
    [
        "50 U.S.C. 1541 note (September 11)",
        "Authorization for Use of Military Force",
        "Pub. L. 107-40",
        "section 2(a) of Public Law 107-40",
    ],
)
def test_the_authorization_for_use_of_military_force(code, citation):
    [note] = Client.from_snapshot(code).get_provision(citation).statutory_notes
    assert note.owner_id == "/us/usc/t50/s1541"
    assert "all necessary and appropriate force" in note.text


def test_a_repeal_that_only_a_stub_records(code):
    sections = Client.from_snapshot(code).get_provision("Pub. L. 111–148").sections
    assert ("/us/usc/t25/s1616r", "repealed") in [(section.section_id, section.action) for section in sections]
