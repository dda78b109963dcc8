"""Precision levels: declared by a file, and diagnosed when it fails."""

import pytest

from conformance.checks import diagnosis, reference
from conformance.oracle import LEVELS

SOFTMAX = """
DTYPES = ["float16"]
def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
"""
SUM = "DTYPES = ['float16']\ndef sum(x, axis): return np.cumsum(x, axis)[:, -1]\n"
TF32 = """
def cut(x): return ((x.view(np.int32) + 0x1000) & -0x2000).view(np.float32)
def matmul(a, b): return cut(a) @ cut(b)
"""
SIGMOID = "def sigmoid(x): return (1 + np.tanh(x.astype('f8') / 2).astype('f4')) / 2\n"
TAIL = [n / -32 for n in range(160, 400)]
FMAX = "def relu(x): return np.fmax(x, 0)\n"


def cases(op, entry):
    return f"{{op: {op}, cases: [{{name: a, checks: forward, {entry}}}]}}"


HALF_SOFTMAX = cases("softmax", "inputs: {x: [8, 33]}, dtype: float16")


@pytest.mark.parametrize(
    ("text", "case_file", "finding", "level"),
    [
        (SOFTMAX, HALF_SOFTMAX, "float16 rounding after every step", "stepwise"),
        (
            SUM,
            cases("sum", "inputs: {x: [400, 100]}, attrs: {axis: 1}, values: positive, dtype: float16"),
            "float16 accumulation",
            "narrow",
        ),
        (TF32, cases("matmul", "inputs: {a: [8, 9], b: [9, 7]}"), "TF32 products", "tf32"),
        (SIGMOID, cases("sigmoid", f"inputs: {{x: {{data: {TAIL}}}}}"), "a tanh, sigmoid, softplus", "absolute"),
        (FMAX, cases("relu", "inputs: {x: {data: [-1, .nan, 2]}}"), "a maximum that ignores NaN", "fmax"),
    ],
    ids=["stepwise", "narrow", "tf32", "absolute", "fmax"],
)
def test_the_reason_names_the_tightest_level_and_declaring_it_passes(check, text, case_file, finding, level):
    (failed,) = check(text, case_file).results
    assert (failed.verdict, failed.precision) == ("fail", "fused")
    assert f"behaves like {finding}" in failed.reason
    (passed,) = check(text + failed.reason.partition("declare ")[2], case_file).results
    assert (passed.verdict, passed.precision) == ("pass", level)


@pytest.mark.parametrize(
    ("declared", "verdict"),
    [
        ("{'softmax': {'float16': 'stepwise'}}", "pass"),
        ("{'softmax': {'bfloat16': 'stepwise'}}", "fail"),
        ("{'softmax_backward': 'stepwise'}", "fail"),
        ("{'softmax': ('stepwise', 'unshifted')}", "pass"),
    ],
)
def test_a_level_holds_only_for_its_function_and_dtype(check, declared, verdict):
    assert check(f"{SOFTMAX}PRECISION = {declared}", HALF_SOFTMAX).results[0].verdict == verdict


def test_what_is_wholly_wrong_is_not_explained_and_costs_one_more_evaluation(check, monkeypatch):
    calls, evaluate = [], reference.Evaluation
    monkeypatch.setattr(reference, "Evaluation", lambda *arguments: calls.append(1) or evaluate(*arguments))
    (result,) = check("DTYPES = 'float16'\ndef softmax(x): return x * x", HALF_SOFTMAX).results
    assert result.verdict == "fail"
    assert result.reason.endswith("; breaks the proven bound")
    assert len(calls) == 2


def test_a_level_that_would_excuse_anything_is_not_recommended(check):
    long_sum = cases("sum", "inputs: {x: [2, 4000]}, attrs: {axis: 1}, values: positive, dtype: float16")
    (result,) = check(SUM, long_sum).results
    assert "float16 accumulation could explain it" in result.reason
    assert "PRECISION" not in result.reason


def test_a_nan_that_is_lost_in_another_way_is_not_put_down_to_fmax(check):
    (result,) = check("def relu(x): return np.fmax(x, 1)", cases("relu", "inputs: {x: {data: [.nan, 2]}}")).results
    assert result.reason == "y[0] = 1, expected nan"


def test_every_level_can_be_diagnosed():
    assert {"fused", *diagnosis._LOOSEST_FIRST} == set(LEVELS) - {"worst_case"}  # which is never offered as a cause


BUGS = """
DTYPES = ["bfloat16"]
def gelu(x):
    y = x.astype("f4")
    return (y / 2 * (1 + np.tanh(0.7978846 * (y + 0.044715 * y**3)))).astype(x.dtype)
def layer_normalization(x, gamma, beta):
    y = x.astype("f4")
    y = (y - y.mean(-1, keepdims=True)) / np.sqrt(y.var(-1, keepdims=True) + 1e-2)
    return (y if gamma is None else y * gamma + beta).astype(x.dtype)
"""


@pytest.mark.parametrize(
    ("op", "inputs"),
    [
        ("gelu", "{x: [8, 99]}"),
        ("layer_normalization", "{x: [8, 99]}"),
        ("layer_normalization", "{x: [8, 99], gamma: [99], beta: [99]}"),
    ],
)
def test_a_level_that_would_hide_a_wrong_formula_is_not_called_its_cause(check, op, inputs):
    (result,) = check(BUGS, cases(op, f"inputs: {inputs}, dtype: bfloat16")).results
    assert result.failure.levels == ("stepwise",)
    assert "stepwise would hide this error" in result.reason
    assert "behaves like" not in result.reason
    assert "declare" not in result.reason
