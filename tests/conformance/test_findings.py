"""Each reproduction in docs/findings.md still gives the wrong value that the page shows."""

import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from refops.backends.intel64.provision import provision

PAGE = Path(__file__).parents[2] / "docs" / "findings.md"
TEXT = PAGE.read_text(encoding="utf-8")
SECTIONS = {text.partition("\n")[0]: text for text in TEXT.split("\n## ")[1:] if ">>>" in text}
CUDA_VERSION = "2.11"
CUDA = f"torch {CUDA_VERSION}.0, on CUDA"
CUDA_PREAMBLE, *CUDA_PARTS = SECTIONS[CUDA].split("\n### ")

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="the values were observed on Linux on x86-64"
)


def reproduce(text, folder, python=sys.executable):
    section = folder / "section.md"
    section.write_text(text, encoding="utf-8")
    command = [python, "-I", "-m", "doctest", "-o", "ELLIPSIS", section]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"})
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "title",
    [
        pytest.param(title, id=title.split()[0], marks=[pytest.mark.triton] if "Triton" in title else [])
        for title in SECTIONS
        if title != CUDA
    ],
)
def test_the_reproductions_give_what_the_page_shows(title, tmp_path):
    reproduce(SECTIONS[title], tmp_path, provision() if title.startswith("iDeep") else sys.executable)


@pytest.mark.parametrize("part", CUDA_PARTS, ids=lambda part: part.partition("\n")[0])
def test_the_reproductions_on_cuda_give_what_the_page_shows(part, tmp_path):
    """Each has its own process, since a misaligned address ends the CUDA context."""
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("torch has no CUDA device")
    if not torch.__version__.startswith(f"{CUDA_VERSION}."):
        pytest.skip(f"the defects were observed with torch {CUDA_VERSION}")
    reproduce(f"{CUDA_PREAMBLE}\n{part}", tmp_path)


def test_no_reproduction_uses_refops():
    code = [line for text in SECTIONS.values() for line in text.splitlines() if line.startswith((">>>", "..."))]
    assert code
    assert not [line for line in code if "refops" in line or "conformance" in line]


@pytest.mark.parametrize("title", [title for title in SECTIONS if title != CUDA], ids=lambda title: title.split()[0])
def test_each_finding_has_a_label_and_its_basis_and_the_table_counts_them(title):
    parts = SECTIONS[title].split("\n### ")[1:]
    assert [part.partition("\n")[0] for part in parts if "\nBasis: " not in part] == []
    counts = [sum(part.startswith(f"{label}: ") for part in parts) for label in ("Defect", "Intended", "Unspecified")]
    assert sum(counts) == len(parts)
    row = next(line for line in TEXT.splitlines() if line.startswith(f"| [{title.partition(',')[0]}]"))
    assert [int(cell) for cell in row.split("|")[2:-1]] == counts
