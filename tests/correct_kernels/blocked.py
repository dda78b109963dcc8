"""Reductions as a GPU does them: split-K products, trees of sums, a parallel scan, and convolution through im2col."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32"]

SPLITS = 4


def _wide(a):
    return a.astype(np.float32)


def _split_k(a, b):
    parts = zip(np.array_split(_wide(a), SPLITS, axis=-1), np.array_split(_wide(b), SPLITS, axis=-2), strict=True)
    return _tree_sum(np.stack([left @ right for left, right in parts]))


def _tree_sum(terms):
    """Over the first axis, pairwise."""
    while len(terms) > 1:
        half = len(terms) // 2
        terms = np.concatenate([terms[:half] + terms[half : 2 * half], terms[2 * half :]])
    return terms.sum(0)


def _reduce(x, axis, keepdims):
    """The sum, and the number of its terms."""
    axes = tuple(range(x.ndim)) if axis is None else tuple(int(a) % x.ndim for a in np.atleast_1d(axis))
    terms = np.moveaxis(_wide(x), axes, range(len(axes)))
    count = math.prod(terms.shape[: len(axes)])
    total = _tree_sum(terms.reshape(count, *terms.shape[len(axes) :]))
    return np.expand_dims(total, axes) if keepdims else total, count


def sum(x, *, axis, keepdims):
    return _reduce(x, axis, keepdims)[0].astype(x.dtype)


def mean(x, *, axis, keepdims):
    total, count = _reduce(x, axis, keepdims)
    return (total * (1 / np.float32(count))).astype(x.dtype)


def cumsum(x, *, axis):
    """Hillis and Steele's scan."""
    y, reach = np.moveaxis(_wide(x), axis, 0), 1
    while reach < len(y):
        y, reach = np.concatenate([y[:reach], y[reach:] + y[:-reach]]), 2 * reach
    return np.moveaxis(y, 0, axis).astype(x.dtype)


def matmul(a, b):
    y = _split_k(a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b)
    return y.squeeze((-2,) * (a.ndim == 1) + (-1,) * (b.ndim == 1)).astype(a.dtype)


def _matrix(a):
    return a.reshape(math.prod(a.shape[:-1]), a.shape[-1])


def linear(x, W, b):
    y = _split_k(_matrix(x), W.T).reshape(*x.shape[:-1], len(W))
    return (y if b is None else y + _wide(b)).astype(x.dtype)


def linear_backward(gy, x, W, b):
    g = _matrix(gy)
    gx, gW = _split_k(g, W).reshape(x.shape), _split_k(g.T, _matrix(x))
    return gx.astype(x.dtype), gW.astype(W.dtype), None if b is None else _tree_sum(_wide(g)).astype(b.dtype)


def _columns(x, W, stride, pad, dilate, groups):
    """im2col: (batch, groups, taps of a group, positions), and the output's height and width."""
    padded = np.pad(_wide(x), [(0, 0), (0, 0), *((p, p) for p in pad)])
    span = [d * (k - 1) + 1 for d, k in zip(dilate, W.shape[2:], strict=True)]
    windows = sliding_window_view(padded, span, (2, 3))[:, :, :: stride[0], :: stride[1], :: dilate[0], :: dilate[1]]
    size = windows.shape[2:4]
    return windows.transpose(0, 1, 4, 5, 2, 3).reshape(len(x), groups, math.prod(W.shape[1:]), math.prod(size)), size


def _filters(W, groups):
    return W.reshape(groups, len(W) // groups, math.prod(W.shape[1:]))


def convolution_2d(x, W, b, *, stride, pad, dilate, groups):
    columns, size = _columns(x, W, stride, pad, dilate, groups)
    y = _split_k(_filters(W, groups), columns).reshape(len(x), len(W), *size)
    return (y if b is None else y + _wide(b)[:, None, None]).astype(x.dtype)


def convolution_2d_backward(gy, x, W, b, *, stride, pad, dilate, groups):
    columns, size = _columns(x, W, stride, pad, dilate, groups)
    g = gy.reshape(len(x), groups, len(W) // groups, math.prod(size))
    gW = _tree_sum(_split_k(g, columns.mT)).reshape(W.shape)
    taps = _split_k(_filters(W, groups).mT, g).reshape(*x.shape[:2], *W.shape[2:], *size)
    height, width = x.shape[2:]
    gx = np.zeros((*x.shape[:2], height + 2 * pad[0], width + 2 * pad[1]), np.float32)
    for i, j in np.ndindex(W.shape[2:]):
        reached = gx[:, :, i * dilate[0] :: stride[0], j * dilate[1] :: stride[1]]
        reached[:, :, : size[0], : size[1]] += taps[:, :, i, j]
    gx = gx[:, :, pad[0] : pad[0] + height, pad[1] : pad[1] + width]
    gb = None if b is None else _reduce(gy, (0, 2, 3), keepdims=False)[0].astype(b.dtype)
    return gx.astype(x.dtype), gW.astype(W.dtype), gb
