"""Which definition governs a use: roles, conditions, senses, inflections, citations and inferred scopes."""

import random

import pytest

from tests.definitions.invented import TITLE_ID, run_stages, shorten_id
from uscode_platform.definitions.terms import list_base_forms, list_verb_forms, normalize_term

DEFINITIONS = """
chapter 1
  § 1 In this title:
    (a) The term “keeper” means a person who tends a lamp.
    (b) The term “United States”, when used in a geographic sense, means the States.
    (c) The term “moor” means to make fast.
    (d) The term “permit” means a written license.
    (e) The term “security” means a bond.
    (f) The term “buoy” (except for purposes of section 9) means a float.
    (g) The term “depth”, when used with respect to a dredged channel, means the depth at low tide.
    (h) “shall” is used in an imperative sense.
    (i) The term “tender” means a boat.
  § 2 For the purposes of this title, a small-harbor concern shall be deemed to be one which has one pier.
  § 3 In this section, the term “tender offer” means a bid, and the term “fog signal” means a horn.
  § 4 Except as otherwise provided in this chapter, the term “net tonnage” means cargo space.
  § 5 The term “range light” means a lamp in line with another.
  § 6 A range light (as defined in section 5) is white.
  § 7 The Lamp Board (hereinafter referred to as the “Board”) sits.
  § 8 Under this chapter, the term “keeper” does not include a visitor.
  § 9 Each buoy is red.
"""
CASES = [
    ("Each keeper reports.", [("keeper", "s1/a")]),
    ("A light in the United States burns.", [("United States", "s1/b")]),
    ("A debt to the United States is due.", []),
    ("A ship moored or mooring here moors free.", [("moored", "s1/c"), ("mooring", "s1/c"), ("moors", "s1/c")]),
    ("A ship needs a permit.", [("permit", "s1/d")]),
    ("The master may permit a visit, or refuse to permit it.", []),
    ("A security is pledged for national security.", [("security", "s1/e")]),
    ("Each buoy floats.", [("buoy", "s1/f")]),
    ("The depth of a dredged channel is posted.", [("depth", "s1/g")]),
    ("The depth of a well is posted.", []),
    ("The master shall report.", []),
    ("A tender offer for a tender lapses.", [("tender", "s1/i")]),
    ("Small harbor concerns pay less.", [("Small harbor concerns", "s2")]),
    ("A fog signal (as defined in section 3) sounds.", [("fog signal", "s3")]),
    ("A fog signal sounds.", []),
    ("A keeper (as defined in section 12 of title 5) reports.", []),
    ("The net tonnage is posted.", [("net tonnage", "s4")]),
    ("Each range light is tested.", [("range light", "s5")]),
    ("The Chairman of the Board votes.", [("Board", "s7")]),
    ("The Harbor Board votes.", []),
]
OTHER_CHAPTERS = """
chapter 2
  § 50
    (a) The net tonnage of a range light is nil, and eligible entities may apply.
    (b) [Eligible entities] An entity eligible to receive a grant is any of the following:
      (1) A port.
chapter 3
  § 60 In this chapter, the term “pilot” has the same meaning as when used in section 61.
  subchapter I
    § 61 In this subchapter, the term “pilot” includes any helmsman.
    § 62 A pilot steers.
chapter 4
  § 70 Each term defined in section 3 shall have the same meaning for purposes of this chapter.
  § 71 A fog signal sounds.
"""
FIRST_CASE_NUMBER = 10


@pytest.fixture(scope="module")
def tables():
    cases = "".join(f"  § {number} {text}\n" for number, (text, _) in enumerate(CASES, FIRST_CASE_NUMBER))
    lines = (DEFINITIONS + cases + OTHER_CHAPTERS.lstrip("\n")).split("\n")
    return run_stages("\n".join(map(add_source_credit, lines)), "term_uses")


def add_source_credit(line):
    marker, _, rest = line.partition("§ ")
    number, _, text = rest.partition(" ")
    return f"{marker}§ {number} {{Pub. L. 901–1, § {number}}} {text}" if rest else line


def list_uses(tables, path):
    provision_id = f"{TITLE_ID}/{path}"
    text = tables["provisions"].filter(provision_id=provision_id)["text"].item()
    rows = tables["term_uses"].filter(provision_id=provision_id).iter_rows(named=True)
    return [(text[row["span_start"] : row["span_end"]], shorten_id(row["definition_id"])) for row in rows]


@pytest.mark.parametrize("index", range(len(CASES)), ids=[text for text, _ in CASES])
def test_uses_in_the_defined_sense(tables, index):
    assert list_uses(tables, f"s{FIRST_CASE_NUMBER + index}") == CASES[index][1]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("s9", []),
        ("s50/a", [("eligible entities", "s50/b")]),
        ("s62", [("pilot", "s61")]),
        ("s71", [("fog signal", "s3")]),
    ],
)
def test_uses_at_the_limits_of_a_scope(tables, path, expected):
    assert list_uses(tables, path) == expected


@pytest.mark.parametrize(
    ("path", "role", "condition", "is_stated"),
    [
        ("s1/b", "main", "when used in a geographic sense", True),
        ("s1/g", "main", "when used with respect to a dredged channel", True),
        ("s1/h", "construction", None, True),
        ("s4", "main", None, False),
        ("s8", "addition", None, True),
    ],
)
def test_roles_and_conditions(tables, path, role, condition, is_stated):
    rows = tables["definitions"].filter(provision_id=f"{TITLE_ID}/{path}")
    assert rows.select("role", "condition", "scope_stated").rows() == [(role, condition, is_stated)]


def test_the_main_definition_is_the_principal_even_after_an_exclusion():
    exclusion, meaning = run_stages(
        """
        § 1 In this section:
          (a) The term “lamp” does not include a candle.
          (b) The term “lamp” means a light.
        """,
        "definitions",
    )["definitions"].rows(named=True)
    assert exclusion["principal_id"] == meaning["definition_id"]
    assert meaning["text"] == "The term “lamp” means a light.\nThe term “lamp” does not include a candle."


def test_every_participle_leads_back_to_its_verb():
    generator = random.Random(0)
    for _ in range(300):
        verb = "".join(generator.choices("bcdlmnprt", k=2)) + generator.choice(["ope", "oy", "ify", "ip", "ort"])
        for form in list_verb_forms(verb)[1:]:
            assert verb in list_base_forms(normalize_term(form))
