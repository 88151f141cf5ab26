"""The pages of a law and of statutory notes, which `Client.get_provision` returns besides provisions."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import RedirectResponse

from uscode_platform.query.provisions import ProvisionText
from uscode_platform.web.context import Context, RequestContext
from uscode_platform.web.parameters import MAX_PARAMETER_LENGTH, LocationParameters
from uscode_platform.web.templating import render_template

router = APIRouter(include_in_schema=False)


@router.get("/us/pl/{path:path}")
@router.get("/us/act/{path:path}")
@router.get("/us/rs{path:path}")
def render_law_page(
    context: Context, request: Request, path: Annotated[str, Path(max_length=MAX_PARAMETER_LENGTH)]
) -> Response:
    return render_lookup(context, request.scope["path"])


@router.get("/read")
def render_citation_page(context: Context, parameters: Annotated[LocationParameters, Query()]) -> Response:
    return render_lookup(context, parameters.id)


def render_lookup(context: RequestContext, citation: str) -> Response:
    """Render the law or notes that `citation` names, or redirect to the provision that it names."""
    result = context.index.client.get_provision(citation)
    if isinstance(result, ProvisionText):
        return RedirectResponse(context.build_url(result.id))
    return render_template("law.html", context, result=result)
