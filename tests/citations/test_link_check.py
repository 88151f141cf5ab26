"""The blocking check that compares `citations` with the publisher's links."""

import re

import duckdb
import pytest

from tests.citations.invented import compute_tables
from uscode_platform.citations.parsing import lists
from uscode_platform.citations.tables import CITATIONS, PUBLISHER_LINKS_CHECK

MID_SENTENCE = '<ref href="/us/usc/t92/s552/b">section 552(b) of title 92</ref> applies. '
SENTENCE_FINAL = 'See <ref href="/us/usc/t92/s552">section 552 of title 92</ref>. The lamp is lit. '
OTHER_SECTION = '<ref href="/us/usc/t92/s5520">section 552 of title 92</ref> applies. '
UNPARSED = '<ref href="/us/usc/t92/s552">the records law</ref> applies. '


def run_check(directory, text):
    """Build title 91 from one section with `text`, without loading title 92, and return the check's rows."""
    tables = compute_tables(f"§ 1 {text}")
    with duckdb.connect() as connection:
        for name in ("citations", "links"):
            path = directory / f"{name}.parquet"
            tables[name].write_parquet(path)
            connection.read_parquet(str(path)).create_view(name)
        return connection.execute(PUBLISHER_LINKS_CHECK.sql).fetchall()


def test_check_is_declared_on_citations():
    assert PUBLISHER_LINKS_CHECK in CITATIONS.checks


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(SENTENCE_FINAL * 120, [], id="targets in a title that is not loaded"),
        pytest.param(MID_SENTENCE + OTHER_SECTION * 120, [], id="too few links for a share"),
        pytest.param(MID_SENTENCE * 1900 + OTHER_SECTION * 100, [], id="at the minimum share"),
        pytest.param(MID_SENTENCE * 1899 + OTHER_SECTION * 101, [(2000, 1899, 0)], id="below the minimum share"),
        pytest.param(MID_SENTENCE + UNPARSED * 100, [], id="at the limit of links without a target"),
        pytest.param(MID_SENTENCE + UNPARSED * 101, [(102, 1, 101)], id="over the limit of links without a target"),
    ],
)
def test_thresholds(tmp_path, text, expected):
    assert run_check(tmp_path, text) == expected


def test_check_fails_when_sentence_final_citations_lose_their_targets(tmp_path, monkeypatch):
    monkeypatch.setattr(lists, "_LEVEL", re.compile(r"\d+\.?"))  # The title number consumes the full stop.
    assert run_check(tmp_path, SENTENCE_FINAL * 120) == [(120, 0, 120)]
