"""A large case takes little memory, and never more than is free."""

import pickle
import tracemalloc

import numpy as np
import pytest

from conformance import UsageError
from conformance.case import Source
from conformance.inputs import data
from conformance.inputs.regimes import PIECEWISE
from conformance.isolation import memory

RELU = "def relu(x): return np.maximum(x, 0)"


def test_a_case_that_does_not_fit_is_unsupported_before_anything_is_allocated(run, monkeypatch):
    monkeypatch.setenv("REFOPS_MEMORY", "0.5")
    tracemalloc.start()
    try:
        report = run(RELU, "relu", "inputs: {x: [65536, 65536]}")
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
    (result,) = report.results
    assert result.verdict == "unsupported"
    assert report.exit_status == 2
    assert result.reason.startswith("it needs about")
    assert result.reason.endswith("GB of memory, and 0.5 GB are free")


def test_a_kernel_that_takes_too_much_is_stopped_and_the_next_case_runs(run, monkeypatch):
    monkeypatch.setenv("REFOPS_MEMORY", "0.4")
    kernel = """
import time
def relu(x):
    if len(x) == 1:
        temporary = np.ones(500_000_000, np.uint8)
        time.sleep(30)
    return np.maximum(x, 0)
"""
    greedy, modest = run(kernel, "relu", "inputs: {x: [N]}, sweep: {N: [1, 2]}", in_process=False).results
    assert (greedy.verdict, modest.verdict) == ("unsupported", "pass")
    assert greedy.reason.startswith("the backend ran out of memory: stopped at")


@pytest.mark.parametrize(
    ("body", "verdict"),
    [("np.empty(2**50)", "unsupported"), ("__import__('torch').empty(2**50)", "unsupported"), ("1 / 0", "fail")],
)
def test_an_allocation_that_fails_is_no_fault(run, body, verdict):
    assert run(f"def relu(x): {body}", "relu", "inputs: {x: [3]}").results[0].verdict == verdict


@pytest.mark.parametrize(
    ("line", "folder", "names"),
    [
        ("0::/job/step", "job", ("memory.max", "memory.current", "inactive_file")),
        ("4:memory:/job/step", "memory/job", ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file")),
    ],
)
def test_free_memory_heeds_an_outer_cgroup_and_is_shared_by_workers(
    write_file, tmp_path, monkeypatch, line, folder, names
):
    monkeypatch.setattr(memory, "_PROC", tmp_path / "proc")
    monkeypatch.setattr(memory, "_CGROUPS", tmp_path / "cgroup")
    monkeypatch.delenv("REFOPS_MEMORY", raising=False)
    monkeypatch.setenv("PYTEST_XDIST_WORKER_COUNT", "1")
    write_file("proc/meminfo", "MemTotal: 99000000 kB\nMemAvailable:   20000000 kB\n")
    assert memory.free_memory() == 20.48e9 - 1e9
    write_file("proc/self/cgroup", f"1:cpu:/\n{line}\n")
    write_file(f"cgroup/{folder}/step/{names[0]}", "max\n")
    write_file(f"cgroup/{folder}/{names[0]}", "8000000000\n")
    write_file(f"cgroup/{folder}/{names[1]}", "3000000000\n")
    write_file(f"cgroup/{folder}/memory.stat", f"anon 5\n{names[2]} 2000000000\n")
    monkeypatch.setenv("PYTEST_XDIST_WORKER_COUNT", "3")
    assert memory.free_memory() == 2e9


def test_a_bad_limit_is_refused(run, monkeypatch):
    monkeypatch.setenv("REFOPS_MEMORY", "8G")
    with pytest.raises(UsageError, match="REFOPS_MEMORY must be a number of GB"):
        run(RELU, "relu", "inputs: {x: [3]}")


@pytest.mark.parametrize("regime", [*PIECEWISE, "ones", "sparse"])
def test_data_drawn_in_pieces_are_those_drawn_whole(regime, monkeypatch):
    def drawn():
        return data.make_data(Source(regime), (7, 33), np.dtype(np.float16), np.random.default_rng(1)).values

    whole = drawn()
    monkeypatch.setattr(data, "PIECE", 25)
    assert drawn().tobytes() == whole.tobytes()


def test_a_constant_crosses_to_a_worker_as_one_value():
    ones = data.make_data(Source("ones"), (2**15, 2**15), np.dtype(np.float32), np.random.default_rng(1))
    sent = pickle.dumps(ones)
    assert len(sent) < 1000
    assert pickle.loads(sent).shape == (2**15, 2**15)
    assert pickle.loads(sent).values[-1, -1] == 1


def test_big_arrays_cross_to_a_worker_and_back(run):
    entry = "inputs: {x: [600, 1000]}, layout: transposed"
    assert run(RELU, "relu", entry, in_process=False).counts() == {"pass": 1}
