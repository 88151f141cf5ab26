"""The reader on the real Code, and on the bundled sample."""

from collections import Counter
from importlib.resources import files
from pathlib import Path

import polars as pl
import pytest

from tests.uslm import oracle
from uscode_platform.uslm.reader import read_title

SAMPLE = Path(str(files("uscode_platform") / "sample"))


def read_file(path):
    with path.open("rb") as file:
        return read_title(file)


@pytest.fixture(scope="module", params=["sample", "119-36"])
def rows_by_path(request):
    """The rows of each file, by path."""
    directory = SAMPLE if request.param == "sample" else request.getfixturevalue("corpus") / request.param
    paths = sorted(directory.rglob("*.xml"))
    assert paths
    return {path: read_file(path) for path in paths}


def test_provisions_contain_every_token_once_and_in_order(rows_by_path):
    for path, rows in rows_by_path.items():
        provisions = rows.provisions.partition_by("section_id", maintain_order=True)
        for expected, text, section_provisions in zip(
            oracle.read_section_tokens(path), rows.sections["text"], provisions, strict=True
        ):
            section = section_provisions.row(0, named=True)
            joined_text = " ".join(
                [*section_provisions["label"], *section_provisions["heading"], *section_provisions["text"]]
            )
            assert Counter(oracle.tokenize_text(joined_text)) == Counter(expected), section["section_id"]
            assert oracle.tokenize_text(f"{section['label']} {section['heading']} {text}") == expected, section[
                "section_id"
            ]


def test_identifiers_are_unique_and_every_parent_and_owner_exists(rows_by_path):
    for path, rows in rows_by_path.items():
        identifiers = [*rows.levels["level_id"], *rows.provisions["provision_id"], *rows.notes["note_id"]]
        assert len(set(identifiers)) == len(identifiers), path.name
        referenced_ids = {*rows.levels["parent_id"][1:], *rows.provisions["parent_id"], *rows.notes["owner_id"]}
        assert referenced_ids <= set(identifiers), path.name


def test_every_link_spans_words_of_its_source(rows_by_path):
    for rows in rows_by_path.values():
        texts = {(note_id, "note"): text for note_id, text in rows.notes.select("note_id", "text").rows()}
        for frame, contexts in (
            (rows.levels, ("text", "heading", "source_credit")),
            (rows.provisions, ("text", "heading")),
            (rows.sections, ("source_credit",)),
        ):
            for context in contexts:
                texts |= {(source, context): text for source, text in frame.select(pl.first(), context).rows()}
        for source, context, start, end, href in rows.links.rows():
            anchor_text = texts[source, context][start:end]
            assert len(anchor_text.strip()) == end - start > 0, (source, href)


@pytest.mark.parametrize(
    ("title", "changed"), [("91", True), ("92", True), ("93", False), ("94", False), ("91A", False)]
)
def test_a_new_label_and_new_id_attributes_change_no_row(title, changed):
    old, new = (read_file(SAMPLE / release / f"usc{title}.xml") for release in ("900-1", "900-2"))
    assert all(map(pl.DataFrame.equals, old, new, strict=False)) != changed


def test_stubs_have_the_same_identifiers_in_both_spellings(corpus):
    for release in ("113-21", "119-36"):
        stubs = read_file(corpus / release / "usc24.xml").sections.select("section_id", "numbers", "status")
        assert stubs.head(2).rows() == [
            ("/us/usc/t24/s1", ["1", "2"], "repealed"),
            ("/us/usc/t24/s3...5", ["3...5"], "repealed"),
        ]


def test_sections_that_were_not_amended_have_the_same_tokens_in_2013_and_2025(corpus):
    old, new = (
        read_file(corpus / release / "usc17.xml").sections.filter(pl.col("num").is_in(["101", "107"]))["text"].to_list()
        for release in ("113-21", "119-36")
    )
    assert len(old) == 2
    assert list(map(oracle.tokenize_text, old)) == list(map(oracle.tokenize_text, new))
