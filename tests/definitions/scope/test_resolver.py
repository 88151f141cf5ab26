import pytest

from tests.definitions.invented import run_stages, shorten_id
from uscode_platform.definitions.tables import DEFINED_TERMS

OUTLINE = """
chapter 1
  subchapter I
    § 1 [{heading}] {{Pub. L. 901–1, § 1}}
      (a) {chapeau}
        (1) {text}
        (2) Lamps burn.
      (b) {sibling}
    § 2 {{Pub. L. 901–1, § 2}} Piers stand.
  subchapter II
    § 3 {{Pub. L. 901–1, § 3}} Buoys float.
    § 4 {{Pub. L. 901–1, § 4}} Bells ring.
chapter 2
  § 9 {{Pub. L. 901–1, § 9}} Horns sound.
  § 10 {{Pub. L. 902–7, § 1}} Flags fly.
"""
MEANS = "the term “lamp” means a light."


def resolve_scope(text=MEANS, chapeau="", heading="Lamps", sibling="Wicks smoke."):
    outline = OUTLINE.format(text=text, chapeau=chapeau, heading=heading, sibling=sibling)
    row = run_stages(outline, "definitions")["definitions"].row(-1, named=True)
    return [
        *map(shorten_id, row["scope_ids"]),
        *(f"-{shorten_id(scope_id)}" for scope_id in row["scope_except_ids"]),
    ], row["scope_stated"]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("In this paragraph", ["s1/a/1"]),
        ("As used in this subsection", ["s1/a"]),
        ("When used in this subchapter", ["ch1/schI"]),
        ("In this title", ["/us/usc/t91"]),
        ("For purposes of paragraph (2) and section 3", ["s1/a/2", "s3"]),
        ("For purposes of this section and for purposes of subchapter II", ["s1", "ch1/schII"]),
        ("As used in sections 2 to 4 of this title", ["s2", "s3", "s4"]),
        ("For purposes of this chapter (other than section 3)", ["ch1", "-s3"]),
        ("Except as provided in section 9, for purposes of this section", ["s1"]),
        ("For purposes of applying subsection (b)", ["s1/b"]),
        ("In this Act", ["ch1", "s9"]),
        ("For purposes of the Bell Act (91 U.S.C. 3 et seq.)", ["ch1/schII"]),
        ("In determining the meaning of any Act of Congress", ["/us/usc"]),
        ("For purposes of section 60.1 of title 40, Code of Federal Regulations", []),
    ],
)
def test_a_statement_applies_in_its_sentence_and_from_a_chapeau(statement, expected):
    assert resolve_scope(f"{statement}, {MEANS}") == (expected, True)
    if "paragraph" not in statement:
        assert resolve_scope(chapeau=f"{statement}—") == (expected, True)


@pytest.mark.parametrize(
    ("overrides", "expected", "is_stated"),
    [
        ({"text": "The term “lamp”, as used in this chapter, means a light."}, ["ch1"], True),
        ({"text": "The term “lamp” means, for purposes of section 2, a light."}, ["s2"], True),
        ({"text": "The term “lamp” means a light described in section 2."}, ["s1"], False),
        ({"text": "The term “lamp” has the same meaning as when used in section 2."}, ["s1"], False),
        ({"text": f"In this paragraph, {MEANS}", "chapeau": "In this chapter:"}, ["s1/a/1"], True),
        ({"chapeau": "The following definitions apply in this chapter:"}, ["ch1"], True),
        ({"sibling": "The definitions in this section apply for purposes of this chapter."}, ["ch1"], True),
        ({"heading": "Definitions"}, ["ch1/schI"], False),
        ({"text": "A board (referred to in this chapter as the “Board”) sits."}, ["ch1"], True),
        ({"text": "A board under section 2 (hereinafter referred to as the “Board”) sits."}, ["s1"], False),
        (
            {"text": f"In this chapter, {MEANS}", "sibling": "The term “lamp” does not include a candle."},
            ["ch1"],
            True,
        ),
    ],
)
def test_statement_selection(overrides, expected, is_stated):
    assert resolve_scope(**overrides) == (expected, is_stated)


def test_a_long_range_includes_its_interior_sections():
    sections = "\n".join(f"§ {number} Lamps burn." for number in range(2, 300))
    tables = run_stages(f"§ 1 In sections 2 to 299 of this title, {MEANS}\n{sections}", "definitions")
    assert tables["definitions"]["scope_ids"][0].len() == 298


@pytest.mark.parametrize(
    ("source_credit", "expected"),
    [("Pub. L. 901–1, title II, § 202, as added Pub. L. 902–7", ["ch1"]), ("Added Pub. L. 902–7", ["/us/usc/t91"])],
)
def test_this_title_means_the_acts_title_in_a_compiled_title(source_credit, expected):
    outline = f"""
        chapter 1
          § 1 {{Pub. L. 901–1, title I, § 101}} In this title, {MEANS}
          § 2 {{Pub. L. 901–1, title I, § 102}} Piers stand.
        chapter 2
          § 3 {{Pub. L. 901–1, title II, § 201}} Buoys float.
          § 4 {{{source_credit}}} Bells ring.
    """
    assert [*map(shorten_id, run_stages(outline, "definitions")["definitions"]["scope_ids"][0])] == expected


@pytest.mark.parametrize(
    ("unit", "suffix", "row_count"), [("title", "of any", 0), ("title", "of a", 1), ("section", "of any", 1)]
)
def test_a_rule_for_one_case_does_not_define_the_word_beyond_its_section(unit, suffix, row_count):
    text = f"For purposes of this {unit}, the lighting year {suffix} lightship is the calendar year."
    start = text.index("lighting year")
    defined_terms = DEFINED_TERMS.create_frame(
        [("/us/usc/t91/s1", start, start + 13, "lighting year", "implicit", "model", 0.9, None)]
    )
    assert run_stages(f"§ 1 {text}", "definitions", lambda provisions: defined_terms)["definitions"].height == row_count
