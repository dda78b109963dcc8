"""Sliding windows over the spatial axes of channels-first arrays, and convolution as a sum over them."""

import itertools
import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conformance.specs.contract import Array, PerAxis
from conformance.specs.notation import replaceable

Shape = tuple[int, ...]


def per_axis(value: PerAxis, count: int) -> Shape:
    return (value,) * count if type(value) is int else tuple(np.broadcast_to(value, count).astype(int).tolist())


@dataclass(frozen=True)
class Window:
    ksize: Shape
    stride: Shape
    dilate: Shape

    @classmethod
    def over(cls, x: Array, ksize: PerAxis, stride: PerAxis, dilate: PerAxis) -> "Window":
        return cls(*(per_axis(value, x.ndim - 2) for value in (ksize, stride, dilate)))

    @cached_property
    def span(self) -> Shape:
        return tuple(d * (k - 1) + 1 for k, d in zip(self.ksize, self.dilate, strict=True))

    def positions(self, size: Shape) -> Shape:
        """How many windows fit along each axis."""
        return tuple(max((n - span) // s + 1, 0) for n, span, s in zip(size, self.span, self.stride, strict=True))

    def extent(self, positions: Shape) -> Shape:
        """The size that so many windows cover."""
        return tuple(s * (n - 1) + span for n, span, s in zip(positions, self.span, self.stride, strict=True))


def padded(x: Array, before: Shape, after: Shape, value: float = 0) -> Array:
    if not any((*before, *after)):
        return x
    return np.pad(x, [(0, 0), (0, 0), *zip(before, after, strict=True)], constant_values=value)


def window_view(x: Array, window: Window) -> Array:
    """`view[n, c, *i, *k] = x[n, c, *(i * stride + k * dilate)]`."""
    steps = x.strides[2:]
    shape = (*x.shape[:2], *window.positions(x.shape[2:]), *window.ksize)
    strides = (*x.strides[:2], *map(operator.mul, steps, window.stride), *map(operator.mul, steps, window.dilate))
    return np.lib.stride_tricks.as_strided(x, shape, strides, writeable=False)


def overlap_add(patches: Any, window: Window, size: Shape) -> Array:
    """The transpose of `window_view`: add each element of `patches` to the place that it would be read from."""
    rank = len(size)
    positions = patches.shape[2 : 2 + rank]
    if math.prod(positions) < math.prod(window.ksize):  # the sum is symmetric in the two, so loop over the fewer
        return overlap_add(_swapped(patches), Window(positions, window.dilate, window.stride), size)
    total = np.zeros((*patches.shape[:2], *size))
    axes = zip(window.ksize, window.dilate, positions, window.stride, strict=True)
    places = itertools.product(*([slice(k * d, k * d + n * s, s) for k in range(taps)] for taps, d, n, s in axes))
    for tap, place in zip(itertools.product(*map(range, window.ksize)), places, strict=True):
        total[:, :, *place] += patches[..., *tap]
    return total


def _swapped(patches: Array) -> Array:
    """`(n, c, *i, *k)` as `(n, c, *k, *i)`, and back."""
    middle = patches.ndim // 2 + 1
    return patches.transpose(0, 1, *range(middle, patches.ndim), *range(2, middle))


@dataclass(frozen=True)
class Convolution:
    """A convolution and its two gradients.

    Each method is a derivative of `sum(y[n, o, *i] * W[o, c, *k] * x[n, c, *(i * stride + k * dilate)])`: `output`
    by y, `image` by x, and `weights` by W.
    """

    window: Window
    groups: int
    matmul: Callable[[Array, Array], Array] = np.matmul
    most_columns: int = 2**21  # elements of unfolded windows at a time

    def output(self, x: Array, W: Array) -> Array:
        y = np.empty((len(x), len(W), *self.window.positions(x.shape[2:])))
        for part in self._batches(x, y):
            y[part] = self.matmul(self._filters(W), self._columns(x[part])).reshape(y[part].shape)
        return y

    def image(self, y: Array, W: Array, size: Shape) -> Array:
        x = np.empty((len(y), W.shape[1] * self.groups, *size))
        for part in self._batches(x, y):
            columns = self.matmul(self._filters(W).mT, self._planes(y[part]))
            patches = columns.reshape(*x[part].shape[:2], *self.window.ksize, *y.shape[2:])
            x[part] = overlap_add(_swapped(patches), self.window, size)
        return x

    def weights(self, x: Array, y: Array) -> Array:
        W = np.zeros((y.shape[1], x.shape[1] // self.groups, *self.window.ksize))
        for part in self._batches(x, y):
            planes, columns = (np.concatenate(images, -1) for images in (self._planes(y[part]), self._columns(x[part])))
            W += self.matmul(planes, columns.mT).reshape(W.shape)
        return W

    def _batches(self, x: Array, y: Array) -> Iterator[slice]:
        per_image = x.shape[1] * math.prod(self.window.ksize) * max(math.prod(y.shape[2:]), y.shape[1])
        step = max(self.most_columns // max(per_image, 1), 1)
        return (slice(start, start + step) for start in range(0, len(x), step))

    def _filters(self, W: Array) -> Array:
        return W.reshape(self.groups, len(W) // self.groups, math.prod(W.shape[1:]))

    def _planes(self, y: Array) -> Array:
        return y.reshape(len(y), self.groups, y.shape[1] // self.groups, math.prod(y.shape[2:]))

    def _columns(self, x: Array) -> Array:
        rank = x.ndim - 2
        patches = _swapped(window_view(x, self.window))
        depth = x.shape[1] // self.groups * math.prod(self.window.ksize)
        return patches.reshape(len(x), self.groups, depth, math.prod(patches.shape[-rank:]))


@replaceable
def windows(x: Array, window: Window) -> Array:
    """Every window of `x`, as `(batch, channels, *positions, *ksize)`."""
    return window_view(x, window)


@replaceable
def correlate(x: Array, W: Array, window: Window, groups: int) -> Array:
    """`y[n, o, *i] = sum(W[o, c, *k] * x[n, c, *(i * stride + k * dilate)])`, over k and the channels of o's group."""
    return Convolution(window, groups).output(x, W)


@replaceable
def spread(x: Array, W: Array, window: Window, groups: int, size: Shape) -> Array:
    """The transpose of `correlate`: `y[n, o, *(i * stride + k * dilate)] += W[c, o, *k] * x[n, c, *i]`."""
    return Convolution(window, groups).image(x, W, size)


@replaceable
def correlate_weights(x: Array, y: Array, window: Window, groups: int) -> Array:
    """The gradient of `correlate` by W, given the gradient y of its result."""
    return Convolution(window, groups).weights(x, y)
