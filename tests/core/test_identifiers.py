"""Parsing, relating and formatting identifiers."""

import re

import duckdb
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import (
    SECTION_ID_PATTERN,
    TITLE_PATTERN,
    Identifier,
    format_citation,
    get_title,
    remove_suffix,
)

STEPS = st.sampled_from(["s5", "s552", "s1395w–4", "s3...5", "rule11", "ch5", "schII", "stA", "pl", "96", "b", "s"])
IDENTIFIERS = st.builds(
    Identifier,
    st.sampled_from(["5", "5a", "11a", "50"]),
    st.lists(STEPS, max_size=6).map(tuple),
    st.sampled_from(["", "2", "note3", "2#note1"]),
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/us/usc/t5", Identifier("5")),
        ("/us/usc/t5A", Identifier("5a")),
        ("/us/usc/t5#note1", Identifier("5", (), "note1")),
        ("/us/usc/t5/s552/b/3", Identifier("5", ("s552", "b", "3"))),
        ("/us/usc/t5/s5757#2#note1", Identifier("5", ("s5757",), "2#note1")),
    ],
)
def test_parse(text, expected):
    assert Identifier.parse(text) == expected


@pytest.mark.parametrize(
    "text", ["", "t5/s552", "/us/usc/t", "/us/usc/t5b", "/us/usc/t5/", "/us/usc/t5//b", "/us/usc/t5#", "/us/pl/96/456"]
)
def test_parse_rejects_invalid_text(text):
    assert Identifier.try_parse(text) is None
    with pytest.raises(UscodeError, match="Expected an identifier"):
        Identifier.parse(text)


@pytest.mark.parametrize(
    ("path", "section_path", "designations"),
    [
        ("t5", None, ()),
        ("t5/stA/ch5/schII", None, ()),
        ("t5/s552/b/3#2", "t5/s552", ("b", "3")),
        ("t5/s552/s/1", "t5/s552", ("s", "1")),
        ("t18a/pl/96/456/s1/a", "t18a/pl/96/456/s1", ("a",)),
        ("t18a/courtRules/Crim/rule11/a", "t18a/courtRules/Crim/rule11", ("a",)),
    ],
)
def test_section_and_designations(path, section_path, designations):
    identifier = Identifier.parse(f"/us/usc/{path}")
    assert identifier.section == (section_path and Identifier.parse(f"/us/usc/{section_path}"))
    assert identifier.designations == designations


@pytest.mark.parametrize(
    ("outer", "inner", "expected"),
    [
        ("t5", "t5/s552/b", True),
        ("t5/s552#2", "t5/s552/b", True),
        ("t5/s552", "t5/s552a", False),
        ("t5/s552/b", "t5/s552", False),
        ("t5", "t50/s1", False),
        ("t5", "t5a/s1", False),
    ],
)
def test_contains(outer, inner, expected):
    assert Identifier.parse(f"/us/usc/{outer}").contains(Identifier.parse(f"/us/usc/{inner}")) == expected


@pytest.mark.parametrize(
    ("identifier", "expected"),
    [
        ("/us/usc/t5", "Title 5"),
        ("/us/usc/t5a", "Title 5, Appendix"),
        ("/us/usc/t5/s552/b/3", "5 U.S.C. § 552(b)(3)"),
        ("/us/usc/t5/s5757#2", "5 U.S.C. § 5757"),
        ("/us/usc/t5/s552#note3", "5 U.S.C. § 552 note"),
        ("/us/usc/t24/s3...5", "24 U.S.C. §§ 3 to 5"),
        ("/us/usc/t5/ptI/ch5/schII", "5 U.S.C. chapter 5, subchapter II"),
        ("/us/usc/t10/stA/ptI", "10 U.S.C. subtitle A, part I"),
        ("/us/usc/t18a/pl/96/456/s1", "18 U.S.C. App. Pub. L. 96–456, § 1"),
        ("/us/usc/t18a/courtRules/Crim/rule11/a", "Fed. R. Crim. P. 11(a)"),
        ("/us/usc/t11a/ptI/rule1001", "Fed. R. Bankr. P. 1001"),
        ("/us/pl/96/456", "Pub. L. 96–456"),
        ("/us/pl/96/456/s2/a", "Pub. L. 96–456, § 2(a)"),
        ("/us/stat/94/2025", "94 Stat. 2025"),
        ("/us/cfr/t40/s1.5", "40 C.F.R. § 1.5"),
        ("/us/act/1935-08-14/ch531", "/us/act/1935-08-14/ch531"),
        ("", ""),
    ],
)
def test_format_citation(identifier, expected):
    assert format_citation(identifier) == expected


@pytest.mark.parametrize(
    ("text", "pattern", "expected"),
    [
        ("/us/usc/t5a/s1", TITLE_PATTERN, "5a"),
        ("/us/usc/t42/s1395w–4/b#2", SECTION_ID_PATTERN, "/us/usc/t42/s1395w–4"),
        ("/us/usc/t5/s552#note1", SECTION_ID_PATTERN, "/us/usc/t5/s552"),
        ("/us/usc/t10/stA", SECTION_ID_PATTERN, None),
    ],
)
def test_patterns_agree_in_python_polars_and_duckdb(text, pattern, expected):
    match = re.match(pattern, text)
    assert (match and match[1]) == expected
    assert pl.Series([text]).str.extract(pattern).item() == expected
    assert duckdb.execute("SELECT regexp_extract(?, ?, 1)", [text, pattern]).fetchone() == (expected or "",)


@given(IDENTIFIERS)
def test_string_functions_agree_with_the_parsed_identifier(identifier):
    text = str(identifier)
    assert Identifier.parse(text) == identifier
    assert get_title(text) == identifier.title
    assert remove_suffix(text) == str(Identifier(identifier.title, identifier.steps))
    assert format_citation(text) == identifier.format_citation()


@given(IDENTIFIERS)
def test_the_parent_and_section_contain_the_identifier(identifier):
    assert (identifier.parent is None) == (not identifier.steps)
    if parent := identifier.parent:
        assert parent.contains(identifier) and not identifier.contains(parent)
    if section := identifier.section:
        assert section.steps + identifier.designations == identifier.steps
        assert section.section == section


@given(st.sampled_from(["", "/us/usc/t5", "/us/usc/t5/", "/us/pl/", "/us/cfr/"]), st.text())
def test_arbitrary_text_parses_or_returns_none(prefix, text):
    identifier = Identifier.try_parse(prefix + text)
    assert identifier is None or Identifier.parse(str(identifier)) == identifier
    assert isinstance(format_citation(prefix + text), str)
