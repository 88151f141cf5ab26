"""The grammar of the editors' citations to laws: `Pub. L. 97–259, title I, § 120(a), Sept. 13, 1982, 96 Stat. 1096`."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

REVISED_STATUTES_ID = "/us/rs"
REVISED_STATUTES_DATE = date(1874, 6, 22)
MONTH_NAMES = ("Jan.", "Feb.", "Mar.", "Apr.", "May", "June", "July", "Aug.", "Sept.", "Oct.", "Nov.", "Dec.")

# These patterns are valid in both `re` and Polars.
MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}[.,]?"
DATE = rf"{MONTH}\s?\d{{1,2}}[,.]?\s?\d{{4}}"  # Sept. 13, 1982
PUBLIC_LAW = r"(?:Pub[.,]?\s?L[.,]{0,2}|Public Law)\s{0,2}\d{1,3}\s?[–—-]\s?\d{1,4}"  # Pub. L. 97–259
CHAPTER = r"[,.]?\s(?:ch[.,]?|chs\.|No\.)\s?\d+½?"  # What follows the date of an Act passed before 1957.

_LAW = re.compile(
    r"(?=[ADFJMNOPRS])(?:"  # The first letters of the alternatives, which let `re` skip most offsets quickly.
    rf"(?:(?P<leading_date>{DATE}),\s)?(?P<public_law>{PUBLIC_LAW})"  # Older credits put the date first.
    rf"|(?P<act_date>{DATE})(?P<chapter>{CHAPTER})?"
    r"|(?P<revised_statutes>R\.\s?S\.(?:,?\s§|\s\d)))"
)
_ACT_PREFIX = re.compile(r"(?:^|[(;]|\b(?:[Aa]cts?|Res\.|added|amended|[Aa]cts? of|Repealed\.|Added))\s?$")
_DATE = re.compile(r"(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}[.,]?\s?(\d{1,2})[,.]?\s?(\d{4})")
_MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(MONTH_NAMES, 1)}
_DIGITS = re.compile(r"\d+")
_PINPOINT_END = re.compile(rf"{DATE}|\d++A?\sStat\b|[;:“]|,\s(?:formerly|as|eff|which|provided|renumbered)\b")
_PINPOINT_TOKEN = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]|\([^()]*+\)|§+|,|[^\s,§(\[]++")
_SECTION_NUMBER = re.compile(r"\d+[A-Za-z]*(?:[–.-]\d+[A-Za-z]*)*")
_MAX_CITATION_LENGTH = 2_000
_MAX_RANGE_LENGTH = 50


class Pinpoint(NamedTuple):
    """One section of a law, as cited."""

    section: str | None
    """`4`; None if the citation names no section."""
    text: str
    """The section with its subdivisions: `4(b)(1), (2)(E)`. Without a section, whatever is named: `title II`."""


class LawCitation(NamedTuple):
    """A citation to a law, and the offsets of its name in the text."""

    law_id: str
    enacted_on: date | None
    pinpoints: tuple[Pinpoint, ...]
    start: int
    end: int
    is_in_division: bool
    """Whether it cites a division or an enclosed bill, where "this Act" means that part and not the whole law."""


def find_law_citations(text: str) -> Iterator[LawCitation]:
    """Yield the citations to Public Laws, earlier Acts and the Revised Statutes in `text`, in order."""
    matches = [match for match in _LAW.finditer(text) if _is_law(match, text)]
    for index, match in enumerate(matches):
        limit = matches[index + 1].start() if index + 1 < len(matches) else len(text)
        start = match.end() - 1 if match["revised_statutes"] else match.end()
        tail = text[start : min(limit, start + _MAX_CITATION_LENGTH)]
        pinpoint_end = _PINPOINT_END.search(tail)
        pinpoint_text = tail[: pinpoint_end.start()] if pinpoint_end else tail
        if match["public_law"]:
            congress, number = _DIGITS.findall(match["public_law"])
            law_id = f"/us/pl/{int(congress)}/{int(number)}"
            date_match = _DATE.search(tail.partition(";")[0])
            is_enactment_date = date_match and not tail[: date_match.start()].endswith("eff. ")
            enacted_on = parse_date(date_match[0] if date_match and is_enactment_date else match["leading_date"] or "")
        elif match["act_date"]:
            if (enacted_on := parse_date(match["act_date"])) is None:
                continue
            # The credit of a court rule dates the Supreme Court's orders in the same form, without a page.
            is_named_act = "act" in text[max(0, match.start() - 8) : match.start()].lower()
            if not (match["chapter"] or is_named_act or "Stat." in tail.partition(";")[0]):
                continue
            law_id = f"/us/act/{enacted_on}"
            if chapter := _DIGITS.search(match["chapter"] or ""):
                law_id += f"/{'no' if 'No' in match['chapter'] else 'ch'}{chapter[0]}"
        else:
            law_id, enacted_on = REVISED_STATUTES_ID, REVISED_STATUTES_DATE
            pinpoint_text = "§ " + pinpoint_text.lstrip("§")
        is_in_division = "div." in pinpoint_text or "[" in pinpoint_text
        yield LawCitation(
            law_id, enacted_on, parse_pinpoints(pinpoint_text), match.start(), match.end(), is_in_division
        )


@lru_cache(maxsize=1 << 14)
def parse_date(text: str) -> date | None:
    """Return the date that `text` begins with, such as `Sept. 13, 1982`, or None if there is no valid one."""
    if (match := _DATE.match(text)) is None:
        return None
    try:
        return date(int(match[3]), _MONTH_NUMBERS[match[1]], int(match[2]))
    except ValueError:
        return None


@lru_cache(maxsize=1 << 14)
def parse_pinpoints(text: str) -> tuple[Pinpoint, ...]:
    """Return the sections named in `text`, such as `, § 3(d)(2), title VII, §§ 704(a), 705, `. Never empty."""
    spans: list[tuple[str, int, int]] = []
    is_in_list = False
    previous = ""
    for match in _PINPOINT_TOKEN.finditer(text):
        token = match[0]
        if token[0] == "§":
            is_in_list = True
        elif is_in_list and previous in ("§", "§§", ",", "and") and (number := _SECTION_NUMBER.match(token)):
            spans.append((number[0], match.start(), match.start() + number.end()))
        elif is_in_list and spans and token[0] in "([–":
            spans[-1] = (*spans[-1][:2], match.end())
        elif token not in (",", "and"):
            is_in_list = False
        previous = token
    if spans:
        printed = [(number, text[start:end].rstrip(".")) for number, start, end in spans]
        return tuple(
            Pinpoint(section, own_text)
            for number, own_text in printed
            for section in (_expand_range(number) if "§§" in text else [number])
        )
    unit = re.match(r"(?:,\s(?:div\.|title|subtitle)\s[A-Z]+\b)+", text)
    return (Pinpoint(None, unit[0].lstrip(", ") if unit else ""),)


def _expand_range(number: str) -> list[str]:
    """Return the sections in `number`, which is a range such as `4–6` or one number such as `1860D–1`."""
    first, _, last = number.partition("–")
    if first.isdigit() and last.isdigit() and len(number) < 20 and 0 < int(last) - int(first) <= _MAX_RANGE_LENGTH:
        return [str(section) for section in range(int(first), int(last) + 1)]
    return [number]


def format_date(day: date) -> str:
    """Return `day` as the Code prints it: `Sept. 13, 1982`."""
    return f"{MONTH_NAMES[day.month - 1]} {day.day}, {day.year}"


def format_law_citation(law_id: str, pinpoint: str = "") -> str:
    """Return the citation of a law: `Pub. L. 97–259, § 120(a)`, `Act of June 19, 1934, ch. 652`."""
    match law_id.split("/")[2:]:
        case ["pl", congress, number]:
            name = f"Pub. L. {congress}–{number}"
        case ["act", day, *chapter]:
            name = f"Act of {format_date(date.fromisoformat(day))}"
            name += "".join(f", {'No.' if step.startswith('no') else 'ch.'} {step[2:]}" for step in chapter)
        case _:
            name = "Revised Statutes"
    if not pinpoint:
        return name
    if not pinpoint[0].isdigit():
        return f"{name}, {pinpoint}"
    is_plural = re.search(r", \d|^\d+–\d|\)–\d", pinpoint.partition("[")[0])
    return f"{name}, {'§§' if is_plural else '§'} {pinpoint}"


def _is_law(match: re.Match[str], text: str) -> bool:
    """Return whether `match` names a law. A date without a chapter is usually that of the law before it."""
    if match["act_date"] is None or (match["chapter"] or "").lstrip(",. ").startswith("ch"):
        return True
    return _ACT_PREFIX.search(text, max(0, match.start() - 12), match.start()) is not None
