"""Definitions in statutory notes."""

import polars as pl
import pytest

from uscode_platform.definitions.notes import find_note_definitions

NOTE_ID = "/us/usc/t91/s1#note1"
CREDIT = "Pub. L. 901–1, § 2, Jan. 2, 2090, 900 Stat. 1, provided that:"


def find_definitions(*lines, is_statutory=True):
    text = "\n".join([CREDIT, *lines])
    notes = pl.DataFrame({"note_id": [NOTE_ID], "owner_id": ["/us/usc/t91/s1"], "text": [text]})
    sections = pl.DataFrame(
        {
            "section_id": ["/us/usc/t91/s1", "/us/usc/t91/s2"],
            "status": "in_force",
            "source_credit": ["(Pub. L. 800–9, § 1)", "(Pub. L. 901–1, § 3)"],
        }
    )
    citations = pl.DataFrame(
        {"source_id": [NOTE_ID], "span_start": [text.find("section 7")], "target_id": ["/us/usc/t92/s7"]}
    ).with_columns(is_note=False, status=pl.lit("resolved"), context=pl.lit("note"))
    return find_note_definitions(notes.head(int(is_statutory)), notes, sections, citations)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("In this section, the", []),
        ("The", []),
        ("In this Act, the", ["/us/usc/t91/s2"]),
        ("For purposes of section 7 of title 92, United States Code, the", ["/us/usc/t92/s7"]),
        ("For purposes of section 7, the", []),
        ("In this subtitle [enacting this section and amending section 7 of Title 92], the", ["/us/usc/t91/s1"]),
    ],
)
def test_a_definition_reaches_code_text_only_if_its_scope_says_so(statement, expected):
    rows = find_definitions(f"“(a) Definition.— {statement} term ‘keeper’s lamp’ means a light.”")
    assert rows.select("term", "scope_ids").rows() == [("keeper’s lamp", [NOTE_ID, *expected])]


def test_a_chapeau_scopes_its_own_subdivisions():
    rows = find_definitions(
        "“(a) Definitions.— In this Act:",
        "“(1) Pier.— The term ‘pier’ means—",
        "“(A) a wharf; or",
        "“(B) a jetty.",
        "“(2) Buoy.— The term ‘buoy’ includes a float.",
        "“(b) Bells.— The term ‘bell’ means a gong.”",
    )
    assert rows.select("text", "role", "scope_text").rows() == [
        ("The term ‘pier’ means—\n(A) a wharf; or\n(B) a jetty.", "main", "this Act"),
        ("The term ‘buoy’ includes a float.", "addition", "this Act"),
        ("The term ‘bell’ means a gong.", "main", None),
    ]


def test_an_editorial_note_defines_nothing():
    assert find_definitions("“The term ‘bell’ means a gong.”", is_statutory=False).is_empty()
