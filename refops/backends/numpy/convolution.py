"""Convolution as one matrix product for each block of images and groups.

`same_convolution.py` has a quicker way for the commonest geometry.
Images are seen as `(group, channel, image, height, width)` and filters as `(group, out, in, *ksize)`.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.numpy import same_convolution
from refops.backends.numpy.blocks import convolution_blocks
from refops.backends.numpy.grid import Grid, grid_of, refuse_window
from refops.backends.numpy.guards import native
from refops.protocol import Refused, Result
from refops.tracing import record_kernel
from refops.window import Window, sliding_window


def _by_group(x: np.ndarray, groups: int) -> np.ndarray:
    return x.reshape(len(x), groups, -1, *x.shape[2:]).transpose(1, 2, 0, 3, 4)


def _blocks(grid: Grid, x: np.ndarray) -> list[tuple[slice, slice, slice]]:
    return convolution_blocks(x, math.prod(grid.window.ksize), grid.size)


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


def _gradients(window: Window, x: np.ndarray, W: np.ndarray, gy: np.ndarray, needed: Sequence[bool]) -> list[Any]:
    """gx, and in float64 gW and gb, by group."""
    grid, (groups, outputs, inputs) = grid_of(window), W.shape[:3]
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
    return [gx, gW, gb]


def _forward(window: Window, x: np.ndarray, W: np.ndarray, b: np.ndarray | None) -> np.ndarray:
    grid, groups = grid_of(window), len(W)
    y = np.empty((len(x), groups * W.shape[1], *window.out), x.dtype)
    images, results = _by_group(x, groups), _by_group(y, groups)
    for block in _blocks(grid, images):
        cells = W.reshape(*W.shape[:2], -1)[block[0]] @ _columns(grid, images[block])
        if b is not None:
            cells += b.reshape(groups, -1, 1)[block[0]]
        results[block] = grid.windows(cells, results[block])
    return y


def _convolution(x: np.ndarray, W: np.ndarray, b: np.ndarray | None, *, groups: int, **geometry: Any) -> Result:
    window = sliding_window(x.shape[2:], W.shape[2:], **geometry)
    filters = np.ascontiguousarray(W).reshape(groups, -1, *W.shape[1:])
    if same_convolution.fits(window, filters):
        kernel, forward, gradients = "numpy.shifted_convolution", same_convolution.forward, same_convolution.gradients
    else:
        kernel, forward, gradients = "numpy.blocked_convolution", _forward, _gradients

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[Any]:
        gx, *sums = gradients(window, x, filters, upstream[0], needed)
        gW, gb = (g if g is None else g.astype(x.dtype, order="C").reshape(-1, *g.shape[2:]) for g in sums)
        # Cells outside every window have an upstream gradient of 0. Times inf or NaN, that would spread NaN.
        if not all(np.isfinite(array).all() for array in (W, gW, gb) if array is not None):
            raise Refused("the filters or their gradients are not finite")
        record_kernel(f"{kernel}_backward")
        return [gx, gW, gb]

    record_kernel(kernel)
    return forward(window, x, filters, b), backward


def _refuse(x: np.ndarray, W: np.ndarray, b: np.ndarray | None, *, groups: int, **geometry: Any) -> str | None:
    return refuse_window(sliding_window(x.shape[2:], W.shape[2:], **geometry))


NATIVES = {"convolution_2d": native(_convolution, _refuse)}
