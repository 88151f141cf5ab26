"""Parsing and ordering release labels and titles."""

import pytest

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import get_release_sort_key, parse_release, parse_titles


def test_releases_sort_oldest_first():
    labels = ["99-300", "116-344not260not283", "116-344not283", "116-344not283u1", "116-344", "119-99", "119-100"]
    assert sorted(labels[3:] + labels[:3], key=get_release_sort_key) == labels


@pytest.mark.parametrize(("text", "label"), [(" 119–100 ", "119-100"), ("119-102NOT101", "119-102not101")])
def test_parse_release(text, label):
    assert parse_release(text) == label


def test_parse_titles():
    assert parse_titles("17, 05,5A,title 2,18 App.,") == ["2", "5", "5a", "17", "18a"]


@pytest.mark.parametrize("text", ["latest", "119", "../119-100", "119-100'; --"])
def test_parse_release_rejects_invalid_text(text):
    with pytest.raises(UscodeError, match="is not a release"):
        parse_release(text)


@pytest.mark.parametrize("text", ["0", "five", "5b", "1 5"])
def test_parse_titles_rejects_invalid_text(text):
    with pytest.raises(UscodeError, match="is not a title"):
        parse_titles(text)
