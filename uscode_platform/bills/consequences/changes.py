"""The provisions of the changed sections, and the correspondence between them before and after the bill."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from uscode_platform.bills.types.results import BillExecution, Change, SectionChange
from uscode_platform.bills.types.trees import CONTINUATION, ProvisionNode, flatten_tree
from uscode_platform.core.identifiers import CODE_PREFIX, get_title
from uscode_platform.history.provision_matching import match_provisions
from uscode_platform.history.redline import compute_redline
from uscode_platform.uslm.outline import Provision

NEW_SECTION_MARKER = "#new-"
"""Precedes the Act's number in the identifier of a section that the editors have not numbered."""

_MOVE_OPERATIONS = ("redesignate", "move")
_FIRST_WORKING_NUMBER = 900_000
_WORKING_SECTION_ID = re.compile(rf"{CODE_PREFIX}t\w+/s9\d{{5}}(?=/|$)")


class TextAlignment:
    """Maps spans of an amended text to the same words in the text before the bill."""

    def __init__(self, old: str, new: str) -> None:
        self._blocks: list[tuple[int, int, int]] = []
        """The start, end and old start of each unchanged block."""
        old_offset = new_offset = 0
        for kind, text in [("same", new)] if old == new else compute_redline(old, new):
            words = text.strip()
            # The redline ignores whitespace, so its lengths are exact only in the new text.
            if kind != "inserted" and (old_start := old.find(words, old_offset)) >= 0:
                old_offset = old_start + len(words)
                if kind == "same" and words:
                    start = new_offset + text.index(words)
                    self._blocks.append((start, start + len(words), old_start))
            if kind != "deleted":
                new_offset += len(text)

    def find_old_offset(self, start: int, end: int) -> int | None:
        """Return the old offset of the new span `start:end`, or None if the bill changed any of it."""
        index = bisect_right(self._blocks, start, key=lambda block: block[0]) - 1
        if index < 0 or end > self._blocks[index][1]:
            return None
        return self._blocks[index][2] + start - self._blocks[index][0]

    def find_new_offset(self, start: int, end: int) -> int | None:
        """Return the new offset of the old span `start:end`, or None if the bill changed any of it."""
        for new_start, new_end, old_start in self._blocks:
            if old_start <= start and end - old_start <= new_end - new_start:
                return new_start + start - old_start
        return None


class AmendedProvision:
    """A provision after the bill, with its row from before it. `old_row` is None if the bill inserted it."""

    def __init__(self, row: Provision, node: ProvisionNode, old_row: Provision | None, section: SectionChange) -> None:
        self.row, self.node, self.old_row, self.section = row, node, old_row, section

    @property
    def is_changed(self) -> bool:
        """Whether its own text is new or differs."""
        return self.old_row is None or self.old_row.text != self.row.text

    @property
    def instruction_indexes(self) -> tuple[int, ...]:
        """The instructions that changed its own label, heading or text."""
        nodes = [self.node, *(child for child in self.node.children if child.kind == CONTINUATION)]
        return tuple(sorted({index for node in nodes for index in node.instruction_indexes}))

    def find_old_offset(self, context: str, start: int, end: int) -> int | None:
        """Return the old offset of the span `start:end` of its `text` or `heading`, if the bill left it unchanged."""
        if self.old_row is None:
            return None
        return (self._heading_alignment if context == "heading" else self._text_alignment).find_old_offset(start, end)

    def find_new_offset(self, start: int, end: int) -> int | None:
        """Return the new offset of the span `start:end` of its old text, if the bill left it unchanged."""
        return self._text_alignment.find_new_offset(start, end)

    @cached_property
    def _text_alignment(self) -> TextAlignment:
        return TextAlignment(self.old_row.text if self.old_row else "", self.row.text)

    @cached_property
    def _heading_alignment(self) -> TextAlignment:
        return TextAlignment(self.old_row.heading if self.old_row else "", self.row.heading)


class CodeChanges:
    """An index of an execution by provision.

    The citation and definition stages need a section number. A section whose identifier has a suffix therefore gets a
    working identifier with an unused number, which `get_public_id` converts back.
    """

    def __init__(self, execution: BillExecution) -> None:
        self.execution = execution
        self.provisions: dict[str, AmendedProvision] = {}
        """By working identifier, in reading order."""
        self.old_section_ids: set[str] = set()
        self._public_ids: dict[str, str] = {}
        self._new_ids: dict[str, str | None] = {}
        self._causes: dict[str, tuple[int, ...]] = {}
        old_rows: dict[str, Provision] = {}
        for section in execution.sections:
            if section.old_tree and (old_id := section.old_tree.original_id):
                self.old_section_ids.add(old_id)
                for row, node in flatten_tree(section.old_tree, old_id):
                    if node.original_id:
                        old_rows[node.original_id] = row
                        self._new_ids[node.original_id] = None
                        self._causes[node.original_id] = (
                            node.instruction_indexes or self._causes.get(row.parent_id) or ()
                        )
        new_rows = [self._add_new_tree(section, old_rows) for section in execution.sections]
        self._match_replacements()
        for section, rows in zip(execution.sections, new_rows, strict=True):
            self._match_rewritten_provisions(section, rows)
        self.level_ids: set[str] = set()
        """The levels that are repealed or renumbered, by their old identifiers."""
        for level in execution.levels:
            if level.change in (Change.REPEALED, Change.RENUMBERED):
                old_id = level.original_id or level.level_id
                self.level_ids.add(old_id)
                self._new_ids[old_id] = level.level_id if level.change == Change.RENUMBERED else None
                self._causes[old_id] = level.instruction_indexes

    def _add_new_tree(self, section: SectionChange, old_rows: dict[str, Provision]) -> list[Provision]:
        """Index the provisions of `section` after the bill, and return their rows."""
        if section.new_tree is None:
            return []
        working_id = section.section_id
        if "#" in working_id or working_id in self.provisions:
            working_id = f"{CODE_PREFIX}t{get_title(working_id)}/s{_FIRST_WORKING_NUMBER + len(self._public_ids)}"
            self._public_ids[working_id] = section.section_id
        keeps_number = section.old_tree is not None and section.old_tree.original_id == section.section_id
        parent_id = section.parent_id or f"{CODE_PREFIX}t{get_title(working_id)}"
        flattened = flatten_tree(section.new_tree, working_id, parent_id)
        detached_ids: set[str] = set()
        for row, node in flattened:
            old_row = old_rows.get(node.original_id or "")
            self.provisions[row.provision_id] = AmendedProvision(row, node, old_row, section)
            if not (old_row and node.original_id) or node.status != old_row.status:
                continue
            # The publisher's identifiers do not always follow the designations, so compare the derived ones.
            is_unmoved = keeps_number and _remove_duplicate_suffix(self.get_public_id(row.provision_id)) == (
                _remove_duplicate_suffix(old_row.provision_id)
            )
            if not is_unmoved and self._is_detached(row, old_row, detached_ids):
                detached_ids.add(row.provision_id)
                is_unmoved = True
            self._new_ids[node.original_id] = node.original_id if is_unmoved else row.provision_id
            if not is_unmoved:
                self._causes[node.original_id] = self._find_move_causes(row.provision_id)
        return [row for row, _ in flattened]

    def _is_detached(self, row: Provision, old_row: Provision, detached_ids: set[str]) -> bool:
        """Return whether `row` left a parent that stays, although no instruction redesignates or moves it.

        That happens when inserted words are taken for a designation. No citation should follow such a move.
        """
        if row.parent_id in detached_ids:
            return row.num == old_row.num
        parent_id = self._new_ids.get(old_row.parent_id) if row.depth else None
        if parent_id not in self.provisions or parent_id in self.iterate_lineage(row.provision_id):
            return False
        causes = self._find_move_causes(row.provision_id)
        return not any(self.execution.instructions[index].operation in _MOVE_OPERATIONS for index in causes)

    def _find_move_causes(self, provision_id: str) -> tuple[int, ...]:
        """Return the instructions that redesignated or moved `provision_id` or its nearest such ancestor."""
        while provision := self.provisions.get(provision_id):
            indexes = provision.instruction_indexes
            if moves := [i for i in indexes if self.execution.instructions[i].operation in _MOVE_OPERATIONS]:
                return tuple(moves)
            if indexes and (provision.old_row is None or provision.old_row.num != provision.row.num):
                return indexes
            provision_id = provision.row.parent_id
        return ()

    def _match_replacements(self) -> None:
        """Treat a removed provision as rewritten where the bill inserts another under the same designation."""
        for old_id, new_id in self._new_ids.items():
            parent_id, _, designation = old_id.rpartition("/")
            if new_id is None and (new_parent_id := self._new_ids.get(parent_id, parent_id)):
                successor = self.provisions.get(f"{new_parent_id}/{designation}")
                if successor and successor.old_row is None and not _is_stub(successor.row):
                    self._new_ids[old_id] = successor.row.provision_id

    def _match_rewritten_provisions(self, section: SectionChange, new_rows: list[Provision]) -> None:
        """Follow, by their text, the provisions that the bill strikes or rewrites and enacts under other designations.

        A provision whose designation another one takes in this way is removed.
        """
        rewritten_ids = {row.provision_id for row in new_rows if self._is_rewritten(self.provisions[row.provision_id])}
        if not (rewritten_ids and section.old_tree and section.old_tree.original_id):
            return
        old_nodes = flatten_tree(section.old_tree, section.old_tree.original_id)
        matches = match_provisions([row for row, _ in old_nodes], new_rows)
        successor_ids = {old_id: new_id for new_id, old_id in matches.items()}
        followed_ids: set[str] = set()
        for row, node in old_nodes[1:]:
            if not (old_id := node.original_id):
                continue
            current_id, successor_id = self._new_ids[old_id], successor_ids.get(row.provision_id)
            if current_id == successor_id or (current_id and current_id not in rewritten_ids):
                continue
            if successor_id in rewritten_ids:
                self._causes[old_id] = self.provisions[successor_id].instruction_indexes
            elif current_id and (current_id in matches or row.parent_id in followed_ids):
                successor_id = None
                self._causes[old_id] = self.provisions[current_id].instruction_indexes
            else:
                continue
            self._new_ids[old_id] = successor_id
            followed_ids.add(row.provision_id)

    def _is_rewritten(self, provision: AmendedProvision) -> bool:
        operations = (self.execution.instructions[index].operation for index in provision.instruction_indexes)
        return provision.old_row is None or "amend_to_read" in operations

    @cached_property
    def titles(self) -> list[str]:
        """The titles of the changed sections."""
        return list(dict.fromkeys(map(get_title, [*sorted(self.old_section_ids), *self.provisions])))

    @cached_property
    def displaced_ids(self) -> set[str]:
        """The old identifiers of everything that is removed or gets another identifier."""
        return {old_id for old_id, new_id in self._new_ids.items() if old_id != new_id}

    @cached_property
    def displaced_section_ids(self) -> set[str]:
        """The sections of `displaced_ids`, and the levels among them."""
        return self.level_ids | {"/".join(old_id.split("/")[:5]) for old_id in self.displaced_ids - self.level_ids}

    def iterate_lineage(self, provision_id: str) -> Iterator[str]:
        """Yield the working identifier `provision_id`, and then those of its ancestors up to the section."""
        while provision_id in self.provisions:
            yield provision_id
            provision_id = self.provisions[provision_id].row.parent_id

    def map_identifier(self, old_id: str) -> str | None:
        """Return the working identifier of `old_id` after the bill, or None if the bill removes it.

        An inline item, or any other identifier without a row, follows its nearest ancestor.
        """
        ancestor_id = self._find_known_ancestor(old_id)
        if ancestor_id is None:
            return old_id
        new_id = self._new_ids[ancestor_id]
        return new_id and new_id + old_id.removeprefix(ancestor_id)

    def get_causes(self, old_id: str) -> tuple[int, ...]:
        """Return the instructions that removed or displaced `old_id`."""
        return self._causes.get(self._find_known_ancestor(old_id) or "", ())

    def get_public_id(self, working_id: str) -> str:
        """Return `working_id` with its section identified as in the execution's results."""
        return _WORKING_SECTION_ID.sub(lambda match: self._public_ids.get(match[0], match[0]), working_id)

    def _find_known_ancestor(self, identifier: str) -> str | None:
        while identifier and identifier not in self._new_ids:
            identifier = identifier.rpartition("/")[0]
        return identifier or None


def _is_stub(row: Provision) -> bool:
    """Return whether `row` only holds a designation, as "(b) Repealed." does."""
    return row.status != "in_force" or (row.heading + row.text).strip("[]. —").lower() in ("repealed", "reserved")


def _remove_duplicate_suffix(identifier: str) -> str:
    return re.sub(r"#\d+", "", identifier)
