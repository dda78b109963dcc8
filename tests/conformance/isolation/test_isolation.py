"""Kernels that crash, hang or do damage, in real compiled C where that matters."""

import os
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

import conformance
from conformance.checks.transfers import isolated

# The size that spins is far from the one that crashes, or explaining the crash would wait for many timeouts.
SOURCE = """
#include <stddef.h>
void relu(const float *x, float *y, size_t n) {
    if (n == 3) *(volatile int *)NULL = 1;
    if (n == 55) for (volatile int i = 0;; i = !i);
    for (size_t i = 0; i < n; i++) y[i] = x[i] > 0 ? x[i] : 0;
}
"""
# PyDLL keeps the GIL during a call.
GLUE = """
import ctypes, os, pathlib, subprocess
LAYOUTS = ["contiguous"]
library = ctypes.PyDLL(str(pathlib.Path("relu.so").resolve()))
def relu(x, out):
    {before}
    library.relu(ctypes.c_void_p(x.ctypes.data), ctypes.c_void_p(out.ctypes.data), ctypes.c_size_t(x.size))
"""


@pytest.fixture
def sizes(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*values, checks="forward", dtype="float32"):
        entry = f"{{name: a, inputs: {{x: [N]}}, sweep: {{N: {list(values)}}}, checks: {checks}, dtype: {dtype}}}"
        return write_file("cases.yaml", f"{{op: relu, cases: [{entry}]}}")

    return write


@pytest.fixture
def run(write_file):
    def run_text(text, cases, **options):
        write_file("mine.py", "import os, sys, time\nimport numpy as np\n" + textwrap.dedent(text).lstrip("\n"))
        return conformance.run(cases, backends="mine.py", **options)

    return run_text


@pytest.fixture
def compiled(write_file, tmp_path):
    subprocess.run(["cc", "-shared", "-fPIC", write_file("relu.c", SOURCE), "-o", tmp_path / "relu.so"], check=True)


def verdicts(report):
    return " ".join(result.verdict for result in report.results)


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def wait_for(condition):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize("workers", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_a_segfault_and_a_spin_cost_only_their_cases(shell, write_file, sizes, compiled, workers):
    write_file("mine.py", GLUE.format(before=""))
    done = shell("refops", "run", sizes(2, 3, 4, 55, 6), "-b", "mine.py", "--timeout", 2, "-n", workers)
    results = done.report()["results"]
    assert [result["verdict"] for result in results] == ["pass", "crash", "pass", "crash", "pass"]
    assert results[1]["reason"] == "killed by SIGSEGV in relu (mine.py:6)"
    assert results[3]["reason"] == "timed out after 2 s"
    assert done.status == 1


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        (
            "print('bad size', flush=True); os.abort()",
            "killed by SIGABRT in relu (mine.py:4), after printing: bad size",
        ),
        ("sys.exit(0)", "sys.exit(0) at mine.py:4"),
        ("os._exit(0)", "exited with status 0"),
        ("[print('x' * 9999) for _ in iter(int, 1)]", "timed out after 2 s, after printing: xxx"),
    ],
)
def test_other_ways_to_die(run, sizes, misdeed, reason):
    report = run(f"def relu(x):\n    if x.size == 1: {misdeed}\n    return np.maximum(x, 0)", sizes(1, 2), timeout=2)
    assert verdicts(report) == "crash pass"
    assert report.results[0].reason.startswith(reason)


def test_printing_much_does_no_harm(run, sizes, capfd):
    report = run("def relu(x): os.write(1, b'x' * 2**24); os.closerange(2, 3); return np.maximum(x, 0)", sizes(2))
    assert verdicts(report) == "pass"
    assert not capfd.readouterr().out


def test_a_crash_in_backward_is_not_held_against_forward(run, sizes):
    text = "def relu(x): return np.maximum(x, 0)\ndef relu_backward(gy, x): os.abort()"
    assert verdicts(run(text, sizes(2, checks="[forward, backward]"))) == "pass crash"


def test_earlier_damage_is_not_blamed_on_the_case_that_meets_it(run, sizes):
    text = """
    damaged = []
    def relu(x):
        if damaged: os.abort()
        if x.size == 1: damaged.append(1)
        return np.maximum(x, 0)
    """
    report = run(text, sizes(1, 2, 3))
    assert verdicts(report) == "pass pass pass"
    assert ["SIGABRT" in (result.reason or "") for result in report.results] == [False, True, False]


@pytest.mark.parametrize(("culprit", "expected"), [(1, "fail pass pass"), (2, "pass fail pass")])
def test_a_poisoned_context_costs_one_case(run, sizes, culprit, expected):
    text = f"""
    poisoned = []
    def relu(x):
        if x.size == {culprit}: poisoned.append(1)
        if poisoned: raise RuntimeError("an illegal memory access was encountered")
        return np.maximum(x, 0)
    """
    assert verdicts(run(text, sizes(1, 2, 3))) == expected


def test_a_kernel_that_always_crashes_is_given_up_on(run, sizes, tmp_path):
    report = run("def relu(x): print(end='.', file=open('calls', 'a'), flush=True); os.abort()", sizes(*range(10, 50)))
    assert report.counts() == {"crash": 40}
    assert sum("given up" in result.reason for result in report.results) == 35
    assert (tmp_path / "calls").read_text() == "....."


def test_a_kernel_that_always_hangs_is_given_up_on(run, sizes):
    report = run("def relu(x): time.sleep(999)", sizes(*range(10, 20)), timeout=0.1)
    assert ["given up" in result.reason for result in report.results] == [False] * 3 + [True] * 7


def test_a_kernel_that_has_worked_is_never_given_up_on(run, sizes):
    text = "def relu(x): return np.maximum(x, 0) if x.size in (1, 8) else os.abort()"
    assert verdicts(run(text, sizes(*range(1, 9)))) == "pass " + "crash " * 6 + "pass"


def test_the_timeout_does_not_count_the_import(run, sizes):
    assert verdicts(run("time.sleep(3)\ndef relu(x): return np.maximum(x, 0)", sizes(2), timeout=2)) == "pass"


def test_a_crash_on_import_is_a_usage_error(run, sizes):
    with pytest.raises(conformance.UsageError, match=r"mine.py could not be loaded: killed by SIGABRT .*mine.py:3"):
        run("os.abort()", sizes(2))


@pytest.mark.parametrize("in_process", [False, True])
def test_in_process_runs_here(run, sizes, monkeypatch, in_process):
    monkeypatch.setattr(sys, "path", list(sys.path))
    text = "import conformance\ndef relu(x): conformance.ran(os.getpid()); return np.maximum(x, 0)"
    (pid,) = map(int, run(text, sizes(2), in_process=in_process).results[0].kernels)
    assert (pid == os.getpid()) == in_process == is_alive(pid)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_no_process_outlives_a_killed_run(write_file, sizes, compiled, tmp_path, number):
    before = "pathlib.Path('pids').write_text(f\"{os.getpid()} {subprocess.Popen(['sleep', '999']).pid}\")"
    write_file("mine.py", GLUE.format(before=before))
    command = [Path(sys.executable).with_name("refops"), "run", sizes(55), "-b", "mine.py", "--timeout", "999"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        assert wait_for(lambda: (tmp_path / "pids").exists() and (tmp_path / "pids").read_text())
        pids = (tmp_path / "pids").read_text().split()
        assert all(map(is_alive, pids))
        os.killpg(process.pid, number)
    assert wait_for(lambda: not any(map(is_alive, pids)))


def test_a_script_needs_no_main_guard_and_the_folder_may_hold_namesakes(shell, write_file, sizes):
    for name in ("conformance", "refops", "numpy", "random", "resource", "pickle"):
        write_file(f"{name}.py", "raise SystemExit('the namesake was imported')")
    write_file("mine.py", "import numpy, random\ndef relu(x): return numpy.maximum(x, 0)")
    script = f"import conformance\nprint(conformance.run({str(sizes(2))!r}, backends='mine.py'))"
    assert shell("python", write_file("scripts/check.py", script)).output == "<Report on mine.py: 1 pass>\n"


def test_a_device_runs_in_a_worker_too(shell, write_file, sizes, tmp_path):
    fault = """
    import os
    from refops.protocol import Native
    from refops.device import HOST, backend_of
    backend_of(HOST).natives["relu"] = Native(lambda x: os.abort() if x.size == 1 else (x * (x > 0), None))
    """
    write_file("site/sitecustomize.py", fault)
    done = shell("refops", "run", sizes(1, 2), "-b", "numpy", PYTHONPATH=str(tmp_path / "site"))
    assert [result["verdict"] for result in done.report()["results"]] == ["crash", "pass"]


def test_a_crash_in_a_transfer_fails_its_route(write_file, tmp_path, monkeypatch):
    module = write_file("site/crashing_route.py", "import os\ndef check_route(*arguments): os.abort()")
    monkeypatch.syspath_prepend(module.parent)
    monkeypatch.setattr(isolated, "check_route", __import__(module.stem).check_route)
    (route,) = conformance.run(backends="numpy", case="transfers/*", ops="copy").transfers
    assert route.failed
    assert "SIGABRT" in route.failures[0]
