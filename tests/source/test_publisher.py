"""Listing and collecting releases from a loopback mirror."""

import time

import pytest

from tests.mirror import create_zip
from tests.processes import find_free_port
from tests.statutes import create_title_xml, write_release
from uscode_platform.core.errors import UscodeError
from uscode_platform.source import publisher, release_files
from uscode_platform.source.release_catalog import read_release_catalog, select_releases

CURRENT = "900-12not11"
TITLES = ["91", "91a", "92"]
PRIOR_PAGE = "/priorreleasepoints.html"


@pytest.fixture(autouse=True)
def publish_three_releases(mirror, tmp_path):
    for release, changed in (("900-9", ()), ("900-10", ("91",)), (CURRENT, ("92", "91a"))):
        mirror.publish(write_release(tmp_path, release, dict.fromkeys(TITLES, release)), changed)


def get_titles(files):
    return [file.title for file in files]


@pytest.mark.parametrize(
    ("title", "file_name"),
    [("5", "xml_usc05@119-2not1.zip"), ("5a", "xml_usc05a@119-2not1.zip"), ("All", "xml_uscAll@119-2not1.zip")],
)
def test_format_zip_url(title, file_name):
    expected = f"http://mirror/download/releasepoints/us/pl/119/2not1/{file_name}"
    assert publisher.format_zip_url("http://mirror/download.html", "119-2not1", title) == expected


def test_the_default_is_the_current_release_and_needs_no_prior_page(collect_files, mirror):
    reports = []
    collected = collect_files(mirror.url, progress=lambda *report: reports.append(report))
    assert (collected.release, get_titles(collected.files)) == (CURRENT, TITLES)
    assert reports[-1][0] == f"xml_uscAll@{CURRENT}.zip"
    assert PRIOR_PAGE not in mirror.requested


def test_a_specified_release_needs_no_page(collect_files, mirror):
    assert get_titles(collect_files(mirror.url, "900-9", ["91a"]).files) == ["91a"]
    assert mirror.requested == ["/download/releasepoints/us/pl/900/9/xml_usc91a@900-9.zip"]


def test_falls_back_to_the_older_page_path(collect_files, mirror):
    mirror.files["/download/download.shtml"] = mirror.files.pop("/download.html")
    assert collect_files(mirror.url).release == CURRENT


def test_credentials_and_query_strings_are_redacted(collect_files, mirror):
    url = publisher.format_zip_url(mirror.url.replace("//", "//reader:hunter2@"), "900-9", "91") + "?signature=1"
    [title_file] = collect_files(url).files
    assert title_file.file.source == publisher.format_zip_url(mirror.url, "900-9", "91") + "!usc91.xml"


@pytest.mark.parametrize(
    ("min_title_count", "expected_zips"), [(40, ["usc91", "usc92", "usc99"]), (3, ["uscAll"])], ids=["each", "whole"]
)
def test_a_title_that_the_site_lacks_is_a_bad_file(collect_files, mirror, monkeypatch, min_title_count, expected_zips):
    monkeypatch.setattr(release_files, "WHOLE_ZIP_MIN_TITLE_COUNT", min_title_count)
    collected = collect_files(mirror.url, "900-9", ["91", "92", "99"])
    assert (get_titles(collected.files), get_titles(collected.bad_files)) == (["91", "92"], ["99"])
    assert mirror.zips_requested == [f"xml_{name}@900-9.zip" for name in expected_zips]


@pytest.mark.parametrize(
    ("release", "titles", "faults", "message"),
    [
        (None, [], [], f"(?s)404.*not serve release {CURRENT}. The release is listed.*release is 900-10"),
        (CURRENT, ["91", "92"], [], "not serve title 91, 92 of release .* nearest listed release is 900-10"),
        ("899-300", [], [], "not listed.*only recent releases.*nearest listed release is 900-9"),
        ("900-40", [], [], f"not listed.*nearest listed release is {CURRENT}"),
        ("900-9", [], ["error page"] * 3, "(?s)an HTML page.*nearest listed release is 900-10"),
    ],
)
def test_an_unserved_release_names_the_nearest_listed_one(collect_files, mirror, release, titles, faults, message):
    mirror.remove_zips(CURRENT)
    mirror.faults[".zip"] = list(faults)
    with pytest.raises(UscodeError, match=message):
        collect_files(mirror.url, release, titles)


def test_maintenance_is_reported(collect_files, mirror):
    mirror.faults[""] = ["error page"] * 9
    with pytest.raises(UscodeError, match="down for maintenance"):
        collect_files(mirror.url, "900-9")


def test_a_member_of_another_release_is_reported(collect_files, mirror):
    members = {"usc91.xml": create_title_xml(91, "900-9"), "usc92.xml": create_title_xml(92, "900-8")}
    mirror.files["/download/releasepoints/us/pl/900/9/xml_uscAll@900-9.zip"] = create_zip(members)
    [message] = collect_files(mirror.url, "900-9").skipped
    assert message.endswith("!usc92.xml: skipped because it names release 900-8")


@pytest.mark.parametrize("release", [None, "900-9"])
def test_an_unreachable_site_explains_offline_loading(collect_files, release):
    with pytest.raises(UscodeError, match=r"cannot be reached.*`source` option"):
        collect_files(f"http://127.0.0.1:{find_free_port()}", release)


def test_site_catalog(mirror):
    catalog = read_release_catalog(mirror.url)
    assert list(catalog.titles.items()) == [("900-9", None), ("900-10", None), (CURRENT, frozenset(TITLES))]
    assert (catalog.is_site, catalog.warnings) == (True, [])


def test_directory_catalog(tmp_path):
    (tmp_path / "unlabelled.xml").write_text(create_title_xml(91, None))
    catalog = read_release_catalog(str(tmp_path))
    assert list(catalog.titles.items()) == [(release, frozenset(TITLES)) for release in ("900-9", "900-10", CURRENT)]
    assert not catalog.is_site
    assert "names no release" in catalog.bad_files[0].cause
    assert select_releases("800-1..900-9", str(tmp_path)) == ["900-9"]


def test_a_download_page_without_releases_is_an_error(mirror):
    del mirror.files["/download.html"]
    with pytest.raises(UscodeError, match="links to no release"):
        read_release_catalog(mirror.url)


@pytest.mark.parametrize("fault", ["error page", 404, 500, "silent", "slow headers", "slow body"])
def test_a_failing_prior_page_is_a_warning(mirror, monkeypatch, fault):
    monkeypatch.setattr(publisher, "LISTING_TIMEOUT_SECONDS", 1)
    mirror.faults[PRIOR_PAGE] = [fault] * 3
    catalog = read_release_catalog(mirror.url)
    assert list(catalog.titles) == [CURRENT]
    assert "prior releases could not be read" in catalog.warnings[0]


@pytest.mark.parametrize("fault", ["silent", "slow headers", "slow body"])
def test_a_stalled_site_times_out(mirror, monkeypatch, fault):
    assert publisher.LISTING_TIMEOUT_SECONDS < 40
    monkeypatch.setattr(publisher, "LISTING_TIMEOUT_SECONDS", 0.3)
    mirror.faults["/download.html"] = [fault]
    start_time = time.monotonic()
    with pytest.raises(UscodeError, match=r"did not answer within 0\.3 seconds"):
        read_release_catalog(mirror.url)
    assert time.monotonic() - start_time < 5


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        ("", []),
        ("900-10, 900-9", ["900-9", "900-10"]),
        ("900-9..900-11", ["900-9", "900-10"]),
        ("900-10..", ["900-10", CURRENT]),
        ("800-1,..900-9", ["800-1", "900-9"]),
    ],
)
def test_select_releases(mirror, selection, expected):
    assert select_releases(selection, mirror.url) == expected


@pytest.mark.parametrize(
    ("selection", "message"),
    [("900-1..900-10", "starts before 900-9, the oldest"), ("900-20..", "lists no release"), ("x..", "not a release")],
)
def test_invalid_ranges(mirror, selection, message):
    with pytest.raises(UscodeError, match=message):
        select_releases(selection, mirror.url)


def test_only_ranges_that_need_the_prior_page_fail_with_it(mirror):
    del mirror.files[PRIOR_PAGE]
    assert select_releases(f"900-9,{CURRENT}..", mirror.url) == ["900-9", CURRENT]
    for selection in ("900-9..", f"..{CURRENT}"):
        with pytest.raises(UscodeError, match="needs the list of prior releases"):
            select_releases(selection, mirror.url)
