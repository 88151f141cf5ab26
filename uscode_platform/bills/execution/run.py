"""The context of one instruction while it is executed."""

import re
from dataclasses import dataclass, field

from uscode_platform.bills.execution.editing import Editor
from uscode_platform.bills.execution.locating import Location, Locator
from uscode_platform.bills.execution.outcomes import AlreadyExecutedError
from uscode_platform.bills.execution.state import AmendedCode, Section
from uscode_platform.bills.types.operations import Step, Target
from uscode_platform.core.identifiers import get_title

REVENUE_TITLE = "26"


@dataclass(slots=True)
class InstructionRun:
    """Collects what an instruction addresses, so that it is known even if the instruction fails."""

    amended: AmendedCode
    locator: Locator
    index: int
    public_law: str
    """The number of the law that has the instruction, if it was enacted."""
    target_id: str | None = None
    sections: list[Section] = field(default_factory=list)

    def locate_sections(self, target: Target) -> list[Location]:
        """Return the sections that `target` names, and record that the instruction addresses them."""
        locations = self.locator.locate_sections(target)
        for section, selectors in locations:
            designations = (step.designation for step in selectors if isinstance(step, Step))
            self.target_id = self.target_id or "/".join((section.section_id, *designations))
            self.sections.append(section)
            section.act = section.act or target.act
            self.reject_credited_section(section)
        return locations

    def reject_credited_section(self, section: Section) -> None:
        """Raise AlreadyExecutedError if the release already includes this law's amendments to `section`."""
        if self.public_law and re.search(rf"Pub\. L\. {self.public_law}\b", section.source_credit):
            raise AlreadyExecutedError(f"The section's source credit already lists Pub. L. {self.public_law}.")

    def create_editor(self, section: Section) -> Editor:
        """Return an editor that writes headings in the style of `section`, or else of its title."""
        headings = [line.heading for line in section.lines[1:] if line.heading and not line.is_placeholder]
        title = get_title(section.section_id)
        if headings:
            return Editor(self.index, keeps_heading_end=headings[0].endswith("—"))
        return Editor(self.index, title != REVENUE_TITLE and not self.amended.code.is_translated(title))
