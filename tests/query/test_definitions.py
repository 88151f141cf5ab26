"""`Client.find_definitions`."""

import pytest

from uscode_platform.core.errors import UscodeError


@pytest.mark.parametrize(
    ("term", "at", "expected"),
    [
        ("person", "t93/s212", ["t93/s211/b", "t93/s1"]),
        ("Persons", "t91/s101/2", ["t93/s1"]),
        ("vessel", "t91/ch2/schI", ["t91/s204/b", "t91/s101/6"]),
        ("vessel", "t92/s202", []),
        ("keepers", None, ["t91/s101/2", "t92/s202/d"]),
    ],
)
def test_definitions_in_scope_with_the_governing_one_first(client, term, at, expected):
    definitions = client.find_definitions(term, at)
    assert [definition.provision_id.removeprefix("/us/usc/") for definition in definitions] == expected


def test_a_definition_for_part_of_a_section_is_marked(client):
    [definition] = client.find_definitions("net ton", "94 USC 11")
    assert (definition.throughout, definition.holds_in) == (False, "/us/usc/t94/s11/b")


def test_a_borrowed_definition_is_followed(client):
    [definition] = client.find_definitions("State", "91 USC 102")
    assert (definition.provision_id, definition.scope_ids) == ("/us/usc/t91/s101/5", ["/us/usc/t91"])
    assert [borrowed.provision_id for borrowed in definition.borrowed] == ["/us/usc/t93/s2/1"]


def test_the_first_definition_is_the_one_in_term_uses(client, sample):
    uses = sample.query(
        "SELECT max(term_uses.provision_id) AS provision_id, term, definition_id "
        "FROM term_uses JOIN definitions USING (definition_id) GROUP BY ALL"
    )
    assert len(uses) > 10
    for use in uses:
        assert client.find_definitions(use["term"], use["provision_id"])[0].definition_id == use["definition_id"]


@pytest.mark.parametrize("term", ["", "“”", "x" * 2001], ids=len)
def test_an_invalid_term_is_an_error(client, term):
    with pytest.raises(UscodeError, match="term must have"):
        client.find_definitions(term)
