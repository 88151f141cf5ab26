"""The invented titles, built once through the `citations` table."""

import pytest

from tests.building import build_home
from tests.citations.invented import TITLE_91, TITLE_92, title_xml
from uscode_platform.core.home import Home
from uscode_platform.warehouse.snapshot import Snapshot


@pytest.fixture(scope="session")
def invented_home(tmp_path_factory):
    source_directory = tmp_path_factory.mktemp("invented-xml")
    for number, outline in ((91, TITLE_91), (92, TITLE_92)):
        (source_directory / f"usc{number}.xml").write_text(title_xml(number, outline), encoding="utf-8")
    home = Home(tmp_path_factory.mktemp("invented"))
    build_home(home, source_directory, tables=["citations", "acts"])
    return home


@pytest.fixture(scope="session")
def invented(invented_home):
    return Snapshot(home=invented_home)
