"""How notes, lead-ins and nearby words change what a citation means."""

import pytest

from tests.citations.invented import compute_tables
from uscode_platform.citations.mention import HISTORICAL
from uscode_platform.citations.parsing.scanner import find_mentions

COMPILED_TITLE = """
chapter 1
 § 101 {text}
  = (Pub. L. 888–1, § 2, Jan. 2, 1990, 804 Stat. 7.)
  + referencesInText: {note}
 § 102
  (a)
   (1) One.
   (2) Two.
  (b) The lighting system (i) shines, and (ii) turns.
  = (Pub. L. 888–1, § 7, as added Pub. L. 899–3, § 1, Dec. 4, 2018, 832 Stat. 9.)
chapter 2
 § 7 {{repealed}} Repealed. Pub. L. 888–1, § 3, Jan. 2, 1990, 804 Stat. 8
 § 8 Bells ring.
  + miscellaneous: Pub. L. 877–5, § 30, June 6, 1984, 798 Stat. 2, provided that: “Bells are brass.”
chapter 3
 § 301
  (a) Horns sound.
  = (Pub. L. 877–5, § 2, June 6, 1984, 798 Stat. 1.)
"""


def resolve_text(text, note="None.", columns=("target_id",)):
    citations = compute_tables(COMPILED_TITLE.format(text=text, note=note))["citations"]
    rows = citations.filter(context="text", source_id="/us/usc/t91/s101").select(columns).rows()
    return [" ".join(str(value).removeprefix("/us/usc/") for value in row) for row in rows]


@pytest.mark.parametrize(
    ("text", "note", "expected"),
    [
        ("Obey section 7(a).", "None.", "t91/s102/a in_code False False"),
        ("Obey section 7(a) of this Act.", "None.", "t91/s102/a in_code False False"),
        ("Obey section 8.", "None.", "None unplaced False False"),
        (
            "Obey section 7.",
            "Section 7, referred to in text, means section 7 of Pub. L. 866–2.",
            "/us/pl/866/2 outside_code False False",
        ),
        (
            "Obey section 2(a) of this Act.",
            "This Act, referred to in text, is Pub. L. 877–5, June 6, 1984, 798 Stat. 1.",
            "t91/s301/a in_code False False",
        ),
        (
            "Obey the Horn Act.",
            "The Horn Act, referred to in text, is Pub. L. 877–5, which is classified generally to chapter 3 "
            "(§ 301 et seq.) of this title.",
            "t91/s301 in_code False True",
        ),
        (
            "Obey title II of the Horn Act.",
            "The Horn Act, referred to in text, is Pub. L. 877–5. Title II of the Act is classified generally to "
            "chapter 3 (§ 301 et seq.) of Title 91, Lighthouses.",
            "t91/s301 in_code False True",
        ),
        (
            "Obey section 30 of the Horn Act.",
            "The Horn Act, referred to in text, is Pub. L. 877–5, June 6, 1984, 798 Stat. 1.",
            "t91/s8 in_code True False",
        ),
        (
            "Obey section 9 of the Horn Act.",
            "Section 9 of the Horn Act, referred to in text, is section 9 of Pub. L. 877–5, which is not classified "
            "to the Code.",
            "None outside_code False False",
        ),
        (
            "Obey section 9 of the Horn Act.",
            "Section 9 of the Horn Act, referred to in text, was classified to section 8 of this title, prior to "
            "repeal by Pub. L. 888–1.",
            "None unplaced False False",  # The number has been reused.
        ),
        (
            "Obey the Horn Act.",
            "Act of June 6, 1984, known as the Horn Act, referred to in text, is classified to section 301 "
            "of this title.",
            "t91/s301 in_code False True",
        ),
        ("Obey the Gong Act.", "None.", "None unplaced False False"),
    ],
)
def test_acts_are_placed_by_notes_and_credits(text, note, expected):
    assert resolve_text(text, note, ("target_id", "placement", "is_note", "open_ended")) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Obey paragraph (1) or (2), as appropriate, of section 102(a) of this title.",
            ["t91/s102/a/1", "t91/s102/a/2"],
        ),
        ("Obey paragraph (2), whichever way it turns, of section 102(a) of this title.", ["t91/s102/a/2"]),
        (
            "Section 102(a)(1) of this title applies, as does such section (other than paragraph (2)).",
            ["t91/s102/a/1", "t91/s102/a/2"],
        ),
        ("It is subject to 102(a)(2) of title 91.", ["t91/s102/a/2"]),
        ("Obey part 107 of title 91.", ["/us/cfr/t91/pt107"]),
        ("Obey such section 6057.", ["None"]),
        ("Obey paragraph 14 of the annex.", ["None"]),
        ("Substitute “clause (iv)” for the words.", ["None"]),
    ],
)
def test_nearby_words_determine_the_target(text, expected):
    assert resolve_text(text) == expected


def test_designation_after_an_ordinary_word_is_inline():
    assert resolve_text("Obey section 102(b)(i) of this title.", columns=("status", "is_inline")) == ["partial True"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("section 5 (as in effect before its repeal)", [True]),
        ("section 5 (relating to lamps), as such section existed on May 1, 1990", [True]),
        ("section 5 or section 6 of title 7 (as so in effect)", [True, True]),
        ("under section 5, and under section 6 (as in effect on the day before May 1, 1990)", [False, True]),
        ("section 5 (as in effect on May 1, 1990) or section 6 of title 7", [True, False]),
        ("former section 5 of title 7", [True]),
        ("Section 5 of title 7 is repealed.", [True]),
        ("section 5, as in effect from time to time", [False]),
        ("section 5 before the lamp is lit", [False]),
        ("a former keeper under section 5", [False]),
    ],
)
def test_former_law_is_historical(text, expected):
    assert [mention.cue == HISTORICAL for mention in find_mentions(text) if not mention.role] == expected


def test_lead_in_and_repetition_are_historical():
    citations = compute_tables(
        """
        § 1
          (a) The following provisions (as in effect on May 1, 1990) apply:
            (1) Section 46(h).
          (b) Section 46(h) does not apply to bells. Section 47 does.
        """
    )["citations"]
    assert citations["is_historical"].to_list() == [True, True, False]
