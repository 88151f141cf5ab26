"""Parsing what an instruction names: "the last sentence of section 5(a) of the Widget Act (91 U.S.C. 20(a))"."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from uscode_platform.bills.designations import DESIGNATION
from uscode_platform.bills.parsing.outline import ANY_QUOTATION, QUOTATION
from uscode_platform.bills.parsing.qualifiers import NEW_MARK, PARENTHETICAL
from uscode_platform.bills.parsing.scanner import (
    COUNT,
    COUNTS,
    ORDINAL,
    ORDINAL_LIST,
    Scanner,
    compile_phrase,
    parse_ordinals,
)
from uscode_platform.bills.types.operations import CodeCitation, Part, Step, Target
from uscode_platform.citations.designations import complete_list_member

TABLE_OF_CONTENTS = "It amends a table of contents."
STATUTORY_NOTE = "It amends a statutory note."
UNCODIFIED_LAW = "It amends law that is not classified to a section of the Code."
MAX_TARGET_COUNT = 200

PROVISION_WORD = r"(?:subsection|(?:sub)?paragraph|(?:sub)?clause|(?:sub){0,2}item|subdivision)"
LEVEL_WORD = r"(?:(?:sub)?(?:title|chapter|part)|division)"
SECTION_NUMBER = r"\d++[A-Za-z]{0,4}+(?:[–.-]\d++[A-Za-z]{0,3}+)*+"
PATH = rf"\({DESIGNATION}\)(?: ?\({DESIGNATION}\))*+"
_LEVEL_NUMBER = r"(?-i:\d+[A-Za-z]?|[IVXLC]+(?:[–-]?[A-Z])?|[A-Z]{1,2})(?:[–-]\d)?\b"
_NAME_WORD = rf"(?:[A-Z0-9][\w’'.&/–-]*+|\([A-Z][\w ]{{1,30}}\)|{ANY_QUOTATION}),?"
_NAME_PARTICLE = r"(?:and|of|for|to|on|in|the|from|with|against|a|an|at|by|or|our|through|under|&|de|is|as|over)"

_DETERMINER = r"(?:each of |both )?(?:(?:the|a|such|that|new|existing|redesignated) ){0,2}"
_PROVISIONS = compile_phrase(
    rf"(?P<determiner>{_DETERMINER})(?:(?P<ordinal>{ORDINAL}) (?:{PROVISION_WORD} designated (?:as )?)?)?"
    rf"(?P<word>{PROVISION_WORD}|section)s? ?(?=\({DESIGNATION}\))"
)
_SECTIONS = compile_phrase(rf"{_DETERMINER}(?:(?P<ordinal>{ORDINAL}) )?(?:sections?|sec\.|§§?) ?(?=\d)")
_SECTION_ITEM = compile_phrase(rf"(?P<number>{SECTION_NUMBER})(?! U\.?S)(?: ?(?P<path>{PATH}| [a-z]\.(?: ?{PATH})?))?")
_SUCH_SECTION = compile_phrase(r"(?:such|that) section \d")
_FIRST_SECTION = compile_phrase(r"the first section(?= of)")
_PATH_ITEM = compile_phrase(rf"(?P<path>{PATH})")
_LIST_SEPARATOR = compile_phrase(rf"{NEW_MARK}?(?: ?(?P<range>through|to)\b|,? ?(?:and|or)\b|,)")
_LEVEL = compile_phrase(rf"{_DETERMINER}(?P<kind>{LEVEL_WORD})s? (?P<number>{_LEVEL_NUMBER})")
_LEVEL_ITEM = compile_phrase(rf"(?:,? and|,) (?P<number>{_LEVEL_NUMBER})(?! U\.?S)")
_CODE_TITLE = compile_phrase(
    r"(?:the )?title (?P<number>\d+)(?:,| of the)? (?:United State[sd]? Code|U\.S\.C\.|U\.S\. Code)"
)
_REVENUE_CODE = compile_phrase(r"(?:the )?Internal Revenue Code(?: of 1986)?")
_PUBLIC_LAW_NUMBER = r"(?:Public Law|Pub\. ?L\.|P\.L\.) ?(?:No\. )?(?P<congress>\d+)[–—-](?P<law>\d+)"
_PUBLIC_LAW = compile_phrase(_PUBLIC_LAW_NUMBER)
_ACT = re.compile(
    rf" *+(?:[Tt]he )?(?P<name>(?:Act|[Jj]oint [Rr]esolution) (?:entitled {ANY_QUOTATION},? ?"
    rf"(?:approved [A-Z]\w+ \d+, \d{{4}})?"
    r"|(?:of|approved) [A-Z]\w+\.? \d+, \d{4})"
    rf"|(?!Sections? |Title [\dIVX]|Sub\w+ \w\b)(?:{_NAME_WORD} (?:{_NAME_PARTICLE} ){{0,3}}){{1,30}}?"
    r"(?:Act|Amendments|Code|Statutes|Resolution|Law|Charter|Rules|Plan)\b(?! (?:Amendments"
    r"|[A-Z]\w+ (?:[A-Z]\w+ )?Act)\b)"
    r"(?:(?: of|,|,? for [Ff]iscal [Yy]ears?) \d{4}(?: and \d{4})?\b| of the United States"
    r"| of [A-Z]\w+ (?:Procedure|Justice)| of Evidence)?)"
)
_AFTER_ACT = re.compile(rf",? ?(?:\(|$|{NEW_MARK}|of (?:the|division|title|Public) )")
# A name that has an unusual form ends where its citation begins.
_CITED_NAME = re.compile(
    r" *+[Tt]he (?P<name>[A-Z](?:(?! by \w+ing| section \d)[^;(]){3,250}?),?(?= \((?:\d+ (?:U\.S\.C|Stat)\."
    r"|Public Law))"
)
_ANAPHOR = compile_phrase(
    rf"(?:such|that|said|the|this|those|each such) (?:new |redesignated )?(?P<word>{PROVISION_WORD}|{LEVEL_WORD}"
    rf"|section|Act|Code|sentence)s?\b"
    rf"(?! (?:heading|designation|enumerator|entitled|of [A-Z][a-z]+ \d))|(?P<pronoun>it|them)\b"
)
_CITATION = compile_phrase(
    rf",? ?(?=\((?:(?:[^()]|\(\w++\)){{0,200}}?(?:U\.? ?S\.? ?C|Stat\.|Public Law|Pub\. L|P\.L\."
    rf"|Code)))(?P<body>{PARENTHETICAL})\)?"
)
_CODE_CITATION = re.compile(r"(?P<title>\d+) U\.? ?S\.? ?C\.? ?(?:§§? ?)?(?P<rest>[^;]*)")
_CITED_SECTION = re.compile(rf"(?<![\w(–-])(?P<number>{SECTION_NUMBER}) ?(?P<path>{PATH})?")
_NEW = compile_phrase(NEW_MARK)
_THEREOF = compile_phrase(r"thereof\b|therein\b")
_LINK = compile_phrase(r",? ?(?:of|in|for|to|under|contained in)\b")
_PART_LINK = compile_phrase(r"(?:of|in|for|contained in)\b")
_CONJUNCTION = compile_phrase(r"(?P<conjunction>,? ?and\b(?: in\b)?)|,")
_CONTENTS = compile_phrase(
    r"(?:the|such|each) (?:(?:tables? of (?:sections|contents|(?:sub)?(?:chapters|parts|titles)))|(?:chapter "
    r"|subchapter )?analysis"
    r"|(?:items?|entry|matter) (?:relating|related|pertaining|corresponding) to (?:sub)?(?:section|chapter|part|title))"
)
_HEADING = compile_phrase(
    rf"(?:the |its )?(?:(?:{PROVISION_WORD}|{LEVEL_WORD}|section) )?(?:(?P<label>(?:enumerator"
    rf"|designation) and (?:the )?(?:\w+ )?)?"
    r"(?:headings?|header|caption|catchline)|(?P<only_label>enumerator|designation))\b"
)
_SENTENCES = compile_phrase(
    rf"(?:each of )?the (?P<ordinals>{ORDINAL_LIST}) (?:(?P<count>{COUNT}) )?(?:full |flush )?(?P<kind>sentence"
    rf"|proviso|(?:undesignated |unnumbered )?paragraph(?! ?\(| designated))s?\b|the (?P<only>proviso)\b"
)
_COUNTED_PARTS: dict[str, Literal["sentence", "proviso", "paragraph"]] = {
    "sentence": "sentence",
    "proviso": "proviso",
    "paragraph": "paragraph",
}
_MATTER = r"(?:matter|material|text|language|portion|sentence|paragraph)"
_FLUSH = r"(?:undesignated|flush|flush left|continuation|concluding|closing)"
_ADJACENT_MATTER = compile_phrase(
    rf"(?:the |so much of the )?(?:{_FLUSH} |introductory )?{_MATTER} (?:that |which |immediately )?"
    r"(?:(?P<preceding>preced(?:ing|es)|before|proceeding)|follow(?:ing|s)|after(?: and below)?)\b"
)
_FLUSH_MATTER = compile_phrase(
    rf"the (?:{_FLUSH} (?!paragraph){_MATTER}(?: at the end)?|matter (?:at the end"
    rf"|following the last (?:numbered )?{PROVISION_WORD}))"
)
_CHAPEAU = compile_phrase(rf"the (?:(?:introductory|opening) (?:{_MATTER}|clause|phrase)|chapeau)")
_DEFINITION = compile_phrase(rf"the (?:definition (?:of|for)|\w+ defining)(?: the term)? {QUOTATION}")
_TABLE = compile_phrase(r"the table\b")
_TEXT = compile_phrase(r"the (?:existing |current )?text\b")


@dataclass(slots=True)
class ReferenceParser:
    """Parses references, and remembers the antecedents of "such section" and "such Act"."""

    antecedents: dict[str, list[Target]] = field(default_factory=dict)

    def record_antecedents(self, targets: list[Target]) -> None:
        """Make `targets`, which are absolute, the antecedents of the units that they name."""
        target = targets[-1]
        law = Target(target.title, target.act, target.public_law)
        if target.title:
            self.antecedents["title"] = self.antecedents["code"] = [law]
        elif target.has_law:
            self.antecedents["act"] = [law]
        if target.outside_reason == TABLE_OF_CONTENTS:
            return
        for index, (kind, _) in enumerate(target.levels):
            self.antecedents[kind] = [replace(law, levels=target.levels[: index + 1], parallel=target.parallel)]
        if target.section:
            implied_path = (
                () if any(isinstance(step, Step) and step.word for step in target.selectors) else target.get_path()
            )
            self.antecedents["section"] = [
                replace(target, selectors=(), implied_path=implied_path or target.implied_path)
            ]
        steps = tuple(selector for selector in target.selectors if isinstance(selector, Step))
        for index, kind in enumerate(target.get_kinds()):
            self.antecedents[kind] = [replace(target, selectors=steps[: index + 1])]

    def parse_references(self, scanner: Scanner) -> list[Target]:
        """Parse references joined by "and". Return none, without advancing, if no reference is next."""
        targets = members = self.parse_reference(scanner)
        end = scanner.offset
        while members and len(members) < MAX_TARGET_COUNT and (separator := scanner.accept(_CONJUNCTION)):
            if not (others := self.parse_reference(scanner)):
                break
            members = _share_holder(members, others[0]) + others
            if separator["conjunction"]:  # Without "and", the comma ends the reference.
                targets, end = members, scanner.offset
        scanner.offset = end
        return targets

    def parse_reference(self, scanner: Scanner) -> list[Target]:
        """Parse units joined by "of", innermost first, and return a target for each member of their lists."""
        targets = self._parse_unit(scanner)
        while targets:
            targets = _parse_suffixes(scanner, targets)
            offset = scanner.offset
            if targets[0].outside_reason == TABLE_OF_CONTENTS:
                break
            is_part = not targets[0].section and any(isinstance(selector, Part) for selector in targets[0].selectors)
            omits_link = targets[0].section and not targets[0].has_law and scanner.is_at(_CODE_TITLE)
            link = scanner.accept(_PART_LINK if is_part else _LINK)
            is_linked = omits_link or (link and (is_part or link[0].endswith("of")))
            if not is_linked or not (holders := self._parse_unit(scanner)):
                scanner.offset = offset
                break
            if targets[0].has_law:  # "the Widget Act of division B of Public Law 99–1"
                _parse_suffixes(scanner, holders)
                continue
            targets = [holder.narrow(target) for holder in holders for target in targets][:MAX_TARGET_COUNT]
        return targets

    def _parse_unit(self, scanner: Scanner) -> list[Target]:
        offset = scanner.offset
        if scanner.accept(_CONTENTS):
            return [Target(outside_reason=TABLE_OF_CONTENTS)]
        targets = (
            _parse_provisions(scanner)
            or self._parse_repeated_section(scanner)
            or _parse_sections(scanner)
            or _parse_code(scanner)
            or _parse_levels(scanner)
            or self._parse_part(scanner)
            or self._parse_anaphor(scanner)
            or _parse_act(scanner)
        )
        if not targets:
            scanner.offset = offset
        return targets

    def _parse_repeated_section(self, scanner: Scanner) -> list[Target]:
        """Parse "such section 5", which is in the same law as the last section named."""
        antecedents = self.antecedents.get("section")
        if not antecedents or not scanner.is_at(_SUCH_SECTION):
            return []
        return [antecedents[0].narrow(target) for target in _parse_sections(scanner)]

    def _parse_anaphor(self, scanner: Scanner) -> list[Target]:
        if not (match := _ANAPHOR.match(scanner.text, scanner.offset)):
            return []
        word = (match["word"] or "it").lower()
        if match[0].lower().split()[0] == "this":
            targets = [Target(act=f"this {word}", outside_reason="It amends the bill itself.")] if word == "act" else []
        else:
            # The citation that follows "such Act" locates it, even if no instruction has named the Act.
            targets = self.antecedents.get(word, [Target(act="such Act")] if word == "act" else [])
        if targets:
            scanner.offset = match.end()
        return targets

    def _parse_part(self, scanner: Scanner) -> list[Target]:
        offset = scanner.offset
        if match := scanner.accept(_HEADING):
            parts = [Part("label", count=2) if match["label"] else Part("label" if match["only_label"] else "heading")]
        elif match := scanner.accept(_SENTENCES):
            kind = _COUNTED_PARTS[(match["kind"] or "proviso").lower().split()[-1]]
            ordinals = parse_ordinals(match["ordinals"]) if match["ordinals"] else (0,)
            parts = [Part(kind, ordinal, COUNTS.get(match["count"], 1)) for ordinal in ordinals]
        elif (match := scanner.accept(_ADJACENT_MATTER)) and len(provisions := _parse_provisions(scanner)) == 1:
            steps = tuple(step for step in provisions[0].selectors if isinstance(step, Step))
            parts = [Part("preceding" if match["preceding"] else "following", steps=steps)]
        else:
            scanner.offset = offset
            if match := scanner.accept(_DEFINITION):
                parts = [Part("definition", term=scanner.get_quotation(match))]
            elif scanner.accept(_FLUSH_MATTER):
                parts = [Part("following")]
            elif scanner.accept(_CHAPEAU):
                parts = [Part("preceding")]
            else:
                parts = [Part("table")] if scanner.accept(_TABLE) else [Part("text")] if scanner.accept(_TEXT) else []
        return [Target(selectors=(part,)) for part in parts]


def _share_holder(targets: list[Target], last: Target) -> list[Target]:
    """In "paragraph (1) and paragraph (2) of section 5", the last member names the holder of all."""
    innermost = last.selectors[-1] if last.selectors else None
    if last.section and innermost and (isinstance(innermost, Part) or innermost.word):
        holder = replace(last, selectors=last.selectors[:-1])
        targets = [target if target.section else holder.narrow(target) for target in targets]
    law = Target(last.title, last.act, last.public_law)
    return [law.narrow(target) if target.section else target for target in targets]


def _split_path(path: str | None) -> tuple[str, ...]:
    return tuple(re.findall(r"[\w–]+", (path or "").replace("-", "–")))


def _create_steps(path: tuple[str, ...], word: str) -> tuple[Step, ...]:
    return tuple(Step(designation, "" if index else word) for index, designation in enumerate(path))


def _extend_list(targets: list[Target], path: tuple[str, ...], word: str, is_range: bool) -> bool:
    """Add the list member `path`, which may omit designations of the member before it. Return whether it fits."""
    previous = targets[-1]
    steps = [step for step in previous.selectors if isinstance(step, Step)]
    completed = complete_list_member(word, tuple(step.designation for step in steps), path)
    if not steps or (not completed and previous.section):
        return False
    path = completed[0] if completed else path
    if is_range:
        targets[-1] = replace(previous, selectors=(*steps[:-1], replace(steps[-1], last=path[-1])))
    else:
        targets.append(replace(previous, selectors=_create_steps(path, word)))
    return True


def _parse_provisions(scanner: Scanner) -> list[Target]:
    if not (unit := scanner.accept(_PROVISIONS)) or not (item := scanner.accept(_PATH_ITEM)):
        return []
    word = unit["word"].lower()
    first, *others = _create_steps(_split_path(item["path"]), word)
    ordinal = parse_ordinals(unit["ordinal"])[0] if unit["ordinal"] else 0
    first = replace(first, ordinal=ordinal, is_new=bool(re.search("new|redesignated", unit["determiner"])))
    targets = [Target(selectors=(first, *others))]
    while len(targets) < MAX_TARGET_COUNT:
        offset = scanner.offset
        separator = scanner.accept(_LIST_SEPARATOR)
        if separator and separator["range"]:
            scanner.accept(_PROVISIONS)
        item = separator and scanner.accept(_PATH_ITEM)
        if (
            not separator
            or not item
            or not _extend_list(targets, _split_path(item["path"]), word, bool(separator["range"]))
        ):
            scanner.offset = offset
            break
    return targets


def _parse_sections(scanner: Scanner) -> list[Target]:
    if scanner.accept(_FIRST_SECTION):
        return [Target(section="1")]
    if not (unit := scanner.accept(_SECTIONS)):
        return []
    targets: list[Target] = []
    offset, is_range = scanner.offset, False
    while len(targets) < MAX_TARGET_COUNT:
        if item := scanner.accept(_SECTION_ITEM):
            number = item["number"].replace("-", "–")
            if is_range:
                targets[-1] = replace(targets[-1], last_section=number)
            else:
                ordinal = parse_ordinals(unit["ordinal"])[0] if unit["ordinal"] else 0
                steps = _create_steps(_split_path(item["path"]), "")
                targets.append(Target(section=number, selectors=steps, section_ordinal=ordinal))
        elif not (
            targets
            and (item := scanner.accept(_PATH_ITEM))
            and _extend_list(targets, _split_path(item["path"]), "", is_range)
        ):
            break
        offset = scanner.offset
        if not (separator := scanner.accept(_LIST_SEPARATOR)):
            break
        is_range = bool(separator["range"])
    scanner.offset = offset
    return targets


def _parse_levels(scanner: Scanner) -> list[Target]:
    if not (match := scanner.accept(_LEVEL)):
        return []
    numbers = [match["number"]]
    while match[0].lower().split()[-2].endswith("s") and (item := scanner.accept(_LEVEL_ITEM)):
        numbers.append(item["number"])
    return [Target(levels=((match["kind"].lower(), number.replace("-", "–")),)) for number in numbers]


def _parse_code(scanner: Scanner) -> list[Target]:
    if match := scanner.accept(_CODE_TITLE):
        return [Target(title=match["number"])]
    return [Target(title="26")] if scanner.accept(_REVENUE_CODE) else []


def _parse_act(scanner: Scanner) -> list[Target]:
    if match := scanner.accept(_PUBLIC_LAW):
        return [Target(public_law=f"{match['congress']}–{match['law']}")]
    match = _ACT.match(scanner.text, scanner.offset)
    if not match or not _AFTER_ACT.match(scanner.text, match.end()):
        match = _CITED_NAME.match(scanner.text, scanner.offset) or match
    if not match:
        return []
    scanner.offset = match.end()
    name = re.sub(QUOTATION, lambda quotation: f"“{scanner.get_quotation(quotation)}”", match["name"])
    is_outside = re.search(
        r"District of Columbia (?:Official )?Code|Tariff Schedule|^Federal Rules|Standing Rules|^Rules of", name
    )
    return [Target(act=name, outside_reason=UNCODIFIED_LAW if is_outside else "")]


def _parse_suffixes(scanner: Scanner, targets: list[Target]) -> list[Target]:
    while True:
        if scanner.accept(_NEW):
            targets = [_mark_new(target) for target in targets]
        elif match := scanner.accept(_CITATION):
            targets = apply_citation(match["body"], targets)
        elif not scanner.accept(_THEREOF):
            return targets


def _mark_new(target: Target) -> Target:
    selectors = tuple(replace(step, is_new=True) if isinstance(step, Step) else step for step in target.selectors)
    return replace(target, selectors=selectors)


def apply_citation(parenthetical: str, targets: list[Target]) -> list[Target]:
    """Return `targets` with the Public Law and the Code location that `parenthetical` gives for them."""
    if law := re.search(_PUBLIC_LAW_NUMBER, parenthetical):
        targets = [replace(target, public_law=f"{law['congress']}–{law['law']}") for target in targets]
    if division := re.search(r"[(;] ?division (\w+) of Public Law", parenthetical):
        targets = [replace(target, act_division=division[1]) for target in targets]
    citations = list(_CODE_CITATION.finditer(parenthetical))
    if not citations:
        if re.search(r"D\.\s?C\.|Official Code", parenthetical):
            return [replace(target, outside_reason=UNCODIFIED_LAW) for target in targets]
        return [replace(target, has_statutes_citation=True) for target in targets]
    if all(re.search(r"\bnote\b|\bApp\b|\bprec", citation["rest"]) for citation in citations):
        return [replace(target, outside_reason=STATUTORY_NOTE) for target in targets]
    parallels = [
        CodeCitation(
            citation["title"], item["number"].replace("-", "–"), _split_path(item["path"]), "seq" in citation["rest"]
        )
        for citation in citations
        for item in _CITED_SECTION.finditer(citation["rest"])
    ]
    if not parallels:
        return targets
    if len(parallels) != len(targets):
        is_one_section = len({target.section for target in targets}) == len({item.section for item in parallels}) == 1
        shared = replace(parallels[0], path=(), is_open_ended=parallels[0].is_open_ended or not is_one_section)
        parallels = [shared] * len(targets)
    return [
        replace(target, parallel=parallel, cited_path=target.get_path())
        for target, parallel in zip(targets, parallels, strict=True)
    ]
