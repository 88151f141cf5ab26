"""Extracting the names of Acts."""

import pytest

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.search.popular_names import extract_popular_names
from uscode_platform.uslm.tables import NOTES, PROVISIONS

OWNER, CITED = "/us/usc/t91/s1", "/us/usc/t92/s201"
CITATION = "92 U.S.C. 201"


@pytest.mark.parametrize(
    ("topic", "heading", "text", "expected"),
    [
        (
            "shortTitle",
            "Short Title",
            "“This Act may be cited as the ‘Keepers’ Pay Act’.”",
            {"Keepers’ Pay Act": OWNER},
        ),
        (
            "shortTitle",
            "Short Title",
            "This chapter is popularly known as the Beacon Act and also as the “Lights Act of 1910”.",
            {"Beacon Act": OWNER, "Lights Act of 1910": OWNER},
        ),
        (
            "shortTitleOfAmendment",
            "Short Title of 1990 Amendment",
            f"This Act [enacting {CITATION}] may be cited as the “Hive Act”.",
            {"Hive Act": CITED},
        ),
        ("referencesInText", "", f"It is known as the Hive Act, and is in {CITATION} et seq.", {"Hive Act": CITED}),
        ("miscellaneous", "", f"under {CITATION} (commonly known as the ‘Hive Act’)", {"Hive Act": CITED}),
        ("miscellaneous", "", "a law known as the “Hive Act”", {"Hive Act": None}),
        ("miscellaneous", "", f"{CITATION} sets up a board known as the “Hive Board”", {}),
    ],
)
def test_extract_popular_names(topic, heading, text, expected):
    notes = NOTES.create_frame([("note", OWNER, OWNER, 0, topic, heading, text)])
    start = text.find(CITATION)
    citation = dict.fromkeys(CITATIONS.schema) | {
        "source_id": "note",
        "context": "note",
        "phrase_start": start,
        "phrase_end": start + len(CITATION),
        "target_section_id": CITED,
        "status": "resolved",
        "is_note": False,
        "open_ended": "et seq." in text,
    }
    citations = CITATIONS.create_frame([tuple(citation.values())] if start >= 0 else [])
    names = extract_popular_names(citations, PROVISIONS.create_frame(), notes)
    assert dict(names.select("name", "section_id").rows()) == expected
