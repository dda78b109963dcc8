"""What Triton's interpreter gets wrong is unsupported, and all else is judged."""

import textwrap

import pytest

import conformance
from conformance.adapters import triton_interpreter

pytestmark = pytest.mark.triton

KERNEL = """
import torch, triton, triton.language as tl
from triton.language import maximum
from triton.language.extra.cuda import libdevice as cuda
from triton.language.extra.libdevice import rsqrt, tanh
ARRAYS, DTYPES, LAYOUTS = "torch", ["float16", "bfloat16", "float32"], ["contiguous"]

{decorator}
@triton.jit
def kernel(x_ptr, y_ptr, one, N: tl.constexpr):
    x = tl.load(x_ptr + tl.arange(0, N))
    wide = x.to(tl.float32)
    {body}
    tl.store(y_ptr + tl.arange(0, N), y)

def absolute(x):
    y = torch.empty_like(x)
    {launch}
    return y
"""
CASES = """
op: absolute
cases:
  - {{name: row, inputs: {{x: {{data: {data}}}}}, dtype: {dtype}, checks: [forward]}}
"""
LAUNCH = "kernel[(1,)](x, y, 1.0, N=4)"
EXACT, INEXACT = [-1.5, 2, -0.25, 3], [-1.7, 2.3, -0.9, 3.3]  # whether every format holds them
TUNED = "@triton.autotune([triton.Config({}, num_warps=n) for n in (2, 4)], key=[])"
OUTER = "tl.dot(x[:, None], tl.full((1, 1), 1, x.dtype))"


def adapter(body, decorator="", launch=LAUNCH):
    return KERNEL.format(body=body, decorator=decorator, launch=launch)


@pytest.fixture
def check(write_file, monkeypatch):
    monkeypatch.setenv("TRITON_INTERPRET", "1")

    def run(text, dtype="float32", data=EXACT, in_process=True):
        cases = write_file("cases.yaml", CASES.format(dtype=dtype, data=data))
        (result,) = conformance.run(cases, backends=write_file("mine.py", text), in_process=in_process).results
        return result

    return run


# Each is a right kernel for its data: the text of the file, the dtype, the data, and the end of the reason.
FAULTS = {
    "product": (adapter("y = tl.abs(x * tl.full((N,), 1, x.dtype))"), "bfloat16", EXACT, "computes wrongly in bf16"),
    "comparison": (adapter("y = tl.where(x < 0, -wide, wide)"), "bfloat16", EXACT, "computes wrongly in bf16"),
    "sum": (
        adapter("y = tl.abs(tl.sum(tl.join(x, x), 1) / 2)"),
        "bfloat16", EXACT, "computes wrongly in bf16",
    ),
    "dot": (adapter(f"y = tl.abs(tl.reshape({OUTER}, N))"), "bfloat16", EXACT, "computes tl.dot wrongly in bf16"),
    "inside float32": (
        adapter("h = x.to(tl.bfloat16); y = tl.abs(h * tl.full((N,), 1, h.dtype))"),
        "float32", EXACT, "computes wrongly in bf16",
    ),
    "truncation": (adapter("y = tl.abs(wide) * 0.999999"), "bfloat16", EXACT, "converts fp32 to bf16 wrongly"),
    "integer": (adapter("y = tl.abs(x.to(tl.int32)).to(tl.bfloat16)"), "float32", [1, 2, 3, 4], "int32 to bf16"),
    "boolean": (adapter("y = (x != 0).to(tl.bfloat16)"), "float32", [1, 0, -1, 0], "int1 to bf16 wrongly"),
    "float8": (
        adapter("y = tl.abs(x * 0.99).to(tl.float8e4nv).to(tl.float32)"),
        "float32", [2, 2, 2, 2], "converts fp32 to fp8e4nv wrongly",
    ),
    "float argument": (
        adapter("y = tl.abs(x * one * 1024 * 1024 / 1048576)"), "float16", EXACT, "in fp16, and not in fp32",
    ),
    "method of a float": (adapter("y = tl.abs(x) * one.to(tl.float32)"), "float32", EXACT, "which have no `to`"),
    "rsqrt": (adapter("y = x * x * rsqrt(x * x)"), "float32", EXACT, "lacks libdevice's rsqrt"),
    "tanh": (adapter("y = x * tanh(x * 1e9)"), "float32", EXACT, "lacks libdevice's tanh"),
    "CUDA's libdevice": (adapter("y = cuda.abs(x)"), "float32", EXACT, "cannot call triton.language.extra.cuda"),
    "imported by name": (adapter("y = maximum(x, -x)"), "float32", EXACT, "cannot call triton.language.core.maximum"),
    "assembly": (
        adapter("y = tl.inline_asm_elementwise('abs.f32 $0, $1;', '=r,r', [x], tl.float32, True, 1)"),
        "float32", EXACT, "lacks inline_asm",
    ),
    "argmax": (
        adapter("y = tl.abs(x) + tl.argmax(x, 0)"), "float32", "[.nan, .nan, .nan, .nan]", "of only NaN",
    ),
    "autotune": (adapter("y = tl.abs(x)", TUNED), "float32", EXACT, "cannot autotune without a GPU"),
}  # fmt: skip
each_fault = pytest.mark.parametrize(("text", "dtype", "data", "reason"), FAULTS.values(), ids=FAULTS)


@pytest.fixture(autouse=True)
def no_gpu():
    import torch

    if torch.cuda.is_available():
        pytest.skip("with a GPU, the interpreter has a driver")


@each_fault
def test_a_fault_of_the_interpreter_is_unsupported(check, text, dtype, data, reason):
    result = check(text, dtype, data)
    assert result.verdict == "unsupported", result.reason
    assert result.reason.startswith("Triton's interpreter ")
    assert reason in result.reason


@each_fault
def test_the_installed_interpreter_still_has_that_fault(check, monkeypatch, text, dtype, data, reason):
    monkeypatch.setattr(triton_interpreter, "_INTERPRETER", "never imported")
    assert check(text, dtype, data).verdict == "fail"


@pytest.mark.parametrize(
    ("body", "dtype", "data"),
    [
        ("y = tl.abs(wide * one)", "bfloat16", INEXACT),
        ("y = tl.abs(wide * one)", "float16", INEXACT),
        (f"y = tl.abs(tl.reshape({OUTER}, N))", "float16", INEXACT),
        ("y = tl.abs(x).to(tl.float8e4nv).to(tl.float32)", "float32", EXACT),
        ("y = (tl.abs(wide) * 1.001).to(tl.bfloat16, fp_downcast_rounding='rtz')", "bfloat16", INEXACT),
    ],
)
def test_what_it_computes_rightly_is_judged(check, body, dtype, data):
    result = check(adapter(body), dtype, data)
    assert result.verdict == "pass", result.reason
    assert [name.rpartition(" ")[0] for name in result.kernels] == ["kernel (in the interpreter of Triton"]


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
@pytest.mark.parametrize("body", ["y = wide", "y = x.too(tl.float32)", "y = x + None", "y = tl.zeros((3,), x.dtype)"])
def test_a_fault_of_the_kernel_fails(check, body, dtype):
    assert check(adapter(body), dtype).verdict == "fail"


@pytest.mark.parametrize(("code", "verdict"), [("y = x.abs()", "pass"), ("y = -x", "fail")])
def test_other_code_beside_triton_is_judged(check, code, verdict):
    result = check(adapter("y = x * x", launch=code), "bfloat16", INEXACT)
    assert (result.verdict, result.kernels) == (verdict, ())


def test_a_file_that_swallows_the_exception_is_not_blamed(check):
    launch = f"with __import__('contextlib').suppress(Exception): {LAUNCH}"
    assert check(adapter("y = tl.maximum(x, x * -1)", launch=launch), "bfloat16").verdict == "unsupported"


def test_a_huge_grid_is_unsupported(check):
    result = check(adapter("y = tl.abs(x)", launch=LAUNCH.replace("(1,)", "(300, 300)")))
    assert (result.verdict, "too slow" in result.reason) == ("unsupported", True)


def test_triton_may_be_imported_by_the_first_call(check, write_file):
    text, dtype, data, reason = FAULTS["product"]
    write_file("late.py", text)
    lazy = """
        ARRAYS, DTYPES = "torch", ["bfloat16"]
        def absolute(x):
            import late
            return late.absolute(x)
    """
    assert reason in check(textwrap.dedent(lazy), dtype, data, in_process=False).reason


def test_the_interpreter_is_left_as_it_was(check):
    check(*FAULTS["rsqrt"][:3])
    from triton.language.extra import libdevice
    from triton.runtime import interpreter

    assert libdevice.rsqrt(1.0) is None
    assert interpreter.InterpreterBuilder.binary_op.__module__ == interpreter.__name__
