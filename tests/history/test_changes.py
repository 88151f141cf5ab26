"""Section, provision and definition changes between invented releases."""

import pytest

from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform.core.home import Home
from uscode_platform.query import history
from uscode_platform.warehouse.snapshot import Snapshot

LAMPS = "The keeper shall trim every lamp at dusk and again at midnight, and shall record the oil used."
BEES = "No person may move a colony of bees across a county line without a certificate of health."
FEES = "A fee of ten dollars is payable for each entry made in the register of marks."
SOURCE_CREDIT_PREFIX = "(Pub. L. 800–1, 700 Stat. 5"


def shorten_identifier(identifier):
    return identifier and identifier.removeprefix("/us/usc/")


def query_changes(snapshot, table="changes", columns="change, previous_id, section_id"):
    return {tuple(map(shorten_identifier, row.values())) for row in snapshot.query(f"SELECT {columns} FROM {table}")}


def build_enacted_section(num, text, heading, credit="", title=91):
    """Return a section whose source credit starts with the shared Statutes at Large page."""
    return create_section(title, num, text, heading, f"{SOURCE_CREDIT_PREFIX}{credit}.)")


def build_court_rule(identifier, text):
    return f'<courtRule identifier="{identifier}"><num value="3">Rule 3.</num><content>{text}</content></courtRule>'


# Each case is (old sections, new sections, expected changes), in its own title so that two builds cover them all.
CASES = {
    "whitespace, footnotes and id attributes are ignored": (
        [create_section(91, 1, body="<content>Trim the lamp—<p>(A)</p><p>(i) daily.</p></content>")],
        [
            create_section(
                91,
                1,
                body='<content id="x">Trim the\u00a0 lamp—(A)(i) daily.<ref class="footnoteRef">1</ref>'
                '<note type="footnote"><num>1</num> So in original.</note></content>',
            )
        ],
        set(),
    ),
    "identifier spelling is ignored": (
        [create_section(91, "1-1", LAMPS), create_section(91, "3 to 5", status="repealed")],
        [create_section(91, "1–1", LAMPS), create_section(91, "3...5", status="repealed")],
        set(),
    ),
    "an editorial heading change is notes_only": (
        [create_section(91, 1, LAMPS, "Lamps")],
        [create_section(91, 1, LAMPS, "Lamps and oil")],
        {("notes_only", "t91/s1", "t91/s1")},
    ),
    "a rewritten section is amended": (
        [build_enacted_section(1, LAMPS, "Duties")],
        [build_enacted_section(1, FEES, "Fees", "; Pub. L. 900–2, 800 Stat. 9")],
        {("amended", "t91/s1", "t91/s1")},
    ),
    "a chain of renumbered sections is matched": (
        [build_enacted_section(1, LAMPS, "Lamps"), build_enacted_section(2, BEES, "Bees")],
        [
            create_section(91, 1, FEES, "Fees", "(Added Pub. L. 900–2, 800 Stat. 9.)"),
            build_enacted_section(2, LAMPS, "Lamps", ", § 1; renumbered § 2, Pub. L. 900–2, 800 Stat. 9"),
            build_enacted_section(
                3, "Rewritten in full.", "Other", ", § 2; renumbered § 3 and amended Pub. L. 900–2, 800 Stat. 9"
            ),
        ],
        {("added", None, "t91/s1"), ("renumbered", "t91/s1", "t91/s2"), ("renumbered", "t91/s2", "t91/s3")},
    ),
    "an unrecorded swap of two sections is matched": (
        [build_enacted_section(1, LAMPS, "Lamps"), build_enacted_section(2, BEES, "Bees")],
        [build_enacted_section(1, BEES, "Bees"), build_enacted_section(2, LAMPS, "Lamps")],
        {("renumbered", "t91/s1", "t91/s2"), ("renumbered", "t91/s2", "t91/s1")},
    ),
    "unrelated sections with the same number are not paired": (
        [build_enacted_section(1, LAMPS, "Definitions")],
        [create_section(91, 1, BEES, "Definitions", "(Added Pub. L. 900–2, 800 Stat. 9.)")],
        {("removed", "t91/s1", "t91/s1"), ("added", None, "t91/s1")},
    ),
    "sections repealed into one stub": (
        [create_section(91, num, text) for num, text in ((3, LAMPS), (4, BEES), (5, FEES), (6, "Kept."))],
        [create_section(91, "3...5", status="repealed"), create_section(91, 6, status="omitted")],
        {*(("repealed", f"t91/s{num}", f"t91/s{num}") for num in (3, 4, 5)), ("removed", "t91/s6", "t91/s6")},
    ),
    "the first of two sections with one number is removed": (
        [create_section(91, 1, LAMPS, credit="(700 Stat. 1.)"), create_section(91, 1, BEES, credit="(700 Stat. 2.)")],
        [create_section(91, 1, BEES, credit="(700 Stat. 2.)")],
        {("removed", "t91/s1", "t91/s1")},
    ),
    "a court rule's identifier path is ignored": (
        [build_court_rule("/us/usc/t91/courtRules/Wreck/rule3", LAMPS)],
        [build_court_rule("/us/usc/ptI/rule3", LAMPS)],
        set(),
    ),
}


@pytest.fixture(scope="module")
def case_changes(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cases")
    for release_index, release in enumerate(("900-1", "900-2")):
        titles = {
            title: [
                xml.replace("/t91/", f"/t{title}/").replace("00 Stat.", f"{title % 100:02} Stat.")
                for xml in case[release_index]
            ]
            for title, case in enumerate(CASES.values(), start=101)
        }
        titles |= {
            98: [
                create_section(98, 1, status="transferred")
                if release_index
                else build_enacted_section(1, LAMPS, "Lamps", title=98)
            ],
            99: [create_section(99, 1), *([build_enacted_section(7, LAMPS, "Lamps", title=99)] * release_index)],
            **({97: "New."} if release_index else {96: "Old."}),
        }
        build_home(Home(directory / "home"), write_release(directory, release, titles), tables=["changes"])
    return query_changes(Snapshot(home=Home(directory / "home")), columns="title, change, previous_id, section_id")


@pytest.mark.parametrize(("title", "name"), list(enumerate(CASES, start=101)))
def test_changes(case_changes, title, name):
    rows = {
        tuple(value and value.replace(f"t{title}/", "t91/") for value in row[1:])
        for row in case_changes
        if row[0] == str(title)
    }
    assert rows == CASES[name][2]


def test_a_move_between_titles_is_matched_and_titles_in_only_one_release_are_skipped(case_changes):
    assert {row for row in case_changes if int(row[0]) < 100} == {("99", "renumbered", "t98/s1", "t99/s7")}


def test_sample_section_changes(sample):
    assert query_changes(sample) >= {
        ("added", None, "t91/s106"),
        ("added", None, "t91/s203"),
        ("removed", "t91/s105", "t91/s105"),
        ("repealed", "t91/s302", "t91/s302"),
        ("renumbered", "t91/s203", "t91/s207"),
        ("amended", "t91/s103", "t91/s103"),
        ("notes_only", "t91/s202", "t91/s202"),
    }
    assert query_changes(sample, columns="title") == {("91",), ("92",)}
    assert ("t91/s104",) not in query_changes(sample, columns="section_id")


def test_only_changed_provisions_and_their_ancestors_are_listed(sample):
    rows = query_changes(sample, "changed_provisions WHERE section_id LIKE '%t92/s203'", "provision_id")
    assert rows == {("t92/s203",), ("t92/s203/b",), ("t92/s203/b/1",)}


def test_definition_changes(sample):
    rows = query_changes(sample, "definition_changes", "change, provision_id")
    assert rows >= {("reworded", "t91/s101/1"), ("rescoped", "t91/s204/b")}
    assert not any(provision.startswith(("t93", "t94")) for _, provision in rows)


def test_newly_broken_citations(sample):
    assert query_changes(sample, "newly_broken_citations", "source_id, change, status") >= {
        ("t94/s22/b", "removed", "dangling"),
        ("t93/s211/a/3", "repealed", "repealed"),
        ("t93/s202/c", "renumbered", "resolved"),  # Another section has taken the number.
    }
    assert ("t92/s205/b",) not in query_changes(sample, "newly_broken_citations", "source_id")  # Already dangling.


def test_non_consecutive_releases(home, tmp_path):
    for release, text in (("900-3", LAMPS), ("900-1", LAMPS), ("900-2", LAMPS + " Daily.")):
        build_home(home, write_release(tmp_path, release, {91: text}), tables=["changes"])
    first, second, third = (Snapshot(f"900-{number}") for number in (1, 2, 3))
    assert [(row.previous_release, row.change) for row in history.find_changes(second, third)] == [("900-2", "amended")]
    assert history.find_changes(first, third) == []
