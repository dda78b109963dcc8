import platform
import sys

import pytest

from refops.backends.intel64.provision import provision
from tests.refops.backends.intel64.comparison import kill_worker

if sys.platform != "linux" or platform.machine() != "x86_64":
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="session", autouse=True)
def ideep_python():
    return provision()


@pytest.fixture
def throwaway_worker():
    """Whatever the test does to the worker's heap, the next test gets a sound one."""
    yield
    kill_worker()
