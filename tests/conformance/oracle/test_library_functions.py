"""Maths functions may err as those of Triton, CUDA and OpenCL do, and no more."""

import ml_dtypes
import numpy as np
import pytest
from scipy import special

from conformance import assert_conforms

rng = np.random.default_rng(0)
WIDE = rng.uniform(-85, 85, 5000).astype(np.float32)
POSITIVE, OTHER = rng.uniform(0.1, 9, (2, 5000)).astype(np.float32)


def fast_exp(x):
    return np.exp2(x * x.dtype.type(np.log2(np.e)))


def fast_sigmoid(x):
    return 1 / (1 + fast_exp(-x))


def off_by(ulps, value):
    """The float32 that is furthest from a true value, to a random side, within so many ULP of it."""
    ulp = 2.0 ** (np.frexp(np.nextafter(value, 0))[1] - 24)
    up, down = np.floor(value / ulp + ulps), np.ceil(value / ulp - ulps)
    inside = (np.abs(up) < 2**24) & (np.abs(down) < 2**24)
    return np.where(inside, np.where(rng.random(value.shape) < 0.5, up, down) * ulp, value).astype(np.float32)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("op", "kernel", "slope"),
    [
        ("exp", fast_exp, fast_exp),
        ("sigmoid", fast_sigmoid, lambda x: fast_sigmoid(x) * fast_sigmoid(-x)),
        ("silu", lambda x: x * fast_sigmoid(x), lambda x: fast_sigmoid(x) * (1 + x * fast_sigmoid(-x))),
        ("softplus", lambda x: np.maximum(x, 0) + np.log1p(fast_exp(-abs(x))), fast_sigmoid),
        (lambda x: np.expm1(x), lambda x: np.where(abs(x) < 1, np.expm1(x), fast_exp(x) - 1), fast_exp),
        (lambda x: np.cosh(x), lambda x: (fast_exp(x) + fast_exp(-x)) / 2, np.sinh),
    ],
)
def test_exp_may_be_exp2_of_a_rounded_product(op, kernel, slope, dtype):
    x = WIDE.astype(dtype)
    assert_conforms(op, kernel(x), x)
    assert_conforms(op, slope(x), x, grad_outputs=np.ones_like(x))
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(op, kernel(x) * (1 + 64 * np.finfo(dtype).eps * (abs(x) < 2)).astype(dtype), x)


def test_a_sigmoid_that_is_zero_far_out_still_fails():
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms("sigmoid", np.where(WIDE < -15, 0, fast_sigmoid(WIDE)), WIDE)


# The limits of OpenCL's full profile for float32.
@pytest.mark.parametrize(
    ("function", "ulps"),
    {
        **{np.power: 16, special.erf: 16, np.tanh: 5, np.arctan: 5, np.divide: 2.5},
        **dict.fromkeys([np.sin, np.cos, np.sinh, np.cosh], 4),
        **dict.fromkeys([np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.sqrt], 3),
        np.log1p: 2,
    }.items(),
)
def test_a_function_may_err_as_much_as_opencl_allows(function, ulps):
    inputs = [POSITIVE, OTHER][: function.nin]
    true = function(*(x.astype(np.float64) for x in inputs))
    assert_conforms(lambda *xs: function(*xs), off_by(ulps, true), *inputs)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(lambda *xs: function(*xs), off_by(48, true), *inputs)


@pytest.mark.parametrize("dtype", [ml_dtypes.bfloat16, np.float16])
@pytest.mark.parametrize(
    ("exponent", "kernel"), [(3, lambda x: x * x * x), (4, lambda x: (x * x) * (x * x)), (-2, lambda x: 1 / (x * x))]
)
def test_a_small_power_may_multiply_in_the_storage_dtype(exponent, kernel, dtype):
    x = POSITIVE.astype(dtype)
    y, b = kernel(x).astype(dtype), np.full_like(x, exponent)
    assert_conforms("power", y, x, b)
    assert_conforms(lambda x: x**exponent, y, x)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms("power", y * dtype(1 + 6 * float(ml_dtypes.finfo(dtype).eps)), x, b)


@pytest.mark.parametrize("exponent", [2, 2.5])
def test_another_power_is_rounded_once(exponent):
    x = POSITIVE.astype(ml_dtypes.bfloat16)
    y = (x.astype(np.float32) ** exponent).astype(x.dtype)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms("power", np.nextafter(y, y + y), x, np.full_like(x, exponent))
