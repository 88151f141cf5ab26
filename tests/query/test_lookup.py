"""`Client.get_provision` for notes, laws and timelines, and in a release chosen by date."""

from datetime import date

import pytest

from uscode_platform import Client
from uscode_platform.core.errors import NotFoundError, UscodeError

STUDY = "Study of Unattended Lights"


@pytest.fixture(scope="module")
def study(client):
    [note] = client.get_provision("Pub. L. 884-77, § 6").statutory_notes
    return note


@pytest.mark.parametrize(
    "template",
    [
        "{cite}",
        "{note_id}",
        "{owner_id} note (unattended lights)",
        "{owner_id} note (Pub. L. 884-77 § 6)",
        "section 6 of Public Law 884–77",
        "P.L. 884-77 sec. 6",
        "Pub. L. No. 884-77, § 6, 866 Stat. 905 (1994)",
        "/us/pl/884/77/s6",
    ],
)
def test_ways_to_choose_a_note(client, study, template):
    [note] = client.get_provision(template.format_map(vars(study))).statutory_notes
    assert (note.heading, note.law_section, note.text) == (STUDY, "6", study.text)


def test_a_subdivision_of_a_note(client):
    [note] = client.get_provision("Pub. L. 884-77 § 6(a)").statutory_notes
    assert note.text.startswith("“(a) The Lighthouse Board") and "(b)" not in note.text


def test_a_section_lists_its_statutory_notes_without_text(client, study):
    notes = client.get_provision(study.owner_id).statutory_notes
    assert (STUDY, None) in [(note.heading, note.text) for note in notes]


@pytest.mark.parametrize("citation", ["Pub. L. 884-77", "Safe Channels Act of 1994", "the safe channels act"])
def test_what_a_law_did(client, citation):
    law = client.get_provision(citation)
    assert (law.short_title, law.enacted_on) == ("Safe Channels Act of 1994", date(1994, 10, 4))
    assert ("/us/usc/t91/s205", "renumbered") in [(section.section_id, section.action) for section in law.sections]
    assert STUDY in [note.heading for note in law.statutory_notes]


def test_what_one_section_of_a_law_did(client):
    sections = client.get_provision("Pub. L. 900-2, § 7").sections
    assert [(section.section_id, section.action) for section in sections] == [("/us/usc/t91/s302", "repealed")]


def test_timeline(client):
    enactment, *_, amendment = client.get_provision("91 USC 103").timeline
    assert (enactment.law_id, enactment.actions, enactment.notes) == ("/us/pl/870/41", ["enacted"], [])
    assert (amendment.law_id, amendment.enacted_on) == ("/us/pl/900/2", date(2026, 3, 9))
    assert [line[:12] for line in amendment.notes] == ["Subsec. (d).", "Subsec. (e)."]


@pytest.mark.parametrize(
    ("citation", "message"),
    [
        ("Pub. L. 1-1", "records Pub. L. 1–1"),
        ("Pub. L. 884-77 § 99", "records Pub. L. 884–77, § 99"),
        ("91 USC 302 note", "has no statutory note"),
        ("91 USC 101 note (Buoy Act)", "fits “Buoy Act”"),
        ("91 USC 101 note 99", "fits number 99"),
    ],
)
def test_not_found(client, citation, message):
    with pytest.raises(NotFoundError, match=message):
        client.get_provision(citation)


def test_release_dates(client):
    [earlier, later] = client.run_sql("SELECT date FROM releases ORDER BY position").rows
    assert earlier[0] < later[0] == date(2026, 3, 9)


@pytest.mark.parametrize(
    ("day", "expected_release", "expected_warnings"),
    [("2026-03-08", "900-1", []), ("2026-03-09", "900-2", []), ("2030-01-01", "900-2", ["cannot be known"])],
)
def test_a_date_selects_the_release_in_force(sample_home, day, expected_release, expected_warnings):
    provision = Client(sample_home, day).get_provision("91 USC 103")
    assert provision.release == expected_release
    assert all(text in warning for text, warning in zip(expected_warnings, provision.warnings, strict=True))


@pytest.mark.parametrize(("day", "message"), [("1900-01-01", "No loaded release"), ("2026-02-30", "not a date")])
def test_a_date_without_a_release(sample_home, day, message):
    with pytest.raises(UscodeError, match=message):
        Client(sample_home, day)
