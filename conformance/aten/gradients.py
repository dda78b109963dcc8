"""The ops of backward passes that torch does not decompose, or whose kernels round more than their decompositions.

They read what the forward pass saved, as it was saved. `g` is the gradient of the forward op's result.
"""

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, as_terms, sum_of_rows
from conformance.aten.table import computes
from conformance.specs import Array, connection
from conformance.specs.sliding import Window, correlate_weights, padded, per_axis

Sizes = Sequence[int]


@computes("convolution_backward")
def convolution_backward(
    g: Array,
    x: Array,
    W: Array,
    bias_shape: Sizes | None,
    stride: Sizes,
    pad: Sizes,
    dilate: Sizes,
    transposed: bool,
    extra: Sizes,
    groups: int,
    wanted: Sequence[bool],
) -> tuple[Array | None, ...]:
    geometry = {"stride": tuple(stride), "pad": tuple(pad), "dilate": tuple(dilate), "groups": groups}
    by_x = by_W = None
    if wanted[0] and transposed:
        by_x = connection.convolution_nd.forward_expected(g, W, **geometry)[*map(slice, x.shape)]
    elif wanted[0]:
        by_x = connection.deconvolution_nd.forward_expected(g, W, **geometry, outsize=x.shape[2:])
    if wanted[1]:
        image, result = (g, x) if transposed else (x, g)
        window, margins = Window.over(x, W.shape[2:], tuple(stride), tuple(dilate)), per_axis(tuple(pad), x.ndim - 2)
        covered = padded(image, margins, margins)[:, :, *map(slice, window.extent(result.shape[2:]))]
        by_W = correlate_weights(covered, result, window, groups)
    return by_x, by_W, g.sum((0, *range(2, g.ndim))) if wanted[2] else None


def _summed_at(terms: Array, positions: Array, shape: Sizes, stored: Stored) -> Array:
    """Zeros, to which each term is added in place at its flat position."""
    counts = np.bincount(positions.ravel())[positions]
    terms = as_terms(terms, counts - 1, stored)
    return np.bincount(positions.ravel(), terms.ravel(), math.prod(shape)).reshape(shape)


def _max_pool_backward(rank: int, g: Array, x: Array, *arguments: Any, stored: Stored) -> Array:
    """The last argument has each winner's offset in its plane."""
    planes = np.arange(math.prod(x.shape[:-rank])).reshape(*x.shape[:-rank], *[1] * rank)
    return _summed_at(g, planes * math.prod(x.shape[-rank:]) + np.asarray(arguments[-1]), x.shape, stored)


def _shared_out(g: Array, x: Array, members: Sequence[Array], sizes: Array, stored: Stored) -> Array:
    """The gradient of the means of windows. `members[axis][i, j]` says whether window i has element j on that axis."""
    overlap = math.prod(int(member.sum(0).max(initial=0)) for member in members)
    shares = as_terms(g / sizes, 2 * (overlap - 1), stored)
    for axis, member in zip(itertools.count(x.ndim - len(members)), members):
        windows, elements = np.nonzero(member)
        total = np.zeros_like(shares, shape=(*shares.shape[:axis], x.shape[axis], *shares.shape[axis + 1 :]))
        np.add.at(total, (*[slice(None)] * axis, elements), np.take(shares, windows, axis))
        shares = total
    return shares


def _members(starts: Array, ends: Array, size: int) -> Array:
    return (starts[:, None] <= np.arange(size)) & (np.arange(size) < ends[:, None])


def _average_pool_backward(
    rank: int,
    g: Array,
    x: Array,
    ksize: Sizes,
    stride: Sizes,
    pad: Sizes,
    ceil_mode: bool,
    count_pad: bool,
    divisor: int | None,
    *,
    stored: Stored,
) -> Array:
    members, lengths = [], []
    geometry = (per_axis(tuple(each), rank) for each in (ksize, stride or ksize, pad))
    for windows, size, taps, step, margin in zip(g.shape[-rank:], x.shape[-rank:], *geometry, strict=True):
        starts = np.arange(windows) * step - margin
        members.append(_members(starts, starts + taps, size))
        lengths.append(np.minimum(taps, size + margin - starts) if count_pad else members[-1].sum(1))
    return _shared_out(g, x, members, divisor or math.prod(np.ix_(*lengths)), stored)


def _adaptive_average_pool_backward(rank: int, g: Array, x: Array, *, stored: Stored) -> Array:
    axes = zip(x.shape[-rank:], g.shape[-rank:], strict=True)
    members = [_members(np.arange(m) * n // m, -(-np.arange(1, m + 1) * n // m), n) for n, m in axes]
    return _shared_out(g, x, members, math.prod(np.ix_(*(member.sum(1) for member in members))), stored)


for _rank in (2, 3):
    _names = f"max_pool{_rank}d_with_indices_backward", f"adaptive_max_pool{_rank}d_backward"
    computes(*_names)(partial(_max_pool_backward, _rank))
    computes(f"avg_pool{_rank}d_backward")(partial(_average_pool_backward, _rank))
    computes(f"_adaptive_avg_pool{_rank}d_backward")(partial(_adaptive_average_pool_backward, _rank))


@computes("embedding_dense_backward")
def embedding_backward(
    g: Array, ids: Array, rows: int, padding_index: int, scale_by_count: bool, *, stored: Stored
) -> Array:
    """Only the rows that are used are summed, and a last row of zeros stands for all the others."""
    ids, width = np.asarray(ids).ravel(), g.shape[-1]
    (kept,) = np.nonzero(ids != padding_index)
    used, places, counts = np.unique(ids[kept], return_inverse=True, return_counts=True)
    terms = np.take(g.reshape(len(ids), width), kept, 0)
    if scale_by_count:
        terms = stored(terms * stored(1 / counts[places, None]))
    totals = _summed_at(terms, places[:, None] * width + np.arange(width), (len(used) + 1, width), stored)
    sources = np.full(rows, len(used))
    sources[used] = np.arange(len(used))
    return np.take(totals, sources, 0)


@computes("native_layer_norm_backward")
def layer_norm_backward(
    g: Array,
    x: Array,
    shape: Sizes,
    mean: Array,
    scale: Array,
    gamma: Array | None,
    beta: Array | None,
    wanted: Sequence[bool],
    *,
    stored: Stored,
) -> tuple[Array | None, ...]:
    """`scale` is the reciprocal deviation. The kernel never forms `x - mean`, but subtracts after it has multiplied."""
    rows, width = mean.size, math.prod(shape)
    g, flat, mean, scale = g.reshape(rows, width), x.reshape(rows, width), mean.reshape(rows, 1), scale.reshape(rows, 1)
    h = g if gamma is None else g * gamma.reshape(width)
    average = h.mean(1, keepdims=True)
    slope = (average * mean - (h * flat).mean(1, keepdims=True)) * scale * scale * scale
    return (
        (scale * h + slope * flat - (slope * mean + average * scale)).reshape(x.shape) if wanted[0] else None,
        sum_of_rows(g * (scale * flat - scale * mean), stored).reshape(shape) if wanted[1] else None,
        sum_of_rows(g, stored).reshape(shape) if wanted[2] else None,
    )
