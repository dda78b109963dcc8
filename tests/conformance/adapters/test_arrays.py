"""Kernels on the arrays of torch, jax and CuPy, and the gradients that autograd gives."""

import itertools
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from conformance import UsageError
from conformance.adapters.arrays import open_arrays, to_host
from conformance.inputs.layouts import LAYOUTS, buffer_offset, lay_out
from conformance.reporting.coverage import coverage_notes

TANH = "{op: tanh, cases: [{name: a, inputs: {x: [3, 5]}}]}"
FUNCTION = """
import torch
ARRAYS = "torch"
class Tanh(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        y = torch.from_numpy(np.tanh(x.detach().numpy()))
        context.save_for_backward(y)
        return y
    @staticmethod
    {decorator}
    def backward(context, gy):
        (y,) = context.saved_tensors
        return {gradient}
def tanh(x): return Tanh.apply(x * 1)
"""
FORGETS_BIAS = """
import torch
ARRAYS = "torch"
class Linear(torch.autograd.Function):
    @staticmethod
    def forward(context, x, W, b):
        context.save_for_backward(x, W)
        return torch.nn.functional.linear(x, W, b)
    @staticmethod
    def backward(context, gy):
        x, W = context.saved_tensors
        return gy @ W, gy.T @ x, None
def linear(x, W, b): return Linear.apply(x, W, b)
"""
CUSTOM_VJP = """
import jax
ARRAYS = "jax"
kernel = jax.custom_vjp(lambda x: jax.numpy.tanh(x))
kernel.defvjp(lambda x: (jax.numpy.tanh(x),) * 2, lambda y, gy: ({gradient},))
def tanh(x): return kernel(x)
"""


def verdicts(report):
    return " ".join(result.verdict for result in report.results)


@pytest.mark.parametrize(("layout", "dtype"), list(itertools.product(LAYOUTS, [np.float32, ml_dtypes.bfloat16])))
def test_torch_gets_the_values_the_strides_and_the_misalignment(layout, dtype):
    host = lay_out(np.arange(24).reshape(2, 3, 4).astype(dtype), layout)
    tensor = open_arrays("torch").place(host)
    assert to_host(tensor).tobytes() == host.tobytes()
    if layout != "reversed":
        assert tuple(stride * host.itemsize for stride in tensor.stride()) == host.strides
        assert tensor.data_ptr() % 64 == host.ctypes.data % 64
        assert tensor.storage_offset() == buffer_offset(host)


@pytest.mark.parametrize(
    ("decorator", "gradient", "expected"),
    [
        ("", "gy * (1 - y * y)", "pass pass pass"),
        ("", "gy * (1 - y)", "pass fail fail"),
        ("", "gy * (1 - y * y.detach())", "pass pass fail"),
        ("", "gy @ y", "pass fail fail"),
        ("", "gy.mul_(1 - y * y)", "pass fail unsupported"),
        ("@torch.autograd.function.once_differentiable", "gy * (1 - y * y)", "pass pass unsupported"),
        ("", "torch.from_numpy(gy.detach().numpy() * (1 - y.detach().numpy() ** 2))", "pass pass unsupported"),
        ("", "torch.from_numpy(gy.numpy() * (1 - y.detach().numpy() ** 2))", "pass pass unsupported"),
    ],
)
def test_torch_differentiates_a_function(check, decorator, gradient, expected):
    assert verdicts(check(FUNCTION.format(decorator=decorator, gradient=gradient), TANH)) == expected


@pytest.mark.parametrize(
    ("gradient", "expected"), [("gy * (1 - y * y)", "pass pass pass"), ("gy * (1 - y)", "pass fail fail")]
)
def test_jax_differentiates_a_function(check, gradient, expected):
    assert verdicts(check(CUSTOM_VJP.format(gradient=gradient), TANH)) == expected


@pytest.mark.parametrize(
    ("library", "body"),
    [
        ("torch", "torch.from_numpy(np.tanh(x.numpy()))"),
        ("torch", "torch.from_numpy(np.tanh(x.detach().numpy()))"),
        ("torch", "torch.tanh(x, out=torch.empty_like(x))"),
        ("torch", "(2 * x).sigmoid().mul_(2).sub_(1)"),
        ("jax", "jax.numpy.array(np.tanh(np.asarray(x)))"),
    ],
)
def test_what_autograd_cannot_see_through_is_unsupported(check, library, body):
    report = check(f"import {library}\nARRAYS = '{library}'\ndef tanh(x): return {body}", TANH)
    assert verdicts(report) == "pass unsupported unsupported"


def test_an_opaque_backward_between_torch_ops_has_no_second_derivative(check):
    opaque = "torch.from_numpy(gy.detach().numpy() * (1 - y.detach().numpy() ** 2))"
    text = FUNCTION.format(decorator="", gradient=opaque).replace("x * 1", "x * torch.exp(x * 0)")
    assert verdicts(check(text, TANH)) == "pass pass unsupported"


@pytest.mark.parametrize(("factor", "expected"), [(1, "pass unsupported unsupported"), (2, "pass fail unsupported")])
def test_a_gradient_is_judged_though_another_is_missing(check, factor, expected):
    text = f"""
    import torch
    ARRAYS = "torch"
    class Maximum(torch.autograd.Function):
        @staticmethod
        def forward(context, a, b):
            context.share = (a > b) + (a == b) / 4
            return torch.maximum(a, b)
        @staticmethod
        def backward(context, gy):
            return {factor} * gy * context.share, None
    maximum = Maximum.apply
    """
    cases = "{op: maximum, cases: [{name: a, inputs: {a: {data: [1, 2, 3]}, b: {data: [3, 2, 1]}}}]}"
    assert verdicts(check(text, cases)) == expected


def test_a_forgotten_gradient_is_named_though_other_cases_pass(check):
    entries = "{name: a, inputs: {x: [2, 3], W: [4, 3]}}, {name: b, inputs: {x: [2, 3], W: [4, 3], b: [4]}}"
    report = check(FORGETS_BIAS, f"{{op: linear, cases: [{entries}]}}")
    assert verdicts(report) == "pass pass pass pass unsupported unsupported"
    (warning,) = (note for note in coverage_notes(report) if note.startswith("warning"))
    assert warning.startswith("warning: mine.py: linear/b: autograd gives no gradient for b, so backward did not pass")


def test_the_gradients_of_such_a_step_are_not_taken_for_those_of_its_chain(check):
    steps = "[{op: linear, inputs: [x, W]}, {op: linear, inputs: [y, W, c]}]"
    cases = f"{{op: chain, cases: [{{name: a, inputs: {{x: [2, 3], W: [3, 3], c: [3]}}, chain: {steps}}}]}}"
    report = check(FORGETS_BIAS, cases)
    assert verdicts(report) == "pass unsupported unsupported"
    assert report.results[1].reason == "autograd gives no gradient for b"


def test_a_torch_kernel_that_gets_numpy_arrays_is_told_to_declare_them(check):
    reason = check("import torch\ndef tanh(x): return torch.tanh(x)", TANH).results[0].reason
    assert reason.endswith('declare ARRAYS = "torch"')


def test_triton_without_a_gpu_is_told_of_its_interpreter(check):
    text = "def tanh(x): raise RuntimeError('0 active drivers ([]). There should only be one.')"
    assert check(text, TANH).results[0].reason.endswith("set TRITON_INTERPRET=1 to use its interpreter")


def test_a_backward_function_comes_before_autograd(check):
    text = "ARRAYS = 'torch'\ndef tanh(x): return x.tanh()\ndef tanh_backward(gy, x): return gy"
    assert verdicts(check(text, TANH)) == "pass fail unsupported"


@pytest.mark.parametrize("library", ["torch", "jax"])
def test_autograd_runs_through_a_chain_and_past_absent_inputs(check, library):
    text = f"ARRAYS = '{library}'\ndef linear(x, W, b): return x @ W.T\ndef multiply(a, b): return a * b"
    steps = "[{op: linear, inputs: [x, W]}, {op: multiply, inputs: [y, x]}]"
    cases = f"{{op: chain, cases: [{{name: a, inputs: {{x: [2, 3], W: [3, 3]}}, chain: {steps}}}]}}"
    assert verdicts(check(text, cases)) == "pass pass pass"


def test_jax_has_64_bits_only_where_a_case_needs_them(check):
    text = """
    import jax.numpy as jnp
    ARRAYS, DTYPES = "jax", [np.float32, "f64"]
    def negative(x): return jnp.zeros(5) - x
    """
    cases = "{op: negative, dtype: [float32, float64], cases: [{name: a, inputs: {x: [5]}, checks: forward}]}"
    assert verdicts(check(text, cases)) == "pass pass"


def test_a_changed_tensor_fails(check):
    assert "the input x was changed" in check("ARRAYS = 'torch'\ndef tanh(x): return x.tanh_()", TANH).results[0].reason


def test_a_missing_device_says_how_to_get_it(check):
    with pytest.raises(UsageError, match=r"mine.py:2: ARRAYS: torch cannot use the device 'cuda:99'.*pytorch.org"):
        check("ARRAYS = 'torch:cuda:99'\ndef tanh(x): return x", TANH)


def test_cupy_gets_strides_and_buffers(shell, write_file):
    write_file("cases.yaml", "{op: tanh, cases: [{name: a, inputs: {x: [3, 5]}, layout: [contiguous, unaligned]}]}")
    text = """
    import numpy as np
    import conformance
    ARRAYS = "cupy"
    def tanh(x, out):
        conformance.ran(f"{type(x).__module__.partition('.')[0]} {x.data.ptr % 64}")
        out.set(np.tanh(x.get()))
    """
    write_file("mine.py", text)
    done = shell(
        "refops", "run", "cases.yaml", "-b", "mine.py", PYTHONPATH=str(Path(__file__).parents[2] / "cupy_double")
    )
    passed = [result["kernels"] for result in done.report()["results"] if result["verdict"] == "pass"]
    assert passed == [["cupy 0"], ["cupy 4"]], done.output
