"""Inputs and assertions for the tests of kernels."""

import ml_dtypes
import numpy as np

SHAPES = [(), (0,), (3, 0, 2), (1,), (5, 1, 3), (2, 3, 4, 5), (2, 259)]


def random_bits(rng, shape, dtype):
    """Every pattern, so also signalling NaNs. Floats start with -0.0, a subnormal and a NaN with a payload."""
    if dtype == np.bool_:
        return np.asarray(rng.random(shape) < 0.5)
    bits = np.asarray(rng.integers(0, 2 ** (8 * dtype.itemsize), shape, f"u{dtype.itemsize}"))
    sign = 1 << (8 * dtype.itemsize - 1)
    special = np.array([sign, 1, sign - 2], bits.dtype)[: bits.size]
    bits.reshape(-1)[: special.size] = special
    return bits.view(dtype)


def small_integers(rng, shape, dtype):
    """Their sums and products are exact in float32, in any order."""
    return np.asarray(rng.integers(-3, 4, shape)).astype(dtype)


def assert_same_bits(found, expected):
    __tracebackhide__ = True
    assert (found.shape, found.dtype) == (expected.shape, expected.dtype)
    np.testing.assert_array_equal(found.view(f"u{found.itemsize}"), expected.view(f"u{found.itemsize}"))


def assert_same_values(found, expected):
    __tracebackhide__ = True
    assert (found.shape, found.dtype) == (expected.shape, expected.dtype)
    wide = found.dtype if found.dtype.kind in "iub" else np.float64
    np.testing.assert_array_equal(found.astype(wide), expected.astype(wide))


def assert_rounded(found, exact, dtype, ulps, scale=0):
    """`found` is the rounding of a value within `ulps` of float32 or float64, at the greater of `exact` and `scale`.

    Subnormals of that precision may be flushed.
    """
    __tracebackhide__ = True
    assert (found.shape, found.dtype) == (exact.shape, dtype)
    compute = ml_dtypes.finfo(np.float64 if dtype == np.float64 else np.float32)
    slack = ulps * float(compute.eps) * np.maximum(np.abs(exact), scale) + float(compute.smallest_normal)
    slack = np.where(np.isfinite(exact), slack, 0)
    low, high = (np.asarray(exact + sign * slack).astype(dtype).astype(np.float64) for sign in (-1, 1))
    found = found.astype(np.float64)
    right = np.where(np.isnan(exact), np.isnan(found), (low <= found) & (found <= high))
    assert right.all(), f"at {np.argwhere(~right)[:5].tolist()}: {found[~right][:5]}, not {exact[~right][:5]}"
