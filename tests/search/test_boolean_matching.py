"""Boolean results against a brute-force evaluation that shares no code with the index."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uscode_platform.search.boolean_matching import BooleanMatcher
from uscode_platform.search.index.inverted_index import InvertedIndex
from uscode_platform.search.index.segment import Field, Line, Segment, write_segment
from uscode_platform.search.query_language import parse_expression
from uscode_platform.search.searcher import Searcher


@pytest.fixture(scope="module")
def searcher(sample):
    return Searcher(sample)


@pytest.fixture(scope="module")
def section_lines(sample):
    """Return each section's lines, as lower-case words with a space on either side."""
    lines = {}
    for row in sample.query("SELECT section_id, heading, text FROM provisions ORDER BY title, position"):
        for line in (row["heading"], *row["text"].split("\n")):
            padded_line = re.sub(r"[\W_]+", " ", f" {line.lower()} ")
            lines.setdefault(row["section_id"], []).append(padded_line)
    return lines


def build_expression_strategy(section_lines):
    """Return a strategy for pairs of a query and the identifiers in `section_lines` that satisfy it."""
    words = " ".join(line for lines in section_lines.values() for line in lines).split()

    def find_sections(text):
        return {section for section, lines in section_lines.items() if any(text in line for line in lines)}

    def build_proximity(start, offset, operator):
        first, second = words[start], words[start - offset]
        gap = "*" if operator == "/p" else f"{{0,{int(operator[-1]) - 1}}}"
        pattern = re.compile(rf" {first} (\w+ ){gap}{second} | {second} (\w+ ){gap}{first} ")
        matches = {section for section, lines in section_lines.items() if any(map(pattern.search, lines))}
        return f"({first} {operator} {second})", matches

    starts = st.integers(0, len(words) - 1)
    phrases = st.builds(lambda start, length: " ".join(words[start : start + length]), starts, st.integers(1, 4))
    leaves = st.one_of(
        starts.map(lambda index: (words[index].title(), find_sections(f" {words[index]} "))),
        starts.map(lambda index: (f"{words[index][:3]}*", find_sections(f" {words[index][:3]}"))),
        phrases.map(lambda phrase: (f'"{phrase}"', find_sections(f" {phrase} "))),
        phrases.map(lambda phrase: (f'"{phrase}*"', find_sections(f" {phrase}"))),
        st.builds(build_proximity, starts, st.integers(0, 6), st.sampled_from(["/p", "/1", "/3", "NEAR/5"])),
        starts.map(lambda index: (f"{words[index][:4]}!", find_sections(f" {words[index][:4]}"))),
        st.just(("zyzzyva", set())),
        st.just(('"the zyzzyva*"', set())),
    )
    return st.recursive(
        leaves,
        lambda inner: st.one_of(
            st.builds(lambda a: (f"NOT {a[0]}", section_lines.keys() - a[1]), inner),
            st.builds(lambda a, b: (f"({a[0]} AND {b[0]})", a[1] & b[1]), inner, inner),
            st.builds(lambda a, b: (f"({a[0]} {b[0]})", a[1] & b[1]), inner, inner),
            st.builds(lambda a, b, c: (f"({a[0]} OR {b[0]} AND {c[0]})", a[1] | b[1] & c[1]), inner, inner, inner),
        ),
        max_leaves=6,
    )


def test_boolean_results_equal_brute_force(searcher, section_lines):
    @settings(max_examples=200)
    @given(build_expression_strategy(section_lines))
    def check_query(case):
        query, expected = case
        results = searcher.search(query, mode="boolean", include_notes=False, limit=1000)
        assert sorted(hit.section_id for hit in results.hits) == sorted(expected)
        assert results.total == len(expected)

    check_query()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("keeper /s lamp", True),
        ("keeper /s oil", True),
        ("keeper /s fog", False),
        ("keeper /p fog", True),
        ("keeper /p buoy", False),
        ("(fog OR lamp) /s trim!", True),
        ("keeper /s lamp /s fog", False),
        ('"the lamp" /2 shall', True),
        ('"the lamp" /1 shall', False),
        ("lamp /s lamp", False),
    ],
)
def test_proximity_scopes(tmp_path, query, expected):
    texts = ["A keeper shall trim the lamp under Pub. L. 1 and 91 U.S.C. Oil is free. Fog excuses nothing.", "A buoy"]
    write_segment([Line("section", Field.TEXT, number, text) for number, text in enumerate(texts)], tmp_path)
    matcher = BooleanMatcher(InvertedIndex([Segment.read(tmp_path)], {"section": 0}))
    assert matcher.match_documents(parse_expression(query)).tolist() == [expected]
