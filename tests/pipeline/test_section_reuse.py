"""Reusing the rows of unchanged sections from a stored result."""

import random
import subprocess
import sys
from dataclasses import replace

import polars as pl
import pytest

from tests.statutes import create_section, write_release
from uscode_platform.core.home import Home
from uscode_platform.core.stage import SectionKey
from uscode_platform.definitions.stages import DETECT
from uscode_platform.pipeline import graph, section_reuse
from uscode_platform.pipeline.build import Build
from uscode_platform.pipeline.registry import STAGES
from uscode_platform.uslm.tables import PROVISIONS

SECTION_STAGES = [stage for stage in STAGES if stage.section_keys]
TABLES = [table.name for stage in SECTION_STAGES for table in stage.writes]
SENTENCES = (
    "The term “{word}” means a light described in section {number} of this title.",
    "For purposes of this section, a {word} is abandoned if no keeper has tended it under section {number}.",
    "The Board (the “{word}”) shall act in the manner that section {number} prescribes.",
    "Notwithstanding section {number} or {number}a, and subject to paragraph (1), a keeper may move a {word}.",
    "Such term does not include a {word}.",
    "A keeper shall tend the {word}.",
)


def create_random_section(generator, number):
    subsections = "".join(
        f'<subsection identifier="/us/usc/t91/s{number}/{letter}"><num value="{letter}">({letter})</num><content>'
        + " ".join(
            sentence.format(word=generator.choice(("beacon", "buoy", "fog bell")), number=generator.randint(1, 20))
            for sentence in generator.choices(SENTENCES, k=generator.randint(1, 2))
        )
        + "</content></subsection>"
        for letter in "abc"[: generator.randint(1, 3)]
    )
    return create_section(91, number, body=subsections)


def edit_sections(generator, sections):
    """Return `sections` with one amended, one inserted (perhaps under a used number), one deleted and one moved."""
    sections = list(sections)
    index = generator.randrange(len(sections))
    sections[index] = (sections[index][0], create_random_section(generator, sections[index][0]))
    number = generator.randint(1, 20)
    sections.insert(generator.randrange(len(sections)), (number, create_random_section(generator, number)))
    del sections[generator.randrange(len(sections))]
    moved_section = sections.pop(generator.randrange(len(sections)))
    sections.insert(generator.randrange(len(sections)), moved_section)
    return sections


def build_tables(home, source, tables, force=False, publish=True):
    """Compute `tables` for the release in `source`, and return their files, whose versions are content hashes."""
    with Build.open(home) as build:
        ingested = build.ingest_release(str(source), None, (), force=True)
        build.add_release(ingested)
        for stage in graph.select_stages(tables):
            build.compute_stage(stage, ingested.release, ["91"], force)
        if publish:
            build.publish()
        return {table: build.cache.get_files(table, ingested.release)["91"] for table in tables}


@pytest.fixture
def computed_sections(monkeypatch):
    """The numbers of the sections that each call of `detect_definitions` receives."""
    calls = []
    call_stage = section_reuse._call_stage

    def record_call(stage, inputs):
        if stage is DETECT:
            calls.append(inputs["provisions"].filter(pl.col("depth") == 0)["num"].to_list())
        return call_stage(stage, inputs)

    monkeypatch.setattr(section_reuse, "_call_stage", record_call)
    return calls


def test_files_equal_those_of_a_full_run_after_random_edits(home, tmp_path, computed_sections):
    generator = random.Random(21)
    sections = [(number, create_random_section(generator, number)) for number in range(1, 13)]
    for step, release in enumerate(("900-2", "900-2", "900-1")):
        source = write_release(tmp_path / f"source{step}", release, {91: [xml for _, xml in sections]})
        files = build_tables(home, source, TABLES)
        assert all(file.row_count for file in files.values())
        if step:
            assert len(computed_sections[-1]) < len(sections)
            assert files == build_tables(Home(tmp_path / f"empty{step}"), source, TABLES, publish=False)
        sections = edit_sections(generator, sections)


@pytest.mark.parametrize(
    ("release", "terms", "force", "expected"),
    [
        ("900-2", {1: "beacon", 2: "bell", 3: "pier"}, False, [["2"]]),
        ("900-1", {1: "beacon", 2: "bell", 3: "pier"}, False, [["2"]]),
        ("900-2", {4: "quay", 1: "beacon", 2: "buoy", 3: "pier"}, False, [["4"]]),
        ("900-2", {3: "pier", 1: "beacon"}, False, []),
        ("900-2", {1: "beacon", 2: "bell", 3: "pier"}, True, [["1", "2", "3"]]),
    ],
)
def test_only_changed_sections_are_computed(home, tmp_path, computed_sections, release, terms, force, expected):
    def write_terms(name, release, terms):
        sections = [create_section(91, number, f"The term “{term}” means a light.") for number, term in terms.items()]
        return write_release(tmp_path / name, release, {91: sections})

    build_tables(home, write_terms("old", "900-1", {1: "beacon", 2: "buoy", 3: "pier"}), ["defined_terms"])
    computed_sections.clear()
    [file] = build_tables(home, write_terms("new", release, terms), ["defined_terms"], force, publish=False).values()
    assert computed_sections == expected
    rows = pl.read_parquet(home.store / "rows" / "defined_terms" / f"{file.version}.parquet")
    assert rows["term"].to_list() == list(terms.values())


def test_a_result_of_other_code_is_not_a_donor(home, tmp_path):
    build_tables(home, write_release(tmp_path, "900-1", {91: "The term “buoy” means a float."}), ["defined_terms"])
    with Build.open(home) as build:
        task = build.cache.get_tasks(DETECT, "900-1")["91"]
        assert build.cache.find_donor(task, "900-2")
        build.cache._code_versions[DETECT] = "other"
        assert build.cache.find_donor(task, "900-2") is None


def test_torch_is_not_imported_when_no_changed_section_needs_the_model(home, tmp_path):
    uncertain_section = create_section(91, 1, SENTENCES[1].format(word="buoy", number=2))
    old, new = (
        write_release(tmp_path, release, {91: [uncertain_section, create_section(91, 2, text)]})
        for release, text in (("900-1", "Old."), ("900-2", "New."))
    )
    [file] = build_tables(home, old, ["defined_terms"]).values()
    assert (
        pl.read_parquet(home.store / "rows" / "defined_terms" / f"{file.version}.parquet")["decided_by"][0] == "model"
    )
    script = (
        "import sys; from tests.pipeline.test_section_reuse import Home, build_tables;"
        "build_tables(Home.from_environment(), sys.argv[1], ['defined_terms'], publish=False);"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, new], check=True)


@pytest.mark.parametrize(
    "changes", [{"reads_all": (PROVISIONS,)}, {"section_keys": (SectionKey(PROVISIONS, "section_id"),)}]
)
def test_an_invalid_declaration_is_rejected(changes):
    with pytest.raises(ValueError, match="Stage detect_definitions"):
        replace(DETECT, **changes)
