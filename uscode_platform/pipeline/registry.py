"""Every stage, table and view, collected from the subject packages that declare them."""

from uscode_platform.citations import stages as citations
from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table, View
from uscode_platform.definitions import stages as definitions
from uscode_platform.flags import stages as flags
from uscode_platform.history import stages as history
from uscode_platform.laws import stages as laws
from uscode_platform.network import stages as network
from uscode_platform.purposes import stages as purposes
from uscode_platform.search import stages as search
from uscode_platform.source.tables import RAW_XML
from uscode_platform.uslm import stages as uslm
from uscode_platform.warehouse.catalog import Catalog

STAGES: tuple[Stage, ...] = (
    *uslm.STAGES,
    *laws.STAGES,
    *citations.STAGES,
    *flags.STAGES,
    *purposes.STAGES,
    *definitions.STAGES,
    *network.STAGES,
    *history.STAGES,
    *search.STAGES,
)
"""Each stage comes after those whose tables it reads."""

VIEWS: dict[str, View] = {
    view.name: view
    for view in (
        *uslm.VIEWS,
        *laws.VIEWS,
        *citations.VIEWS,
        *purposes.VIEWS,
        *definitions.VIEWS,
        *network.VIEWS,
        *history.VIEWS,
        *search.VIEWS,
    )
}

WRITER: dict[str, Stage] = {table.name: stage for stage in STAGES for table in stage.writes}
"""The stage that writes each table, by table name. No stage writes `raw_xml`."""

TABLES: dict[str, Table] = {RAW_XML.name: RAW_XML} | {table.name: table for stage in STAGES for table in stage.writes}

CATALOG = Catalog(TABLES, VIEWS)
