"""An example request for each API route, with values that exist in the loaded release."""

from typing import Any

from uscode_platform.core.identifiers import format_citation
from uscode_platform.query.browsing.release_index import ReleaseIndex
from uscode_platform.web.urls import UrlBuilder

_EXAMPLE_QUERY = "SELECT section_id, heading FROM sections LIMIT 5"


def build_example_urls(index: ReleaseIndex, build_url: UrlBuilder, paths: dict[str, Any]) -> dict[str, str]:
    """Return a URL for each GET route in the OpenAPI `paths`, except those that need a release or term not loaded."""
    values, urls = _choose_values(index), {}
    for path, operations in paths.items():
        if "get" not in operations:
            continue
        parameters = operations["get"]["parameters"]
        names = [
            parameter["name"] for parameter in parameters if parameter["required"] or parameter["name"] in ("q", "old")
        ]
        if all(values.get(name) for name in names):
            urls[path] = build_url(path, **{name: values[name] for name in names})
    return urls


def _choose_values(index: ReleaseIndex) -> dict[str, str | None]:
    entries = index.contents.entries
    candidates = [*(entries[section.section_id] for section in index.most_cited_sections), *entries.values()]
    section = next((entry for entry in candidates if entry.kind == "section" and entry.status == "in_force"), None)
    terms = index.definitions.list_terms("", 0, 1).rows if index.has_definitions else []
    return {
        "id": format_citation(section.id) if section else None,
        "q": section.heading.lower() if section else None,
        "term": terms[0].term if terms else None,
        "old": index.previous_release,
        "query": _EXAMPLE_QUERY,
    }
