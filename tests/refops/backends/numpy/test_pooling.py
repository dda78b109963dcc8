import numpy as np
import pytest

import refops
from tests.refops.backends.numpy.comparison import BOTH, compare, geometries, integers, pair


@pytest.mark.usefixtures("any_blocks")
def test_max_pooling_picks_the_generic_winners_among_ties(rng):
    native = 0
    for size, ksize, attributes in geometries(rng, 150, "cover_all", "ceil_mode"):
        attributes |= {"ksize": ksize, "return_indices": bool(rng.integers(2))}
        native += compare("max_pooling_2d", [integers(rng, *pair(rng, 1, 4), *size)], attributes) == BOTH
    assert native > 30


@pytest.mark.usefixtures("any_blocks")
def test_average_pooling_gives_the_generic_results(rng):
    native = 0
    for size, ksize, attributes in geometries(rng, 100, "ceil_mode", dilated=False):
        attributes |= {"ksize": ksize, "count_pad": bool(rng.integers(2))}
        x = integers(rng, *pair(rng, 1, 4), *size)
        native += compare("average_pooling_2d", [x], attributes, spread=1e-5) == BOTH
    assert native > 90


@pytest.mark.parametrize("zeros", [[0.0, -0.0], [-0.0, 0.0]])
def test_the_first_zero_keeps_its_sign(zeros):
    y = refops.max_pooling_2d(np.array([[[zeros * 20]]], np.float32), ksize=(1, 2))
    assert (np.signbit(y) == np.signbit(zeros[0])).all()


@pytest.mark.parametrize(("ksize", "native"), [((15, 17), BOTH), ((16, 17), set())])
def test_the_last_tap_of_a_large_window_can_win(ksize, native):
    x = np.arange(40 * 40, dtype=np.float32).reshape(1, 1, 40, 40)
    assert compare("max_pooling_2d", [x], {"ksize": ksize, "return_indices": True}) == native


@pytest.mark.parametrize(("value", "native"), [(np.inf, BOTH), (-np.inf, set()), (np.nan, set())])
def test_max_pooling_of_values_that_are_not_finite(rng, value, native):
    x = integers(rng, 1, 2, 6, 6)
    x[0, 1, :2, :2] = value
    assert compare("max_pooling_2d", [x], {"ksize": 3, "stride": 2, "pad": 1, "return_indices": True}) == native


@pytest.mark.parametrize("op", ["max_pooling_2d", "average_pooling_2d"])
def test_an_infinite_upstream_gradient_reaches_only_its_own_window(rng, op):
    def upstream(gy):
        gy[0, 0, -1, -1] = np.inf
        return gy

    attributes = {"ksize": 3, "stride": 2, "pad": 1}
    assert compare(op, [integers(rng, 1, 2, 7, 7)], attributes, spread=1e-6, upstream=upstream) == BOTH


def test_an_average_is_finite_where_the_sum_is_not():
    assert np.isfinite(refops.average_pooling_2d(np.full((1, 1, 4, 4), 3e38, np.float32), ksize=2)).all()
