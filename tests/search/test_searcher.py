"""Searching the sample."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.results import Weights
from uscode_platform.search.searcher import Searcher
from uscode_platform.warehouse.snapshot import Snapshot


@pytest.fixture(scope="module")
def sample(sample_home):
    return Snapshot("900-1", sample_home)


@pytest.fixture(scope="module")
def searcher(sample):
    return Searcher(sample)


def get_short_ids(hits):
    return [hit.section_id.removeprefix("/us/usc/") for hit in hits]


@pytest.mark.parametrize(
    ("query", "expected_ids"),
    [
        ("91usc102", ["t91/s102"]),
        ("92 U.S.C. § 203a-1", ["t92/s203a–1"]),
        ("91 U.S.C. §§ 201-203 (2018)", ["t91/s201", "t91/s202", "t91/s203"]),
        ("/us/usc/t91/s102/a", ["t91/s102"]),
        ("91 U.S.C. 110", ["t91/s205"]),
        ("section 4 of the Apiary Protection Act", ["t92/s203"]),
        ("Apiary Protection Act section 4", ["t92/s203"]),
        ("apiary protection act § 5(a)", ["t92/s204"]),
        ("Apiary Protection Act 6", ["t92/s205"]),
        ("sec. 4 of the Honey Act", ["t92/s303"]),
        ("91 102", ["t91/s102"]),
        ("91 usc 302(B)", ["t91/s302"]),
        ("chapter 1 of title 94", ["t94/s11", "t94/s12", "t94/s13"]),
        ("91 U.S.C. 9999", []),
        ("5 U.S.C. 552", []),
    ],
)
@pytest.mark.parametrize("mode", ["auto", "id"])
def test_citation_returns_only_cited_sections(searcher, query, expected_ids, mode):
    results = searcher.search(query, mode=mode)
    assert (get_short_ids(results.hits), results.total, results.read_as) == (
        expected_ids,
        len(expected_ids),
        "citation",
    )


@pytest.mark.parametrize(
    ("query", "notice"),
    [
        ("91 U.S.C. 110", "has moved to 91 U.S.C. § 205"),
        ("91 U.S.C. 9999", "There is no 91 U.S.C. § 9999"),
        ("91 U.S.C. 102(z)", "There is no provision 91 U.S.C. § 102(z)"),
        ("5 U.S.C. 552", "Title 5 is not loaded"),
    ],
)
def test_moved_or_unresolved_citation_has_notice(searcher, query, notice):
    assert notice in searcher.search(query).notices[0]


def test_snippet_starts_at_cited_provision(searcher):
    [hit] = searcher.search("91 U.S.C. 302(b)").hits
    assert hit.provision_id == "/us/usc/t91/s302/b"
    assert hit.snippet.startswith("(b) Exception")


@pytest.mark.parametrize(
    ("query", "expected_id"),
    [
        ("lamp oil", "t91/s105"),
        ("adulterating honey", "t92/s303"),
        ("can I moor my boat at a buoy?", "t91/s302"),
        ("Apiary Protection Act", "t92/s201"),
        ("apiary act", "t92/s201"),
        ("APA", "t92/s201"),
        ("Pure Honey Act", "t92/s301"),
        ("APA indemnity", "t92/s205"),
        ("94 U.S.C. 23 lamp oil", "t94/s23"),
    ],
)
def test_free_text_first_hit(searcher, query, expected_id):
    hits = searcher.search(query).hits
    assert get_short_ids(hits)[0] == expected_id
    assert len({(hit.section_id, hit.note_id) for hit in hits}) == len(hits)


@pytest.mark.parametrize(
    ("query", "expected_provision_id"),
    [
        ("sec. 105", "t91/s105"),
        ("Section 105 claim", "t91/s105"),
        ("302(b)", "t91/s302/b"),
        ("302b", "t91/s302/b"),
        ('"91 USC 105"', "t91/s105"),
        ("91 usc 302(B)", "t91/s302/b"),
    ],
)
def test_section_number_leads_to_its_provision(searcher, query, expected_provision_id):
    assert searcher.search(query).hits[0].provision_id.startswith(f"/us/usc/{expected_provision_id}")


def test_public_law_lists_what_it_acted_on(searcher, sample):
    [law] = sample.query("SELECT max(law_id) AS law_id FROM amendments WHERE starts_with(law_id, '/us/pl/')")
    rows = sample.query("SELECT section_id FROM amendments WHERE law_id = ?", [law["law_id"]])
    results = searcher.search("Public Law {}-{}".format(*law["law_id"].split("/")[3:]), limit=1000)
    assert {hit.section_id for hit in results.hits if not hit.note_id} == {row["section_id"] for row in rows}


def test_notes_are_searched_unless_excluded(searcher, sample):
    for note in sample.query("SELECT * FROM passages WHERE note_id NOTNULL ORDER BY passage_id LIMIT 5"):
        phrase = " ".join(re.findall(r"\w+", max(note["text"].split("\n"), key=len))[-8:])
        hits = {hit.note_id: hit for hit in searcher.search(f'"{phrase}" in:notes', limit=100).hits}
        assert None not in hits
        assert (hits[note["note_id"]].section_id, hits[note["note_id"]].citation) == (
            note["section_id"],
            note["citation"],
        )
        assert note["note_id"] in {hit.note_id for hit in searcher.search(f'"{phrase}"', limit=100).hits}
        assert not any(hit.note_id for hit in searcher.search(f'"{phrase}" in:text', limit=100).hits)


@pytest.mark.parametrize(
    ("query", "options", "expected"),
    [
        ("lighthuose", {}, "lighthouse"),
        ("Lighthuose keeper", {}, "Lighthouse keeper"),
        ("lighthuose", {"correct_spelling": False}, None),
        ("lighthuose OR buoy", {}, None),
        ("LIGHTHUOSE", {}, None),
        ("foulbroods", {}, None),
        ("money", {}, None),
    ],
)
def test_spelling_correction(searcher, query, options, expected):
    results = searcher.search(query, **options)
    assert results.corrected_query == expected
    assert any(notice.startswith("Searched for") for notice in results.notices) == bool(expected)


@pytest.mark.parametrize("query", ['who must buy the "lamp oil" in winter', '"lamp oil" zyzzyva'])
def test_only_quoted_words_of_a_question_are_required(searcher, query):
    assert searcher.search(query).total == searcher.search('"lamp oil"').total > 0


@pytest.mark.parametrize("query", ["92 U.S.C. 204", "foulb* in:text"])
def test_filter_that_hides_the_only_result_has_notice(searcher, query):
    assert searcher.search(query, titles=["91"]).notices == ["The filter hides the only result: 92 U.S.C. § 204."]


def test_unknown_words_return_no_hits_and_a_notice(searcher):
    results = searcher.search("zyzzyva qwxz")
    assert (results.total, results.notices) == (0, ["The Code does not use “zyzzyva” or “qwxz”."])


def test_semantic_match_needs_no_shared_word(searcher):
    hit = searcher.search("beehives beekeepers").hits[0]
    assert (hit.title, hit.snippet_matches) == ("92", ())


def test_text_mode_requires_every_word(searcher):
    assert get_short_ids(searcher.search("foulbrood mites", mode="text").hits) == ["t92/s204"]
    assert searcher.search("foulbrood lighthouse", mode="text").total == 0


@pytest.mark.parametrize(
    ("query", "expected_matches"),
    [('"lamp oil"', {"lamp oil"}), ("foulb* NOT buoy", {"foulbrood"}), ("foulbroods", {"foulbrood"})],
)
def test_matches_are_highlighted(searcher, query, expected_matches):
    hit = searcher.search(query).hits[0]
    assert {hit.snippet[start:end] for start, end in hit.snippet_matches} == expected_matches


@pytest.mark.parametrize("query", ["secretary", "keeper OR vessel", "NOT bees", "who pays for a destroyed hive"])
def test_snippet_is_verbatim(searcher, sample, query):
    texts = {row["section_id"]: row["text"] for row in sample.query("SELECT section_id, text FROM sections")}
    texts |= {row["note_id"]: row["text"] for row in sample.query("SELECT note_id, text FROM notes")}
    for hit in searcher.search(query, limit=100).hits:
        assert " ".join(hit.snippet.strip("…").split()) in " ".join(texts[hit.note_id or hit.section_id].split())


@pytest.mark.parametrize("query", ["keeper", "NOT keeper", "91 U.S.C. 201-204 vessel"])
def test_pages_concatenate_to_full_result(searcher, query):
    full_result = searcher.search(query, limit=1000)
    pages = [searcher.search(query, offset=offset, limit=3) for offset in range(0, full_result.total + 3, 3)]
    assert [hit for page in pages for hit in page.hits] == full_result.hits
    assert {page.total for page in pages} == {len(full_result.hits)}
    assert [hit.score for hit in full_result.hits] == sorted((hit.score for hit in full_result.hits), reverse=True)


def test_titles_filter(searcher):
    all_hits = searcher.search("keeper", limit=100).hits
    assert get_short_ids(searcher.search("keeper", titles=["92"], limit=100).hits) == get_short_ids(
        hit for hit in all_hits if hit.title == "92"
    )


@pytest.mark.parametrize(("weights", "column"), [(Weights(0, 1, 0), "in_degree"), (Weights(0, 0, 1), "pagerank")])
def test_weights_can_order_by_the_network_alone(searcher, sample, weights, column):
    metric = {row["section_id"]: row[column] for row in sample.query("SELECT * FROM graph_metrics")}
    hits = searcher.search("secretary", weights=weights, limit=100, include_notes=False).hits
    values = [metric[hit.section_id] for hit in hits]
    assert values == sorted(values, reverse=True)
    assert values[0] > values[-1]


def test_similar_sections(searcher):
    section_ids = get_short_ids(searcher.similar("92 U.S.C. 303(a)", limit=3))
    assert "t92/s301" in section_ids
    assert "t92/s303" not in section_ids
    assert searcher.similar("92 U.S.C. 7") == []


def test_concurrent_first_searches_match_sequential_ones(searcher, sample):
    queries = ["lamp oil", "keeper AND NOT light", "91 usc 102", "sick bees"] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Searcher(sample).search, queries)) == [searcher.search(query) for query in queries]


@pytest.mark.parametrize(
    ("query", "options", "message"),
    [
        (" ", {}, "no word"),
        ("a" * 2001, {}, "2,000 characters"),
        ("§ ?", {}, "no word"),
        ("lamp oil", {"mode": "id"}, "not a citation"),
        ("lamp", {"mode": "fuzzy"}, "mode must be one of .*, got 'fuzzy'"),
        ("lamp", {"titles": ["7"]}, "Title 7 is not loaded"),
        ("lamp", {"offset": -1}, "offset must be 0 or greater, got -1"),
        ("lamp", {"limit": 1001}, "limit must be between 0 and 1,000, got 1001"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_request_is_rejected(searcher, query, options, message):
    with pytest.raises(UscodeError, match=message):
        searcher.search(query, **options)


@pytest.mark.parametrize("weights", [(0, 0, 0), (-1, 1, 1), (float("nan"), 1, 1), (float("inf"), 1, 1)])
def test_invalid_weights_are_rejected(weights):
    with pytest.raises(UscodeError, match="Weights"):
        Weights(*weights)
