"""A home that the first released version built opens whole. That version is checked out from the Git history."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import dagster as dg
import pytest
from uscode_assets.instance import open_instance
from uv import find_uv_bin

from tests.building import build_home, query_file
from tests.processes import open_connection
from uscode_platform import Client
from uscode_platform.warehouse.manifest import Manifest

FORMAT_1_COMMIT = "cb77d1d76abb93661b404bbdca91a1cb86d52b6b"
SECTIONS = "SELECT release, as_of, section_id, text FROM history.sections ORDER BY ALL"


@pytest.fixture
def format_1_source(home, tmp_path):
    """Build two releases of titles 91 and 92 into `home` with the released code, and return their directory."""
    command = ["git", "archive", FORMAT_1_COMMIT, "uscode_platform", "assets", "dagster.yaml", "workspace.yaml"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip("the Git history is not available")
    directory = tmp_path / "format_1"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(directory)
    (directory / "assets").rename(directory / "uscode_assets")
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--target", directory]
    subprocess.run([*install, "zstandard"], check=True)
    source = directory / "uscode_platform" / "sample"
    build = ["build", "--source", source, "--release", "900-1,900-2", "--titles", "91,92"]
    script = "from uscode_platform.cli.main import main; main()"
    environment = os.environ | {"PYTHONPATH": str(directory)}
    subprocess.run([sys.executable, "-c", script, *build], cwd=directory, env=environment, check=True)
    assert '"format_version": 1' in home.manifest.read_text()
    return source


def test_it_answers_before_the_next_build_and_is_whole_after_it(home, format_1_source):
    with open_connection(home.database) as execute:
        execute("CREATE TABLE mine AS SELECT 7 AS n; CREATE MACRO twice(n) AS n * 2")
    sections = query_file(home, SECTIONS)
    client = Client()
    assert client.run_sql(SECTIONS).rows == sections
    assert client.get_provision("91 U.S.C. 103(b)", include_notes=True).text
    assert client.get_impact("91 U.S.C. 102")
    assert client.find_definitions("vessel", "91 U.S.C. 204(a)")
    assert client.search("lighthouse keeper").hits
    assert client.find_citations("See 91 U.S.C. § 102.")[0].status == "resolved"
    assert client.compare_releases() and client.get_history("91 U.S.C. 103")
    assert client.compare_provision("91 U.S.C. 103(d)").pieces
    assert Manifest.read(home).followed_titles == ["91", "92"]

    build_home(home, format_1_source / "900-2", titles=["91", "92"])
    assert query_file(home, SECTIONS) == sections
    assert query_file(home, "SELECT twice(n), (FROM store.format) FROM mine") == [(14, 2)]
    manifest = Manifest.read(home)
    assert all(
        manifest.is_complete(release, table) for release in manifest.releases for table in manifest.catalog.tables
    )
    assert len(list(home.generations.iterdir())) == 1 and not list(home.path.glob("kept-*"))
    with open_instance(home) as instance:
        assert [run.status for run in instance.get_runs()] == [dg.DagsterRunStatus.SUCCESS] * 4
