"""Parsing queries."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.query_language import (
    And,
    Near,
    Not,
    Or,
    Phrase,
    is_expression,
    iterate_positive_phrases,
    parse_conjunction,
    parse_expression,
)

A, B, C = (Phrase((word,)) for word in "abc")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a b", And((A, B))),
        ("a OR b AND c", Or((A, And((B, C))))),
        ("(a OR b) c", And((Or((A, B)), C))),
        ("a AND NOT b", And((A, Not(B)))),
        ("a NOT b", And((A, Not(B)))),
        ("a AND(b)", And((A, B))),
        ("NOT a OR b", Or((Not(A), B))),
        ("NOT NOT a", Not(Not(A))),
        ("a or b", And((A, Phrase(("or",)), B))),
        ("“Fair, Use”", Phrase(("fair", "use"))),
        ('"a AND (b"', Phrase(("a", "and", "b"))),
        ("tax*", Phrase(("tax",), is_prefix=True)),
        ('"light stat*"', Phrase(("light", "stat"), is_prefix=True)),
        ("(501(c)(3) OR a)", Or((Phrase(("501", "c", "3")), A))),
        ("§ 1395w–4", Phrase(("1395w", "4"))),
        ("tax!", Phrase(("tax",), is_prefix=True)),
        ("a /s b c", And((Near(A, B, "sentence"), C))),
        ("a /p(b OR c)", Near(A, Or((B, C)), "paragraph")),
        ("NOT a NEAR/5 b /2 c", Not(Near(Near(A, B, 5), C, 2))),
        ("Cañon", Phrase(("canon",))),
    ],
)
def test_parse_expression(query, expected):
    assert parse_expression(query) == expected


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("a AND", "`AND` at character 3 needs a word or phrase after it"),
        ("OR a", "`OR` at character 1 needs a word or phrase before it"),
        ("a AND OR b", "`AND` at character 3 needs"),
        ("a ()", "`(` at character 3 needs"),
        ("(a OR b", "`(` at character 1 is never closed"),
        ("a) b", "`)` at character 2 closes no parenthesis"),
        ('a "b c', '`"` at character 3 is never closed'),
        ("a /s", "`/s` at character 3 needs a word or phrase after it"),
        ("a /0 b", "a distance of 1 or more"),
        ("a /s (b c)", "joins only words"),
        ("*tax", "only at its end"),
        ("*", "has no word"),
        ('""', "has no word"),
        ("§ —", "has no word"),
        ("(" * 900 + "a" + ")" * 900, "nested more than"),
        ("NOT " * 400 + "a", "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_syntax_error_names_token_and_offset(query, message):
    with pytest.raises(UscodeError) as error:
        parse_expression(query)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("search and seizure", False),
        ("5 U.S.C. § 552 (a) (2)", False),
        ("a keeper’s pay (yearly)?", False),
        ("NOTICE OF ORDER", False),
        ("a NOT b", True),
        ('"a"', True),
        ("a*", True),
        ("(a", True),
        ("b /5 c", True),
        ("negligen! vessel", True),
        ("my lamp is out!", False),
        ("and/or 24/7", False),
    ],
)
def test_is_expression(query, expected):
    assert is_expression(query) == expected


def test_conjunction_treats_operators_as_words():
    assert parse_conjunction("a NOT (b") == And((A, Phrase(("not",)), B))


def test_negated_phrases_are_not_positive():
    assert list(iterate_positive_phrases(parse_expression("a NOT (b NOT c)"))) == [A, C]


@given(st.lists(st.sampled_from([*'()"* aé§-\0', "AND", " OR ", "NOT ", " /s ", "!"])).map("".join))
def test_any_text_parses_or_raises_uscode_error(query):
    with contextlib.suppress(UscodeError):
        assert all(phrase.words for phrase in iterate_positive_phrases(parse_expression(query)))
