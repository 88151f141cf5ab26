"""Known answers in release 119-100."""

import pytest

from uscode_platform.citations.typed import cite
from uscode_platform.query.impact import find_dependents


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("42 U.S.C. 1395w-4", "t42/s1395w–4:resolved"),
        ("26 U.S.C. 501(c)(3)-(6)", " ".join(f"t26/s501/c/{number}:resolved" for number in range(3, 7))),
        ("5 U.S.C. §§ 701-706", " ".join(f"t5/s{number}:resolved" for number in range(701, 707))),
        ("50 U.S.C. App. 2061", "t50a/s2061:not_loaded"),
        ("section 1861(s) of the Social Security Act", "t42/s1395x/s:resolved"),
        ("42 U.S.C. 4332(2)(C)", "t42/s4332/C:resolved"),
        ("14 U.S.C. 89", "t14/s89:moved"),
    ],
)
def test_typed_citations(code, text, expected):
    assert (
        " ".join(f"{citation.target_id.removeprefix('/us/usc/')}:{citation.status}" for citation in cite(code, text))
        == expected
    )


def test_dependents_of_the_disclosure_exemptions(code):
    sources = {row.source_id for row in find_dependents(code, "5 U.S.C. 552(b)") if row.via == "citation"}
    assert len({tuple(source.split("/")[:5]) for source in sources}) >= 176
    assert "/us/usc/t5/s574/j" in sources and "/us/usc/t11/s363/a" not in sources


def test_citations_in_editorial_notes_are_not_dependents(code):
    dependents = find_dependents(code, "6 U.S.C. 542")
    assert len(dependents) < 50 and sum(not row.in_note for row in dependents) < 20


def test_moved_target_is_listed_with_its_new_identifier(code):
    rows = code.query("SELECT target_id, moved_to FROM broken_citations WHERE source_id = '/us/usc/t16/s1437/i'")
    assert {"target_id": "/us/usc/t14/s89", "moved_to": "/us/usc/t14/s522"} in rows


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("t42/s283q/b/2", ["/us/pl/114/255"]),
        ("t29/s3174/d/1/A", ["/us/usc/t29/s3173/b/2/A", "/us/usc/t29/s3173/b/3"]),
        ("t8/s1159/c", ["/us/usc/t8/s1182/a/2/C", "/us/usc/t8/s1182/a/3/E"]),
        ("t21/s360fff–3/b/7/B", ["/us/usc/t5/s552/b/4"]),
        ("t49/s44903/c/2/A/i", ["/us/cfr/t14/pt107"]),
        ("t17/s111/e/2/B", ["/us/usc/t17/s111/e/1/C/i"]),
        ("t26/s50/d/3", ["/us/usc/t26/s46/h"]),
    ],
)
def test_citations_that_only_look_broken(code, source, expected):
    parameters = [f"/us/usc/{source}"]
    rows = code.query("SELECT target_id FROM citations WHERE source_id = ? AND context = 'text'", parameters)
    assert set(expected) <= {row["target_id"] for row in rows}
    assert not code.query("SELECT target_id FROM broken_citations WHERE source_id = ?", parameters)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Higher Education Act of 1965", "Pub. L. 89–329"),  # A later law that amends it is named with a division.
        ("Lanham Act", "July 5, 1946, ch. 540"),  # A housing law of 1940 has the same name.
    ],
)
def test_the_law_of_an_act(code, name, expected):
    assert code.query("SELECT law FROM acts WHERE name = ?", [name]) == [{"law": expected}]
