"""What the built-in `large` suite holds, and a sample of it on the host. `tox -e large` runs all of it."""

import functools
import inspect
import math

import pytest

import conformance
from conformance.adapters.devices import why_invalid
from conformance.specs import SPECS
from conformance.suite.loading import BUILT_IN, load_groups
from tests.quick_suite import assert_each_check_has_a_result
from tests.released_ops import RELEASED_OPS

SUMMING = [
    *("add", "attention", "average_pooling_2d", "batch_normalization", "broadcast_to", "convolution_2d"),
    *("convolution_nd", "cumsum", "deconvolution_2d", "deconvolution_nd", "embedding", "group_normalization"),
    *("layer_normalization", "linear", "log_softmax", "logsumexp", "matmul", "mean", "rms_normalization", "softmax"),
    *("softmax_cross_entropy", "sum", "var"),
]
SAMPLE = [
    "attention/long-context[dtype=float32,values=normal]",
    "convolution_2d/resnet-3x3-last-stage[values=integers]",
    "linear/mlp-down-prefill[dtype=float32,values=integers]",
    "rms_normalization/residual-decode[dtype=bfloat16]",
    "silu/mlp-decode[dtype=float16]",
    "softmax/logits-decode[dtype=float32]",
]


@functools.cache
def large_cases(op):
    return [case for group in load_groups(BUILT_IN / f"{op}.yaml") if group.suite == "large" for case in group.cases]


def shapes_of(op, check="forward"):
    return [[x.shape for x in case.inputs if x] for case in large_cases(op) if check in case.checks]


def is_plain(case):
    """Whether a kernel gets it that takes only contiguous arrays and default attributes."""
    defaults = case.spec.attributes
    has_defaults = all(defaults[name] in (inspect.Parameter.empty, value) for name, value in case.attrs.items())
    return has_defaults and all(x.source.layout == "contiguous" for x in case.inputs if x)


@pytest.mark.parametrize("op", sorted(RELEASED_OPS))
def test_the_plainest_kernel_of_an_op_gets_large_cases(op):
    check = "backward" if SPECS[op].differentiable else "forward"
    plain = [case for case in large_cases(op) if is_plain(case) and check in case.checks]
    assert {case.dtype for case in plain} >= {"float32", "bfloat16"}


def test_the_library_accepts_every_case():
    assert {case.id: why for op in SPECS for case in large_cases(op) if (why := why_invalid(case))} == {}


@pytest.mark.parametrize("op", SUMMING)
def test_an_op_that_sums_gets_each_kind_of_data(op):
    cases = [case for case in large_cases(op) if case.dtype == "float32" and "backward" in case.checks]
    assert {case.inputs[0].source.values for case in cases} >= {"normal", "positive", "integers"}


def test_linear_has_whole_weights_for_decode_and_prefill():
    found = {(x[0] == 1, W) for x, W, *_ in shapes_of("linear")}
    assert found >= {(True, (14336, 4096)), (False, (4096, 14336))}


@pytest.mark.parametrize(
    ("op", "widths"),
    [
        *[(op, {4096, 14336}) for op in ("linear", "matmul", "layer_normalization", "rms_normalization")],
        *[(op, {128256}) for op in ("softmax", "log_softmax", "softmax_cross_entropy", "logsumexp", "argmax")],
    ],
)
def test_rows_have_the_widths_of_real_models(op, widths):
    assert {x[-1] for x, *_ in shapes_of(op)} >= widths


@pytest.mark.parametrize("op", ["linear", "matmul", "layer_normalization", "rms_normalization"])
def test_a_weights_gradient_sums_over_thousands_of_tokens(op):
    assert max(math.prod(x[:-1]) for x, *weights in shapes_of(op, "backward") if weights) >= 8192


def test_grouped_heads_meet_8k_keys_in_decode_and_prefill():
    is_decode = {q[2] == 1 for q, k, *_ in shapes_of("attention") if q[1] > k[1] > 1 and k[2] == 8192}
    assert is_decode == {True, False}


def test_convolution_has_each_kind_of_resnet_layer_and_a_depthwise_one():
    cases = [case for case in large_cases("convolution_2d") if "backward" in case.checks]
    found = {(c.inputs[1].shape[-1], c.attrs.get("stride", 1), "groups" in c.attrs) for c in cases}
    assert found >= {(7, 2, False), (3, 1, False), (3, 2, False), (1, 1, False), (1, 2, False), (3, 1, True)}


def test_a_sample_passes_on_the_host():
    ops = [name.partition("/")[0] for name in SAMPLE]
    report = conformance.run(backends="@numpy", suite="large", ops=ops, case=SAMPLE, in_process=True)
    cases = [case for op in ops for case in large_cases(op) if case.id in SAMPLE]
    assert_each_check_has_a_result(cases, report.results)
    assert [(r.case, r.check, r.verdict) for r in report.results if r.verdict != "pass"] == []
