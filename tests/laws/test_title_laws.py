"""Telling statutory notes from editorial ones, and reading stubs and short titles."""

import pytest

from uscode_platform.laws.title_laws import read_title_laws
from uscode_platform.uslm.tables import NOTES, SECTIONS

SECTION_ID = "/us/usc/t91/s1"
PAGE = "May 2, 1977, 849 Stat. 60"
CREDIT = "(June 1, 1934, ch. 65, 48 Stat. 1.)"


def read_section(*notes, heading="Duties", status="in_force", credit=CREDIT):
    """Return the tables of a title with one section, whose `notes` are each a topic, a heading and a text."""
    section = (SECTION_ID, "/us/usc/t91", None, 0, "1", ["1"], heading, status, "", credit)
    rows = [(f"{SECTION_ID}#note{index + 1}", SECTION_ID, SECTION_ID, index, *note) for index, note in enumerate(notes)]
    return read_title_laws(SECTIONS.create_frame([section]), NOTES.create_frame(rows))


@pytest.mark.parametrize(
    ("topic", "text", "expected"),
    [
        ("miscellaneous", f"Pub. L. 875–14, § 2(b), {PAGE}, provided that: “Lights burn.”", [("pl/875/14", "2(b)")]),
        ("miscellaneous", f"Pub. L. 875–14, {PAGE}, provided that:\n“SEC. 1. LIGHTS.”", [("pl/875/14", "")]),
        ("savings", "Section 8(c) of Pub. L. 875–14 provided that: “Claims stand.”", [("pl/875/14", "8(c)")]),
        ("savings", "Section 3 of act June 1, 1934, provided: “That claims stand.”", [("act/1934-06-01/ch65", "3")]),
        ("miscellaneous", f"FY 1978—Pub. L. 875–14, § 9, {PAGE}, provided that: “Pay rises.”", [("pl/875/14", "9")]),
        ("miscellaneous", f"Pub. L. 875–14, § 2, {PAGE}, directed the Board to study “unattended lights”.", []),
        ("effectiveDate", "Section effective May 2, 1977, see section 9 of Pub. L. 875–14, set out as a note.", []),
        ("prospectiveAmendment", f"Pub. L. 875–14, § 2, {PAGE}, provided that: “Strike (b).”", []),
        ("executiveOrder", "Ex. Ord. No. 9, May 2, 1977, 42 F.R. 1, provided: “Lights burn.”", []),
    ],
)
def test_statutory_notes(topic, text, expected):
    _, statutory_notes, _, _ = read_section((topic, "Lights", text))
    assert statutory_notes.select("law_id", "pinpoint").rows() == [(f"/us/{law}", own) for law, own in expected]


def test_a_note_has_an_entry_for_each_law():
    first = f"Pub. L. 875–14, § 2, {PAGE}, as amended by Pub. L. 876–2, § 5, {PAGE}, provided that:\n“(a) Lights burn.”"
    second = f"Pub. L. 870–1, § 4, {PAGE}, which required buoys, was repealed by Pub. L. 875–14, § 9, {PAGE}."
    text = f"{first}\n{second}"
    _, _, note_laws, _ = read_section(("miscellaneous", "Lights", text))
    rows = note_laws.select("span_start", "span_end", "is_quoted", "law_id", "action").rows()
    assert [(text[start:end], *others) for start, end, *others in rows] == [
        (first, True, "/us/pl/875/14", "enacted"),
        (first, True, "/us/pl/876/2", "amended"),
        (second, False, "/us/pl/870/1", "enacted"),
        (second, False, "/us/pl/875/14", "repealed"),
    ]


@pytest.mark.parametrize(("ending", "expected_count"), [("burn.", 2), ("burn.”", 1)])
def test_only_an_open_quotation_continues_into_the_next_note(ending, expected_count):
    opening = ("miscellaneous", "Lights", f"Pub. L. 875–14, {PAGE}, provided that:\n“Sec. 1. Lights {ending}")
    _, statutory_notes, _, _ = read_section(opening, ("miscellaneous", "buoys", "“Sec. 2. Buoys float.”"))
    assert len(statutory_notes) == expected_count


def test_a_stub_records_its_repeal_and_its_former_credit():
    former_credit = f"Section, act June 1, 1934, ch. 65, 48 Stat. 1; Pub. L. 870–1, {PAGE}, related to Pub. L. 860–9."
    heading = f"Repealed. Pub. L. 875–14, §12(b), {PAGE}"
    amendments, *_ = read_section(("", "", former_credit), heading=heading, status="repealed", credit="")
    assert amendments.select("law_id", "action").rows() == [
        ("/us/act/1934-06-01/ch65", "enacted"),
        ("/us/pl/870/1", "amended"),
        ("/us/pl/875/14", "repealed"),
    ]


def test_an_amendments_note_adds_only_the_executed_amendments_that_the_credit_lacks():
    text = (
        "1980—Subsec. (a). Pub. L. 877–3, § 2, substituted “Pub. L. 860–9” for “this Act”.\n"
        "1977—Pub. L. 875–14, which directed striking “buoy”, could not be executed."
    )
    amendments, *_ = read_section(("amendments", "Amendments", text))
    assert amendments.select("law_id", "origin").rows()[1:] == [("/us/pl/877/3", "note")]


@pytest.mark.parametrize(
    ("topic", "text", "expected"),
    [
        (
            "shortTitle",
            f"Pub. L. 875–14, § 1, {PAGE}, provided that: “This Act [enacting this title] may be cited as the "
            "‘Keepers’ Pay Act of 1977’.”",
            ("Keepers’ Pay Act of 1977", True, True),
        ),
        (
            "shortTitle",
            f"Pub. L. 875–14, div. B, § 1, {PAGE}, provided that: “This Act may be cited as the ‘Buoy Act’.”",
            ("Buoy Act", False, True),
        ),
        (
            "referencesInText",
            f"The Buoy Act, referred to in text, is Pub. L. 875–14, {PAGE}.",
            ("Buoy Act", True, False),
        ),
        (
            "codification",
            f"Enacted by Pub. L. 875–14, {PAGE}, popularly known as the Buoy Act.",
            ("Buoy Act", True, False),
        ),
    ],
)
def test_short_titles(topic, text, expected):
    *_, short_titles = read_section((topic, "", text))
    assert short_titles.select("short_title", "is_whole_law", "is_enacted").rows() == [expected]
