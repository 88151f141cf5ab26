"""Changes between real releases. These tests need USCODE_CORPUS."""

from collections import Counter

import pytest

from tests.building import build_home
from uscode_platform.core.home import Home
from uscode_platform.query import history
from uscode_platform.warehouse.snapshot import Snapshot


@pytest.fixture(scope="module")
def find_title_changes(corpus, tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("releases"))
    for release in ("119-36", "113-21", "116-139"):
        build_home(home, corpus / release, release, ["14", "17"], tables=["changes"])

    def find_changes(old, new, title):
        rows = history.find_changes(Snapshot(old, home), Snapshot(new, home))
        return [row for row in rows if row.title == title and row.change != "notes_only"]

    return find_changes


def test_twelve_years_of_title_17(find_title_changes):
    changes = {row.section_id.removeprefix("/us/usc/t17/"): row for row in find_title_changes("113-21", "119-36", "17")}
    counts = Counter((row.change, row.number_reused) for row in changes.values())
    assert counts == {("added", False): 13, ("amended", False): 16, ("added", True): 1}
    assert changes["s710"].number_reused
    assert not {"s101", "s107"} & changes.keys()


def test_title_14_was_renumbered(find_title_changes):
    moves = {row.previous_id: row.section_id for row in find_title_changes("113-21", "116-139", "14")}
    for old, new in ((89, 522), (2, 102), (501, 2745), (92, 501)):
        assert moves[f"/us/usc/t14/s{old}"] == f"/us/usc/t14/s{new}"


def test_a_new_release_label_alone_is_not_a_change(home, corpus):
    for release in ("119-99", "119-100"):
        result, _ = build_home(home, corpus / release, titles=["9", "17", "47"], tables=["changes"])
    assert result.task_counts["read"] == 1
    assert Snapshot().query("SELECT DISTINCT title FROM changes") == [{"title": "47"}]
