import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.definitions.invented import parse_outline, shorten_id
from uscode_platform.definitions.detection import cascade, cues, patterns
from uscode_platform.definitions.sentences import split_sentences
from uscode_platform.definitions.terms import normalize_term


def find_certain_terms(text):
    return [
        (text[match.start : match.end], match.kind)
        for match in patterns.find_terms(text, split_sentences(text))
        if match.is_certain
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The term “buoy” means a floating mark.", [("buoy", "means")]),
        ("“Buoy” shall be construed as any floating mark.", [("Buoy", "means")]),
        ("The word “buoy,” as used in this part, shall be deemed to mean a mark.", [("buoy", "means")]),
        ("The term “range”, with respect to a lamp, means its reach.", [("range", "means")]),
        ("The term “crop”—", [("crop", "means")]),
        ("The term “State” also includes Guam.", [("State", "includes")]),
        ("The term “crop” does not include hay.", [("crop", "excludes")]),
        (
            "The terms “bank” and “branch” have the meanings given in section 3.",
            [("bank", "reference"), ("branch", "reference")],
        ),
        ("The term “pier” has the meaning given the term “wharf” in section 3.", [("pier", "reference")]),
        ("“oar” includes paddle, and “rowed” includes paddled;", [("oar", "includes"), ("rowed", "includes")]),
        ("There is a board (in this section referred to as the “Board”).", [("Board", "alias")]),
        ("The fund (hereinafter called the “Fund”) is closed.", [("Fund", "alias")]),
        ("Such grants shall be referred to as “lamp grants”.", [("lamp grants", "alias")]),
        ("The term “tender” of a lightship means its boat.", [("tender", "means")]),
        ("In this part, “the Convention” means the Lamp Convention.", [("Convention", "means")]),
        ("The terms “lit” (of a lamp) and “alight” mean burning.", [("lit", "means"), ("alight", "means")]),
        ("A vessel (as defined in section 2) may moor.", []),
        ("This Act may be cited as the “Lamp Act”.", []),
        ("The office shall be known as the “Office of Lamps”.", []),
        ("Section 5 (commonly referred to as the “Lamp Act”) applies.", []),
        ("The Secretary shall define the term “buoy” by rule, which means a hearing.", []),
        ("It applies by substituting “5 days” for “9 days”, which includes Sundays.", []),
        ("In this chapter:", []),
    ],
)
def test_formulas(text, expected):
    assert find_certain_terms(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("For purposes of this section, a lamp is dark if match gives no light.", True),
        ("A “fog signal” is a horn or bell.", True),
        ("The Keeper of Lamps (hereinafter referred to as the Keeper) shall report.", True),
        ("For purposes of this part, tonnage means gross tonnage.", True),
        ("The term “buoy” means a floating mark.", False),
        ("The keeper shall trim the lamp by any means.", False),
        ("The area is shown on the map entitled “Gull Rock”.", False),
    ],
)
def test_only_uncertain_sentences_reach_the_model(text, expected):
    spans = split_sentences(text)
    assert (
        bool(cues.find_uncertain_spans(text, spans, patterns.find_terms(text, spans), has_context_cue=False))
        == expected
    )


def test_such_term_resolves_to_its_antecedent():
    provisions = parse_outline("""
        § 1
          (a) The term “lamp” means a light that—
            (1) is fixed, and the term “fixed” means bolted down.
          (b) Such term does not include a candle.
        § 2 Such term includes nothing, since none is named.
    """)["provisions"]
    rows = cascade.detect_terms_by_patterns(provisions).select("provision_id", "term", "kind").rows()
    assert (shorten_id(rows[-1][0]), *rows[-1][1:]) == ("s1/b", "lamp", "excludes")


def test_a_chapeau_can_define_a_list_of_terms():
    provisions = parse_outline("""
        § 1 In this title, the following terms have the meanings given in section 9:
          (a) Fog signal.
          (b) “Pier”.
    """)["provisions"]
    rows = cascade.detect_terms_by_patterns(provisions).select("term", "kind").rows()
    assert rows == [("Fog signal", "reference"), ("Pier", "reference")]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("agency", "Agencies"),
        ("child", "children"),
        ("Attorney General", "attorneys general"),
        ("business", "businesses"),
        ("tax", "taxes"),
        ("bonus", "bonuses"),
        ("house", "houses"),
        ("use", "uses"),
        ("branch", "branches"),
        ("H–1B worker", "H-1B workers"),
    ],
)
def test_number_and_case_do_not_change_a_key(first, second):
    assert normalize_term(first) == normalize_term(second)


def test_abbreviations_do_not_end_a_sentence():
    text = "See 5 U.S.C. App. 3 and Pub. L. 9–1. It ends.\nA line"
    assert [text[start:end] for start, end in split_sentences(text)] == [
        "See 5 U.S.C. App. 3 and Pub. L. 9–1.",
        "It ends.",
        "A line",
    ]


FRAGMENTS = ["“", "”", "The term ", "such term ", " means ", "x", ", ", ". ", "\n", "—", " referred to as ", "("]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_terms_lie_in_order_inside_sentences(text):
    spans = split_sentences(text)
    matches = patterns.find_terms(text, spans)
    assert "".join(text[start : end + 1] for start, end in spans) == text
    assert matches == sorted(matches)
    assert all(any(start <= match.start < match.end <= end for start, end in spans) for match in matches)
