"""The assets, run as the UI runs them: through the definitions, on the home's own instance."""

import json
import os
import signal
import subprocess

import dagster as dg
import pytest
from uscode_assets.definitions import defs
from uscode_assets.defs import partitions
from uscode_assets.instance import open_instance

from tests.building import SAMPLE, build_home, query_file
from tests.processes import BIN, run_process
from tests.statutes import create_section, write_release
from uscode_platform.core.errors import UscodeError
from uscode_platform.pipeline import task
from uscode_platform.pipeline.registry import TABLES
from uscode_platform.pipeline.validation import Validator
from uscode_platform.warehouse.snapshot import Snapshot


@pytest.fixture
def instance(home):
    with open_instance(home) as instance:
        yield instance


@pytest.fixture
def source(tmp_path, monkeypatch):
    """The directory that USCODE_SOURCE names."""
    monkeypatch.setenv("USCODE_SOURCE", str(tmp_path / "source"))
    return tmp_path / "source"


@pytest.fixture
def duplicate_sections(monkeypatch):
    """Make the stage that reads the XML write each section twice."""

    def write_twice(store, table, title, rows):
        return write_partition(store, table, title, rows.vstack(rows) if table.name == "sections" else rows)

    write_partition = task.write_partition
    monkeypatch.setattr(task, "write_partition", write_twice)


def materialize(instance, release, titles, *assets):
    return defs.resolve_job_def("materialize").execute_in_process(
        instance=instance,
        tags=partitions.build_run_tags(instance, release, titles),
        asset_selection=list(map(dg.AssetKey, assets)),
        raise_on_error=False,
    )


def describe_failures(result):
    return "\n".join(event.step_failure_data.error.to_string() for event in result.get_step_failure_events())


def get_partition_row_counts(instance, asset):
    """Return the row count of each partition that Dagster shows as materialized."""
    key = dg.AssetKey(asset)
    keys = partitions.PARTITIONS.get_partition_keys(dynamic_partitions_store=instance)
    statuses = instance.get_status_by_partition(key, keys, partitions.PARTITIONS) or {}
    records = instance.fetch_materializations(key, 1000, ascending=True).records
    counts = {
        record.partition_key: record.asset_materialization.metadata["dagster/partition_row_count"].value
        for record in records
    }
    return {key: counts[key] for key, status in statuses.items() if status and status.name == "MATERIALIZED"}


def get_row_count(instance, asset):
    event = instance.get_latest_materialization_event(dg.AssetKey(asset))
    return event.asset_materialization.metadata["dagster/row_count"].value


def test_every_table_is_a_described_partitioned_and_checked_asset():
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    assert {dependency.asset_key.to_user_string() for dependency in specs.pop("releases").deps} == TABLES.keys()
    assert specs.keys() == TABLES.keys()
    graph = defs.resolve_asset_graph()
    assert {key.asset_key for key in graph.asset_check_keys} == {spec.key for spec in specs.values()}
    assert all(graph.get_check_spec(key).blocking for key in graph.asset_check_keys)
    for name, spec in specs.items():
        assert spec.description and spec.metadata["dagster/column_schema"].columns[0].name == "release"
        assert spec.partitions_def.partition_dimension_names == ["release", "title"]
        assert spec.code_version or name == "raw_xml"
    mappings = {
        dependency.asset_key.to_user_string(): dependency.partition_mapping for dependency in specs["citations"].deps
    }
    assert (mappings["mentions"], mappings["sections"]) == (None, partitions.ALL_TITLES_OF_RELEASE)
    assert defs.resolve_schedule_def("new_releases").default_status == dg.DefaultScheduleStatus.STOPPED


def test_a_partition_that_is_typed_in_is_fetched_and_published(home, instance, monkeypatch):
    monkeypatch.setenv("USCODE_SOURCE", str(SAMPLE))
    result = materialize(instance, "900-1", ["94"], "raw_xml", "sections")
    assert result.success and all(check.passed for check in result.get_asset_check_evaluations())
    [(row_count,)] = query_file(home, "SELECT count(*) FROM sections WHERE title = '94'")
    assert get_partition_row_counts(instance, "sections") == {"900-1|94": row_count}
    assert instance.get_run_by_id(result.run_id).tags["uscode/release"] == "900-1"


def test_one_partition_of_a_downstream_asset_computes_its_missing_inputs(home, instance, tmp_path):
    build_home(
        home, write_release(tmp_path, "900-1", {91: "See section 1 of title 92.", 92: "Text."}), tables=["raw_xml"]
    )
    assert materialize(instance, "900-1", ["91"], "citations").success
    assert query_file(home, "SELECT status FROM citations WHERE context = 'text'") == [("resolved",)]
    assert get_partition_row_counts(instance, "sections") == {"900-1|91": 1, "900-1|92": 1}


def test_an_asset_of_a_release_that_is_not_loaded(home, instance):
    assert "Release 900-1 is not loaded" in describe_failures(materialize(instance, "900-1", ["91"], "sections"))
    assert not home.database.exists()


def test_a_bad_title_is_not_materialized_until_it_is_repaired(home, instance, source):
    path = write_release(source, "900-1", {91: "One.", 92: "Two.", 93: "Three."}) / "usc92.xml"
    content = path.read_bytes()
    path.write_bytes(content[:-30])
    result = materialize(instance, "900-1", ["91", "92", "93"], "raw_xml", "sections", "releases")
    assert "usc92.xml" in describe_failures(result)
    assert get_partition_row_counts(instance, "sections") == {"900-1|91": 1, "900-1|93": 1}
    path.write_bytes(content)
    assert materialize(instance, "900-1", ["92"], "raw_xml", "sections").success
    assert get_partition_row_counts(instance, "sections").keys() == {"900-1|91", "900-1|92", "900-1|93"}
    assert get_row_count(instance, "sections") == 3


def test_a_new_title_and_a_corrected_file_are_read_beside_loaded_titles(home, instance, source):
    build_home(home, write_release(source, "900-1", {91: "Wrong."}), tables=["mentions"])
    write_release(source, "900-1", {91: [create_section(91, 1, "Right."), create_section(91, 2)], 92: "See section 1."})
    assert materialize(instance, "900-1", ["91", "92"], "raw_xml").success
    assert query_file(home, "SELECT text FROM sections WHERE num = '1' ORDER BY title") == [
        ("Right.",),
        ("See section 1.",),
    ]
    assert query_file(home, "SELECT title FROM mentions WHERE context = 'text'") == [("92",)]
    assert get_partition_row_counts(instance, "sections") == {"900-1|91": 2, "900-1|92": 1}


def test_a_loaded_title_is_read_again_from_its_own_file_when_the_source_lacks_it(home, instance, tmp_path):
    build_home(home, write_release(tmp_path, "900-1", {91: "Wrong."}), tables=["sections"])
    write_release(tmp_path, "900-1", {91: "Right."})
    assert materialize(instance, "900-1", ["91"], "raw_xml").success
    assert query_file(home, "SELECT text FROM sections") == [("Right.",)]


def test_the_row_count_is_that_of_main_and_a_reload_repairs_it(home, instance, source):
    build_home(
        home, write_release(source, "900-2", {91: [create_section(91, 1), create_section(91, 2)]}), tables=["sections"]
    )
    build_home(home, write_release(source, "900-1", {91: "Old."}), tables=["sections"])
    assert get_row_count(instance, "sections") == 2
    wrong_counts = {"dagster/row_count": 7, "dagster/partition_row_count": 7}
    instance.report_runless_asset_event(dg.AssetMaterialization("raw_xml", partition="900-1|91", metadata=wrong_counts))
    config = {"ops": {"load": {"config": {"release": "900-2", "titles": 91}}}}
    assert defs.resolve_job_def("load_release").execute_in_process(config, instance).success
    assert get_partition_row_counts(instance, "raw_xml") == {"900-1|91": 1, "900-2|91": 1}
    assert get_row_count(instance, "raw_xml") == 1


@pytest.mark.parametrize(("config", "expected"), [({"titles": "nine"}, "`titles`"), ({}, "`release`")])
def test_an_error_names_the_config_field_and_no_flag(instance, source, config, expected):
    for release in ("900-1", "900-2"):
        write_release(source, release, {91: "Text."})
    run_config = {"ops": {"load": {"config": config}}}
    result = defs.resolve_job_def("load_release").execute_in_process(run_config, instance, raise_on_error=False)
    [failure] = result.get_step_failure_events()
    assert expected in failure.step_failure_data.error.message and "--" not in failure.step_failure_data.error.message


def test_rows_that_fail_a_check_are_published_by_no_route(home, instance, source, duplicate_sections):
    directory = write_release(source, "900-1", {91: "Text."})
    result = materialize(instance, "900-1", ["91"], "raw_xml", "sections", "mentions", "releases")
    [failed] = [check for check in result.get_asset_check_evaluations() if not check.passed]
    assert failed.check_name == "unique_key" and "/us/usc/t91/s1" in failed.description
    assert not result.success and not home.database.exists()
    assert get_partition_row_counts(instance, "raw_xml") == {}
    build_home(home, directory, tables=["raw_xml"])
    with pytest.raises(UscodeError, match="sections is not built"):
        Snapshot().query("FROM sections")


def test_publishing_checks_the_results_that_a_crash_left_unchecked(home, source, duplicate_sections, monkeypatch):
    def crash_before_checks(self, release, tables, use_cache):
        if "sections" in tables:
            raise MemoryError
        return []

    directory = write_release(source, "900-1", {91: "Text."})
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Validator, "run_checks", crash_before_checks)
        build_home(home, directory, tables=["sections"])
    with pytest.raises(UscodeError, match="sections fails its check unique_key"):
        build_home(home, directory, tables=["raw_xml"])
    assert not home.database.exists()


def test_a_stage_without_its_model_holds_back_only_its_own_tables(home, uscode, monkeypatch, tmp_path):
    (tmp_path / "no model").mkdir()
    monkeypatch.setenv("USCODE_DEFINITIONS_MODEL", str(tmp_path / "no model"))
    process = uscode("build", "--source", SAMPLE / "900-1", "--select", "term_uses,citations", fails=True)
    assert "USCODE_DEFINITIONS_MODEL" in process.stderr
    assert (Snapshot().has_table("citations"), Snapshot().has_table("definitions")) == (True, False)


def test_backfill_a_range_then_drop_a_release(home, instance, uscode, mirror, tmp_path):
    for number in (1, 2, 3, 4):
        titles = {91: f"Text {number // 2}.", 92: f"Text {number // 3}."}
        mirror.publish(write_release(tmp_path, f"900-{number}", titles))
    assert "900-3 (2 titles) is in" in uscode("build", "--release", "900-1..900-3", "--select", "changes").stdout
    assert mirror.zips_requested == [f"xml_uscAll@900-{number}.zip" for number in (1, 2, 3)]
    uscode("build", "--release", "900-3", "--titles", "92", "--select", "changes")
    runs = [(run.status.name, run.tags["uscode/release"]) for run in instance.get_runs()]
    assert runs == [("SUCCESS", f"900-{number}") for number in (3, 2, 1)]

    uscode("releases", "--drop", "900-2")
    assert query_file(home, "SELECT DISTINCT release, previous_release FROM history.changes") == [("900-3", "900-1")]
    assert instance.get_dynamic_partitions("release") == ["900-1", "900-3"]
    assert get_partition_row_counts(instance, "changes")["900-3|91"] == 1
    rows = json.loads(uscode("releases", "--json").stdout)
    assert [(row["release"], row["loaded"]) for row in rows] == [(f"900-{n}", n % 2 == 1) for n in range(1, 5)]


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_build_ends_quietly_and_leaves_no_partition_materialized(instance, uscode, signal_number):
    command = (BIN / "uscode", "build", "--source", SAMPLE / "900-1", "--select", "definitions")
    with run_process(*command, stderr=subprocess.PIPE, text=True) as process:
        assert "Finding definitions\n" in process.stderr
        os.killpg(process.pid, signal_number)
        assert "Traceback" not in process.stderr.read()
        assert process.wait() != 0
    if signal_number == signal.SIGINT:
        assert get_partition_row_counts(instance, "sections") == {}
    uscode("build", "--source", SAMPLE / "900-2", "--select", "sections")
    assert [run.status.name for run in instance.get_runs()] == ["SUCCESS", "FAILURE"]
    assert {key.partition("|")[0] for key in get_partition_row_counts(instance, "sections")} == {"900-2"}


def test_the_materialization_that_the_ui_shows_has_the_plots(home, instance):
    build_home(home, SAMPLE / "900-1", tables=["graph_metrics"])
    materialization = instance.get_latest_materialization_event(dg.AssetKey("graph_metrics")).asset_materialization
    assert "data:image/png" in materialization.metadata["degrees"].value
