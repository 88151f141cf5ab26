"""The clustering stages, on a synthetic Code with three subjects."""

import random

import polars as pl
import pytest

from tests.network.synthetic_code import expand_id, make_citation, make_section, run_network_stages
from uscode_platform.network.tables import METHODS

VOCABULARIES = {
    "91": ["light", "lamp", "lens", "keeper", "beacon", "tower"],
    "92": ["ferry", "fare", "landing", "crossing", "toll", "ramp"],
    "93": ["hive", "honey", "swarm", "apiary", "wax", "queen"],
}
OUTLIER = "91/ch6"


def generate_chapters():
    """Yield each chapter's short ID and the texts of its two sections. `OUTLIER` uses the vocabulary of title 93."""
    rng = random.Random(0)
    for title, vocabulary in VOCABULARIES.items():
        for number in range(1, 7):
            chapter = f"{title}/ch{number}"
            words = VOCABULARIES["93"] if chapter == OUTLIER else vocabulary
            yield chapter, ["The Secretary shall " + " ".join(rng.choices(words, k=20)) for _ in range(2)]


def make_sections(chapters):
    sections = []
    for short_id, texts in chapters:
        title, chapter = short_id.split("/")
        for index, text in enumerate(texts):
            sections.append(make_section(f"{title}/s{chapter[2:]}{index}", chapter, text, heading=text[20:]))
    return sections


def get_default_chapter_clusters(tables):
    rows = tables["clusters"].filter(unit="chapter", method="default").group_by("cluster").agg("unit_id")
    return {frozenset(members) for members in rows["unit_id"]}


@pytest.fixture(scope="module")
def tables():
    citations = [make_citation(f"92/s{number}0", "92/s11") for number in range(2, 7)]
    return run_network_stages(make_sections(generate_chapters()), citations)


def test_default_method_recovers_the_subjects(tables):
    expected = {title: {f"{title}/ch{number}" for number in range(1, 7)} - {OUTLIER} for title in VOCABULARIES}
    expected["93"].add(OUTLIER)
    assert get_default_chapter_clusters(tables) == {frozenset(map(expand_id, members)) for members in expected.values()}
    # 10 + 15 + 21 pairs share a cluster, 45 share a title, and 10 + 15 + 15 share both.
    score = tables["cluster_scores"].filter(method="default", against="titles")["fowlkes_mallows"].item()
    assert score == pytest.approx(40 / (46 * 45) ** 0.5)


def test_topics_are_the_subject_vocabularies(tables):
    topics = tables["cluster_topics"]
    assert topics.drop("terms").rows() == [(1, 5, "91", 5), (2, 7, "93", 6), (3, 6, "92", 6)]
    assert [set(terms[:6]) for terms in topics["terms"]] == [set(VOCABULARIES[title]) for title in topics["main_title"]]


def test_outlier_chapter_is_nearest_to_another_title(tables):
    outliers = tables["chapter_neighbours"].filter(pl.col("outside_distance") < pl.col("inside_distance") - 0.5)
    assert outliers["chapter_id"].to_list() == [expand_id(OUTLIER)]
    assert outliers["outside_id"].item().startswith(expand_id("93/"))


def test_unit_and_cluster_counts(tables):
    actual = tables["clusters"].group_by("unit", "method").agg(pl.len(), pl.col("cluster").max())
    expected = {"section": (36, 6), "chapter": (18, 3), "title": (3, 2)}
    assert set(actual.rows()) == {(unit, method, *counts) for unit, counts in expected.items() for method in METHODS}


@pytest.mark.parametrize("cited_title", ["92", "93"])
def test_citations_assign_a_chapter_without_distinctive_terms(cited_title):
    sections = make_sections([*generate_chapters(), ("91/ch7", ["The Secretary shall report."])])
    citations = [make_citation("91/s70", f"{cited_title}/s{number}0") for number in range(1, 4)]
    clusters = get_default_chapter_clusters(run_network_stages(sections, citations))
    (cluster,) = (members for members in clusters if expand_id("91/ch7") in members)
    assert expand_id(f"{cited_title}/ch1") in cluster


def test_default_method_is_independent_of_titles_and_chapter_order():
    chapters = list(generate_chapters())
    short_ids = [short_id for short_id, _ in chapters]
    permutation = dict(zip(random.Random(1).sample(short_ids, len(short_ids)), short_ids, strict=True))
    permuted_sections = make_sections(sorted((permutation[short_id], texts) for short_id, texts in chapters))
    for section in permuted_sections:
        section["text"] += f" title {section['title']}" * (int(section["title"]) - 90) ** 4
    before, after = (
        run_network_stages(sections)["level_dendrograms"].filter(unit="chapter", method="default")
        for sections in (make_sections(chapters), permuted_sections)
    )
    new_ids = {expand_id(old): expand_id(new) for old, new in permutation.items()}
    before = before.with_columns(pl.col("unit_id").replace(new_ids))
    assert before.drop("title").sort("leaf").equals(after.drop("title").sort("leaf"))


def test_section_dendrograms_are_independent_of_other_titles(tables):
    sections = [section for section in make_sections(generate_chapters()) if section["title"] == "93"]
    assert run_network_stages(sections)["section_dendrograms"].equals(tables["section_dendrograms"].filter(title="93"))


@pytest.mark.parametrize(
    ("sections", "unit_count"),
    [
        ([make_section("91/s1", "ch1", "Lights.")], 3),
        ([make_section("91a/s1", None, "Lights."), make_section("91a/s2", None, "Bells.")], 3),
        ([make_section("91/s1", "ch1"), make_section("91/s2", "ch2"), make_section("92/s1", "ch1")], 8),
        ([make_section("91/s1", "ch1", status="repealed")], 0),
        ([make_section("91/s1", "ch1", status="repealed"), make_section("92/s1", "ch1", "Ferries.")], 3),
        ([make_section(f"91/s{number}", "ch1", "The same words.") for number in range(4)], 6),
    ],
    ids=["one section", "an appendix", "no words", "nothing in force", "a repealed title", "identical texts"],
)
def test_degenerate_inputs(sections, unit_count):
    tables = run_network_stages(sections)
    assert tables["graph_metrics"]["pagerank"].to_list() == pytest.approx([1 / len(sections)] * len(sections))
    assert tables["clusters"].drop_nulls().height == unit_count * len(METHODS)
