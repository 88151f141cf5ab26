"""Levels, sections and provisions, and their identifiers."""

import pytest

from tests.uslm.documents import SECTION, TITLE, create_provision, read_document, read_levels, read_section

CONTENT = "<content>Words.</content>"


def create_section(num, identifier=None, body=CONTENT):
    attribute = f' identifier="{identifier}"' if identifier else ""
    return f'<section{attribute}><num value="{num}">§ {num}.</num>{body}</section>'


def test_levels_nest_and_sections_record_their_chapter():
    rows = read_levels(f"""
        <toc><layout><tocItem><column><ref href="{TITLE}/ch1">1.</ref></column></tocItem></layout></toc>
        {create_section(1, SECTION)}
        <chapter identifier="{TITLE}/ch1"><num value="1">CHAPTER 1—</num><heading>LIGHTS</heading>
          <subchapter identifier="{TITLE}/ch1/schI"><num value="I">SUBCHAPTER I—</num><heading>LAMPS</heading>
            <part><num value="A">Part A—</num><heading>Wicks</heading>{create_section(2, f"{TITLE}/s2")}</part>
          </subchapter>
        </chapter>
        <chapter status="repealed" identifier="{TITLE}/ch2"><num value="2">[CHAPTER 2—</num></chapter>""")
    assert rows.levels.select("level_id", "parent_id", "kind", "num", "heading", "status", "text").rows() == [
        (TITLE, None, "title", "91", "LIGHTHOUSES", "in_force", ""),
        (f"{TITLE}/ch1", TITLE, "chapter", "1", "LIGHTS", "in_force", ""),
        (f"{TITLE}/ch1/schI", f"{TITLE}/ch1", "subchapter", "I", "LAMPS", "in_force", ""),
        (f"{TITLE}/ch1/schI/partA", f"{TITLE}/ch1/schI", "part", "A", "Wicks", "in_force", ""),
        (f"{TITLE}/ch2", TITLE, "chapter", "2", "", "repealed", ""),
    ]
    assert rows.sections.select("section_id", "parent_id", "chapter_id", "position").rows() == [
        (SECTION, TITLE, None, 0),
        (f"{TITLE}/s2", f"{TITLE}/ch1/schI/partA", f"{TITLE}/ch1", 1),
    ]
    assert rows.links.is_empty()


@pytest.mark.parametrize(
    ("num", "published", "section_id", "numbers"),
    [
        ("203a–1", f"{TITLE}/s203a–1", "s203a–1", ["203a–1"]),
        ("7", None, "s7", ["7"]),
        ("1, 2", f"{TITLE}/s1 {TITLE}/s2", "s1", ["1", "2"]),
        ("3 to 5", f"{TITLE}/s3...5", "s3...5", ["3...5"]),
        ("3 to 5", None, "s3...5", ["3...5"]),
        ("1, 3 to 5", f"{TITLE}/s1 {TITLE}/s3...5", "s1", ["1", "3...5"]),
        # As the 2013 files spell them.
        ("1, 2", f"{TITLE}/s1, 2", "s1", ["1", "2"]),
        ("3 to 5", f"{TITLE}/s3 to 5", "s3...5", ["3...5"]),
        ("3a to 5, 9", f"{TITLE}/s3a to 5, 9", "s3a...5", ["3a...5", "9"]),
    ],
)
def test_section_identifiers_and_numbers(num, published, section_id, numbers):
    sections = read_levels(create_section(num, published)).sections
    assert sections.select("section_id", "numbers").rows() == [(f"{TITLE}/{section_id}", numbers)]


@pytest.mark.parametrize(
    ("attribute", "status"),
    [
        ("", "in_force"),
        ('status="operational"', "in_force"),
        *((f'status="{status}"', status) for status in ("repealed", "omitted", "transferred", "renumbered", "vacant")),
    ],
)
def test_status(attribute, status):
    rows = read_levels(f'<section {attribute} identifier="{SECTION}"><paragraph {attribute}/></section>')
    assert rows.sections["status"].to_list() == [status]
    assert rows.provisions["status"].to_list() == [status, status]


def test_duplicate_identifiers_get_a_suffix():
    duplicate = create_section(1, SECTION, create_provision("subsection", "a", CONTENT, "a"))
    assert read_levels(duplicate * 3).provisions.select("provision_id", "section_id", "parent_id").rows() == [
        (SECTION, SECTION, TITLE),
        (f"{SECTION}/a", SECTION, SECTION),
        (f"{SECTION}#2", f"{SECTION}#2", TITLE),
        (f"{SECTION}/a#2", f"{SECTION}#2", f"{SECTION}#2"),
        (f"{SECTION}#3", f"{SECTION}#3", TITLE),
        (f"{SECTION}/a#3", f"{SECTION}#3", f"{SECTION}#3"),
    ]


@pytest.mark.parametrize(
    ("body", "paths"),
    [
        pytest.param(
            create_provision("subsection", "a", create_provision("paragraph", "4", CONTENT), "a"),
            ["a", "a/4"],
            id="none",
        ),
        pytest.param(f"<paragraph>{CONTENT}</paragraph>" * 2, ["1", "2"], id="no number either"),
        pytest.param(create_provision("paragraph", "4", CONTENT, "4") * 2, ["4", "4#2"], id="duplicate"),
        pytest.param(
            "<chapeau>(1) keepers shall stay, and (2) agencies shall—</chapeau>"
            + create_provision("subparagraph", "C", CONTENT, "C"),
            ["C"],
            id="skips a level",
        ),
    ],
)
def test_provision_identifiers(body, paths):
    assert read_section(body).provisions["provision_id"].to_list() == [
        SECTION,
        *(f"{SECTION}/{path}" for path in paths),
    ]


def test_every_kind_of_provision_nests():
    kinds = ["subsection", "paragraph", "subparagraph", "clause", "subclause", "item", "subitem", "subsubitem"]
    body = CONTENT
    for kind in reversed(kinds):
        body = create_provision(kind, "x", body)
    provisions = read_section(body).provisions
    assert provisions.select("depth", "kind").rows() == list(enumerate(["section", *kinds]))
    assert provisions["parent_id"].to_list() == [TITLE, *provisions["provision_id"][:-1]]


@pytest.mark.parametrize("template", ["{}", "<content><quotedContent>{}</quotedContent></content>"])
def test_a_section_inside_a_section_is_a_quotation(template):
    quoted = create_section(
        9, f"{TITLE}/s9", "<heading>Form</heading>" + create_provision("subsection", "a", CONTENT, "a")
    )
    rows = read_section("<chapeau>It shall read:</chapeau>" + template.format(quoted))
    assert rows.provisions.select("provision_id", "text").rows() == [(SECTION, "It shall read:\n§ 9. Form\n(a) Words.")]


def test_an_appendix_holds_acts_rules_and_plans():
    appendix = "/us/usc/t91a"
    act, rules, plans = f"{appendix}/pl/871/55", f"{appendix}/courtRules/Wreck", f"{appendix}/reorganizationPlans1"
    rows = read_document(
        f"""<appendix identifier="{appendix}"><num value="91a">Title 91—APPENDIX</num>
          <compiledAct identifier="{act}">
            <sourceCredit>Pub. L. 871–55</sourceCredit>{create_section(1, f"{act}/s1")}
          </compiledAct>
          <courtRules identifier="{rules}">
            <courtRule identifier="{rules}/rule1"><num value="1">Rule 1.</num>{CONTENT}</courtRule>
            <courtRule identifier="/us/usc/ptI/rule1001"><num value="1001">Rule 1001.</num>{CONTENT}</courtRule>
          </courtRules>
          <reorganizationPlans><reorganizationPlan>{CONTENT}</reorganizationPlan></reorganizationPlans>
        </appendix>""",
        identifier=appendix,
    )
    assert rows.levels.select("level_id", "kind", "source_credit").rows() == [
        (appendix, "appendix", ""),
        (act, "compiledAct", "Pub. L. 871–55"),
        (rules, "courtRules", ""),
        (plans, "reorganizationPlans", ""),
    ]
    assert rows.sections.select("section_id", "parent_id", "text").rows() == [
        (f"{act}/s1", act, "Words."),
        (f"{rules}/rule1", rules, "Words."),
        (f"{appendix}/ptI/rule1001", rules, "Words."),
        (f"{plans}/s1", plans, "Words."),
    ]
