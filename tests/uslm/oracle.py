"""Reference extraction of each section's tokens. It shares no code with the reader, not even the parser."""

import re
import unicodedata
from xml.etree import ElementTree

SECTIONS = {"section", "courtRule", "reorganizationPlan"}
EDITORIAL = {"notes", "note", "footnote", "sourceCredit"}
INLINE = {"a", "b", "date", "i", "inline", "quotedContent", "ref", "span", "sub", "sup"}


def tokenize_text(text):
    """Split `text` into words and punctuation marks."""
    return re.findall(r"\w+|\S", text.replace("\xad", ""))


def read_section_tokens(path):
    """Return the tokens of each section in `path`, including its number and heading, in document order."""
    return [
        tokenize_text(_extract_text(section, _find_footnote_numbers(section)))
        for section in _iterate_sections(ElementTree.parse(path).getroot())
    ]


def _get_local_name(element):
    return element.tag.split("}")[-1]


def _iterate_sections(element):
    for child in element:
        if _get_local_name(child) in SECTIONS:
            yield child
        elif _get_local_name(child) not in EDITORIAL | {"toc", "quotedContent"}:
            yield from _iterate_sections(child)


def _find_footnote_numbers(section):
    return {(note.findtext("{*}num") or "").strip() for note in section.iter() if note.get("type") == "footnote"}


def _extract_text(element, footnotes):
    text = element.text or ""
    for child in element:
        name, tail = _get_local_name(child), child.tail or ""
        if name in EDITORIAL or child.get("class") == "footnoteRef":
            text += " "
        elif name == "img":
            text += " [image] "
        elif name == "sup":
            superscript = "".join(child.itertext())
            is_marker = (
                set(tokenize_text(superscript)) - {","} <= footnotes
                and not tail.startswith("⁄")
                and not text[-1:].isalnum()
            )
            text += " " if is_marker else _convert_script(superscript, "SUPERSCRIPT") or f"^({superscript})"
        elif name == "sub":
            text += "".join(
                _convert_script(character, "SUBSCRIPT") or character for character in "".join(child.itertext())
            )
        elif name in INLINE:
            text += _extract_text(child, footnotes)
        else:
            text += f" {_extract_text(child, footnotes)} "
        text += tail
    return text


def _convert_script(text, script):
    """Return `text` in the Unicode `script` (SUPERSCRIPT or SUBSCRIPT), or None if it is not a number."""
    if not re.fullmatch(r"[0-9+−-]+", text):
        return None
    signs = {"+": "PLUS SIGN", "-": "MINUS", "−": "MINUS"}
    names = (signs.get(character) or unicodedata.name(character).removeprefix("DIGIT ") for character in text)
    return "".join(unicodedata.lookup(f"{script} {name}") for name in names)
