"""Which differences from the published Code count as the editors' doing."""

import pytest

from uscode_platform.training.bills.comparison import is_equivalent

OLD = "A permit under section 706 of this title may be issued by the Secretary to any widget maker"


@pytest.mark.parametrize(
    ("executed", "published", "expected"),
    [
        (f"{OLD} yearly.", f"{OLD}, yearly", True),
        (f"{OLD} yearly", f"{OLD} monthly", False),
        (f"{OLD} under section 6(b) of this Act", f"{OLD} under section 706(b) of this title", True),
        (f"{OLD} under section 6(b)", f"{OLD} under section 706(c) of this title", False),
        (f"{OLD} after the date of enactment of this Act", f"{OLD} after July 4, 2025", True),
        (f"{OLD} yearly", f"{OLD.replace('706', '707')} yearly", False),
    ],
)
def test_equivalence(executed, published, expected):
    assert is_equivalent(OLD, executed, published) is expected
