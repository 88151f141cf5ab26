"""A client on the sample."""

import pytest

from uscode_platform import Client


@pytest.fixture(scope="session")
def client(sample):
    return Client.from_snapshot(sample)
