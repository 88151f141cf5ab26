"""Executing bills in order: each instruction is located, applied to the Code as amended so far, and reported."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from uscode_platform.bills.execution.amending import Amender
from uscode_platform.bills.execution.blocks import split_units
from uscode_platform.bills.execution.code import Code
from uscode_platform.bills.execution.layout import Layout
from uscode_platform.bills.execution.lines import get_path
from uscode_platform.bills.execution.locating import Location, Locator, SectionRepealedError
from uscode_platform.bills.execution.outcomes import InstructionError, NotExecutedError, OutsideCodeError
from uscode_platform.bills.execution.restructuring import Restructurer
from uscode_platform.bills.execution.run import InstructionRun
from uscode_platform.bills.execution.selection import select_regions
from uscode_platform.bills.execution.state import AmendedCode
from uscode_platform.bills.types.operations import (
    Add,
    AmendToRead,
    Bill,
    Insert,
    Instruction,
    Move,
    Operation,
    Part,
    Redesignate,
    Repeal,
    Span,
    Step,
    Strike,
    Target,
    Unparsed,
    Words,
)
from uscode_platform.bills.types.results import BillExecution, Cause, InstructionResult, Status
from uscode_platform.core.identifiers import remove_suffix


def execute_instructions(bills: Sequence[Bill], code: Code) -> BillExecution:
    """Return the result of executing `bills` in order on `code`, which is only read."""
    amended = AmendedCode(code)
    results: list[InstructionResult] = []
    for bill in bills:
        for instruction in bill.instructions:
            run = InstructionRun(amended, Locator(amended), len(results), bill.public_law)
            results.append(_execute_instruction(run, instruction, bill.name))
    for index, instruction in enumerate(instruction for bill in bills for instruction in bill.instructions):
        target, operation = instruction.target, instruction.operation
        if results[index].status is Status.FAILED and not (target.section and results[index].target_id):
            struck_words = operation.struck_words if isinstance(operation, Unparsed) and not target.section else ()
            amended.mark_incomplete(index, "" if target.has_law else target.section, struck_words)
    return BillExecution(tuple(results), amended.list_section_changes(), amended.list_level_changes())


def _execute_instruction(run: InstructionRun, instruction: Instruction, bill_name: str) -> InstructionResult:
    operation = instruction.operation
    status, reason, cause = Status.EXECUTED, None, None
    try:
        _apply_operation(run, run.locator.read_as_code_title(instruction.target), operation)
    except NotExecutedError as error:
        is_removal = isinstance(operation, Repeal) or (
            isinstance(operation, Strike) and operation.content is None and not instruction.target.section
        )
        outcome = error.to_already_executed() if isinstance(error, SectionRepealedError) and is_removal else error
        status, reason, cause = outcome.status, str(outcome), outcome.cause
    for section in run.sections:
        section.instruction_indexes.append(run.index)
        section.is_complete &= status is not Status.FAILED
    name = get_operation_name(operation)
    return InstructionResult(
        instruction.location, instruction.text, name, run.target_id, status, reason, cause, bill_name
    )


def get_operation_name(operation: Operation) -> str:
    """Return the name of `operation` in results."""
    match operation:
        case Strike():
            return "strike" if operation.content is None else "strike_and_insert"
        case Insert() | Add() if split_units(operation.content):
            return "add_section"
        case Add() if operation.position == "end":
            return "add_at_end"
        case Insert() | Add():
            return "insert"
        case AmendToRead():
            return "amend_to_read"
        case Unparsed():
            return "unknown"
    return type(operation).__name__.lower()


def _apply_operation(run: InstructionRun, target: Target, operation: Operation) -> None:
    if isinstance(operation, Move) and target.outside_reason and operation.anchor and operation.anchor.title:
        operation = Unparsed("matter from outside the Code is moved into it", (operation.anchor,))
    if isinstance(operation, Unparsed) and _is_transfer_into_code(operation):
        with suppress(OutsideCodeError):  # The destination is in the Code, even if the source is not.
            _reject_unparsed(run, replace(target, section="") if target.outside_reason else target, operation)
        raise InstructionError(Cause.NOT_UNDERSTOOD, operation.words[:200])
    if target.outside_reason:
        raise OutsideCodeError(target.outside_reason)
    if (
        not target.section
        and not target.levels
        and (parallel := target.parallel)
        and not parallel.is_open_ended
        and target.selectors
    ):
        target = Target(title=parallel.title, section=parallel.section, selectors=target.selectors)
    if isinstance(operation, Unparsed):
        _reject_unparsed(run, target, operation)
    if isinstance(operation, Add) and target.implied_path and (label := re.match(r"\((\w+)\)", operation.content)):
        target = replace(target, selectors=target.narrow(Target(selectors=(Step(label[1]),))).selectors[:-1])
    objects = _list_objects(operation)
    absolute = [target.narrow(inner) for inner in objects]
    if absolute and all(item.outside_reason for item in absolute):
        raise OutsideCodeError(absolute[0].outside_reason)
    if Restructurer(run).apply_operation(target, operation, absolute):
        return
    if any(
        inner.section or target.implied_path for inner in objects
    ):  # "By striking section 5(a)", or "such paragraph".
        holders = {replace(item, selectors=(), parallel=None, cited_path=(), implied_path=()) for item in absolute}
        if len(holders) > 1:
            for inner in objects if isinstance(operation, Strike) and operation.content is None else ():
                _apply_operation(run, target.narrow(inner), Repeal())
            if run.sections:
                return
            raise InstructionError(Cause.NOT_UNDERSTOOD, "one operation names provisions of several sections")
        target = replace(absolute[0], selectors=())
        operation = _replace_objects(operation, [Target(selectors=item.selectors) for item in absolute])
    if target.section:
        for location in run.locate_sections(target):
            _amend_section(run, target, location, operation)
    else:
        _amend_every_section(run, target, operation)


def _is_transfer_into_code(operation: Unparsed) -> bool:
    return any(target.title for target in operation.mentioned) and bool(
        re.match("transferr|mov|matter from", operation.words)
    )


def _reject_unparsed(run: InstructionRun, target: Target, operation: Unparsed) -> NoReturn:
    """Fail, after recording every section that the instruction may be meant to change."""
    for mentioned in operation.mentioned:
        with suppress(NotExecutedError):
            run.sections += [location.section for location in run.locator.locate_sections(target.narrow(mentioned))]
    with suppress(InstructionError):
        if target.section:
            run.locate_sections(target)
        elif target.has_law and not target.outside_reason:
            run.target_id = run.locator.locate_level(target)
    raise InstructionError(Cause.NOT_UNDERSTOOD, operation.words[:200])


def _list_objects(operation: Operation) -> list[Target]:
    """Return the provisions that `operation` acts on or beside."""
    match operation:
        case Strike():
            return [struck for struck in operation.objects if isinstance(struck, Target)]
        case Insert(anchor=Target() as anchor):
            return [anchor]
        case Redesignate() | Move():
            return list(operation.sources)
    return []


def _replace_objects(operation: Operation, objects: list[Target]) -> Operation:
    match operation:
        case Strike():
            return replace(operation, objects=tuple(objects))
        case Insert():
            return replace(operation, anchor=objects[0])
        case Redesignate() | Move():
            return replace(operation, sources=tuple(objects))
    return operation


def _amend_section(run: InstructionRun, target: Target, location: Location, operation: Operation) -> None:
    section, selectors = location
    objects = _list_objects(operation)
    with suppress(NotExecutedError):
        layout = Layout(section.lines)
        for path in (selectors, *(selectors + inner.selectors for inner in objects[: len(objects) == 1])):
            designations = get_path(section.lines, select_regions(layout, path)[0].line_index)
            run.target_id = (
                "/".join((remove_suffix(section.section_id), *designations)) if designations else section.section_id
            )
    amender = Amender(run.create_editor(section), run.locator.create_translator(target, section))
    section.set_lines(amender.apply_operation(section.lines, selectors, operation), run.index)


def _amend_every_section(run: InstructionRun, target: Target, operation: Operation) -> None:
    """Apply a change of words to a whole title, level or Act."""
    run.target_id = run.locator.locate_level(target)
    sought = (
        operation.objects
        if isinstance(operation, Strike)
        else (operation.anchor,)
        if isinstance(operation, Insert)
        else ()
    )
    words = [item for item in sought if isinstance(item, Words) and not item.is_named_mark]
    if (
        not words
        or any(isinstance(item, Span | Target) for item in sought)
        or any(not isinstance(part, Part) for part in target.selectors)
    ):
        raise InstructionError(Cause.NOT_UNDERSTOOD, "the instruction names no section")
    longest_words = [max(re.findall(r"\w+", item.text.lower()), key=len, default="") for item in words]
    changes = []
    for section in run.locator.list_sections(target):
        text = " ".join(f"{line.heading} {line.text}" for line in section.lines).lower()
        lines = section.lines
        amender = Amender(run.create_editor(section), run.locator.create_translator(target, section))
        for item, longest_word in zip(words, longest_words, strict=True):
            single = replace(operation, objects=(item,)) if isinstance(operation, Strike) else operation
            try:
                lines = amender.apply_operation(lines, target.selectors, single) if longest_word in text else lines
            except NotExecutedError as error:
                if error.cause is Cause.WORDS_FOUND_TWICE:
                    run.sections.append(section)
                    raise
        if lines != section.lines:
            changes.append((section, lines))
    run.sections += [section for section, _ in changes]
    if not changes:
        raise InstructionError(Cause.WORDS_NOT_FOUND, f"“{words[0].text}”")
    if len(changes) > 1 and words[0].occurrence != "each":
        raise InstructionError(Cause.WORDS_FOUND_TWICE, f"“{words[0].text}” appears in {len(changes)} sections")
    for section, lines in changes:
        section.set_lines(lines, run.index)
