"""Kernels that write into their inputs or into the upstream gradient."""

import numpy as np
import pytest

from conformance import UsageError
from conformance.adapters.arrays import open_arrays
from conformance.adapters.userfile import buffers
from conformance.inputs.layouts import LAYOUTS, lay_out


def tanh_cases(*layouts):
    entries = (f"{{name: {each}, inputs: {{x: [3, 5]}}, layout: {each}, grad: {{layout: {each}}}}}" for each in layouts)
    return f"{{op: tanh, cases: [{', '.join(entries)}]}}"


IN_PLACE = """
def tanh(x): return np.tanh(x, out=x)
def tanh_backward(gy, x, output):
    assert not np.shares_memory(x, output)
    gy /= np.cosh(x) ** 2
    return gy
"""
# `tensor.data` writes behind autograd's back, as a Triton kernel does.
FUNCTION = """
import torch
ARRAYS = "torch"
class Tanh(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        context.save_for_backward(x.clone())
        return x.data.tanh_()
    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context, gy):
        return gy.data.div_(context.saved_tensors[0].cosh() ** 2)
def tanh(x): return Tanh.apply(x)
"""
BOTH = "MUTATES = {'tanh': ['x'], 'tanh_backward': 'gy'}\n"
CHAIN = """
op: chain
cases:
  - name: a
    inputs: {x: [3, 5]}
    chain: [{op: tanh, inputs: [x], outputs: y}, {op: tanh, inputs: [y], outputs: z}, {op: add, inputs: [z, y]}]
"""


def verdicts(report, check):
    return {result.verdict for result in report.results if result.check == check}


@pytest.mark.parametrize("text", [IN_PLACE, FUNCTION], ids=["numpy", "autograd"])
def test_declared_writes_pass_in_every_layout(check, text):
    report = check(BOTH + text, tanh_cases(*LAYOUTS))
    assert verdicts(report, "forward") == verdicts(report, "backward") == {"pass"}


def test_autograd_differentiates_an_in_place_op_twice(check):
    report = check("ARRAYS = 'torch'\nMUTATES = {'tanh': 'x'}\ndef tanh(x): return x.tanh_()", tanh_cases(*LAYOUTS))
    assert {result.verdict for result in report.results} == {"pass"}


def test_a_differentiable_backward_may_write_to_gy(check):
    text = FUNCTION.replace("    @torch.autograd.function.once_differentiable\n", "").replace("gy.data", "gy")
    text = text.replace("x.clone()", "x").replace("x.data.tanh_()", "x.tanh()")
    report = check("MUTATES = {'tanh_backward': 'gy'}" + text, tanh_cases("stepped", "broadcast"))
    assert {result.verdict for result in report.results} == {"pass"}


@pytest.mark.parametrize("text", [IN_PLACE, FUNCTION], ids=["numpy", "autograd"])
def test_an_undeclared_write_fails_and_names_the_setting(check, text):
    plain, broadcast = (check(text, tanh_cases(layout)).results[0].reason for layout in ("contiguous", "broadcast"))
    assert plain == 'the input x was changed; if that is intended, declare MUTATES = {"tanh": ["x"]}'
    assert "MUTATES" in broadcast
    forward, backward, *_ = check("MUTATES = {'tanh': 'x'}" + text, tanh_cases("contiguous")).results
    assert (forward.verdict, backward.verdict) == ("pass", "fail")
    assert backward.reason.startswith("the upstream gradient gy was changed; if that is intended, declare MUTATES")


def test_a_write_to_another_input_fails(check):
    text = "MUTATES = {'matmul': ['a']}\ndef matmul(a, b): return np.matmul(a, b, out=b)"
    result = check(text, "{op: matmul, cases: [{name: a, inputs: {a: [3, 3], b: [3, 3]}}]}").results[0]
    assert result.reason == 'the input b was changed; if that is intended, declare MUTATES = {"matmul": ["a", "b"]}'


@pytest.mark.parametrize(
    ("layout", "write"),
    [
        ("stepped", "as_strided(x, (2,), (4,))[1] = 0"),
        ("sliced", "as_strided(x, (6,), (4,))[5:] *= 2"),
        ("inset", "as_strided(x, (2,), (-4,))[1] = 0"),
        ("contiguous", "as_strided(x, (16,), (4,))[15] = 0"),
    ],
)
def test_a_write_outside_the_declared_input_fails(check, layout, write):
    text = f"from numpy.lib.stride_tricks import as_strided\ndef tanh(x):\n    {write}\n    return np.tanh(x, out=x)"
    result = check(BOTH + text, tanh_cases(layout)).results[0]
    assert result.reason.startswith("memory outside the input x was changed; 1 element in its gaps or margins")


@pytest.mark.parametrize("dtype", ["float16", "float64", "int8"])
def test_a_big_input_is_searched_in_pieces(monkeypatch, dtype):
    monkeypatch.setattr(buffers, "PIECE", 1000)
    memory = buffers.WritableInput(open_arrays("torch"), lay_out(np.ones((2, 3, 700), dtype), "inset"))
    x = memory.array()
    x *= 3
    assert memory.written_outside() == 0
    x.as_strided((2, 3, 701), x.stride())[...] = 1
    assert memory.written_outside() == 6


@pytest.mark.parametrize(
    "text",
    [
        IN_PLACE + "def add(a, b): return a + b\ndef add_backward(gy, a, b): return gy, gy",
        FUNCTION + "def add(a, b): return a + b",
    ],
    ids=["numpy", "autograd"],
)
def test_a_step_of_a_chain_spoils_nothing_that_a_later_one_needs(check, text):
    report = check(BOTH + text, CHAIN)
    assert verdicts(report, "forward") == verdicts(report, "backward") == {"pass"}


def test_the_second_run_of_a_large_case_gets_fresh_values(check):
    cases = "{op: tanh, cases: [{name: a, suite: large, inputs: {x: [40, 50]}}]}"
    results = [result for result in check(BOTH + IN_PLACE, cases, suite="large").results if result.verdict == "pass"]
    assert [(result.check, result.same_bits) for result in results] == [("forward", True), ("backward", True)]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("{'tahn': ['x']}", "unknown function 'tahn'; did you mean 'tanh'?"),
        ("{'tanh': ['X']}", "unknown input 'X' of tanh; did you mean 'x'?"),
        ("{'tanh_backward': ['dy']}", "unknown input 'dy' of tanh_backward; expected one of gy, x"),
        ("{'tanh': ['gy']}", "gy is no input of tanh; list it under tanh_backward"),
        ("['x']", "expected a dict such as {'relu': ['x']}, not ['x']"),
    ],
)
def test_a_misspelt_name_is_an_error(check, setting, message):
    with pytest.raises(UsageError) as caught:
        check(f"MUTATES = {setting}" + IN_PLACE, tanh_cases("contiguous"))
    assert str(caught.value) == f"mine.py:2: MUTATES: {message}"


def test_an_op_of_your_own_has_the_names_of_its_formula(check, write_file):
    write_file("formula.py", "def twice(data): return data * 2")
    cases = "{op: twice, formula: formula.py, cases: [{name: a, inputs: {data: [3]}}]}"
    text = "def twice(x): return np.add(x, x, out=x)\nMUTATES = "
    assert check(text + "{'twice': 'data'}", cases).results[0].verdict == "pass"
    with pytest.raises(UsageError, match="unknown input 'x' of twice"):
        check(text + "{'twice': 'x'}", cases)
