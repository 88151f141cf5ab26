"""The warehouse's eight promises, in order. Those about users' own tables are in test_user_objects.py."""

import itertools
import os
import resource
import shutil
import signal
import subprocess
import sys

import duckdb
import pytest

from tests.building import SAMPLE, build_home, query_file, read_all_rows
from tests.processes import BIN, open_connection, run_process
from tests.statutes import create_section, write_release
from uscode_platform import Client
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.pipeline.registry import STAGES, TABLES, VIEWS
from uscode_platform.warehouse.manifest import Manifest, SourceFileRecord, resolve_titles
from uscode_platform.warehouse.snapshot import Snapshot

TEXT = ["sections"]
LAW = "SELECT release, title, as_of, text FROM {}.sections ORDER BY ALL"


@pytest.fixture
def two_releases(tmp_path):
    return [
        write_release(tmp_path, release, {91: text, 92: "Same."})
        for release, text in (("900-1", "Old."), ("900-2", "New."))
    ]


@pytest.fixture(scope="module")
def partial_home(tmp_path_factory):
    """A home whose newer release lacks the citations that its older one has."""
    directory = tmp_path_factory.mktemp("partial")
    home = Home(directory / "home")
    build_home(home, write_release(directory, "900-1", {91: "See section 2."}), tables=["citations"])
    build_home(home, write_release(directory, "900-2", {91: "See section 3."}), tables=TEXT)
    return home


def test_1_every_asset_is_a_table_in_a_self_contained_file(sample_home, sample, tmp_path):
    shutil.copy(sample_home.database, tmp_path / "elsewhere.duckdb")
    with duckdb.connect(tmp_path / "elsewhere.duckdb", config={"enable_external_access": False}) as copy:
        for schema, name in itertools.product(("main", "history"), [*TABLES, *VIEWS, "releases"]):
            query = f"FROM {schema}.{name} ORDER BY ALL"
            rows = copy.execute(query).fetchall()
            assert rows, name
            assert rows == sample.open_cursor(query).execute(query).fetchall(), name
        for name, table in TABLES.items():
            columns = copy.execute(
                "SELECT column_name, data_type, comment FROM duckdb_columns() "
                "WHERE schema_name = 'main' AND table_name = ? ORDER BY column_index",
                [name],
            ).fetchall()
            assert columns == [(column.name, column.type, column.description) for column in table.published_columns]
        assert copy.execute("FROM store.format").fetchall() == [(2,)]


def test_2_main_is_current_law_whatever_the_order_of_loading(tmp_path):
    directories = [
        write_release(tmp_path, "900-9", {91: "First.", 92: "See section 1 of title 93."}),
        write_release(tmp_path, "900-10", {91: "Second.", 93: "See section 1 of title 92."}),
        write_release(tmp_path, "900-11", {91: "Third."}),
    ]
    tables = ["sections", "citations", "changes"]
    homes = [Home(tmp_path / f"home{number}") for number in range(3)]
    for home, order in zip(homes, ((0, 1, 2), (2, 1, 0), (0, 2, 1)), strict=True):
        for index in order:
            build_home(home, directories[index], tables=tables)
    assert query_file(homes[0], LAW.format("main")) == [
        ("900-11", "91", "900-11", "Third."),
        ("900-11", "92", "900-9", "See section 1 of title 93."),
        ("900-11", "93", "900-10", "See section 1 of title 92."),
    ]
    statuses = "SELECT release, status FROM history.citations WHERE title = '92' AND context = 'text' ORDER BY ALL"
    assert query_file(homes[0], statuses) == [("900-10", "resolved"), ("900-11", "resolved"), ("900-9", "not_loaded")]
    assert query_file(homes[0], "SELECT release FROM releases ORDER BY position") == [
        ("900-9",),
        ("900-10",),
        ("900-11",),
    ]
    assert (
        read_all_rows(homes[0], tables=tables)
        == read_all_rows(homes[1], tables=tables)
        == read_all_rows(homes[2], tables=tables)
    )


@pytest.mark.parametrize(
    ("later", "keeps_appendix"),
    [
        ({str(number): True for number in range(1, 55)}, False),
        ({str(number): True for number in range(1, 54)}, True),
        ({str(number): True for number in range(1, 55)} | {"50a": False}, True),
        ({"50": True}, True),
    ],
)
def test_2_a_whole_release_retires_the_appendices_that_it_lacks(later, keeps_appendix):
    record = SourceFileRecord("", "", 0, "")
    loads = {
        "900-1": dict.fromkeys(("50", "50a", "54"), record),
        "900-2": {title: record if readable else None for title, readable in later.items()},
    }
    assert ("50a" in resolve_titles(loads, "900-2")) == keeps_appendix
    assert "50a" in resolve_titles(loads, "900-1")


@pytest.mark.parametrize(
    "query",
    [
        "SELECT count(*) FROM broken_citations",
        "FROM citations WHERE source_id = '/us/usc/t91/s1'",
        "FROM sections ANTI JOIN citations ON source_id = section_id",
        "SELECT count(*) FROM history.citations",
    ],
)
def test_2_a_table_that_was_not_built_never_passes_for_an_empty_one(partial_home, query):
    with pytest.raises(duckdb.Error, match="is not built for release 900-2"):
        query_file(partial_home, query)
    with pytest.raises(UscodeError, match="is not built for release 900-2"):
        Snapshot(home=partial_home).query(query)


def test_2_the_releases_that_have_a_table_still_answer(partial_home):
    query = "SELECT count(*) AS n FROM history.citations WHERE release = '900-1' AND context = 'text'"
    assert query_file(partial_home, query) == [(1,)]
    assert Snapshot(home=partial_home).query(query) == [{"n": 1}]


@pytest.mark.parametrize("read_only", [True, False])
def test_3_a_notebook_blocks_nobody(home, two_releases, read_only):
    build_home(home, two_releases[0], tables=TEXT)
    with open_connection(home.database, read_only) as in_notebook:
        reader = Snapshot()
        build_home(home, two_releases[1], tables=TEXT)
        query = "SELECT text FROM sections WHERE title = '91'"
        assert in_notebook(query) == "[('Old.',)]"
        assert reader.query(query) == [{"text": "Old."}]
        assert Snapshot().query(query) == [{"text": "New."}]
        with open_connection(home.database) as in_another:
            assert Client().run_sql(query).rows == [("New.",)]
            assert in_another(query) == "[('New.',)]"


def test_3_two_runs_at_once_both_finish(home, two_releases):
    command = (BIN / "uscode", "build", "--select", "sections", "--source")
    with run_process(*command, two_releases[0]) as one, run_process(*command, two_releases[1]) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert query_file(home, "SELECT count(*) FROM history.sections") == [(4,)]


# Is killed just before the nth change that publishing makes to a directory entry.
_KILLED_PUBLISH = """
import os, signal, sys
from uscode_platform.core.home import Home
from uscode_platform.warehouse.manifest import Manifest
from uscode_platform.warehouse.publish import publish_manifest
remaining = int(sys.argv[2])
def count_event(event, arguments):
    global remaining
    if event in ("os.rename", "os.remove", "os.rmdir", "os.symlink") and (remaining := remaining - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)
home = Home.from_environment()
home.scratch.mkdir()
manifest = Manifest.read(Home(type(home.path)(sys.argv[1])))
sys.addaudithook(count_event)
publish_manifest(home, manifest)
"""


def test_4_a_kill_at_any_step_of_publishing_leaves_a_good_state(home, two_releases, tmp_path):
    build_home(home, two_releases[0], tables=TEXT)
    with open_connection(home.database) as execute:
        execute("CREATE TABLE mine AS SELECT 7")
    before = query_file(home, LAW.format("history"))
    start, finished = tmp_path / "start", tmp_path / "finished"
    shutil.copytree(home.path, start, symlinks=True)
    build_home(home, two_releases[1], tables=TEXT)
    after = query_file(home, LAW.format("history"))
    home.path.rename(finished)
    for name in ("rows", "xml", "results"):
        shutil.copytree(finished / "store" / name, start / "store" / name, dirs_exist_ok=True)
    states = []
    for step in itertools.count(1):
        shutil.copytree(start, home.path, symlinks=True)
        exit_code = subprocess.run([sys.executable, "-c", _KILLED_PUBLISH, finished, str(step)]).returncode
        states.append(query_file(home, LAW.format("history")))
        assert Snapshot().query("SELECT count(*) AS n FROM sections") == [{"n": 2}]
        build_home(home, two_releases[1], tables=TEXT)
        assert states[-1] in (before, after) and query_file(home, LAW.format("history")) == after
        assert query_file(home, "FROM mine") == [(7,)]
        assert len(list(home.generations.iterdir())) == 1
        shutil.rmtree(home.path)
        if exit_code == 0:
            break
        assert exit_code == -signal.SIGKILL
    assert before in states and after in states[:-1]


def test_4_a_full_disk_loses_nothing(home, two_releases):
    def limit_file_sizes():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (home.database.stat().st_size - 1,) * 2)

    build_home(home, two_releases[0], tables=TEXT)
    before = read_all_rows(home, tables=TEXT)
    command = [BIN / "uscode", "build", "--select", "sections", "--source", two_releases[1]]
    full = subprocess.run(command, preexec_fn=limit_file_sizes, capture_output=True, text=True)
    assert full.returncode == 1 and "File too large" in full.stderr and "Traceback" not in full.stderr
    assert read_all_rows(home, tables=TEXT) == before and Snapshot().release == "900-1"
    build_home(home, two_releases[1], tables=TEXT)
    assert query_file(home, "SELECT DISTINCT release FROM sections") == [("900-2",)]


@pytest.mark.parametrize("pattern", ["store/rows/*/*", "store/results/*", "store/xml/*", "generations/*/*.duckdb"])
@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_bytes(b"damaged")], ids=["deleted", "damaged"])
def test_4_the_next_run_repairs_a_damaged_home(home, two_releases, pattern, damage):
    build_home(home, two_releases[0], tables=TEXT)
    before = read_all_rows(home, tables=TEXT)
    for path in home.path.glob(pattern):
        damage(path)
    build_home(home, two_releases[0], tables=TEXT)
    assert read_all_rows(home, tables=TEXT) == before
    assert len(Snapshot().query("FROM sections")) == 2
    shutil.rmtree(home.store / "results")
    build_home(home, two_releases[0], tables=TEXT)


def test_5_unchanged_titles_are_not_read_or_stored_again(home):
    first, _ = build_home(home, SAMPLE / "900-1", tables=TEXT)
    second, _ = build_home(home, SAMPLE / "900-2", tables=TEXT)
    generation = home.database.resolve()
    again, _ = build_home(home, SAMPLE / "900-2", tables=TEXT)
    assert [monitor.task_counts["read"] for monitor in (first, second, again)] == [5, 2, 0]
    assert home.database.resolve() == generation
    assert len(list((home.store / "xml").iterdir())) == 7
    assert query_file(
        home, "SELECT count(DISTINCT version), count(*) = count(DISTINCT (version, section_id)) FROM store.sections"
    ) == [(7, True)]


def test_6_the_same_input_gives_the_same_rows(home, sample_home, uscode):
    """From nothing, in another process, under Dagster, and without the release before."""
    uscode("build", "--source", SAMPLE / "900-2")
    tables = [table.name for stage in STAGES if not stage.compares for table in stage.writes]
    assert read_all_rows(home, "main", tables) == read_all_rows(sample_home, "main", tables)


def test_7_the_law_is_not_misquoted(home, tmp_path):
    body = (
        '<chapeau>A keeper who—</chapeau><paragraph><num value="1">(1)</num><content>sleeps\u202f'
        '<ref class="footnoteRef">1</ref><note type="footnote"><num>1</num> So in original.</note> on watch,</content>'
        '</paragraph><continuation>or who</continuation><paragraph><num value="2">(2)</num><content>drinks,</content>'
        "</paragraph><continuation>loses 1<sup>1</sup>⁄<sub>2</sub> days’ pay.</continuation>"
        '<notes><note topic="amendments"><p>Struck out <quotedContent>“shall hang”</quotedContent>.</p></note></notes>'
    )
    build_home(home, write_release(tmp_path, "900-1", {91: [create_section(91, 1, body=body)]}), tables=TEXT)
    text = "A keeper who—\n(1) sleeps on watch,\nor who\n(2) drinks,\nloses 1¹⁄₂ days’ pay."
    assert query_file(home, "SELECT text FROM sections") == [(text,)]
    assert query_file(home, "SELECT text FROM notes ORDER BY position") == [
        ("So in original.",),
        ("Struck out “shall hang”.",),
    ]


def test_8_a_bad_file_is_reported_and_the_rest_publishes(home, tmp_path, two_releases, uscode):
    build_home(home, two_releases[0], tables=TEXT)
    newer = write_release(tmp_path, "900-3", {91: "Newest.", 92: "Changed."})
    (newer / "usc92.xml").write_bytes((newer / "usc92.xml").read_bytes()[:-30])
    failed = uscode("build", "--select", "sections", "--source", newer, fails=True)
    assert "usc92.xml: it is cut off" in failed.stderr
    assert query_file(home, LAW.format("main")) == [
        ("900-3", "91", "900-3", "Newest."),
        ("900-3", "92", "900-1", "Same."),
    ]
    assert "Title 92 is as of 900-1" in uscode("show", "92 USC 1").stderr


def test_8_input_that_is_all_bad_changes_nothing(home, two_releases):
    build_home(home, two_releases[0], tables=TEXT)
    manifest, generation = Manifest.read(home), home.database.resolve()
    for file in two_releases[1].iterdir():
        file.write_bytes(file.read_bytes()[:-30])
    with pytest.raises(UscodeError, match=r"(?s)usc91\.xml.*usc92\.xml"):
        build_home(home, two_releases[1], tables=TEXT)
    assert (Manifest.read(home), home.database.resolve()) == (manifest, generation)


def test_a_home_from_a_later_version_is_left_alone(home, two_releases):
    build_home(home, two_releases[0], tables=TEXT)
    home.manifest.write_text(home.manifest.read_text().replace('"format_version": 2', '"format_version": 3'))
    with pytest.raises(UscodeError, match="later version"):
        build_home(home, two_releases[1], tables=TEXT)


def test_a_home_can_have_any_name_and_be_moved(tmp_path, two_releases):
    home = Home(tmp_path / "it's [my] home*" / "title=7")
    build_home(home, two_releases[0], tables=TEXT)
    moved = Home(home.path.rename(home.path.with_name("release=8")))
    build_home(moved, two_releases[1], tables=TEXT)
    rows = Snapshot(home=moved).query(LAW.format("history"))
    assert [tuple(row.values()) for row in rows] == query_file(moved, LAW.format("history")) and len(rows) == 4
