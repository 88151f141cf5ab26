"""Creating a Client, sharing it between threads, and the JSON form of its results."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from uscode_platform import Client
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.query.serialization import serialize_json


def test_home_is_a_string_a_path_a_home_or_the_environment_variable(sample_home, monkeypatch):
    for home in (str(sample_home.path), sample_home.path, sample_home):
        assert Client(home).snapshot.home == sample_home
    monkeypatch.setenv("USCODE_HOME", str(sample_home.path))
    assert Client().snapshot.home == sample_home


def test_release_defaults_to_the_newest(sample_home):
    assert (Client(sample_home).release, Client(sample_home, "900–1").release) == ("900-2", "900-1")
    with pytest.raises(NotFoundError, match="900-7 is not loaded"):
        Client(sample_home, "900-7")


def test_an_empty_home_is_an_error(tmp_path):
    with pytest.raises(UscodeError, match="No release is loaded"):
        Client(tmp_path)


def test_importing_the_package_or_a_subject_does_not_import_the_query_layer():
    script = "import sys, uscode_platform.citations.typed; sys.exit('uscode_platform.query' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_threads_share_one_client_and_its_searcher(sample_home):
    client = Client(sample_home)

    def run_queries(_):
        return client.searcher, client.search("foulb*"), client.get_provision("91 USC 103"), client.compare_releases()

    with ThreadPoolExecutor(4) as executor:
        results = list(executor.map(run_queries, range(4)))
    assert results == [run_queries(None)] * 4


def test_search_and_find_citations(client):
    assert [hit.section_id for hit in client.search("foulb*", titles=["92"]).hits] == ["/us/usc/t92/s204"]
    assert [citation.target_id for citation in client.find_citations("under subsection (b)", at="91 USC 103(a)")] == [
        "/us/usc/t91/s103/b"
    ]


@pytest.mark.parametrize(("limit", "row_count", "is_truncated"), [(None, 3, False), (3, 3, False), (2, 2, True)])
def test_run_sql_applies_the_limit(client, limit, row_count, is_truncated):
    result = client.run_sql("SELECT range AS number FROM range(3)", limit=limit)
    assert result.to_records() == [{"number": number} for number in range(row_count)]
    assert result.is_truncated == is_truncated


def test_stream_sql_fetches_every_batch(client):
    with client.stream_sql("FROM range(5000)") as stream:
        assert list(stream.rows) == [(number,) for number in range(5000)]


def test_json_has_the_fields_of_nested_dataclasses(client):
    level = client.get_provision("chapter 1 of title 91", include_notes=True)
    assert level.contents
    assert json.loads(serialize_json(level)) == asdict(level)


def test_json_has_decimals_as_numbers_and_dates_as_strings(client):
    assert serialize_json(client.run_sql("SELECT 1.5, DATE '2020-01-02', '§'").rows) == '[[1.5,"2020-01-02","§"]]'
