"""Upgrading a stored manifest to the current format version."""

import json
from pathlib import Path
from typing import Any

from uscode_platform.core.labels import get_title_sort_key
from uscode_platform.warehouse.titles import is_whole_code


def migrate_manifest(stored: dict[str, Any]) -> dict[str, Any]:
    """Return the decoded JSON of a manifest of any released format, in the current format."""
    if stored["format_version"] == 1:
        titles = sorted({title for records in stored["loads"].values() for title in records}, key=get_title_sort_key)
        stored = stored | {
            # Readers of format 1 took the schemas from their own code.
            "catalog": json.loads(Path(__file__).with_name("format1_catalog.json").read_bytes()),
            "followed_titles": titles if titles and not is_whole_code(titles) else None,
        }
    return stored
