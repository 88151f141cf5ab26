"""Every query in the cookbook answers, on the real Code where it can."""

import re
from pathlib import Path

import pytest

from tests.building import query_file
from uscode_platform.warehouse.user_query import run_user_query

COOKBOOK = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
QUERIES = re.findall(r"```sql\n(.*?)```", COOKBOOK, re.DOTALL)
OF_THE_CODE = re.compile(r"/us/|Clean Air|title = '16'")


@pytest.mark.parametrize("query", QUERIES, ids=range(len(QUERIES)))
def test_on_the_sample(sample, query):
    rows = query_file(sample.home, query)
    with run_user_query(sample, query) as cursor:
        assert len(cursor.fetchall()) == len(rows)
    assert rows or OF_THE_CODE.search(query)


def test_on_the_code(code):
    for query in filter(OF_THE_CODE.search, QUERIES):
        if "section_embeddings" not in query or code.has_table("section_embeddings"):
            assert query_file(code.home, query), query


def test_a_join_of_whole_tables_finishes_over_the_store_as_it_does_in_the_file(code):
    query = "SELECT count(*), count(sentence) FROM citation_purposes"
    with run_user_query(code, query) as cursor:
        assert cursor.fetchall() == query_file(code.home, query)
