"""`Client.get_history`, `compare_releases` and `compare_provision`, on four invented releases."""

import pytest

from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform import Client
from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.home import Home


def create_lamps_section(num, hour, later_credit=""):
    text = f"The keeper shall trim every lamp at {hour}, and shall record the oil used."
    return create_section(91, num, text, "Lamps", f"(Pub. L. 800–1, 700 Stat. 5{later_credit}.)")


def create_fees_section(amount):
    text = f"A fee of {amount} dollars is payable for each entry made in the register of marks."
    return create_section(91, 1, text, "Fees", "(Added Pub. L. 900–3, 800 Stat. 9.)")


RENUMBERING_CREDIT = ", § 1; renumbered § 2, Pub. L. 900–3, 800 Stat. 9"
STABLE_SECTION = create_section(91, 9)
# Lamps is amended, renumbered from 1 to 2, and repealed. Fees takes number 1, and is amended.
RELEASES = {
    "900-1": [create_lamps_section(1, "dusk"), STABLE_SECTION],
    "900-2": [create_lamps_section(1, "midnight"), STABLE_SECTION],
    "900-3": [create_fees_section("ten"), create_lamps_section(2, "midnight", RENUMBERING_CREDIT), STABLE_SECTION],
    "900-4": [create_fees_section("twelve"), create_section(91, 2, status="repealed"), STABLE_SECTION],
}
LAMPS_HISTORY = [("900-2", "amended"), ("900-3", "renumbered"), ("900-4", "repealed")]
FEES_HISTORY = [("900-3", "added"), ("900-4", "amended")]


@pytest.fixture(scope="module")
def history_home(tmp_path_factory):
    directory = tmp_path_factory.mktemp("history")
    home = Home(directory / "home")
    for release, sections in RELEASES.items():
        build_home(home, write_release(directory, release, {91: sections}), tables=["changes"])
    return home


@pytest.mark.parametrize(
    ("release", "citation", "expected"),
    [
        ("900-1", "91 USC 1", LAMPS_HISTORY),
        ("900-2", "91 USC 1", LAMPS_HISTORY),
        ("900-3", "91 USC 2", LAMPS_HISTORY),
        ("900-4", "91 USC 2", LAMPS_HISTORY),
        ("900-3", "91 USC 1", FEES_HISTORY),
        ("900-4", "91 USC 1", FEES_HISTORY),
        ("900-4", "91 USC 9", []),
    ],
)
def test_history_follows_a_section_and_not_its_number(history_home, release, citation, expected):
    changes = Client(history_home, release).get_history(citation)
    assert [(change.release, change.change) for change in changes] == expected


def test_history_requires_a_section(history_home):
    with pytest.raises(UscodeError, match="must name a section"):
        Client(history_home).get_history("title 91")


def test_history_requires_the_changes_table(home, tmp_path):
    for release in ("900-1", "900-2"):
        build_home(home, write_release(tmp_path, release, {91: RELEASES[release]}), tables=["sections"])
    with pytest.raises(UscodeError, match="900-2 has no complete changes table"):
        Client(home).get_history("91 USC 1")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (None, None, {("900-3", "900-4", "amended"), ("900-3", "900-4", "repealed")}),
        (None, "900-2", {("900-1", "900-2", "amended")}),
        ("900-1", "900-3", {("900-1", "900-3", "added"), ("900-1", "900-3", "renumbered")}),
    ],
)
def test_compare_releases(history_home, old, new, expected):
    changes = Client(history_home).compare_releases(old, new)
    assert {(change.previous_release, change.release, change.change) for change in changes} == expected


def test_the_first_release_has_no_default_to_compare_with(history_home):
    with pytest.raises(NotFoundError, match="No release before 900-1"):
        Client(history_home, "900-1").compare_releases()


@pytest.mark.parametrize("old", ["900-2", "900-3"])
def test_old_must_be_older_than_new(history_home, old):
    client = Client(history_home, "900-2")
    with pytest.raises(UscodeError, match="older release first"):
        client.compare_releases(old)
    with pytest.raises(UscodeError, match="older release first"):
        client.compare_provision("91 USC 9", old)


def test_a_redline_follows_a_renumbered_section(history_home):
    redline = Client(history_home).compare_provision("91 USC 2", "900-1", "900-3")
    assert (redline.previous_id, redline.provision_id) == ("/us/usc/t91/s1", "/us/usc/t91/s2")
    edits = [(piece.kind, piece.text) for piece in redline.pieces if piece.kind != "same"]
    assert edits == [("deleted", "dusk"), ("inserted", "midnight")]
