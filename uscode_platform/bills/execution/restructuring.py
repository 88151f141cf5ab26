"""Operations on whole sections and levels: adding, replacing, repealing, renumbering and moving them."""

import re
from contextlib import suppress
from dataclasses import replace

from uscode_platform.bills.execution.amending import Amender
from uscode_platform.bills.execution.blocks import QuotedUnit, create_section_lines, remove_side_notes, split_units
from uscode_platform.bills.execution.code import LevelRecord
from uscode_platform.bills.execution.editing import Editor
from uscode_platform.bills.execution.layout import Layout
from uscode_platform.bills.execution.lines import SECTION_LEVEL, Line
from uscode_platform.bills.execution.locating import format_section_id, get_act_key
from uscode_platform.bills.execution.outcomes import (
    AlreadyExecutedError,
    InstructionError,
    NotExecutedError,
    OutsideCodeError,
)
from uscode_platform.bills.execution.rearranging import Rearranger
from uscode_platform.bills.execution.run import InstructionRun
from uscode_platform.bills.execution.state import Level, Section
from uscode_platform.bills.parsing.references import STATUTORY_NOTE
from uscode_platform.bills.types.operations import (
    Add,
    AmendToRead,
    Insert,
    Move,
    Operation,
    Part,
    Redesignate,
    Repeal,
    Strike,
    Target,
)
from uscode_platform.bills.types.results import Cause
from uscode_platform.core.identifiers import LEVEL_PREFIXES, get_title, remove_suffix

_MAX_RANGE_LENGTH = 500


class Restructurer:
    """Executes one instruction above the level of provisions."""

    def __init__(self, run: InstructionRun) -> None:
        self._run = run
        self._amended = run.amended
        self._locator = run.locator

    def apply_operation(self, target: Target, operation: Operation, objects: list[Target]) -> bool:
        """Apply `operation` and return True, or return False if it acts inside sections.

        `objects` are the provisions that it acts on or beside, as absolute targets.
        """
        first, *others = objects or [target]
        are_units = all(not item.selectors for item in (first, *others))
        is_heading = [isinstance(part, Part) and part.kind in ("heading", "label") for part in first.selectors] == [
            True
        ]
        if first.levels and not first.section and not others and is_heading:
            self._amend_level_heading(first, operation, has_objects=bool(objects))
            return True
        match operation:
            case Repeal() if are_units:
                self._replace_units([target], "")
            case AmendToRead() if are_units:
                self._replace_units([target], operation.content)
            case Strike() if objects and are_units:
                self._replace_units(objects, operation.content or "")
            case Insert() | Add() if (units := split_units(operation.content)) and (
                are_units or isinstance(operation, Add)
            ):
                beside = (objects or [target])[0]
                self._add_units(beside, units, is_inside=isinstance(operation, Add) and not beside.section)
            case Redesignate() if are_units and not any(item.selectors for item in operation.destinations):
                self._renumber_units(objects, operation.destinations)
            case Move(anchor=Target() as anchor) if objects and are_units:
                self._move_units(target, objects, anchor, operation)
            case Move(anchor=Target() as anchor) if objects and anchor.section:
                self._move_between_sections(objects, target.narrow(anchor), operation)
            case _:
                return False
        return True

    def _locate_level(self, target: Target) -> str:
        level_id = self._locator.locate_level(target)
        self._run.target_id = self._run.target_id or level_id
        return level_id

    def _change_level(self, level_id: str, record: LevelRecord) -> None:
        level = next(
            (level for level in self._amended.levels if (level.old_record or level.record).level_id == level_id), None
        )
        if level is None:
            level = Level(record, self._amended.get_levels(get_title(level_id)).get(level_id))
            self._amended.levels.append(level)
        level.record = record
        level.instruction_indexes.append(self._run.index)

    def _get_level(self, target: Target) -> tuple[str, LevelRecord]:
        """Return the level that `target` names. Part of an Act is the level of the Code that has its number."""
        level_id = self._locate_level(target)
        levels = self._amended.get_levels(get_title(level_id))
        while not target.title and target.levels and levels[level_id].num != target.levels[-1][1]:
            if not (level_id := levels[level_id].parent_id or ""):
                raise OutsideCodeError("It amends a heading or number of an Act that the Code does not print.")
        return level_id, levels[level_id]

    def _amend_level_heading(self, target: Target, operation: Operation, *, has_objects: bool) -> None:
        level_id, record = self._get_level(target)
        if isinstance(operation, AmendToRead | Strike) and (has_objects or isinstance(operation, AmendToRead)):
            units = split_units(operation.content or "")
            heading = units[0].heading if units else remove_side_notes(operation.content or "")
        else:
            lines = (Line(SECTION_LEVEL, record.kind, heading=record.heading),)
            amender = Amender(Editor(self._run.index, keeps_heading_end=False))
            heading = amender.apply_operation(lines, (Part("heading"),), operation)[0].heading
        self._change_level(level_id, record._replace(heading=heading))

    def _replace_units(self, targets: list[Target], content: str) -> None:
        """Repeal `targets`, and put `content` in their place. A section that keeps its number is amended."""
        run, units = self._run, split_units(content)
        numbers: dict[Section, str] = {}
        for target in targets:
            if target.section:
                numbers |= {location.section: target.section for location in run.locate_sections(target)}
            else:
                self._locate_level(target)
                numbers |= dict.fromkeys(self._locator.list_sections(target), "")
        run.sections += numbers
        sections = list(numbers)
        if not sections and not units:
            raise AlreadyExecutedError("No section of it is in force.")
        is_one_section = len(sections) == 1 and bool(targets[0].section)
        if content and is_one_section and (len(units) < 2 and (not units or units[0].number == targets[0].section)):
            amender = Amender(run.create_editor(sections[0]))
            sections[0].set_lines(amender.apply_operation(sections[0].lines, (), AmendToRead(content)), run.index)
            return
        if content and not units:
            raise InstructionError(Cause.NOT_UNDERSTOOD, "the new matter does not begin with a section or level")
        if units and not targets[0].section and units[0].kind == "section" and len(units) == 1 < len(sections):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "one section replaces a whole level")
        parent_id = sections[0].parent_id if targets[0].section else self._locate_level(targets[0])
        for section in sections:
            if not targets[0].title:
                credited = re.search(r"§\s?(\d[\w–]*)", section.source_credit)
                self._amended.act_sections[get_act_key(targets[0]), credited[1] if credited else numbers[section]] = (
                    section
                )
            section.set_lines((), run.index)
        for target in targets:
            if target.title and not target.section:
                level_id, record = self._get_level(target)
                self._change_level(level_id, record._replace(status="repealed"))
                parent_id = record.parent_id if units and units[0].kind != "section" else parent_id
        if units:
            self._insert_units(targets[0], units, parent_id or "", sections[0].section_id if sections else "")

    def _add_units(self, target: Target, units: list[QuotedUnit], *, is_inside: bool) -> None:
        if target.section:
            neighbor_id, parent_id = self._locate_neighbor(target)
        else:
            parent_id = self._locate_level(target)
            neighbor_id = "" if target.title else self._locator.locate_act_start(target).section_id
            if not is_inside and target.title:
                parent_id = self._amended.get_levels(target.title)[parent_id].parent_id or parent_id
        if all(unit.side_note == "note" for unit in units if unit.kind == "section") and any(
            unit.side_note for unit in units
        ):
            raise OutsideCodeError(STATUTORY_NOTE)
        self._run.target_id = None
        self._insert_units(target, units, parent_id, neighbor_id)

    def _locate_neighbor(self, target: Target) -> tuple[str, str]:
        """Return the section that a new one goes beside, and its level. A repealed section still has a position."""
        try:
            section = self._locator.locate_sections(replace(target, selectors=()))[-1].section
        except InstructionError:
            title, number = (
                (target.parallel.title, target.parallel.section) if target.parallel else (target.title, target.section)
            )
            if not title or not self._amended.code.has_title(title):
                raise
            if not (record := self._amended.code.get_sections(title).get(format_section_id(title, number))):
                raise
            return record.section_id, record.parent_id
        return section.section_id, section.parent_id or ""

    def _insert_units(self, target: Target, units: list[QuotedUnit], parent_id: str, neighbor_id: str) -> None:
        outcomes: list[AlreadyExecutedError] = []
        for unit in units:
            if unit.kind != "section":
                parent_id = self._insert_level(unit, parent_id) if target.title else parent_id
            elif unit.side_note != "note":
                try:
                    self._insert_section(target, unit, parent_id, neighbor_id)
                except AlreadyExecutedError as outcome:
                    outcomes.append(outcome)
        if outcomes and len(outcomes) == sum(unit.kind == "section" for unit in units):
            raise outcomes[0]

    def _insert_level(self, unit: QuotedUnit, parent_id: str) -> str:
        levels = self._amended.get_levels(get_title(parent_id))
        holder_id: str | None = parent_id
        while holder_id and levels[holder_id].kind != unit.kind:
            holder_id = levels[holder_id].parent_id
        parent_id = (levels[holder_id].parent_id if holder_id else None) or parent_id
        level_id = f"{parent_id}/{LEVEL_PREFIXES.get(unit.kind, 't')}{unit.number}"
        record = LevelRecord(level_id, parent_id, unit.kind, unit.number, unit.heading, "in_force")
        if level_id not in levels or levels[level_id].status != "in_force":
            self._change_level(level_id, record)
        self._run.target_id = self._run.target_id or level_id
        return level_id

    def _insert_section(self, target: Target, unit: QuotedUnit, parent_id: str, neighbor_id: str) -> None:
        run, amended = self._run, self._amended
        key, citation = (get_act_key(target), unit.number), ""
        holders = [holder] if not target.title and (holder := amended.act_sections.get(key)) else []
        if target.title:
            section_id = format_section_id(target.title, unit.number)
        elif holders:
            section_id = holders[0].section_id
        elif unit.side_note and amended.code.has_title(unit.side_note.partition("/")[0]):
            section_id = format_section_id(*unit.side_note.split("/"))
        else:
            section_id = f"{remove_suffix(neighbor_id)}#new-{unit.number}"
            citation = (
                f"Section {unit.number} of {f'the {target.act}' if target.act else f'Public Law {target.public_law}'}"
            )
            if key not in amended.act_sections:
                with suppress(NotExecutedError):
                    holders = [self._locator.locate_sections(Target(act=target.act, section=unit.number))[0].section]
        holders = holders or amended.find_sections(section_id)
        run.target_id = run.target_id or section_id
        for holder in holders:
            run.reject_credited_section(holder)
            if holder.lines and holder.lines[0].heading.casefold() == unit.heading.casefold():
                raise AlreadyExecutedError(f"A section {unit.number} with that heading exists.")
        section = next((holder for holder in holders if not holder.lines), None)
        if section is None:
            section = Section(section_id, parent_id, (), (), act=target.act, provisional_citation=citation)
            amended.add_section(section)
        root, *lines = create_section_lines(unit, keeps_heading_end=run.create_editor(section).keeps_heading_end)
        if not section.provisional_citation:
            number = remove_suffix(section.section_id).rpartition("/s")[2]
            root = replace(
                root,
                num=number,
                label=f"§ {number}.",
                original_id=section.old_lines[0].original_id if section.old_lines else None,
            )
        section.lines, section.parent_id = tuple(line.mark_changed(run.index) for line in (root, *lines)), parent_id
        section.removals.pop(root.original_id or "", None)
        run.sections.append(section)
        if not target.title:
            amended.act_sections[key] = section

    def _renumber_units(self, sources: list[Target], destinations: tuple[Target, ...]) -> None:
        if (
            not any(source.section for source in sources)
            and len(sources) == len(destinations)
            and all(item.levels for item in destinations)
        ):
            for (level_id, record), destination in zip(
                [self._get_level(source) for source in sources], destinations, strict=True
            ):
                kind, number = destination.levels[-1]
                new_id = f"{record.parent_id}/{LEVEL_PREFIXES.get(kind, 't')}{number}"
                self._change_level(level_id, record._replace(level_id=new_id, kind=kind, num=number))
            return
        if not all(item.section for item in (*sources, *destinations)):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "a section and a level exchange designations")
        sections = [location.section for source in sources for location in self._run.locate_sections(source)]
        numbers = [number for destination in destinations for number in _expand_numbers(destination)]
        if len(numbers) != len(sections):
            raise InstructionError(
                Cause.NO_SUCH_PROVISION, f"{len(sections)} sections are given {len(numbers)} new numbers"
            )
        if not sources[0].title:  # The editors decide whether the Code's numbers change too.
            act_key = get_act_key(sources[0])
            self._amended.act_sections |= {
                (act_key, number): None for source in sources for number in _expand_numbers(source)
            }
            self._amended.act_sections |= {
                (act_key, number): section for number, section in zip(numbers, sections, strict=True)
            }
            return
        for section, number in zip(sections, numbers, strict=True):
            self._amended.renumber_section(
                section, format_section_id(destinations[0].title or sources[0].title, number)
            )
            root = replace(section.lines[0], num=number, label=f"§ {number}.").mark_changed(self._run.index)
            section.lines = (root, *section.lines[1:])

    def _move_units(self, target: Target, sources: list[Target], anchor: Target, move: Move) -> None:
        sections = [
            location.section for source in sources if source.section for location in self._run.locate_sections(source)
        ]
        anchor = Target(
            target.title,
            target.act,
            target.public_law,
            parallel=target.parallel and replace(target.parallel, is_open_ended=True),
        ).narrow(anchor)
        if anchor.selectors or any(destination.selectors for destination in move.destinations):
            self._run.locate_sections(anchor)
            raise InstructionError(Cause.NOT_UNDERSTOOD, "a section is moved into another section")
        if not anchor.section and not anchor.levels:
            anchor = replace(anchor, levels=target.levels)
        parent_id = self._locate_neighbor(anchor)[1] if anchor.section else self._locate_level(anchor)
        if move.destinations:
            destinations = tuple(replace(item, title=item.title or anchor.title) for item in move.destinations)
            self._renumber_units(sources, destinations)
        for section in sections:
            section.parent_id = parent_id

    def _move_between_sections(self, sources: list[Target], anchor: Target, move: Move) -> None:
        run = self._run
        with suppress(NotExecutedError):  # If a source is not found, the destination is incomplete too.
            run.sections += [location.section for location in self._locator.locate_sections(anchor)]
        try:
            locations = [run.locate_sections(source)[0] for source in sources]
        except OutsideCodeError as error:
            if not run.sections:
                raise
            raise InstructionError(Cause.NOT_UNDERSTOOD, "matter from outside the Code is moved into it") from error
        source, (destination, selectors) = locations[0].section, run.locate_sections(anchor)[0]
        if any(location.section is not source for location in locations):
            raise InstructionError(Cause.NOT_UNDERSTOOD, "provisions of several sections are moved at once")
        rearranger, layout = Rearranger(run.create_editor(source)), Layout(source.lines)
        move = replace(move, sources=tuple(Target(selectors=location.selectors) for location in locations))
        remainder, moved = rearranger.extract_provisions(layout, layout.get_region(0), move)
        layout = Layout(remainder if destination is source else destination.lines)
        lines = rearranger.insert_provisions(layout, layout.get_region(0), selectors, move.side, moved)
        if destination is not source:
            source.set_lines(remainder, run.index)
        destination.set_lines(lines, run.index)


def _expand_numbers(target: Target) -> list[str]:
    """Return the section numbers in the range `target`, or none if they are not consecutive integers."""
    if not target.last_section:
        return [target.section]
    if not (target.section + target.last_section).isdecimal():
        return []
    return [str(number) for number in range(int(target.section), int(target.last_section) + 1)[:_MAX_RANGE_LENGTH]]
