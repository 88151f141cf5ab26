"""The pages for finding a provision: home, search results, terms, changes, networks and the API reference."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.laws.grammar import format_law_citation
from uscode_platform.query.browsing.locations import find_location
from uscode_platform.query.browsing.term_cards import find_note_definitions
from uscode_platform.query.law_references import parse_law_reference
from uscode_platform.web.api_examples import build_example_urls
from uscode_platform.web.context import Context
from uscode_platform.web.parameters import (
    MAX_PARAMETER_LENGTH,
    ChangesPageParameters,
    NetworkPageParameters,
    SearchPageParameters,
    TermListParameters,
    TermPageParameters,
)
from uscode_platform.web.templating import render_template

SEARCH_PAGE_SIZE = 10
DEFINITION_PAGE_SIZE = 50
LIST_PAGE_SIZE = 200

_CHANGE_KINDS = ("added", "removed", "repealed", "amended", "renumbered", "notes_only")

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/us/usc")
def render_home_page(context: Context) -> Response:
    return render_template("home.html", context, most_cited_sections=context.index.most_cited_sections)


@router.get("/search")
def render_search_page(context: Context, parameters: Annotated[SearchPageParameters, Query()]) -> Response:
    """Render the results. An invalid query is reported beside the filled-in form, so that it can be corrected."""
    index, results, error_message = context.index, None, None
    try:
        if parameters.q.strip():
            results = parameters.run_search(index.client, parameters.get_offset(SEARCH_PAGE_SIZE), SEARCH_PAGE_SIZE)
    except UscodeError as error:
        error_message = str(error)
    if results:
        parameters.validate_page(results.total, SEARCH_PAGE_SIZE)
    law = parse_law_reference(parameters.q.strip()) if results else None
    may_be_term = results and results.read_as != "citation" and index.has_definitions
    return render_template(
        "search.html",
        context,
        400 if error_message else 200,
        parameters=parameters,
        results=results,
        flags=index.client.find_flags(hit.provision_id for hit in results.hits) if results else {},
        law=format_law_citation(law.law_id, law.pinpoint) if law and law.law_id else None,
        error_message=error_message,
        definition_count=len(index.definitions.get_definition_ids(parameters.q)) if may_be_term else 0,
        page_size=SEARCH_PAGE_SIZE,
    )


@router.get("/terms")
def render_term_list(context: Context, parameters: Annotated[TermListParameters, Query()]) -> Response:
    page = context.index.definitions.list_terms(parameters.q, parameters.get_offset(LIST_PAGE_SIZE), LIST_PAGE_SIZE)
    parameters.validate_page(page.total, LIST_PAGE_SIZE)
    return render_template("terms.html", context, parameters=parameters, page=page, page_size=LIST_PAGE_SIZE)


@router.get("/terms/{term:path}")
def render_term_page(
    context: Context,
    term: Annotated[str, Path(max_length=MAX_PARAMETER_LENGTH)],
    parameters: Annotated[TermPageParameters, Query()],
) -> Response:
    """Render every definition of `term`, or with `at` those in scope at that provision."""
    definitions, client = context.index.definitions, context.index.client
    spelling = definitions.get_common_spelling(term)
    if spelling:
        other_definitions = find_note_definitions(client.snapshot, term)
    else:  # The term is inflected, or only notes define it.
        other_definitions = client.find_definitions(term)
        if not other_definitions:
            raise NotFoundError(f"No definition of “{term}” was found.")
    page = definitions.list_definitions(
        term, parameters.title, parameters.get_offset(DEFINITION_PAGE_SIZE), DEFINITION_PAGE_SIZE
    )
    parameters.validate_page(page.total, DEFINITION_PAGE_SIZE)
    definitions_in_scope, error_message = None, None
    try:
        definitions_in_scope = client.find_definitions(term, parameters.at) if parameters.at else None
    except UscodeError as error:
        error_message = str(error)
    return render_template(
        "term.html",
        context,
        400 if error_message else 200,
        parameters=parameters,
        term=spelling or other_definitions[0].term,
        counts_by_title=definitions.count_by_title(term) + Counter(each.title for each in other_definitions),
        page=page,
        page_size=DEFINITION_PAGE_SIZE,
        other_definitions=[each for each in other_definitions if parameters.title in (None, each.title)],
        definitions_in_scope=definitions_in_scope,
        error_message=error_message,
    )


@router.get("/changes")
def render_changes_page(context: Context, parameters: Annotated[ChangesPageParameters, Query()]) -> Response:
    index = context.index
    if not index.previous_release:
        return render_template("changes.html", context, previous=None)
    previous = index.client.get_snapshot(index.previous_release)
    offset = parameters.get_offset(LIST_PAGE_SIZE)
    page = index.list_changes(parameters.title, parameters.change, offset, LIST_PAGE_SIZE)
    parameters.validate_page(page.total, LIST_PAGE_SIZE)
    can_check_citations = all(map(index.snapshot.has_table, ("citations", "changed_provisions")))
    return render_template(
        "changes.html",
        context,
        parameters=parameters,
        previous=previous,
        change_kinds=_CHANGE_KINDS,
        change_counts=index.count_changes(),
        compared_titles=[
            title for title, as_of in index.snapshot.as_of.items() if previous.as_of.get(title, as_of) != as_of
        ],
        broken_citations=index.list_broken_citations(parameters.title) if can_check_citations else None,
        page=page,
        page_size=LIST_PAGE_SIZE,
    )


@router.get("/network")
def render_network_page(context: Context, parameters: Annotated[NetworkPageParameters, Query()]) -> Response:
    """Render the neighborhood of `id`, or else the network of the results of `q`, or else the whole Code."""
    context.index.snapshot.require_tables("section_arcs")
    if parameters.id or parameters.q:
        entries = [find_location(context.index, citation).entry for citation in parameters.id]
        return render_template("network.html", context, parameters=parameters, entries=entries)
    return render_template("code_network.html", context, parameters=parameters)


@router.get("/api")
def render_api_reference(context: Context, request: Request) -> Response:
    paths = request.app.openapi()["paths"]
    example_urls = build_example_urls(context.index, context.build_url, paths)
    return render_template("api.html", context, paths=paths, example_urls=example_urls, base_url=request.base_url)
