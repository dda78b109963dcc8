"""Correct float32 kernels that arrange their arithmetic as production code does raise no alarm."""

import numpy as np
import pytest

from conformance.oracle import evaluate
from conformance.specs import SPECS

f32 = np.float32
EPS = f32(1e-5)

REGIMES = {
    "normal": lambda x: x,
    "offset": lambda x: x + 100,
    "same_sign": lambda x: np.abs(x) + 1,
    "small": lambda x: x * 1e-12,
    "wide": lambda x: x * 8,
    "integers": np.rint,
}


def sequential_sum(x):
    return np.cumsum(x)[-1]


def linear_onto_the_bias(x, W, b):
    y = np.tile(b, (len(x), 1))
    for k in range(x.shape[1]):
        y += x[:, k, None] * W[:, k]
    return y


def split_k(x, W, b):
    return sum(x[:, k::4] @ W[:, k::4].T for k in range(4)) + b


def online_softmax(x):
    largest, total = np.full(len(x), -np.inf, f32), np.zeros(len(x), f32)
    for column in x.T:
        new = np.maximum(largest, column)
        largest, total = new, total * np.exp(largest - new) + np.exp(column - new)
    return np.exp(x - largest[:, None]) * (1 / total[:, None])


def welford_layer_norm(x, gamma, beta):
    mean, squares = np.zeros((2, len(x), 1), f32)
    for count, column in enumerate(x.T[:, :, None], 1):
        delta = column - mean
        mean = mean + delta / count
        squares = squares + delta * (column - mean)
    return (x - mean) * (1 / np.sqrt(squares / x.shape[1] + EPS)) * gamma + beta


def folded_fixed_batch_norm(x, gamma, beta, mean, var):
    scale = gamma / np.sqrt(var + EPS)
    return x * scale + (beta - mean * scale)


def folded_batch_norm(x, gamma, beta):
    return folded_fixed_batch_norm(x, gamma, beta, x.mean(0), x.var(0))


def rescaled_rms_norm(x):
    largest = np.abs(x).max(-1, keepdims=True)
    return x / largest / np.sqrt(np.mean((x / largest) ** 2, -1, keepdims=True) + EPS / largest / largest)


def flash_forward(q, k, v):
    largest, total, y = np.full((*q.shape[:3], 1), -np.inf, f32), f32(0), f32(0)
    for start in range(0, k.shape[2], 4):
        scores = (q * f32(q.shape[-1] ** -0.5)) @ k[:, :, start : start + 4].mT
        new = np.maximum(largest, scores.max(-1, keepdims=True))
        weights, decay = np.exp(scores - new), np.exp(largest - new)
        largest, total = new, total * decay + weights.sum(-1, keepdims=True)
        y = y * decay + weights @ v[:, :, start : start + 4]
    return y / total, largest + np.log(total)


def flash_backward(gy, q, k, v, saved=f32):
    (y, log_total), scale = flash_forward(q, k, v), f32(q.shape[-1] ** -0.5)
    weights = np.exp(q @ k.mT * scale - log_total)
    gs = weights * (gy @ v.mT - np.sum(gy * y.astype(saved), -1, keepdims=True)) * scale
    return gs @ k, gs.mT @ q, weights.mT @ gy


def closed_form_layer_norm_backward(gy, x, gamma, beta):
    inverse = 1 / np.sqrt(x.var(-1, keepdims=True) + EPS)
    normal, g = (x - x.mean(-1, keepdims=True)) * inverse, gy * gamma
    gx = inverse * (g - g.mean(-1, keepdims=True) - normal * np.mean(g * normal, -1, keepdims=True))
    return gx, np.sum(gy * normal, 0), gy.sum(0)


QKV = [(1, 2, 5, 8), (1, 2, 11, 8), (1, 2, 11, 6)]
FORWARD = [
    ("sum", sequential_sum, [(3000,)]),
    ("linear", linear_onto_the_bias, [(3, 200), (4, 200), (4,)]),
    ("linear", split_k, [(3, 200), (4, 200), (4,)]),
    ("softmax", online_softmax, [(4, 70)]),
    ("layer_normalization", welford_layer_norm, [(4, 33), (33,), (33,)]),
    ("batch_normalization", folded_batch_norm, [(24, 5), (5,), (5,)]),
    ("rms_normalization", rescaled_rms_norm, [(4, 33)]),
    ("attention", lambda q, k, v: flash_forward(q, k, v)[0], QKV),
]
BACKWARD = [
    ("attention", flash_backward, QKV),
    ("layer_normalization", closed_form_layer_norm_backward, [(4, 33), (33,), (33,)]),
]


def draw(shapes, regime, seed):
    first, *rest = (np.random.default_rng([seed, i]).standard_normal(shape) for i, shape in enumerate(shapes))
    return [x.astype(f32) for x in (REGIMES[regime](first), *rest)]


@pytest.mark.parametrize("regime", REGIMES)
@pytest.mark.parametrize(("op", "kernel", "shapes"), FORWARD)
def test_forward(op, kernel, shapes, regime):
    for seed in range(3):
        inputs = draw(shapes, regime, seed)
        judgement = evaluate(SPECS[op], inputs, {}).forward().judge([kernel(*inputs)])
        assert judgement.verdict == "pass", judgement


@pytest.mark.parametrize("regime", [regime for regime in REGIMES if regime != "offset"])
@pytest.mark.parametrize(("op", "kernel", "shapes"), BACKWARD)
def test_backward(op, kernel, shapes, regime):
    for seed in range(3):
        evaluation = evaluate(SPECS[op], inputs := draw(shapes, regime, seed), {})
        (gy,) = draw([evaluation.forward().tensors[0].shape], "normal", seed + 10)
        judgement = evaluation.backward([gy]).judge(kernel(gy, *inputs))
        assert judgement.verdict == "pass", judgement


def test_a_large_bias_may_be_the_accumulator():
    b, x, W = draw([(4,), (3, 200), (4, 200)], "normal", 0)
    inputs = [x * f32(1e-3), W, b * f32(1e3)]
    assert evaluate(SPECS["linear"], inputs, {}).forward().judge([linear_onto_the_bias(*inputs)]).verdict == "pass"


def test_flash_backward_may_read_its_output_back_in_half_precision():
    shapes = [(1, 2, 200, 32), (1, 2, 2, 32), (1, 2, 2, 32), (1, 2, 200, 32)]
    *inputs, gy = (x.astype(np.float16) for x in draw(shapes, "normal", 0))
    gradients = flash_backward(*(x.astype(f32) for x in (gy, *inputs)), saved=np.float16)
    expected = evaluate(SPECS["attention"], inputs, {}).backward([gy])
    assert expected.judge([g.astype(np.float16) for g in gradients]).verdict == "pass"


def test_fixed_batch_norm_may_be_folded_even_at_an_offset():
    x, gamma, beta, mean, var = draw([(24, 5), (5,), (5,), (5,), (5,)], "offset", 0)
    inputs = [x, gamma, beta, mean + 100, np.abs(var)]
    expected = evaluate(SPECS["fixed_batch_normalization"], inputs, {}).forward()
    assert expected.judge([folded_fixed_batch_norm(*inputs)]).verdict == "pass"


def test_gradients_that_cancel_may_be_scaled_before_they_are_summed():
    (direction,), zeros, gy = draw([(50, 4)], "normal", 0), np.zeros((50, 4), f32), f32(0.7)
    other, curvature = direction * f32(1.0001), gy * f32(0.09) / 50
    evaluation = evaluate(SPECS["box_regression_loss"], [zeros, zeros, np.ones(50, int)], {"sigma": 0.3})
    second = direction * curvature - other * curvature
    judgement = evaluation.double_backward([gy], [direction, other, None]).judge([second, -second, None, f32(0)])
    assert judgement.verdict == "pass", judgement


def test_dropout_may_hold_its_ratio_in_float32():
    (x,), mask = draw([(20,)], "normal", 0), np.ones(20, bool)
    expected = evaluate(SPECS["dropout"], [x, mask], {"ratio": 0.99}).forward()
    assert expected.judge([x / (1 - f32(0.99))]).verdict == "pass"


def test_a_variance_from_the_mean_of_squares_is_caught_at_an_offset():
    x = draw([(8, 16)], "normal", 0)[0] + 1000
    expected = evaluate(SPECS["var"], [x], {"axis": 1}).forward()
    assert expected.judge([np.mean(x * x, 1) - x.mean(1) ** 2]).verdict == "fail"
