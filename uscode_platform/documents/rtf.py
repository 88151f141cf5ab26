"""Extracting the paragraphs and footnotes of an RTF file."""

import re

from striprtf.striprtf import rtf_to_text

from uscode_platform.core.errors import UscodeError
from uscode_platform.documents.document import Line

_TOKEN = re.compile(r"\\[\\{}]|(?P<footnote>\{\s?(?:\\\*)?\\footnote\b ?)|[{}]")
_FOOTNOTE_MARK = re.compile(r"\{(?:\\\w++ ?){0,8}?\\super ?(?:\\\w++ ?){0,8}+\d{1,3}\}|\\super \d{1,3}(?=\\nosupersub)")
# striprtf discards footnote groups, so they become plain groups between two private-use characters.
_FOOTNOTE_START, _FOOTNOTE_END = "\ue000", "\ue001"
_FOOTNOTE = re.compile(f"{_FOOTNOTE_START}([^{_FOOTNOTE_START}{_FOOTNOTE_END}]*+){_FOOTNOTE_END}")


def read_rtf(source: str, name: str) -> list[Line]:
    """Return the paragraphs of the RTF `source`, each followed by its footnotes and numbered from 1."""
    try:
        text: str = rtf_to_text(_delimit_footnotes(_FOOTNOTE_MARK.sub("", source)), errors="replace")
    except (ValueError, LookupError, TypeError) as error:
        raise UscodeError(f"{name} cannot be read as RTF: {error}.") from None
    text = _FOOTNOTE.sub(lambda footnote: footnote[0].replace("\n", " "), text)
    lines: list[Line] = []
    for number, paragraph in enumerate(text.split("\n"), 1):
        if body := _FOOTNOTE.sub("", paragraph).rstrip():
            lines += [Line(body, number), Line("", number)]
        for footnote in _FOOTNOTE.findall(paragraph):
            lines += [Line(footnote.strip(), number, role="footnote"), Line("", number)]
    return lines


def _delimit_footnotes(source: str) -> str:
    open_groups: list[bool] = []

    def replace_token(token: re.Match[str]) -> str:
        if token[0].startswith("{"):
            open_groups.append(bool(token["footnote"]))
            return "{" + _FOOTNOTE_START if token["footnote"] else "{"
        return _FOOTNOTE_END + "}" if token[0] == "}" and open_groups and open_groups.pop() else token[0]

    return _TOKEN.sub(replace_token, source)
