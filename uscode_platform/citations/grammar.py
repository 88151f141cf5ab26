"""Named regular expression fragments of the citation grammar. Every repetition is bounded or possessive."""

from functools import lru_cache

DASHES = "-‐‑\N{FIGURE DASH}–−"
DASH = f"[{DASHES}]"

DESIGNATION = rf"(?:\d{{1,3}}[A-Za-z]{{0,2}}|[a-z]{{1,7}}|[A-Z]{{1,7}})(?:{DASH}\d{{1,2}})?"  # 3, 3A, b, iv, a–1
SUBDIVISIONS = rf"(?:\({DESIGNATION}\)){{1,12}}+"  # (b)(3)(A)
_NUMBER_PART = r"\d{1,6}+[A-Za-z]{0,5}+"
_DECIMAL = r"(?:\.\d{1,5}+(?:[A-Za-z]{1,3}+\d{0,2}+)?+)?+"
SECTION_NUMBER = (  # 552, 552a, 1395w–4, 16a–b; in a regulation, 60.1
    rf"{_NUMBER_PART}{_DECIMAL}(?:{DASH}(?:{_NUMBER_PART}{_DECIMAL}|[A-Za-z]\b)){{0,4}}+(?!\w)"
)
LEVEL_NUMBER = (  # 5, 2A, IV, III–A, B, ii
    rf"(?:\d{{1,4}}[A-Za-z]?{_DECIMAL}|[IVXLC]{{1,8}}[A-D]?|[A-Z]{{1,2}}|[ivx]{{1,4}})(?:{DASH}(?:[A-Z]|\d{{1,4}})\b)?(?!\w)"
)
TITLE_NUMBER = r"[1-9]\d?"

SUBDIVISION_WORDS = (
    "subsection",
    "paragraph",
    "subparagraph",
    "clause",
    "subclause",
    "item",
    "subitem",
    "subsubitem",
    "subdivision",
)
ABBREVIATIONS = {"§": "section", "sec": "section", "subsec": "subsection", "par": "paragraph", "cl": "clause"}
UNIT_WORD = (  # section, Subparagraphs, subsec., §§
    r"(?i:(?:sub-?){0,2}(?:section|paragraph|clause|item|division|chapter|title|part)s?\b"
    r"|(?:subsec|sec|par|cl)s?\.|§§?)"
)
DEMONSTRATIVE = r"(?:[Ss]uch|[Tt]hat|[Ss]aid|[Tt]hose|the same)"

CONJUNCTION = r"(?:and/or|and|or|nor|&)"
MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}+\.?"
DATE = rf"{MONTH} \d{{1,2}}, \d{{4}}"
LAW = (  # As source credits give it. Also valid in Polars.
    r"(?:Pub\. L\. \d{1,3}–\d{1,4}(?:, div\. [A-Z]{1,3})?|[JFMASOND][a-z]{2,4}\.? \d{1,2}, \d{4}, ch\. \d{1,4})"
)

_UNNESTED_TEXT = r"[^()\n]{1,600}+"
_NESTED_PARENTHESIS = rf"\((?:{_UNNESTED_TEXT}|\({_UNNESTED_TEXT}\)){{1,20}}+\)"
PARENTHESIS = rf"\((?:{_UNNESTED_TEXT}|{_NESTED_PARENTHESIS}){{1,60}}+\)"
QUALIFIER = (  # (relating to mail fraud) · , other than subpart 4,
    rf"(?: (?!{SUBDIVISIONS}){PARENTHESIS}|, (?:other than|except) [^,.;:\n]{{1,80}}+(?=, of ))"
)
SENTENCE = (  # the last sentence
    r"the (?:(?:first|second|third|fourth|fifth|sixth|seventh|last|final|penultimate|\d(?:st|nd|rd|th)|and|two|three"
    r"|next to (?:the )?last|flush|undesignated|unnumbered) ){0,4}+(?:sentence|proviso|paragraph(?= of))s?"
)

USC = r"(?i:U\.? ?S\.? ?C(?:ode\b(?: Ann\.)?|\.? ?[AS]\.|[AS]\b|\.|(?![a-z]))|United States Code\b)"
CFR = r"(?:C\.? ?F\.? ?R\b\.?|Code (?:of )?Federal Reg(?:ulations?|ister))"
PUBLIC_LAW = (
    rf"(?:Pub(?:lic|\.)? ?[Ll](?:aws?|\.)?|P\.? ?L\.?) ?(?:No\. |Numbered )?"
    rf"(?P<congress>\d{{2,3}}){DASH}(?P<law>\d{{1,4}})"
)
EXECUTIVE_ORDER = (
    r"(?:Executive [Oo]rders?|Ex(?:ec)?\. Ord(?:\.|er)|E\.O\.) (?:Nos?\. ?|[Nn]umber(?:ed)? )?"
    rf"(?P<order>\d{{1,2}},?\d{{3}}(?:{DASH}[A-Z]\b)?)"
)

_EN_DASH_TRANSLATION = str.maketrans(dict.fromkeys(DASHES, "–"))


def normalize_dashes(number: str) -> str:
    """Replace every dash in `number` with the en dash that the publisher's identifiers use."""
    return number if number.isalnum() else number.translate(_EN_DASH_TRANSLATION)


@lru_cache(maxsize=256)
def normalize_unit_word(word: str) -> str:
    """Return the unabbreviated, lowercase singular of `word`: `subsection` for `Subsecs.`."""
    singular = word.lower().replace("-", "").replace("§§", "§").removesuffix(".").removesuffix("s")
    return ABBREVIATIONS.get(singular, singular)
