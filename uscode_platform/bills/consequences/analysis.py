"""The entry point: running every check on the Code as a bill would leave it."""

from uscode_platform.bills.consequences.amended_code import AmendedCode
from uscode_platform.bills.consequences.changes import CodeChanges
from uscode_platform.bills.consequences.citations import STATUTORY_NOTES, find_broken_phrases, find_missing_targets
from uscode_platform.bills.consequences.conforming import draft_conforming_amendments
from uscode_platform.bills.consequences.definitions import find_definition_changes
from uscode_platform.bills.consequences.duplicates import find_duplicate_designations
from uscode_platform.bills.consequences.results import Consequences
from uscode_platform.bills.types.results import BillExecution
from uscode_platform.warehouse.snapshot import Snapshot

_CHECKS_BY_TABLE = {
    "citations": "Citations",
    STATUTORY_NOTES: "Citations in statutory notes",
    "term_uses": "Definitions",
}


def find_consequences(execution: BillExecution, snapshot: Snapshot, public_law: str = "") -> Consequences:
    """Return what `execution` breaks in `snapshot`. A check whose table is not built gives a warning instead.

    Args:
        public_law: The bill's number as a law, such as `119–21`, if it has one.
    """
    if not execution.sections and not execution.levels:
        return Consequences()
    code = AmendedCode(snapshot, CodeChanges(execution))
    has_citations = snapshot.has_table("citations")
    phrases = find_broken_phrases(code) if has_citations else []
    return Consequences(
        tuple(draft_conforming_amendments(code, phrases, public_law)),
        tuple(find_missing_targets(code) if has_citations else ()),
        tuple(find_duplicate_designations(code)),
        tuple(find_definition_changes(code) if has_citations and snapshot.has_table("term_uses") else ()),
        tuple(
            f"{check} were not checked: release {snapshot.release} has no {table} table. `uscode build` makes it."
            for table, check in _CHECKS_BY_TABLE.items()
            if not snapshot.has_table(table)
        ),
    )
