"""`Client.get_provision`."""

import pytest

from uscode_platform.core.errors import UscodeError


def test_a_section_has_the_text_of_the_sections_table(client, sample):
    [expected] = sample.query("SELECT text, source_credit FROM sections WHERE section_id = '/us/usc/t91/s103'")
    section = client.get_provision("91 U.S.C. § 103")
    assert (section.text, section.source_credit) == (expected["text"], expected["source_credit"])
    assert (section.id, section.cite, section.level_id) == ("/us/usc/t91/s103", "91 U.S.C. § 103", None)


def test_a_subsection_has_its_descendants_and_no_siblings(client):
    section, subsection = client.get_provision("91 usc 103"), client.get_provision("91 usc 103(b)")
    assert subsection.text.startswith("(b)")
    assert f"{subsection.text}\n(c)" in section.text
    assert subsection.entry == section.entry
    depths = dict(zip((line[:3] for line in subsection.text.split("\n")), subsection.line_depths, strict=True))
    assert (depths["(b)"], depths["(1)"]) == (0, 1)


def test_contents_list_every_section_in_reading_order(client, sample):
    def list_section_ids(level_id):
        return [
            section_id
            for entry in client.get_provision(level_id).contents
            for section_id in ([entry.id] if entry.kind == "section" else list_section_ids(entry.id))
        ]

    rows = sample.query("SELECT section_id FROM sections WHERE title = '91' ORDER BY position")
    assert list_section_ids("/us/usc/t91") == [row["section_id"] for row in rows]


def test_a_section_has_the_entry_that_its_level_lists(client):
    entry = client.get_provision("91 USC 103").entry
    assert entry in client.get_provision(entry.parent_id).contents


def test_notes_are_read_only_on_request(client):
    assert client.get_provision("91 USC 104").notes is None
    assert "footnote" in [note.topic for note in client.get_provision("91 USC 104", include_notes=True).notes]


def test_sections_with_the_same_number_name_each_other(client):
    assert client.get_provision("91 USC 221").same_number == ["/us/usc/t91/s221#2"]
    assert client.get_provision("/us/usc/t91/s221#2").same_number == ["/us/usc/t91/s221"]


@pytest.mark.parametrize(
    ("citation", "message"),
    [("91 USC 999", "There is no"), ("5 USC 552", "Title 5 is not loaded"), ("lighthouse", "not a citation")],
)
def test_an_unresolvable_citation_is_an_error(client, citation, message):
    with pytest.raises(UscodeError, match=message):
        client.get_provision(citation)
