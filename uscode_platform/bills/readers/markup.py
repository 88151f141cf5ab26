"""Reading bill XML: the bill DTD of congress.gov, and GPO's USLM for enrolled bills and Public Laws."""

import re

from lxml import etree

from uscode_platform.bills.readers.marks import CLOSE, OPEN, format_side_note, mark_quotations, mark_typed_quotations
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.markup import LOCAL_NAME, PROVISIONS, SAFE_PARSER_OPTIONS, Element

_LEVELS = frozenset({"division", "subdivision", "title", "subtitle", "chapter", "subchapter", "part", "subpart"})
_USLM_BLOCKS = (
    PROVISIONS | _LEVELS | {"section", "continuation", "p", "tr", "listItem", "referenceItem", "appropriations"}
)
_USLM_SKIPPED = frozenset(
    {"page", "footnote", "meta", "preface", "legislativeHistory", "longTitle", "note", "action", "endMarker"}
)
_USLM_SPACED = frozenset({"num", "td", "th", "designator", "label", "br"})
_DTD_BLOCKS = (
    PROVISIONS
    | _LEVELS
    | {"section", "continuation-text", "quoted-block-continuation-text", "row", "toc-entry", "list-item", "ttitle"}
    | {"appropriations-major", "appropriations-intermediate", "appropriations-small", "multi-column-toc-entry"}
)
_DTD_SKIPPED = frozenset({"metadata", "form", "attestation", "endorsement", "footnote", "deleted-phrase"})
_DTD_ROOTS = frozenset({"bill", "resolution", "amendment-doc"})
_USLM_ROOTS = frozenset({"pLaw", "bill", "resolution", "lawDoc", "engrossedAmendment"})
_WHITESPACE = re.compile(r"\s+")


def read_markup(content: bytes) -> tuple[str, str]:
    """Return the marked-up text of the XML `content`, and its Public Law number, such as `119–21`, if it has one."""
    try:
        root = etree.fromstring(content, etree.XMLParser(**SAFE_PARSER_OPTIONS))
    except etree.XMLSyntaxError as error:
        raise UscodeError(f"The bill is not well-formed XML: {error}") from error
    etree.strip_tags(root, etree.Entity)
    name, fragments = LOCAL_NAME[root.tag], list[str]()
    if name in _DTD_ROOTS and name == root.tag:
        _add_dtd_element(root, fragments, quotation_depth=0)
        return mark_typed_quotations("".join(fragments)), ""
    if name not in _USLM_ROOTS:
        raise UscodeError(f"Expected the XML of a bill or Public Law, got the root element <{name}>.")
    _add_uslm_element(root, fragments)
    congress, number = (root.findtext(f"{{*}}meta/{{*}}{tag}", "").strip() for tag in ("congress", "docNumber"))
    is_public_law = name == "pLaw" and congress and number
    return mark_quotations("".join(fragments)), f"{congress}–{number}" if is_public_law else ""


def _add_text(text: str | None, fragments: list[str]) -> None:
    if text:
        fragments.append(_WHITESPACE.sub(" ", text).replace("\xad", ""))


def _add_uslm_element(element: Element, fragments: list[str]) -> None:
    """GPO's nesting and `quotedContent` are often wrong, so only the words and the paragraph breaks are used."""
    name = LOCAL_NAME[element.tag]
    if name == "sidenote":
        fragments.append(format_side_note(" ".join(map(str, element.itertext()))))
        return
    if name in _USLM_SKIPPED:
        return
    if name in _USLM_BLOCKS:
        fragments.append("\n")
    _add_text(element.text, fragments)
    for child in element:
        _add_uslm_element(child, fragments)
        if LOCAL_NAME[child.tag] == "heading" and (name == "section" or name in _LEVELS):
            fragments.append("\n")
        _add_text(child.tail, fragments)
    if name in _USLM_SPACED:
        fragments.append(" ")


def _add_dtd_element(element: Element, fragments: list[str], quotation_depth: int) -> None:
    name = LOCAL_NAME[element.tag]
    if name in _DTD_SKIPPED or element.get("changed") == "deleted":
        return
    parent = element.getparent()
    parent_name = "" if parent is None else LOCAL_NAME[parent.tag]
    prefix, suffix = _get_dtd_affixes(element, name, parent_name, quotation_depth)
    fragments.append(prefix)
    _add_text(element.text, fragments)
    quotation_depth += name in ("quote", "quoted-block")
    for child in element:
        if child.tag == "after-quoted-block":
            fragments.append(suffix)
            suffix = ""
        _add_dtd_element(child, fragments, quotation_depth)
        _add_text(child.tail, fragments)
    fragments.append(suffix)


def _get_dtd_affixes(element: Element, name: str, parent_name: str, quotation_depth: int) -> tuple[str, str]:
    """Return the characters that GPO prints before and after `element`, which the DTD leaves out."""
    if name in ("quote", "quoted-block"):
        return ((OPEN, CLOSE), ("“", "”"), ("‘", "’"))[min(quotation_depth, 2)]
    if name == "term":
        return ("“", "”") if quotation_depth else (OPEN, CLOSE)
    if name == "enum" and parent_name == "section":
        return "SEC. ", " "
    if name == "enum":
        return (f"{parent_name.upper()} ", "—") if parent_name in _LEVELS else ("", " ")
    if name == "header" and parent_name in PROVISIONS:
        return "", ".—" if "".join(map(str, element.itertext())).strip() else ""
    if name == "header":
        return "", "\n"
    if name == "text" and (previous := element.getprevious()) is not None and previous.tag == "text":
        return "\n", ""
    if name in ("entry", "linebreak"):
        return "", " "
    return "\n" if name in _DTD_BLOCKS else "", ""
