"""The kernels behind `interpolate`, and their gradients. Each works on one spatial axis after the other.

`scales` are the factors that the caller gave, if any. They take the place of the ratios of the sizes.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.indexing import summed_along
from conformance.aten.rounding import Stored, with_roundings
from conformance.aten.table import computes, selects
from conformance.specs import Array
from conformance.specs.notation import may_round

Sizes = Sequence[int]
Taps = tuple[Array, Array | None]  # for each result along an axis, the positions that it reads and their weights

_CUBIC = -0.75  # the slope of the cubic kernel at a distance of 1


def _nearest(centre: float, n: int, m: int, scale: float | None = None) -> Taps:
    """torch finds the position in float32, and that is a part of the op's meaning."""
    step = np.float32(1 / scale) if scale else np.float32(n) / np.float32(m)
    return np.minimum(((np.arange(m) + centre) * step).astype(np.float32).astype(int), n - 1)[:, None], None


def _weighted(
    kernel: Callable[[Stored, Array], Array], stored: Stored, aligned: bool, n: int, m: int, scale: float | None = None
) -> Taps:
    """The coordinates are a part of the formula, since their rounding moves the weights. It may also move one past a
    whole number, so the four nearest elements count even where the kernel is two wide."""

    def coordinates(i: Array) -> Array:
        return i * ((n - 1) / max(m - 1, 1)) if aligned else (i + 0.5) * (1 / scale if scale else n / m) - 0.5

    positions = np.floor(coordinates(np.arange(m))).astype(int)[:, None] + np.arange(-1, 3)
    distances = np.abs(coordinates(may_round(np.arange(m)[:, None], np.float64)) - positions)
    return np.clip(positions, 0, n - 1), stored(kernel(stored, distances))


def _linear(stored: Stored, d: Array) -> Array:
    return np.maximum(1 - stored(d), 0)


def _cubic(stored: Stored, d: Array) -> Array:
    return np.where(d <= 1, ((_CUBIC + 2) * d - (_CUBIC + 3)) * d * d + 1, _CUBIC * (((d - 5) * d + 8) * d - 4))


def _axes(
    taps_of: Any, shape: Sizes, size: Sizes, options: Sequence[Any], stored: Stored
) -> Iterator[tuple[int, Array, Any]]:
    """Each spatial axis, with its positions, and its weights ready to broadcast."""
    if taps_of.func is _weighted:
        taps_of, options = partial(taps_of, stored, options[0]), options[1:]
    for axis, (n, m) in enumerate(zip(shape[2:], size, strict=True), 2):
        positions, weights = taps_of(n, m, *options[axis - 2 : axis - 1])
        yield axis, positions, weights if weights is None else weights.reshape(m, -1, *[1] * len(shape[axis + 1 :]))


def _resample(taps_of: Any, x: Array, size: Sizes, *options: Any, stored: Stored) -> Array:
    for axis, positions, weights in reversed(list(_axes(taps_of, x.shape, size, options, stored))):
        x = (
            np.take(x, positions[:, 0], axis)
            if weights is None
            else (np.take(x, positions, axis) * weights).sum(axis + 1)
        )
    return x


def _resample_backward(taps_of: Any, g: Array, size: Sizes, shape: Sizes, *options: Any, stored: Stored) -> Array:
    """Some kernels add each term in place."""
    axes = list(_axes(taps_of, shape, size, options, stored))
    for axis, positions, weights in axes:
        if weights is not None:
            g = np.expand_dims(g, axis + 1) * weights
            g = g.reshape(*g.shape[:axis], positions.size, *g.shape[axis + 2 :])
        if axis == 2:
            g = with_roundings(g, math.prod(int(np.bincount(each.ravel()).max()) for _, each, _ in axes), stored)
        g = summed_along(g, axis, positions.ravel(), shape[axis])
    return g


for _kind, _taps, _names in (
    (selects, partial(_nearest, 0), [f"upsample_nearest{rank}d" for rank in (1, 2, 3)]),
    (selects, partial(_nearest, 0.5), [f"_upsample_nearest_exact{rank}d" for rank in (1, 2, 3)]),
    (computes, partial(_weighted, _linear), ["upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d"]),
    (computes, partial(_weighted, _cubic), ["upsample_bicubic2d"]),
):
    _kind(*(f"{name}.default" for name in _names))(partial(_resample, _taps))
    computes(*(f"{name}_backward" for name in _names))(partial(_resample_backward, _taps))
