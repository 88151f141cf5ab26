"""The consequences of a bill. Each `instruction_indexes` indexes the bill's instructions."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ConformingAmendment:
    """A citation that the bill breaks and does not fix, with an amendment that would fix it."""

    source_id: str
    """The provision or statutory note that contains the citation, as numbered before the bill."""
    target_id: str
    """What it cites now."""
    new_target_id: str | None
    """The identifier of that target after the bill; None after a repeal."""
    instruction: str
    """The drafted amendment. Citations that one amendment fixes together have the same text here."""
    text: str
    """The citation as the Code prints it, with the rest of its list."""
    needs_review: bool
    """Whether the draft makes a policy choice, as every draft after a repeal does, or has a blank to fill in."""
    instruction_indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MissingTarget:
    """A citation in text that the bill inserts, whose target is not in the Code as amended."""

    source_id: str
    """The provision that contains it, as numbered after the bill."""
    text: str
    target_id: str | None
    status: str
    """As in `citations`: `partial`, `dangling`, `repealed` or `moved`."""
    instruction_indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DuplicateDesignation:
    """A designation that several provisions share because of the bill."""

    provision_id: str
    count: int
    instruction_indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DefinitionChange:
    """A definition that the bill changes, and the provisions that it governs."""

    term: str
    change: str
    """`added`, `removed`, `reworded` or `rescoped`."""
    provision_id: str
    """The provision that defines the term after the bill, or that defined it if it is removed."""
    governed_ids: tuple[str, ...]
    """The provisions that use the term where the definition governs or governed, as numbered after the bill."""
    instruction_indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Consequences:
    """Everything that a bill breaks."""

    conforming_amendments: tuple[ConformingAmendment, ...] = ()
    missing_targets: tuple[MissingTarget, ...] = ()
    duplicate_designations: tuple[DuplicateDesignation, ...] = ()
    definition_changes: tuple[DefinitionChange, ...] = ()
    warnings: tuple[str, ...] = ()
    """The checks that could not run, each with the reason."""
