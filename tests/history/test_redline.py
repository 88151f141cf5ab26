"""Word-level diffs, and `uscode diff`."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uscode_platform.history.redline import compute_redline

TEXTS = st.lists(st.sampled_from(["the", "lamp", "(a)", "$1,000", ",", " ", " ", "\n", "—"]), max_size=40).map("".join)


@given(TEXTS, TEXTS)
def test_a_redline_contains_both_texts(old, new):
    segments = compute_redline(old, new)
    for text, excluded_kind in ((old, "inserted"), (new, "deleted")):
        assert "".join(
            "".join(segment.text for segment in segments if segment.kind != excluded_kind).split()
        ) == "".join(text.split())


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("a fine of $1,000.", "a fine of $1,500.", [("deleted", "1,000"), ("inserted", "1,500")]),
        ("paragraph (2)(A) of", "paragraph (3)(A) of", [("deleted", "(2)"), ("inserted", "(3)")]),
        ("(A)\n(i) lamps", "(A)(i)  lamps", []),
    ],
)
def test_only_the_words_that_changed_are_marked(old, new, expected):
    assert [segment for segment in compute_redline(old, new) if segment.kind != "same"] == expected


@pytest.mark.parametrize(
    ("cite", "previous_id", "provision_id", "kinds"),
    [
        ("91 USC 207", "s203", "s207", {"same"}),
        ("91 USC 203", None, "s203", {"inserted"}),
        ("91 USC 105", "s105", None, {"deleted"}),
        ("91 USC 302", "s302", None, {"deleted"}),
        ("91 USC 103(e)", None, "s103/e", {"inserted"}),
        ("91 USC 103(d)", "s103/d", "s103/d", {"same", "deleted", "inserted"}),
    ],
)
def test_diff_command_follows_a_provision(uscode, sample_home, cite, previous_id, provision_id, kinds):
    comparison = json.loads(uscode("diff", "900-1", "900-2", cite, "--json", home=sample_home).stdout)
    ids = [path and f"/us/usc/t91/{path}" for path in (previous_id, provision_id)]
    assert [comparison["previous_id"], comparison["provision_id"]] == ids
    assert {segment["kind"] for segment in comparison["pieces"]} == kinds


def test_diff_command_summary(uscode, sample_home):
    assert "renumbered from 91 U.S.C. § 203" in uscode("diff", "900-1", "900-2", home=sample_home).stdout
    assert "older release first" in uscode("diff", "900-2", "900-1", home=sample_home, fails=True).stderr
    assert "900-3 is not loaded" in uscode("diff", "900-1", "900-3", home=sample_home, fails=True).stderr
