"""Citation lists, sentences and chapeaus, as the models receive them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.purposes.passage_factory import build_passages
from uscode_platform.purposes.citation_lists import find_citation_lists
from uscode_platform.purposes.tokens import CITATION_TOKEN


def format_tokens(tokens):
    return " ".join(tokens).replace(CITATION_TOKEN, "§")


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("a light under section 5 or 6", ["section 5 or 6"]),
        ("a light under section 5 of title 92 or chapter 3", ["section 5 of title 92 or chapter 3"]),
        ("a light under this section or section 5", ["this section or section 5"]),
        ("under this chapter, section 5, or any other law", ["this chapter, section 5"]),
        ("under section 5 (relating to oil) and chapter 3", ["section 5 (relating to oil) and chapter 3"]),
        ("Subject to section 5 of title 92, chapter 3 applies.", ["section 5 of title 92", "chapter 3"]),
        ("For purposes of this section, section 5 applies.", ["section 5"]),
        ("a light (if any) under this section 5", ["this section 5"]),
        ("a light under section 5 or a buoy under section 6", ["section 5", "section 6"]),
    ],
)
def test_lists(text, lists):
    assert list(dict.fromkeys(text[passage.start : passage.end] for passage in build_passages(text))) == lists


def test_nested_citation_has_its_own_span():
    text = "under section 5 (other than subsection (b)) of title 92"
    assert [text[slice(*span)] for span in find_citation_lists(text, [(6, 55), (28, 42)])] == [
        "section 5",
        "subsection (b)",
    ]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("Lights burn. Oil is sold under section 5. Wicks are not.", "Oil is sold under section 5."),
        ("Lights burn. Section 5 applies.", "Section 5 applies."),
        (
            "Form No. B of the U.S. Board is filed under section 5.",
            "Form No. B of the U.S. Board is filed under section 5.",
        ),
        ("Oil is sold under 92 U.S.C. 5 by weight. It is taxed.", "Oil is sold under 92 U.S.C. 5 by weight."),
        ("The dues are—\nas fixed under section 5\nand no more", "as fixed under section 5"),
    ],
)
def test_sentences(text, sentence):
    (passage,) = build_passages(text)
    assert text[slice(*passage.sentence_span)] == sentence


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Dues are waived for—", "a vessel named in section 5"], "dues are waived for —"),
        (["Lights burn. Dues are waived—", "for—", "section 5"], "dues are waived — for —"),
        (["Dues are waived under section 2 for—", "", "section 5"], "dues are waived under § for —"),
        (["Lights burn.", "Section 5 applies."], ""),
        (["In this chapter:", "Lights burn. Section 5 applies."], ""),
    ],
)
def test_chapeau_tokens(texts, expected):
    (passage,) = build_passages(*texts)
    assert format_tokens(passage.chapeau_tokens) == expected


def test_other_citations_are_one_token():
    passage = build_passages("Subject to section 2(a)(1), oil is sold under section 5 by weight.")[1]
    assert (format_tokens(passage.tokens_before), format_tokens(passage.tokens_after)) == (
        "subject to § , oil is sold under",
        "by weight .",
    )


FRAGMENTS = ["section 5", "chapter 3", "this section", ", ", " or ", ", and ", " (", ")", ". ", "\n", " under ", "; "]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join), st.data())
def test_lists_are_disjoint_and_cover_every_phrase_start(text, data):
    text += "x"
    starts = data.draw(st.lists(st.integers(0, len(text) - 1), max_size=6))
    phrases = sorted({(start, min(start + data.draw(st.integers(1, 30)), len(text))) for start in starts})
    lists = find_citation_lists(text, phrases)
    bounds = [bound for span in lists for bound in span]
    assert bounds == sorted(bounds)
    assert all(any(first <= start < last for first, last in lists) for start, _ in phrases)
