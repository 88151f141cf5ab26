"""The comparative print of a section: its old and new text merged, with each change tied to its instruction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

from uscode_platform.bills.types.results import InstructionResult, SectionChange, Status
from uscode_platform.bills.types.trees import CONTINUATION, ProvisionNode
from uscode_platform.history.redline import compute_redline

type RunKind = Literal["same", "deleted", "inserted"]
type RunRole = Literal["label", "heading", "text"]


@dataclass(frozen=True, slots=True)
class PrintRun:
    """Consecutive words of a line that have one role, and that the bill keeps, deletes or inserts."""

    kind: RunKind
    role: RunRole
    text: str
    instruction_indexes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class PrintLine:
    """A provision's label, heading and text up to its first child, or the text that follows a child."""

    depth: int
    runs: tuple[PrintRun, ...]
    is_context: bool
    """Whether it is unchanged, and is not an ancestor of a change, so that a short print can omit it."""

    @property
    def kind(self) -> RunKind:
        """`deleted` or `inserted` if the whole line is, and otherwise `same`."""
        kinds = {run.kind for run in self.runs}
        return kinds.pop() if len(kinds) == 1 else "same"


class _Entry(NamedTuple):
    """A node in reading order. Entries of the old and new trees correspond if their keys are equal."""

    key: tuple[str | None, int]
    depth: int
    node: ProvisionNode
    inherited_indexes: tuple[int, ...]


def build_print_lines(section: SectionChange, instructions: Sequence[InstructionResult]) -> tuple[PrintLine, ...]:
    """Return the lines of `section`. Without deleted runs they are the new text, and without inserted ones the old."""
    executed = tuple(index for index in section.instruction_indexes if instructions[index].status == Status.EXECUTED)
    old, new = (
        list(_iterate_entries(tree, 0, executed)) if tree else [] for tree in (section.old_tree, section.new_tree)
    )
    # A node without an original identifier gets a key that matches nothing.
    new_keys = [entry.key if entry.key[0] else index for index, entry in enumerate(new)]
    matcher = SequenceMatcher[object](None, [entry.key for entry in old], new_keys, autojunk=False)
    moved = {entry.key: entry.inherited_indexes for entry in new}
    lines: list[tuple[int, tuple[PrintRun, ...]]] = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old_entries, new_entries = old[old_start:old_end], new[new_start:new_end]
        if tag == "equal":
            pairs = zip(old_entries, new_entries, strict=True)
            lines += [(after.depth, _compare_entries(before, after, instructions)) for before, after in pairs]
            continue
        for entry in old_entries:
            lines.append((entry.depth, _create_runs("deleted", entry, moved.get(entry.key, entry.inherited_indexes))))
        lines += [(entry.depth, _create_runs("inserted", entry, entry.inherited_indexes)) for entry in new_entries]
    return _mark_context([line for line in lines if line[1]])


def group_lines(lines: Sequence[PrintLine]) -> list[tuple[bool, list[PrintLine]]]:
    """Return consecutive `lines` in groups, each with whether it is context."""
    return [(is_context, list(group)) for is_context, group in groupby(lines, lambda line: line.is_context)]


def _iterate_entries(node: ProvisionNode, depth: int, inherited: tuple[int, ...]) -> Iterator[_Entry]:
    indexes = node.instruction_indexes or inherited
    yield _Entry((node.original_id, 0), depth, node, indexes)
    continuation_count = 0
    for child in node.children:
        if child.kind == CONTINUATION:
            continuation_count += 1
            yield _Entry((child.original_id, continuation_count), depth, child, child.instruction_indexes or indexes)
        else:
            yield from _iterate_entries(child, depth + 1, indexes)


def _list_parts(entry: _Entry) -> list[tuple[RunRole, str]]:
    """Return the label, heading and text of `entry`, each with the whitespace that follows it."""
    node = entry.node
    # A section's heading is a line of its own, and so is one that has no dash to run into the text.
    separator = "" if not node.text or (entry.depth and node.heading.endswith("—")) else "\n"
    return [
        ("label", node.label and f"{node.label} "),
        ("heading", node.heading and node.heading + separator),
        ("text", node.text),
    ]


def _create_runs(kind: RunKind, entry: _Entry, indexes: tuple[int, ...]) -> tuple[PrintRun, ...]:
    return tuple(PrintRun(kind, role, text, indexes) for role, text in _list_parts(entry) if text)


def _compare_entries(old: _Entry, new: _Entry, instructions: Sequence[InstructionResult]) -> tuple[PrintRun, ...]:
    runs = []
    candidates = tuple(sorted({*new.node.instruction_indexes, *old.node.instruction_indexes})) or new.inherited_indexes
    for (role, old_text), (_, new_text) in zip(_list_parts(old), _list_parts(new), strict=True):
        for kind, text in _compare_texts(old_text, new_text):
            if text:
                indexes = () if kind == "same" else _choose_instructions(role, text, candidates, instructions)
                runs.append(PrintRun(kind, role, text, indexes))
    return tuple(runs)


def _compare_texts(old: str, new: str) -> list[tuple[RunKind, str]]:
    """Return the redline of two texts, with the old text's own whitespace, so that rejecting it restores `old`."""
    if old == new:
        return [("same", new)]
    runs: list[tuple[RunKind, str]] = []
    deleted, inserted, old_offset = "", "", 0
    for kind, text in compute_redline(old, new):
        if kind == "inserted":
            inserted += text
            continue
        start = old_offset
        old_offset = _skip_characters(old, start, len("".join(text.split())))
        old_text, words = old[start:old_offset], text.rstrip()
        if kind == "deleted" or old_text.rstrip() != words:
            deleted, inserted = deleted + old_text, inserted + (text if kind == "same" else "")
            continue
        runs += _create_replacement(deleted, inserted)
        if old_text == text:
            runs.append(("same", text))
            deleted = inserted = ""
        else:
            runs.append(("same", words))
            deleted, inserted = old_text[len(words) :], text[len(words) :]
    return runs + _create_replacement(deleted + old[old_offset:], inserted)


def _create_replacement(deleted: str, inserted: str) -> list[tuple[RunKind, str]]:
    """Return the runs that replace `deleted` with `inserted`, leaving a space that ends both unchanged."""
    if deleted.endswith(" ") and inserted.endswith(" "):
        return [("deleted", deleted[:-1]), ("inserted", inserted[:-1]), ("same", " ")]
    return [("deleted", deleted), ("inserted", inserted)]


def _skip_characters(text: str, offset: int, count: int) -> int:
    """Return the offset after the next `count` visible characters of `text` and the whitespace that follows them."""
    while offset < len(text) and (count or text[offset].isspace()):
        count -= not text[offset].isspace()
        offset += 1
    return offset


def _choose_instructions(
    role: RunRole, text: str, candidates: tuple[int, ...], instructions: Sequence[InstructionResult]
) -> tuple[int, ...]:
    """Return those of `candidates` that can have made a change: a redesignation, or one that quotes `text`."""
    fitting = [i for i in candidates if (instructions[i].operation == "redesignate") == (role == "label")]
    words = " ".join(text.split())
    quoted = [i for i in fitting if f"“{words}”" in instructions[i].text]
    return tuple(quoted or [i for i in fitting if words in instructions[i].text] or fitting or candidates)


def _mark_context(lines: list[tuple[int, tuple[PrintRun, ...]]]) -> tuple[PrintLine, ...]:
    marked = []
    ancestor_depth = 0  # Going backwards, the next line above this depth is an ancestor of a change.
    for index, (depth, runs) in reversed(list(enumerate(lines))):
        is_shown = not index or depth < ancestor_depth or any(run.kind != "same" for run in runs)
        if is_shown and (runs[0].role != "text" or depth > ancestor_depth):
            ancestor_depth = depth if runs[0].role != "text" else depth + 1
        marked.append(PrintLine(depth, runs, is_context=not is_shown))
    return tuple(reversed(marked))
