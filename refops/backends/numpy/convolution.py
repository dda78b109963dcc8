"""Convolution as one matrix product for each block of images and groups.

Images are seen as `(group, channel, image, height, width)` and filters as `(group, out, in, *ksize)`.
"""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.grid import Grid, grid_of, refuse_window
from refops.backends.numpy.guards import native
from refops.protocol import Refused, Result
from refops.tracing import record_kernel
from refops.window import sliding_window

_SHORTEST_ROW = 2048  # cells: with fewer, BLAS spends its time on packing the filters
_CAPACITY = 8  # a block of columns may be this many times the usual size


def _by_group(x: np.ndarray, groups: int) -> np.ndarray:
    return x.reshape(len(x), groups, -1, *x.shape[2:]).transpose(1, 2, 0, 3, 4)


def _blocks(grid: Grid, x: np.ndarray) -> list[tuple[slice, slice, slice]]:
    groups, channels, images = x.shape[:3]
    step = min(images, math.ceil(_SHORTEST_ROW / grid.size))
    by_group = blocks(groups, channels * math.prod(grid.window.ksize) * step * grid.size, _CAPACITY)
    by_image = [slice(start, start + step) for start in range(0, images, step)]
    return [(some, slice(None), part) for part, some in itertools.product(by_image, by_group)]


def _columns(grid: Grid, x: np.ndarray) -> np.ndarray:
    """`(group, channel * tap, image * cell)`."""
    rows, length = len(x) * x.shape[1], x.shape[2] * grid.size
    columns = np.empty((rows, *grid.window.ksize, length), x.dtype)
    for phase in grid.phases:
        columns[:, *phase.taps] = grid.stacked_shifts(grid.lay_pixels(x, phase), phase, rows)
    return columns.reshape(len(x), -1, length)


def _gradients_by_x_columns(grid: Grid, x: np.ndarray, W: np.ndarray, gy: np.ndarray, gx: Any, gW: Any) -> None:
    """One block's gradients: gW from the im2col columns of x, and gx by col2im."""
    upstream = grid.shifted(gy).reshape(*W.shape[:2], -1)
    if gW is not None:
        gW += (upstream @ _columns(grid, x).mT).reshape(W.shape)
    if gx is not None:
        rows, length = len(x) * x.shape[1], upstream.shape[2]
        columns = (W.reshape(*W.shape[:2], -1).mT @ upstream).reshape(rows, -1, length)
        for phase in grid.phases:
            flat = grid.blank(rows * x.shape[2], x.dtype)
            for number, shift in phase.numbered_shifts:
                cells = grid.shifted(flat, shift).reshape(rows, length)
                cells += columns[:, number]
            grid.store_pixels(grid.shifted(flat), phase, gx)


def _gradients_by_gy_columns(grid: Grid, x: np.ndarray, W: np.ndarray, gy: np.ndarray, gx: Any, gW: Any) -> None:
    """The same gradients, both from the im2col columns of gy, with no col2im."""
    groups, outputs, inputs = W.shape[:3]
    for phase in grid.phases:
        filters = W[..., *phase.taps].swapaxes(1, 2)
        shifts = grid.stacked_shifts(gy, phase, groups * outputs, direction=-1)
        columns = shifts.copy().reshape(groups, -1, shifts.shape[-1])
        if gW is not None:
            pixels = grid.shifted(grid.lay_pixels(x, phase)).reshape(groups, inputs, -1)
            gW[..., *phase.taps] += (pixels @ columns.mT).reshape(filters.shape).swapaxes(1, 2)
        if gx is not None:
            grid.store_pixels(filters.reshape(groups, inputs, -1) @ columns, phase, gx)


def _gradients(grid: Grid, x: np.ndarray, W: np.ndarray, gy: np.ndarray, needed: Sequence[bool]) -> list[Any]:
    groups, outputs, inputs = W.shape[:3]
    gx = np.zeros(x.shape, x.dtype) if needed[0] else None
    gW = np.zeros(W.shape, np.float64) if needed[1] else None
    gb = np.zeros((groups, outputs), np.float64) if needed[2] else None
    add_block = _gradients_by_gy_columns if outputs <= inputs else _gradients_by_x_columns
    images, upstream = _by_group(x, groups), _by_group(gy, groups)
    for block in _blocks(grid, images):
        some, laid = block[0], grid.lay_windows(upstream[block])
        into_gx, into_gW = None if gx is None else _by_group(gx, groups)[block], None if gW is None else gW[some]
        add_block(grid, images[block], W[some], laid, into_gx, into_gW)
        if gb is not None:
            gb[some] += grid.shifted(laid).reshape(*gb[some].shape, -1).sum(2)
    return [gx, *(g if g is None else g.reshape(-1, *g.shape[2:]).astype(x.dtype) for g in (gW, gb))]


def _convolution(x: np.ndarray, W: np.ndarray, b: np.ndarray | None, *, groups: int, **geometry: Any) -> Result:
    record_kernel("numpy.blocked_convolution")
    grid = grid_of(sliding_window(x.shape[2:], W.shape[2:], **geometry))
    filters = np.ascontiguousarray(W).reshape(groups, -1, *W.shape[1:])

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[Any]:
        gradients = _gradients(grid, x, filters, upstream[0], needed)
        # Grid cells outside every window have an upstream gradient of 0. Times inf or NaN, that would spread NaN.
        if not all(np.isfinite(array).all() for array in (W, *gradients[1:]) if array is not None):
            raise Refused("the filters or their gradients are not finite")
        record_kernel("numpy.blocked_convolution_backward")
        return gradients

    y = np.empty((len(x), len(W), *grid.window.out), x.dtype)
    images, results = _by_group(x, groups), _by_group(y, groups)
    for block in _blocks(grid, images):
        cells = filters.reshape(*filters.shape[:2], -1)[block[0]] @ _columns(grid, images[block])
        if b is not None:
            cells += b.reshape(groups, -1, 1)[block[0]]
        results[block] = grid.windows(cells, results[block])
    return y, backward


def _refuse(x: np.ndarray, W: np.ndarray, b: np.ndarray | None, *, groups: int, **geometry: Any) -> str | None:
    return refuse_window(sliding_window(x.shape[2:], W.shape[2:], **geometry))


NATIVES = {"convolution_2d": native(_convolution, _refuse)}
