"""The kernels in this folder are right, so none may fail, and none may get through unchecked."""

import inspect
import runpy
from collections import Counter
from pathlib import Path

import pytest

import conformance
from conformance.specs import SPECS

FILES = sorted(path for path in Path(__file__).parent.glob("*.py") if not path.name.startswith("test_"))

KERNELS = {
    "blocked": "convolution_2d convolution_2d_backward cumsum linear linear_backward matmul mean sum",
    "flash": "attention attention_backward",
    "fused": """
        adamw add_rms_normalization add_rms_normalization_backward grouped_matmul grouped_matmul_backward swiglu
        swiglu_backward
    """,
    "matrix_units": "attention attention_backward",
    "pointwise": """
        elu gelu gelu_backward lstm rotary_embedding sigmoid sigmoid_backward silu silu_backward softplus tanh
        tanh_backward
    """,
    "quantized": "quantize quantized_linear quantized_linear_backward scaled_matmul",
    "routing": "route_experts route_experts_backward top_k top_k_backward",
    "sequential": "average_pooling_2d convolution_2d cumsum linear mean nearest_prototype softmax sum var",
    "serving": "paged_attention varlen_attention varlen_attention_backward",
    "streaming": """
        log_softmax log_softmax_backward logsumexp softmax softmax_backward softmax_cross_entropy
        softmax_cross_entropy_backward
    """,
    "welford": """
        batch_normalization batch_normalization_backward fixed_batch_normalization group_normalization
        group_normalization_backward layer_normalization layer_normalization_backward rms_normalization
        rms_normalization_backward var
    """,
}
QUANTIZED = {"float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float4_e2m1fn", "int8"}


def kernels_in(path):
    names = runpy.run_path(str(path))
    return [name for name, item in names.items() if inspect.isfunction(item) and is_kernel(item, path)]


def is_kernel(function, path):
    return function.__code__.co_filename == str(path) and not function.__name__.startswith("_")


@pytest.fixture(scope="module")
def report():
    return conformance.run(backends=list(map(str, FILES)), in_process=True)


def test_no_kernel_is_lost():
    present = {(path.stem, kernel) for path in FILES for kernel in kernels_in(path)}
    assert {(file, kernel) for file, names in KERNELS.items() for kernel in names.split()} - present == set()


def test_none_fails_or_disagrees_with_another(report):
    assert [(r.backend, r.case, r.check, r.reason) for r in report.results if r.verdict in ("fail", "crash")] == []
    assert [pair for pair in report.pairs if pair.failed] == []
    written_twice = {"convolution_2d", "cumsum", "linear", "mean", "softmax", "sum", "var"}
    assert written_twice <= {pair.op for pair in report.pairs if pair.compared}
    assert report.exit_status == 0


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_passes_in_every_dtype_and_is_seldom_inconclusive(report, path):
    dtypes = {"float16", "bfloat16"} if path.stem == "matrix_units" else {"float16", "bfloat16", "float32"}
    for kernel in kernels_in(path):
        op, direction = kernel.removesuffix("_backward"), "backward" if kernel.endswith("_backward") else "forward"
        results = [r for r in report.results if (r.backend, r.op, r.check) == (str(path), op, direction)]
        verdicts = Counter(r.verdict for r in results)
        wanted = QUANTIZED if op in ("quantize", "scaled_matmul") else dtypes
        assert {r.dtype for r in results if r.verdict == "pass"} >= wanted, kernel
        if path.stem in ("quantized", "routing"):  # these ops have fewer cases
            assert verdicts["pass"] > max(30, 50 * verdicts["inconclusive"]), kernel
            continue
        if (path.stem, kernel) == ("matrix_units", "attention_backward"):
            # Where the keys or the values share an offset, gq cancels, and rounded operands really leave few digits.
            assert all(" elements of gq: " in r.reason for r in results if r.verdict == "inconclusive")
            assert verdicts["pass"] > 70
            continue
        if SPECS[op].added:  # these have fewer cases
            assert verdicts["pass"] > max(20, 50 * verdicts["inconclusive"]), kernel
            continue
        assert verdicts["pass"] > max(80, 10 * verdicts["inconclusive"]), kernel
