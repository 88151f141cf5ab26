"""Matching the name of an Act, or of another instrument that has its own sections."""

import re
from functools import lru_cache

from uscode_platform.citations.grammar import DATE, DEMONSTRATIVE, MONTH

_NAME_WORD = r"(?!(?:Act|Sections?|Title|Public Law)\b)[“‘]?[A-Z\d][\w’'.&/–-]{0,30}+[,:;!”]?+"
_FUNCTION_WORD = (
    r"(?:(?:of|for|in|on|to|from|[Ww]ith|[Aa]gainst|Between) (?:the |an? )?"
    r"|(?:and|or|at|by|through|a|our|de|&) (?!the ))"
)
_NAME_WORDS = rf"{_NAME_WORD} (?:{_FUNCTION_WORD}{{0,2}}+(?:{_NAME_WORD}|\([A-Z][\w ]{{1,30}}\)) ){{0,24}}?"
_YEAR = (
    r"(?:,? (?:of|for) (?:Fiscal Years? )?\d{4}(?: and \d{4})?|, (?:Fiscal Years? )?(?:19|20)\d\d(?: and \d{4})?\b)?"
)
_SUBTITLE = r"(?: for the 21st Century|: A Legacy for Users| for the \d+th Congress)?"
_SHORT_TITLE = (  # "Act" is tried first, because a name can contain "Amendments" or "Code".
    rf"(?:{_NAME_WORDS}(?:Act|ACT)(?: Amendments?)?|{_NAME_WORDS}(?:Amendments|Code|Statutes|Resolution"
    r"|Law(?! [A-Z\d])))"
    rf"\b{_SUBTITLE}{_YEAR}"
)
_DATED = rf"(?:[Aa]ct|[Jj]oint [Rr]esolution)(?: of Congress)?,?(?: of| approved(?: on)?)? {DATE}|Act of \d{{4}}\b"
_ENTITLED = rf"(?:[Aa]ct|[Jj]oint [Rr]esolution) entitled,? “[^”]{{1,600}}+”(?:,? approved {DATE})?"
_ACT = rf"(?P<name>{_DATED}|{_ENTITLED}|{_SHORT_TITLE})"

_ACT_NAME = re.compile(rf"(?:the |an )?(?:{DEMONSTRATIVE} )?{_ACT}")
# After "section 5 of", a weaker pattern suffices: an acronym, or any words up to "Act".
_LENIENT_ACT_NAME = re.compile(
    rf"(?:the )?(?P<name>[A-Z](?:(?! (?:under|pursuant|section|shall|may|that|which|[Tt]itle) )[^;:.“”\n]){{1,160}}?"
    rf" Act\b{_YEAR}"
    r"|(?!USMCA|NAFTA|GATT)(?:[A-Z]{4,9}(?:–[A-Z]+)?|MAP–21|IRC)\b|I\.R\.C\.|[SH]\. ?(?:(?:Con|J)\. ?)?(?:Res|R)\. \d+)"
)
_ARTICLE = re.compile(r"\b[Tt]he (?=[A-Z\d“])")
_INSTRUMENT = re.compile(
    rf"(?:(?:the|this|its|{DEMONSTRATIVE}) )?(?:{_NAME_WORD} {_FUNCTION_WORD}{{0,2}}+){{0,12}}?"
    r"(?:Agreement|Annex|Appendix|Articles?|Charter|Compact|Constitution|Convention|Covenant|Manual|Order|Plan"
    r"|Proclamation|Protocol|Regulations?|Rules?|Schedules?|Treaty|Guidelines|Standards?|Circular|Contract"
    r"|USMCA|NAFTA|GATT|FAR|HTS|Memorandum|Statute|Report|Bill|Decree|Chapter|Ordinance"
    r"|Statement|Declaration|Resolutions?"
    r"|(?:agreement|compacts?|bill|(?:joint |concurrent )?resolution|constitution|treaty|article|rules?|regulations"
    r"|(?:reorganization )?plan(?= ?[.,;)]| shall| are| is)|reorganization plan|charter|schedule|convention))\b"
)
_NAME_END = re.compile(r"(?:Act|Revenue Code|of \d{4}|\b[A-Z]{4,9}) $")
_NAME_START = re.compile(r"\b(?!(?:See|Cf|But|The|Under|In|Per|Compare|And|Also|This|That|Such)\b)[A-Z]")
_DETERMINERS = ("this ", "This ", "such ", "Such ", "that ", "That ", "said ", "any ", "other ")
_MAX_NAME_LENGTH = 240


def match_act_name(text: str, offset: int, is_lenient: bool = False) -> tuple[str, int] | None:
    """Return the Act name that starts at `offset` and its end offset. `is_lenient` also accepts acronyms."""
    match = (_LENIENT_ACT_NAME if is_lenient else _ACT_NAME).match(text, offset)
    return (match["name"], match.end()) if match else None


def find_enclosing_act_name(text: str, min_offset: int, offset: int) -> tuple[str, int, int] | None:
    """Return the name, start and end of the Act whose word "Act" is at `offset`, searching back to `min_offset`."""
    if text.endswith(_DETERMINERS, 0, offset):
        return None
    for article in _ARTICLE.finditer(text, max(min_offset, offset - _MAX_NAME_LENGTH), offset + 1):
        if (act := match_act_name(text, article.end())) and act[1] > offset:
            return act[0], article.start(), act[1]
    return None


def find_preceding_act_name(text: str, min_offset: int, offset: int) -> tuple[str, int] | None:
    """Return the name and start of the Act named directly before `offset`, as in "Widget Act § 5" or "ERISA § 404"."""
    if not _NAME_END.search(text, max(min_offset, offset - len("Revenue Code ")), offset):
        return None
    for word in _NAME_START.finditer(text, max(min_offset, offset - _MAX_NAME_LENGTH), offset):
        match = _ACT_NAME.match(text, word.start(), offset) or _LENIENT_ACT_NAME.match(text, word.start(), offset)
        if match and match.end() == offset - 1 and (match.re is _ACT_NAME or match["name"].isupper()):
            return match["name"], word.start()
    return None


def match_instrument_name(text: str, offset: int) -> int | None:
    """Return the end offset of the name of a treaty, plan, rule or similar instrument that starts at `offset`."""
    match = _INSTRUMENT.match(text, offset)
    return match.end() if match else None


@lru_cache(maxsize=16384)
def normalize_act_name(name: str) -> str:
    """Return a lookup key for `name`: lowercase, without punctuation or stop words, and with months abbreviated."""
    name = re.sub(rf"\b{MONTH}(?= \d)", lambda month: month[0][:3], name)
    words = re.findall(r"\w+", name.lower().replace("’", "").replace("'", ""))
    return " ".join(word for word in words if word not in ("the", "of", "and", "for", "approved"))


def is_dated_act(name: str) -> bool:
    """Return whether `name` identifies an Act only by its date or long title: "Act of March 3, 1891"."""
    return normalize_act_name(name).startswith(("act ", "joint resolution "))
