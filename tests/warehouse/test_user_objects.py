"""Every object that a user created in the file survives every run."""

import itertools
import resource
import shutil
import signal
import subprocess
import sys

import pytest
from uscode_assets.launch import drop_release
from uv import find_uv_bin

from tests.building import build_home, query_file
from tests.processes import BIN, open_connection
from tests.statutes import write_release
from uscode_platform.core.home import Home


@pytest.fixture
def load_next_release(home, tmp_path):
    """Return a function that loads one more release."""
    numbers = itertools.count(1)

    def load():
        number = next(numbers)
        build_home(home, write_release(tmp_path, f"900-{number}", {91: f"Text {number}."}), tables=["sections"])

    return load


@pytest.mark.parametrize("crash", [False, True])
def test_what_was_made_before_a_run_is_there_after_it(home, load_next_release, crash):
    load_next_release()
    with open_connection(home.database, crash=crash) as execute:
        execute("CREATE SCHEMA mine; CREATE TABLE mine.marks AS SELECT section_id FROM sections")
        execute("CREATE VIEW marked AS SELECT text FROM sections JOIN mine.marks USING (section_id)")
        execute("CREATE MACRO twice(n) AS n * 2")
    load_next_release()
    assert query_file(home, "SELECT text, twice(2) FROM marked") == [("Text 2.", 4)]
    assert len(list(home.generations.iterdir())) == 1


@pytest.mark.parametrize("crash", [False, True])
def test_what_is_made_in_a_connection_that_outlasts_runs_is_merged(home, load_next_release, crash):
    load_next_release()
    with open_connection(home.database, crash=crash) as execute:
        execute("CREATE TABLE early AS SELECT 1 AS n")
        load_next_release()
        assert query_file(home, "FROM early") == [(1,)]
        execute('INSERT INTO early VALUES (2); CREATE SCHEMA "my work"; CREATE SEQUENCE ids')
        execute("CREATE TYPE mood AS ENUM ('glad'); CREATE TABLE moods (m mood); INSERT INTO moods VALUES ('glad')")
        execute("CREATE TABLE \"my work\".late (id INT PRIMARY KEY DEFAULT nextval('ids'), n INT, m AS (n + 1))")
        execute('INSERT INTO "my work".late (n) VALUES (3); CREATE VIEW seen AS FROM "my work".late')
        load_next_release()
    load_next_release()
    assert query_file(home, "FROM early") == [(1,), (2,)]
    assert query_file(home, "FROM seen") == [(1, 3, 4)]
    assert query_file(home, "FROM moods") == [("glad",)]
    assert len(list(home.generations.iterdir())) == 1


def test_a_table_changed_on_both_sides_is_kept_twice(home, load_next_release, tmp_path, caplog):
    load_next_release()
    with open_connection(home.database) as old:
        old("CREATE TABLE both_changed AS SELECT 'base'; CREATE TABLE new_changed AS SELECT 'base'")
        load_next_release()
        old("INSERT INTO both_changed VALUES ('old')")
        with open_connection(home.database) as new:
            new("INSERT INTO both_changed VALUES ('new'); INSERT INTO new_changed VALUES ('new')")
    build_home(home, tmp_path / "900-2", tables=["sections"])  # Nothing else is left to do.
    assert query_file(home, "FROM both_changed") == [("base",), ("old",)]
    assert query_file(home, "FROM both_changed_kept_1") == [("base",), ("new",)]
    assert query_file(home, "FROM new_changed") == [("base",), ("new",)]
    assert "now named both_changed_kept_1" in caplog.text


def test_a_file_made_before_the_first_run_is_taken_in(home, load_next_release):
    home.path.mkdir()
    with open_connection(home.database) as execute:
        execute("CREATE TABLE Sections AS SELECT 'mine'; CREATE TABLE other AS SELECT 1")
    load_next_release()
    assert query_file(home, "FROM sections_kept_1") == [("mine",)]
    assert query_file(home, "SELECT text FROM sections, other") == [("Text 1.",)]


def test_a_view_put_in_the_place_of_the_products_is_kept(home, load_next_release):
    load_next_release()
    with open_connection(home.database) as execute:
        execute("CREATE OR REPLACE VIEW notes AS SELECT 'mine'")
    load_next_release()
    assert query_file(home, "FROM notes_kept_1") == [("mine",)]


def test_dropping_a_release_keeps_them(home, load_next_release):
    load_next_release()
    load_next_release()
    with open_connection(home.database) as execute:
        execute("CREATE TABLE mine (n INT PRIMARY KEY); INSERT INTO mine VALUES (1); CREATE VIEW v AS FROM sections")
    drop_release(home, "900-2")
    load_next_release()
    assert query_file(home, "SELECT n, text FROM mine, v") == [(1, "Text 3.")]
    assert query_file(home, "SELECT count(*) FROM duckdb_views() WHERE view_name LIKE '%kept%'") == [(0,)]


EVERY_KIND = (
    "CREATE SCHEMA mine; CREATE TYPE mood AS ENUM ('glad'); CREATE SEQUENCE ids; CREATE MACRO plus(a, b := 2) AS a + b;"
    "CREATE MACRO marked() AS TABLE SELECT 1; CREATE TABLE obsolete (n INT);"
    "CREATE TABLE mine.marks (id INT PRIMARY KEY DEFAULT nextval('ids'), name TEXT, m mood);"
    "CREATE UNIQUE INDEX by_name ON mine.marks (name); INSERT INTO mine.marks (name) VALUES ('first');"
    "COMMENT ON TABLE mine.marks IS 'Marks'; COMMENT ON COLUMN mine.marks.name IS 'Name';"
    "COMMENT ON INDEX mine.by_name IS 'Index'; CREATE VIEW names AS SELECT name FROM mine.marks"
)


def assert_every_kind_is_kept(home, expected_names):
    assert query_file(home, "FROM names") == [(name,) for name in expected_names]
    assert query_file(home, "SELECT plus(1), 'glad'::mood, * FROM marked()") == [(3, "glad", 1)]
    assert query_file(home, "SELECT index_name, is_unique, comment FROM duckdb_indexes()") == [
        ("by_name", True, "Index")
    ]
    comments = "SELECT comment FROM duckdb_{}() WHERE table_name = 'marks' AND comment IS NOT NULL"
    assert query_file(home, comments.format("tables")) + query_file(home, comments.format("columns")) == [
        ("Marks",),
        ("Name",),
    ]
    with open_connection(home.database) as execute:
        assert (
            execute("INSERT INTO mine.marks (name) VALUES ('last') RETURNING id") == f"[({len(expected_names) + 1},)]"
        )
    assert not list(home.path.glob("kept-*")) and len(list(home.generations.iterdir())) == 1


@pytest.mark.parametrize("is_created_late", [False, True])
@pytest.mark.parametrize("is_new_copy_changed", [False, True])
def test_every_kind_of_object_survives_a_connection_that_spans_builds(
    home, load_next_release, is_created_late, is_new_copy_changed
):
    load_next_release()
    with open_connection(home.database) as execute:
        execute("SELECT 1" if is_created_late else EVERY_KIND)
        load_next_release()
        if is_new_copy_changed:
            with open_connection(home.database) as execute_in_new_copy:
                execute_in_new_copy("CREATE TABLE other AS SELECT 1")
        execute(EVERY_KIND if is_created_late else "SELECT 1")
        execute("INSERT INTO mine.marks (name) VALUES ('second'); DROP TABLE obsolete")
    load_next_release()
    tables = query_file(home, "SELECT table_name FROM duckdb_tables() WHERE schema_name = 'main'")
    assert tables == [("other",)] * is_new_copy_changed
    assert_every_kind_is_kept(home, ["first", "second"])


def test_a_change_that_cannot_be_merged_leaves_its_file_kept_and_named(home, load_next_release, caplog):
    load_next_release()
    with open_connection(home.database) as execute:
        load_next_release()
        execute("CREATE MACRO answer() AS 1")
        with open_connection(home.database) as execute_in_new_copy:
            execute_in_new_copy("CREATE MACRO answer() AS 2")
    load_next_release()
    [kept] = home.path.glob("kept-*")
    assert query_file(home, "SELECT answer()") + query_file(Home(kept), "SELECT answer()") == [(2,), (1,)]
    assert str(kept) in caplog.text


@pytest.mark.parametrize("link", ["omitted", "followed"])
def test_a_copy_of_the_home_without_its_link(home, load_next_release, tmp_path, link):
    load_next_release()
    with open_connection(home.database) as execute:
        execute(EVERY_KIND)
    copy = Home(shutil.copytree(home.path, tmp_path / "copy", copy_function=shutil.copy))
    if link == "omitted":
        copy.database.unlink()
    build_home(copy, tmp_path / "900-1", tables=["sections"])
    assert_every_kind_is_kept(copy, ["first"])


def test_a_failed_publish_and_then_a_deleted_link(home, load_next_release, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (home.database.stat().st_size + 1,) * 2)

    load_next_release()
    with open_connection(home.database) as execute:
        execute(EVERY_KIND)
    source = write_release(tmp_path, "900-5", {91: " ".join(map(str, range(300_000)))})
    command = [BIN / "uscode", "build", "--select", "sections", "--source", source]
    process = subprocess.run(command, preexec_fn=limit_file_size, capture_output=True, text=True)
    assert process.returncode == 1 and "Traceback" not in process.stderr
    home.database.unlink()
    load_next_release()
    assert_every_kind_is_kept(home, ["first"])


@pytest.mark.parametrize("damage", ["truncated", "zeroed"])
def test_a_damaged_file_is_rebuilt_kept_and_named(home, load_next_release, tmp_path, caplog, damage):
    load_next_release()
    size = home.database.stat().st_size
    with home.database.open("r+b") as file:
        file.seek(size // 3)
        file.truncate() if damage == "truncated" else file.write(bytes(size // 3))
    build_home(home, tmp_path / "900-1", tables=["sections"])
    assert query_file(home, "SELECT max(text) FROM sections, (SELECT max(text) FROM provisions)") == [("Text 1.",)]
    [kept] = home.path.glob("kept-*/uscode.duckdb")
    assert str(kept) in caplog.text


@pytest.fixture(scope="module")
def duckdb_1(tmp_path_factory):
    """The environment in which Python imports DuckDB 1, which writes its log beside the link."""
    directory = tmp_path_factory.mktemp("duckdb_1")
    command = [
        find_uv_bin(),
        "pip",
        "install",
        "--quiet",
        "--python",
        sys.executable,
        "--target",
        directory,
        "duckdb==1.4.*",
    ]
    subprocess.run(command, check=True)
    return {"PYTHONPATH": str(directory)}


@pytest.mark.parametrize("crash", [False, True])
def test_what_a_duckdb_1_client_writes_is_kept(home, load_next_release, duckdb_1, crash):
    load_next_release()
    with open_connection(home.database, crash=crash, environment=duckdb_1) as execute:
        assert execute("SELECT version()").startswith("[('v1.")
        execute("CREATE TABLE mine AS SELECT 1 AS n")
        load_next_release()
        assert query_file(home, "FROM mine") == [(1,)]
        execute("INSERT INTO mine VALUES (2); CHECKPOINT; INSERT INTO mine VALUES (3)")
    load_next_release()
    assert query_file(home, "FROM mine") == [(1,), (2,), (3,)]
