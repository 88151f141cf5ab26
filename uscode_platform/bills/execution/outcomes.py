"""The exceptions that end an instruction without executing it."""

from uscode_platform.bills.types.results import Cause, Status


class NotExecutedError(Exception):
    """The instruction changes nothing. The message is the reason that users see."""

    status = Status.FAILED
    cause: Cause | None = None


class InstructionError(NotExecutedError):
    """The instruction cannot be executed without guessing."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause = cause


class AlreadyExecutedError(NotExecutedError):
    """The Code already reads as the instruction would make it."""

    status = Status.ALREADY_EXECUTED


class OutsideCodeError(NotExecutedError):
    """The instruction amends something other than the statutory text of the Code."""

    status = Status.OUTSIDE_CODE
