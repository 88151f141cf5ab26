"""Reading a bill from plain text: a typed draft, GPO's text files, or the text of a PDF or DOCX."""

import re

from uscode_platform.bills.readers.marks import CLOSE, CONTROL_CHARACTERS, OPEN, format_side_note, mark_quotations

_HEADER_LENGTH = 3000
_MIN_NUMBERED_LINE_SHARE = 0.4

_PUBLIC_LAW = re.compile(
    r"^\W{0,9}(?:\d+th Congress )?Public Law (\d{2,3})[–-](\d{1,4})\b", re.MULTILINE | re.IGNORECASE
)
_PAGE_FURNITURE = re.compile(
    r"^ *+(?:VerDate .*|•? ?(?:HR|S|HJ|SJ|HRES|SRES) ?\d+ [A-Z]{2,4}\d?|\d{1,4}|.{0,60} on \w+ with \w+|Jkt \d.*"
    r"|PUBLIC LAW \d+[–-]\d+—.*|.{0,80}\.(?:xml|XML)\b.{0,40}) *+$",
    re.MULTILINE,
)
_RUNNING_FOOTER = re.compile(r"^(?:[•†] ?(?:HR|S|HJ|SJ) ?\d+ [A-Z]{2,4}\d?|\w+ on \w+PROD with \w+)$", re.MULTILINE)
_APPROVAL = re.compile(r"^(?:Approved [A-Z][a-z]+ \d+, \d{4}\.|[Æ○]$|Attest:)", re.MULTILINE)
_STATUTES_PAGE = re.compile(r"\[\[Page [^\]]{1,30}\]\]|1\d\d STAT\. \d{1,4}")
_LINE_NUMBER = re.compile(r"^ *+(?:[1-9]|[12]\d) +", re.MULTILINE)
_BRACKETED_SIDE_NOTE = re.compile(r"<<NOTE:([^<>]{0,500})>>")
_INLINE_MARGIN_CITATION = re.compile(
    r"\d{1,2} USC ?(?:prec\. ?|note ?prec\. ?)?\d[\w–-]{0,12}?(?: ?note(?: ?prec)?| ?et seq)?(?:, \d\w{0,8})*\."
)
# A side note that was extracted with the text has no space between its period and the statute's next word.
_INLINE_SIDE_NOTE = re.compile(
    r"(?:(?<=\) )|(?<=\.—))(?:[A-Z][a-z]++(?:,? ?[a-z][a-z-]*+){0,4}\.(?=[A-Z][A-Za-z ]|[a-z]{2,}+ )){1,8}"
)
_SIDE_NOTE_END = re.compile(r"[a-z]{3}\.(?!gov|mil|com|org|edu|net)(?:[A-Z][a-z]|[a-z]{2}|A )")
_MARKED_QUOTATION = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*+{CLOSE}")
_SIDE_NOTE_WARNING = " [a side note may be part of the quotation]"
_STRAIGHT_OPENING_MARK = re.compile(r'(?<![^\s(\[])"|(?<=[—:])"(?=[\w(§])')
_STRAIGHT_SINGLE_MARK = re.compile(r"(?<![^\s(\[“])['`]")
_HYPHENATED_WORD = re.compile(r"(?<![A-Za-z])([A-Za-z]{2,}+)-\n([A-Za-z]+)")
_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_BILL_HEADING = r"(?:SEC(?:TION|\.)|Sec\.) ?\d+[A-Z]?\. |(?:DIVISION|TITLE|Subtitle|CHAPTER|Subchapter|PART) \w{1,6}—"
_WRAPPED_LINE_BREAK = re.compile(rf"\n(?!“|{_BILL_HEADING})")
_SECTION_HEADING = re.compile(
    r"^(“?SEC(?:TION|\.) ?\d[\w–-]*+\.[^a-z\n]{1,500}?\.)(?=\s*+(?:\([a-z1]\)|(?:A )?[A-Z]?[a-z]))", re.MULTILINE
)
_TYPED_SECTION_HEADING = re.compile(
    r"^((?:SEC(?:TION|\.)|Sec(?:tion|\.)) \d+[A-Z]?\. (?:(?! (?:amended|repealed))[^\n]){1,200})\n", re.MULTILINE
)
_PROTECTED_LINE_BREAK = "\x06"


def read_plain_text(text: str) -> tuple[str, str]:
    """Return the marked-up form of `text`, and its Public Law number, such as `119–21`, if it has one."""
    law = _PUBLIC_LAW.search(text, 0, _HEADER_LENGTH)
    is_enacted = law is not None and not re.search(r"amended|repealed", text[: law.end() + 100])
    text = CONTROL_CHARACTERS.sub("", re.sub("[\xad\x02\ufffe]\\s*\n", "-\n", text))
    text = _remove_page_layout("\n".join(" ".join(line.split()) for line in text.splitlines()))
    text = _normalize_punctuation(_APPROVAL.split(text)[0])
    text = _BRACKETED_SIDE_NOTE.sub(lambda note: format_side_note(note[1]), text)
    if has_inline_side_notes := "STAT." in text:
        text = _INLINE_MARGIN_CITATION.sub(lambda note: format_side_note(note[0]), _STATUTES_PAGE.sub("", text))
        text = _INLINE_SIDE_NOTE.sub("", text)
    text = _join_hyphenated_words(re.sub(r"\n\s+", "\n", text))
    text = _TYPED_SECTION_HEADING.sub(_protect_heading_end, text)
    text = _WRAPPED_LINE_BREAK.sub(" ", re.sub(r"(?<=[–-])\n(?=\w)", "", text))
    text = _SECTION_HEADING.sub("\\1\n", text).replace(_PROTECTED_LINE_BREAK, "\n")
    text = mark_quotations(text)
    if has_inline_side_notes:
        text = _MARKED_QUOTATION.sub(_flag_side_note, text)
    return text, f"{law[1]}–{law[2]}" if law and is_enacted else ""


def _flag_side_note(quotation: re.Match[str]) -> str:
    """Append a warning, which the grammar rejects, if `quotation` has a side note whose start is unknown."""
    return quotation[0] + _SIDE_NOTE_WARNING if _SIDE_NOTE_END.search(quotation[0]) else quotation[0]


def _protect_heading_end(heading: re.Match[str]) -> str:
    """A heading in capitals may wrap, and ends at its period. Any other heading ends with its line."""
    return heading[0] if heading[1].isupper() else heading[1] + _PROTECTED_LINE_BREAK


def _remove_page_layout(text: str) -> str:
    lines = [line for line in text.split("\n") if line]
    if len(_LINE_NUMBER.findall(text)) > _MIN_NUMBERED_LINE_SHARE * len(lines):
        return _LINE_NUMBER.sub("", _PAGE_FURNITURE.sub("", text))
    return _PAGE_FURNITURE.sub("", text) if "VerDate" in text else text


def _normalize_punctuation(text: str) -> str:
    text = _RUNNING_FOOTER.sub("", text).replace("``", "“").replace("‘‘", "“").replace("--", "—")
    text = re.sub(r"(?:''|’’)(?!['’])", "”", text)
    text = _STRAIGHT_OPENING_MARK.sub("“", text).replace('"', "”")
    return _STRAIGHT_SINGLE_MARK.sub("‘", text).replace("'", "’")


def _join_hyphenated_words(text: str) -> str:
    """Join words that a line break splits. The hyphen stays if the text has the hyphenated word elsewhere."""
    words = set(_WORD.findall(text.lower())) if "-\n" in text else set()

    def join_word(match: re.Match[str]) -> str:
        is_compound = f"{match[1]}-{match[2]}".lower() in words or (match[1][-1].islower() and match[2][0].isupper())
        return f"{match[1]}-{match[2]}" if is_compound else match[1] + match[2]

    return _HYPHENATED_WORD.sub(join_word, text)
