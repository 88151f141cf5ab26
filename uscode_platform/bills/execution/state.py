"""The Code as amended so far: the sections and levels that instructions have touched, over the stored release."""

from dataclasses import dataclass, field

from uscode_platform.bills.execution.code import Code, LevelRecord
from uscode_platform.bills.execution.lines import Lines, build_tree
from uscode_platform.bills.types.results import Change, LevelChange, SectionChange
from uscode_platform.bills.types.trees import format_text
from uscode_platform.core.identifiers import format_citation, get_title, remove_suffix


@dataclass(slots=True, eq=False)
class Section:
    """A section's current state. Its lines are replaced, never mutated."""

    section_id: str
    parent_id: str | None
    old_lines: Lines
    """Empty for an added section."""
    lines: Lines
    """Empty after a repeal."""
    source_credit: str = ""
    act: str = ""
    provisional_citation: str = ""
    is_complete: bool = True
    instruction_indexes: list[int] = field(default_factory=list)
    removals: dict[str, int] = field(default_factory=dict)
    """The instruction that removed each provision, by `original_id`."""

    def set_lines(self, lines: Lines, instruction_index: int) -> None:
        """Record the result of an instruction."""
        removed_ids = {line.original_id for line in self.lines} - {line.original_id for line in lines}
        self.removals |= {removed_id: instruction_index for removed_id in removed_ids if removed_id}
        self.lines = lines


@dataclass(slots=True, eq=False)
class Level:
    """A level that an instruction changed. `record` is its current state."""

    record: LevelRecord
    old_record: LevelRecord | None
    instruction_indexes: list[int] = field(default_factory=list)


class AmendedCode:
    """Looks up sections and levels by their current identifiers."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.act_sections: dict[tuple[str, str], Section | None] = {}
        """The sections that instructions added to an Act or renumbered in it, by Act and number. None if vacated."""
        self.levels: list[Level] = []
        self._sections: list[Section] = []
        self._holders: dict[str, list[Section]] = {}

    def find_sections(self, section_id: str) -> list[Section]:
        """Return the sections that now have the number in `section_id`, repealed ones too. Usually there is one."""
        if section_id not in self._holders:
            records = self.code.get_sections(get_title(section_id))
            self._holders[section_id] = []
            for stored_id in (section_id, f"{section_id}#2", f"{section_id}#3"):
                if (record := records.get(stored_id)) and record.status == "in_force":
                    lines = self.code.get_lines(stored_id)
                    section = Section(stored_id, record.parent_id, lines, lines, record.source_credit)
                    self._holders[section_id].append(section)
                    self._sections.append(section)
        return self._holders[section_id]

    def add_section(self, section: Section) -> None:
        """Add `section` under its identifier."""
        self.find_sections(section.section_id).append(section)
        self._sections.append(section)

    def renumber_section(self, section: Section, section_id: str) -> None:
        """Move `section` to the identifier `section_id`."""
        self.find_sections(remove_suffix(section.section_id)).remove(section)
        section.section_id = section_id
        self.find_sections(section_id).append(section)

    def get_levels(self, title: str) -> dict[str, LevelRecord]:
        """Return the current levels of `title`, by the identifier that their children have as `parent_id`."""
        changed = {(level.old_record or level.record).level_id: level.record for level in self.levels}
        return self.code.get_levels(title) | {key: record for key, record in changed.items() if get_title(key) == title}

    def list_sections(self, level_id: str) -> list[Section]:
        """Return the sections in force in the level `level_id` or below it."""
        levels = self.get_levels(get_title(level_id))
        level_ids = {level_id}
        for key, record in levels.items():
            if record.parent_id in level_ids:
                level_ids.add(key)
        for record_id, section_record in self.code.get_sections(get_title(level_id)).items():
            if section_record.parent_id in level_ids:
                self.find_sections(remove_suffix(record_id))
        return [section for section in self._sections if section.parent_id in level_ids and section.lines]

    def mark_incomplete(self, instruction_index: int, number: str, struck_words: tuple[str, ...]) -> None:
        """Attach an instruction whose target is unknown to each changed section with its `number` or `struck_words`."""
        for section in self._sections if number or struck_words else ():
            has_words = any(words in line.text for line in section.lines for words in struck_words)
            if section.instruction_indexes and section.lines and (has_words or section.lines[0].num == number):
                section.is_complete = False
                section.instruction_indexes.append(instruction_index)

    def list_section_changes(self) -> tuple[SectionChange, ...]:
        """Return the sections that changed or have a failed instruction, in the order of their first instructions."""
        changes = []
        for section in sorted(self._sections, key=lambda section: section.instruction_indexes[:1]):
            if section.lines != section.old_lines or not section.is_complete:
                changes.append(self._describe_change(section))
        # A repealed section comes before the section that takes its number.
        reused_ids = {change.section_id for change in changes if change.new_tree}
        return tuple(sorted(changes, key=lambda change: bool(change.new_tree) or change.section_id not in reused_ids))

    def list_level_changes(self) -> tuple[LevelChange, ...]:
        """Return the levels that changed."""
        changes = []
        for level in self.levels:
            old, new = level.old_record, level.record if level.record.status == "in_force" else None
            if old and new:
                change = Change.AMENDED if old.num == new.num else Change.RENUMBERED
            else:
                change = Change.ADDED if new else Change.REPEALED
            headings = (old.heading if old else None, new.heading if new else None)
            changes.append(
                LevelChange(
                    level.record.level_id,
                    change,
                    *headings,
                    tuple(level.instruction_indexes),
                    old.level_id if old else None,
                )
            )
        return tuple(changes)

    def _describe_change(self, section: Section) -> SectionChange:
        old_tree = build_tree(section.old_lines, section.removals) if section.old_lines else None
        new_tree = build_tree(section.lines) if section.lines else None
        section_id = section.section_id
        if not section.provisional_citation and section.lines:
            base_id = remove_suffix(section_id)
            number = [holder for holder in self._holders[base_id] if holder.lines].index(section) + 1
            is_stored_duplicate = old_tree is not None and old_tree.original_id == section_id != base_id
            section_id = section_id if is_stored_duplicate else base_id if number == 1 else f"{base_id}#{number}"
        if old_tree and new_tree:
            change = Change.AMENDED if old_tree.original_id == section.section_id else Change.RENUMBERED
        else:
            change = Change.ADDED if new_tree else Change.REPEALED
        if old_tree and not new_tree:
            section_id = old_tree.original_id or section_id
        return SectionChange(
            section_id=section_id,
            citation=section.provisional_citation or format_citation(section_id),
            change=change,
            complete=section.is_complete,
            heading=new_tree.heading if new_tree else old_tree.heading if old_tree else "",
            text=format_text(new_tree) if new_tree else "",
            old_tree=old_tree,
            new_tree=new_tree,
            parent_id=section.parent_id,
            instruction_indexes=tuple(dict.fromkeys(section.instruction_indexes)),
            act=section.act,
        )
