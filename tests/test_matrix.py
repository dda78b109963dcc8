"""The built-in cases on every device that a machine without a GPU can have."""

import pytest

import conformance
from conformance.specs import SPECS

DEVICES = ["@numpy", "@intel64", "@opencl:0", "@opencl:1"]
DTYPES = ["float16", "bfloat16", "float32", "float64"]
IDEEP_OPS = [
    *("add", "average_pooling_2d", "batch_normalization", "concat", "convolution_2d", "deconvolution_2d", "dropout"),
    *("leaky_relu", "linear", "local_response_normalization", "max_pooling_2d", "relu", "split_axis", "tanh"),
]


@pytest.fixture(scope="module")
def report():
    return conformance.run(backends=DEVICES)


def results(report, backend, verdict):
    return [r for r in report.results if (r.backend, r.verdict) == (backend, verdict) and r.check != "raises"]


def test_nothing_fails(report):
    assert report.failed_results(strict=False) == []
    assert report.exit_status == 0
    assert len(results(report, "@numpy", "pass")) >= 2000
    assert len(results(report, "@intel64", "pass")) >= 300


def test_every_pair_and_route_is_checked(report):
    assert len({pair.backends for pair in report.pairs if pair.compared}) == 6
    assert len({(route.source, route.target) for route in report.transfers if route.checked}) == 16


@pytest.mark.parametrize("backend", ["@numpy", "@opencl:0", "@opencl:1"])
def test_every_op_passes_in_every_direction_and_dtype(report, backend):
    passed = {(r.op, r.check, r.dtype) for r in results(report, backend, "pass")}
    for op, spec in SPECS.items():
        checks = ["forward", "backward", "double_backward"] if spec.differentiable else ["forward"]
        assert {(op, check, dtype) for check in checks for dtype in DTYPES} <= passed
    assert results(report, backend, "fallback") == results(report, backend, "unsupported") == []


def test_what_ideep_has_passes_with_its_own_kernels(report):
    passes = results(report, "@intel64", "pass")
    proven = {(r.op, r.check) for r in passes if any(kernel.startswith("ideep4py.") for kernel in r.kernels)}
    assert {(op, "forward") for op in [*IDEEP_OPS, "fixed_batch_normalization"]} <= proven
    assert {(op, "backward") for op in IDEEP_OPS if op != "add"} <= proven  # add's gradient is a copy
    assert {r.op for r in passes if r.dtype != "float32"} == {"copy"}


def test_few_checks_are_inconclusive(report):
    for dtypes, share in [({"float32"}, 0.01), ({"float16", "bfloat16"}, 0.1)]:
        verdicts = [r.verdict for r in report.results if r.backend == "@numpy" and r.dtype in dtypes]
        assert verdicts.count("inconclusive") < share * len(verdicts)
