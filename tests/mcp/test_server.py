"""`uscode mcp`, through the SDK's client."""

import pytest

from uscode_platform import Client


def test_each_tool_is_a_typed_read_only_method_of_client(call_tool):
    assert len(call_tool.tools) == 12
    for tool in call_tool.tools:
        assert hasattr(Client, tool.name) and tool.description and tool.annotations.read_only_hint
        assert tool.output_schema["properties"].keys() >= {"release", "result", "citations", "flags"}


def test_a_result_carries_its_release_citation_and_flags(call_tool, sample):
    [flag, *_] = sample.query("FROM status_flags ORDER BY provision_id")
    page = call_tool("get_provision", citation=flag["provision_id"]).structured_content
    assert page["release"] == "900-2" and " U.S.C. § " in page["citations"][flag["provision_id"]]
    assert flag["flag"] in [own["flag"] for own in page["flags"]]


def test_a_long_result_is_paged_and_sql_rows_are_limited(call_tool):
    query = "SELECT range AS n, repeat('x', 50) AS padding FROM range(5000)"
    first = call_tool("run_sql", query=query).structured_content
    pages = [call_tool("run_sql", query=query, page=page) for page in range(1, first["page_count"] + 1)]
    assert len(pages) > 1 and all(len(page.content[0].text) < 25_000 for page in pages)
    assert [row["n"] for page in pages for row in page.structured_content["result"]["rows"]] == list(range(1000))
    assert first["result"]["is_truncated"]


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("get_provision", {"citation": "91 U.S.C. 9999"}, "9999"),
        ("get_provision", {"citation": "91 U.S.C. 102", "release": "1-1"}, "not loaded"),
        ("search", {"query": "keeper", "page": 9}, "page must be between"),
        ("run_sql", {"query": "DROP VIEW sections"}, "read-only"),
        ("run_sql", {"query": f"FROM read_text('{__file__}')"}, "disabled"),
    ],
)
def test_an_error_names_its_cause(call_tool, name, arguments, expected):
    result = call_tool(name, **arguments)
    assert result.is_error and expected in result.content[0].text
