"""`Client.get_impact`."""

import pytest

from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform import Client
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.home import Home

SUBSECTION_XML = (
    '<subsection identifier="/us/usc/t92/s552/b"><num value="b">(b)</num>'
    '<paragraph identifier="/us/usc/t92/s552/b/1"><num value="1">(1)</num><content>One.</content></paragraph>'
    '<paragraph identifier="/us/usc/t92/s552/b/2"><num value="2">(2)</num><content>Two.</content></paragraph>'
    "</subsection>"
)
CHAPTER_XML = (
    f'<chapter identifier="/us/usc/t92/ch7"><num value="7">CHAPTER 7—</num>{create_section(92, 701)}</chapter>'
)
RENUMBERING_CREDIT = "(Pub. L. 800–1, 700 Stat. 5, § 30; renumbered § 31, Pub. L. 899–3, § 1, 832 Stat. 9.)"
TITLES = {
    91: [
        create_section(91, 1, "Horns obey section 552 of title 92."),
        create_section(91, 2, "Bells obey section 552(b) of title 92."),
        create_section(91, 3, "Flags obey section 552(b)(2) of title 92."),
        create_section(91, 4, "Masts obey section 701 of title 92."),
        create_section(91, 5, "Ropes obey section 30 of this title."),
        *(create_section(91, num) for num in (12, 13, 16)),
        create_section(91, 31, credit=RENUMBERING_CREDIT),
        create_section(
            91, 60, "See sections 12 through 16, section 61 of this title, and sections 1001 to 1250 of title 92."
        ),
        create_section(91, 70, "Beacons obey section 60 and 92 U.S.C. 552 note."),
        create_section(91, 71, "Posts obey section 70."),
    ],
    92: [
        create_section(92, 552, body=SUBSECTION_XML),
        CHAPTER_XML,
        *(create_section(92, num) for num in range(1001, 1251)),
    ],
}


@pytest.fixture(scope="module")
def citations_client(tmp_path_factory):
    """A client on `TITLES`, with citations but without purposes or definitions."""
    directory = tmp_path_factory.mktemp("impact")
    home = Home(directory / "home")
    build_home(home, write_release(directory, "900-1", TITLES), tables=["citations"])
    return Client(home)


@pytest.mark.parametrize(
    ("citation", "options", "expected"),
    [
        ("92 USC 552(b)", {}, [("s2", 1), ("s3", 1)]),  # to itself and to a descendant
        ("92 USC 552(b)(2)", {}, [("s3", 1)]),
        ("92 USC 552(b)(2)", {"enclosing": True}, [("s1", 1), ("s2", 1), ("s3", 1)]),  # but not to the section's note
        ("91 USC 13", {}, [("s60", 1)]),  # within a range
        ("92 USC 1100", {}, [("s60", 1)]),  # within a range that is stored as its endpoints
        ("91 USC 31", {}, [("s5", 1)]),  # by its former number
        ("91 USC 61", {}, [("s60", 1)]),  # a dangling target
        ("chapter 7 of title 92", {}, [("s4", 1)]),
        ("91 USC 13", {"depth": 3}, [("s60", 1), ("s70", 2), ("s71", 3)]),
        ("91 USC 71", {}, []),
    ],
)
def test_dependents(citations_client, citation, options, expected):
    dependents = citations_client.get_impact(citation, **options)
    assert [(row.source_id.removeprefix("/us/usc/t91/"), row.depth) for row in dependents] == expected


def test_citations_to_enclosing_provisions_are_counted(citations_client):
    assert citations_client.get_impact_report("92 USC 552(b)(2)").enclosing_count == 2
    assert citations_client.get_impact_report("92 USC 552(b)(2)", enclosing=True).enclosing_count == 0


@pytest.fixture(scope="module")
def purposes_client(tmp_path_factory):
    """A client on exceptions to section 1, in statutory text and in notes."""
    notes = (
        '<content>Bells ring.</content><notes><note topic="miscellaneous"><heading>Fog</heading><p>Pub. L. 888–1, § 2, '
        "Jan. 2, 1990, 804 Stat. 7, provided that: "
        "“Notwithstanding section 1 of this title, lamps may be red.”</p></note>"
        '<note topic="amendments"><p>1990—Pub. L. 888–1 struck out “section 1 of this title”.</p></note></notes>'
    )
    sections = [
        create_section(91, 1, "Except as provided in section 4, lamps shall be lit."),
        create_section(91, 2, "Buoys float. Section 1 shall not apply to buoys."),
        create_section(91, 3, "Except as provided in section 1, lamps are dark."),
        create_section(91, 4, body=notes),
    ]
    directory = tmp_path_factory.mktemp("directions")
    home = Home(directory / "home")
    build_home(home, write_release(directory, "900-1", {91: sections}), tables=["purposes"])
    return Client(home)


def test_direction_selects_what_overrides_a_provision(purposes_client):
    report = purposes_client.get_impact_report("91 USC 1", direction="overrides")
    assert [(row.source_section_id, row.in_note) for row in report.dependents] == [
        ("/us/usc/t91/s2", False),
        ("/us/usc/t91/s4", True),
    ]
    assert report.dependents[0].sentence == "Section 1 shall not apply to buoys."
    assert [row.target_id for row in report.yields_to] == ["/us/usc/t91/s4"]


def test_notes_can_be_left_out(purposes_client):
    dependents = purposes_client.get_impact("91 USC 1", include_notes=False)
    assert [(row.source_id[-2:], row.direction) for row in dependents] == [("s2", "overrides"), ("s3", "yields")]


def test_a_missing_and_uncited_provision_is_not_found(citations_client):
    with pytest.raises(NotFoundError, match=r"There is no 91 U\.S\.C\. § 99"):
        citations_client.get_impact("91 USC 99")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"purposes": ["exception"]}, "no complete purposes table"),
        ({"purposes": ["whim"]}, "purposes must be .* got .*whim"),
        ({"direction": "up"}, "direction must be overrides or yields, got 'up'"),
        ({"depth": 7}, "depth must be between 1 and 5, got 7"),
    ],
)
def test_invalid_options_are_errors(citations_client, options, message):
    with pytest.raises(UscodeError, match=message):
        citations_client.get_impact("91 USC 13", **options)


def test_purposes_filter_the_dependents(client):
    dependents = client.get_impact("title 91")
    purpose = dependents[0].purpose
    expected = [dependent for dependent in dependents if dependent.purpose == purpose]
    assert client.get_impact("title 91", purposes=[purpose]) == expected != dependents


def test_a_citation_in_a_definition_names_the_term(client):
    dependents = client.get_impact("91 USC 103")
    assert ("/us/usc/t91/s101/2", ("keeper",)) in [(dependent.source_id, dependent.defines) for dependent in dependents]


def test_the_uses_of_a_term_depend_on_its_definition(client):
    uses = [dependent for dependent in client.get_impact("91 USC 101(2)") if dependent.via == "term"]
    assert {(use.target_id, use.text) for use in uses} == {("/us/usc/t91/s101/2", "keeper")}
    assert not any(use.source_id.startswith("/us/usc/t92/") for use in uses)  # Title 92 defines "keeper" itself.
