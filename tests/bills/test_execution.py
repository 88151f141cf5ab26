"""Parsing and executing instructions on invented statutes."""

import random

import pytest

from uscode_platform.bills.api import execute_bills, read_bill
from uscode_platform.bills.execution.blocks import create_section_lines, split_units
from uscode_platform.bills.execution.code import LevelRecord, SectionRecord
from uscode_platform.bills.execution.executor import execute_instructions
from uscode_platform.bills.execution.lines import build_tree, convert_rows
from uscode_platform.bills.types.trees import flatten_tree

FEES = "/us/usc/t91/s20"
PERMITS = "/us/usc/t92/s705"
SECTIONS = {
    FEES: """§ 20. Widget fees
(a) In general.—The Secretary shall collect a fee. The fee is $5,000.
(b) Waivers.—The Secretary may waive it for—
(1) a farm;
(2) a school; or
(3) a library,
if the waiver is published.
(c) The Board shall report.""",
    "/us/usc/t91/s21": "§ 21. Audits\nThe Board shall audit the fees.",
    "/us/usc/t26/s9": "§ 9. Widget tax\nThe tax is 3 percent.",
    PERMITS: """§ 705. Permits
(a) Issuance.—A permit under this chapter is subject to section 706(b) of this title.
(b) Term.—It expires 2 years after March 4, 1999.""",
    "/us/usc/t92/s706": "§ 706. Conditions\n(a) None.\n(b) Some.",
}
CREDITS = {PERMITS: "(Pub. L. 99–1, § 5, Mar. 4, 1999.)", "/us/usc/t92/s706": "(Pub. L. 99–1, § 6, Mar. 4, 1999.)"}
AMEND = "Section 20 of title 91, United States Code, is amended"
AMEND_ACT = "Section 5 of the Gadget Act (92 U.S.C. 705) is amended"


class InventedCode:
    """Titles 26 and 91 are printed as enacted, and title 92 is compiled from the Gadget Act."""

    def has_title(self, title):
        return title in ("26", "91", "92")

    def is_translated(self, title):
        return title == "92"

    def get_sections(self, title):
        return {
            key: SectionRecord(key, f"/us/usc/t{title}/ch1", key.rpartition("/s")[2], "in_force", CREDITS.get(key, ""))
            for key in SECTIONS
            if key.startswith(f"/us/usc/t{title}/")
        }

    def get_levels(self, title):
        root = f"/us/usc/t{title}"
        return {
            root: LevelRecord(root, None, "title", title, "", "in_force"),
            f"{root}/ch1": LevelRecord(f"{root}/ch1", root, "chapter", "1", "WIDGETS", "in_force"),
        }

    def get_lines(self, section_id):
        lines = create_section_lines(split_units(SECTIONS[section_id])[0], keeps_heading_end=False)
        return convert_rows([row for row, _ in flatten_tree(build_tree(tuple(lines)), section_id)])

    def get_act_parts(self, act):
        return {"section 5": PERMITS, "section 6": "/us/usc/t92/s706"} if act == "Gadget Act" else {}

    def find_law_sections(self, public_law):
        return []


def execute_drafts(*drafts):
    return execute_instructions([read_bill(f"SEC. 2. AMENDMENTS.\n{draft}") for draft in drafts], InventedCode())


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (f"{AMEND} by striking “$5,000” and inserting “$6,000”.", "The fee is $6,000."),
        (f"{AMEND} in subsection (a), by striking the second sentence.", "collect a fee.\n(b)"),
        (f"{AMEND} by striking “Secretary” each place it appears and inserting “Chair”.", "The Chair may waive"),
        (f"{AMEND} by inserting “public” before “library”.", "(3) a public library,"),
        (f"{AMEND} in subsection (c), by inserting “ yearly” before the period.", "shall report yearly."),
        (f"{AMEND} in subsection (b), in the matter preceding paragraph (1), by striking “it”.", "may waive for—"),
        (f"{AMEND} in the matter following paragraph (3) by striking “is”.", "if the waiver published."),
        (f"{AMEND} by striking “a farm” and all that follows through “a library” and inserting “all”.", "(1) all,\nif"),
        (f"{AMEND} in the heading of subsection (b), by striking “WAIVERS” and inserting “Relief”.", "(b) Relief\n"),
        (f"{AMEND} by adding at the end the following:\n“(d) Rules.—None.”.", "report.\n(d) Rules\nNone."),
        (f"{AMEND} by amending subsection (c) to read as follows:\n“(c) No report.”.", "published.\n(c) No report."),
        (f"{AMEND} by transferring subsection (c) to appear after subsection (a).", "$5,000.\n(c) The Board"),
        (
            f"{AMEND}—\n(1) in subsection (b)—\n(A) in paragraph (2), by striking “or” at the end;\n"
            "(B) in paragraph (3), by striking the comma and inserting “; or”; and\n"
            "(C) by adding at the end the following:\n“(4) a museum,”.",
            "(2) a school;\n(3) a library; or\n(4) a museum,\nif the waiver",
        ),
        (
            f"{AMEND}—\n(1) by redesignating subsections (b) and (c) as subsections (c) and (d), respectively; and\n"
            "(2) in subsection (d), as so redesignated, by striking “Board” and inserting “Chair”.",
            "(d) The Chair shall report.",
        ),
        (
            f"(a) {AMEND} by striking “$5,000”.\n(b) Such section is further amended by striking “Board”.",
            "(c) The shall",
        ),
        ("Section 21 title 91, United States Code, is amended by striking “the fees” and inserting “it”.", "audit it."),
        (f"{AMEND_ACT} by striking “this Act” and inserting “any law”.", "under any law is"),
        (f"{AMEND_ACT} by striking “section 6(b)” and inserting “section 6(a)”.", "to section 706(a) of this title."),
        (f"{AMEND_ACT} by striking “the date of enactment of this Act” and inserting “issuance”.", "after issuance."),
        (f"{AMEND_ACT} by striking “(a) A permit” and inserting “(a)(1) A permit”.", "(a) Issuance\n(1) A permit"),
        ("Section 5(b) of the Gadget Act is amended by striking “2” and inserting “3”.", "expires 3 years"),
        (
            "(a) Whenever in this Act an amendment is expressed in terms of an amendment to a section, the reference "
            "shall be considered to be made to a section of the Internal Revenue Code of 1986.\n"
            "(b) Section 9 is amended by striking “3” and inserting “4”.",
            "The tax is 4 percent.",
        ),
    ],
)
def test_amended_text(draft, expected):
    execution = execute_drafts(draft)
    assert {result.status for result in execution.instructions} == {"executed"}
    (section,) = execution.sections
    assert section.complete
    assert expected in section.text


@pytest.mark.parametrize(
    ("draft", "status", "cause"),
    [
        (f"{AMEND} by striking “tariff”.", "failed", "words not found"),
        (f"{AMEND} by striking “$5”.", "failed", "words not found"),
        (f"{AMEND} by striking “Secretary”.", "failed", "words found twice"),
        (f"{AMEND} by striking subsection (f).", "failed", "no such provision"),
        (f"{AMEND} by improving it.", "failed", "not understood"),
        (f"{AMEND_ACT} by striking “section 7(b)”.", "failed", "words not found"),
        (f"{AMEND} by striking “$4,000” and inserting “$5,000”.", "already_executed", None),
        ("Section 3 of the Gizmo Act (91 U.S.C. 20 note) is repealed.", "outside_code", None),
        ("The table of sections for chapter 1 of title 91 is amended by striking “20”.", "outside_code", None),
    ],
)
def test_unexecuted_instruction(draft, status, cause):
    execution = execute_drafts(draft)
    assert [(result.status, result.cause) for result in execution.instructions] == [(status, cause)]
    assert [section.complete for section in execution.sections] == [False] * (status == "failed")


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("by striking section 21", [("/us/usc/t91/s21", "repealed")]),
        ("by redesignating section 21 as section 22", [("/us/usc/t91/s22", "renumbered")]),
        ("by adding at the end the following:\n“§ 22. Fines\n“None.”", [("/us/usc/t91/s22", "added")]),
        ("in section 21 by amending it to read as follows:\n“§ 21. Audits\n“None.”", [("/us/usc/t91/s21", "amended")]),
        ("by striking “Board” each place it appears", [(FEES, "amended"), ("/us/usc/t91/s21", "amended")]),
    ],
)
def test_section_changes(clause, expected):
    execution = execute_drafts(f"Chapter 1 of title 91, United States Code, is amended {clause}.")
    assert [(section.section_id, section.change) for section in execution.sections] == expected


def test_lead_in_pronoun_is_the_section():
    execution = execute_drafts(
        "Chapter 1 of title 91, United States Code, is amended—\n"
        "(1) in section 21 by amending it to read as follows:\n“§ 21. Audits\n“None.”."
    )
    assert [(section.section_id, section.change) for section in execution.sections] == [("/us/usc/t91/s21", "amended")]


def test_inserted_list_that_reuses_an_ancestor_rank_is_nested():
    execution = execute_drafts(f"{AMEND} by striking “a farm;” and inserting “any of—\n“(a) a barn; or\n“(b) a mill;”.")
    first, second, _ = execution.sections[0].new_tree.children[1].children[:3]
    assert [child.label for child in first.children] == ["(a)", "(b)"]
    assert second.label == "(2)"


@pytest.mark.parametrize(("designation", "is_complete"), [("c", True), ("f", False)])
def test_such_section_is_the_destination_of_a_transfer(designation, is_complete):
    execution = execute_drafts(
        f"Subsection ({designation}) of section 20 of title 91, United States Code, is transferred to section 21 "
        "and inserted at the end of such section."
    )
    destination = next(section for section in execution.sections if section.section_id == "/us/usc/t91/s21")
    assert destination.complete == is_complete
    assert ("The Board shall report." in destination.text) == is_complete


def test_transfer_from_uncodified_law_leaves_the_destination_incomplete():
    execution = execute_drafts(
        "Section 3(c) of the Gizmo Act (Public Law 99–2; 100 Stat. 5) is amended by transferring paragraph (5) "
        "to appear as subsection (b) of section 21 of the title 91, United States Code."
    )
    assert [(section.section_id, section.complete) for section in execution.sections] == [("/us/usc/t91/s21", False)]


def test_side_note_in_quoted_matter_fails_the_instruction():
    execution = execute_drafts(
        f"139 STAT. 5\n{AMEND} by adding at the end the following:\n“(d) The Board Time period.shall meet.”."
    )
    assert [result.cause for result in execution.instructions] == ["not understood"]
    assert not execution.sections[0].complete


def test_later_bill_sees_earlier_bill_and_nodes_keep_their_identity():
    execution = execute_drafts(
        f"{AMEND} by redesignating subsection (c) as subsection (d).",
        f"{AMEND} in subsection (d), by striking “shall”.",
    )
    node = execution.sections[0].new_tree.children[-1]
    assert (node.label, node.text) == ("(d)", "The Board report.")
    assert (node.original_id, node.instruction_indexes) == (f"{FEES}/c", (0, 1))


def test_damaged_instructions_never_crash():
    generator = random.Random(16)
    sentence = (
        "in subsection (b), by redesignating paragraphs (1) through (3) as subparagraphs (A) through (C) and by "
        "striking “The” and all that follows through the period at the end and inserting “(1) x” after the heading"
    )
    words = sentence.split()
    for _ in range(300):
        clause = " ".join(word for word in words if generator.random() > 0.1)
        assert execute_drafts(f"{AMEND} by striking “$5,000”, {clause}.").instructions


def test_snapshot_text_survives_an_added_sentence(sample):
    query = "SELECT * FROM sections WHERE status = 'in_force' AND regexp_full_match(section_id, '/us/usc/t\\d+/s\\d+')"
    rows = [row for row in sample.query(query) if row["text"]]
    draft = "\n".join(
        f"SEC. {number}. FEES.\nSection {row['num']} of title {row['title']}, United States Code, is amended by adding "
        "at the end the following: “Zebras are exempt.”."
        for number, row in enumerate(rows, 1)
    )
    texts = {section.section_id: section.text for section in execute_bills([read_bill(draft)], sample).sections}
    assert texts
    for row in (row for row in rows if row["section_id"] in texts):
        assert texts[row["section_id"]].removesuffix("Zebras are exempt.").rstrip() == row["text"]
