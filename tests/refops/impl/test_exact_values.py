"""Values and both derivatives where textbook formulas break, against those formulas in 700 digits."""

import functools

import numpy as np
import pytest
from mpmath import MPContext

import refops
from tests.refops.impl.passes import derivatives

mp = MPContext()
mp.dps = 700

each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])


def exact(formula, x, upstream, direction):
    """What `derivatives` should give for a formula of a vector, by central differences."""
    x, direction = (np.array([mp.mpf(float(item)) for item in vector]) for vector in (x, direction))
    step = max(abs(x).max(), mp.mpf(1e-30)) * mp.mpf(10) ** -160

    def gradient(at):
        steps = np.eye(len(at), dtype=int) * step
        return np.array([np.sum((formula(at + h) - formula(at - h)) * upstream) / (2 * step) for h in steps])

    second = (gradient(x + direction * step) - gradient(x - direction * step)) / (2 * step)
    return [np.array(result, ndmin=1).astype(np.float64) for result in (formula(x), gradient(x), second)]


def each(function):
    return np.vectorize(function, otypes=[object])


exp, log, tanh = each(mp.exp), each(mp.log), each(mp.tanh)


def gelu_by_tanh(x):
    return x / (1 + exp(-2 * (x + x**3 * mp.mpf("0.044715")) * mp.sqrt(2 / mp.pi)))


POINTWISE = {
    "tanh": (refops.tanh, tanh, [-40, -10, -1.5, -1e-10, 0, 0.5, 20]),
    "sigmoid": (refops.sigmoid, lambda x: 1 / (1 + exp(-x)), [-80, -20, 0, 1e-10, 3, 20, 80]),
    "softplus": (refops.softplus, lambda x: log(1 + exp(x)), [-80, -20, 0, 20, 80, 1e30]),
    "silu": (refops.silu, lambda x: x / (1 + exp(-x)), [-1e30, -100, -80, -20, 0, 20, 100, 1e30]),
    "elu": (refops.elu, each(lambda x: x if x > 0 else mp.expm1(x)), [-1e30, -80, -20, -1e-10, 100, 1e30]),
    "gelu": (refops.gelu, lambda x: x * each(mp.ncdf)(x), [-1e15, -10, -5, 0, 1e-10, 5, 10, 1e15]),
    "gelu-tanh": (functools.partial(refops.gelu, approximate=True), gelu_by_tanh, [-1e15, -9, -5, 0, 5, 9, 1e15]),
}


@each_dtype
@pytest.mark.parametrize("name", POINTWISE)
def test_activations_are_right_to_a_relative_error_in_their_tails(name, dtype, device):
    """A gaussian tail magnifies the rounding of its argument by `x * x`."""
    function, formula, points = POINTWISE[name]
    x, info = np.array(points, dtype), np.finfo(dtype)
    wanted = np.concatenate([exact(formula, [point], 1, [1]) for point in x], axis=1)
    rtol = info.eps * (8 + 2 * np.minimum(abs(x), 10) ** 2 * name.startswith("gelu"))
    for order, (ours, theirs) in enumerate(zip(derivatives(function, x, device), wanted, strict=True)):
        assert np.all(abs(ours - theirs) <= rtol * abs(theirs) + info.tiny), (order, ours, theirs)


def mean(x):
    return x.sum() / len(x)


def unit_rms(x, eps=1e-5):
    return x / mp.sqrt(mean(x * x) + eps)


def standardized(x):
    return unit_rms(x - mean(x))


def batch_normalized(x):
    gamma, beta = (refops.copy(np.full(1, value, x.dtype), x.device) for value in (1, 0))
    return refops.batch_normalization(x[:, None], gamma, beta)


ROWS = {
    "layer_normalization": (refops.layer_normalization, standardized),
    "batch_normalization": (batch_normalized, standardized),
    "group_normalization": (lambda x: refops.group_normalization(x[None], groups=1), standardized),
    "rms_normalization": (refops.rms_normalization, unit_rms),
    "rms_without_eps": (functools.partial(refops.rms_normalization, eps=0), functools.partial(unit_rms, eps=0)),
    "local_response_normalization": (
        lambda x: refops.local_response_normalization(x[None], n=9, beta=0.5),
        lambda x: x / mp.sqrt(2 + (x * x).sum() * 1e-4),
    ),
    "mean": (refops.mean, mean),
    "average_pooling_2d": (lambda x: refops.average_pooling_2d(x[None, None, None], ksize=(1, 4)), mean),
    "var": (refops.var, lambda x: mean((x - mean(x)) ** 2)),
    "softmax": (refops.softmax, lambda x: exp(x) / exp(x).sum()),
    "log_softmax": (refops.log_softmax, lambda x: x - mp.log(exp(x).sum())),
    "logsumexp": (refops.logsumexp, lambda x: mp.log(exp(x).sum())),
}
ROW = np.array([0.5, -2, 1.25, 3])
REGIMES = {
    "offset": ROW + 1e6,
    "negative-offset": ROW - 1e6,
    "huge": ROW * 1e20,
    "largest": np.array([3e38, 2e38, -3e38, 3.2e38]),
    "tiny": ROW * 1e-25,
}


@each_dtype
@pytest.mark.parametrize("regime", REGIMES)
@pytest.mark.parametrize("name", ROWS)
def test_statistics_are_right_at_any_offset_and_scale(name, regime, dtype, device):
    """Each result is right to a few roundings of its largest element, unless the dtype cannot hold that."""
    function, formula = ROWS[name]
    x, info = REGIMES[regime].astype(dtype), np.finfo(dtype)
    upstream = np.array([1, -0.5, 0.25, 2])[: np.size(formula(each(mp.mpf)(ROW)))]
    direction = np.array([0.5, 1, -1, 0.75]) * min(abs(x).max(), 1)
    wanted = exact(formula, x, upstream, direction.astype(dtype))
    for order, (ours, theirs) in enumerate(
        zip(derivatives(function, x, device, upstream, direction), wanted, strict=True)
    ):
        with np.errstate(over="ignore"):
            rounded = theirs.astype(dtype)
        allowed = 16 * float(info.eps) * abs(theirs).max() + float(info.tiny)
        np.testing.assert_allclose(ours.ravel(), rounded, rtol=0, atol=allowed, err_msg=f"order {order}")


@each_dtype
def test_a_confident_prediction_keeps_its_small_loss_and_gradient(dtype, device):
    labels = refops.copy(np.array([1]), device)
    x, direction = np.array([-10, 25, -15], dtype), [1, 0, 0]
    ours = derivatives(lambda x: refops.softmax_cross_entropy(x[None], labels), x, device, 1, direction)
    for our, their in zip(ours, exact(lambda x: mp.log(exp(x).sum()) - x[1], x, 1, direction), strict=True):
        np.testing.assert_allclose(our.ravel(), their, rtol=8 * np.finfo(dtype).eps)


@each_dtype
def test_logsumexp_keeps_terms_that_its_sum_rounds_away(dtype):
    np.testing.assert_allclose(refops.logsumexp(np.array([0, -50], dtype)), np.exp(-50), rtol=4 * np.finfo(dtype).eps)
