"""Launches over sliding windows: unfold and fold, and the native poolings."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.kernels.elementwise import packed
from refops.backends.kernels.launcher import Launcher, launch
from refops.backends.kernels.source import DTYPE_CODES
from refops.backends.kernels.walk import struct_of
from refops.dtypes import int64
from refops.protocol import Array, Result
from refops.tracing import record_kernel
from refops.window import Window, pooling_window


@functools.lru_cache(1024)
def window_struct(window: Window) -> np.ndarray:
    """The `Window` of text/indexing.h, which always has three axes."""
    fields = window.size, window.ksize, window.stride, window.dilate, window.pad, window.pad_end, window.out
    absent = [1, 1, 1, 1, 0, 0, 1] * (3 - len(window.size))
    return struct_of(absent + [value for axis in zip(*fields, strict=True) for value in axis])


def unfold(launcher: Launcher, x: Array, window: Window, fill: float) -> Array:
    y = launcher.empty((*x.shape[:2], *window.ksize, *window.out), x.dtype)
    count = y.size // math.prod(window.ksize)
    padding = int(np.array(fill, x.dtype).view(f"i{x.dtype.itemsize}"))
    x, struct = packed(launcher, x), window_struct(window)
    launch(launcher, "unfold", None, count, y, x, count, struct, DTYPE_CODES[x.dtype], padding)
    return y


def fold(launcher: Launcher, columns: Array, window: Window) -> Array:
    y = launcher.empty((*columns.shape[:2], *window.size), columns.dtype)
    launch(launcher, "fold", y.dtype, y.size, y, packed(launcher, columns), y.size, window_struct(window))
    return y


def max_pooling_2d(launcher: Launcher, x: Array, *, return_indices: bool, **geometry: Any) -> Result:
    window = pooling_window(x.shape[2:], **geometry)
    y = launcher.empty((*x.shape[:2], *window.out), x.dtype)
    indices = launcher.empty(y.shape, int64)
    _pool(launcher, "max_pool", [y, indices, x], window)

    def backward(upstream: Sequence[Array], needed: Sequence[bool]) -> list[Array]:
        gx = launcher.empty(x.shape, x.dtype)
        _pool(launcher, "max_pool_backward", [gx, upstream[0], indices], window)
        return [gx]

    outputs = (y, indices) if return_indices else y
    return outputs, backward


def average_pooling_2d(launcher: Launcher, x: Array, *, count_pad: bool, **geometry: Any) -> Result:
    window = pooling_window(x.shape[2:], **geometry)
    y = launcher.empty((*x.shape[:2], *window.out), x.dtype)
    _pool(launcher, "average_pool", [y, x], window, int(count_pad))

    def backward(upstream: Sequence[Array], needed: Sequence[bool]) -> list[Array]:
        gx = launcher.empty(x.shape, x.dtype)
        _pool(launcher, "average_pool_backward", [gx, upstream[0]], window, int(count_pad))
        return [gx]

    return y, backward


def _pool(launcher: Launcher, kernel: str, arrays: Sequence[Array], window: Window, *options: int) -> None:
    """Launch a thread for each element of the first array."""
    record_kernel(f"{launcher.device.kind}.fused_{kernel}")
    y, operands = arrays[0], [packed(launcher, x) for x in arrays]
    one_column = window.out[-1] == 1  # a CPU's vector of neighbouring windows would hold just one
    launch(launcher, kernel, y.dtype, y.size, *operands, y.size, window_struct(window), *options, shared=one_column)
