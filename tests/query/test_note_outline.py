"""The sections and subdivisions inside a note."""

import pytest

from uscode_platform.query.note_outline import parse_note_lines


@pytest.mark.parametrize(
    ("pinpoint", "lines", "expected"),
    [
        (
            "",
            ["SEC. 1. A.", "SEC. 2. B.", "(a) Scope.—(1) x", "(2) x", "(b) x"],
            ["1", "2", "2(a)(1)", "2(a)(2)", "2(b)"],
        ),
        ("6(b)", ["(1) x", "(A) x", "(2) x"], ["6(b)(1)", "6(b)(1)(A)", "6(b)(2)"]),
        ("7(b)–(d)", ["(b) x", "(c) x"], ["7(b)", "7(c)"]),
        ("3", ["(h) x", "(1) x", "(i) x", "(j) x"], ["3(h)", "3(h)(1)", "3(i)", "3(j)"]),
        ("3", ["(h) x", "(A) x", "(i) x", "(ii) x"], ["3(h)", "3(h)(A)", "3(h)(A)(i)", "3(h)(A)(ii)"]),
        ("3", ["(a) x", "‘(b) quoted", "(b) x"], ["3(a)", "3(a)", "3(b)"]),
    ],
)
def test_pinpoints(pinpoint, lines, expected):
    text = "\n“".join(["Pub. L. 875–14 provided that:", *lines])
    assert [line.pinpoint for line in parse_note_lines(text, pinpoint)[1:]] == expected
