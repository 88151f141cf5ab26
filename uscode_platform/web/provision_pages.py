"""The pages that show statutory text, and the HTML fragments that their previews and panels fetch."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import RedirectResponse

from uscode_platform.core.errors import NotFoundError, UscodeError
from uscode_platform.core.identifiers import CODE_PREFIX, format_citation
from uscode_platform.query.browsing.entries import read_entry_content, read_notes
from uscode_platform.query.browsing.locations import (
    CitingSections,
    Location,
    LocationNotFoundError,
    find_location,
    get_provisions,
    list_citing_sections,
)
from uscode_platform.query.browsing.term_cards import find_additions
from uscode_platform.query.provisions import Note, read_excerpt
from uscode_platform.query.redlines import RedlinePiece
from uscode_platform.uslm.outline import Provision
from uscode_platform.warehouse.snapshot import Snapshot
from uscode_platform.web.context import Context, RequestContext
from uscode_platform.web.html_renderer import HtmlRenderer
from uscode_platform.web.law_pages import render_lookup
from uscode_platform.web.parameters import (
    MAX_PARAMETER_LENGTH,
    CitingPageParameters,
    CitingPanelParameters,
    DefinitionCardParameters,
    LocationParameters,
    RedlineParameters,
)
from uscode_platform.web.templating import render_template

CITING_PAGE_SIZE = 25
PREVIEW_LENGTH = 900

_NOTE_SEPARATOR = "#note"

router = APIRouter(include_in_schema=False)


@router.get(CODE_PREFIX + "{id:path}")
def render_entry_page(
    context: Context,
    path: Annotated[str, Path(alias="id", max_length=MAX_PARAMETER_LENGTH)],
    parameters: Annotated[CitingPageParameters, Query()],
) -> Response:
    """Render a level's contents, or a whole section with the requested provision highlighted."""
    index, requested_id = context.index, CODE_PREFIX + path
    if _NOTE_SEPARATOR in requested_id:
        return _render_note_page(context, requested_id)
    location = find_location(index, requested_id)
    if location.id != requested_id:
        return RedirectResponse(context.build_url(location.id))
    entry = location.entry
    provisions = index.read_provisions(entry)
    content = read_entry_content(index.snapshot, entry, provisions)
    return render_template(
        "section.html" if entry.kind == "section" else "level.html",
        context,
        parameters=parameters,
        location=location,
        entry=entry,
        content=content,
        provisions=provisions,
        renderer=HtmlRenderer(context.build_url, entry.id, content.citations, content.terms, content.footnotes),
        purposes={citation.purpose for citation in content.citations},
        has_definitions=index.has_definitions,
        duplicate_entries=index.contents.find_duplicate_numbers(entry),
        citing=_get_citing_page(context, location, parameters),
        revisions=index.revisions.get_rows(entry.id),
    )


@router.get("/redline")
def render_redline_page(context: Context, parameters: Annotated[RedlineParameters, Query()]) -> Response:
    client = context.index.client
    redline = parameters.run_comparison(client)
    old, new = client.get_snapshot(redline.old), client.get_snapshot(redline.new)
    old_depths, new_depths = _read_line_depths(old, redline.previous_id), _read_line_depths(new, redline.provision_id)
    lines = list(_split_redline_lines(redline.pieces, old_depths, new_depths))
    return render_template("redline.html", context, redline=redline, lines=lines, snapshots=(old, new))


@router.get("/parts/citing")
def render_citing_panel(context: Context, parameters: Annotated[CitingPanelParameters, Query()]) -> Response:
    location = find_location(context.index, parameters.id)
    citing = _get_citing_page(context, location, parameters)
    return render_template("citing.html", context, parameters=parameters, location=location, citing=citing)


@router.get("/parts/similar")
def render_similar_panel(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    return render_template("similar.html", context, hits=context.index.client.find_similar(parameters.id))


@router.get("/parts/place")
def render_provision_card(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    if _NOTE_SEPARATOR in parameters.id:
        note = _find_note(context, parameters.id)
        return render_template("note_card.html", context, note=note, max_length=PREVIEW_LENGTH)
    location = find_location(context.index, parameters.id)
    provisions = get_provisions(context.index, location)
    preview = _truncate_provisions(provisions)
    return render_template(
        "provision_card.html",
        context,
        location=location,
        text=HtmlRenderer(context.build_url).render_provisions(preview, include_ids=False),
        is_truncated=len(preview) < len(provisions),
        flags=context.index.client.find_flags([location.id]).get(location.id, []),
    )


@router.get("/parts/definition")
def render_definition_card(context: Context, parameters: Annotated[DefinitionCardParameters, Query()]) -> Response:
    """Render the definition `id`, with the additions to it that are in scope at the provision `at`."""
    index = context.index
    if not (definition := index.definitions.get_definition(parameters.id)):
        raise NotFoundError(f"Release {index.snapshot.release} does not have this definition.")
    additions = find_additions(index.snapshot, definition, parameters.at) if parameters.at else []
    chain = index.definitions.resolve_chain(definition)
    return render_template("definition_card.html", context, chain=chain, additions=additions, at=parameters.at)


def _render_note_page(context: RequestContext, note_id: str) -> Response:
    """Render a statutory note. Any other note has no page of its own, so redirect to the notes of its owner."""
    note = _find_note(context, note_id)
    with suppress(UscodeError):
        return render_lookup(context, note_id)
    return RedirectResponse(f"{context.build_url(note.owner_id, panel='notes')}#{quote(note_id)}")


def _find_note(context: RequestContext, note_id: str) -> Note:
    owner = find_location(context.index, note_id.rpartition(_NOTE_SEPARATOR)[0])
    for note in read_notes(context.index.snapshot, owner.entry):
        if note.note_id == note_id:
            return note
    raise LocationNotFoundError(f"{format_citation(owner.id)} has no such note.", owner.id)


def _get_citing_page(context: RequestContext, location: Location, parameters: CitingPageParameters) -> CitingSections:
    offset = parameters.get_offset(CITING_PAGE_SIZE)
    citing = list_citing_sections(context.index, location, parameters.purpose, offset, CITING_PAGE_SIZE)
    parameters.validate_page(citing.total, CITING_PAGE_SIZE)
    return citing


def _truncate_provisions(provisions: list[Provision]) -> list[Provision]:
    """Return the `provisions` that start within the first PREVIEW_LENGTH characters.

    A provision's text ends at its first omitted child, because the remainder would misread as the next words.
    """
    offsets = accumulate((len(provision.heading) + len(provision.text) for provision in provisions), initial=0)
    preview = [provision for provision, offset in zip(provisions, offsets, strict=False) if offset < PREVIEW_LENGTH]
    end_offsets = {child.parent_id: child.parent_offset for child in reversed(provisions[len(preview) :])}
    return [provision._replace(text=provision.text[: end_offsets.get(provision.provision_id)]) for provision in preview]


def _read_line_depths(snapshot: Snapshot, provision_id: str | None) -> list[int]:
    """Return the nesting depth of each line of `provision_id`."""
    excerpt = read_excerpt(snapshot, provision_id) if provision_id else None
    return [depth for depth, _ in excerpt.lines] if excerpt else []


def _split_redline_lines(
    pieces: list[RedlinePiece], old_depths: list[int], new_depths: list[int]
) -> Iterator[tuple[int, list[RedlinePiece]]]:
    """Yield the depth and pieces of each line. A wholly deleted line has its old depth, and any other its new one."""
    line: list[RedlinePiece] = []
    old_index = new_index = 0
    for piece in pieces:
        for text in piece.text.splitlines(keepends=True):
            line.append(RedlinePiece(piece.kind, text.removesuffix("\n")))
            if text.endswith("\n"):
                is_deleted = all(line_piece.kind == "deleted" for line_piece in line)
                depths, index = (old_depths, old_index) if is_deleted else (new_depths, new_index)
                yield depths[index] if index < len(depths) else 0, line
                line = []
                old_index += piece.kind != "inserted"
                new_index += piece.kind != "deleted"
    if line:
        yield 0, line
