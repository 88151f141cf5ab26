"""The envelope of every tool's result: one page, with the release, and the citations and flags of its provisions."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mcp.types import CallToolResult, TextContent
from pydantic import BaseModel

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import format_citation
from uscode_platform.mcp.paging import split_value
from uscode_platform.query.client import Client
from uscode_platform.query.flags import StatusFlag
from uscode_platform.query.serialization import serialize_json

MAX_PAGE_LENGTH = 20_000

_IDENTIFIER = re.compile(r"/us/\S{1,200}")


class Page[Result](BaseModel):
    """One page of a result. When there are several, a list or text continues on the next, and may be empty on this."""

    release: str
    page: int
    page_count: int
    result: Result
    citations: dict[str, str]
    """The citation of each identifier on this page."""
    flags: list[StatusFlag]
    """The provisions on this page that have expired, are not yet effective, or have a pending amendment."""


def build_page(client: Client, result: object, page: int) -> CallToolResult:
    """Return page number `page` of `result`, counting from 1."""
    pages = split_value(json.loads(serialize_json(result)), MAX_PAGE_LENGTH)
    if not 1 <= page <= len(pages):
        raise UscodeError(f"page must be between 1 and {len(pages)}, got {page}.")
    identifiers = list(dict.fromkeys(_find_identifiers(pages[page - 1])))
    citations = {identifier: format_citation(identifier) for identifier in identifiers}
    flags = list(dict.fromkeys(flag for flags in client.find_flags(identifiers).values() for flag in flags))
    envelope = Page[Any](
        release=client.release,
        page=page,
        page_count=len(pages),
        result=pages[page - 1],
        citations=citations,
        flags=flags,
    )
    text = envelope.model_dump_json()
    return CallToolResult(content=[TextContent(type="text", text=text)], structured_content=json.loads(text))


def _find_identifiers(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        if _IDENTIFIER.fullmatch(value):
            yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _find_identifiers(item)
