"""Each question has the same answer from the CLI, `Client`, the web API and MCP."""

import json

import pytest
import requests

from tests.building import SAMPLE
from tests.web.server import run_server
from uscode_platform import Client
from uscode_platform.mcp.pages import MAX_PAGE_LENGTH
from uscode_platform.mcp.paging import split_value
from uscode_platform.query.serialization import serialize_json

BRIEF = "A keeper must act. 91 U.S.C. § 103(b); id. at (d). But see 91 U.S.C. § 9999."
BILL = (SAMPLE / "bill.txt").read_text(encoding="utf-8")
QUERY = "SELECT title, count(*) AS n FROM sections GROUP BY ALL ORDER BY ALL"


@pytest.fixture(scope="module")
def server(sample_home):
    with run_server(sample_home) as server:
        yield server


# The method of Client and MCP with its arguments; the command; the API's route with its parameters.
@pytest.mark.parametrize(
    ("method", "arguments", "command", "route", "parameters"),
    [
        (
            "get_provision",
            {"citation": "91 USC 103", "include_notes": True},
            ["show", "91 USC 103", "--notes"],
            "text",
            {"id": "91 USC 103"},
        ),
        ("search", {"query": "fog horn"}, ["search", "fog horn"], "search", {"q": "fog horn"}),
        (
            "find_similar",
            {"citation": "91 USC 103"},
            ["search", "--similar", "91 USC 103"],
            "similar",
            {"id": "91 USC 103"},
        ),
        ("get_impact", {"citation": "91 USC 102"}, ["impact", "91 USC 102"], "impact", {"id": "91 USC 102"}),
        (
            "find_definitions",
            {"term": "vessel", "at": "91 USC 204"},
            ["define", "vessel", "--at", "91 USC 204"],
            "definitions",
            {"term": "vessel", "at": "91 USC 204"},
        ),
        ("find_terms", {"citation": "91 USC 204"}, ["define", "--at", "91 USC 204"], "terms", {"id": "91 USC 204"}),
        ("compare_releases", {"old": "900-1"}, ["diff", "900-1", "900-2"], "changes", {"old": "900-1"}),
        (
            "compare_provision",
            {"citation": "91 USC 103(d)", "old": "900-1"},
            ["diff", "900-1", "900-2", "91 USC 103(d)"],
            "redline",
            {"id": "91 USC 103(d)", "old": "900-1"},
        ),
        ("find_citations", {"text": BRIEF}, ["cite"], "cite", {}),
        ("execute_bill", {"text": BILL}, ["bill"], "bill", {}),
        ("run_sql", {"query": QUERY}, ["sql", QUERY], "sql", {"query": QUERY}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_same_answer(sample_home, server, call_tool, uscode, tmp_path, method, arguments, command, route, parameters):
    ask = getattr(Client(sample_home), method)
    if text := arguments.get("text"):
        (tmp_path / "input.txt").write_text(text, encoding="utf-8")
        command = [*command, tmp_path / "input.txt"]
        result = ask(text)
        from_api = requests.post(f"{server.url}/api/{route}", text.encode(), timeout=120).json()
    else:
        result = ask(**arguments)
        from_api = server.get(f"/api/{route}", **parameters).json()
    # Only the CLI knows the file's name, which a bill's result repeats.
    from_cli = json.loads(uscode(*command, "--json", home=sample_home).stdout.replace('"input.txt"', '""'))
    first_page = call_tool(method, **arguments).structured_content
    from_mcp = first_page["result"]

    if method == "search":
        result, from_mcp = result.hits, from_mcp["hits"]
    elif method == "run_sql":
        result, from_mcp = result.to_records(), from_mcp["rows"]
        from_api = [dict(zip(from_api["columns"], row, strict=True)) for row in from_api["rows"]]
    elif method == "execute_bill":
        result = result.to_dict()
    expected = json.loads(serialize_json(result))
    assert expected and expected == from_cli == from_api
    pages = [call_tool(method, **arguments, page=page) for page in range(2, first_page["page_count"] + 1)]
    assert [from_mcp, *(page.structured_content["result"] for page in pages)] == split_value(expected, MAX_PAGE_LENGTH)
