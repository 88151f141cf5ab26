"""`uscode sql`."""

import csv
import json

import pytest


def test_each_output_format(run_on_sample):
    query = "SELECT num, 1.5 AS n, '=1+1' AS formula FROM sections WHERE section_id = '/us/usc/t91/s101'"
    assert json.loads(run_on_sample("sql", query, "--json").stdout) == [{"num": "101", "n": 1.5, "formula": "=1+1"}]
    csv_lines = run_on_sample("sql", query, "--format", "csv").stdout.splitlines()
    assert list(csv.reader(csv_lines))[1] == ["101", "1.5", "'=1+1"]
    assert run_on_sample("sql", query).stdout.split()[-3:] == ["101", "1.5", "=1+1"]


def test_the_table_format_reports_truncation(run_on_sample):
    process = run_on_sample("sql", "FROM range(1001)")
    assert process.stdout.split()[-1] == "999"
    assert "Only the first 1,000 rows" in process.stderr


def test_a_pivot_is_a_query(run_on_sample):
    query = "PIVOT (SELECT title, status FROM sections WHERE title = '91') ON status USING count(*);"
    [row] = json.loads(run_on_sample("sql", query, "--format", "json").stdout)
    assert row["title"] == "91"
    assert row["in_force"] > row["repealed"] > 0


def test_the_catalog_and_earlier_releases_are_visible(run_on_sample):
    assert "graph_metrics" in run_on_sample("sql", "SHOW TABLES").stdout
    output = run_on_sample("sql", "SELECT DISTINCT release FROM Sections", "--release", "900-1").stdout
    assert output.split()[-1] == "900-1"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("CREATE TABLE mine AS SELECT 1", "read-only. To write, open"),
        ("COPY (PIVOT sections ON status USING count(*)) TO 'out.csv'", "read-only"),
        ("FROM section", 'Did you mean "'),
        ("SELEC 1", "syntax error"),
        ("SELECT 1; SELECT 2", "one query"),
        ("--jsn", "No such option"),
        ("SELECT 1 AS total, 2 AS total", "same name, 'total'"),
    ],
    ids=range(7),
)
def test_an_invalid_query_is_an_error(run_on_sample, query, message):
    assert message in run_on_sample("sql", query, "--json", fails=True).stderr


def test_a_long_query_that_opens_with_a_comment_by_each_route(uscode, sample_home, tmp_path):
    query = f"-- How many?\r\nSELECT count(*) AS n FROM (VALUES {', '.join(['(1)'] * 3000)});\r\n"
    path = tmp_path / "query.sql"
    path.write_text(query, encoding="utf-8-sig")
    for arguments, stdin in (([query], None), (["--file", path], None), ([], query)):
        assert json.loads(uscode("sql", *arguments, "--json", home=sample_home, stdin=stdin).stdout) == [{"n": 3000}]
