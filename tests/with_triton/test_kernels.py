"""The Triton examples pass and compile for a GPU, and faults that are planted in them fail."""

from pathlib import Path

import pytest

import conformance

pytestmark = pytest.mark.triton

EXAMPLES = Path(__file__).parents[2] / "examples" / "kernels"
each_op = pytest.mark.parametrize("op", ["softmax", "matmul", "attention"])

# Triton's compiler needs no GPU, if it is told the target. A launch compiles the kernel instead of running it.
COMPILE = """
import runpy, sys, torch, triton
from triton.backends.compiler import GPUTarget
from triton.runtime.jit import JITFunction, mangle_type

def type_of(arg):
    return tuple(map(type_of, arg)) if isinstance(arg, tuple) else "i32" if isinstance(arg, int) else mangle_type(arg)

def compile_only(kernel, *args, grid, warmup, **constants):
    signature = dict(zip(kernel.arg_names, map(type_of, args))) | dict.fromkeys(constants, "constexpr")
    source = triton.compiler.ASTSource(kernel, signature, constants)
    print("compiled", bool(triton.compile(source, target=GPUTarget("cuda", 90, 32)).asm["cubin"]))

JITFunction.run = compile_only
path, op = sys.argv[1:]
for dtype in (torch.bfloat16, torch.float32):
    x = torch.zeros(2, 2, 8, 8, dtype=dtype)
    attrs = {"scale": None, "causal": True, "align_end": False} if op == "attention" else {}
    runpy.run_path(path)[op](*[x] * {"softmax": 2, "matmul": 3, "attention": 4}[op], **attrs)
"""


@each_op
def test_the_example_passes(op):
    report = conformance.run(backends=EXAMPLES / f"triton_{op}.py", ops=op)
    assert report.exit_status == 0, report.failed_results(strict=False)[:1]
    assert {result.dtype for result in report.results if result.verdict == "pass"} >= {"float16", "float32"}


@each_op
def test_the_example_compiles_for_a_gpu(op, shell, tmp_path):
    settings = {"TRITON_INTERPRET": "0", "TRITON_CACHE_DIR": str(tmp_path)}
    done = shell("python", "-c", COMPILE, EXAMPLES / f"triton_{op}.py", op, **settings)
    assert (done.status, done.output.count("compiled True")) == (0, 2), done.output


@pytest.mark.parametrize(
    ("op", "entry", "right", "wrong"),
    [
        ("softmax", "*", 'other=float("-inf")', "other=0.0"),
        ("matmul", "stacks", "batch * a_strides[0] + ", ""),
        ("attention", "moving-scores", "y * shrink", "y"),
    ],
)
def test_a_planted_fault_fails(op, entry, right, wrong, write_file):
    text = (EXAMPLES / f"triton_{op}.py").read_text()
    assert text.count(right) == 1
    faulty = write_file("faulty.py", text.replace(right, wrong))
    report = conformance.run(backends=faulty, case=f"{op}/{entry}", dtypes="float32")
    assert {result.failure.kind for result in report.results if result.verdict == "fail"} == {"value"}


@pytest.mark.parametrize(
    ("cases", "failing"),
    [
        ("rms_normalization/wide-rows", set()),
        ("swiglu/strided-*", set()),
        ("softmax_cross_entropy/ignore-label", set()),
        ("group_normalization/groups", set()),
        ("softmax_cross_entropy/rows[C=13,N=9,dtype=float32,layout.x=stepped,values=normal]", {"backward"}),
        ("group_normalization/images[C=3,H=2,N=2,W=5,dtype=float32,values=offset]", {"forward", "backward"}),
    ],
)
def test_liger_passes_but_for_its_findings(cases, failing):
    report = conformance.run(backends=EXAMPLES / "liger.py", case=cases, dtypes="float32")
    verdicts = {(result.check, result.verdict) for result in report.results if result.check != "double_backward"}
    assert verdicts == {(check, "fail" if check in failing else "pass") for check in ("forward", "backward")}
