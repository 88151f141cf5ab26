"""The tables that search requires, and those that a new release recomputes."""

import subprocess
import sys

import pytest

from tests.building import SAMPLE, build_home
from uscode_platform.core.errors import UscodeError
from uscode_platform.search.searcher import Searcher
from uscode_platform.search.semantic.encoder import ENCODER_VARIABLE
from uscode_platform.warehouse.snapshot import Snapshot


def test_lexical_search_works_without_encoder(home, tmp_path, monkeypatch):
    monkeypatch.setenv(ENCODER_VARIABLE, str(tmp_path))
    build_home(home, SAMPLE / "900-1", titles=["91"], tables=["search_index", "search_citing_index", "graph_metrics"])
    with pytest.raises(UscodeError, match=ENCODER_VARIABLE):
        build_home(home, SAMPLE / "900-1", titles=["91"], tables=["section_embeddings"])
    searcher = Searcher(Snapshot(home=home))
    assert searcher.search("oil for lamps").hits[0].section_id == "/us/usc/t91/s105"
    with pytest.raises(UscodeError, match="section_embeddings"):
        searcher.similar("91 U.S.C. 105")

    for directory in searcher.snapshot.get_directories("search_index").values():
        (directory / "segment.safetensors").write_bytes(b"")
    with pytest.raises(UscodeError, match="damaged"):
        Searcher(searcher.snapshot).search("oil")


def test_uncached_encoder_falls_back_to_lexical_search_with_notice(uscode, sample_home, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    process = uscode("search", "fog signals", home=sample_home)
    assert "by words alone" in process.stderr
    assert process.stdout.startswith("1. 91 U.S.C. § 204")


@pytest.mark.parametrize("table", ["search_index", "section_embeddings"])
def test_unchanged_title_keeps_its_files(sample, table):
    old, new = (sample.manifest.files[release] for release in ("900-1", "900-2"))
    sources = ("levels", "sections", "provisions", "notes", "statutory_notes")
    unchanged = [title for title in sample.as_of if all(old[source][title] == new[source][title] for source in sources)]
    assert unchanged
    assert all(old[table][title] == new[table][title] for title in unchanged)
    assert old[table]["91"] != new[table]["91"]


def test_stages_and_searcher_do_not_import_torch():
    script = "import sys, uscode_platform.search.stages, uscode_platform.search.searcher; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
