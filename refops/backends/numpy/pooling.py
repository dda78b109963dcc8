"""Pooling as arithmetic on shifted slices."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.grid import Grid, grid_of, refuse_window
from refops.backends.numpy.guards import native, refuse_large
from refops.protocol import Result
from refops.tracing import record_kernel
from refops.window import pooling_window


def _planes(x: np.ndarray) -> np.ndarray:
    return x.reshape(-1, *x.shape[2:])


def _taps(grid: Grid, planes: np.ndarray, fill: float) -> list[np.ndarray]:
    """The cells that each tap reads, in the kernel's order."""
    taps: dict[int, np.ndarray] = {}
    for phase in grid.phases:
        flat = grid.lay_pixels(planes, phase, fill)
        taps |= {number: grid.shifted(flat, shift) for number, shift in phase.numbered_shifts}
    return [taps[number] for number in range(len(taps))]


def _combined(function: np.ufunc, arrays: Sequence[np.ndarray]) -> np.ndarray:
    result = function(*arrays[:2]) if len(arrays) > 1 else arrays[0]
    for array in arrays[2:]:
        function(result, array, out=result)
    return result


def _first_greatest(taps: Sequence[np.ndarray]) -> np.ndarray:
    """The index of the first maximum, found by counting in bytes. `argmax` and masked assignment are far slower."""
    greatest = _combined(np.maximum, taps)
    searching, count = np.ones(greatest.shape, np.bool_), np.zeros(greatest.shape, np.uint8)
    for tap in taps[:-1]:
        searching &= tap != greatest
        count += searching.view(np.uint8)
    return count


def _max_pooling(x: np.ndarray, *, return_indices: bool, **geometry: Any) -> Result:
    record_kernel("numpy.shifted_max_pooling")
    window = pooling_window(x.shape[2:], **geometry)
    grid, planes, area = grid_of(window), _planes(x), math.prod(window.size)
    rows, columns = window.positions()
    corners = rows[0, :, None] * window.size[1] + columns[0]
    from_corner = (rows[:, :1] * window.size[1] + columns[:, 0] - corners[0, 0]).ravel()
    parts = blocks(len(planes), grid.size)
    origins = np.arange(parts[0].stop)[:, None, None] * area + corners

    def offsets(part: slice) -> np.ndarray:
        """The offset of each window's maximum from the start of its block."""
        found = from_corner.take(winners[part])
        found += origins[: len(found)]
        return found

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        record_kernel("numpy.shifted_max_pooling_backward")
        gy, gx = _planes(upstream[0]), np.zeros(planes.shape, x.dtype)
        for part in parts:
            np.add.at(gx[part].ravel(), offsets(part).ravel(), gy[part].ravel())
        return [gx.reshape(x.shape)]

    y = np.empty((*x.shape[:2], *window.out), x.dtype)
    winners = np.empty(_planes(y).shape, np.uint8)
    for part in parts:
        winners[part] = grid.windows(_first_greatest(_taps(grid, planes[part], -math.inf)), planes[part])
        _planes(y)[part] = planes[part].take(offsets(part))  # `maximum` might pick the other of 0 and -0
    if return_indices:
        return (y, (from_corner.take(winners) + corners).reshape(y.shape)), backward
    return y, backward


def _refuse_max_pooling(x: np.ndarray, *, return_indices: bool, **geometry: Any) -> str | None:
    window = pooling_window(x.shape[2:], **geometry)
    if window.can_lie_in_padding:
        return "a window lies wholly in padding"
    return refuse_window(window) or (
        None if x.min() > -math.inf else "NaN equals no maximum, and -inf ties with padding"
    )


def _average_pooling(x: np.ndarray, *, count_pad: bool, **geometry: Any) -> Result:
    record_kernel("numpy.shifted_average_pooling")
    window = pooling_window(x.shape[2:], **geometry)
    grid, planes = grid_of(window), _planes(x)
    counts = np.maximum(window.tap_counts(count_pad=count_pad), 1).astype(x.dtype)
    parts = blocks(len(planes), grid.size)

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        record_kernel("numpy.shifted_average_pooling_backward")
        gy, gx = _planes(upstream[0]), np.zeros(planes.shape, x.dtype)
        for part in parts:
            shares = grid.lay_windows(gy[part] / counts)
            for phase in grid.phases:
                taps = [grid.shifted(shares, -shift) for _, shift in phase.numbered_shifts]
                grid.store_pixels(_combined(np.add, taps), phase, gx[part])
        return [gx.reshape(x.shape)]

    y = np.empty((*x.shape[:2], *window.out), x.dtype)
    for part in parts:
        sums = _combined(np.add, _taps(grid, planes[part], 0))
        np.divide(grid.windows(sums, planes[part]), counts, out=_planes(y)[part])
    return y, backward


def _refuse_average_pooling(x: np.ndarray, *, count_pad: bool, **geometry: Any) -> str | None:
    return refuse_window(pooling_window(x.shape[2:], **geometry)) or refuse_large(x)


NATIVES = {
    "max_pooling_2d": native(_max_pooling, _refuse_max_pooling, differentiable=1),
    "average_pooling_2d": native(_average_pooling, _refuse_average_pooling),
}
