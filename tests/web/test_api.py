"""The JSON API, through a running server."""

import io
import json

import networkx as nx
import pytest

from tests.building import build_home
from tests.statutes import write_release
from tests.web.server import run_server


@pytest.mark.parametrize(
    ("command", "path", "parameters"),
    [
        (["search", "fog horn"], "/api/search", {"q": "fog horn"}),
        (["search", "keep* NOT fog", "--titles", "91"], "/api/search", {"q": "keep* NOT fog", "titles": "91"}),
        (["show", "91 USC 103(d)", "--notes"], "/api/text", {"id": "91 USC 103(d)"}),
        (["show", "/us/usc/t91", "--notes"], "/api/text", {"id": "/us/usc/t91"}),
        (["impact", "91 USC 102"], "/api/impact", {"id": "91 USC 102"}),
        (["define", "vessel", "--at", "91 USC 204"], "/api/definitions", {"term": "vessel", "at": "91 USC 204"}),
        (["diff", "900-1", "900-2"], "/api/changes", {}),
    ],
)
def test_api_matches_cli_json(server, uscode, sample_home, command, path, parameters):
    body = server.get(path, **parameters).json()
    assert body and body == json.loads(uscode(*command, "--json", home=sample_home).stdout)


def test_text_by_citation_in_any_release(server):
    old, new = (
        server.get("/api/text", id="91 U.S.C. § 103(d)", release=release).json() for release in ("900-1", "900-2")
    )
    assert (new["id"], new["as_of"]) == ("/us/usc/t91/s103/d", "900-2")
    assert "30 days" in old["text"] and "90 days" in new["text"]


def test_every_openapi_path_responds(server):
    values = {"id": "91 USC 103", "term": "vessel", "old": "900-1", "q": "keeper", "query": "SELECT 1"}
    paths = server.get("/api/openapi.json").json()["paths"]
    assert "/api/search" in paths
    for path, operations in paths.items():
        if "get" not in operations:
            continue
        is_required = {parameter["name"]: parameter["required"] for parameter in operations["get"]["parameters"]}
        assert "release" in is_required
        names = [name for name in is_required if is_required[name] or name == "q"]
        response = server.get(path, **{name: values[name] for name in names})
        assert response.headers["content-type"] in operations["get"]["responses"]["200"]["content"]


def test_the_network_of_a_search_is_exported(server):
    graph = server.get("/api/network/search", q="keeper*").json()
    exported = nx.read_graphml(io.BytesIO(server.get("/api/network/search/export", q="keeper*").content))
    exported = nx.relabel_nodes(exported, nx.get_node_attributes(exported, "identifier"))
    assert graph["arcs"] and {(arc["source"], arc["target"]) for arc in graph["arcs"]} == set(exported.edges())


@pytest.mark.parametrize(
    ("path", "parameters", "status", "cause"),
    [
        ("/api/search", {"q": "(bees OR honey"}, 400, "never closed"),
        ("/api/search", {"q": "bee " * 600}, 400, "2,000 characters"),
        ("/api/search", {"q": "bee", "limit": "many"}, 400, "parameter “limit”"),
        ("/api/search", {"q": "bee", "text_weight": "nan"}, 400, "Weights must be"),
        ("/api/search", {"q": "bee", "release": "900-7"}, 404, "900-7 is not loaded"),
        ("/api/text", {"id": "91 USC 999"}, 404, "999"),
        ("/api/text", {"id": "5 USC 552"}, 404, "Title 5 is not loaded"),
        ("/api/impact", {"id": "91 USC 102", "purpose": "unknown"}, 400, "parameter “purpose”"),
        ("/api/text", {"id": ""}, 400, "parameter “id”"),
        ("/api/redline", {"id": "91 USC 103", "old": "900-2"}, 400, "must differ"),
        ("/api/impact", {"id": "91 USC 999"}, 404, "999"),
        ("/api/history", {"id": "91 USC 999"}, 404, "999"),
        ("/api/similar", {"id": "91 USC 999"}, 404, "999"),
        ("/api/definitions", {"term": "vessel", "at": "91 USC 999"}, 404, "999"),
        ("/api/redline", {"id": "91 USC 999", "old": "900-1"}, 404, "999"),
        ("/api/network/neighbourhood", {"id": "91 USC 999"}, 404, "999"),
        ("/api/nothing", {}, 404, "Not Found"),
    ],
)
def test_error_names_its_cause(server, path, parameters, status, cause):
    assert cause in server.get(path, status, **parameters).json()["error"]


def test_empty_parameters_are_ignored(server):
    expected = server.get("/api/search", q="keeper").json()
    assert expected and server.get("/api/search", q="keeper", titles="", limit="", release="").json() == expected


def test_redline_runs_from_the_older_release(server):
    redline = server.get("/api/redline", id="91 USC 103", old="900-1").json()
    assert redline == server.get("/api/redline", id="91 USC 103", old="900-2", release="900-1").json()
    assert {piece["kind"] for piece in redline["pieces"]} == {"same", "deleted", "inserted"}


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/api/status", 200), ("/docs", 404), ("/redoc", 404)])
def test_responses_forbid_external_resources(server, path, status):
    assert server.get(path, status).headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_unknown_host_header_is_rejected(server):
    assert "host" in server.get("/api/status", 400, headers={"Host": "elsewhere.example"}).text


def test_new_releases_are_served_without_a_restart(home, tmp_path):
    with run_server(home) as server:
        assert "No release is loaded" in server.get("/", 400).text
        for release, text in (("900-1", "Old."), ("900-2", "New.")):
            build_home(home, write_release(tmp_path, release, {91: text}), tables=["citations"])
            assert server.get("/api/text", id="91 USC 1").json()["text"].endswith(text)
        assert "Defined terms are not built yet" in server.get("/us/usc/t91/s1").text


def test_sql_has_a_row_limit_and_no_file_access(server, tmp_path):
    body = server.get("/api/sql", query="FROM range(5)", limit=2).json()
    assert body == {"columns": ["range"], "rows": [[0], [1]], "is_truncated": True}
    (path := tmp_path / "private.csv").write_text("name\nvalue\n")
    assert "error" in server.get("/api/sql", 400, query=f"FROM read_csv('{path}')").json()
    server.get("/api/sql", 403, headers={"Sec-Fetch-Site": "cross-site"}, query="SELECT 1")


def test_sql_is_absent_when_other_hosts_are_allowed(sample_home):
    with run_server(sample_home, "--allow-host", "law.example") as server:
        server.get("/api/sql", 404, query="SELECT 1")
