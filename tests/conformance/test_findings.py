"""Each reproduction in docs/findings.md still gives the wrong value that the page shows."""

import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from refops.backends.intel64.provision import provision

PAGE = Path(__file__).parents[2] / "docs" / "findings.md"
SECTIONS = {text.split()[0]: text for text in PAGE.read_text(encoding="utf-8").split("\n## ")[1:] if ">>>" in text}

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="the values were observed on Linux on x86-64"
)


@pytest.mark.parametrize("library", ["torch", "jax", "ONNX", "iDeep"])
def test_the_reproductions_give_what_the_page_shows(library, tmp_path):
    section = tmp_path / "section.md"
    section.write_text(SECTIONS[library], encoding="utf-8")
    python = provision() if library == "iDeep" else sys.executable
    command = [python, "-I", "-m", "doctest", "-o", "ELLIPSIS", section]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"})
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_reproduction_uses_refops():
    code = [line for text in SECTIONS.values() for line in text.splitlines() if line.startswith((">>>", "..."))]
    assert code
    assert not [line for line in code if "refops" in line or "conformance" in line]
