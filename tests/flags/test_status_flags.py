"""Status flags and sunsets on an invented title, and the known answers in the real Code."""

from datetime import date

import pytest

from tests.building import build_home
from tests.statutes import write_release
from uscode_platform.core.home import Home
from uscode_platform.flags.dates import parse_date
from uscode_platform.query.flags import find_flags, format_flag
from uscode_platform.warehouse.snapshot import Snapshot

CREDIT = "(Pub. L. 800–1, § 2, Jan. 5, 1990, 700 Stat. 5; Pub. L. 900–1, § 3, June 1, 2026, 800 Stat. 9.)"
NOTICE = "Pub. L. 900–1, § 4, June 1, 2026, 800 Stat. 9, provided that, "
PROSPECTIVE = "prospectiveAmendment"
PAST, FUTURE = "2020-09-30", "2030-09-30"

# Each case is the text of subsection (c), headed "Termination", and the path that expires, if any.
TEXT_CASES = [
    ("This section shall cease to be effective on September 30, 2020.", ""),
    ("This section expires on the date that is 5 years after September 30, 2015.", ""),
    ("The authority provided by this section terminates at the end of fiscal year 2020.", ""),
    ("The authority under subsection (a) shall expire on September 30, 2020.", "/a"),
    ("This section shall not apply to property placed in service after September 30, 2020.", ""),
    ("No agreement under this section may be entered into after September 30, 2020.", ""),
    ("Effective September 30, 2020, subsection (b) is repealed.", "/b"),
    ("The Board shall terminate on September 30, 2020.", ""),
    ("After September 30, 2020, the Board may not make a grant under this section.", ""),
    ("This section shall cease to be effective on September 30, 2030.", None),
    ("This section shall expire on September 30, 2020, unless the Secretary finds otherwise.", None),
    ("This section shall expire on the later of September 30, 2020, or the date of the report.", None),
    ("This section shall expire on September 30, 2020, with respect to vessels.", None),
    ("This section shall expire on September 30, 2020. The Secretary may extend that date.", None),
    ("This section shall expire on September 30, 2020, except that—", None),
    ("No grant may be made under this section after the date that is 14 years after September 30, 2020.", None),
    ("Each license issued under this section shall expire on September 30, 2020.", None),
    ("This section shall not apply to a vessel built before September 30, 2020.", None),
    ("Said Board shall terminate on September 30, 2020.", ""),
    ("The Board shall cease to exist 30 days after the date 5 years after August 31, 2015.", ""),
    ("The authority to make grants shall expire on September 30, 2020.", ""),
    ("The authority under subsection (a) to waive subsection (b) shall expire on September 30, 2020.", "/a"),
    ("The authority under this section shall begin on May 1, 2010, and shall end on September 30, 2020.", ""),
    ("On and after September 30, 2020, subsection (a) shall not apply.", "/a"),
    ("In no event shall a project under this section be conducted after September 30, 2020.", ""),
    ("The Board may not make grants under subsection (a) more than 5 years after September 30, 2015.", "/a"),
    ("The term “apiary” shall not include any hive built after September 30, 2020.", ""),
    ("The term “vessel” shall not include any boat built after September 30, 2020.", None),
    ("The Fund shall terminate on September 30, 2020.", None),
]
# Each case is a note's topic, heading and text, and the expected path, flag and date.
NOTE_CASES = [
    (
        (PROSPECTIVE, "Amendment of Subsection (b)", f"{NOTICE}effective Sept. 30, 2030, subsection (b) is amended."),
        ("/b", "pending_amendment", FUTURE),
    ),
    (
        (PROSPECTIVE, "Repeal of Section", f"{NOTICE}effective on the date of the report, this section is repealed."),
        ("", "pending_amendment", None),
    ),
    (
        (PROSPECTIVE, "Repeal of Section", f"{NOTICE}effective Sept. 30, 2020, this section is repealed."),
        ("", "expired", PAST),
    ),
    (
        ("effectiveDate", "Effective Date", "Section applicable to years ending after Sept. 30, 2030, see below."),
        ("", "not_yet_effective", FUTURE),
    ),
    (("terminationDate", "Termination Date", "Section to terminate Sept. 30, 2020."), ("", "expired", PAST)),
    (
        (
            "terminationDate",
            "Termination Date",
            f"{NOTICE[:-2]} this section is effective for the 2016 through 2020 crops.",
        ),
        ("", "expired", "2020-12-31"),
    ),
    (
        ("terminationDate", "Termination Date", "Section to cease to have force or effect on Sept. 30, 2020."),
        ("", "expired", PAST),
    ),
    (("effectiveDate", "Effective Date", "Section effective Sept. 30, 2020."), None),
    ((PROSPECTIVE, "Inflation Adjusted Items for Certain Years", "For inflation adjustment, see below."), None),
    (
        (
            "terminationDate",
            "Termination Date",
            "Pub. L. 800–1, which provided that this section expire Sept. 30, 2020, was repealed by Pub. L. 900–1.",
        ),
        None,
    ),
]
# Each case is the chapeau of subsection (c), its paragraphs, and whether the section expires.
LIST_CASES = [
    ("This section shall terminate on the earlier of—", ("the date of the report; or", "September 30, 2020."), True),
    ("This section shall terminate on the later of—", ("the date of the report; or", "September 30, 2020."), False),
    (
        "This section shall not apply to—",
        ("wax sold after May 1, 2010, and", "bees sold after September 30, 2020."),
        True,
    ),
    ("This section shall not apply to—", ("wax, and", "bees sold after September 30, 2020."), False),
]
# Each case is a chapter's sunset section, and whether its siblings headed "Powers of Council" and "Hives" expire.
CHAPTER_CASES = [
    ("The Council shall terminate on September 30, 2020.", (True, False)),
    ("No benefit provided under this chapter shall remain in effect after September 30, 2020.", (True, True)),
    (
        "Except as provided in section 1, the authority under this chapter to lend shall expire on September 30, 2020.",
        (False, False),
    ),
]
FIRST_NOTE_SECTION = 100
FIRST_LIST_SECTION = 150
FIRST_CHAPTER = 40
EXTENDED_SECTION = 200


def create_section(num, sunset="The Board shall meet.", note=None):
    subsections = (("a", "Grants", "The Board may make grants."), ("b", "Reports", "The Board shall report."))
    body = "".join(
        f'<subsection identifier="/us/usc/t91/s{num}/{letter}"><num value="{letter}">({letter})</num>'
        f"<heading>{heading}</heading><content>{text}</content></subsection>"
        for letter, heading, text in (*subsections, ("c", "Termination", sunset))
    )
    notes = '<notes><note topic="{}"><heading>{}</heading><p>{}</p></note></notes>'.format(*note) if note else ""
    return (
        f'<section identifier="/us/usc/t91/s{num}"><num value="{num}">§ {num}.</num><heading>Apiary Board</heading>'
        f"{body}<sourceCredit>{CREDIT}</sourceCredit>{notes}</section>"
    )


def create_list_section(num, chapeau, items):
    paragraphs = "".join(
        f'<paragraph identifier="/us/usc/t91/s{num}/c/{index}"><num value="{index}">({index})</num>'
        f"<content>{text}</content></paragraph>"
        for index, text in enumerate(items, 1)
    )
    section = create_section(num, chapeau)
    return section.replace(f"<content>{chapeau}</content>", f"<chapeau>{chapeau}</chapeau>{paragraphs}")


def create_chapter(num, sunset):
    members = (("Powers of Council", "It may meet."), ("Hives", "Hives are exempt."), ("Termination", sunset))
    sections = "".join(
        f'<section identifier="/us/usc/t91/s{num}{index}"><num value="{num}{index}">§ {num}{index}.</num>'
        f"<heading>{heading}</heading><content>{text}</content><sourceCredit>{CREDIT}</sourceCredit></section>"
        for index, (heading, text) in enumerate(members, 1)
    )
    return (
        f'<chapter identifier="/us/usc/t91/ch{num}"><num value="{num}">CHAPTER {num}—</num>'
        f"<heading>HONEY</heading>{sections}</chapter>"
    )


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    extension = ("miscellaneous", "Extension of Authority", "The authority continues through September 30, 2030.")
    chapter_sunset = "This chapter (other than section 302) shall cease to be effective on September 30, 2020."
    sections = [
        *(create_section(num, text) for num, (text, _) in enumerate(TEXT_CASES, 1)),
        *(create_section(num, note=note) for num, (note, _) in enumerate(NOTE_CASES, FIRST_NOTE_SECTION)),
        *(create_list_section(num, *case[:2]) for num, case in enumerate(LIST_CASES, FIRST_LIST_SECTION)),
        create_section(EXTENDED_SECTION, TEXT_CASES[0][0], extension),
        '<chapter identifier="/us/usc/t91/ch3"><num value="3">CHAPTER 3—</num><heading>HIVES</heading>'
        f"{create_section(301)}{create_section(302)}{create_section(303, chapter_sunset)}</chapter>",
        *(create_chapter(num, text) for num, (text, _) in enumerate(CHAPTER_CASES, FIRST_CHAPTER)),
    ]
    directory = tmp_path_factory.mktemp("flags")
    home = Home(directory / "home")
    build_home(home, write_release(directory, "900-1", {91: sections}), tables=["status_flags"])
    return Snapshot(home=home)


def list_flags(snapshot, num, path=""):
    section_id = f"/us/usc/t91/s{num}"
    flags = find_flags(snapshot, [section_id + path]).get(section_id + path, [])
    return [(flag.provision_id.removeprefix(section_id), flag.flag, flag.date and str(flag.date)) for flag in flags]


@pytest.mark.parametrize(("num", "case"), list(enumerate(TEXT_CASES, 1)), ids=[text for text, _ in TEXT_CASES])
def test_sunset_in_text(snapshot, num, case):
    assert list_flags(snapshot, num) == ([] if case[1] is None else [(case[1], "expired", PAST)])


@pytest.mark.parametrize(("num", "case"), list(enumerate(NOTE_CASES, FIRST_NOTE_SECTION)))
def test_flag_from_note(snapshot, num, case):
    assert list_flags(snapshot, num) == ([case[1]] if case[1] else [])


@pytest.mark.parametrize(("num", "case"), list(enumerate(LIST_CASES, FIRST_LIST_SECTION)))
def test_sunset_with_dates_in_children(snapshot, num, case):
    assert list_flags(snapshot, num) == ([("", "expired", PAST)] if case[2] else [])


@pytest.mark.parametrize(("num", "case"), list(enumerate(CHAPTER_CASES, FIRST_CHAPTER)))
def test_sunset_section_reaches_siblings(snapshot, num, case):
    assert tuple(bool(list_flags(snapshot, f"{num}{index}")) for index in (1, 2)) == case[1]


def test_extension_in_a_note_cancels_expiry(snapshot):
    assert list_flags(snapshot, EXTENDED_SECTION) == []


def test_chapter_sunset_reaches_siblings_that_it_does_not_except(snapshot):
    flags = find_flags(snapshot, ["/us/usc/t91/s301/a", "/us/usc/t91/s302", "/us/usc/t91/ch3", "/us/pl/900/1"])
    assert {identifier: [format_flag(flag) for flag in own] for identifier, own in flags.items()} == {
        "/us/usc/t91/s301/a": ["Expired (2020-09-30): 91 U.S.C. § 301, by 91 U.S.C. § 303(c)"]
    }


def test_flag_on_a_subsection_does_not_reach_its_sibling(snapshot):
    assert list_flags(snapshot, FIRST_NOTE_SECTION, "/a") == []


def test_future_sunset_is_listed(snapshot):
    assert snapshot.query("SELECT provision_id FROM sunsets WHERE year(date) = 2030") == [
        {"provision_id": "/us/usc/t91/s10"}
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on Sept. 30, 2020", date(2020, 9, 30)),
        ("eighteen months after August 31, 2020", date(2022, 2, 28)),
        ("180 days after the date of the enactment of this Act [Dec. 18, 2025]", date(2026, 6, 16)),
        ("at the end of the 7-year period beginning on March 11, 2021", date(2028, 3, 11)),
        ("on the earlier of the date of the report, or July 1, 2027", date(2027, 7, 1)),
        ("at the close of fiscal year 1975", date(1975, 6, 30)),
        ("60 days after the report due on July 1, 2027", None),
        ("on September 31, 2020", None),
    ],
)
def test_parse_date(text, expected):
    parsed = parse_date(text)
    assert (parsed and parsed.value) == expected


@pytest.mark.parametrize(
    ("identifier", "flag", "source"),
    [
        ("t26/s25F", "not_yet_effective", "t26/s25F#"),
        ("t26/s25/e/1/C", "pending_amendment", "t26/s25#"),
        ("t28/s591", "expired", "t28/s599"),
    ],
)
def test_known_flags(code, identifier, flag, source):
    [[found]] = find_flags(code, [f"/us/usc/{identifier}"]).values()
    assert (found.provision_id, found.flag) == (f"/us/usc/{identifier}", flag)
    assert found.source_id.startswith(f"/us/usc/{source}")
