"""Loading the releases that a source has and a home lacks."""

from functools import partial

import pytest
from uscode_assets.defs.materialization import execute_in_process
from uscode_assets.instance import open_instance

from tests.building import build_home, query_file
from tests.statutes import create_section, write_release
from uscode_platform.core.errors import UscodeError
from uscode_platform.pipeline.build import BuildMonitor
from uscode_platform.pipeline.loading import ReleaseLoader
from uscode_platform.source import download

TEXTS = "SELECT release, title, text FROM history.sections WHERE as_of = release ORDER BY ALL"


@pytest.fixture(autouse=True)
def disable_retries(monkeypatch):
    monkeypatch.setattr(download, "RETRY_DELAYS_SECONDS", ())


def load_pending_releases(home, source, failed_releases=()):
    with open_instance(home) as instance:
        loader = ReleaseLoader(home, partial(execute_in_process, instance, home, BuildMonitor()), tables=["sections"])
        loader.load_pending_releases(str(source), failed_releases)
    return [ingested.release for ingested in loader.ingested], loader.errors


def test_a_change_that_the_site_does_not_list_is_loaded(home, mirror, tmp_path):
    mirror.publish(write_release(tmp_path, "900-1", {91: "1", 92: "1"}))
    assert load_pending_releases(home, mirror.url) == (["900-1"], [])
    mirror.publish(write_release(tmp_path, "900-2", {91: "2", 92: "Unlisted.", 93: "New."}), ["91"])
    assert load_pending_releases(home, mirror.url) == (["900-2"], [])
    assert query_file(home, "SELECT text FROM sections ORDER BY title") == [("2",), ("Unlisted.",), ("New.",)]
    assert load_pending_releases(home, mirror.url) == ([], [])


def test_a_release_that_answers_404_does_not_stop_later_ones(home, mirror, tmp_path):
    directories = [write_release(tmp_path, f"900-{number}", {91: str(number)}) for number in (1, 2, 3)]
    build_home(home, directories[0], tables=["sections"])
    for directory in directories:
        mirror.publish(directory)
    mirror.faults["@900-2.zip"] = [404]
    releases, [error] = load_pending_releases(home, mirror.url)
    assert releases == ["900-3"] and "900-2" in error and "404" in error
    assert load_pending_releases(home, mirror.url, failed_releases=["900-2"]) == (["900-2"], [])


def test_a_home_built_from_a_selection_keeps_to_its_titles(home, mirror, tmp_path):
    mirror.publish(write_release(tmp_path, "900-1", {91: "1", 92: "1", 93: "1"}))
    build_home(home, mirror.url, titles=["91", "93"], tables=["sections"])
    mirror.publish(write_release(tmp_path, "900-2", {91: "2", 92: "2", 93: "2"}), ["92"])
    mirror.requested.clear()
    mirror.faults["usc93@900-2.zip"] = [404]
    releases, [error] = load_pending_releases(home, mirror.url)
    assert releases == ["900-2"] and "usc93@900-2.zip" in error
    assert load_pending_releases(home, mirror.url) == (["900-2"], [])
    assert set(mirror.zips_requested) == {"xml_usc91@900-2.zip", "xml_usc93@900-2.zip"}
    assert query_file(home, "SELECT title, text FROM sections ORDER BY ALL") == [("91", "2"), ("93", "2")]


def test_a_directory_with_a_file_that_is_still_being_copied(home, tmp_path):
    source = tmp_path / "source"
    write_release(source, "900-10", {91: "10"})
    path = write_release(source, "900-9", {91: "9"}) / "usc91.xml"
    content = path.read_bytes()
    path.write_bytes(content[:-30])
    releases, [error] = load_pending_releases(home, source)
    assert releases == ["900-10"] and "900-9/usc91.xml" in error
    path.write_bytes(content)
    assert load_pending_releases(home, source) == (["900-9"], [])
    assert query_file(home, TEXTS) == [("900-10", "91", "10"), ("900-9", "91", "9")]


def test_a_truncated_title_is_held_back_unless_forced(home, tmp_path):
    sections = [create_section(91, number) for number in range(1, 41)]
    build_home(home, write_release(tmp_path, "900-1", {91: sections, 92: "Old."}), tables=["sections"])
    truncated = write_release(tmp_path, "900-2", {91: sections[:10], 92: "New."})
    counts = "SELECT title, as_of, count(*) FROM sections GROUP BY ALL ORDER BY ALL"
    _, ingested = build_home(home, truncated, tables=["sections"])
    assert "usc91.xml" in str(ingested.bad_files[0]) and "force" in str(ingested.bad_files[0])
    assert query_file(home, counts) == [("91", "900-1", 40), ("92", "900-2", 1)]
    build_home(home, truncated, tables=["sections"], force=True)
    assert query_file(home, counts) == [("91", "900-2", 10), ("92", "900-2", 1)]


def test_two_files_that_disagree_about_a_title_are_both_left_out(home, tmp_path):
    directory = write_release(tmp_path, "900-1", {91: "One."})
    (directory / "copy.xml").write_text((directory / "usc91.xml").read_text().replace("One.", "Other."))
    with pytest.raises(UscodeError, match="which is also title 91 of 900-1"):
        build_home(home, directory, tables=["sections"])
