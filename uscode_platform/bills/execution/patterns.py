"""Regular expressions that find a bill's quoted words in the Code, as enacted or as the editors translated them.

Outside the positive law titles, the editors print "this chapter" for "this Act" and "section 1395x of this title"
for "section 1861". They also fill in dates, supply headings and add citations in brackets.
"""

import re
from collections.abc import Callable

from uscode_platform.bills.execution.blocks import HEADING_END, LABELS
from uscode_platform.bills.parsing.references import PATH, SECTION_NUMBER

type NumberTranslator = Callable[[str], str | None]
"""Maps a section number of the amended Act to its number in the Code, or to None if that is unknown."""

_TOKEN = re.compile(r"[^\W_]+|\S")
_EQUIVALENTS = dict.fromkeys("“”‘’\"'", "[“”‘’\"']") | dict.fromkeys("-–‑—−", "[-–‑—−]") | dict.fromkeys("/⁄", "[/⁄]")
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"}
_BRACKETED = r"(?: ?\[[^\[\]\n]{1,200}+\])?"
_OWN_UNIT = r"(?: of this (?:title|section|subsection))?"
_CODE_LEVEL = r"(?:(?:sub)?(?:chapter|part|title)|division)"
_CODE_UNIT = (
    rf"(?:this (?:{_CODE_LEVEL}|section|Act)|{_CODE_LEVEL} [\w–-]++(?: of (?:this {_CODE_LEVEL}"
    rf"|{_CODE_LEVEL} [\w–-]++)){{0,3}}+)"
)
_SUPPLIED_HEADING = r"(?: [^\n—]{1,300}?\.—)?"
_CODE_DATE = r"[A-Z][a-z]++\.? \d\d?, \d{4}"

_ACT_NAME = (
    r"the (?:[A-Z][\w’.&-]*+,? (?:(?:and|of|for|to|on|in|the) ){0,2}){1,15}?(?:Act|Amendments)(?:(?: of|,"
    r"| for Fiscal Year) \d{4})?"
)
_PARALLEL = rf" \((?P<title>\d+) U\.S\.C\. (?P<cited>{SECTION_NUMBER})(?:[^()]|\(\w+\)){{0,60}}\)"
_LIST_ITEM = rf"{SECTION_NUMBER}(?: ?{PATH})?"
_TRANSLATED_PHRASE = re.compile(
    rf"(?P<date>(?:the )?(?:date of (?:the )?enactment|effective date|enactment) of (?:this \w+|{_ACT_NAME})"
    rf"|such date of enactment)"
    rf"|(?P<sections>\b[Ss]ections? {_LIST_ITEM}(?:(?:,? (?:and|or|through) |, )(?:{_LIST_ITEM}|{PATH})){{0,20}}+)"
    rf"(?P<holder> of (?:this (?:Act|title)|such Act|{_ACT_NAME}|the Internal Revenue Code of 19\d\d)(?:{_PARALLEL})?)?"
    rf"|(?P<code>, United States Code,?)|(?P<revenue_code>the Internal Revenue Code of 19\d\d)"
    rf"|(?P<unit>\b(?:[Tt]his (?:Act|{_CODE_LEVEL})|{_CODE_LEVEL} (?:[IVXL]+|[A-Z]|\d+)\b(?: of this (?:Act"
    rf"|title))?)(?! ?, United))"
    rf"|(?P<parallel> ?\(\d+ U\.S\.C\. (?:[^()]|\(\w+\)){{1,80}}\))"
    rf"|(?P<number>(?<![\w(,$]){SECTION_NUMBER}(?!,\d))"
)


def compile_literal(words: str, *, ignores_case: bool = False) -> re.Pattern[str]:
    """Compile a pattern for `words` that ignores spacing and the styles of quotation marks and dashes."""
    return _compile(words, _join_tokens(words, r"\s*+"), ignores_case)


def compile_translated(words: str, translate_number: NumberTranslator, own_number: str) -> re.Pattern[str]:
    """Compile a pattern for `words` as the editors may have printed them in the Code section `own_number`."""
    gap = rf"{_OWN_UNIT}{_BRACKETED}\s*+"
    fragments, offset = [], 0
    if HEADING_END not in words and (labels := LABELS.match(words)):
        *fragments, last = (re.escape(label) for label in re.findall(r"\(.+?\)", labels[0]))
        fragments = [label + _SUPPLIED_HEADING for label in fragments] + [
            last + _SUPPLIED_HEADING * (labels.end() < len(words))
        ]
        offset = labels.end()
    for phrase in _TRANSLATED_PHRASE.finditer(words, offset):
        fragments += [
            _join_tokens(words[offset : phrase.start()], gap),
            _translate_phrase(phrase, translate_number, own_number),
        ]
        offset = phrase.end()
    fragments.append(_join_tokens(words[offset:], gap))
    return _compile(words, gap.join(filter(None, fragments)), ignores_case=HEADING_END in words)


def _compile(words: str, pattern: str, ignores_case: bool) -> re.Pattern[str]:
    prefix = r"(?<![^\W_])(?<!\d[,.](?=\d))" if words[0].isalnum() else ""
    suffix = r"(?![^\W_])(?!(?<=\d)[,.]\d)" if words[-1].isalnum() else ""
    return re.compile(prefix + pattern + suffix, re.IGNORECASE if ignores_case else 0)


def _join_tokens(words: str, gap: str) -> str:
    words = re.sub(rf"[{''.join(_FRACTIONS)}]", lambda fraction: f" {_FRACTIONS[fraction[0]]}", words)
    pattern = gap.join(_EQUIVALENTS.get(token) or re.escape(token) for token in _TOKEN.findall(words))
    for fraction, digits in _FRACTIONS.items():
        spelled = gap.join((digits[0], _EQUIVALENTS["/"], digits[2]))
        pattern = re.sub(rf"(?<!\d){re.escape(spelled)}(?!\d)", rf"(?:\g<0>|{fraction})", pattern)
    return pattern


def _translate_phrase(phrase: re.Match[str], translate_number: NumberTranslator, own_number: str) -> str:
    literal = _join_tokens(phrase[0], rf"{_BRACKETED}\s*+")
    if phrase["date"]:
        translation = rf"{_CODE_DATE}(?:,(?= \w))?"
    elif phrase["sections"]:
        translation = _translate_sections(phrase, translate_number, own_number)
    elif phrase["unit"]:
        number = phrase["unit"].split()[1]
        is_own_unit = phrase["unit"].lower().startswith("this")
        translation = (
            rf"[Tt]his (?:{_CODE_LEVEL}|section)"
            if is_own_unit
            else rf"{_CODE_LEVEL} {number}\b(?: of this (?:sub)?chapter)?"
        )
    elif phrase["code"]:
        translation = "," * phrase[0].endswith(",") + "|"
    elif phrase["revenue_code"]:
        translation = "title 26"
    elif phrase["number"]:
        translation = _join_tokens(translate_number(phrase["number"]) or phrase["number"], "")
    else:
        translation = r"\[[^\[\]\n]{1,200}+\]|"
    return f"(?:{literal}|{translation})"


def _translate_sections(phrase: re.Match[str], translate_number: NumberTranslator, own_number: str) -> str:
    holder = phrase["holder"] or ""
    is_own_act = not holder or holder.startswith(" of this")
    keyword, _, items = phrase["sections"].partition(" ")
    fragments = []
    for index, piece in enumerate(re.split(rf"(?<![\w(])({SECTION_NUMBER})", items)):
        if index % 2 == 0:
            fragments.append(_join_tokens(piece, r"\s*+"))
            continue
        number = translate_number(piece) if is_own_act else piece if "Revenue" in holder else None
        # Another Act's section is recognized by its subdivisions and the words around it.
        translated = _join_tokens(number or piece, "") if number or is_own_act else SECTION_NUMBER
        fragments.append(f"(?:{translated}|{re.escape(piece)})")
    listed = r"\s*+".join(filter(None, fragments))
    location = r" of (?:this title|title \d++)" + "|" * (not holder)
    pattern = rf"{keyword} {listed}(?:{location})"
    first = re.match(SECTION_NUMBER, items)
    if first and is_own_act and translate_number(first[0]) == own_number and (path := items[first.end() :]):
        pattern += rf"|[Ss]ubsections? {_join_tokens(path, r'\s*+')}(?: of this section)?"
    return pattern
