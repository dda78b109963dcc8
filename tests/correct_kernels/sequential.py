"""Reductions as a plain C loop does them: one float32 accumulator, which takes one term after another."""

import math

import numpy as np

DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32"]
EXCLUDE = ["huge"]  # whose squares overflow float32


def _wide(a):
    return a.astype(np.float32)


def _running_sum(x, axis):
    """With the reduced axes kept."""
    axes = _axes(x, axis)
    shape = [1 if a in axes else size for a, size in enumerate(x.shape)]
    terms = np.moveaxis(_wide(x), axes, range(len(axes))).reshape(_count(x, axis), math.prod(shape))
    return np.add.accumulate(np.pad(terms, [(1, 0), (0, 0)]))[-1].reshape(shape)


def _axes(x, axis):
    return tuple(range(x.ndim)) if axis is None else tuple(int(a) % x.ndim for a in np.atleast_1d(axis))


def _count(x, axis):
    return math.prod(x.shape[a] for a in _axes(x, axis))


def _result(y, x, axis, keepdims):
    return (y if keepdims else y.squeeze(_axes(x, axis))).astype(x.dtype)


def sum(x, *, axis, keepdims):
    return _result(_running_sum(x, axis), x, axis, keepdims)


def mean(x, *, axis, keepdims):
    return _result(_running_sum(x, axis) / _count(x, axis), x, axis, keepdims)


def var(x, *, axis, keepdims, ddof):
    deviations = _wide(x) - _running_sum(x, axis) / _count(x, axis)
    return _result(_running_sum(deviations * deviations, axis) / max(_count(x, axis) - ddof, 0), x, axis, keepdims)


def cumsum(x, *, axis):
    return np.add.accumulate(_wide(x), axis).astype(x.dtype)


def softmax(x, *, axis):
    weights = np.exp(_wide(x) - _wide(x).max(axis, keepdims=True, initial=-np.inf))
    return (weights / _running_sum(weights, axis)).astype(x.dtype)


def linear(x, W, b):
    """The accumulator starts at the bias."""
    y = np.zeros((*x.shape[:-1], len(W)), np.float32) + (0 if b is None else _wide(b))
    for column, weights in zip(np.moveaxis(_wide(x), -1, 0), _wide(W).T, strict=True):
        y += column[..., None] * weights
    return y.astype(x.dtype)


def _taps(x, ksize, stride, pad, dilate):
    """For each position in the window, the input that every output sees there."""
    padded = np.pad(_wide(x), [(0, 0), (0, 0), *((p, p) for p in pad)])
    height, width = ((padded.shape[2 + a] - dilate[a] * (ksize[a] - 1) - 1) // stride[a] + 1 for a in (0, 1))
    return {
        (i, j): padded[:, :, i * dilate[0] :: stride[0], j * dilate[1] :: stride[1]][:, :, :height, :width]
        for i, j in np.ndindex(*ksize)
    }


def convolution_2d(x, W, b, *, stride, pad, dilate):
    taps, filters = _taps(x, W.shape[2:], stride, pad, dilate), _wide(W)
    y = np.zeros((len(x), len(W), *taps[0, 0].shape[2:]), np.float32)
    if b is not None:
        y += _wide(b)[:, None, None]
    for channel, i, j in np.ndindex(W.shape[1:]):
        y += taps[i, j][:, None, channel] * filters[:, channel, i, j, None, None]
    return y.astype(x.dtype)


def average_pooling_2d(x, *, ksize, stride, pad):
    taps = np.stack(list(_taps(x, ksize, stride or ksize, pad, (1, 1)).values()))
    return (_running_sum(taps, 0)[0] * np.float32(1 / len(taps))).astype(x.dtype)


def nearest_prototype(x, W):
    return _running_sum(np.square(_wide(x)[:, None] - _wide(W)), -1)[..., 0].argmin(-1)
