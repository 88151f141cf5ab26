"""Patterns for the words around a citation: other kinds of authority, signals, years and declared defaults."""

import re

from uscode_platform.citations.grammar import TITLE_NUMBER, USC

STATE = (
    "Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois"
    "|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri"
    "|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|North Carolina|North Dakota|Ohio|Oklahoma"
    "|Oregon|Pennsylvania|Rhode Island|South Carolina|South Dakota|Tennessee|Texas|Utah|Vermont|Virginia|Washington"
    "|Wisconsin|Wyoming|Puerto Rico|Guam|District of Columbia"
)
SIGNAL = r"(?i:(?:but )?(?:see(?: also| generally)?|cf\.|accord|compare|contra|with|and|or|also|e\. ?g\.),? )"
STRING_CITATION_GAP = re.compile(rf"(?: ?\([^()]{{0,300}}+\)){{0,3}}+(?:[;,] {SIGNAL}{{0,3}}+| (?:and|or|with) )")
"""The text between two members of a string citation."""

_SENTENCE_OPENERS = frozenset(
    """a accord after also although and applying as at because before both but by cf compare construing contra despite
    does even for former from given how if in interpreting is like neither nor not of on once only or per pursuant
    reading see since so such than that the then this though through thus to under unless unlike until violates when
    where whereas whether while with within without yet""".split()  # noqa: SIM905
)
_CODE_WORD = (
    r"(?:Code|Laws?|Statutes|Ordinances?|Constitution|Regulations?|Guidelines?|Manual|Agreement|Contract|Plan|Policy"
    r"|Lease|Bylaws|Charter|Treaty|Convention|Compact|Restatement|Rules?|Order|Amendment|Compl\.)"
)
_CODE_ABBREVIATION = (
    r"(?:Stats?|Ann|Rev|Gen|Comp|Cons|Const|Proc|Prac|Civ|Crim|Regs?|Admin|Jur|Ord|Ins|Bus|Prof|Corp|Supp|Evid|Lab)\."
)
_OTHER_CODE_PREFIX = re.compile(
    rf"(?:\b(?:{_CODE_WORD}|{_CODE_ABBREVIATION}|(?:[A-Z]\. ?){{1,5}}[A-Z]\.?|ILCS|CFR|USSG)(?: \(\w+\))?"
    rf"|\b(?:{_CODE_ABBREVIATION}|supra|Constitution),|\b\d(?:d|th)|Restatement [^.;§]{{1,60}}"
    r"|\b(?i:art|article|amdt|amend|ch|c|tit|pt|div|no|stat|pub\. ?l|cong|sess|res|h\. ?r|s|vol)\b\.? ?"
    r"[\dIVXL][\w–-]{0,9}+(?:, \d[\d– -]{0,12}+){0,6}+,?|Sess\.,|Title [IVXL]+,) ?$"
)
_CAPITALIZED_PREFIX = re.compile(r"(?<=[\w,;&] )([A-Z][A-Za-z]++) $|\b([A-Z]{3,}+) $")
_OTHER_CODE_SUFFIX = re.compile(
    r",? (?:at \d|pp?\. \d|[Cc]mt\.|[Cc]omment\b|cl\. \d)| \((?:\d+(?:d|th|st|nd|rd)|rev\.) ed|\.\d"
    rf"| of (?:the |that |this |its |their )?(?:[A-Z][\w’'.&-]* ){{0,6}}"
    rf"(?:{_CODE_WORD}|{STATE}|Article|Brief|Opinion)\b"
    r"| of (?:the|this|that|its|their|our) (?:\w+ )?(?:agreement|contract|lease|plan|policy|brief|opinion"
    r"|report|bill|ordinance|complaint|memorandum|motion|order|regulations?)\b|,? (?:above|below|infra|supra)\b"
)
_OTHER_AUTHORITY = re.compile(
    r"\b\d{1,4} (?:[A-Z][A-Za-z’']{0,12}+\.? ?){1,5}+(?:\d(?:d|th) )?(?:\d|_|at )| v\. |\b(?:supra|ante|post), "
    r"|\bIn re "
    r"|\bat \*?\d+[a-z]?(?:[.;,–-]| \()|¶|\((?:[^()]{0,60} )?(?:1[6-9]|20)\d\d\)|\bslip op|\bp{1,2}\. \d"
    r"|\b(?:App|Tr|Rep|Dkt|Doc|Exh?|Compl|Decl|Aff|Dep|Br|Mot|Mem|Pet|Const|Op|J\.A|R)\.(?:,| (?:[\dA-Z]|at|to|of|for))"
    r"|\b(?:ECF|Brief (?:for|of|in)|Reply Brief|Restatement|Dictionary|Record \d)|https?:"
)
_PARENTHETICAL = re.compile(r"\([a-z“\"][^()]{0,400}+(?:\([^()]{0,100}+\)[^()]{0,400}+){0,8}+\)")
_YEAR_PARENTHETICAL = re.compile(
    r"\.?,? ?\((?:(?:West|Lexis(?:Nexis)?|Supp\.|ed\.|and|&|[IVX]{1,4}|Cum\.|(?:19|20)\d\d),? ?){1,9}+\)"
)
_CITATION_END = re.compile(r"\s*+(?:[.;,()\]]|$|and\s++[§(\d])|[ \t\r]*+\n\s*+[^a-z\s]")
_SUPPLEMENT = re.compile(r"Supp\. ([IV]+)\)")
_SUPPLEMENT_NUMBERS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5}

DECLARED_DEFAULT = re.compile(
    r"(?i:\b(?:statutory|section|code|sections?[”\"]|§[”\"]?|all|undesignated|unspecified) (?:references|citations)"
    r"|\b(?:references|citations) to [“\"]?(?:sections?|§|statut|a [“\"]?section|the [“\"]?code))"
    r"[^.;]{0,120}?\b(?:are|is|refer|shall be) (?:made )?to (?:(?:the )?(?:sections|provisions) (?:of|in) )?(?:the )?"
    rf"(?:[Tt]itle (?P<title>{TITLE_NUMBER})\b(?! of the (?!United|U\.))|(?P<code_title>{TITLE_NUMBER}) {USC}"
    r"|(?P<name>[A-Z][^.;()]{0,100}?\b(?:Act|Code)\b(?: of \d{4})?|[A-Z]{3,8}\b))"
)
"""A statement such as "section references are to the Internal Revenue Code"."""


def is_citation_form(text: str, start: int, end: int) -> bool:
    """Return whether the reference at `start:end` is a citation sentence or clause, and not a sentence's noun."""
    if text.startswith(("Section", "section"), start):
        return text[end : end + 1] in (".", ")", "")
    return text[end - 1] == "." or bool(_CITATION_END.match(text, end))


def is_sentence_opener(word: str) -> bool:
    """Return whether `word` is a signal or function word, which is capitalized without being part of a name."""
    return word.lower().rstrip(".,") in _SENTENCE_OPENERS


def is_in_other_code(text: str, min_offset: int, start: int, end: int) -> bool:
    """Return whether the words around the section reference at `start:end` name a state code, treatise or contract."""
    is_new_sentence = text.startswith("Section", start) and text.endswith(". ", 0, start)
    has_prefix = not is_new_sentence and _OTHER_CODE_PREFIX.search(text, max(min_offset, start - 80), start)
    return bool(has_prefix or _OTHER_CODE_SUFFIX.match(text, end))


def follows_proper_noun(text: str, min_offset: int, start: int) -> bool:
    """Return whether the section sign at `start` follows a name, as in "Federal Practice and Procedure § 1357"."""
    match = _CAPITALIZED_PREFIX.search(text, max(min_offset, start - 30), start)
    return bool(match and text[start] == "§" and not is_sentence_opener(match[1] or match[2]))


def cites_other_authority(text: str) -> bool:
    """Return whether `text` cites a case, a record, a book or a report outside an explanatory parenthetical."""
    return bool(_OTHER_AUTHORITY.search(_PARENTHETICAL.sub("", text)))


def parse_edition_year(text: str, offset: int) -> tuple[int | None, int]:
    """Return the year of a parenthetical such as "(2006 ed., Supp. II)" at `offset`, and the offset after it."""
    match = _YEAR_PARENTHETICAL.match(text, offset)
    years = [int(year) for year in re.findall(r"\d{4}", match[0])] if match else []
    if not match or not years:
        return None, offset
    supplement = _SUPPLEMENT.search(match[0])  # Each annual supplement adds one year to its main edition.
    return max(years) + (_SUPPLEMENT_NUMBERS.get(supplement[1], 0) if supplement else 0), match.end()
