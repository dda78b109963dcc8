"""What the cases do not show of the quantised and top-k ops: exact values, fallbacks and messages."""

import numpy as np
import pytest

import refops
from refops.dtypes import QUANTIZED, SMALL_FLOATS, largest


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


@pytest.mark.parametrize("dtype", SMALL_FLOATS, ids=str)
def test_a_device_holds_a_small_float_and_the_host_converts_it(device, dtype):
    every = np.arange(16 if "float4" in dtype.name else 256, dtype=np.uint8).view(dtype)
    with refops.trace() as calls:
        wide = refops.cast(refops.copy(every, device), to="float64")
        back = refops.cast(wide, to=dtype)
    assert str(refops.get_device(back)) == device
    np.testing.assert_array_equal(refops.to_numpy(back).astype(np.float64), every.astype(np.float64))
    reason = None if device == "@numpy" else f"{device} has no kernel that converts {dtype}"
    assert [call.fallback for call in calls] == [None, reason, reason]


def test_a_cast_to_float8_rounds_once():
    assert float(refops.cast(np.array(1.0625 + 2.0**-40), to="float8_e4m3fn")) == 1.125


@pytest.mark.parametrize("dtype", QUANTIZED, ids=str)
def test_only_the_conversion_of_a_small_float_leaves_the_device(device, dtype):
    x = refops.copy(np.array([[1, -2], [0, 0]], np.float32), device)
    with refops.trace() as calls:
        q, scale = refops.quantize(x, to=dtype, block=(1, None), power_of_two=True)
        y = refops.scaled_matmul(q, q, scale, scale, block_a=(1, None), block_b=(1, None), to="float32")
    assert refops.to_numpy(y).tolist() == [[5, 0], [0, 0]]
    assert [call.fallback is not None for call in calls] == [device != "@numpy" and dtype in SMALL_FLOATS] * 2
    assert f"{device[1:].partition(':')[0]}.matrix_product" in calls[1].kernels
    if calls[0].fallback:
        with refops.using(native="always"), pytest.raises(refops.FallbackError, match=dtype.name):
            refops.quantize(x, to=dtype)


@pytest.mark.parametrize("dtype", QUANTIZED, ids=str)
def test_the_peak_becomes_the_largest_value(dtype):
    x = np.random.default_rng(0).standard_normal((500, 1)) * 10.0 ** np.linspace(-30, 30, 500)[:, None]
    for data in x, x.astype(np.float32):
        q, scale = refops.quantize(data, to=dtype, block=(1, 1))
        assert scale.dtype == np.float32
        np.testing.assert_array_equal(q.astype(np.float64), np.sign(x) * largest(dtype))


def test_ties_round_to_even(device):
    q, _ = refops.quantize(refops.copy(np.array([[127, 0.5, 1.5, 2.5, -0.5, -3.5]], np.float16), device), to="int8")
    assert refops.to_numpy(q).tolist() == [[127, 0, 2, 2, 0, -4]]


def test_top_k_takes_the_first_of_ties_and_no_index_twice(device):
    x = refops.copy(np.array([-np.inf, 2, np.nan, -np.inf, 2, np.inf], np.float32), device)
    assert refops.to_numpy(refops.top_k(x, k=6)[1]).tolist() == [2, 5, 1, 4, 0, 3]


def test_routing_orders_experts_whose_probabilities_underflow():
    assert refops.route_experts(np.array([-900.0, 0, -800]), k=2)[1].tolist() == [1, 2]


A, S, W = ones(2, 4, dtype=np.int8), ones(1, 1), ones(3, 2, dtype=np.uint8)
MISTAKES = {
    "k is 4, but the last axis of x has 3": lambda: refops.top_k(ones(3), k=4),
    "k must be at least 1": lambda: refops.route_experts(ones(3), k=0),
    "to must be one of float8_e4m3fn, .*, not float8_e8m0fnu": lambda: refops.quantize(S, to="float8_e8m0fnu"),
    r"block must be \(rows, columns\)": lambda: refops.quantize(S, to="int8", block=32),
    "block must be at least 1": lambda: refops.quantize(S, to="int8", block=(0, 1)),
    "b must be one of .*int8, but is float32": lambda: refops.scaled_matmul(A, ones(2, 4), S, S),
    r"scale_b must have shape \(2, 2\)": lambda: refops.scaled_matmul(A, A, S, S, block_b=(1, 3)),
    r"must be \(M, K\) and \(N, K\)": lambda: refops.scaled_matmul(A, A.T, S, S),
    "W must be one of uint8, but is int8": lambda: refops.quantized_linear(ones(8), A, ones(2, 1), group=8),
    "W holds 4 features of 4 bits": lambda: refops.quantized_linear(ones(2), W, ones(3, 1), group=2),
    "group=3 does not divide the 4 features": lambda: refops.quantized_linear(ones(4), W, ones(3, 1), group=3),
    "bits must be 2, 4 or 8": lambda: refops.quantized_linear(ones(4), W, ones(3, 1), group=4, bits=3),
    r"zeros must have shape \(3, 1\)": lambda: refops.quantized_linear(ones(4), W, ones(3, 1), W, group=4),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_is_named(message):
    with pytest.raises((TypeError, ValueError), match=message):
        MISTAKES[message]()
