import numpy as np
import pytest

from tests.refops.backends.kernels.on_device.comparing import assert_same_values, small_integers

SHAPES = [
    ((1, 1), (1, 1)),
    ((5, 1), (1, 3)),
    ((17, 33), (33, 18)),
    ((1, 300), (300, 1)),
    ((2, 1, 3, 4), (5, 4, 2)),
    ((3, 4), (2, 4, 20)),
    ((2, 3, 4), (4, 1)),
    ((3, 0), (0, 2)),
    ((0, 3), (3, 2)),
    ((0, 2, 3), (3, 2)),
]


def test_products_of_stacks(both, rng, dtype, laid_out):
    for shapes in SHAPES:
        a, b = (small_integers(rng, shape, dtype) for shape in shapes)
        assert_same_values(*both("matmul", laid_out(a), b))
        assert_same_values(*both("matmul", a, laid_out(b)))


def test_nan_and_infinity_stay_in_their_rows_and_columns(run, dtype):
    a, b = np.ones((19, 18), dtype), np.ones((18, 17), dtype)
    a[2, 17], a[18, 0], b[3, 16], b[0, 5] = np.nan, np.inf, -np.inf, 0
    expected = (a.astype(np.float64)[:, :, None] * b.astype(np.float64)).sum(1)
    assert_same_values(run("matmul", a, b), expected.astype(dtype))


@pytest.mark.parametrize("stack", [(), (3,)])
def test_float32_operands_keep_all_their_bits(run, rng, stack):
    a = rng.integers(2**23, 2**24, (*stack, 128, 128)).astype(np.float32)
    assert_same_values(run("matmul", a, np.eye(128, dtype=np.float32)), a)


def test_half_precision_accumulates_wide(run, dtype):
    assert run("matmul", np.ones((2, 8192), dtype), np.ones((8192, 2), dtype)).tolist() == [[8192] * 2] * 2
