"""Splitting sections into passages."""

import random

import pytest

from uscode_platform.laws.tables import STATUTORY_NOTES
from uscode_platform.search.passages import MAX_PASSAGE_WORDS, create_passage_frame, read_documents
from uscode_platform.uslm.tables import LEVELS, NOTES, PROVISIONS, SECTIONS

TITLE, SECTION = "/us/usc/t91", "/us/usc/t91/s1"
CHAPEAU = "A keeper shall not—"


def create_passages(paragraph_texts):
    """Return the passages of a section whose subsection (a) has `CHAPEAU` and then `paragraph_texts`."""
    provisions = [
        (SECTION, SECTION, TITLE, 0, 0, "section", "1", "§ 1.", "Duties", "in_force", "", None),
        (f"{SECTION}/a", SECTION, SECTION, 1, 1, "subsection", "a", "(a)", "Offenses", "in_force", CHAPEAU, 0),
    ]
    for number, text in enumerate(paragraph_texts, start=1):
        path = (f"{SECTION}/a/{number}", SECTION, f"{SECTION}/a", number + 1, 2)
        provisions.append((*path, "paragraph", str(number), f"({number})", "", "in_force", text, len(CHAPEAU)))
    documents = read_documents(
        LEVELS.create_frame([(TITLE, None, 0, "title", "91", "", "Lights", "in_force", "", "")]),
        SECTIONS.create_frame([(SECTION, TITLE, None, 0, "1", ["1"], "Duties", "in_force", "", "")]),
        PROVISIONS.create_frame(provisions),
        NOTES.create_frame(),
        STATUTORY_NOTES.create_frame(),
    )
    return create_passage_frame(documents).to_dicts()


def test_later_passage_has_its_lead_in_and_headings():
    _, second = create_passages(["sleep " * 200, "sing " * 200 + "loudly."])
    assert (second["citation"], second["headings"]) == ("91 U.S.C. § 1(a)(2)", "Lights > Duties > Offenses")
    assert second["text"].startswith(f"{CHAPEAU}\n(2) sing")


@pytest.mark.parametrize("seed", range(5))
def test_every_paragraph_is_in_one_passage_in_order(seed):
    generator = random.Random(seed)
    texts = [" ".join(["lamp"] * generator.randint(1, 250)) for _ in range(30)]
    passages = [passage["text"] for passage in create_passages(texts)]
    lines = [line for passage in passages for line in passage.split("\n") if "lamp" in line]
    assert lines == [f"({number}) {text}" for number, text in enumerate(texts, start=1)]
    assert all(CHAPEAU in passage and passage.count("lamp") <= MAX_PASSAGE_WORDS for passage in passages)
