"""Users' SQL: on the published file, read-only, and within limits."""

import shutil

import duckdb
import pytest

from tests.processes import open_connection
from uscode_platform.core.errors import UscodeError
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.warehouse.user_query import MAX_QUERY_LENGTH, run_user_query


def fetch_rows(snapshot, query, **options):
    with run_user_query(snapshot, query, **options) as cursor:
        return cursor.fetchall()


def test_the_users_objects_are_visible_while_a_writer_has_the_file_open(home, sample_home):
    shutil.copytree(sample_home.path, home.path, symlinks=True)
    with open_connection(home.database) as execute:
        execute(
            "CREATE TABLE mine AS SELECT 7 AS n; CREATE VIEW held AS SELECT DISTINCT n, release FROM sections, mine"
        )
        assert fetch_rows(Snapshot(), "FROM held") == [(7, "900-2")]
        assert fetch_rows(Snapshot("900-1"), "FROM held") == [(7, "900-1")]
    with (
        pytest.raises(UscodeError, match="Another connection wrote"),
        run_user_query(Snapshot(), "FROM sections"),
        open_connection(home.database) as execute,
    ):
        assert execute("INSERT INTO mine VALUES (8)") == "[(1,)]"


def test_an_older_release_changes_main_and_not_history(sample_home, sample):
    older = Snapshot("900-1", sample_home)
    for name in sample.catalog.relation_names:
        assert fetch_rows(older, f"FROM history.{name} ORDER BY ALL") == fetch_rows(
            sample, f"FROM history.{name} ORDER BY ALL"
        )
    for name in ("main.sections", "broken_citations"):
        assert fetch_rows(older, f"SELECT DISTINCT release FROM {name}") == [("900-1",)]


def test_the_plan_is_that_of_the_file(sample):
    query = "EXPLAIN FROM citations JOIN purposes USING (release, citation_id) JOIN provisions USING (release)"
    with duckdb.connect(sample.home.database.resolve(), read_only=True) as connection:
        assert fetch_rows(sample, query) == connection.execute(query).fetchall()


@pytest.mark.parametrize(
    ("query", "options", "expected"),
    [
        ("DELETE FROM store.sections", {}, "read-only"),
        ("EXPLAIN ANALYZE COPY (SELECT 1) TO '{path}'", {}, "read-only"),
        ("EXPLAIN (ANALYZE) COPY (SELECT 1) TO '{path}'", {}, "read-only"),
        ("SELECT 1; SELECT 2", {}, "one query"),
        ("SELECT 1" + " " * MAX_QUERY_LENGTH, {}, "the limit is"),
        ("SELECT sum(hash(range)) FROM range(1e15::BIGINT)", {"timeout_seconds": 0.1}, "time limit"),
        ("FROM read_text('{path}')", {"allow_file_access": False}, "(?i)disabled|permission"),
        ("FROM read_text('unlocked://{path}')", {"allow_file_access": False}, "(?i)disabled|permission"),
    ],
    ids=range(8),
)
def test_refused_queries(sample, tmp_path, query, options, expected):
    path = tmp_path / "private.txt"
    path.write_text("private")
    with pytest.raises(UscodeError, match=expected):
        fetch_rows(sample, query.format(path=path), **options)
    assert path.read_text() == "private"


def test_a_query_past_the_limits_is_an_error_and_spills_only_in_the_home(sample, monkeypatch, tmp_path):
    monkeypatch.setenv("USCODE_SQL_MEMORY_LIMIT", "60MB")
    monkeypatch.setenv("USCODE_SQL_SPILL_LIMIT", "10MB")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UscodeError, match="limits of 60MB of memory and 10MB"):
        fetch_rows(sample, "SELECT count(DISTINCT md5(range::TEXT)) FROM range(20_000_000)")
    assert not list(tmp_path.iterdir()) and not list(sample.home.spill.iterdir())
