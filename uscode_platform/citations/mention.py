"""The record of an unresolved citation, which the parser passes to the resolver."""

from dataclasses import dataclass, fields

# Values of `Mention.role`.
RANGE_END = "range_end"
UNSHARED = "unshared"
LEAD_IN = "lead_in"

# Values of `Mention.anchor`, besides "this <unit>" and "such <unit>".
THEREOF = "thereof"
REPEATED = "repeated"
EXCLUDED = "excluded"
SELF = "self"

# Values of `Mention.cue`.
HISTORICAL = "historical"
QUOTED = "quoted"
UNKNOWN_CONTAINER = "unknown_container"

THIS_ACT = "this Act"
REVENUE_CODE = "Internal Revenue Code of 1986"

OTHER = "other"
"""The `kind` of a part of a treaty, plan or similar. It is not a citation, but can be the antecedent of one."""


@dataclass(slots=True)
class Mention:
    """One member of a citation phrase. The `mentions` table describes the fields."""

    span_start: int
    span_end: int
    phrase_start: int = 0
    phrase_end: int = 0
    kind: str = "code"
    anchor: str = ""
    cited_title: str = ""
    levels: str = ""
    section: str = ""
    word: str = ""
    path: str = ""
    act: str = ""
    act_part: str = ""
    external_id: str = ""
    role: str = ""
    is_note: bool = False
    open_ended: bool = False
    cue: str = ""


MENTION_FIELDS = [field.name for field in fields(Mention)]
