"""Pooling over the height and width of `(batch, channels, height, width)` arrays.

The formulas hold for any number of spatial axes.
"""

import math
from typing import Any

import numpy as np

from conformance.specs.contract import Array, Image, PerAxis, spec
from conformance.specs.notation import any_argmax, unspecified
from conformance.specs.shapes import pads_evenly, window_counts
from conformance.specs.sliding import Shape, Window, padded, per_axis, window_view, windows

_MEANS_DEFAULT = {"stride": lambda x, stride, ksize, **_: stride == ksize, "pad_end": pads_evenly}


def _pooling_size(x: Shape, **attrs: Any) -> int:
    plane, count, taps = window_counts(x, **attrs)
    return x[0] * x[1] * max(plane, count * taps)


@spec(largest_array=_pooling_size, means_default=_MEANS_DEFAULT)
def max_pooling_2d(
    x: Image,
    *,
    ksize: PerAxis,
    stride: PerAxis | None = None,
    pad: PerAxis = 0,
    pad_end: PerAxis | None = None,
    dilate: PerAxis = 1,
    cover_all: bool = False,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Array | tuple[Array, Array]:
    """The largest element of each window. stride defaults to ksize, padding is -inf, and NaN propagates.

    `cover_all` and `ceil_mode` both round the output size up; `ceil_mode` drops a last window that would start in the
    trailing padding. Indices are offsets into the input's height x width plane, and at a tie any winner's is valid.
    A window wholly in padding gives -inf, no gradient and any index.
    """
    window = Window.over(x, ksize, ksize if stride is None else stride, dilate)
    before, after = _margins(x, pad, pad_end)
    extent = _extent(x, window, before, after, round_up=cover_all or ceil_mode, drop_last=ceil_mode)
    patches = windows(_framed(x, before, extent, -np.inf), window)
    y = patches.max(_window_axes(x))
    if not return_indices:
        return y
    plane = np.arange(math.prod(x.shape[2:])).reshape(1, 1, *x.shape[2:])
    offsets = window_view(_framed(plane, before, extent, -1), window)
    taps = math.prod(window.ksize)
    return y, any_argmax(patches.reshape(*y.shape, taps), offsets.reshape(*y.shape[2:], taps))


@spec(largest_array=_pooling_size, means_default=_MEANS_DEFAULT)
def average_pooling_2d(
    x: Image,
    *,
    ksize: PerAxis,
    stride: PerAxis | None = None,
    pad: PerAxis = 0,
    pad_end: PerAxis | None = None,
    ceil_mode: bool = False,
    count_pad: bool = True,
) -> Array:
    """The mean of each window. stride defaults to ksize, and padding is zeros, which count if `count_pad`.

    `ceil_mode` rounds the output size up, but drops a last window that would start in the trailing padding. What it
    lets overhang the padding is never counted. The mean of a window in which nothing counts is unspecified.
    """
    window = Window.over(x, ksize, ksize if stride is None else stride, 1)
    before, after = _margins(x, pad, pad_end)
    extent = _extent(x, window, before, after, round_up=ceil_mode, drop_last=ceil_mode)
    counted = padded(np.ones((1, 1, *x.shape[2:])), before, after, count_pad)
    count = window_view(_framed(counted, (0,) * len(extent), extent, 0), window).sum(_window_axes(x))
    total = windows(_framed(x, before, extent, 0), window).sum(_window_axes(x))
    return unspecified(total / np.maximum(count, 1), count == 0)


def _window_axes(x: Array) -> Shape:
    return tuple(range(2 - x.ndim, 0))


def _margins(x: Array, pad: PerAxis, pad_end: PerAxis | None) -> tuple[Shape, Shape]:
    return per_axis(pad, x.ndim - 2), per_axis(pad if pad_end is None else pad_end, x.ndim - 2)


def _extent(x: Array, window: Window, before: Shape, after: Shape, *, round_up: bool, drop_last: bool) -> Shape:
    """The size that the windows cover, from the start of the leading padding."""
    stride, end_of_data = np.array(window.stride), np.add(before, x.shape[2:])
    positions = np.array(window.positions(tuple(end_of_data + after + round_up * (stride - 1))))
    if drop_last:
        positions -= (positions - 1) * stride >= end_of_data
    return tuple(max(int(size), 0) for size in window.extent(tuple(positions)))


def _framed(x: Array, before: Shape, extent: Shape, value: float) -> Array:
    """`x` after its leading padding, padded further or cut so that it has the size `extent`."""
    after = np.maximum(np.subtract(extent, before) - x.shape[2:], 0)
    return padded(x, before, tuple(after), value)[:, :, *map(slice, extent)]
