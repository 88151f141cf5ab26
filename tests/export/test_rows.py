"""Tables and queries as Parquet and CSV."""

import csv
import json

import polars as pl
import pytest

from tests.building import SAMPLE, build_home
from uscode_platform.core.errors import UscodeError
from uscode_platform.export.rows import export_rows
from uscode_platform.export.selection import Selection, parse_selection
from uscode_platform.warehouse.snapshot import Snapshot


def test_parquet_preserves_types_and_records_provenance(uscode, sample_home, tmp_path):
    file = tmp_path / "it's [1].parquet"
    result = uscode("export", "sections", file, "--titles", "92", "--release", "900-1", home=sample_home)
    rows = pl.read_parquet(file, glob=False)
    assert f"Wrote {rows.height} rows" in result.stdout
    assert set(rows.select("release", "title").rows()) == {("900-1", "92")}
    assert rows.schema["numbers"] == pl.List(pl.String)
    note = json.loads(pl.read_parquet_metadata(file.read_bytes())["uscode"])
    assert (note["release"], note["settings"]["titles"]) == ("900-1", ["92"])


def test_json_lines_keep_types_and_text(sample, tmp_path):
    query = "SELECT section_id, position, numbers, text FROM sections WHERE title = '91' ORDER BY position"
    path = tmp_path / "sections.jsonl"
    row_count = export_rows(sample, query, Selection(), path, "jsonl")
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert rows == sample.query(query) and len(rows) == row_count > 1
    assert json.loads((tmp_path / "sections.jsonl.json").read_text())["release"] == "900-2"


def test_csv_escapes_formulas(sample, tmp_path):
    query = """SELECT '=1+1' AS "@a", -2 AS b, ['x', '§'] AS c, 'one,\n"two"' AS d; -- a comment"""
    assert export_rows(sample, query, Selection(), tmp_path / "a.csv", "csv") == 1
    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [["'@a", "b", "c", "d"], ["'=1+1", "-2", '["x", "§"]', 'one,\n"two"']]
    assert json.loads((tmp_path / "a.csv.json").read_text())["settings"]["query"] == query


@pytest.mark.parametrize(
    ("source", "filters", "condition"),
    [
        ("provisions", {"citations": ["91 U.S.C. 101(1)"]}, "section_id = '/us/usc/t91/s101'"),
        ("citations", {"citations": ["91 USC 102"]}, "source_section_id = '/us/usc/t91/s102'"),
        ("section_arcs", {"citations": ["/us/usc/t91/s102"]}, "source_id = '/us/usc/t91/s102'"),
        ("links", {"citations": ["91 USC 102"]}, "regexp_matches(source_id, '^/us/usc/t91/s102(/|#|$)')"),
        (
            "purposes",
            {"titles": "91,93", "purposes": ["definition"]},
            "title IN ('91', '93') AND purpose = 'definition'",
        ),
        ("history.sections", {"titles": "91 App."}, "title = '91a'"),
    ],
)
def test_filters(sample, tmp_path, source, filters, condition):
    export_rows(sample, source, parse_selection(sample, **filters), tmp_path / "a.parquet", "parquet")
    expected = sample.query(f"FROM {source} WHERE {condition}")
    assert expected
    assert sorted(pl.read_parquet(tmp_path / "a.parquet").to_dicts(), key=str) == sorted(expected, key=str)


@pytest.mark.parametrize(
    ("source", "filters", "message"),
    [
        ("sektions", {}, "does not exist"),
        ("DROP VIEW sections", {}, "read-only"),
        ("SELECT num::INTEGER FROM sections", {}, "Conversion"),
        ("sections", {"purposes": ["definition"]}, "cannot be filtered by purposes"),
        ("sections", {"titles": "17"}, "Title 17 is not loaded"),
        ("sections", {"citations": ["91 USC 9999"]}, "There is no"),
        ("sections", {"citations": ["/us/usc/t91/ch1"]}, "not a section"),
    ],
)
def test_error_preserves_the_existing_file(sample, tmp_path, source, filters, message):
    (tmp_path / "a.csv").write_text("old")
    with pytest.raises(UscodeError, match=message):
        export_rows(sample, source, parse_selection(sample, **filters), tmp_path / "a.csv", "csv")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.csv", "old")]


def test_unbuilt_table_is_an_error(home, tmp_path):
    build_home(home, SAMPLE / "900-1", titles=["91a"], tables=["sections"])
    for source in ("citations", "dendrograms", "SELECT * FROM sections JOIN graph_metrics USING (title)"):
        with pytest.raises(UscodeError, match="is not built"):
            export_rows(Snapshot(home=home), source, Selection(), tmp_path / "a.csv", "csv")
