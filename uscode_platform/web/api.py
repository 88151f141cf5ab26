"""The JSON API. FastAPI builds the OpenAPI description from each route's parameters, response model and docstring.

Each route returns a serialized Response, so FastAPI documents its `response_model` but does not validate against it.
"""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import format_citation
from uscode_platform.export.selection import Selection
from uscode_platform.query.browsing.locations import find_location
from uscode_platform.query.browsing.network_layout import NetworkLayout
from uscode_platform.query.browsing.subgraphs import Graph, build_induced_subgraph, build_neighborhood, build_term_graph
from uscode_platform.query.definitions import Definition
from uscode_platform.query.history import SectionChange
from uscode_platform.query.impact import Dependent
from uscode_platform.query.laws import LawSummary
from uscode_platform.query.provisions import ProvisionText
from uscode_platform.query.redlines import Redline
from uscode_platform.query.serialization import serialize_json
from uscode_platform.query.sql import SqlResult
from uscode_platform.query.statutory_notes import NoteSelection
from uscode_platform.query.terms import TermInProvision
from uscode_platform.search.results import Hit, Results
from uscode_platform.web.context import Context
from uscode_platform.web.parameters import (
    ChangesParameters,
    DefinitionsParameters,
    ImpactParameters,
    LocationParameters,
    NeighborhoodParameters,
    RedlineParameters,
    SearchExportParameters,
    SearchNetworkParameters,
    SearchRangeParameters,
    SqlParameters,
    TermParameters,
)
from uscode_platform.web.uploads import reject_cross_site_request


@dataclass(frozen=True)
class ErrorBody:
    error: str


@dataclass(frozen=True)
class Status:
    """`as_of` maps each title to the release that its text comes from. `tables` lists those built for every title.

    `is_warm` is whether the newest release is preloaded into memory. Until it is, responses are slower.
    """

    release: str
    releases: list[str]
    as_of: dict[str, str]
    tables: list[str]
    is_warm: bool


class XmlResponse(Response):
    media_type = "application/xml"


SQL_TIMEOUT_SECONDS = 10
ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {
        "model": ErrorBody,
        "description": "The request is invalid (400), names nothing (404) or is too large (413).",
    }
}

router = APIRouter(prefix="/api", responses=ERROR_RESPONSES)
sql_router = APIRouter(prefix="/api", responses=ERROR_RESPONSES, dependencies=[Depends(reject_cross_site_request)])


@router.get("/status", response_model=Status)
def get_status(context: Context) -> Response:
    """Return the loaded releases, and the tables that are built in `release`."""
    snapshot = context.index.snapshot
    tables = list(filter(snapshot.has_table, snapshot.catalog.tables))
    status = Status(snapshot.release, snapshot.manifest.releases, snapshot.as_of, tables, context.cache.is_warm)
    return create_json_response(status)


@router.get("/search", response_model=list[Hit])
def search_sections(context: Context, parameters: Annotated[SearchRangeParameters, Query()]) -> Response:
    """Return the sections that match `q`, best first, as `uscode search --json` does."""
    return create_json_response(parameters.run_search(context.index.client, parameters.offset, parameters.limit).hits)


@router.get("/results", response_model=Results)
def get_search_results(context: Context, parameters: Annotated[SearchRangeParameters, Query()]) -> Response:
    """Return the same hits as `/api/search`, with their total count, how `q` was parsed, and any notices."""
    return create_json_response(parameters.run_search(context.index.client, parameters.offset, parameters.limit))


@router.get("/similar", response_model=list[Hit])
def find_similar(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    """Return the ten sections nearest in meaning to the section of `id`."""
    return create_json_response(context.index.client.find_similar(parameters.id))


@router.get("/text", response_model=ProvisionText | NoteSelection | LawSummary)
def get_provision(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    """Return a provision, a level, statutory notes or a law, as `uscode show --notes --json` does."""
    return create_json_response(context.index.client.get_provision(parameters.id, include_notes=True))


@router.get("/impact", response_model=list[Dependent])
def get_impact(context: Context, parameters: Annotated[ImpactParameters, Query()]) -> Response:
    """Return the text that cites `id` or uses its definitions, as `uscode impact --json` does."""
    dependents = context.index.client.get_impact(
        parameters.id,
        depth=parameters.depth,
        purposes=parameters.purpose,
        enclosing=parameters.enclosing,
        direction=parameters.direction,
        include_notes=parameters.notes,
    )
    return create_json_response(dependents)


@router.get("/history", response_model=list[SectionChange])
def get_history(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    """Return the changes to the section of `id` across the loaded releases, oldest first."""
    return create_json_response(context.index.client.get_history(parameters.id))


@router.get("/terms", response_model=list[TermInProvision])
def find_terms(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    """Return the defined terms in the provision `id`, as `uscode define --at --json` does."""
    return create_json_response(context.index.client.find_terms(parameters.id))


@router.get("/definitions", response_model=list[Definition])
def find_definitions(context: Context, parameters: Annotated[DefinitionsParameters, Query()]) -> Response:
    """Return the definitions of `term`, as `uscode define --json` does."""
    return create_json_response(context.index.client.find_definitions(parameters.term, parameters.at))


@router.get("/changes", response_model=list[SectionChange])
def compare_releases(context: Context, parameters: Annotated[ChangesParameters, Query()]) -> Response:
    """Return the sections that differ from the release `old`, as `uscode diff --json` does."""
    return create_json_response(context.index.client.compare_releases(parameters.old))


@router.get("/redline", response_model=Redline)
def compare_provision(context: Context, parameters: Annotated[RedlineParameters, Query()]) -> Response:
    """Return a word-level comparison of `id` from the older release to the newer, following a renumbering."""
    return create_json_response(parameters.run_comparison(context.index.client))


@router.get("/network/neighbourhood", response_model=Graph)
def get_neighborhood(context: Context, parameters: Annotated[NeighborhoodParameters, Query()]) -> Response:
    """Return the sections of `id`, with the sections that they cite and those that cite them."""
    entries = [find_location(context.index, citation).entry for citation in parameters.id]
    if level_ids := [entry.id for entry in entries if entry.kind != "section"]:
        raise UscodeError(f"id must be a section or a part of one, got {format_citation(level_ids[0])}.")
    section_ids = [entry.id for entry in entries]
    return create_json_response(build_neighborhood(context.index, section_ids, parameters.purpose, parameters.limit))


@router.get("/network/search", response_model=Graph)
def get_search_network(context: Context, parameters: Annotated[SearchNetworkParameters, Query()]) -> Response:
    """Return the top results of a search, and the citations among them."""
    results = parameters.run_search(context.index.client, 0, parameters.limit)
    section_ids = [hit.section_id for hit in results.hits]
    omitted_count = results.total - len(section_ids)
    return create_json_response(build_induced_subgraph(context.index, section_ids, parameters.purpose, omitted_count))


@router.get("/network/search/export", responses={200: {"content": {XmlResponse.media_type: {}}}})
def export_search_network(context: Context, parameters: Annotated[SearchExportParameters, Query()]) -> XmlResponse:
    """Return the network of a search's top results as a GraphML or GEXF file."""
    from uscode_platform.export.networks import build_citation_network, write_network

    hits = parameters.run_search(context.index.client, 0, parameters.limit).hits
    if not hits:
        raise UscodeError("The search has no results to export.")
    selection = Selection(sections=tuple(hit.section_id for hit in hits), purposes=tuple(parameters.purpose))
    network = build_citation_network(context.index.snapshot, selection)
    with TemporaryDirectory() as directory:
        path = Path(directory, f"results.{parameters.format}")
        write_network(network, path, parameters.format)
        return XmlResponse(path.read_bytes(), headers={"Content-Disposition": f'attachment; filename="{path.name}"'})


@router.get("/network/term", response_model=Graph)
def get_term_network(context: Context, parameters: Annotated[TermParameters, Query()]) -> Response:
    """Return the definitions of `term`, with those that they borrow or use and those that borrow them."""
    return create_json_response(build_term_graph(context.index, parameters.term))


@router.get("/network/code", response_model=NetworkLayout)
def get_code_network(context: Context) -> Response:
    """Return every section and arc of the Code, laid out by title and chapter."""
    return Response(context.index.network_layout_json, media_type="application/json")


@sql_router.get("/sql", response_model=SqlResult)
def run_sql(context: Context, parameters: Annotated[SqlParameters, Query()]) -> Response:
    """Run a read-only SQL query, which has 10 seconds and no access to files."""
    result = context.index.client.run_sql(
        parameters.query, limit=parameters.limit, timeout_seconds=SQL_TIMEOUT_SECONDS, allow_file_access=False
    )
    return create_json_response(result)


def create_json_response(result: object) -> Response:
    """Return `result` as the JSON that the CLI prints."""
    return Response(serialize_json(result), media_type="application/json")
