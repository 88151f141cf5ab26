"""Declarations of the tables of status flags and sunsets."""

from uscode_platform.core.table import Check, Column, Table

PENDING_AMENDMENT = "pending_amendment"
NOT_YET_EFFECTIVE = "not_yet_effective"
EXPIRED = "expired"
FLAGS = (PENDING_AMENDMENT, NOT_YET_EFFECTIVE, EXPIRED)

_TARGET = (
    Column("section_id", "VARCHAR", "The section that the provision is, or is part of."),
    Column("provision_id", "VARCHAR", "The section or provision that it applies to, with its descendants."),
)
_EVIDENCE = (
    Column("evidence", "VARCHAR", "The words that it rests on, quoted from the source. A long quote ends with `…`."),
    Column("source_id", "VARCHAR", "The provision or note that contains `evidence`."),
)

STATUS_FLAGS = Table(
    "status_flags",
    "One row per reason why a provision's text is not plain current law on the release's date.",
    key=("provision_id", "flag", "source_id", "evidence"),
    columns=(
        *_TARGET,
        Column("flag", "VARCHAR", "`pending_amendment`, `not_yet_effective` or `expired`."),
        Column("date", "DATE", "The date that `evidence` states or implies; null if it depends on an event."),
        *_EVIDENCE,
    ),
    checks=(
        Check(
            "expiry_has_a_date",
            "A provision is flagged as expired only with a date.",
            "SELECT provision_id FROM status_flags WHERE flag = 'expired' AND date IS NULL",
        ),
    ),
)

SUNSETS = Table(
    "sunsets",
    "One row per provision that ends on a stated date, whether that is before or after the release's date.",
    key=("provision_id",),
    columns=(*_TARGET, Column("date", "DATE", "The date on or after which it ends."), *_EVIDENCE),
)
