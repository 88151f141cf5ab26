"""Turning a bill's paragraphs into instructions: subjects, nested lead-ins, and the bill's rule of reference."""

import re
from dataclasses import dataclass, replace

from uscode_platform.bills.parsing import phrases
from uscode_platform.bills.parsing.clauses import ClauseParser
from uscode_platform.bills.parsing.outline import BILL_LEVELS, QUOTATION, Paragraph, split_paragraphs
from uscode_platform.bills.parsing.qualifiers import NEW_MARK, PARENTHETICAL, remove_qualifiers
from uscode_platform.bills.parsing.references import (
    STATUTORY_NOTE,
    TABLE_OF_CONTENTS,
    UNCODIFIED_LAW,
    ReferenceParser,
    apply_citation,
)
from uscode_platform.bills.parsing.scanner import Scanner, compile_phrase
from uscode_platform.bills.readers.marks import CLOSE, OPEN, SIDE_NOTE
from uscode_platform.bills.types.operations import (
    CodeCitation,
    Instruction,
    Move,
    Operation,
    Redesignate,
    Strike,
    Target,
    Unparsed,
    Words,
)
from uscode_platform.core.errors import UscodeError

MAX_SENTENCE_LENGTH = 5000
MAX_INSTRUCTION_COUNT = 50_000

_SLOT = "\x07"
_VERB = re.compile(
    r",? (?:is|are|shall be) (?:(?:each|both|further|hereby|also),? ){0,3}"
    r"(?=(?P<verb>amended|repealed|redesignated|renumbered|transferred|moved|struck|stricken)\b)|,? (?:is|are)(?=—$)"
)
_AMENDATORY_PREDICATE = re.compile(
    r"amended(?:,? (?:by (?:strik|insert|add|redesignat|amend|repeal|delet)|to read|as follows"
    r"|in (?:sub)?(?:section|paragraph|the))| ?[—:])"
    r"|repealed(?:[.:]|$)"
)
_LEGAL_UNIT = re.compile(r"(?i:\b(?:sub)?(?:sections?|paragraphs?|titles?|chapters?|provisions?)\b)|\bAct\b|Public Law")
_SENTENCE_BOUNDARY = re.compile(
    rf"(?<=[a-z\d){CLOSE}]\.)(?<!Pub\.)(?<!\b[JDMS]r\.)(?<!\bSt\.)(?<!Inc\.)(?<!Mrs\.)(?<!\bv\.) (?=[A-Z])"
    rf"|: Provided(?: further)?, (?=That )|(?<={CLOSE}) (?=(?:Section|Subsection|Paragraph|The|Title|Chapter) )"
)
_PREAMBLE = re.compile(
    r"(?:Effective|On|As of|Beginning|Subject|Except|Notwithstanding|For|With|Upon|Not later|If|After|In|To"
    r"|Immediately|That)\b"
)
_SUBJECT_END = compile_phrase(rf"[,{NEW_MARK} ]*$")
_LISTED_PROVISIONS = re.compile(
    r"(?:[Ee]ach of )?[Tt]he following (?:provisions?|(?:sub)?sections?|paragraphs|laws|Acts)(?: of law)?"
    r"|each of the following(?=[:—])|[Tt]he following(?= (?:are|is) )"
)
_CONTENTS = re.compile(
    r"(?i)tables? of (?:sections|contents|(?:sub)?(?:chapters|parts|titles))|\banalysis (?:for|of|at)|^the items? relat"
)
_REFERENCE_RULE = re.compile(
    rf"(?i:whenever|wherever|any reference|amendments?)[^.]{{0,60}}? this "
    rf"(?P<scope>Act|{'|'.join(BILL_LEVELS)}).{{0,300}}?"
    r"(?:considered|deemed|treated)[^.]{0,60}? (?:a |that )?(?:section|provision)(?: or other provision)?"
    r"(?:, respectively,)? of "
)
_UNGOVERNED_CLAUSE = re.compile(rf"(?:^|,? )by (?:striking|inserting|adding at the end the following:) {OPEN}")
_EARLIER_VERSION = re.compile(r"\bas in effect (?:in|on) [A-Z][a-z]+ \d")
_LEAD_IN_END = re.compile(r"[—:]\.?$")
_SECTION_WORD = re.compile(r"\b[Ss]ections? \d")
_PLACEHOLDER = re.compile(QUOTATION)


@dataclass(frozen=True, slots=True)
class _LeadIn:
    """A paragraph that the list below it completes."""

    paragraph: Paragraph
    text: str
    """Its words, after those of the lead-ins above it."""
    targets: list[Target]
    template: str = _SLOT
    """The words to parse for a list item, with _SLOT where the item's words go."""
    is_understood: bool = True


def parse_instructions(text: str) -> tuple[Instruction, ...]:
    """Return the instructions in the marked-up `text`, in order. One that is not understood is `Unparsed`."""
    paragraphs, quotations = split_paragraphs(text)
    parser = _StatementParser(quotations)
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        parser.parse_paragraph(paragraph, following if following and following.level > paragraph.level else None)
        if len(parser.instructions) > MAX_INSTRUCTION_COUNT:
            raise UscodeError(f"The bill has more than {MAX_INSTRUCTION_COUNT:,} instructions.")
    return tuple(parser.instructions)


class _StatementParser:
    def __init__(self, quotations: list[str]) -> None:
        self.instructions: list[Instruction] = []
        self._quotations = quotations
        self._references = ReferenceParser()
        self._lead_ins: list[_LeadIn] = []
        self._amended_laws: set[Target] = set()
        self._default_laws: dict[str, Target] = {}
        """The law that a bare section number refers to, by the kind of the bill's level that has the rule."""

    def parse_paragraph(self, paragraph: Paragraph, first_item: Paragraph | None) -> None:
        if paragraph.opened_level:
            closed_kinds = BILL_LEVELS[BILL_LEVELS.index(paragraph.opened_level) :]
            self._default_laws = {kind: law for kind, law in self._default_laws.items() if kind not in closed_kinds}
        while self._lead_ins and self._lead_ins[-1].paragraph.level >= paragraph.level:
            self._lead_ins.pop()
        if not paragraph.is_designated and paragraph.text[:1].isupper():
            self._lead_ins.clear()
        lead_in = self._lead_ins[-1] if self._lead_ins else None
        if not paragraph.text or self._parse_reference_rule(paragraph.text):
            return
        text, has_items = paragraph.text, first_item is not None
        if not lead_in and not _VERB.search(text):
            # The verb may be left to the list items, or left out by mistake.
            if first_item and _VERB.match(f" {first_item.text}") and text.endswith("—"):
                text = f"{text[:-1]} is amended—"
            elif clause := _UNGOVERNED_CLAUSE.search(text):
                text = f"{text[: clause.start()]} is amended {text[clause.start() :].lstrip(', ')}"
            else:
                return
        sentences = _SENTENCE_BOUNDARY.split(text)
        for index, sentence in enumerate(sentences, 1):
            self._parse_sentence(paragraph, sentence, lead_in, has_items and index == len(sentences))

    def _parse_reference_rule(self, text: str) -> bool:
        if "amendment" not in text or not (rule := _REFERENCE_RULE.search(text, 0, MAX_SENTENCE_LENGTH)):
            return False
        laws = self._references.parse_reference(Scanner(text, self._quotations, rule.end()))
        if laws and laws[0].has_law:
            self._default_laws[rule["scope"].lower()] = laws[0]
        return bool(laws)

    def _parse_sentence(self, paragraph: Paragraph, sentence: str, lead_in: _LeadIn | None, has_items: bool) -> None:
        text = f"{lead_in.text} {sentence}" if lead_in else sentence
        words = remove_qualifiers(sentence[:MAX_SENTENCE_LENGTH])
        if lead_in and lead_in.template != _SLOT and not _VERB.search(words):
            words = lead_in.template.replace(_SLOT, re.sub(r"(?:[.;,]|[;,] (?:and|or))$", "", words))
        verb = _VERB.search(words)
        if not verb and not lead_in:
            return
        targets = lead_in.targets if lead_in else [self._get_default_law()]
        is_understood = len(sentence) <= MAX_SENTENCE_LENGTH and (not lead_in or lead_in.is_understood)
        if has_items and (listed := _LISTED_PROVISIONS.search(words)):
            template = words[: listed.start()] + _SLOT + words[listed.end() :].rstrip(":—")
            self._lead_ins.append(_LeadIn(paragraph, text, targets, template, is_understood))
            return
        if verb:
            subject, words = words[: verb.start()], words[verb.end() :]
            subjects = self._parse_subject(subject)
            is_amendatory = _AMENDATORY_PREDICATE.match(words) and (
                _LEGAL_UNIT.search(subject) or _CONTENTS.search(subject) or OPEN in words
            )
            if (
                not lead_in
                and not is_amendatory
                and not (subjects and _is_legal_predicate(verb["verb"], subjects, words))
            ):
                return
            if _EARLIER_VERSION.search(sentence[: sentence.find(" amended")]):
                subjects = [
                    Target(
                        act="an earlier law",
                        outside_reason="It amends an earlier version of a law, which the Code does not print.",
                    )
                ]
            if not subjects:
                subjects, is_understood = [self._locate_unparsed_subject(subject)], False
            targets = [_apply_side_note(targets[0].narrow(target), paragraph.side_note) for target in subjects]
            self._references.record_antecedents(targets)
            self._amended_laws |= {
                Target(target.title, target.act, target.public_law) for target in targets if target.has_law
            }
        result = ClauseParser(Scanner(words, self._quotations), self._references, targets).parse_clauses()
        operations = result.operations
        if not is_understood:
            operations = [
                (target, Unparsed(self._unmask(text), self._find_sections(sentence), _list_struck_words(operation)))
                for target, operation in operations
            ]
        if has_items and (_LEAD_IN_END.search(words) or not (operations or result.unparsed_words)):
            template = f"{result.unparsed_words.rstrip(':—')} {_SLOT}".lstrip()
            is_location = bool(phrases.IN.match(result.unparsed_words))
            template = _SLOT if is_location else template
            self._lead_ins.append(_LeadIn(paragraph, text, result.targets, template, is_understood and not is_location))
        elif result.unparsed_words or not operations:
            unparsed = Unparsed(
                self._unmask(result.unparsed_words or sentence), self._find_sections(result.unparsed_words)
            )
            operations += [(target, unparsed) for target in result.targets]
        unmasked_text = self._unmask(text) if operations else ""
        for target, operation in operations:
            self._add_instruction(paragraph.location, unmasked_text, target, operation)

    def _find_sections(self, words: str) -> tuple[Target, ...]:
        words = remove_qualifiers(words[:MAX_SENTENCE_LENGTH])
        scanners = (Scanner(words, self._quotations, match.start()) for match in _SECTION_WORD.finditer(words))
        return tuple(target for scanner in scanners for target in self._references.parse_reference(scanner))

    def _get_default_law(self) -> Target:
        """Return the law of a bare section number: by the bill's rule, or the only one that it has amended."""
        only_law = next(iter(self._amended_laws)) if len(self._amended_laws) == 1 else Target()
        return next(reversed(self._default_laws.values()), only_law)

    def _parse_subject(self, subject: str) -> list[Target]:
        if _CONTENTS.search(subject):
            return [self._locate_unparsed_subject(subject)]
        offsets = [match.end() for match in re.finditer(", |^That ", subject)] if _PREAMBLE.match(subject) else []
        for offset in (0, *offsets):
            scanner = Scanner(subject, self._quotations, offset)
            if (targets := self._references.parse_references(scanner)) and scanner.accept(_SUBJECT_END):
                return targets
        return []

    def _locate_unparsed_subject(self, subject: str) -> Target:
        """Return as much as `subject` shows: that it is outside the Code, or the section to mark as incomplete."""
        found = Target()
        for unit in re.finditer(
            r"\b(?:[Ss]ections?|(?:[Ss]ub)?(?:[Cc]hapter|[Tt]itle|[Pp]art)) \w|\bthe [A-Z]", subject
        ):
            targets = self._references.parse_reference(Scanner(subject, self._quotations, unit.start()))
            if targets and (targets[0].has_law or targets[0].section):
                found = targets[0]
                break
        if _CONTENTS.search(subject):
            return replace(found, outside_reason=TABLE_OF_CONTENTS)
        if re.search(r"Tariff Schedule|District of Columbia (?:Official )?Code", subject):
            return replace(found, outside_reason=UNCODIFIED_LAW)
        for parenthetical in re.findall(PARENTHETICAL, subject):
            if not found.parallel and re.search(r"U\.S\.C|Stat\.|Public Law", parenthetical):
                found = apply_citation(parenthetical, [found])[0]
        is_cited_outside = (
            found.has_statutes_citation or found.public_law or re.search(r"under the heading|^Rule ", subject)
        )
        if is_cited_outside and not found.parallel and not found.title:
            return replace(found, outside_reason=found.outside_reason or UNCODIFIED_LAW)
        return found

    def _add_instruction(self, location: str, text: str, target: Target, operation: Operation) -> None:
        """Add an instruction. "Is transferred to …, inserted after …, and redesignated as …" is one move."""
        previous = self.instructions[-1] if self.instructions else None
        if previous and isinstance(move := previous.operation, Move) and isinstance(operation, Move | Redesignate):
            moved = [previous.target.narrow(source) for source in move.sources]
            if (anchor := move.anchor) and moved == [target.narrow(source) for source in operation.sources]:
                if isinstance(operation, Redesignate):
                    move = replace(move, destinations=operation.destinations)
                elif operation.anchor:
                    move = replace(move, side=operation.side, anchor=anchor.narrow(operation.anchor))
                self.instructions[-1] = replace(previous, text=text, operation=move)
                return
        self.instructions.append(Instruction(location, text, target, operation))

    def _unmask(self, text: str) -> str:
        text = _PLACEHOLDER.sub(lambda match: f"“{self._quotations[int(match['quotation'])]}”", text)
        return SIDE_NOTE.sub("", text).replace(NEW_MARK, "")


def _list_struck_words(operation: Operation) -> tuple[str, ...]:
    struck = operation.objects if isinstance(operation, Strike) else ()
    return tuple(words.text for words in struck if isinstance(words, Words) and words.occurrence == "each")


def _is_legal_predicate(verb: str | None, subjects: list[Target], predicate: str) -> bool:
    """Return whether a sentence that has no usual amendatory form still amends its `subjects`."""
    if verb is None:
        return subjects[0].has_law and bool(subjects[0].section)
    is_named = subjects[0].has_law or bool(subjects[0].section or subjects[0].selectors)
    return verb in ("amended", "repealed") or (is_named and bool(_LEGAL_UNIT.search(predicate, 0, 60)))


def _apply_side_note(target: Target, side_note: str) -> Target:
    """Use the Code citation in a Public Law's margin for a section of an Act that the text gives none for."""
    if not side_note or target.title or target.parallel or target.outside_reason or not target.section:
        return target
    if side_note == "note":
        return replace(target, outside_reason=STATUTORY_NOTE) if target.has_statutes_citation else target
    title, _, section = side_note.partition("/")
    return replace(target, parallel=CodeCitation(title, section))
