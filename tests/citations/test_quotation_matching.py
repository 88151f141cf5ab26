"""Finding quotations, and comparing them with statutory text."""

import random

import pytest

from uscode_platform.citations.documents.quotation_matching import Passage, split_words
from uscode_platform.citations.documents.quotations import find_quotations

STATUTE = "No keeper of a “light station” shall leave the fog-bell unattended, or provide oil to any third party."
PASSAGE = Passage(split_words(STATUTE))


@pytest.mark.parametrize(
    ("quotation", "is_accurate"),
    [
        ("[n]o keeper of a ‘light station’ shall", True),
        ("No keeper . . . shall leave the fog bell", True),
        ("shall leave [it] unattended", True),
        ("provid[ing] oil to any third part[ies]", True),
        ("No keeper of a light station may leave", False),
        ("shall leave the fog-bell attended", False),
        ("provide oil . . . No keeper", False),
        ("provid[ing] any third party", False),
    ],
)
def test_alterations(quotation, is_accurate):
    assert bool(PASSAGE.find_quotation(quotation)) == is_accurate


def test_the_difference_names_both_words():
    assert PASSAGE.compare_quotation("station may leave the").redline == "station [-may-] {+shall+} leave the"


def test_every_excerpt_matches_until_an_inner_word_is_dropped():
    generator, words = random.Random(0), STATUTE.split()
    for _ in range(200):
        start = generator.randrange(len(words) - 4)
        excerpt = words[start : generator.randint(start + 4, len(words))]
        assert PASSAGE.find_quotation(" ".join(excerpt))
        del excerpt[generator.randrange(1, len(excerpt) - 1)]
        assert not PASSAGE.find_quotation(" ".join(excerpt))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('a "b" and "c"', ['"b"', '"c"']),
        ("“the term “lamp” means” x", ["“the term “lamp” means”"]),
        ("“(a) one; and\n“(b) two.”", ["“(a) one; and\n“(b) two.”"]),
        ("“never closed, then “this”", ["“this”"]),
    ],
)
def test_quotation_marks(text, expected):
    assert [text[start:end] for start, end in find_quotations(text)] == expected
