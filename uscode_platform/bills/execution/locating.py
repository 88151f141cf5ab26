"""Finding the section or level of the Code that a target names, by the Code's numbers or by an Act's."""

import re
from typing import NamedTuple

from uscode_platform.bills.execution.code import SectionRecord
from uscode_platform.bills.execution.outcomes import AlreadyExecutedError, InstructionError, OutsideCodeError
from uscode_platform.bills.execution.patterns import NumberTranslator
from uscode_platform.bills.execution.state import AmendedCode, Section
from uscode_platform.bills.parsing.references import UNCODIFIED_LAW
from uscode_platform.bills.types.operations import Part, Step, Target
from uscode_platform.bills.types.results import Cause
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.core.identifiers import Identifier, format_citation, get_title, remove_suffix

_CREDITED_SECTION = re.compile(
    r"§\s?(?P<number>\d+[A-Za-z]*(?:[–.]\d+[A-Za-z]*)*)(?P<path>(?:\(\w+\))*)(?P<more>, \(|–\()?"
)
_CODE_CITATION = re.compile(r"sections? (?P<number>\d[\w–]*+)[^.;]{0,60}? of (?:this title|title (?P<title>\d+))")
_CREDITED_LAW = re.compile(r"\((?:Pub\. L\. \d+–\d+(?:, div\. \w+)?|[A-Z][a-z]+\.? \d+, \d{4}, ch\. \d+),")


class Location(NamedTuple):
    """A section, and what a target selects in it by the Code's designations."""

    section: Section
    selectors: tuple[Step | Part, ...]


def format_section_id(title: str, number: str) -> str:
    """Return the identifier of section `number` of `title`."""
    return str(Identifier(title, (f"s{number}",)))


def get_act_key(target: Target) -> str:
    """Return the key of the Act or Public Law that `target` names."""
    return normalize_act_name(target.act) or target.public_law


class Locator:
    """Resolves targets against the Code as amended so far. Each method raises NotExecutedError."""

    def __init__(self, amended: AmendedCode) -> None:
        self._amended = amended
        self._code = amended.code

    def read_as_code_title(self, target: Target) -> Target:
        """Return `target` with "title 10" read as a title of the Code, if it names no Act."""
        if target.has_law or not target.levels or target.levels[0][0] != "title" or not target.levels[0][1].isdigit():
            return target
        return Target(title=target.levels[0][1]).narrow(
            Target(
                levels=target.levels[1:],
                section=target.section,
                last_section=target.last_section,
                selectors=target.selectors,
            )
        )

    def locate_sections(self, target: Target) -> list[Location]:
        """Return the section that `target` names, or each section of its range."""
        first = self._locate_section(target, target.section)
        if not target.last_section:
            return [first]
        last = self._locate_section(target, target.last_section).section
        section_ids = list(self._code.get_sections(get_title(last.section_id)))
        if first.section.section_id not in section_ids or last.section_id not in section_ids:
            raise InstructionError(Cause.NO_SUCH_PROVISION, f"sections {target.section} through {target.last_section}")
        between = section_ids[section_ids.index(first.section.section_id) : section_ids.index(last.section_id) + 1]
        return [
            Location(section, ())
            for section_id in dict.fromkeys(map(remove_suffix, between))
            for section in self._amended.find_sections(section_id)
            if section.lines
        ]

    def locate_level(self, target: Target) -> str:
        """Return the identifier of the level that `target` names. For part of an Act, where it begins."""
        if not target.title:
            return self.locate_act_start(target).parent_id
        self._require_title(target.title)
        levels = self._amended.get_levels(target.title)
        level_id = str(Identifier(target.title))
        for kind, number in target.levels:
            matches = [
                key
                for key, level in levels.items()
                if (level.kind, level.num.upper()) == (kind, number.upper()) and key.startswith(f"{level_id}/")
            ]
            matches = [key for key in matches if levels[key].status == "in_force"] or matches
            matches = [key for key in matches if levels[key].parent_id == level_id] or matches
            if len(matches) != 1:
                cause = Cause.WORDS_FOUND_TWICE if matches else Cause.NO_SUCH_PROVISION
                raise InstructionError(cause, f"{kind} {number} of {format_citation(level_id)}")
            level_id = matches[0]
        return level_id

    def locate_act_start(self, target: Target) -> SectionRecord:
        """Return the section of the Code at which the Act, or the part of it that `target` names, begins."""
        parts = self._code.get_act_parts(target.act)
        names = [f"{kind} {number}" for kind, number in target.levels]
        candidates = [parts.get("/".join(names[:count])) for count in range(len(names), -1, -1)]
        if target.parallel:
            self._require_title(target.parallel.title)
            candidates.insert(0, format_section_id(target.parallel.title, target.parallel.section))
        elif target.has_statutes_citation and not any(candidates):
            raise OutsideCodeError(UNCODIFIED_LAW)
        for candidate in (*candidates, *parts.values()):
            section_id = str(Identifier.parse(candidate).section) if candidate else ""
            if candidate and (record := self._code.get_sections(get_title(candidate)).get(section_id)):
                return record
        raise self._describe_missing_section(target, target.act)

    def list_sections(self, target: Target) -> list[Section]:
        """Return the sections of the title, level or Act that `target` names."""
        if target.title:
            return self._amended.list_sections(self.locate_level(target))
        start = self.locate_act_start(target)
        law = _CREDITED_LAW.match(start.source_credit)
        title = get_title(start.section_id)
        records = self._list_same_law(title, start.source_credit)
        if [kind for kind, _ in target.levels] == ["title"]:
            records = [
                record
                for record in records
                if f" title {target.levels[0][1]}, " in record.source_credit.partition("§")[0]
            ]
        elif target.levels:
            level = self._code.get_levels(title)[start.parent_id]
            while level.num != target.levels[-1][1] and level.parent_id and level.kind != "chapter":
                level = self._code.get_levels(title)[level.parent_id]
            return (
                self._amended.list_sections(level.level_id)
                if level.num == target.levels[-1][1]
                else self._fail_on_extent()
            )
        elif law and "title" in start.source_credit.partition("§")[0]:  # The Act may be one title of a larger law.
            act_ids = set(self._code.get_act_parts(target.act).values())
            chapter_id = re.sub(r"(/ch[^/]+).*", r"\1", start.parent_id)
            is_division = law[0].count("div.") == 1 and target.act_division == law[0].split()[-1].rstrip(",")
            if not is_division and any(
                not record.parent_id.startswith(chapter_id) or record.section_id not in act_ids for record in records
            ):
                return self._fail_on_extent()
        return [
            section
            for record in records
            for section in self._amended.find_sections(remove_suffix(record.section_id))
            if section.lines
        ] or self._fail_on_extent()

    def create_translator(self, target: Target, section: Section) -> NumberTranslator | None:
        """Return the translator of the Act's section numbers, or None if `section` is printed as enacted."""
        if target.title and not self._code.is_translated(target.title):
            return None
        parts = self._code.get_act_parts(target.act)

        def translate_number(number: str) -> str | None:
            if number == target.section:
                return section.lines[0].num
            if section_id := parts.get(f"section {number}"):
                return Identifier.parse(section_id).steps[0].removeprefix("s")
            records = self._list_same_law(get_title(section.section_id), section.source_credit)
            records += self._list_cited_sections(section)  # The words can stop before they name another Act.
            return next((record.num for record in records if _match_credit(record, number, ()) is not None), None)

        return translate_number

    @staticmethod
    def _fail_on_extent() -> list[Section]:
        raise InstructionError(
            Cause.NO_SUCH_PROVISION, "the Code does not show which sections are that part of the Act"
        )

    def _list_same_law(self, title: str, source_credit: str) -> list[SectionRecord]:
        """Return the sections of `title` whose source credits begin with the same law as `source_credit`."""
        law = _CREDITED_LAW.match(source_credit)
        records = self._code.get_sections(title).values() if law else ()
        return [record for record in records if law and record.source_credit.startswith(law[0])]

    def _list_cited_sections(self, section: Section) -> list[SectionRecord]:
        cited = [
            (citation["title"] or get_title(section.section_id), citation["number"])
            for line in section.lines
            for citation in _CODE_CITATION.finditer(line.text)
        ]
        return [
            record
            for title, number in cited
            if self._code.has_title(title)
            and (record := self._code.get_sections(title).get(format_section_id(title, number)))
        ]

    def _require_title(self, title: str) -> None:
        if not self._code.has_title(title):
            raise InstructionError(Cause.NO_SUCH_PROVISION, f"title {title} is not loaded")

    def _locate_section(self, target: Target, number: str) -> Location:
        if target.title:
            return Location(self._get_section(format_section_id(target.title, number), target), target.selectors)
        if (key := (get_act_key(target), number)) in self._amended.act_sections:
            if not (section := self._amended.act_sections[key]) or not section.lines:
                raise InstructionError(Cause.NO_SUCH_PROVISION, f"an earlier instruction removed section {number}")
            return Location(section, target.selectors)
        path = target.get_path()
        section_id, act_prefix, code_prefix = self._find_act_section(target, number, path)
        steps = tuple(Step(designation) for designation in code_prefix)
        return Location(self._get_section(section_id, target), steps + target.selectors[len(act_prefix) :])

    def _find_act_section(
        self, target: Target, number: str, path: tuple[str, ...]
    ) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
        """Return the Code section, the designations in `path` that it stands for, and the Code's own for them."""
        parallel = target.parallel
        cited_id = format_section_id(parallel.title, parallel.section) if parallel else ""
        cited = (
            self._code.get_sections(parallel.title).get(cited_id)
            if parallel and self._code.has_title(parallel.title)
            else None
        )
        if cited and (prefix := _match_credit(cited, number, path)) is not None:
            return cited_id, prefix, ()
        parts = self._code.get_act_parts(target.act)
        for length in range(len(path) + 1):
            if part_id := parts.get("/".join((f"section {number}", *path[:length]))):
                identifier = Identifier.parse(part_id)
                is_contradicted = (
                    cited and parallel and not parallel.is_open_ended and str(identifier.section) != cited_id
                )
                record = self._code.get_sections(identifier.title).get(str(identifier.section))
                if not is_contradicted or (
                    record and _match_credit(record, number, path) is not None and not _names_section(cited, number)
                ):
                    return str(identifier.section), path[:length], identifier.designations
        if parallel and not parallel.is_open_ended:
            act_path, code_path = target.cited_path, parallel.path
            while act_path and code_path and act_path[-1] == code_path[-1]:
                act_path, code_path = act_path[:-1], code_path[:-1]
            return (cited_id, act_path, code_path) if parallel.path else (cited_id, (), ())
        records = self._code.find_law_sections(target.public_law) if target.public_law else []
        if parallel and cited:
            records = self._list_same_law(parallel.title, cited.source_credit)
        matches = [
            (record, prefix) for record in records if (prefix := _match_credit(record, number, path)) is not None
        ]
        if len(matches) == 1 and not (target.act and target.levels[:1] and target.levels[0][0] == "division"):
            return matches[0][0].section_id, matches[0][1], ()
        raise self._describe_missing_section(target, f"section {number} of {target.act or 'an unnamed law'}")

    @staticmethod
    def _describe_missing_section(target: Target, name: str) -> Exception:
        if (target.has_statutes_citation or target.public_law) and not target.parallel:
            return OutsideCodeError(UNCODIFIED_LAW)
        if not target.has_law and not target.parallel:
            return InstructionError(Cause.NOT_UNDERSTOOD, "the instruction does not say which law it amends")
        return InstructionError(Cause.NO_SUCH_PROVISION, f"{name} is not known to be in the Code")

    def _get_section(self, section_id: str, target: Target) -> Section:
        self._require_title(get_title(section_id))
        holders = self._amended.find_sections(section_id)
        sections = [section for section in holders if section.lines]
        if len(sections) > 1 and 0 < target.section_ordinal <= len(sections):
            return sections[target.section_ordinal - 1]
        if len(sections) > 1:  # While a bill renumbers sections, it means the one that had the number before.
            sections = [
                section for section in sections if remove_suffix(section.lines[0].original_id or "") == section_id
            ] or sections
        if len(sections) > 1:
            raise InstructionError(
                Cause.WORDS_FOUND_TWICE, f"{len(sections)} sections are numbered {format_citation(section_id)}"
            )
        if sections:
            return sections[0]
        record = self._code.get_sections(get_title(section_id)).get(section_id)
        if record and record.status == "omitted":
            raise OutsideCodeError(f"{format_citation(section_id)} is omitted from the Code.")
        if holders or (record and record.status == "repealed"):
            raise SectionRepealedError(Cause.NO_SUCH_PROVISION, f"{format_citation(section_id)} is repealed")
        raise InstructionError(Cause.NO_SUCH_PROVISION, format_citation(section_id))


class SectionRepealedError(InstructionError):
    """The section is repealed. An instruction that repeals it again is already executed."""

    def to_already_executed(self) -> AlreadyExecutedError:
        """Return the outcome of a second repeal."""
        return AlreadyExecutedError("The section is already repealed.")


def _names_section(record: SectionRecord | None, number: str) -> bool:
    return record is not None and re.search(rf"[§\[]\s?{re.escape(number)}\b", record.source_credit) is not None


def _match_credit(record: SectionRecord, number: str, path: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return the start of `path` that the section codifies, or None if its source credit is for other law."""
    credit = _CREDITED_SECTION.search(record.source_credit)
    if not credit or credit["number"] != number:
        return None
    prefix = () if credit["more"] else tuple(re.findall(r"\((\w+)\)", credit["path"]))
    return prefix if path[: len(prefix)] == prefix else None
