"""oclgrind interprets the kernels, and sees faults that give right numbers on a real runtime."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from refops.backends.kernels.source import PROGRAMS

CHECKS = ["--data-races", "--uniform-writes", "--uninitialized", "--build-options", "-cl-opt-disable"]


def grind(*arguments):
    """The kernels that ran, and the findings. oclgrind exits with 0 whatever it finds."""
    assert shutil.which("oclgrind"), "these tests need oclgrind: `apt-get install oclgrind`"
    command = ["oclgrind", *CHECKS, sys.executable, Path(__file__).with_name("tour.py"), *arguments]
    done = subprocess.run(command, env=os.environ | {"PYOPENCL_NO_CACHE": "1"}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()), done.stderr


@pytest.mark.parametrize("program", PROGRAMS[1:], ids=lambda program: str(program.dtype))
def test_nothing_is_found_in_any_kernel(program):
    ran, findings = grind(program.dtype.name, "0")
    assert findings == ""
    wanted = {f"{kernel} {each.dtype}" for each in (PROGRAMS[0], program) for kernel in each.kernels}
    assert wanted - ran == ({"unfold None"} if program.dtype == "int64" else set())


@pytest.mark.parametrize(
    ("program", "lanes"),
    [
        pytest.param(program, lanes, marks=() if (program.dtype, lanes) == ("float32", 8) else pytest.mark.slow)
        for program in PROGRAMS[2:]
        for lanes in (4, 8, 16)
    ],
    ids=lambda value: str(getattr(value, "dtype", value)),
)
def test_nothing_is_found_in_any_variant_for_cpus(program, lanes):
    ran, findings = grind(program.dtype.name, str(lanes))
    assert findings == ""
    assert ran >= {f"cpu_{kernel} {each.dtype}" for each in (PROGRAMS[0], program) for kernel in each.cpu_kernels}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [("min(i, rows - 1) * a_row", "i * a_row"), ("at + LANES * step <= size", "at + LANES <= size")],
    ids=["tile", "vector"],
)
def test_a_variant_that_reads_past_its_array_is_found(old, new):
    assert "Invalid read" in grind("float32", "8", old, new)[1]


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("row < rows && first + j < terms ?", "first + j < terms ?", "Invalid read"),
        ("totals[LOCAL_ID] = total;\n    BARRIER();", "totals[LOCAL_ID] = total;", "data race"),
        ("peaks[LOCAL_ID] = best;", "", "ninitialized value"),
    ],
    ids=["out-of-bounds", "missing-barrier", "uninitialised"],
)
def test_a_planted_fault_is_found(old, new, finding):
    assert finding in grind("float32", "0", old, new)[1]
