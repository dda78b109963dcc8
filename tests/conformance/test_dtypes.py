"""Integers and small floats are judged. What the oracle has no error bound for is refused by name."""

import ml_dtypes
import numpy as np
import pytest
import torch

from conformance import assert_conforms


def test_a_float8_sum_that_stalls_does_not_pass():
    x = np.ones(300, ml_dtypes.float8_e4m3fn)
    assert x.sum() == 16
    with pytest.raises(AssertionError, match="y = 16, expected 300"):
        assert_conforms("sum", x.sum(), x)
    for dtype in (x.dtype.type, ml_dtypes.bfloat16, np.float32):
        assert_conforms("sum", dtype(300), x)


@pytest.mark.parametrize("op", ["matmul", lambda a, b: np.dot(a, b), lambda a, b: np.einsum("ij,jk", a, b)])
def test_an_int8_product_that_wraps_does_not_pass(op):
    a = np.full((4, 4), 100, np.int8)
    with pytest.raises(AssertionError, match="= 64, expected 40000"):
        assert_conforms(op, a @ a, a, a)
    assert_conforms(op, a.astype(np.int32) @ a, a, a)
    assert_conforms(op, (a // 50).astype(np.int32) @ (a // 50), a // 50, a // 50)


@pytest.mark.parametrize("dtype", [np.longdouble, np.clongdouble])
def test_a_format_that_the_table_lacks_is_refused_by_name(dtype):
    x = np.ones(3, dtype)
    with pytest.raises(TypeError, match=f"cannot judge {np.dtype(dtype)} data"):
        assert_conforms("negative", -x, x)


@pytest.mark.parametrize(
    "dtype", [np.int8, np.uint16, np.int64, bool, np.complex64, ml_dtypes.float8_e4m3fn, ml_dtypes.int4]
)
def test_moving_data_is_judged_in_any_listed_format(dtype):
    x = np.triu(np.ones((3, 3))).astype(dtype)
    assert_conforms("transpose", x.T, x)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms("transpose", x.copy(), x)


def test_integer_arithmetic_that_fits_is_judged_exactly():
    a = np.arange(9, dtype=np.int32).reshape(3, 3)
    assert_conforms("matmul", a @ a, a, a)
    with pytest.raises(AssertionError, match=r"y\[0,0\] = 16, expected 15"):
        assert_conforms("matmul", a @ a + 1, a, a)


def test_a_formula_may_widen_int8_before_it_multiplies():
    a = np.full((4, 4), 100, np.int8)
    assert_conforms(lambda a: a.astype(np.int32) @ a.astype(np.int32), np.full((4, 4), 40_000, np.int32), a)


ONES, HUNDREDS = np.ones(300, ml_dtypes.float8_e4m3fn), np.full((4, 4), 100, np.int8)


@pytest.mark.parametrize(
    ("formula", "x"),
    [
        (lambda x: sum(x), ONES),
        (lambda x: np.nansum(x), ONES),
        (lambda x: np.cumulative_sum(x), ONES),
        (lambda x: np.exp(np.exp(x)), ONES),
        (lambda a: np.linalg.matrix_power(a, 2), HUNDREDS),
        (lambda a: a[0, 0] * a[0, 1], HUNDREDS),
        (lambda a: a.astype(np.int8) @ a.astype(np.int8), HUNDREDS.astype(np.float32)),
        (lambda a: np.rint(a * 3).astype(np.int8).astype(np.float32), HUNDREDS.astype(np.float32)),
    ],
)
@pytest.mark.filterwarnings("ignore:overflow")
def test_no_spelling_of_such_arithmetic_passes(formula, x):
    with pytest.raises((TypeError, AssertionError), match=r"use a wider dtype|does not conform"):
        assert_conforms(formula, formula(x), x)


@pytest.mark.parametrize(
    ("formula", "dtype"),
    [
        (lambda u: np.sum(u, np.int64(1)), np.int8),
        (lambda u: np.add.reduceat(u, np.array([0, 2]), dtype=np.int32), np.int8),
        (lambda u: (u << 4) >> 4, np.int8),
        (lambda u: u * np.uint32(2654435761) >> 31, np.uint32),
        (lambda x: x.view(np.uint8) >> 3, ml_dtypes.float8_e4m3fn),
        (lambda x: np.log2(x), ml_dtypes.float8_e4m3fn),
        (lambda x: (x > 0).sum(dtype=np.float32), np.float32),
    ],
)
def test_exact_and_modular_arithmetic_is_judged(formula, dtype):
    x = HUNDREDS.astype(dtype)
    assert_conforms(formula, formula(x), x)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(formula, formula(x) + formula(x).dtype.type(1), x)


@pytest.mark.parametrize("large", [10**9 + 1, 2**53 + 1])
def test_integers_that_a_float_mask_selects_stay_exact(large):
    x, k = np.float32([1, -1]), np.array([large, 5])
    assert_conforms(lambda x, k: np.where(x > 0, k, 0), np.array([large, 0]), x, k)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(lambda x, k: np.where(x > 0, k, 0), np.array([large - 1, 0]), x, k)


def test_float_arithmetic_on_widened_inputs_has_a_bound():
    pixels = np.random.default_rng(0).integers(0, 256, 5000).astype(np.uint8)
    assert_conforms(lambda u: (u.astype(np.float32) / 255).cumsum(), (pixels / 255).cumsum().astype(np.float32), pixels)
    ones, half = np.ones(3000, ml_dtypes.float8_e4m3fn), ml_dtypes.bfloat16
    assert_conforms(lambda u: u.astype(half).sum(), half(3000), ones)
    with pytest.raises(AssertionError, match="y = 256"):
        assert_conforms(lambda u: u.astype(half).sum(), ones.astype(half).sum(), ones)


def test_float8_may_come_from_torch():
    x = torch.arange(6.0).reshape(2, 3).to(torch.float8_e4m3fn)
    assert_conforms("cast", x.float(), x, to="float32")
