"""Convolution, its transpose, and their gradients.

Without a library for its dtype, torch unfolds the windows and multiplies matrices. `is_generic` says that it does.
It then adds up overlapping windows, and the weights' gradients of the images in a batch, in the result's own dtype.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, running_total, unrounded, with_gradient_roundings
from conformance.aten.table import computes
from conformance.specs import Array, connection
from conformance.specs.sliding import Shape, Window, correlate_weights, padded, per_axis, spread

Sizes = Sequence[int]


@dataclass(frozen=True)
class _Layer:
    W: Array
    stride: Shape
    pad: Shape
    dilate: Shape
    groups: int
    in_steps: Stored  # marks the partial sums of a kernel that unfolds

    @classmethod
    def of(cls, W: Array, geometry: Sequence[Sizes], groups: int, in_steps: Stored) -> "_Layer":
        stride, pad, dilate = (per_axis(tuple(each), W.ndim - 2) for each in geometry)
        return cls(W, stride, pad, dilate, groups, in_steps)

    @property
    def window(self) -> Window:
        return Window(self.W.shape[2:], self.stride, self.dilate)

    @property
    def attributes(self) -> dict[str, Any]:
        return {"stride": self.stride, "pad": self.pad, "dilate": self.dilate, "groups": self.groups}

    def output(self, x: Array, b: Array | None = None) -> Array:
        return connection.convolution_nd.forward_expected(x, self.W, b, **self.attributes)

    def image(self, y: Array, size: Shape, b: Array | None = None) -> Array:
        if self.in_steps is unrounded:
            return connection.deconvolution_nd.forward_expected(y, self.W, b, **self.attributes, outsize=size)
        terms = [self.in_steps(self._image_by(tap, y, size)) for tap in np.ndindex(self.window.ksize)]
        return running_total(terms if b is None else [*terms, b.reshape(-1, *[1] * len(size))], self.in_steps)

    def _image_by(self, tap: Shape, y: Array, size: Shape) -> Array:
        """What the weights at one place in the window add to the image."""
        point, start = Window((1,) * len(size), self.stride, self.dilate), np.multiply(tap, self.dilate)
        W = self.W[:, :, *(slice(at, at + 1) for at in tap)]
        part = spread(y, W, point, self.groups, point.extent(y.shape[2:]))
        after = np.maximum(np.add(self.pad, size) - start - part.shape[2:], 0)
        return padded(part, tuple(start), tuple(after))[:, :, *map(slice, self.pad, np.add(self.pad, size))]

    def weights(self, x: Array, y: Array) -> Array:
        x = padded(x, self.pad, self.pad)[:, :, *map(slice, self.window.extent(y.shape[2:]))]
        return self._over_images(lambda n: correlate_weights(x[n], y[n], self.window, self.groups), len(x))

    def bias(self, y: Array) -> Array:
        return self._over_images(lambda n: self.in_steps(y[n].sum((0, *range(2, y.ndim)))), len(y))

    def _over_images(self, total_of: Callable[[slice], Array], count: int) -> Array:
        parts = [np.s_[:]] if self.in_steps is unrounded or not count else [np.s_[n : n + 1] for n in range(count)]
        return running_total(list(map(total_of, parts)), self.in_steps)


@computes("convolution")
def convolution(
    x: Array,
    W: Array,
    b: Array | None,
    stride: Sizes,
    pad: Sizes,
    dilate: Sizes,
    transposed: bool,
    extra: Sizes,
    groups: int,
    *,
    stored: Stored,
    is_generic: bool,
) -> Array:
    layer = _Layer.of(W, (stride, pad, dilate), groups, stored if is_generic else unrounded)
    if transposed:
        y = layer.image(x, tuple(layer.window.extent(x.shape[2:]) - np.multiply(2, layer.pad) + extra), b)
    else:
        y = layer.output(x, b)
    additions = max(len(x), math.prod(W.shape[2:]))  # each rounds a total of many terms, so their errors mostly cancel
    return with_gradient_roundings(y, math.sqrt(additions), layer.in_steps)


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
    *,
    stored: Stored,
    is_generic: bool,
) -> tuple[Array | None, ...]:
    layer, by_x = _Layer.of(W, (stride, pad, dilate), groups, stored if is_generic else unrounded), None
    if wanted[0]:
        by_x = layer.output(g)[*map(slice, x.shape)] if transposed else layer.image(g, x.shape[2:])
    by_W = layer.weights(*((g, x) if transposed else (x, g))) if wanted[1] else None
    return by_x, by_W, layer.bias(g) if wanted[2] else None
