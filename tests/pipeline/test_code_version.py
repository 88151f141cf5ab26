"""What makes a stage's results stale."""

import shutil
from dataclasses import replace

import pytest

from tests.building import build_home
from tests.statutes import write_release
from uscode_platform.pipeline import code_version
from uscode_platform.pipeline.registry import WRITER

READ = WRITER["sections"]


def compute_uncached_version(stage):
    for function in (code_version._hash_code, code_version._summarize_module):
        function.cache_clear()
    return code_version.compute_code_version(stage)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the package's source, from which code versions are computed."""
    directory = tmp_path / "uscode_platform"
    shutil.copytree(code_version.PACKAGE_DIRECTORY, directory, ignore=shutil.ignore_patterns("training", "*.npz"))
    with monkeypatch.context() as patch:
        patch.setattr(code_version, "PACKAGE_DIRECTORY", directory)
        yield directory
    compute_uncached_version(READ)


@pytest.mark.parametrize(
    ("module", "addition", "is_stale"),
    [
        ("cli/show.py", "UNUSED = 1", False),
        ("uslm/text.py", "# A comment.", False),
        ("uslm/text.py", '"""A docstring."""', False),
        ("uslm/text.py", "UNUSED = 1", True),
        ("core/markup.py", "UNUSED = 1", True),
    ],
)
def test_only_code_that_the_stage_imports_counts(package, module, addition, is_stale):
    before = compute_uncached_version(READ)
    with (package / module).open("a") as file:
        file.write(f"\n{addition}\n")
    assert (compute_uncached_version(READ) != before) == is_stale


@pytest.mark.parametrize(("library", "is_stale"), [("lxml", True), ("torch", False)])
def test_only_libraries_that_the_stage_imports_count(package, monkeypatch, library, is_stale):
    before = compute_uncached_version(READ)
    get_version = code_version._get_library_version
    monkeypatch.setattr(
        code_version, "_get_library_version", lambda name: "0" if name == library else get_version(name)
    )
    assert (compute_uncached_version(READ) != before) == is_stale


def test_a_model_file_counts_by_its_content(tmp_path):
    path = tmp_path / "model"
    stage = replace(READ, list_model_files=lambda: [path])
    versions = [code_version.compute_code_version(stage)]
    for content in ("one", "other", "one"):
        path.write_text(content)
        versions.append(code_version.compute_code_version(stage))
    assert len(set(versions)) == 3 and versions[1] == versions[3]


def test_a_stale_stage_is_recomputed_and_force_recomputes_all(home, tmp_path, monkeypatch):
    source = write_release(tmp_path, "900-1", {91: "The lamp of section 1."})
    find = WRITER["mentions"]

    def list_computed_stages(force=False):
        return set(build_home(home, source, tables=["mentions"], force=force)[0].task_counts)

    assert list_computed_stages() == {READ.name, find.name}
    assert list_computed_stages() == set()
    assert list_computed_stages(force=True) == {READ.name, find.name}
    hash_code = code_version._hash_code
    monkeypatch.setattr(code_version, "_hash_code", lambda stage: hash_code(stage) + "new" * (stage == READ))
    assert list_computed_stages() == {READ.name}  # Its rows are the same, so the next stage's inputs are too.
