"""The maximum or the average of each window."""

import math
from typing import Any

import numpy as np

from refops.dispatch import composite
from refops.impl import reduction
from refops.impl.elementwise import where
from refops.impl.indexing import gather
from refops.impl.shape import broadcast_to, constant_like, reshape
from refops.impl.windows import unfold
from refops.validation import flags, has_axes
from refops.variable import Tensor
from refops.window import Window, pooling_window

__all__ = ["average_pooling_2d", "max_pooling_2d"]


def _check(x: Tensor, *, return_indices: bool = False, count_pad: bool = True, **geometry: Any) -> None:
    has_axes("x", x, 4)
    if 0 in x.shape[2:]:
        raise ValueError(f"x must have at least one pixel, but has shape {x.shape}")
    flags(return_indices=return_indices, count_pad=count_pad)
    pooling_window(x.shape[2:], **geometry)


def _tap_offsets(window: Window) -> np.ndarray:
    """`(windows, taps)`: each tap's offset in the plane. A padding tap gets its window's first real tap."""
    real = []
    for at, size in zip(window.positions(), window.size, strict=True):
        inside = (at >= 0) & (at < size)
        first = np.take_along_axis(at, inside.argmax(0, keepdims=True), 0)
        real.append(np.where(inside, at, first).clip(0, size - 1).T)
    rows, columns = real
    offsets = rows[:, None, :, None] * window.size[1] + columns[None, :, None, :]
    return offsets.reshape(math.prod(window.out), math.prod(window.ksize))


@composite(check=_check)
def max_pooling_2d(
    x: Tensor,
    *,
    ksize: Any,
    stride: Any = None,
    pad: Any = 0,
    pad_end: Any = None,
    dilate: Any = 1,
    cover_all: bool = False,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Any:
    """The greatest element of each window, and on request its offset in the image plane. The first one wins a tie."""
    edges = {"pad": pad, "pad_end": pad_end, "cover_all": cover_all, "ceil_mode": ceil_mode}
    window = pooling_window(x.shape[2:], ksize=ksize, stride=stride, dilate=dilate, **edges)
    planes, offsets = x.shape[:2], _tap_offsets(window)
    windows, taps = offsets.shape
    candidates = reshape(unfold(x.detach(), window=window, fill=-math.inf), shape=(*planes, taps, windows))
    winners = reduction.argmax(candidates, axis=2)[..., None]
    indices = gather(broadcast_to(constant_like(offsets, x, np.int64), shape=(*planes, windows, taps)), winners)[..., 0]
    y = reshape(gather(reshape(x, shape=(*planes, math.prod(window.size))), indices), shape=(*planes, *window.out))
    if window.can_lie_in_padding:
        y = where(constant_like(window.tap_counts(), x, np.bool_), y, -math.inf)
    return (y, reshape(indices, shape=y.shape)) if return_indices else y


@composite(check=_check)
def average_pooling_2d(
    x: Tensor,
    *,
    ksize: Any,
    stride: Any = None,
    pad: Any = 0,
    pad_end: Any = None,
    ceil_mode: bool = False,
    count_pad: bool = True,
) -> Tensor:
    """The average of each window. Padding counts as zeros or not at all; overhang from `ceil_mode` never counts."""
    window = pooling_window(x.shape[2:], ksize=ksize, stride=stride, pad=pad, pad_end=pad_end, ceil_mode=ceil_mode)
    counted = np.maximum(window.tap_counts(count_pad=count_pad), 1)
    return reduction.mean(unfold(x, window=window), axis=(2, 3)) * constant_like(math.prod(window.ksize) / counted, x)
