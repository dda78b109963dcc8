"""Offsets past 2^31: rows that lie far apart, and arrays that repeat one period."""

from pathlib import Path

import numpy as np
import pytest

import conformance
from conformance import UsageError
from conformance.adapters import periods
from conformance.adapters.arrays import TorchArrays, to_host
from conformance.inputs.layouts import LAYOUTS, lay_out

WRAPS = """
def relu(x):
    y = np.maximum(x, 0)
    y[np.arange(len(x)) * (x.strides[0] // x.itemsize) >= LIMIT] = 0
    return y
"""
FAR = "inputs: {x: [11, 32]}, layout: far"
PERIODIC = "inputs: {x: {shape: [70001, 64], period: 7, values: positive}}"  # two pieces, and a period cut short


@pytest.mark.parametrize("shape", [(5,), (11, 3), (1, 3, 2, 4)])
def test_far_rows_pass_2_to_the_31_and_lie_between_poison(shape):
    values = np.arange(np.prod(shape), dtype=np.float32).reshape(shape)
    array = lay_out(values, "far")
    last = (array.ctypes.data - array.base.ctypes.data + np.dot(array.strides, np.subtract(shape, 1))) // 4
    assert np.array_equal(array, values)
    assert last > 2**31
    assert array.base[last] == values.max()
    assert np.isnan(array.base[last + 1])
    assert "far" not in LAYOUTS


def test_a_row_offset_that_wraps_fails_and_is_saved(run):
    assert run(f"LIMIT = 2**63{WRAPS}", "relu", FAR).exit_status == 0
    report = run(f"LIMIT = 2**31{WRAPS}", "relu", FAR, out="reports")
    (explanation,) = report.explanations
    assert report.results[0].failure.index[0] >= 8
    assert explanation.smallest == "x (2,1) far, float32"
    assert conformance.run(explanation.file, backends="mine.py", in_process=True).counts() == {"fail": 1}


def test_torch_and_the_host_get_the_real_strides(run):
    kernel = "ARRAYS = 'torch'\ndef relu(x):\n    assert 10 * x.stride(0) > 2**31\n    return x.relu()"
    assert run(kernel, "relu", FAR, backends=["mine.py", "numpy"]).counts() == {"pass": 2}


def test_a_device_with_memory_of_its_own_gets_only_the_rows():
    host = lay_out(np.arange(6, dtype=np.int8).reshape(3, 2), "far")
    arrays = TorchArrays("cpu:0")  # any other name than `cpu` takes the way of a GPU
    tensor = arrays.place_far(host)
    assert tensor.stride() == host.strides
    assert tensor.data_ptr() != host.ctypes.data
    assert np.array_equal(to_host(tensor), host)


def test_a_kernel_for_contiguous_input_does_not_pass_on_a_copy(run):
    (result,) = run(f"LAYOUTS, LIMIT = ['contiguous'], 2**31{WRAPS}", "relu", FAR).results
    assert result.verdict == "unsupported"
    assert "the layout far is not tested" in result.reason


@pytest.mark.parametrize(
    "kernel",
    [
        "def relu(x):\n    assert x.shape == (70001, 64) and x.flags.c_contiguous\n    return np.maximum(x, 0)",
        "def relu(x, out): np.maximum(x, 0, out=out)",
        "ARRAYS = 'torch'\ndef relu(x): return x.relu()",
    ],
)
def test_a_periodic_case_reaches_a_kernel_whole(run, kernel):
    report = run(kernel, "relu", PERIODIC, backends=["mine.py", "numpy"])
    assert [(r.verdict, r.judged, r.same_bits) for r in report.results] == [("pass", 1, True)] * 2


@pytest.mark.parametrize("index", [(3, 1), (66000, 63), (70000, 5)])
def test_one_wrong_element_in_any_period_fails_with_its_true_index(run, index):
    (result,) = run(f"def relu(x):\n    y = x + 0\n    y[{index}] = 9\n    return y", "relu", PERIODIC).results
    assert (result.verdict, result.failure.index, result.failure.seen) == ("fail", index, 9)


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("(x): return x[:7]", "shape"),
        ("(x): return x.astype(float)", "dtype"),
        ("(x):\n    y = x + 0\n    x[-1] = 0\n    return y", "changed_input"),
        ("(x, out): out[:-1] = x[:-1]", "unwritten"),
    ],
)
def test_a_periodic_case_keeps_the_other_rules(run, body, kind):
    assert run(f"def relu{body}", "relu", PERIODIC).results[0].failure.kind == kind


def test_where_too_many_periods_differ_the_furthest_are_judged_and_the_result_says_so(run, monkeypatch):
    monkeypatch.setattr(periods, "_MOST_KEPT", 4)
    kernel = """
def sum(x, *, axis):
    y = x.sum(axis, dtype=float) * (1 + 1e-7 * np.random.default_rng(0).standard_normal(len(x)))
    y[200] += FAULT
    return y.astype(x.dtype)
"""
    entry = "inputs: {x: {shape: [700, 64], period: 7, values: positive}}, attrs: {axis: 1}"
    (result,) = run(f"FAULT = 0{kernel}", "sum", entry).results
    assert (result.verdict, result.judged) == ("pass", pytest.approx(0.05))
    assert "5% of the elements" in result.reason
    assert run(f"FAULT = 0.01{kernel}", "sum", entry).results[0].failure.index == (200,)


@pytest.mark.parametrize("op", ["sum", "softmax", "cumsum"])
def test_a_formula_that_mixes_rows_cannot_have_a_period(run, op):
    with pytest.raises(UsageError, match="cannot have a period"):
        run("", op, "inputs: {x: {shape: [99, 7], period: 7}}, attrs: {axis: 0}", backends="numpy")


def test_a_failure_that_needs_its_size_is_saved_whole_and_never_tried_again(run):
    kernel = """
def relu(x):
    y = x + 0
    if x.size > 2**20:
        print(file=open("calls", "a"), flush=True)
        y[-1] = 0
    return y
"""
    report = run(kernel, "relu", PERIODIC, out="reports")
    assert Path("calls").read_text() == "\n\n"
    again = conformance.run(report.explanations[0].file, backends="mine.py", in_process=True)
    assert [r.failure for r in again.results] == [report.results[0].failure]


@pytest.mark.slow
def test_a_contiguous_offset_that_wraps_fails_the_built_in_case(write_file):
    kernel = """
    LAYOUTS = ["contiguous"]
    def matmul(a, b):
        y = a @ b
        y[2**31 // a.shape[1] :] = y[0]
        return y
    """
    (result,) = conformance.run(backends=write_file("mine.py", kernel), case="matmul/past-2-31-elements").results
    if result.verdict == "unsupported":
        pytest.skip(result.reason)
    assert result.verdict == "fail"
    assert result.failure.index[0] >= 2**31 // 4096
