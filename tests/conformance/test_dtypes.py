"""What the oracle has no error bound for is refused by name. What is exact is judged."""

import ml_dtypes
import numpy as np
import pytest

from conformance import assert_conforms


def test_a_float8_sum_that_stalls_does_not_pass():
    x = np.ones(300, ml_dtypes.float8_e4m3fn)
    assert x.sum() == 16
    with pytest.raises(TypeError, match="rounds in float8_e4m3fn"):
        assert_conforms("sum", x.sum(), x)


@pytest.mark.parametrize("op", ["matmul", lambda a, b: np.dot(a, b), lambda a, b: np.einsum("ij,jk", a, b)])
def test_an_int8_product_that_wraps_does_not_pass(op):
    a = np.full((4, 4), 100, np.int8)
    with pytest.raises(TypeError, match="wraps around in int8"):
        assert_conforms(op, a @ a, a, a)


@pytest.mark.parametrize("dtype", [np.complex64, np.longdouble, ml_dtypes.float6_e2m3fn])
def test_a_format_that_the_table_lacks_is_refused_by_name(dtype):
    x = np.ones(3, dtype)
    with pytest.raises(TypeError, match=f"cannot judge {np.dtype(dtype)} data"):
        assert_conforms("negative", -x, x)


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int64, bool, ml_dtypes.float8_e4m3fn])
def test_moving_data_is_judged_in_any_listed_format(dtype):
    x = np.triu(np.ones((3, 3))).astype(dtype)
    assert_conforms("transpose", x.T, x)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms("transpose", x, x)


def test_integer_arithmetic_that_fits_is_judged_exactly():
    a = np.arange(9, dtype=np.int32).reshape(3, 3)
    assert_conforms("matmul", a @ a, a, a)
    with pytest.raises(AssertionError, match=r"y\[0,0\] = 16, expected 15"):
        assert_conforms("matmul", a @ a + 1, a, a)


def test_a_formula_may_widen_int8_before_it_multiplies():
    a = np.full((4, 4), 100, np.int8)
    assert_conforms(lambda a: a.astype(np.int32) @ a.astype(np.int32), np.full((4, 4), 40_000, np.int32), a)
