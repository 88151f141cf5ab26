"""Aggregation of citations into arcs, and the properties of the resulting graphs."""

import pytest

from tests.network.synthetic_code import (
    expand_id,
    make_citation,
    make_frame,
    make_section,
    run_network_stages,
    shorten_id,
)
from uscode_platform.network.graph.arcs import build_thesis_arcs
from uscode_platform.uslm.tables import LINKS, NOTES, PROVISIONS

SECTIONS = [
    make_section("91/s1", "ch1", "A light shall be kept."),
    make_section("91/s2", "ch1", "So shall a bell."),
    make_section("91/s3", "ch2", "Once in force.", status="repealed"),
    make_section("92/s1", "ch1", "Ferries run."),
]


def get_arc_weights(tables, unit):
    rows = tables[f"{unit}_arcs"].select("source_id", "target_id", "weight").iter_rows()
    return {f"{shorten_id(source)} > {shorten_id(target)}": weight for source, target, weight in rows}


@pytest.mark.parametrize(
    ("targets", "overrides", "expected"),
    [
        (["91/s2"], {}, {"91/s2": 1}),
        (["91/s2/a", "91/s2/b/1"], {}, {"91/s2": 2}),
        (["91/s2/a", "91/s2/b", "91/s2/c"], {"range_id": "r"}, {"91/s2": 1}),
        (["91/s1", "91/s2", "91/s3"], {"range_id": "r"}, {"91/s2": 1, "91/s3": 1}),
        (["92/s1"], {"open_ended": True}, {"92/s1": 1}),
        (["91/s1", "91/s1/b"], {}, {}),
        (["91/s99", "95/s1"], {}, {}),
        (["91/ch2", "92"], {}, {}),
        (["91/s2"], {"is_note": True}, {}),
        (["91/s2"], {"context": "note"}, {}),
        (["91/s2"], {"context": "source_credit"}, {}),
        (["91/s2"], {"source_section_id": None}, {}),
    ],
)
def test_citations_that_count_as_section_arcs(targets, overrides, expected):
    tables = run_network_stages(SECTIONS, [make_citation("91/s1", target, **overrides) for target in targets])
    assert get_arc_weights(tables, "section") == {f"91/s1 > {target}": weight for target, weight in expected.items()}


def test_chapter_and_title_arcs_include_level_targets_and_self_loops():
    targets = ["91/s1/a", "91/s2", "91/s3", "91/ch2", "92/ch1/schII", "92/stA", "92"]
    tables = run_network_stages(
        SECTIONS, [make_citation("91/s1", target) for target in targets], levels=["92/ch1/schII", "92/stA"]
    )
    assert get_arc_weights(tables, "chapter") == {"91/ch1 > 91/ch1": 1, "91/ch1 > 91/ch2": 2, "91/ch1 > 92/ch1": 1}
    assert get_arc_weights(tables, "title") == {"91 > 91": 3, "91 > 92": 3}


def test_purposes_on_arcs_and_sections():
    purposes = ["procedure", "exception", "procedure"]
    tables = run_network_stages(
        SECTIONS,
        [
            *(make_citation("91/s1", "91/s2", purpose) for purpose in purposes),
            make_citation("92/s1", "91/s2", "exception"),
        ],
    )
    columns = ("purpose", "weight", "weight_procedure", "weight_exception", "weight_definition")
    assert tables["section_arcs"].select(columns).rows() == [("procedure", 3, 2, 1, 0), ("exception", 1, 0, 1, 0)]
    cited = tables["graph_metrics"].filter(section_id=expand_id("91/s2"))
    assert cited.select("in_degree", "in_weight", "in_degree_procedure", "in_degree_exception").row(0) == (2, 4, 1, 2)


def test_network_properties():
    pairs = [("91/s1", "91/s2"), ("91/s1", "91/s2"), ("91/s2", "91/s1"), ("91/s2", "91/s3")]
    properties = run_network_stages(SECTIONS, [make_citation(*pair) for pair in pairs])["network_properties"]
    assert properties.row(0, named=True) == {
        "graph": "section",
        "vertices": 4,
        "arcs": 3,
        "weight": 4,
        "absent_targets": 0,
        "isolated": 1,
        "components": 2,
        "largest_component": 3,
        "largest_strong_component": 2,
        "words": 11,
    }


@pytest.mark.parametrize(("title", "expected"), [("91", {"91/s1": 1, "91/s2": 2, "91/s99": 1}), ("91a", {})])
def test_thesis_graph_counts_every_link_to_a_section_outside_appendices(title, expected):
    source = expand_id(f"{title}/s1")
    links = [
        (f"{source}/a", "/us/usc/t91/s2/b"),
        (f"{source}/a", "/us/pl/900/1/s2"),
        (f"{source}/a", "/us/usc/t91/stA"),
        (f"{source}/a", "/us/usc/t91a/s2"),
        (f"{source}#note1", "/us/usc/t91/s2"),
        (f"{source}#note1", "/us/usc/t91/s1"),
        (f"{source}#note1", "/us/usc/t91/s99"),
        ("/us/usc/t91/ch1#note1", "/us/usc/t91/s2"),
    ]
    arcs = build_thesis_arcs(
        make_frame(PROVISIONS, [{"provision_id": f"{source}/a", "section_id": source}]),
        make_frame(NOTES, [{"note_id": f"{source}#note1", "section_id": source}, {"note_id": "/us/usc/t91/ch1#note1"}]),
        make_frame(LINKS, [{"title": title, "source_id": source_id, "href": href} for source_id, href in links]),
    )
    assert {shorten_id(target): weight for _, target, weight in arcs.iter_rows()} == expected
