"""The purpose tables of the sample."""

import polars as pl

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.purposes import compute
from uscode_platform.uslm.tables import LEVELS, PROVISIONS


def test_every_citation_in_text_has_one_predicate_and_purpose(sample):
    citation_ids, *other_tables = (
        sample.query(f"SELECT citation_id FROM {table} ORDER BY ALL")
        for table in (
            "citations WHERE context = 'text'",
            "predicates JOIN purposes USING (citation_id) WHERE NOT in_note",
            "purposes WHERE NOT in_note",
        )
    )
    assert citation_ids
    assert other_tables == [citation_ids, citation_ids]


def test_exactly_the_exceptions_have_a_direction(sample):
    rows = sample.query("SELECT DISTINCT purpose = 'exception' AS is_exception, direction FROM purposes")
    assert all(row["is_exception"] == (row["direction"] is not None) for row in rows)
    assert {"is_exception": True, "direction": "yields"} in rows


def test_the_view_quotes_the_sentence(sample):
    rows = sample.query("SELECT * FROM citation_purposes")
    assert all(row["citation"] in row["sentence"] and row["predicate"] in row["sentence"] for row in rows)
    assert all(1 / 9 < row["confidence"] <= 1 for row in rows)
    assert {row["purpose"] for row in rows if row["predicate"] == "Except as provided in"} == {"exception"}


def test_a_citation_has_the_purpose_of_its_predicates_cluster(sample):
    query = """
        SELECT DISTINCT cluster_purpose = predicate_clusters.purpose AS same
        FROM purposes JOIN predicates USING (citation_id) LEFT JOIN predicate_clusters USING (predicate)
    """
    assert sample.query(query) == [{"same": True}]


def test_vectors_and_clusters_are_the_same_in_every_release(sample):
    query = """
        SELECT DISTINCT count(DISTINCT (vector, cluster)) AS versions
        FROM history.predicate_embeddings JOIN history.predicate_clusters USING (release, predicate)
        GROUP BY predicate HAVING count(*) = 2
    """
    assert sample.query(query) == [{"versions": 1}]


def test_a_code_with_no_citations_gives_empty_tables():
    inputs = LEVELS.create_frame(), PROVISIONS.create_frame(), CITATIONS.create_frame()
    predicates = compute.tag_predicates(*inputs)
    embeddings = compute.embed_predicates(predicates.lazy())
    outputs = [predicates, embeddings, compute.cluster_predicates(embeddings.lazy())]
    assert all(map(pl.DataFrame.is_empty, [*outputs, compute.classify_purposes(*inputs, predicates)]))
