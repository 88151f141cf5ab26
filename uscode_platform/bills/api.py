"""The entry points: parse a bill from its bytes, and execute bills on a release."""

import re
from collections.abc import Sequence

from uscode_platform.bills.execution.code import SnapshotCode
from uscode_platform.bills.execution.executor import execute_instructions
from uscode_platform.bills.parsing.statements import parse_instructions
from uscode_platform.bills.readers.markup import read_markup
from uscode_platform.bills.readers.plain import read_plain_text
from uscode_platform.bills.types.operations import Bill
from uscode_platform.bills.types.results import BillExecution
from uscode_platform.core.errors import UscodeError
from uscode_platform.documents import read_document
from uscode_platform.warehouse.snapshot import Snapshot

MAX_BILL_BYTES = 50_000_000

_XML_START = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+<(?:\?xml|!DOCTYPE (?!html)|bill\b|resolution\b|pLaw\b|amendment-doc\b)"
)
_HTML_ROOT = re.compile(rb"<html\b", re.IGNORECASE)


def read_bill(content: bytes | str, name: str = "") -> Bill:
    """Parse a bill, Public Law or draft.

    Args:
        content: Bill XML, USLM, text, DOCX or PDF, of up to MAX_BILL_BYTES.
        name: The file's name, for results and messages.

    Raises:
        UscodeError: The content is too large, damaged or in another format.
    """
    content = content.encode(errors="replace") if isinstance(content, str) else content
    if len(content) > MAX_BILL_BYTES:
        raise UscodeError(f"{name or 'The bill'} is over {MAX_BILL_BYTES // 1_000_000} MB.")
    if _XML_START.match(content) and not _HTML_ROOT.search(content, 0, 1000):
        text, public_law = read_markup(content)
    else:
        text, public_law = read_plain_text(read_document(content, name or "The bill").text)
    return Bill(name, parse_instructions(text), public_law)


def execute_bills(bills: Sequence[Bill], snapshot: Snapshot) -> BillExecution:
    """Execute `bills` in order on `snapshot`, each on the result of those before it. Nothing is written."""
    return execute_instructions(bills, SnapshotCode(snapshot))
