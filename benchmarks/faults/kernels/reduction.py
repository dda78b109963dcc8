"""Correct reductions, and what is built on softmax."""

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store

__all__ = ["DTYPES", "EXCLUDE"]


def _peak(v: Array, axis: Array) -> Array:
    peak = v.max(axis, keepdims=True, initial=-np.inf)
    return np.where(np.isfinite(peak), peak, 0)


def _spread(gy: Array, x: Array, axis: Array) -> Array:
    """An upstream gradient, with the reduced axes put back."""
    return load(gy).reshape(np.sum(np.empty(x.shape, bool), axis, keepdims=True).shape)


def sum(x: Array, *, axis: Array, keepdims: bool) -> Array:
    v = load(x)
    return store(np.sum(v, axis, keepdims=keepdims), x)


def mean(x: Array, *, axis: Array, keepdims: bool) -> Array:
    total = np.sum(load(x), axis, keepdims=keepdims)
    return store(total / (x.size // total.size), x)


def mean_backward(gy: Array, x: Array, *, axis: Array, keepdims: bool) -> Array:
    count = x.size // gy.size
    return store(np.broadcast_to(_spread(gy, x, axis) / count, x.shape), x)


def var(x: Array, *, axis: Array, keepdims: bool, ddof: int) -> Array:
    v = load(x)
    squares = np.sum(np.square(v - v.mean(axis, keepdims=True)), axis, keepdims=keepdims)
    return store(squares / (x.size // squares.size - ddof), x)


def var_backward(gy: Array, x: Array, *, axis: Array, keepdims: bool, ddof: int) -> Array:
    v = load(x)
    return store(2 * _spread(gy, x, axis) * (v - v.mean(axis, keepdims=True)) / (x.size // gy.size - ddof), x)


def max(x: Array, *, axis: Array, keepdims: bool) -> Array:
    v = load(x)
    return store(np.max(v, axis, keepdims=keepdims), x)


def max_backward(gy: Array, x: Array, *, axis: Array, keepdims: bool) -> Array:
    wins = load(x) == load(x).max(axis, keepdims=True)
    return store(_spread(gy, x, axis) * wins / wins.sum(axis, keepdims=True), x)


def argmax(x: Array, *, axis: int) -> Array:
    v = load(x)
    return np.argmax(v, axis)


def cumsum(x: Array, *, axis: int) -> Array:
    v = load(x)
    return store(np.cumsum(v, axis), x)


def cumsum_backward(gy: Array, x: Array, *, axis: int) -> Array:
    return store(np.flip(np.cumsum(np.flip(load(gy), axis), axis), axis), x)


def logsumexp(x: Array, *, axis: Array, keepdims: bool) -> Array:
    v = load(x)
    peak = _peak(v, axis)
    y = peak + np.log(np.sum(np.exp(v - peak), axis, keepdims=True))
    return store(y if keepdims else y.squeeze(axis), x)


def _online(rows: Array) -> Array:
    """Softmax over the last axis, in blocks of 32 with a running maximum."""
    peak = np.full((*rows.shape[:-1], 1), -np.inf, np.float32)
    total, shift = np.zeros_like(peak), np.zeros_like(peak)
    for start in range(0, rows.shape[-1], 32):
        block, earlier = rows[..., start : start + 32], peak
        peak = np.maximum(peak, block.max(-1, keepdims=True))
        shift = np.where(np.isneginf(peak), 0, peak)
        total = total * np.exp(earlier - shift) + np.exp(block - shift).sum(-1, keepdims=True)
    return np.exp(rows - shift) / total


def softmax(x: Array, *, axis: int) -> Array:
    return store(_online(load(x).swapaxes(axis, -1)).swapaxes(axis, -1), x)


def softmax_backward(gy: Array, x: Array, *, axis: int) -> Array:
    weights = np.exp(load(x) - _peak(load(x), axis))
    y, g = weights / weights.sum(axis, keepdims=True), load(gy)
    return store(y * (g - np.sum(g * y, axis, keepdims=True)), x)


def _log_softmax(v: Array, axis: int) -> Array:
    z = v - _peak(v, axis)
    return z - np.log(np.sum(np.exp(z), axis, keepdims=True))


def log_softmax(x: Array, *, axis: int) -> Array:
    return store(_log_softmax(load(x), axis), x)


def log_softmax_backward(gy: Array, x: Array, *, axis: int) -> Array:
    g = load(gy)
    return store(g - np.exp(_log_softmax(load(x), axis)) * np.sum(g, axis, keepdims=True), x)


def softmax_cross_entropy(x: Array, labels: Array, *, ignore_label: int, reduction: str) -> Array:
    counted, logs = labels != ignore_label, _log_softmax(load(x), 1)
    losses = np.where(counted, -np.take_along_axis(logs, np.where(counted, labels, 0)[:, None], 1)[:, 0], 0)
    count = np.maximum(counted.sum(), 1) if reduction == "mean" else 1
    return store(losses if reduction == "none" else np.sum(losses) / count, x)


def softmax_cross_entropy_backward(gy: Array, x: Array, labels: Array, *, ignore_label: int, reduction: str) -> Array:
    counted = labels != ignore_label
    hot = np.moveaxis(labels[..., None] == np.arange(x.shape[1]), -1, 1)
    weight = load(gy) * counted / (np.maximum(counted.sum(), 1) if reduction == "mean" else 1)
    return store((np.exp(_log_softmax(load(x), 1)) - hot) * weight[:, None], x)
