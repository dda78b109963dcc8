"""Normalisations on Welford's one-pass moments, with the scale and shift folded and the backward in closed form."""

import math

import numpy as np

DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32"]
EXCLUDE = ["huge"]  # whose squares overflow float32

LANES = 32


def _wide(a, absent=None):
    return np.float32(absent) if a is None else a.astype(np.float32)


def _like(gradient, a):
    return None if a is None else gradient.reshape(a.shape).astype(a.dtype)


def _moments(x, axes):
    """The mean and the sum of squared deviations: Welford's update in each lane, then Chan's merge of the lanes."""
    shape = [1 if a in axes else size for a, size in enumerate(x.shape)]
    rows = np.moveaxis(x, axes, range(len(axes))).reshape(_count(x, axes), math.prod(shape))
    mean, m2 = np.zeros((2, LANES, rows.shape[1]), np.float32)
    seen = np.zeros((LANES, 1), np.float32)
    for start in range(0, len(rows), LANES):
        block = rows[start : start + LANES]
        live = slice(len(block))
        seen[live] += 1
        step = block - mean[live]
        mean[live] += step / seen[live]
        m2[live] += step * (block - mean[live])
    for lane in range(1, min(LANES, len(rows))):
        step, share = mean[lane] - mean[0], seen[lane] / (seen[0] + seen[lane])
        mean[0] += step * share
        m2[0] += m2[lane] + step * step * seen[0] * share
        seen[0] += seen[lane]
    return mean[0].reshape(shape), m2[0].reshape(shape)


def _count(x, axes):
    return math.prod(x.shape[a] for a in axes)


def _statistics(x, axes, eps):
    mean, m2 = _moments(x, axes)
    return mean, 1 / np.sqrt(m2 / _count(x, axes) + eps)


def _input_gradient(g, unit, rstd, axes):
    """Through (x - mean) * rstd, whose value is `unit`."""
    return rstd * (g - g.mean(axes, keepdims=True) - unit * (g * unit).mean(axes, keepdims=True))


def _trailing(x, axis):
    return tuple(range(axis % x.ndim, x.ndim))


def _per_channel(a, x, absent=None):
    return _wide(a, absent).reshape(-1, *[1] * (x.ndim - 2))


def _all_but_channels(x):
    return (0, *range(2, x.ndim))


def var(x, *, axis, keepdims, ddof):
    axes = tuple(range(x.ndim)) if axis is None else tuple(int(a) % x.ndim for a in np.atleast_1d(axis))
    y = (_moments(_wide(x), axes)[1] / max(_count(x, axes) - ddof, 0)).astype(x.dtype)
    return y if keepdims else y.squeeze(axes)


def layer_normalization(x, gamma, beta, *, axis, eps):
    mean, rstd = _statistics(_wide(x), _trailing(x, axis), eps)
    return ((_wide(x) - mean) * rstd * _wide(gamma, 1) + _wide(beta, 0)).astype(x.dtype)


def layer_normalization_backward(gy, x, gamma, beta, *, axis, eps):
    axes, leading, g = _trailing(x, axis), tuple(range(axis % x.ndim)), _wide(gy)
    mean, rstd = _statistics(_wide(x), axes, eps)
    unit = (_wide(x) - mean) * rstd
    gx = _input_gradient(g * _wide(gamma, 1), unit, rstd, axes)
    return _like(gx, x), _like((g * unit).sum(leading), gamma), _like(g.sum(leading), beta)


def _reciprocal_rms(x, axes, eps):
    return 1 / np.sqrt(np.square(_wide(x)).mean(axes, keepdims=True) + eps)


def rms_normalization(x, gamma, *, axis, eps):
    return (_wide(x) * _reciprocal_rms(x, _trailing(x, axis), eps) * _wide(gamma, 1)).astype(x.dtype)


def rms_normalization_backward(gy, x, gamma, *, axis, eps):
    axes, g = _trailing(x, axis), _wide(gy) * _wide(gamma, 1)
    rstd = _reciprocal_rms(x, axes, eps)
    unit = _wide(x) * rstd
    gx = rstd * (g - unit * (g * unit).mean(axes, keepdims=True))
    return _like(gx, x), _like((_wide(gy) * unit).sum(tuple(range(axis % x.ndim))), gamma)


def _grouped(a, groups):
    return a.reshape(len(a), groups, math.prod(a.shape[1:]) // groups)


def _group_units(x, groups, eps):
    rows = _grouped(_wide(x), groups)
    mean, rstd = _statistics(rows, (2,), eps)
    return (rows - mean) * rstd, rstd


def group_normalization(x, gamma, beta, *, groups, eps):
    unit = _group_units(x, groups, eps)[0].reshape(x.shape)
    return (unit * _per_channel(gamma, x, 1) + _per_channel(beta, x, 0)).astype(x.dtype)


def group_normalization_backward(gy, x, gamma, beta, *, groups, eps):
    (unit, rstd), g, axes = _group_units(x, groups, eps), _wide(gy), _all_but_channels(x)
    gx = _input_gradient(_grouped(g * _per_channel(gamma, x, 1), groups), unit, rstd, (2,))
    return _like(gx, x), _like((g * unit.reshape(x.shape)).sum(axes), gamma), _like(g.sum(axes), beta)


def _folded(x, gamma, beta, mean, rstd):
    scale = _per_channel(gamma, x) * rstd
    return (_wide(x) * scale + (_per_channel(beta, x) - mean * scale)).astype(x.dtype)


def batch_normalization(x, gamma, beta, *, eps):
    mean, rstd = _statistics(_wide(x), _all_but_channels(x), eps)
    return _folded(x, gamma, beta, mean, rstd)


def batch_normalization_backward(gy, x, gamma, beta, *, eps):
    axes, g = _all_but_channels(x), _wide(gy)
    mean, rstd = _statistics(_wide(x), axes, eps)
    unit = (_wide(x) - mean) * rstd
    ggamma, gbeta = (g * unit).sum(axes, keepdims=True), g.sum(axes, keepdims=True)
    gx = _per_channel(gamma, x) * rstd * (g - (gbeta + unit * ggamma) / _count(x, axes))
    return _like(gx, x), _like(ggamma, gamma), _like(gbeta, beta)


def fixed_batch_normalization(x, gamma, beta, mean, var, *, eps):
    return _folded(x, gamma, beta, _per_channel(mean, x), 1 / np.sqrt(_per_channel(var, x) + eps))
