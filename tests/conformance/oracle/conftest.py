import warnings

import pytest


@pytest.fixture(autouse=True)
def _warnings_are_errors():
    """No warning may leak from the oracle, whatever the data."""
    with warnings.catch_warnings(action="error"):
        yield
