"""The networks as GraphML and GEXF."""

import json
import re

import networkx as nx
import pytest
from lxml import etree

from uscode_platform.core.errors import UscodeError
from uscode_platform.export.networks import build_citation_network, build_definition_network, write_network
from uscode_platform.export.selection import Selection

SECTION_ID = "/us/usc/t91/s201"


def get_weights(network):
    return {(source, target): weight for source, target, weight in network.edges(data="weight")}


def query_weights(snapshot, table, condition="true", weight="weight"):
    rows = snapshot.query(f"SELECT source_id, target_id, {weight} AS w FROM {table} WHERE {condition}")
    assert rows
    return {(row["source_id"], row["target_id"]): row["w"] for row in rows}


def read_graphml_by_identifier(path):
    network = nx.read_graphml(path)
    return nx.relabel_nodes(network, dict(network.nodes(data="identifier")))


@pytest.mark.parametrize(
    ("file_format", "read_network", "note_key"),
    [("graphml", read_graphml_by_identifier, "name"), ("gexf", nx.read_gexf, "description")],
)
@pytest.mark.parametrize("graph", ["section", "chapter", "title"])
def test_round_trip(sample, tmp_path, graph, file_format, read_network, note_key):
    write_network(build_citation_network(sample, Selection(), graph), tmp_path / "network", file_format)
    network = read_network(tmp_path / "network")
    (properties,) = sample.query("FROM network_properties WHERE graph = ?", [graph])
    assert len(network) == properties["vertices"]
    assert get_weights(network) == query_weights(sample, f"{graph}_arcs")
    assert all(attributes[f"weight_{attributes['purpose']}"] for _, _, attributes in network.edges(data=True))
    assert json.loads(network.graph[note_key])["settings"]["graph"] == graph


def test_graphml_ids_are_distinct_nmtokens(tmp_path):
    suffixes = ["s1", "s1#2", "s1/2", "s1:2", "s1–2", "s1-2", "s1_x2013_2", "s1/a@12", "s1...3", "s1 2"]
    network = nx.path_graph([f"/us/usc/t91/{suffix}" for suffix in suffixes], nx.DiGraph)
    write_network(network, tmp_path / "network", "graphml")
    ids = etree.parse(tmp_path / "network").xpath("//@id | //@source | //@target")
    assert all(re.fullmatch(r"[A-Za-z0-9._:-]+", value) for value in ids)
    assert {"us:usc:t91:s1", "us:usc:t91:s1_x2013_2"} <= set(ids)
    assert list(read_graphml_by_identifier(tmp_path / "network").edges) == list(network.edges)


def test_gexf_graph_element_has_only_schema_attributes(tmp_path):
    write_network(nx.DiGraph([("a", "b")], name='{"release": "<900-1>"}'), tmp_path / "network", "gexf")
    meta, graph = etree.parse(tmp_path / "network").getroot()
    assert set(graph.attrib) == {"defaultedgetype", "mode"}
    assert meta.findtext("{*}description") == '{"release": "<900-1>"}'


def test_thesis_graph_has_only_sections_as_vertices(sample):
    expected = query_weights(sample, "thesis_arcs", "target_id IN (SELECT section_id FROM sections)")
    assert get_weights(build_citation_network(sample, Selection(), "thesis")) == expected


def test_title_filter_gives_the_induced_subgraph(sample):
    network = build_citation_network(sample, Selection(titles=("91",)))
    assert set(network) == {row["section_id"] for row in sample.query("FROM sections WHERE title = '91'")}
    assert get_weights(network) == query_weights(
        sample, "section_arcs", "title = '91' AND target_id LIKE '/us/usc/t91/%'"
    )


def test_purpose_filter_recomputes_weights(sample):
    network = build_citation_network(sample, Selection(purposes=("definition", "exception")))
    assert get_weights(network) == query_weights(
        sample, "section_arcs", "w > 0", "weight_definition + weight_exception"
    )
    assert {purpose for _, _, purpose in network.edges(data="purpose")} == {"definition", "exception"}


def test_section_list_with_neighbours(uscode, sample_home, sample, tmp_path):
    arguments = ("citation-network", tmp_path / "a.graphml", "--sections-from", "-", "--neighbours")
    uscode("export", *arguments, stdin="91 U.S.C. § 201\n\n", home=sample_home)
    network = read_graphml_by_identifier(tmp_path / "a.graphml")
    assert get_weights(network) == query_weights(sample, "section_arcs", f"'{SECTION_ID}' IN (source_id, target_id)")
    assert network.nodes[SECTION_ID]["label"] == "91 U.S.C. 201"


def test_definition_network(sample, tmp_path):
    write_network(build_definition_network(sample, Selection()), tmp_path / "a.gexf", "gexf")
    network = nx.read_gexf(tmp_path / "a.gexf")
    links = sample.query("FROM definition_links WHERE is_resolved")
    assert set(network.edges) == {(link["definition_id"], link["target_id"]) for link in links}
    assert {kind for _, _, kind in network.edges(data="link")} == {"borrows", "uses"}
    assert "keeper" in dict(network.nodes(data="label")).values()


def test_inapplicable_filters_are_errors(sample):
    with pytest.raises(UscodeError, match="no purposes"):
        build_citation_network(sample, Selection(purposes=("exception",)), "thesis")
    with pytest.raises(UscodeError, match="no purposes"):
        build_definition_network(sample, Selection(purposes=("exception",)))
    with pytest.raises(UscodeError, match="no sections"):
        build_citation_network(sample, Selection(sections=(SECTION_ID,)), "title")


@pytest.mark.parametrize(
    ("what", "name", "options", "message"),
    [
        ("sections", "a.gexf", [], ".parquet, .csv or .jsonl"),
        ("citation-network", "a.csv", [], ".graphml or .gexf"),
        ("sections", "a.csv", ["--neighbours"], "applies only to"),
        ("sections", "a.csv", ["--sections-from", "-"], "lists no section"),
        ("sections", "absent/a.csv", [], "does not exist"),
    ],
)
def test_invalid_arguments(uscode, sample_home, tmp_path, what, name, options, message):
    assert message in uscode("export", what, tmp_path / name, *options, stdin="", home=sample_home, fails=True).stderr
