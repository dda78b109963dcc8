import json
import os
import signal
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.quick_suite")

LONG_FILES = ("test_matrix", "test_libraries", "test_quick_on_numpy", "test_jobs", "test_catalogue", "test_packaging")


def pytest_configure():
    """A background job inherits SIGINT ignored, and so would the processes that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Each worker takes a file at a time. Long files go first, so that the workers finish together."""
    items.sort(key=lambda item: not item.path.name.startswith(LONG_FILES))


@dataclass
class Finished:
    status: int
    output: str
    folder: Path

    def report(self, out="reports"):
        return json.loads((self.folder / out / "report.json").read_text())


@pytest.fixture
def shell(tmp_path):
    """Run one of this environment's commands in an empty folder, as a user would."""

    def run(command, *arguments, **environment):
        words = [str(Path(sys.executable).with_name(command)), *map(str, arguments)]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        done = subprocess.run(words, cwd=tmp_path, env=inherited | environment, capture_output=True, text=True)
        return Finished(done.returncode, done.stdout + done.stderr, tmp_path)

    return run


@pytest.fixture
def write_file(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"))
        return path

    return write
