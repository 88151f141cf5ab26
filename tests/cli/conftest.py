"""Running `uscode` on the sample."""

from functools import partial

import pytest


@pytest.fixture
def run_on_sample(uscode, sample_home):
    """The `uscode` fixture, with the sample as its home."""
    return partial(uscode, home=sample_home)
