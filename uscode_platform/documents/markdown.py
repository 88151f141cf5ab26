"""Extracting the text of a Markdown file, without emphasis, link targets and footnote marks."""

import re

from markdown_it import MarkdownIt

from uscode_platform.documents.document import Line, Role

_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]{1,40}\]:?")
_FOOTNOTE_DEFINITION = re.compile(r"\[\^[\w-]{1,40}\]:")


def read_markdown(source: str) -> list[Line]:
    """Return the lines of the Markdown `source`, numbered as in the file."""
    lines: list[Line] = []
    quote_depth = 0
    # Without the `reference` rule, a footnote definition stays text. Without `html_block`, so does text in a <div>.
    for token in (
        MarkdownIt().disable(["reference", "html_block"]).parse(source.replace("<sup>", "[^").replace("</sup>", "]"))
    ):
        if token.tag == "blockquote":
            quote_depth += token.nesting
        if not token.content or token.map is None:
            continue
        text = token.content
        if token.children is not None:
            text = "".join(
                "\n" if child.type.endswith("break") else child.content
                for child in token.children
                if child.type != "html_inline"
            )
        role: Role = "footnote" if _FOOTNOTE_DEFINITION.match(text) else "block_quote" if quote_depth else "body"
        texts = [*_FOOTNOTE_MARK.sub("", text).rstrip().split("\n"), ""]
        first_number = token.map[0] + (2 if token.type == "fence" else 1)
        lines += [Line(line, number, role=role) for number, line in enumerate(texts, first_number)]
    return lines
