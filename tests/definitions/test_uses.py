import pytest

from tests.definitions.invented import run_stages, shorten_id

OUTLINE = """
chapter 1
  § 1 In this title:
    (a) The term “light” means a lamp.
    (b) The term “light station” means a tower with a light.
    (c) The term “State” includes Guam.
    (d) The term “agency” means a bureau.
    (e) “Keeper” means a person who tends a lamp for another keeper.
  § 2 For purposes of this chapter (other than section 4), the term “agency” means a board.
  § 3 {s3}
  § 4 {s4}
  § 5 In this chapter, the term “agency” means a council.
chapter 2
  § 8 In this section, the term “pier” means a wharf.
  § 9
    (a) The definitions in section 8 apply to this section.
    (b) {s9}
"""


def list_uses(section, text):
    tables = run_stages(OUTLINE.format(**{"s3": "", "s4": "", "s9": "", section.partition("/")[0]: text}), "term_uses")
    rows = tables["term_uses"].filter(provision_id=f"/us/usc/t91/{section}").iter_rows(named=True)
    return [(text[row["span_start"] : row["span_end"]], shorten_id(row["definition_id"])) for row in rows]


@pytest.mark.parametrize(
    ("section", "text", "expected"),
    [
        ("s3", "Each light station shows lights.", [("light station", "s1/b"), ("lights", "s1/a")]),
        ("s3", "Lights shine at twilight on a light-blue sea.", [("Lights", "s1/a")]),
        ("s3", "A light, station by station.", [("light", "s1/a")]),
        ("s3", "Both agencies report.", [("agencies", "s2")]),
        ("s4", "Both agencies report.", [("agencies", "s5")]),
        ("s9/b", "The agency owns a pier.", [("agency", "s1/d"), ("pier", "s8")]),
        ("s3", "The pier is shut.", []),
        ("s3", "Each State shall state its case.", [("State", "s1/c")]),
        ("s3", "The Secretary of State of the United States visits Gull Light.", []),
        ("s3", "A keeper’s boat.", [("keeper", "s1/e")]),
        ("s3", "An agency (as defined in section 551 of title 5) reports, and the agency pays.", []),
        (
            "s3",
            "In this section, the term “order” means a rule. An order issues in order to obey an Executive order.",
            [("order", "s3")],
        ),
        ("s3", "The sign reads “light ahead”.", []),
    ],
)
def test_uses(section, text, expected):
    assert list_uses(section, text) == expected


def test_definition_links():
    links = run_stages("""
        § 1 In this title:
          (a) The term “lamp” means a flame.
          (b) The term “station” means—
            (1) a tower with a lamp.
        § 2 In this section, the term “post” has the meaning given the term “station” in section 1.
        § 3 In this section, the term “post” has the same meaning as when used in section 2.
        § 4 In this section, the term “bell” has the meaning given in section 1.
    """)["definition_links"]
    assert [
        (shorten_id(source), kind, shorten_id(target), is_resolved)
        for source, kind, target, is_resolved, _ in links.rows()
    ] == [
        ("s1/b", "uses", "s1/a", True),
        ("s2", "borrows", "s1/b", True),
        ("s3", "borrows", "s2", True),
        ("s4", "borrows", "s1", False),
    ]


def test_a_title_with_no_definitions_has_empty_tables():
    tables = run_stages("§ 1 Lamps burn.")
    assert [tables[name].height for name in ("definitions", "term_uses", "definition_links")] == [0, 0, 0]
