"""Infinite masks, overflowing intermediates and long sums, against closed forms."""

import numpy as np
import pytest

import refops
from refops.dtypes import HALVES
from tests.refops.impl.passes import derivatives, outputs_and_gradients

INF = np.inf


def f32(values):
    return np.array(values, np.float32)


@pytest.mark.parametrize("op", ["softmax", "log_softmax", "logsumexp"])
def test_a_masked_logit_is_as_if_absent(op, device):
    function, size = getattr(refops, op), 1 if op == "logsumexp" else 3
    masked = derivatives(function, f32([1, 2, -INF]), device, [1, -2, 0][:size], [1, 3, 5])
    absent = derivatives(function, f32([1, 2]), device, [1, -2][:size], [1, 3])
    for with_mask, without in zip(masked, absent, strict=True):
        np.testing.assert_allclose(with_mask.ravel()[:2], without.ravel(), rtol=1e-6)
    assert masked[1][2] == masked[2][2] == 0


def test_logsumexp_of_infinities():
    y = refops.logsumexp(f32([[-INF, -INF], [INF, 1], [INF, -INF], [np.nan, 1]]), axis=1)
    np.testing.assert_array_equal(y, [-INF, INF, INF, np.nan])


@pytest.mark.parametrize("position", range(3), ids=list("qkv"))
def test_a_fully_masked_attention_row_is_zero_and_harms_nothing(position, device):
    inputs = [refops.copy(x, device) for x in np.random.default_rng(0).standard_normal((3, 1, 2, 3, 4))]
    mask = refops.copy(np.array([[0, -INF, 0], [-INF] * 3, [0, 0, 0]]), device)

    def attend(x, rows):
        q, k, v = (x if i == position else other for i, other in enumerate(inputs))
        return refops.attention(refops.get_item(q, index=np.s_[:, :, rows]), k, v, refops.get_item(mask, index=rows))

    x = refops.to_numpy(inputs[position])
    y, *gradients = derivatives(lambda x: attend(x, slice(None)), x, device)
    others, *wanted = derivatives(lambda x: attend(x, slice(0, 3, 2)), x, device)
    assert not y[:, :, 1].any()
    np.testing.assert_allclose(y[:, :, ::2], others, atol=1e-14, equal_nan=False)
    np.testing.assert_allclose(gradients, wanted, atol=1e-14, equal_nan=False)


def test_attention_scales_before_the_product_can_overflow():
    q, k, v = f32([[[[2e19, 2e19]]]]), f32([[[[2e19, 2e19], [2e19, 1e19]]]]), f32([[[[3], [5]]]])
    assert refops.attention(q, k, v, scale=0.125).item() == 3


def test_an_ignored_row_may_hold_anything():
    x = f32([[0, 0], [np.nan, INF]])
    (y,), (gx,) = outputs_and_gradients(refops.softmax_cross_entropy, [x, np.array([0, -1])], {})
    assert y == np.float32(np.log(2))
    np.testing.assert_array_equal(gx, [[-0.5, 0.5], [0, 0]])


def test_a_mean_loss_is_finite_though_the_sum_is_not():
    assert refops.softmax_cross_entropy(f32([[0, -3e38]] * 2), np.array([1, 1])) == np.float32(3e38)
    far = f32([[3e38, 0, 0, 0]] * 2)
    (y,), (gradient, _) = outputs_and_gradients(refops.box_regression_loss, [far, 0 * far, np.array([1, 1])], {})
    assert y == np.float32(3e38)
    np.testing.assert_array_equal(gradient, [[0.5, 0, 0, 0]] * 2)


@pytest.mark.parametrize(
    ("x", "prototypes"),
    [
        (0, [1e-30, 0]),
        (0, [2e-30, 1e-30]),
        (0, [2e30, 1e30]),
        (3e38, [-3e38, -2e38]),
        (1e6, [1e6 + 0.125, 1e6 + 0.0625]),
    ],
)
def test_the_nearest_prototype_wins_at_any_scale(x, prototypes, device):
    (winner,), _ = outputs_and_gradients(refops.nearest_prototype, [f32([[x]]), f32(prototypes)[:, None]], {}, device)
    assert winner.tolist() == [1]


@pytest.mark.parametrize(("exponent", "first", "second"), [(0, 0, 0), (1, 1, 0), (2, 0, 2)])
def test_small_powers_are_smooth_at_zero(exponent, first, second, device):
    _, *gradients = derivatives(lambda x: x**exponent, f32([0, 1e-39]), device)
    np.testing.assert_allclose(gradients, [[first] * 2, [second] * 2], atol=1e-38)


@pytest.mark.parametrize("half", HALVES, ids=str)
@pytest.mark.parametrize("axis", [0, 1])
def test_long_half_precision_sums_do_not_stall(half, axis, device):
    count = 2**15
    ones = np.ones((count, 2) if axis == 0 else (2, count), half)

    def result(op, *inputs, **attrs):
        return outputs_and_gradients(op, inputs, attrs, device)

    assert (result(refops.sum, ones, axis=axis)[0][0] == count).all()
    assert (result(refops.mean, ones, axis=axis)[0][0] == 1).all()
    assert result(refops.cumsum, ones, axis=axis)[0][0][-1, -1] == count
    assert (result(refops.add, ones, np.take(ones, [0], axis))[1][1] == count).all()
    assert (result(refops.embedding, np.ones((1, 2), half), np.zeros(count, int))[1][0] == count).all()


def test_a_float32_sum_goes_past_2_to_the_24():
    ones = np.broadcast_to(np.float32(1), (2**24 + 2**10, 2))
    assert refops.sum(ones, axis=0).tolist() == [2**24 + 2**10] * 2


def test_a_power_near_overflow_has_the_gradients_that_fit(device):
    a, b = (refops.Variable(refops.copy(f32([x]), device)) for x in (2, 127))
    ga, gb = refops.grad(a**b, [a, b], refops.copy(f32([2**-10]), device))
    np.testing.assert_allclose([float(ga), float(gb)], [127 * 2.0**116, np.log(2) * 2.0**117], rtol=1e-6)


def test_the_slope_of_tanh_never_rounds_above_one(device):
    _, slope, _ = derivatives(refops.tanh, f32(np.linspace(-1e-3, 1e-3, 2001)), device)
    assert slope.max() == 1
