"""Known answers in release 119-100."""

import pytest

from uscode_platform.query import definitions


@pytest.mark.parametrize(
    ("term", "location", "expected"),
    [
        ("person", "t26/s6672", ["t26/s6671/b", "t26/s7701/a/1"]),
        ("person", "t42/s1983", ["t1/s1", "t1/s8/a"]),
        ("employee", "t5/s7513", ["t5/s7511/a/1"]),
        ("gross income", "t26/s62", ["t26/s61/a"]),
        ("gross income", "t26/s101", ["t26/s61/a"]),
        ("gross income", "t26/s871/a", ["t26/s61/a"]),
        ("small business concern", "t15/s644/a", ["t15/s632/a/1"]),
        ("United States", "t26/s861/a/1", ["t26/s7701/a/9"]),
        ("disability", "t42/s12112/a", ["t42/s12102/1", "t42/s12208", "t42/s12211/b"]),
        ("employed", "t29/s206", ["t29/s203/g"]),
        ("eligible entities", "t7/s3195/b/1", ["t7/s3195/b/2"]),
    ],
)
def test_governing_definitions(code, term, location, expected):
    results = definitions.find_definitions_at(code, term, f"/us/usc/{location}")
    assert [row.provision_id for row in results[: len(expected)]] == [f"/us/usc/{path}" for path in expected]


@pytest.mark.parametrize(
    ("section", "phrase", "term", "expected"),
    [
        ("t15/s78m", "national security", "security", False),
        ("t15/s78c", "swap agreement", "swap", False),
        ("t17/s114", "subscription services", "subscription", False),
        ("t29/s206", "employed", "employ", True),
    ],
)
def test_uses_in_the_defined_sense(code, section, phrase, term, expected):
    uses = code.query(
        "SELECT p.text[greatest(1, u.span_start - 10):u.span_end + 11] AS context FROM term_uses AS u "
        "JOIN provisions AS p USING (provision_id) JOIN definitions AS d USING (definition_id) "
        "WHERE p.section_id = ? AND d.term_key = ?",
        [f"/us/usc/{section}", term],
    )
    assert any(phrase in use["context"] for use in uses) == expected


def test_a_definition_in_a_note_does_not_govern_its_section(code):
    [definition] = definitions.find_definitions(code, "extrajudicial killing", "28 U.S.C. 1350 note")
    assert definition.provision_id.startswith("/us/usc/t28/s1350#note")
    assert definitions.find_definitions(code, "extrajudicial killing", "28 U.S.C. 1350") == []


def test_the_unnumbered_definitions_of_copyright_law(code):
    rows = code.query("SELECT term, text, scope_ids FROM definitions WHERE provision_id = '/us/usc/t17/s101'")
    assert len({row["text"] for row in rows}) >= 48
    [program] = [row for row in rows if row["term"] == "computer program"]
    assert "\n" not in program["text"]
    assert program["scope_ids"] == ["/us/usc/t17"]


def test_a_definition_in_several_subparagraphs(code):
    meaning, exclusion = code.query(
        "SELECT * FROM definitions WHERE starts_with(provision_id, '/us/usc/t7/s3103/10/') ORDER BY position"
    )
    assert (meaning["provision_id"][-1], len(meaning["subdivision_ids"])) == ("A", 3)
    assert (exclusion["provision_id"][-1], exclusion["kind"]) == ("B", "excludes")
    assert exclusion["principal_id"] == meaning["definition_id"]
    assert meaning["text"].endswith(exclusion["text"])
