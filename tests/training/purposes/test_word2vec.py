"""Word vector training, with the real gensim in its own Python 3.13 environment."""

import pytest

from uscode_platform.core.errors import UscodeError
from uscode_platform.training.purposes.word2vec import find_interpreter, train_word_vectors

TEXTS = ["the lamp burns oil"] * 5


def test_training_starts_from_initial_vectors(tmp_path):
    (tmp_path / "initial.txt").write_text("1 300\nlamp" + " 5" * 300 + "\n")
    vectors = train_word_vectors(TEXTS, seed=0, initial_path=tmp_path / "initial.txt")
    lamp, oil = vectors.embed_predicates(["lamp", "oil"])
    assert lamp == pytest.approx(5, abs=0.5)
    assert oil == pytest.approx(0, abs=0.5)
    assert oil.any()


@pytest.mark.parametrize(("content", "message"), [("1 2\nlamp 1 1\n", "2 dimensions"), ("lamp\n", "word2vec's format")])
def test_invalid_initial_vectors_are_rejected(tmp_path, content, message):
    (tmp_path / "initial.txt").write_text(content)
    with pytest.raises(UscodeError, match=message):
        train_word_vectors(TEXTS, seed=0, initial_path=tmp_path / "initial.txt")


def test_missing_interpreter_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_PYTHON", str(tmp_path / "bin" / "python"))
    with pytest.raises(UscodeError, match="Set UV_PYTHON"):
        train_word_vectors(TEXTS, seed=0)


@pytest.mark.parametrize(
    ("versions", "expected"), [(["3.12.1", "3.13.2", "3.14.0"], "versions/3.13.2/bin/python"), (["3.13.2t"], None)]
)
def test_interpreter_is_found_under_pyenv(tmp_path, monkeypatch, versions, expected):
    monkeypatch.delenv("UV_PYTHON", raising=False)
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path))
    for version in versions:
        (tmp_path / "versions" / version / "bin").mkdir(parents=True)
        (tmp_path / "versions" / version / "bin" / "python").touch()
    assert find_interpreter() == (str(tmp_path / expected) if expected else "3.13")
