"""The outcome of executing bills: a status for each instruction, and each changed section before and after."""

from dataclasses import dataclass
from enum import StrEnum

from uscode_platform.bills.types.trees import ProvisionNode


class Status(StrEnum):
    """How an instruction ended."""

    EXECUTED = "executed"
    ALREADY_EXECUTED = "already_executed"
    OUTSIDE_CODE = "outside_code"
    FAILED = "failed"


class Cause(StrEnum):
    """Why an instruction failed."""

    WORDS_NOT_FOUND = "words not found"
    WORDS_FOUND_TWICE = "words found twice"
    NO_SUCH_PROVISION = "no such provision"
    NOT_UNDERSTOOD = "not understood"


class Change(StrEnum):
    """What happened to a section. A section that is both renumbered and amended is `renumbered`."""

    AMENDED = "amended"
    ADDED = "added"
    REPEALED = "repealed"
    RENUMBERED = "renumbered"


@dataclass(frozen=True, slots=True)
class InstructionResult:
    """One instruction and its outcome."""

    location: str
    """Its position in the bill: `Sec. 2(a)(1)`."""
    text: str
    """Its words, after those of the lead-ins that govern it."""
    operation: str
    """`strike`, `insert`, `strike_and_insert`, `add_at_end`, `amend_to_read`, `redesignate`, `move`, `repeal`,
    `add_section` or `unknown`."""
    target_id: str | None
    """The provision or level that it addresses, as numbered when it ran. None if that is not in the Code."""
    status: Status
    reason: str | None = None
    """Why it was not executed. For a failure, it begins with the value of `cause`."""
    cause: Cause | None = None
    bill_name: str = ""


@dataclass(frozen=True, slots=True)
class SectionChange:
    """A section that an instruction changed, or failed to change."""

    section_id: str
    """The identifier after the bill; for a repealed section, before it.

    The editors number a section that is added to an Act. Until they do, its identifier is that of a neighboring
    section with the suffix `#new-N`, where N is its number in the Act. Show `citation` for it.
    """
    citation: str
    change: Change
    complete: bool
    """False if an instruction that addresses the section failed."""
    heading: str
    text: str
    """As amended, in the form of `sections.text`. Empty after a repeal."""
    old_tree: ProvisionNode | None
    """None for an added section. Its `original_id` is the section's identifier before the bill."""
    new_tree: ProvisionNode | None
    """None for a repealed section."""
    parent_id: str | None
    """The level that holds the section after the bill, if known."""
    instruction_indexes: tuple[int, ...]
    """Every instruction that addresses the section, failed ones included, as indexes into `instructions`."""
    act: str = ""
    """The Act that the bill amended it as part of. Inserted text uses that Act's section numbers."""


@dataclass(frozen=True, slots=True)
class LevelChange:
    """A chapter or other level whose number or heading changed, or that was added or repealed."""

    level_id: str
    change: Change
    old_heading: str | None
    new_heading: str | None
    instruction_indexes: tuple[int, ...]
    original_id: str | None = None


@dataclass(frozen=True, slots=True)
class BillExecution:
    """The result of executing one or more bills in order on one release."""

    instructions: tuple[InstructionResult, ...]
    sections: tuple[SectionChange, ...]
    """In the order in which the bills first address them."""
    levels: tuple[LevelChange, ...] = ()
