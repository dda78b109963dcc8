"""Correct layers with weights, and correct pooling."""

import math

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, Pair, load, store

__all__ = ["DTYPES", "EXCLUDE"]


def linear(x: Array, W: Array, b: Array) -> Array:
    v, w = load(x), load(W)
    return store(v @ w.T + load(b), x)


def linear_backward(gy: Array, x: Array, W: Array, b: Array) -> Array:
    rows = math.prod(x.shape[:-1])
    g, v = load(gy).reshape(rows, len(W)), load(x).reshape(rows, x.shape[-1])
    return store((g @ load(W)).reshape(x.shape), x), store(g.T @ v, W), store(np.sum(g, 0), b)


def matmul(a: Array, b: Array) -> Array:
    left, right = load(a), load(b)
    return store(left @ right, a)


def embedding(W: Array, ids: Array) -> Array:
    return np.take(W, ids, 0)


def embedding_backward(gy: Array, W: Array, ids: Array) -> Array:
    gW = np.zeros(W.shape, np.float32)
    np.add.at(gW, ids, load(gy))
    return store(gW, W)


def _taps(ksize: Pair, stride: Pair, dilate: Pair, positions: Array) -> Array:
    """For each tap of a window, the pixels that it touches."""
    for i, j in np.ndindex(ksize):
        rows = slice(i * dilate[0], i * dilate[0] + positions[0] * stride[0], stride[0])
        columns = slice(j * dilate[1], j * dilate[1] + positions[1] * stride[1], stride[1])
        yield i, j, (..., rows, columns)


def _positions(image: Array, ksize: Pair, stride: Pair, dilate: Pair) -> Array:
    return (np.subtract(image.shape[2:], np.multiply(dilate, np.subtract(ksize, 1))) - 1) // stride + 1


def _padded(v: Array, pad: Array, end: Array, value: float = 0) -> Array:
    return np.pad(v, [(0, 0), (0, 0), (pad[0], end[0]), (pad[1], end[1])], constant_values=value)


def _cropped(v: Array, pad: Array, size: Array) -> Array:
    return v[..., pad[0] : pad[0] + size[0], pad[1] : pad[1] + size[1]]


def convolution_2d(x: Array, W: Array, b: Array, *, stride: Pair, pad: Pair, dilate: Pair, groups: int) -> Array:
    image, w = _padded(load(x), pad, pad), load(W)
    positions, (filters, channels) = _positions(image, W.shape[2:], stride, dilate), W.shape[:2]
    y = np.zeros((len(x), filters, *positions), np.float32)
    for group in range(groups):
        ins = slice(group * channels, (group + 1) * channels)
        outs = slice(group * filters // groups, (group + 1) * filters // groups)
        for i, j, pixels in _taps(W.shape[2:], stride, dilate, positions):
            y[:, outs] += np.einsum("nchw,mc->nmhw", image[:, ins][pixels], w[outs, :, i, j])
    return store(y + load(b).reshape(-1, 1, 1), x)


def convolution_2d_backward(gy: Array, x: Array, W: Array, b: Array, *, stride: Pair, pad: Pair, dilate: Pair) -> Array:
    image, w, g = _padded(load(x), pad, pad), load(W), load(gy)
    gx, gW = np.zeros(image.shape, np.float32), np.zeros(W.shape, np.float32)
    for i, j, pixels in _taps(W.shape[2:], stride, dilate, gy.shape[2:]):
        gx[pixels] += np.einsum("nmhw,mc->nchw", g, w[:, :, i, j])
        gW[:, :, i, j] = np.einsum("nmhw,nchw->mc", g, image[pixels])
    return store(_cropped(gx, pad, x.shape[2:]), x), store(gW, W), store(np.sum(g, (0, 2, 3)), b)


def deconvolution_2d(x: Array, W: Array, b: Array, *, stride: Pair, pad: Pair, dilate: Pair, outsize: Array) -> Array:
    v, w = load(x), load(W)
    reach = np.multiply(stride, np.subtract(x.shape[2:], 1)) + np.multiply(dilate, np.subtract(W.shape[2:], 1)) + 1
    size = reach - np.multiply(2, pad) if outsize is None else outsize
    y = np.zeros((len(x), W.shape[1], *(reach + stride)), np.float32)
    for i, j, pixels in _taps(W.shape[2:], stride, dilate, x.shape[2:]):
        y[pixels] += np.einsum("nchw,cm->nmhw", v, w[:, :, i, j])
    return store(_cropped(y, pad, size) + load(b).reshape(-1, 1, 1), x)


def _windows(v: Array, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool, fill: float, beyond: float) -> Array:
    """Each tap's pixels, stacked. `fill` stands in the padding, and `beyond` where `ceil_mode` overhangs it."""
    stride = stride or ksize
    image = _padded(_padded(v, pad, pad, fill), (0, 0), ceil_mode * np.subtract(stride, 1), beyond)
    positions = _positions(image, ksize, stride, (1, 1))
    positions -= ceil_mode & ((positions - 1) * stride >= np.add(pad, v.shape[2:]))
    return np.stack([image[pixels] for _, _, pixels in _taps(ksize, stride, (1, 1), positions)])


def _scattered(shares: Array, x: Array, ksize: Pair, stride: Array, pad: Pair) -> Array:
    """The transpose of `_windows`."""
    stride = stride or ksize
    gx = _padded(np.zeros(x.shape, np.float32), pad, np.add(pad, stride))
    for share, (_, _, pixels) in zip(shares, _taps(ksize, stride, (1, 1), shares.shape[3:]), strict=True):
        gx[pixels] += share
    return store(_cropped(gx, pad, x.shape[2:]), x)


def max_pooling_2d(x: Array, *, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool) -> Array:
    taps = _windows(load(x), ksize, stride, pad, ceil_mode, -np.inf, -np.inf)
    return store(np.max(taps, 0), x)


def max_pooling_2d_backward(gy: Array, x: Array, *, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool) -> Array:
    taps = _windows(load(x), ksize, stride, pad, ceil_mode, -np.inf, -np.inf)
    wins = np.arange(len(taps)).reshape(-1, 1, 1, 1, 1) == taps.argmax(0)
    return _scattered(load(gy) * wins, x, ksize, stride, pad)


def _counts(x: Array, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool, count_pad: bool) -> Array:
    return _windows(np.ones((1, 1, *x.shape[2:]), np.float32), ksize, stride, pad, ceil_mode, count_pad, 0).sum(0)


def average_pooling_2d(x: Array, *, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool, count_pad: bool) -> Array:
    taps = _windows(load(x), ksize, stride, pad, ceil_mode, 0, 0)
    return store(np.sum(taps, 0) / _counts(x, ksize, stride, pad, ceil_mode, count_pad), x)


def average_pooling_2d_backward(
    gy: Array, x: Array, *, ksize: Pair, stride: Array, pad: Pair, ceil_mode: bool, count_pad: bool
) -> Array:
    share = load(gy) / _counts(x, ksize, stride, pad, ceil_mode, count_pad)
    return _scattered(np.stack([share] * math.prod(ksize)), x, ksize, stride, pad)
