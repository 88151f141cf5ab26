"""Warnings about the laws between a release and the date that selected it."""

import pytest

from tests.building import build_home
from tests.statutes import create_section, write_release
from uscode_platform import Client
from uscode_platform.core.errors import NotFoundError
from uscode_platform.core.home import Home

ENACTED = "Pub. L. 800–1, § 1, Jan. 5, 2010, 700 Stat. 1"
BETWEEN = "Pub. L. 801–4, § 2, Mar. 1, 2012, 701 Stat. 9"
AFTER = "Pub. L. 802–9, § 3, June 1, 2016, 702 Stat. 9"
TEXTS = {1: "A keeper shall tend the light.", 2: "Buoys shall be painted red.", 3: "No vessel may moor to a beacon."}


@pytest.fixture(scope="module")
def dated_home(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dated")
    earlier = [create_section(91, num, text, credit=f"({ENACTED}.)") for num, text in TEXTS.items()]
    later = [
        create_section(91, 1, f"{TEXTS[1]} Always.", credit=f"({ENACTED}; {BETWEEN}; {AFTER}.)"),
        create_section(91, 2, f"{TEXTS[2]} Or green.", credit=f"({ENACTED}; {AFTER}.)"),
        create_section(91, 4, "Fog signals shall sound hourly.", heading="Fog", credit=f"(Added {BETWEEN}.)"),
        create_section(91, 9, TEXTS[3], credit=f"({ENACTED}, § 3; {BETWEEN}; renumbered § 9, {AFTER}.)"),
    ]
    home = Home(directory / "home")
    for release, sections in (("800-1", earlier), ("802-9", later)):
        build_home(home, write_release(directory, release, {91: sections}), tables=("laws", "changes"))
    return home


@pytest.mark.parametrize(
    ("citation", "day", "expected"),
    [
        ("91 USC 1", "2015-06-01", ["amended by Pub. L. 801–4, § 2 on Mar. 1, 2012"]),
        ("91 USC 1", "2012-02-29", []),
        ("91 USC 2", "2015-06-01", []),
        ("91 USC 3", "2015-06-01", ["amended by Pub. L. 801–4"]),
    ],
)
def test_warnings(dated_home, citation, day, expected):
    warnings = Client(dated_home, day).get_provision(citation).warnings
    assert all(text in warning for text, warning in zip(expected, warnings, strict=True))


def test_a_section_enacted_between_the_release_and_the_date(dated_home):
    with pytest.raises(NotFoundError, match=r"enacted by Pub\. L\. 801–4"):
        Client(dated_home, "2015-06-01").get_provision("91 USC 4")
