"""Executing invented drafts on the sample."""

import pytest

from uscode_platform.query.client import Client


@pytest.fixture(scope="session")
def execute(sample):
    """Returns the report on a draft whose only section has the given text."""
    client = Client.from_snapshot(sample)
    return lambda text: client.execute_bill(f"SEC. 2. AMENDMENTS.\n{text}")
