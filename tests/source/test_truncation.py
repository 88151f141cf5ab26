"""Distinguishing a truncated title from repeals and recodifications."""

import re
from itertools import pairwise

import pytest

from tests.statutes import create_section, create_title_xml
from uscode_platform.source.truncation import describe_truncation


def create_title(numbers, stubs=()):
    sections = [create_section(91, number) for number in numbers] + [
        create_section(91, stub, status="repealed") for stub in stubs
    ]
    return create_title_xml(91, "900-1", *sections).encode()


PREVIOUS = create_title(range(1, 51))


@pytest.mark.parametrize(
    ("numbers", "stubs", "is_truncated"),
    [
        pytest.param(range(1, 51), [], False, id="unchanged"),
        pytest.param(range(1, 46), [], False, id="a few removed"),
        pytest.param(range(1, 26), [], True, id="end removed"),
        pytest.param([*range(1, 10), *range(40, 51)], [], True, id="middle removed"),
        pytest.param(range(1, 26), range(26, 51), False, id="a stub for each"),
        pytest.param(range(1, 9), ["9...50"], False, id="a stub for a range"),
        pytest.param(range(1, 9), ["9, 10, 11...50"], False, id="a stub for a list"),
        pytest.param(range(1, 9), ["9...20"], True, id="stubs for too few"),
        pytest.param(range(101, 146), [], False, id="recodified"),
        pytest.param(range(101, 111), [], True, id="recodified and truncated"),
    ],
)
def test_describe_truncation(numbers, stubs, is_truncated):
    assert (describe_truncation(PREVIOUS, create_title(numbers, stubs)) is not None) == is_truncated


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_message_gives_the_counts_and_the_first_missing_section(encoding):
    message = describe_truncation(PREVIOUS, create_title(range(1, 21)).decode().encode(encoding))
    assert "lacks 30 of the 50 sections in the previous version, starting with section 21" in message


def test_small_titles_dropped_stubs_and_eliminated_titles_are_accepted():
    assert describe_truncation(create_title(range(1, 5)), create_title([1])) is None
    assert describe_truncation(create_title([1], range(2, 51)), create_title([1])) is None
    assert describe_truncation(PREVIOUS, create_title([1]).replace(b"INVENTED", b"INVENTED [ELIMINATED]")) is None


def test_real_releases_are_accepted(corpus):
    paths = [sorted((corpus / release).glob("*.xml")) for release in ("113-21", "116-139", "119-36", "119-100")]
    pairs = [
        pair
        for name in {path.name for release_paths in paths for path in release_paths}
        for pair in pairwise(path for release_paths in paths for path in release_paths if path.name == name)
    ]
    assert pairs
    assert [new for old, new in pairs if describe_truncation(old.read_bytes(), new.read_bytes())] == []


@pytest.mark.parametrize("name", ["usc09.xml", "usc11a.xml", "usc28.xml", "usc46.xml"])
def test_real_titles_cut_in_half_are_detected(corpus, name):
    xml = (corpus / "119-100" / name).read_bytes()
    offsets = [match.start() for match in re.finditer(rb"<(?:section|courtRule) [^>]*identifier=", xml)]
    assert "probably truncated" in describe_truncation(xml, xml[: offsets[len(offsets) // 2]])
