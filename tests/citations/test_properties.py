"""Properties of the parser and resolver that hold for any text."""

import sys

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uscode_platform.citations.parsing import triggers
from uscode_platform.citations.parsing.scanner import find_mentions
from uscode_platform.citations.typed import cite

TOKENS = [
    *("section ", "sections ", "subsection ", "paragraphs ", "clause ", "chapter ", "part ", "title ", "§", "§§ "),
    *("12", "552", "92", "701", "1.5", "II", "B", "(a)", "(b)", "(2)", "(A)", "(i)", "(ii)", "-", "–", "٣", "²"),
    *(" of ", ", ", " and ", " or ", " through ", " thereof", " note", " et seq.", " ", "\n", "(", ")", "[", "]"),
    *("such ", "that ", "this ", "Act", "the Widget Act", " (other than ", "the following provisions of "),
    *(" U.S.C. ", " CFR ", " Stat. ", "Pub. L. 888–1", "92 U.S.C. 552", "section 12", " of title 92", "paragraph (2)"),
]
texts = st.lists(st.sampled_from(TOKENS), max_size=30).map("".join)


@settings(max_examples=400)
@given(texts, st.sampled_from([None, "t91/s20/c/2/A", "t91/ch1"]))
def test_spans_match_the_text(invented, text, at):
    for citation in cite(invented, text, at):
        assert citation.text == text[citation.span_start : citation.span_end] != ""
    for mention in find_mentions(text):
        assert mention.phrase_start <= mention.span_start < mention.span_end <= mention.phrase_end


@given(texts)
def test_polars_and_re_match_the_same_triggers(text):
    polars_matches = (
        pl.Series([text]).str.extract_all(triggers.build_polars_pattern(triggers.STATUTE_TRIGGERS)).item().to_list()
    )
    assert polars_matches == [match[0] for match in triggers.compile_triggers(triggers.STATUTE_TRIGGERS).finditer(text)]


def count_calls(function, *arguments):
    """Count the profiler events of `function(*arguments)`, a cost measure that is independent of machine load."""
    call_count = 0

    def record_event(frame, event, argument):
        nonlocal call_count
        call_count += 1

    sys.setprofile(record_event)
    try:
        function(*arguments)
    finally:
        sys.setprofile(None)
    return call_count


@pytest.mark.parametrize(
    ("prefix", "repeated"),
    [
        ("", "section 12, "),
        ("", "paragraph (1) of "),
        ("", "paragraphs (1), (2) and (3) of "),
        ("", "section 12 (other than "),
        ("", "the Widget Act of the "),
        ("section 12(a)", ", (b)"),
        ("92 U.S.C. 552", " and 701"),
        ("", "subsection (z) of such section 12 or "),
    ],
)
def test_cost_is_linear_in_repetitive_text(invented, prefix, repeated):
    short_count, long_count = (
        count_calls(cite, invented, prefix + repeated * repeat_count, "t91/s20") for repeat_count in (150, 600)
    )
    assert long_count < 6 * short_count  # Quadratic cost would give a ratio of 16.
