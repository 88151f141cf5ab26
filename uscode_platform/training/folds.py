"""The split of the Code's sections into a test fold and training data."""

import zlib

FOLD_COUNT = 5


def is_in_test_fold(section_id: str) -> bool:
    """Return whether labels in `section_id` are reserved for reporting, and must not be trained or tuned on."""
    return zlib.crc32(section_id.encode()) % FOLD_COUNT == 0
