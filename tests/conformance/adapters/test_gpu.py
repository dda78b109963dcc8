"""Adapter files on a real GPU. The rest of this folder needs none."""

import numpy as np
import pytest

import conformance
import refops

CASES = """
op: relu
dtype: [float16, bfloat16, float32]
cases:
  - {name: empty, inputs: {x: [0, 3]}}
  - {name: scalar, inputs: {x: []}}
  - name: layouts
    inputs: {x: [2, 3, 5]}
    layout: [transposed, channels_last, stepped, reversed, unaligned, broadcast]
"""
RAW_KERNEL = """
import cupy
ARRAYS, LAYOUTS = "cupy", ["contiguous"]
kernel = cupy.RawKernel('''extern "C" __global__ void relu(const float *x, float *y, int n) {
    int i = threadIdx.x;
    if (n == 2) y[1ll << 40] = 0;
    if (i < n + (n == 4)) y[i] = fmaxf(x[i], 0);
}''', "relu")
def relu(x, out): kernel((1,), (32,), (x, out, np.int32(x.size)))
"""


@pytest.fixture
def cupy():
    try:
        refops.get_device("cupy:0")
    except refops.DeviceUnavailable as error:
        pytest.skip(str(error))
    return pytest.importorskip("cupy")


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    if not module.cuda.is_available():
        pytest.skip("torch has no CUDA device")
    return module


def test_cupy_arrays_of_every_layout(check, cupy):
    text = """
    import cupy, refops
    ARRAYS, DTYPES = "cupy", ["float16", "bfloat16", "float32"]
    def relu(x):
        assert isinstance(x, cupy.ndarray)
        return refops.relu(x)
    """
    report = check(text, CASES, in_process=False)
    assert {result.verdict for result in report.results if result.check == "forward"} == {"pass"}
    x = cupy.linspace(-1, 1, 9, dtype=np.float32)[::2]
    conformance.assert_conforms("tanh", cupy.tanh(x), x)


def test_an_illegal_address_and_an_overrun_cost_only_their_cases(check, cupy):
    cases = "{op: relu, cases: [{name: a, inputs: {x: [N]}, sweep: {N: [1, 2, 3, 4, 5]}, checks: forward}]}"
    results = check(RAW_KERNEL, cases, in_process=False).results
    assert [result.verdict == "pass" for result in results] == [True, False, True, False, True], results
    assert "illegal" in results[1].reason.lower()
    assert "wrote 1 element past the end of out" in results[3].reason


def test_torch_tensors_of_every_layout_to_second_order(check, torch):
    text = """
    ARRAYS, DTYPES = "torch:cuda", ["float16", "bfloat16", "float32"]
    def relu(x):
        assert x.is_cuda
        return x.relu()
    """
    assert set(check(text, CASES, in_process=False).counts()) == {"pass"}
    x = torch.linspace(-1, 1, 9, device="cuda", dtype=torch.bfloat16)[::2]
    conformance.assert_conforms("tanh", x.tanh(), x)
