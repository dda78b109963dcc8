"""A layout of images in which each tap of a sliding window is one contiguous slice.

NumPy is fast only along long contiguous runs. So the padded image is split into phases, one for each value of position
modulo stride, and one phase of many planes is laid end to end in a flat array, whose elements are called cells. A given
tap of every window is then that array, shifted. Neighbouring rows share their padding. No window starts at some of the
cells: their results are dropped, and their upstream gradient is zero.
"""

import functools
import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.validation import Shape
from refops.window import Window

_MOST_TAPS = 255  # a tap's index fits in a byte, and a sequential float32 sum stays accurate
_MOST_CELLS = 8  # for each window


@dataclass(frozen=True)
class Phase:
    """The pixels whose positions are equal modulo the stride, and the taps that read them."""

    taps: tuple[slice, slice]  # of the kernel
    pixels: tuple[slice, slice]  # of the image
    cells: tuple[slice, slice]  # where those pixels lie in the grid
    shifts: tuple[range, range]  # of those taps along each axis, in flat cells
    numbers: tuple[range, range]  # of those taps along each axis, in the flattened kernel

    @functools.cached_property
    def numbered_shifts(self) -> list[tuple[int, int]]:
        """Each tap's number and its shift."""
        numbers, shifts = itertools.product(*self.numbers), itertools.product(*self.shifts)
        return list(zip(map(sum, numbers), map(sum, shifts), strict=True))


@dataclass(frozen=True)
class Grid:
    """Flat arrays have a `margin` at both ends of their planes, for shifts to run into."""

    window: Window
    shape: Shape  # of one plane
    phases: tuple[Phase, ...]
    margin: int

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def blank(self, planes: int, dtype: np.dtype, fill: float = 0) -> np.ndarray:
        length = planes * self.size + 2 * self.margin
        return np.full(length, fill, dtype) if fill else np.zeros(length, dtype)

    def shifted(self, flat: np.ndarray, shift: int = 0) -> np.ndarray:
        """A view without the margins."""
        return flat[self.margin + shift : len(flat) - self.margin + shift]

    def stacked_shifts(self, flat: np.ndarray, phase: Phase, rows: int, direction: int = 1) -> np.ndarray:
        """A view of `(rows, *taps, cells of a row)`, with every shift of a phase, forward or back."""
        length = (len(flat) - 2 * self.margin) // rows
        start = self.margin + direction * sum(shifts.start for shifts in phase.shifts)
        steps = (length, *(direction * shifts.step for shifts in phase.shifts), 1)
        shape, item = (rows, *map(len, phase.shifts), length), flat.itemsize
        return np.ndarray(shape, flat.dtype, flat.data, start * item, [step * item for step in steps])

    def lay_pixels(self, x: np.ndarray, phase: Phase, fill: float = 0) -> np.ndarray:
        """A flat array with one phase of the images `x`, and `fill` as padding."""
        flat = self.blank(math.prod(x.shape[:-2]), x.dtype, fill)
        self._planes(self.shifted(flat), x)[..., *phase.cells] = x[..., *phase.pixels]
        return flat

    def store_pixels(self, cells: np.ndarray, phase: Phase, x: np.ndarray) -> None:
        """Write one phase, without margins, into the images `x`."""
        x[..., *phase.pixels] = self._planes(cells, x)[..., *phase.cells]

    def lay_windows(self, y: np.ndarray) -> np.ndarray:
        """A flat array with a value of `y` for each window, and zeros elsewhere."""
        flat = self.blank(math.prod(y.shape[:-2]), y.dtype)
        self.windows(self.shifted(flat), y)[...] = y
        return flat

    def windows(self, cells: np.ndarray, like: np.ndarray) -> np.ndarray:
        """A view of the cells that are windows, with the leading axes of `like`."""
        return self._planes(cells, like)[..., : self.window.out[0], : self.window.out[1]]

    def _planes(self, cells: np.ndarray, like: np.ndarray) -> np.ndarray:
        return cells.reshape(*like.shape[:-2], *self.shape)


@functools.lru_cache(maxsize=256)
def grid_of(window: Window) -> Grid:
    height, width = _extent(window, 0), _extent(window, 1)
    pairs = itertools.product(_axis_phases(window, 0, (height, width)), _axis_phases(window, 1, (height, width)))
    phases = tuple(Phase(*zip(row, column, strict=True)) for row, column in pairs)
    return Grid(window, (height, width), phases, max(sum(shifts[-1] for shifts in p.shifts) for p in phases))


def refuse_window(window: Window) -> str | None:
    if math.prod(window.ksize) > _MOST_TAPS:
        return f"a window has more than {_MOST_TAPS} taps"
    if grid_of(window).size > _MOST_CELLS * math.prod(window.out):
        return "there are too few windows for their size"
    return None


def _extent(window: Window, axis: int) -> int:
    """The grid's size on an axis. It holds every window and pixel, and no shift may reach the next row's pixels."""
    out, stride, pad = window.out[axis], window.stride[axis], window.pad[axis]
    last_tap = (out - 1) * stride + (window.ksize[axis] - 1) * window.dilate[axis]
    last_pixel = min(last_tap, pad + window.size[axis] - 1)
    return max(out, last_pixel // stride + 1, last_tap // stride + 1 - pad // stride)


def _axis_phases(window: Window, axis: int, shape: Shape) -> list[tuple[Any, ...]]:
    """The fields of `Phase` along one axis, in a grid of `shape`."""
    ksize, stride, dilate, pad = window.ksize[axis], window.stride[axis], window.dilate[axis], window.pad[axis]
    period, pitch = stride // math.gcd(stride, dilate), math.prod(shape[axis + 1 :])
    numbers = range(0, math.prod(window.ksize[axis:]), math.prod(window.ksize[axis + 1 :]))
    phases = []
    for tap in range(min(period, ksize)):
        taps, pixel = slice(tap, None, period), (tap * dilate - pad) % stride
        cell = (pixel + pad) // stride
        count = max(0, min(len(range(pixel, window.size[axis], stride)), shape[axis] - cell))
        pixels, cells = slice(pixel, pixel + count * stride, stride), slice(cell, cell + count)
        first, step = tap * dilate // stride * pitch, period * dilate // stride * pitch
        phases.append((taps, pixels, cells, range(first, first + len(numbers[taps]) * step, step), numbers[taps]))
    return phases
