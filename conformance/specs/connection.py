"""Layers with weights: linear maps, convolutions and embeddings."""

import math
from typing import Any

import numpy as np

from conformance.specs.contract import Array, Image, Index, Parameter, PerAxis, spec
from conformance.specs.notation import unspecified
from conformance.specs.shapes import Shape, integers, pads_evenly, spans, window_counts
from conformance.specs.sliding import Window, correlate, overlap_add, padded, per_axis, spread


def _convolution_size(x: Shape, W: Shape, b: Shape | None, **attrs: Any) -> int:
    plane, windows, _ = window_counts(x, tuple(W[2:]), **attrs)
    return x[0] * max(x[1] * plane, W[0] * windows)


def _deconvolution_size(x: Shape, W: Shape, *_: Any, stride: Any, dilate: Any, outsize: Any, **attrs: Any) -> int:
    axes = zip(x[2:], W[2:], *(integers(v, len(x) - 2) for v in (stride, dilate, outsize or 0)), strict=True)
    plane = math.prod(max(s * (n - 1) + d * (k - 1) + 1, out) for n, k, s, d, out in axes)
    return x[0] * W[1] * int(attrs["groups"]) * plane


def _is_default_outsize(x: Shape, W: Shape, *_: Any, outsize: Any, **attrs: Any) -> bool:
    axes = zip(x[2:], W[2:], attrs["stride"], attrs["dilate"], attrs["pad"], strict=False)
    return bool(outsize == tuple(s * (n - 1) + d * (k - 1) + 1 - 2 * p for n, k, s, d, p in axes))


@spec(largest_array=lambda x, W, b: math.prod(x[:-1]) * W[0])
def linear(x: Array, W: Parameter, b: Parameter | None = None) -> Array:
    """x is `(..., K)` and W is `(M, K)`: only the last axis is contracted."""
    y = x @ W.T
    return y if b is None else y + b


@spec(added=True, largest_array=lambda x, W, offsets: x[0] * W[1], also_called=("grouped_gemm", "grouped_mm", "gmm"))
def grouped_matmul(x: Array, W: Parameter, offsets: Index) -> Array:
    """A linear map for each expert e: the rows `offsets[e]:offsets[e + 1]` of x `(rows, K)`, times `W[e].T`.

    W is `(experts, M, K)`, and the offsets rise from 0 to the number of rows. An expert may have no rows: its weights
    then affect nothing, and their gradient is 0.
    """
    if len(offsets) != len(W) + 1:
        raise ValueError(f"{len(W)} experts need {len(W) + 1} offsets, not {len(offsets)}")
    return np.concatenate([x[rows] @ W[e].T for e, rows in enumerate(spans("offsets", offsets, len(x)))])


@spec(largest_array=_convolution_size, means_default={"pad_end": pads_evenly}, also_called=("conv1d", "conv3d"))
def convolution_nd(
    x: Image,
    W: Parameter,
    b: Parameter | None = None,
    *,
    stride: PerAxis = 1,
    pad: PerAxis = 0,
    pad_end: PerAxis | None = None,
    dilate: PerAxis = 1,
    groups: int = 1,
    cover_all: bool = False,
) -> Array:
    """`y[n, o, i] = b[o] + sum(W[o, c, k] * x[n, c, i * stride + k * dilate - pad])`, over 1 to 3 spatial axes.

    W is `(out, in / groups, *ksize)`. `pad` pads both ends with zeros, unless `pad_end` gives the trailing one.
    `cover_all` adds `stride - 1` trailing zeros. Where padding meets a NaN or infinite weight, y is unspecified.
    """
    window = Window.over(x, W.shape[2:], stride, dilate)
    before = per_axis(pad, x.ndim - 2)
    after = before if pad_end is None else per_axis(pad_end, x.ndim - 2)
    if cover_all:
        after = tuple(p + s - 1 for p, s in zip(after, window.stride, strict=True))
    y = _biased(correlate(padded(x, before, after), W, window, groups), b)
    if np.isfinite(W).all():
        return y
    padding = padded(np.zeros(x.shape), before, after, 1)
    return unspecified(y, correlate(padding, ~np.isfinite(W), window, groups) > 0.5)


@spec(largest_array=_deconvolution_size, means_default={"outsize": _is_default_outsize})
def deconvolution_nd(
    x: Image,
    W: Parameter,
    b: Parameter | None = None,
    *,
    stride: PerAxis = 1,
    pad: PerAxis = 0,
    dilate: PerAxis = 1,
    groups: int = 1,
    outsize: PerAxis | None = None,
    average_overlaps: bool = False,
) -> Array:
    """`y[n, o, i * stride + k * dilate - pad] += W[c, o, k] * x[n, c, i]`, plus b, over 1 to 3 spatial axes.

    W is `(in, out / groups, *ksize)`. `outsize` defaults to `stride * (in - 1) + dilate * (k - 1) + 1 - 2 * pad`, and
    may differ by less than stride either way: only the trailing end moves, and unreached positions hold the bias.
    `average_overlaps` divides each output, before the bias, by the number of taps that land on it (at least 1).
    An output channel with a NaN or infinite weight is unspecified, since a kernel may multiply it by inserted zeros.
    """
    rank = x.ndim - 2
    window = Window.over(x, W.shape[2:], stride, dilate)
    start, reached = np.array(per_axis(pad, rank)), np.array(window.extent(x.shape[2:]))
    stop = reached - start if outsize is None else start + per_axis(outsize, rank)
    size, kept = tuple(np.maximum(reached, stop)), (slice(None), slice(None), *map(slice, start, stop))
    y = spread(x, W, window, groups, size)[kept]
    if average_overlaps:
        taps = overlap_add(np.ones((1, 1, *x.shape[2:], *window.ksize)), window, size)[kept]
        y = y / np.maximum(taps, 1)
    finite = np.isfinite(W).reshape(groups, len(W) // groups, *W.shape[1:]).all((1, *range(3, 3 + rank)))
    return unspecified(_biased(y, b), ~finite.reshape(-1, *[1] * rank))


@spec(largest_array=_convolution_size, means_default={"pad_end": pads_evenly})
def convolution_2d(
    x: Image,
    W: Parameter,
    b: Parameter | None = None,
    *,
    stride: PerAxis = 1,
    pad: PerAxis = 0,
    pad_end: PerAxis | None = None,
    dilate: PerAxis = 1,
    groups: int = 1,
    cover_all: bool = False,
) -> Array:
    """`y[n, o, i] = b[o] + sum(W[o, c, k] * x[n, c, i * stride + k * dilate - pad])`, with i and k pairs.

    W is `(out, in / groups, kh, kw)`. `pad` pads both ends with zeros, unless `pad_end` gives the trailing one.
    `cover_all` adds `stride - 1` trailing zeros.
    """
    return convolution_nd.forward_expected(
        x, W, b, stride=stride, pad=pad, pad_end=pad_end, dilate=dilate, groups=groups, cover_all=cover_all
    )


@spec(
    largest_array=_deconvolution_size, means_default={"outsize": _is_default_outsize}, also_called=("conv_transpose2d",)
)
def deconvolution_2d(
    x: Image,
    W: Parameter,
    b: Parameter | None = None,
    *,
    stride: PerAxis = 1,
    pad: PerAxis = 0,
    dilate: PerAxis = 1,
    groups: int = 1,
    outsize: PerAxis | None = None,
    average_overlaps: bool = False,
) -> Array:
    """`y[n, o, i * stride + k * dilate - pad] += W[c, o, k] * x[n, c, i]`, plus b, with i and k pairs.

    W is `(in, out / groups, kh, kw)`. `outsize` and `average_overlaps` are as in `deconvolution_nd`.
    """
    geometry = {"stride": stride, "pad": pad, "dilate": dilate, "groups": groups, "outsize": outsize}
    return deconvolution_nd.forward_expected(x, W, b, **geometry, average_overlaps=average_overlaps)


@spec(moves_data=True, index_range=lambda W: (0, W[0]), largest_array=lambda W, ids: math.prod([*ids, *W[1:]]))
def embedding(W: Array, ids: Index) -> Array:
    """The rows of W that `ids` name. An id out of range, a negative one too, is an `IndexError`."""
    if (ids < 0).any():
        raise IndexError("embedding: ids must not be negative")
    return W[ids]


def _biased(y: Array, b: Array | None) -> Array:
    return y if b is None else y + b.reshape(len(b), *[1] * (y.ndim - 2))
