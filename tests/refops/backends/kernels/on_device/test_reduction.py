import itertools

import numpy as np
import pytest

from tests.refops.backends.kernels.on_device.comparing import assert_same_bits, assert_same_values, small_integers

LONG = [(9001,), (3, 5003), (5003, 3), (70, 3, 90)]  # these are cut into parts, and shared among threads


def subsets(rank):
    return [axes for count in range(rank + 1) for axes in itertools.combinations(range(rank), count)]


@pytest.mark.parametrize("name", ["sum", "max"])
def test_reduce_over_any_axes(both, rng, dtype, laid_out, name):
    for shape in (), (1,), (3, 1, 37), (2, 3, 4, 5), *LONG:
        x = laid_out(small_integers(rng, shape, dtype) if name == "sum" else rng.normal(-9, 1, shape).astype(dtype))
        for axes in subsets(len(shape)):
            assert_same_values(*both("reduce", name, x, axes))


def test_empty_arrays(both, dtype):
    x = np.ones((3, 0, 2), dtype)
    for axes in subsets(3):
        assert_same_bits(*both("reduce", "sum", x, axes))
    assert_same_bits(*both("reduce", "max", x, (0,)))
    assert_same_bits(*both("argmax", x, 2))
    for axis in range(3):
        assert_same_bits(*both("cumsum", x, axis))
    assert_same_bits(*both("scatter_add", x, np.ones(x.shape, np.int64), 4))
    assert_same_bits(*both("scatter_add", x[:, :, 0], np.ones((3, 0), np.int64), 4))


def test_argmax_and_cumsum_along_any_axis(both, rng, dtype, laid_out):
    for shape in (1,), (2, 3, 4, 5), *LONG:
        ties, distinct = laid_out(small_integers(rng, shape, dtype)), laid_out(rng.normal(size=shape).astype(dtype))
        for axis in range(len(shape)):
            assert_same_bits(*both("argmax", ties, axis))
            assert_same_bits(*both("argmax", distinct, axis))
            assert_same_values(*both("cumsum", ties, axis))


@pytest.mark.parametrize("length", [3, 70, 9001])
def test_nan_and_infinities_count_at_any_position(both, rng, dtype, length):
    pairs = list(itertools.product([np.nan, np.inf, -np.inf, 2], repeat=2)) * 4
    x = np.ones((len(pairs) + 1, length), dtype)
    for row, pair in zip(x, pairs, strict=False):
        row[rng.choice(length, 2, replace=False)] = pair
    x[-1] = -np.inf
    for array, axis in (x, 1), (x.T.copy(), 0):
        assert_same_values(*both("reduce", "sum", array, (axis,)))
        assert_same_values(*both("reduce", "max", array, (axis,)))
        assert_same_bits(*both("argmax", array, axis))
        assert_same_values(*both("cumsum", array, axis))


def test_long_float32_sums_do_not_stall(run):
    count = 2**24 + 2**20
    ones = np.broadcast_to(np.float32(1), (count,))
    assert run("reduce", "sum", ones, (0,)).tolist() == [count]
    head_start = np.array([2**24, *[1] * 1000], np.float32)
    assert run("cumsum", head_start, 0)[-1] == 2**24 + 1000
    assert run("scatter_add", head_start, np.zeros(1001, np.int64), 1).tolist() == [2**24 + 1000]


def test_a_sum_overflows_only_if_its_result_does(run):
    assert run("reduce", "sum", np.array([3e38, 3e38, -3e38], np.float32), (0,)) == np.float32(3e38)


def test_sums_repeat_bit_for_bit(run, rng):
    x, index = rng.normal(size=200_000), rng.integers(0, 3, 200_000)
    for call in ("reduce", "sum", x, (0,)), ("cumsum", x, 0), ("scatter_add", x, index, 3):
        assert len({run(*call).tobytes() for _ in range(3)}) == 1


def test_scatter_add(both, rng, dtype, laid_out):
    for shape, size in ((40,), 7), ((2, 3, 50), 9), ((300, 2), 1), ((2, 3000), 700):
        values, index = laid_out(small_integers(rng, shape, dtype)), laid_out(rng.integers(0, size, shape))
        assert_same_values(*both("scatter_add", values, index, size))


def test_more_axes_than_a_walk_holds(both, rng):
    x = small_integers(rng, (3,) * 12, np.float32)[(slice(2),) * 12]
    for axes in (0,), tuple(range(1, 12)), tuple(range(12)), tuple(range(0, 12, 2)):
        assert_same_values(*both("reduce", "sum", x, axes))
    assert_same_values(*both("cumsum", x, 3))
    assert_same_bits(*both("argmax", x, 3))
