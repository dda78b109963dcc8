"""The built-in cases on every device that a machine without a GPU can have.

Each test runs on a fixed sample of `quick` and, as a slow test, on all of it. test_quick_on_numpy.py has all of it on
the host.
"""

import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass

import pytest

import conformance
from conformance.dtypes import SMALL_FLOATS
from conformance.specs import SPECS
from tests.quick_suite import (
    DTYPES,
    OPS,
    assert_each_check_has_a_result,
    assert_few_are_inconclusive,
    checks_of,
    quick_cases,
)

DEVICES = ["@numpy", "@intel64", "@opencl:0", "@opencl:1"]
IDEEP_OPS = [
    *("add", "average_pooling_2d", "batch_normalization", "concat", "convolution_2d", "deconvolution_2d", "dropout"),
    *("leaky_relu", "linear", "local_response_normalization", "max_pooling_2d", "relu", "split_axis", "tanh"),
]
ON_IDEEP = [*IDEEP_OPS, "fixed_batch_normalization"]
ON_EVERY_DEVICE = ["chain", "copy"]
QUANTIZED_OPS = ["quantize", "scaled_matmul"]


@dataclass
class Matrix:
    reports: list
    cases: dict  # by device, those that it was given

    def results(self, backend, verdict=None):
        found = (r for report in self.reports for r in report.results if r.backend == backend)
        return [r for r in found if verdict is None or (r.verdict == verdict and r.check != "raises")]


def sample(op):
    """Of each dtype: one case in 24 (in 6 where iDeep has a kernel), and a plain case with the most checks."""
    by_dtype = defaultdict(list)
    for case in sorted(quick_cases(op, DEVICES), key=lambda case: zlib.crc32(case.id.encode())):
        by_dtype[case.dtype].append(case)
    chosen = []
    for dtype, cases in by_dtype.items():
        step = 6 if op in ON_IDEEP and dtype == "float32" else 24
        chosen += cases if op == "chain" else cases[::step]
        chosen.append(max(cases, key=lambda case: (not case.raises, len(checks_of(case)), is_plain(case))))
    return list({case.id: case for case in chosen}.values())


def is_plain(case):
    return all(x.source.values == "normal" and x.source.data is None and 0 not in x.shape for x in case.inputs if x)


def devices_for(op):
    """The sample gives iDeep only the ops that it has, and the second OpenCL device only those that move data."""
    if op in ON_EVERY_DEVICE:
        return DEVICES
    return ["@numpy", "@intel64", "@opencl:0"] if op in ON_IDEEP else ["@numpy", "@opencl:0"]


def run_sample():
    matrix = Matrix([], defaultdict(list))
    for op in OPS:
        devices, cases = devices_for(op), sample(op)
        ids = [case.id for case in cases] + (["transfers/*"] if op == "copy" else [])
        matrix.reports.append(conformance.run(backends=devices, ops=op, case=ids, in_process=True))
        for device in devices:
            matrix.cases[device] += cases
    return matrix


def run_whole():
    cases = [case for op in OPS for case in quick_cases(op, DEVICES)]
    return Matrix([conformance.run(backends=DEVICES)], dict.fromkeys(DEVICES, cases))


@pytest.fixture(scope="module", params=["sample", pytest.param("whole", marks=pytest.mark.slow)])
def matrix(request):
    return run_sample() if request.param == "sample" else run_whole()


def test_nothing_fails(matrix):
    assert [result for report in matrix.reports for result in report.failed_results(strict=False)] == []
    assert [route for report in matrix.reports for route in report.transfers if route.failed] == []
    assert [pair for report in matrix.reports for pair in report.pairs if pair.failed] == []
    assert {report.exit_status for report in matrix.reports} == {0}


@pytest.mark.parametrize("backend", DEVICES)
def test_no_check_is_lost(matrix, backend):
    assert_each_check_has_a_result(matrix.cases[backend], matrix.results(backend))


def test_every_pair_and_route_is_checked(matrix):
    assert len({pair.backends for report in matrix.reports for pair in report.pairs if pair.compared}) == 6
    assert len({(r.source, r.target) for report in matrix.reports for r in report.transfers if r.checked}) == 16


@pytest.mark.parametrize("backend", ["@numpy", "@opencl:0", "@opencl:1"])
def test_every_op_passes_in_every_direction_and_dtype(matrix, backend):
    passed = {(r.op, r.check, r.dtype) for r in matrix.results(backend, "pass")}
    given = {case.op for case in matrix.cases[backend]} - {"chain"}
    assert given >= {op for op in SPECS if backend in devices_for(op)}
    for op in given:
        checks = ["forward", "backward", "double_backward"] if SPECS[op].differentiable else ["forward"]
        dtypes = ["int8"] if op in QUANTIZED_OPS else DTYPES
        assert {(op, check, dtype) for check in checks for dtype in dtypes} - passed == set()
    for result in matrix.results(backend):
        converts_on_host = backend != "@numpy" and result.dtype in SMALL_FLOATS
        halves_on_ideep = result.case.startswith("chain/half") and "other=@intel64" in result.case
        assert result.verdict in ("fallback" if converts_on_host or halves_on_ideep else "pass", "inconclusive"), (
            result.case
        )


def test_what_ideep_has_passes_with_its_own_kernels(matrix):
    passes = matrix.results("@intel64", "pass")
    proven = Counter((r.op, r.check) for r in passes if any(kernel.startswith("ideep4py.") for kernel in r.kernels))
    given = Counter((r.op, r.check) for r in matrix.results("@intel64") if r.dtype == "float32")
    wanted = [(op, "forward") for op in ON_IDEEP]
    wanted += [(op, "backward") for op in IDEEP_OPS if op != "add"]  # add's gradient is a copy
    assert len(passes) >= 300
    assert {key: (proven[key], given[key]) for key in wanted if 4 * proven[key] <= given[key]} == {}
    assert {r.op for r in passes if r.dtype != "float32"} == {"copy"}


@pytest.mark.parametrize("backend", ["@numpy", "@opencl:0"])
def test_few_checks_are_inconclusive(matrix, backend):
    assert_few_are_inconclusive(matrix.results(backend))
