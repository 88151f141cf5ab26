"""The marked-up text that every reader produces, and marking the quotations of a text that has quotation marks.

Marked-up text has a line for each paragraph. Quoted matter stands between OPEN and CLOSE, without the quotation
mark that begins each of its paragraphs.
"""

import re

OPEN, CLOSE = "\x02", "\x03"
SIDE_NOTE_OPEN, SIDE_NOTE_CLOSE = "\x04", "\x05"
"""Enclose the Code citation that a Public Law prints in its margin, as `42/1395x`, or `note`."""
UNTERMINATED = " [the quotation is not closed]"

SIDE_NOTE = re.compile(f"{SIDE_NOTE_OPEN}([^{SIDE_NOTE_CLOSE}]*+){SIDE_NOTE_CLOSE}")
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b\u2060\ufeff]")

_MARGIN_CITATION = re.compile(r"(?P<title>\d{1,2}) ?USC ?(?P<section>\d[\w–-]*+)(?P<rest>.*)", re.DOTALL)
_QUOTATION_EVENT = re.compile(r"[“”]|\n(?=SEC\. \d)")
_PARAGRAPH_START = re.compile(r"\s*+(?:\(\w{1,7}\)|§|(?:SEC\.|Sec\.|CHAPTER|PART|TITLE|Subchapter|Subtitle|Subpart) )")
_NESTING_CONTEXT = re.compile(r"(?:\S +|[(‘])\Z")
_STRAIGHT_OPENING_MARK = re.compile(r'(?:(?<=following: )|(?<=inserting )|(?<=striking ))"')
_TYPED_QUOTATION = re.compile(f"({OPEN}[^{CLOSE}]*+{CLOSE})|“([^“”{OPEN}]*+)(?:”|{OPEN}([^{CLOSE}]*+){CLOSE})")
_MISSING_OPENING_MARK = re.compile(
    r"((?:inserting|adding) [^“”\n]{0,150}the following[a-z ]{0,30}:\s*+)(?=\(\w{1,6}\)[^“”]{1,2000}+(?:(?<=\n)“\(|”))"
)
_SPLIT_QUOTATION = re.compile(f"{CLOSE}\\.?\\s*+{OPEN}(?=\\s*+\\(\\w{{1,7}}\\)|\\s*+(?:§|SEC\\. ))")
_SINGLE_QUOTATION = re.compile(r"‘([^‘’]{0,300}+(?:’(?=\w)[^‘’]{0,300}+){0,5})’")


def format_side_note(text: str) -> str:
    """Return the marked-up form of the side note `text`: empty unless it cites the Code."""
    match = _MARGIN_CITATION.search(" ".join(text.split()))
    if not match or "prec" in match["rest"] or "et seq" in match["rest"]:
        return ""
    citation = "note" if "note" in match["rest"] else f"{match['title']}/{match['section'].replace('-', '–')}"
    return f"{SIDE_NOTE_OPEN}{citation}{SIDE_NOTE_CLOSE}"


def mark_quotations(text: str) -> str:
    """Replace the outermost curly quotation marks of `text` with OPEN and CLOSE."""
    text = _MISSING_OPENING_MARK.sub(r"\1“", _STRAIGHT_OPENING_MARK.sub("“", text))
    fragments: list[str] = []
    depth = offset = 0
    for event in _QUOTATION_EVENT.finditer(text):
        fragment, mark = text[offset : event.start()], event[0]
        fragments.append(_promote_single_quotations(fragment) if depth else fragment)
        offset = event.end()
        if mark == "\n":
            fragments.append(f"{CLOSE}{UNTERMINATED}\n" if depth else "\n")
            depth = 0
        elif mark == "”":
            fragments.append(CLOSE if depth == 1 else mark)
            depth = max(depth - 1, 0)
        elif not depth:
            fragments.append(OPEN)
            depth = 1
        elif _NESTING_CONTEXT.search(fragment[-40:]) and not _PARAGRAPH_START.match(text, offset):
            fragments.append(mark)
            depth += 1
        else:
            fragments.append("\n")
            depth = 1
    fragments.append(text[offset:] + (CLOSE + UNTERMINATED if depth else ""))
    return _SPLIT_QUOTATION.sub("\n", "".join(fragments))


def mark_typed_quotations(text: str) -> str:
    """Mark the quotations that a drafter typed beside the marked ones. One may open the marked block after it."""

    def mark_quotation(match: re.Match[str]) -> str:
        return match[1] or f"{OPEN}{_promote_single_quotations(match[2])}" + f"\n{match[3] or ''}{CLOSE}"

    return _SPLIT_QUOTATION.sub("\n", _TYPED_QUOTATION.sub(mark_quotation, text))


def _promote_single_quotations(text: str) -> str:
    """A quotation inside quoted matter has single marks in a bill, and double marks in the Code."""
    return _SINGLE_QUOTATION.sub(r"“\1”", text) if "‘" in text else text
