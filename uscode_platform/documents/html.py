"""Extracting the visible text of an HTML page."""

import re

from lxml import etree, html

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents.document import Line, Role
from uscode_platform.documents.layout import remove_layout, split_lines

_BLOCK_TAGS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "div", "dt", "figcaption", "footer"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "p", "pre", "section", "tr"),
}
_HIDDEN_TAGS = {"head", "title", "script", "style", "template", "del"}
_FOOTNOTE_MARK = re.compile(r"\s*+\[?(?:\d{1,3}|[*†]{1,3})\]?\s*+")
_WHITESPACE = re.compile(r"[ \t\r\n\f]+")


def read_html(text: str, name: str) -> list[Line]:
    """Return the blocks of the HTML `text`, each numbered with the source line on which it starts."""
    if not text.strip():
        return []
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = html.document_fromstring(text.encode(), parser)
    except etree.LxmlError as error:
        raise UscodeError(f"{name} cannot be read as HTML: {error}.") from None
    lines: list[Line] = []
    fragments: list[str] = []
    line_number, quote_depth = 1, 0
    walker = etree.iterwalk(root, events=("start", "end"))
    for event, element in walker:
        if element.tag in _BLOCK_TAGS:
            lines += _create_lines(fragments, line_number, "block_quote" if quote_depth else "body")
            fragments, line_number = [], max(line_number, element.sourceline or 1)
        if element.tag == "blockquote":
            quote_depth += 1 if event == "start" else -1
        if event == "end":
            fragments.append(_WHITESPACE.sub(" ", element.tail or ""))
        elif element.tag in _HIDDEN_TAGS or _is_footnote_mark(element):
            walker.skip_subtree()
        elif element.tag == "pre":
            lines += [*remove_layout(split_lines(element.text_content(), line_number)), Line("", line_number)]
            walker.skip_subtree()
        else:
            separator = {"br": "\n", "td": "\t", "th": "\t"}.get(element.tag, "")
            fragments.append(separator + _WHITESPACE.sub(" ", element.text or ""))
    return lines + _create_lines(fragments, line_number, "body")


def _is_footnote_mark(element: html.HtmlElement) -> bool:
    is_candidate = element.tag == "sup" or (element.tag == "a" and element.get("href", "").startswith(("#f", "#_f")))
    return is_candidate and bool(_FOOTNOTE_MARK.fullmatch(element.text_content()))


def _create_lines(fragments: list[str], number: int, role: Role) -> list[Line]:
    text = "".join(fragments).strip()
    return [Line(line.strip(), number, role=role) for line in (*text.split("\n"), "")] if text else []
