"""USLM element names, parser options, and the title of a document."""

from contextlib import suppress
from typing import Any

from lxml import etree

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import CODE_PREFIX, Identifier
from uscode_platform.core.labels import parse_title

type Element = etree._Element

NAMESPACES = ("http://xml.house.gov/schemas/uslm/1.0", "http://schemas.gpo.gov/xml/uslm")

SECTIONS = frozenset({"section", "courtRule", "reorganizationPlan"})
PROVISIONS = frozenset(
    {"subsection", "paragraph", "subparagraph", "clause", "subclause", "item", "subitem", "subsubitem", "level"}
)
NOTES = frozenset({"notes", "note", "footnote", "editorialNote", "statutoryNote", "sidenote"})

# Without `huge_tree`, libxml2 also refuses nesting deeper than 256.
SAFE_PARSER_OPTIONS: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
    "collect_ids": False,
}


class _LocalNameCache(dict[str, str]):
    def __missing__(self, tag: str) -> str:
        self[tag] = name = tag.rpartition("}")[2]
        return name


LOCAL_NAME = _LocalNameCache()
"""Maps a tag to its name without the namespace. USLM 1, USLM 2 and XHTML use the same names in different namespaces."""


def read_document_title(root: Element) -> str:
    """Return the title, such as `5` or `50a`, of the `uscDoc` element `root`, and raise UscodeError if it has none.

    The `docNumber` is used if the root has no `identifier`, as in the publisher's `usc50A.xml`.
    """
    doc_number = root.findtext("{*}meta/{*}docNumber", "").strip()
    root_id = root.get("identifier")
    identifier = Identifier.try_parse((root_id or f"{CODE_PREFIX}t{doc_number}").lower())
    if identifier and not identifier.steps and not identifier.suffix:
        with suppress(UscodeError):
            return parse_title(identifier.title)
    raise UscodeError(f"it names no title of the Code (identifier={root_id!r}, docNumber={doc_number!r})")
