"""Redesignations, restatements, reused numbers and changed notes, between two invented releases."""

import random

import pytest

from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform import Client
from uscode_platform.core.home import Home
from uscode_platform.history.note_matching import NoteText, find_changed_notes
from uscode_platform.history.provision_matching import match_provisions
from uscode_platform.uslm.outline import Provision

LAMPS = "The keeper shall trim every lamp at dusk and again at midnight, and shall record the oil used."
BEES = "No person may move a colony of bees across a county line without a certificate of health."
FEES = "A fee of ten dollars is payable for each entry made in the register of marks."
OLD_CREDIT = "(Pub. L. 800–1, § 2, May 2, 1977, 700 Stat. {}.)"
NEW_LAW = "Pub. L. 900–2, § 3, Mar. 9, 2026, 800 Stat. 9"


def create_subsections(*texts):
    body = "".join(
        f'<subsection identifier="/us/usc/t91/s1/{letter}"><num value="{letter}">({letter})</num>'
        f"<content>{text}</content></subsection>"
        for letter, text in zip("abc", texts, strict=False)
    )
    return create_section(91, 1, body=body, credit=OLD_CREDIT.format(1))


def add_note(section, topic, heading, body):
    note = f'<notes><note topic="{topic}"><heading>{heading}</heading>{body}</note></notes>'
    return section.replace("</section>", f"{note}</section>")


def create_nested_section(*subsections):
    """Return section 6, whose subsections have two paragraphs each."""
    body = "".join(
        f'<subsection identifier="/us/usc/t91/s6/{letter}"><num value="{letter}">({letter})</num>'
        + "".join(
            f'<paragraph identifier="/us/usc/t91/s6/{letter}/{number}"><num value="{number}">({number})</num>'
            f"<content>{text}</content></paragraph>"
            for number, text in enumerate(texts, 1)
        )
        + "</subsection>"
        for letter, texts in zip("abc", subsections, strict=False)
    )
    return create_section(91, 6, body=body, credit=OLD_CREDIT.format(6))


LAMP_RULES = (LAMPS, "The duty in paragraph (1) ends at dawn.")
BEE_RULES = (BEES, "A certificate under paragraph (1) lasts for one season.")
CITING = create_section(91, 2, "See section 1(b) and section 4 of this title.", credit=OLD_CREDIT.format(2))
REVISION_TABLE = (
    '<table xmlns="http://www.w3.org/1999/xhtml">'
    "<tr><th>Revised Section</th><th>Source (U.S. Code)</th><th>Source (Statutes at Large)</th></tr>"
    "<tr><td>7101</td><td>91:3.</td><td>Pub. L. 800–1, § 2, May 2, 1977, 700 Stat. 3.</td></tr></table>"
)
OLD = {
    91: [
        create_subsections(LAMPS, BEES),
        CITING,
        create_section(91, 3, "Said claims shall be heard by the board.", "Claims", OLD_CREDIT.format(3)),
        create_section(91, 4, LAMPS, "Lamps", OLD_CREDIT.format(4)),
        create_nested_section(LAMP_RULES, BEE_RULES),
    ],
    92: [create_section(92, 1)],
}
NEW = {
    91: [
        create_subsections(LAMPS, FEES, BEES.replace("county", "State")),
        add_note(CITING, "miscellaneous", "Census", f"<p>{NEW_LAW}, provided that: “Count the hives.”</p>"),
        add_note(
            create_section(91, 4, FEES, "Fees", f"(Added {NEW_LAW}.)"),
            "priorProvisions",
            "Prior Provisions",
            "<p>A prior section 4 was renumbered section 5 of this title.</p>",
        ),
        create_section(91, 5, LAMPS, "Lamps", OLD_CREDIT.format(f"4, § 4; renumbered § 5, {NEW_LAW}")),
        create_nested_section((FEES,), LAMP_RULES, BEE_RULES),
    ],
    92: [
        create_section(92, 1),
        add_note(
            create_section(92, 7101, "A tribunal hears each claim.", "Hearings", f"({NEW_LAW}.)"),
            "historicalAndRevision",
            "Historical and Revision Notes",
            REVISION_TABLE,
        ),
    ],
}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    directory = tmp_path_factory.mktemp("moves")
    home = Home(directory / "home")
    for release, titles in (("900-1", OLD), ("900-2", NEW)):
        build_home(home, write_release(directory, release, titles), tables=["changes", "citations", "amendments"])
    return Client(home)


def query_rows(client, query):
    return {
        tuple(value and value.removeprefix("/us/usc/") for value in row.values())
        for row in client.snapshot.query(query)
    }


def test_redesignation_is_one_move(client):
    query = "SELECT previous_id, provision_id, change FROM changed_provisions WHERE section_id = '/us/usc/t91/s1'"
    assert query_rows(client, query) == {
        ("t91/s1", "t91/s1", "amended"),
        (None, "t91/s1/b", "added"),
        ("t91/s1/b", "t91/s1/c", "renumbered"),
    }
    assert ("t91/s1/b", "t91/s1/c") in query_rows(client, "SELECT target_id, now_at FROM newly_broken_citations")
    assert client.compare_provision("91 USC 1(c)").previous_id == "/us/usc/t91/s1/b"


def test_relative_citation_that_moves_with_its_target_is_not_broken(client):
    assert ("t91/s6/b/1", "t91/s6/c/1") in query_rows(
        client, "SELECT previous_id, provision_id FROM changed_provisions"
    )
    assert query_rows(client, "SELECT source_section_id FROM newly_broken_citations") == {("t91/s2",)}


def test_restated_section_is_followed(client):
    assert [(change.previous_id, change.change) for change in client.get_history("92 USC 7101")] == [
        ("/us/usc/t91/s3", "renumbered")
    ]
    assert ("t91/s3", "t92/s7101") in query_rows(client, "SELECT old_id, new_id FROM moves")


def test_citation_to_a_reused_number_is_listed(client):
    assert query_rows(client, "SELECT source_id, target_id FROM reused_number_citations") == {("t91/s2", "t91/s4")}


def test_redline_starts_from_the_release_being_read(client):
    old_client = Client(client.snapshot.home, "900-1")
    assert old_client.compare_provision("91 USC 4", "900-1", "900-2").provision_id == "/us/usc/t91/s5"
    assert client.compare_provision("91 USC 4").previous_id is None


def test_added_note_is_named_and_redlined(client):
    [change] = client.get_history("91 USC 2")
    assert [(note.change, note.heading) for note in change.notes] == [("added", "Census")]
    assert change in client.compare_releases()
    [note] = client.compare_provision("91 USC 2 note").notes
    assert [piece.kind for piece in note.pieces] == ["inserted"]


def test_notes_are_not_matched_by_position():
    first, second = NoteText("#note1", "Census", "Count hives."), NoteText("#note2", "Report", "Report yearly.")
    new = [NoteText("#note1", "Study", "Study mites."), first._replace(note_id="#note2"), second._replace(text="No.")]
    changes = {(pair.heading, pair.change) for pair in find_changed_notes([first, second], new)}
    assert changes == {("Study", "added"), ("Report", "amended")}


def create_rows(texts):
    blank = Provision._make([""] * len(Provision._fields))
    children = (
        blank._replace(provision_id=f"s/{index}", parent_id="s", num=str(index), text=text)
        for index, text in enumerate(texts)
    )
    return [blank._replace(provision_id="s"), *children]


@pytest.mark.parametrize("seed", range(20))
def test_shuffled_provisions_are_followed(seed):
    generator = random.Random(seed)
    old = [" ".join(generator.choices(f"{LAMPS} {BEES} {FEES}".split(), k=12)) for _ in range(8)]
    new = generator.sample(old, 6)
    expected = {f"s/{index}": f"s/{old.index(text)}" for index, text in enumerate(new)}
    assert match_provisions(create_rows(old), create_rows(new)) == {"s": "s", **expected}
