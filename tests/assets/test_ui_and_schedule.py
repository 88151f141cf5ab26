"""The real web server and daemon, from an empty home, with a browser and a loopback mirror."""

import os
import shutil
from pathlib import Path

import dagster as dg
import pytest
import requests
from playwright.sync_api import expect
from uscode_assets.definitions import defs
from uscode_assets.defs.schedule import new_releases
from uscode_assets.instance import open_instance

from tests.browser import launch_chromium, needs_chromium, open_page
from tests.building import build_home, query_file
from tests.processes import BIN, find_free_port, is_listening, open_connection, run_process, wait_until
from tests.statutes import write_release
from uscode_platform.pipeline.build import Build

START_SCHEDULE = """mutation { startSchedule(scheduleSelector: {
    repositoryName: "__repository__", repositoryLocationName: "uscode", scheduleName: "new_releases"
}) { __typename } }"""


def list_finished_statuses(instance, job):
    runs = instance.get_runs(dg.RunsFilter(job_name=job))
    return [run.status for run in reversed(runs) if run.is_finished]


@needs_chromium
def test_a_user_loads_a_release_in_the_ui_and_the_schedule_loads_the_next(home, mirror, tmp_path):
    success, failure = dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE
    mirror.publish(write_release(tmp_path, "900-1", {91: "Old.", 92: "See section 1 of title 91."}))
    port = find_free_port()
    url = f"http://127.0.0.1:{port}"
    environment = os.environ | {"USCODE_SCHEDULE": "* * * * *"}
    with run_process(BIN / "uscode", "ui", "--port", port, env=environment), open_instance(home) as instance:
        wait_until(lambda: is_listening(port))
        with launch_chromium() as browser:
            page = open_page(browser, url)
            page.set_default_timeout(120_000)
            page.add_init_script("localStorage.setItem('communityNux', '1')")
            page.goto("/locations/uscode/jobs/load_release/playground")
            page.get_by_role("button", name="Launch Run").click()
            assert wait_until(lambda: list_finished_statuses(instance, "load_release")) == [success]
            assert query_file(home, "SELECT text FROM sections WHERE title = '91'") == [("Old.",)]
            [run] = instance.get_runs(dg.RunsFilter(job_name="materialize"))
            assert run.tags["uscode/release"] == "900-1"
            query = f'{{ runOrError(runId: "{run.run_id}") {{ ... on Run {{ repositoryOrigin {{ id }} }} }} }}'
            response = requests.post(f"{url}/graphql", json={"query": query}, timeout=60).json()
            assert response["data"]["runOrError"]["repositoryOrigin"], "without one, the UI cannot re-execute a run"
            page.goto("/assets/sections")
            expect(page.get_by_text("One row per section").first).to_be_visible(timeout=120_000)

        with open_connection(home.database) as execute:
            execute("CREATE TABLE mine AS SELECT 7")
            mirror.faults["xml_uscAll@900-2.zip"] = [404]
            mirror.publish(write_release(tmp_path, "900-2", {91: "New.", 92: "See section 1 of title 91."}), ["91"])
            requests.post(f"{url}/graphql", json={"query": START_SCHEDULE}, timeout=60).raise_for_status()
            wait_until(lambda: list_finished_statuses(instance, "materialize").count(success) == 2, seconds=400)
            assert list_finished_statuses(instance, "materialize") == [success, failure, success]
            assert query_file(home, "SELECT release, title, change FROM history.changes") == [
                ("900-2", "91", "amended")
            ]
            assert query_file(home, "SELECT text FROM sections, mine WHERE title = '91'") == [("New.",)]
    assert set(mirror.zips_requested) == {"xml_uscAll@900-1.zip", "xml_uscAll@900-2.zip"}


def test_dagsters_own_command_uses_the_top_level_files_and_the_same_records(home, uscode, tmp_path):
    uscode("build", "--source", write_release(tmp_path, "900-1", {91: "Text."}), "--select", "raw_xml")
    for name in ("dagster.yaml", "workspace.yaml"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    port = find_free_port()
    query = """{ runsOrError { ... on Runs { results { status } } } assetNodes { opName } }"""
    with run_process(BIN / "dagster", "dev", "--port", port, cwd=tmp_path):
        wait_until(lambda: is_listening(port))
        answer = requests.post(f"http://127.0.0.1:{port}/graphql", json={"query": query}, timeout=60).json()["data"]
    assert answer["runsOrError"]["results"] == [{"status": "SUCCESS"}]
    assert {"opName": "read"} in answer["assetNodes"]


def test_what_a_tick_requests(home, mirror, tmp_path):
    directories = [
        write_release(tmp_path, f"900-{number}", {91: f"Text {number}.", 92: "Text."}) for number in (1, 2, 3)
    ]
    mirror.publish(directories[0])
    build_home(home, directories[0], titles=["91"], tables=["raw_xml"])
    with open_instance(home) as instance:

        def evaluate_tick():
            return new_releases.evaluate_tick(
                dg.build_schedule_context(instance, repository_def=defs.get_repository_def())
            )

        assert "Nothing is new" in evaluate_tick().skip_message
        for directory in directories[1:]:
            mirror.publish(directory)
        run_requests = evaluate_tick().run_requests
        assert [request.tags["dagster/asset_partition_range_end"] for request in run_requests] == [
            "900-2|91",
            "900-3|91",
        ]
        assert run_requests[0].run_config["ops"]["raw_xml"]["config"]["titles"] == "91"
        with Build.open(home):
            assert "in progress" in evaluate_tick().skip_message
        mirror.faults["download.html"] = ["error page"] * 5
        with pytest.raises(dg.DagsterError) as raised:
            evaluate_tick()
        assert "links to no release" in str(raised.value.__cause__)
