"""The tables that the citation stages publish."""

import pytest

from tests.citations.invented import compute_tables


def query_rows(snapshot, query, *parameters):
    rows = snapshot.query(query, parameters)
    return [
        tuple(value.removeprefix("/us/usc/") if isinstance(value, str) else value for value in row.values())
        for row in rows
    ]


def query_citations(snapshot, source, columns="target_id", context="text"):
    query = f"SELECT {columns} FROM citations WHERE source_id = ? AND context = ? ORDER BY span_start, citation_id"
    return query_rows(snapshot, query, f"/us/usc/{source}", context)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("t91/s22/a/1", "t92/s701"),  # after "the following provisions of title 92"
        ("t91/s22/b/1", "t92/s552/b/2"),  # "such section", named in the chapeau
        ("t91/s22/b/2", "t92/s78c"),  # the publisher's link is truncated
    ],
)
def test_context_determines_the_target(invented, source, expected):
    assert query_citations(invented, source) == [(expected,)]


def test_inline_clause_is_partial_and_marked_inline(invented):
    assert query_citations(invented, "t91/s21", "target_id, status, is_inline") == [("t91/s21/ii", "partial", True)]


@pytest.mark.parametrize(
    ("second_credit", "expected"),
    [("Pub. L. 888–1, § 3, as added", ("act", "external")), ("Added", ("code", "dangling"))],
)
def test_missing_bare_section_in_a_compiled_title_cites_an_act(second_credit, expected):
    citations = compute_tables(
        f"""
        § 1 Obey section 2, and see section 777 and then read section 778 of this title.
          = (Pub. L. 888–1, § 2)
        § 2 Lamps burn.
          = ({second_credit} Pub. L. 899–3)
        """,
    )["citations"].filter(context="text")
    assert citations.select("kind", "status").rows() == [("code", "resolved"), expected, ("code", "dangling")]


def test_clause_in_a_preceding_siblings_text_is_inline():
    citations = compute_tables(
        """
        § 1
          (a) Lamps are—
            (1) lit; (2) trimmed; and (3) swept (A) daily.
        § 2 Obey section 1(a)(2), section 1(a)(4) and section 1(a)(A).
        """,
    )["citations"]
    assert citations["is_inline"].to_list() == [True, False, False]


def test_only_linked_citations_are_in_markup(invented):
    assert query_rows(invented, "SELECT source_id FROM citations WHERE in_markup") == [("t91/s22/b/2",)]


def test_members_of_a_range_share_its_span_and_the_phrase(invented):
    rows = query_citations(invented, "t91/s60", "text, range_id, phrase_start, phrase_end")
    assert [row[0] for row in rows[:5]] == ["sections 12 through 16"] * 4 + ["section 61 of this title"]
    assert len({row[1] for row in rows}) == 3 and rows[4][1] is None
    assert {row[2:] for row in rows} == {(len("Buoys obey "), 98)}


def test_spans_quote_the_provision(sample):
    query = """SELECT count(*), count(*) FILTER (p.text[span_start + 1:span_end] = c.text)
               FROM citations c JOIN provisions p ON provision_id = source_id WHERE context = 'text'"""
    ((citation_count, matching_count),) = query_rows(sample, query)
    assert citation_count == matching_count > 50


def test_notes_and_credits_give_only_absolute_citations(invented):
    assert query_citations(invented, "t91/s31#note1", context="note") == [("/us/pl/899/3",), ("t91/s12/a",)]
    assert query_citations(invented, "t91/s31", context="source_credit")[:2] == [
        ("/us/stat/863/502",),
        ("/us/pl/888/2",),
    ]


def test_acts_are_extracted(invented):
    assert query_rows(invented, "SELECT name, law FROM acts ORDER BY name") == [
        ("Small Things Act", "Pub. L. 877–7"),
        ("Widget Act", "Pub. L. 877–7"),
    ]
    assert query_rows(
        invented, "SELECT part, target_id, evidence FROM act_sections WHERE act_id = 'widget act' ORDER BY 1"
    ) == [
        ("section 3", "t92/s78c", "source_credit"),
        ("section 4", "t92/s78d", "source_credit"),
        ("title II", "t92/s552", "parallel_citation"),
    ]


def test_broken_citations_include_their_sentences(invented):
    query = "SELECT target_id, status, moved_to, sentence FROM broken_citations ORDER BY target_id"
    sentence = "Section 89 of this title and section 14 do not stop them."
    assert query_rows(invented, query) == [
        ("t91/s14", "repealed", None, sentence),
        ("t91/s20/z", "partial", None, "No. 5 bells obey section 20(z)."),
        (
            "t91/s61",
            "dangling",
            None,
            "Buoys obey sections 12 through 16, section 61 of this title, and sections 1001 to 1250 of title 92.",
        ),
        ("t91/s89", "moved", "t91/s31", sentence),
    ]
