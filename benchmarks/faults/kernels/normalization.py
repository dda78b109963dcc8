"""Correct normalizations."""

import math

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store

__all__ = ["DTYPES", "EXCLUDE"]


def _standardized(v: Array, axes: Array, eps: float) -> Array:
    """The values at zero mean and unit variance, and the reciprocal of what they were divided by."""
    centered = v - np.mean(v, axes, keepdims=True)
    variance = np.mean(centered * centered, axes, keepdims=True)
    scale = 1 / np.sqrt(variance + eps)
    return centered * scale, scale


def _through_statistics(g: Array, unit: Array, scale: Array, axes: Array) -> Array:
    return scale * (g - g.mean(axes, keepdims=True) - unit * (g * unit).mean(axes, keepdims=True))


def _channels(parameter: Array, x: Array, absent: float = 0) -> Array:
    return load(parameter, absent).reshape(-1, *[1] * (x.ndim - 2))


def layer_normalization(x: Array, gamma: Array, beta: Array, *, axis: int, eps: float) -> Array:
    unit, _ = _standardized(load(x), tuple(range(x.ndim)[axis:]), eps)
    return store(unit * load(gamma, 1) + load(beta), x)


def layer_normalization_backward(gy: Array, x: Array, gamma: Array, beta: Array, *, axis: int, eps: float) -> Array:
    g, rows, axes = load(gy), tuple(range(x.ndim)[:axis]), tuple(range(x.ndim)[axis:])
    unit, scale = _standardized(load(x), axes, eps)
    gx = _through_statistics(g * load(gamma, 1), unit, scale, axes)
    return store(gx, x), store(np.sum(g * unit, rows), gamma), store(np.sum(g, rows), beta)


def rms_normalization(x: Array, gamma: Array, *, axis: int, eps: float) -> Array:
    v, axes = load(x), tuple(range(x.ndim)[axis:])
    mean_square = np.mean(v * v, axes, keepdims=True)
    return store(v / np.sqrt(mean_square + eps) * load(gamma, 1), x)


def rms_normalization_backward(gy: Array, x: Array, gamma: Array, *, axis: int, eps: float) -> Array:
    v, rows, axes = load(x), tuple(range(x.ndim)[:axis]), tuple(range(x.ndim)[axis:])
    scale = 1 / np.sqrt(np.mean(v * v, axes, keepdims=True) + eps)
    unit, g = v * scale, load(gy) * load(gamma, 1)
    gx = scale * (g - unit * np.mean(g * unit, axes, keepdims=True))
    return store(gx, x), store(np.sum(load(gy) * unit, rows), gamma)


def group_normalization(x: Array, gamma: Array, beta: Array, *, groups: int, eps: float) -> Array:
    grouped = load(x).reshape(len(x), groups, math.prod(x.shape[1:]) // groups)
    unit = _standardized(grouped, -1, eps)[0].reshape(x.shape)
    return store(unit * _channels(gamma, x, 1) + _channels(beta, x), x)


def group_normalization_backward(gy: Array, x: Array, gamma: Array, beta: Array, *, groups: int, eps: float) -> Array:
    g, shape, others = load(gy), (len(x), groups, math.prod(x.shape[1:]) // groups), (0, *range(2, x.ndim))
    unit, scale = _standardized(load(x).reshape(shape), -1, eps)
    gx = _through_statistics((g * _channels(gamma, x, 1)).reshape(shape), unit, scale, -1).reshape(x.shape)
    return store(gx, x), store(np.sum(g * unit.reshape(x.shape), others), gamma), store(np.sum(g, others), beta)


def batch_normalization(x: Array, gamma: Array, beta: Array, *, eps: float) -> Array:
    unit, _ = _standardized(load(x), (0, *range(2, x.ndim)), eps)
    return store(unit * _channels(gamma, x) + _channels(beta, x), x)


def batch_normalization_backward(gy: Array, x: Array, gamma: Array, beta: Array, *, eps: float) -> Array:
    g, axes = load(gy), (0, *range(2, x.ndim))
    unit, scale = _standardized(load(x), axes, eps)
    gx = _through_statistics(g, unit, scale, axes) * _channels(gamma, x)
    return store(gx, x), store(np.sum(g * unit, axes), gamma), store(np.sum(g, axes), beta)


def fixed_batch_normalization(x: Array, gamma: Array, beta: Array, mean: Array, var: Array, *, eps: float) -> Array:
    scale = _channels(gamma, x) / np.sqrt(_channels(var, x) + eps)
    return store((load(x) - _channels(mean, x)) * scale + _channels(beta, x), x)


def local_response_normalization(x: Array, *, n: int, k: float, alpha: float, beta: float) -> Array:
    v, half, channels = load(x), n // 2, x.shape[1]
    squares = np.pad(v * v, [(0, 0), (half, half), *[(0, 0)] * (x.ndim - 2)])
    total = sum(squares[:, start : start + channels] for start in range(2 * half + 1))
    return store(v * (k + alpha * total) ** -beta, x)
