"""Splitting results into pages."""

import json

from hypothesis import given
from hypothesis import strategies as st

from uscode_platform.mcp.paging import split_value

MAX_LENGTH = 400
TEXTS = st.lists(st.sampled_from(["keeper ", "light\n", "x" * 90]), max_size=60).map("".join)


@given(TEXTS, st.lists(st.integers(0, 10**6), max_size=200))
def test_pages_are_small_and_hold_everything_in_order(text, numbers):
    pages = split_value({"id": "/us/usc/t91/s1", "text": text, "numbers": numbers}, MAX_LENGTH)
    assert all(len(json.dumps(page, separators=(",", ":"))) <= 1.25 * MAX_LENGTH for page in pages)
    assert {page["id"] for page in pages} == {"/us/usc/t91/s1"}
    for name, expected in (("text", text), ("numbers", numbers)):
        parts = [page[name] for page in pages]
        is_repeated = all(part == expected for part in parts)
        assert is_repeated or [item for part in parts for item in part] == list(expected)


def test_a_large_item_of_a_list_continues_as_further_items():
    pages = split_value([{"id": 1, "text": "keeper " * 100}, {"id": 2, "text": "light"}], MAX_LENGTH)
    items = [item for page in pages for item in page]
    assert "".join(item["text"] for item in items if item["id"] == 1) == "keeper " * 100
    assert len(pages) > 1 and items[-1] == {"id": 2, "text": "light"}
