"""The mask that dropout draws."""

import numpy as np
import pytest

import refops
from tests.refops.impl.passes import derivatives

ONES = np.ones((200, 500), np.float32)


@pytest.mark.parametrize("ratio", [0, 0.1, 0.5, 0.99])
def test_the_share_dropped_is_the_ratio_and_the_rest_is_scaled_up(ratio):
    y = refops.dropout(ONES, ratio=ratio, rng=0)
    assert abs(np.mean(y == 0) - ratio) <= 4 * np.sqrt(ratio * (1 - ratio) / y.size)
    np.testing.assert_allclose(y[y != 0], 1 / (1 - ratio), rtol=2e-7)


@pytest.mark.parametrize("rng", [None, np.random.default_rng(0)], ids=["unseeded", "generator"])
def test_each_call_draws_afresh(rng):
    assert 0.4 < np.mean(refops.dropout(ONES, rng=rng) == refops.dropout(ONES, rng=rng)) < 0.6


def test_a_seed_gives_the_same_mask_on_any_device(device):
    y = refops.to_numpy(refops.dropout(refops.copy(ONES, device), rng=7))
    assert np.array_equal(y, refops.dropout(ONES, rng=7))
    assert not np.array_equal(y, refops.dropout(ONES, rng=8))


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_both_derivatives_reuse_the_mask(dtype, device):
    rng = np.random.default_rng(0)
    y, first, second = derivatives(lambda x: refops.dropout(x * x, rng=rng), np.ones(100, dtype), device)
    assert set(y) == {0, 2}
    assert np.array_equal(first, 2 * y)
    assert np.array_equal(second, 2 * y)


@pytest.mark.parametrize("shape", [(), (0, 3)])
def test_a_mask_is_drawn_for_any_shape(shape):
    assert refops.dropout(np.ones(shape), rng=0).shape == shape


def test_an_invalid_call_draws_nothing():
    rng = np.random.default_rng(0)
    with pytest.raises(ValueError, match="ratio"):
        refops.dropout(ONES, ratio=1, rng=rng)
    assert rng.random() == np.random.default_rng(0).random()
