"""What a draft breaks in the sample Code."""

import pytest

from uscode_platform.bills.consequences.act_numbering import locate_in_note
from uscode_platform.bills.consequences.citations import BrokenPhrase, CitationRow, Member, Source
from uscode_platform.bills.consequences.rewording import apply_edits, remove_repealed_members
from uscode_platform.core.identifiers import CODE_PREFIX

TITLE_91 = "of title 91, United States Code, is"
APIARY_ACT = "of the Apiary Protection Act"
REDESIGNATE_QUALIFICATIONS = (
    f"Section 103(b) {TITLE_91} amended by redesignating paragraphs (2), (3), and (4) as paragraphs (3), (4), and "
    "(5), respectively."
)


def shorten(identifier):
    return identifier and identifier.removeprefix(CODE_PREFIX)


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (REDESIGNATE_QUALIFICATIONS, [("t91/s103/d", "t91/s103/b/2", "t91/s103/b/3")]),
        (f"Section 106 {TITLE_91} repealed.", [("t91/s103/e", "t91/s106", None)]),
        (
            f"Section 5 {APIARY_ACT} (92 U.S.C. 204) is amended by redesignating subsections (c) and (d) as "
            "subsections (d) and (e), respectively.",
            [("t92/s203a–1/A", "t92/s204/c", "t92/s204/d")],
        ),
        # The bill fixes the only citation itself.
        (
            f"(a) {REDESIGNATE_QUALIFICATIONS}\n(b) Section 103(d) {TITLE_91} amended by striking “and (2)” and "
            "inserting “and (3)”.",
            [],
        ),
        # The citing text is struck too.
        (f"(a) Section 106 {TITLE_91} repealed.\n(b) Section 103 {TITLE_91} amended by striking subsection (e).", []),
        # A provision that is rewritten under its designation can still be cited.
        (f"Section 103(b)(2) {TITLE_91} amended to read as follows:\n“(2) can swim,”.", []),
        # "clause (i)" and "subparagraph (A)" move with their targets.
        (
            f"Section 5(b) {APIARY_ACT} (92 U.S.C. 204(b)) is amended by redesignating paragraph (2) as paragraph (3).",
            [("t92/s204/d", "t92/s204/b/2", "t92/s204/b/3"), ("t92/s205/a", "t92/s204/b/2", "t92/s204/b/3")],
        ),
    ],
)
def test_broken_citations(execute, draft, expected):
    report = execute(draft)
    assert {instruction.status for instruction in report.instructions} == {"executed"}
    rows = [
        (amendment.source_id, amendment.target_id, amendment.new_target_id)
        for amendment in report.conforming_amendments
    ]
    assert [tuple(map(shorten, row)) for row in rows] == expected


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (
            REDESIGNATE_QUALIFICATIONS,
            f"Section 103(d) {TITLE_91} amended by striking “Paragraphs (1) and (2)” and inserting “Paragraphs (1) and "
            "(3)”.",
        ),
        (
            f"Section 5(b) {APIARY_ACT} (92 U.S.C. 204(b)) is amended by redesignating paragraph (2) as paragraph (3).",
            f"Section 6(a) {APIARY_ACT} (92 U.S.C. 205(a)) is amended by striking “section 5(b)(2)” and inserting "
            "“section 5(b)(3)”.",
        ),
        (
            f"Section 5(a) {APIARY_ACT} (92 U.S.C. 204(a)) is amended by redesignating paragraphs (3) and (4) as "
            "paragraphs (4) and (5), respectively.",
            f"Section 5(b) {APIARY_ACT} (92 U.S.C. 204(b)) is amended, in the matter preceding paragraph (1), by "
            "striking “paragraphs (1) through (3)” and inserting “paragraphs (1) through (4)”.",
        ),
        (
            f"Section 103(b) {TITLE_91} amended by striking paragraph (2).",
            f"Section 103(d) {TITLE_91} amended by striking “Paragraphs (1) and (2)” and inserting “Paragraph (1)”.",
        ),
        (
            f"Section 106 {TITLE_91} repealed.",
            f"Section 103(e) {TITLE_91} amended by inserting “(as in effect on the day before the date of the "
            "enactment of [this Act’s short title])” after “section 106”.",
        ),
    ],
)
def test_drafted_instruction(execute, draft, expected):
    assert expected in [amendment.instruction for amendment in execute(draft).conforming_amendments]


def test_rewritten_provision_is_followed_by_its_text(execute, sample):
    (row,) = sample.query("SELECT text FROM provisions WHERE provision_id = '/us/usc/t91/s103/b/2'")
    report = execute(
        f"Section 103(b) {TITLE_91} amended to read as follows:\n“(b) Qualifications.—A keeper must be one who—\n"
        f"“(1) holds a license,\n“(2) owns a boat, and\n“(3) {row['text']}”."
    )
    moves = {
        (shorten(amendment.target_id), shorten(amendment.new_target_id)) for amendment in report.conforming_amendments
    }
    assert ("t91/s103/b/2", "t91/s103/b/3") in moves


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        (
            {"section 5(a)(1)": ("a/1", True), "(2)": ("a/2", False), "(3)": ("a/3", False)},
            "section 5(a)(2) and (3)",
        ),
        ({"sections 5(a)(1)": ("a/1", True), "(2)": ("a/2", True), "(3)": ("a/3", False)}, "section 5(a)(3)"),
        ({"section 5(a)(1)": ("a/1", True), "(2)": ("a/2", False), "(b)": ("b", False)}, "section 5(a)(2) and (b)"),
    ],
)
def test_repealed_member_leaves_its_prefix_to_the_next(members, expected):
    text = "{}, {}, and {}".format(*members)
    rows = []
    for words, (path, is_repealed) in members.items():
        citation = CitationRow._make([None] * len(CitationRow._fields))._replace(span_start=text.index(words))
        target_id = f"{CODE_PREFIX}t91/s5/{path}"
        rows.append(Member(citation, target_id, None if is_repealed else target_id, is_repealed))
    edits = remove_repealed_members(BrokenPhrase(Source("", "", "text", text), tuple(rows)), [])
    assert apply_edits(text, 0, len(text), edits) == expected


def test_executing_the_drafted_amendments_leaves_nothing_broken(execute):
    drafts = [REDESIGNATE_QUALIFICATIONS]
    drafts += [amendment.instruction for amendment in execute(drafts[0]).conforming_amendments]
    report = execute("\n".join(f"({letter}) {draft}" for letter, draft in zip("abc", drafts, strict=False)))
    assert [instruction.status for instruction in report.instructions] == ["executed", "executed"]
    assert report.conforming_amendments == report.missing_targets == ()


@pytest.mark.parametrize(
    ("subject", "citation", "expected"),
    [
        (f"Section 104 {TITLE_91}", "section 102(e)", [("t91/s102/e", "partial")]),
        (f"Section 104 {TITLE_91}", "section 302", [("t91/s302", "repealed")]),
        (f"Section 104 {TITLE_91}", "subsection (f)", []),  # The new subsection itself.
        (f"Section 6 {APIARY_ACT} (92 U.S.C. 205) is", "section 5(c)", []),  # The Act's number for 92 U.S.C. 204.
        (f"Section 6 {APIARY_ACT} (92 U.S.C. 205) is", "section 5(k)", [("t92/s204/k", "partial")]),
    ],
)
def test_missing_targets(execute, subject, citation, expected):
    report = execute(f"{subject} amended by adding at the end the following:\n“(f) A fee is due under {citation}.”.")
    assert [section.change for section in report.sections] == ["amended"]
    assert [(shorten(citation.target_id), citation.status) for citation in report.missing_targets] == expected


def test_duplicate_designation(execute):
    report = execute(f"Section 104 {TITLE_91} amended by adding at the end the following:\n“(b) A copy is free.”.")
    assert [(shorten(duplicate.provision_id), duplicate.count) for duplicate in report.duplicate_designations] == [
        ("t91/s104/b", 2)
    ]


@pytest.mark.parametrize(
    ("amendment", "expected_change", "governed_id"),
    [
        (
            "in paragraph (2) by striking “an individual” and inserting “a person”.",
            ("keeper", "reworded"),
            "t91/s106/a",
        ),
        ("by striking paragraph (6).", ("vessel", "removed"), "t91/s301"),
        (
            "by adding at the end the following:\n“(7) Buoy.—The term ‘buoy’ means a floating mark.”.",
            ("buoy", "added"),
            "t91/s207/c",
        ),
    ],
)
def test_definition_change(execute, amendment, expected_change, governed_id):
    (change,) = execute(f"Section 101 {TITLE_91} amended {amendment}").definition_changes
    assert (change.term, change.change) == expected_change
    assert CODE_PREFIX + governed_id in change.governed_ids


def test_redesignating_a_definition_does_not_change_it(execute):
    report = execute(f"Section 101 {TITLE_91} amended by redesignating paragraph (6) as paragraph (7).")
    assert report.sections and not report.definition_changes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pub. L. 888–30, § 8(b), July 1, 2002, provided that: “Bees", "Section 8(b) of Public Law 888–30"),
        ("Pub. L. 888–30, § 2[9], July 1, 2002, provided that: “Bees", "Section 9 of Public Law 888–30"),
        (
            "Pub. L. 888–30, div. B, title I, July 1, 2002, provided that:\n“SEC. 101. A.\n“SEC. 102. B.\n“Bees",
            "Section 102 of division B of Public Law 888–30",
        ),
    ],
)
def test_location_in_a_note(text, expected):
    assert locate_in_note("/us/usc/t92/s201#note1", text, len(text) - 1).name == f"{expected} (92 U.S.C. 201 note)"
