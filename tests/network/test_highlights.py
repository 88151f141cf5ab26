"""The asset metadata of the network's tables."""

import base64
import re

import pytest

from uscode_platform.network.highlights import build_table_highlights


def test_table_without_a_summary_has_no_highlights(sample):
    assert build_table_highlights(sample, "sections") == {}


def test_arc_count_matches_the_table(sample):
    assert build_table_highlights(sample, "network_properties")["arcs"] == len(sample.query("FROM section_arcs"))


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("graph_metrics", "degrees"),
        ("thesis_arcs", "degrees"),
        ("section_arcs", "purposes"),
        ("clusters", "chapters"),
        ("level_dendrograms", "titles"),
    ],
)
def test_plots_are_small_inline_pngs(sample, table, key):
    encoded = re.fullmatch(r"!\[.+\]\(data:image/png;base64,(.+)\)", build_table_highlights(sample, table)[key])[1]
    assert base64.b64decode(encoded).startswith(b"\x89PNG")
    assert len(encoded) < 60_000


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("cluster_scores", "against_titles"),
        ("cluster_topics", "largest"),
        ("chapter_neighbours", "closest_to_another_title"),
    ],
)
def test_rankings_are_markdown_tables(sample, table, key):
    _, separator, *rows = build_table_highlights(sample, table)[key].splitlines()
    assert separator.startswith("| --- |")
    assert rows
