"""Convolution with a stride of 1 that keeps the size of the image, which is known as "same" padding.

Each tap then reads the whole image, shifted. im2col would copy the image once for each tap. Here it is copied once for
each column of the kernel; one matrix product gives an image for each row of the kernel; and those are shifted and
added. For a 3x3 kernel that is three copies and three sums in place of nine copies, and the images are never padded.

Images are seen as `(group, channel, image, pixel)` and filters as `(group, out, in, *ksize)`.
"""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import convolution_blocks
from refops.window import Window


@dataclass(frozen=True)
class _Shift:
    """In flattened planes, `shifted[to] = plane[source]`, except for the pixels that come from `padding`."""

    to: slice
    source: slice
    padding: tuple[slice, ...]


@dataclass(frozen=True)
class _Taps:
    """The taps along one axis of the kernel."""

    centre: int  # the tap that is not shifted
    shifts: dict[int, _Shift]  # of the others

    def stack(self, x: np.ndarray) -> np.ndarray:
        """A shifted copy of the images for each tap, as `(group, tap * channel, image * pixel)`."""
        copies = np.empty((len(x), len(self.shifts) + 1, *x.shape[1:]), x.dtype)
        copies[:, self.centre] = x
        for tap, shift in self.shifts.items():
            copies[:, tap, :, :, shift.to] = x[..., shift.source]
            for pixels in shift.padding:
                copies[:, tap, :, :, pixels] = 0
        return copies.reshape(len(x), -1, x.shape[2] * x.shape[3])

    def add_up(self, stack: np.ndarray, start: Any, out: np.ndarray) -> None:
        """The adjoint of `stack`: shift each tap's images back, and write `start` plus their sum into `out`."""
        terms = stack.reshape(len(out), -1, *out.shape[1:])
        np.add(terms[:, self.centre], start, out=out)
        for tap, shift in self.shifts.items():
            for pixels in shift.padding:
                terms[:, tap, :, :, pixels] = 0
            total = out[..., shift.source]
            total += terms[:, tap, :, :, shift.to]


def fits(window: Window, W: np.ndarray) -> bool:
    if not (_keeps_size(window) and _beats_im2col(*W.shape)):
        return False
    return math.isfinite(np.vdot(W, W))  # rows of padding are skipped, where 0 times inf would be NaN


def forward(window: Window, x: np.ndarray, W: np.ndarray, b: np.ndarray | None) -> np.ndarray:
    groups, matrices, (rows, columns) = len(W), _as_matrices(W), _taps(window)
    y = np.empty((len(x), groups * W.shape[1], *window.size), x.dtype)
    images, results = _planes(x, groups), _planes(y, groups)
    for block in _blocks(images, W):
        start = 0 if b is None else b.reshape(groups, -1, 1, 1)[block[0]]
        rows.add_up(matrices[block[0]] @ columns.stack(images[block]), start, results[block])
    return y


def gradients(window: Window, x: np.ndarray, W: np.ndarray, gy: np.ndarray, needed: Sequence[bool]) -> list[Any]:
    """gx, and in float64 gW and gb, by group."""
    (groups, outputs, inputs, height, width), matrices, (rows, columns) = W.shape, _as_matrices(W), _taps(window)
    gx = np.empty(x.shape, x.dtype) if needed[0] else None
    gW = np.zeros(matrices.shape, np.float64) if needed[1] else None
    gb = np.zeros((groups, outputs), np.float64) if needed[2] else None
    images, upstream = _planes(x, groups), _planes(gy, groups)
    for block in _blocks(images, W):
        some, stack = block[0], rows.stack(upstream[block])
        if gx is not None:
            columns.add_up(matrices[some].mT @ stack, 0, _planes(gx, groups)[block])
        if gW is not None:
            pixels = columns.stack(images[block])
            # Depthwise, the result is so small that dot products beat a matrix product several times.
            gW[some] += np.vecdot(stack[:, :, None], pixels[:, None]) if inputs == 1 else stack @ pixels.mT
        if gb is not None:
            gb[some] += stack[:, rows.centre * outputs : (rows.centre + 1) * outputs].sum(2)
    if gW is not None:
        gW = gW.reshape(groups, height, outputs, width, inputs).transpose(0, 2, 4, 1, 3)
    return [gx, gW, gb]


def _beats_im2col(groups: int, outputs: int, inputs: int, height: int, width: int) -> bool:
    if outputs > 2 * inputs:  # the shifted sums then move more data than im2col's copies
        return False
    if height == 1 or width == 1:  # there are as many shifts as taps, so only a kernel with no shift gains
        return height == width
    # With one output to a group, im2col's backward pass is cheap, and here the copy for each column dominates.
    is_depthwise = groups > 1 and inputs == 1
    return outputs > 1 or (is_depthwise and width <= height)


def _planes(x: np.ndarray, groups: int) -> np.ndarray:
    return x.reshape(len(x), groups, x.shape[1] // groups, -1).transpose(1, 2, 0, 3)


def _blocks(images: np.ndarray, W: np.ndarray) -> list[tuple[slice, slice, slice]]:
    """Sized for the larger stack: that of the inputs, by kernel column, or that of the outputs, by kernel row."""
    outputs, inputs, height, width = W.shape[1:]
    return convolution_blocks(images, max(width, math.ceil(height * outputs / inputs)), images.shape[3])


def _as_matrices(W: np.ndarray) -> np.ndarray:
    """`(group, kernel row * out, kernel column * in)`."""
    return W.transpose(0, 3, 1, 4, 2).reshape(len(W), W.shape[3] * W.shape[1], -1)


def _offsets(window: Window, axis: int) -> range:
    """From an output's position to the pixel that each tap reads."""
    first, step = -window.pad[axis], window.dilate[axis]
    return range(first, first + window.ksize[axis] * step, step)


@functools.lru_cache(maxsize=256)
def _keeps_size(window: Window) -> bool:
    """Also, one tap must be unshifted, and none may be shifted wholly out of the image."""
    if window.stride != (1, 1) or window.out != window.size:
        return False
    axes = [(_offsets(window, axis), size) for axis, size in enumerate(window.size)]
    return all(0 in offsets and max(map(abs, offsets)) < size for offsets, size in axes)


@functools.lru_cache(maxsize=256)
def _taps(window: Window) -> tuple[_Taps, _Taps]:
    """The kernel's rows and columns. Rows shift outputs and not inputs, and so the other way."""
    width, down, across = window.size[1], _offsets(window, 0), _offsets(window, 1)
    rows = {tap: _shift(-offset * width) for tap, offset in enumerate(down) if offset}
    columns = {tap: _shift(offset, width) for tap, offset in enumerate(across) if offset}
    return _Taps(down.index(0), rows), _Taps(across.index(0), columns)


def _shift(distance: int, width: int | None = None) -> _Shift:
    """With `width`, the shift is along rows of that length, and each row has padding."""
    if distance > 0:
        to, source, rest = slice(-distance), slice(distance, None), slice(-distance, None)
    else:
        to, source, rest = slice(-distance, None), slice(distance), slice(-distance)
    padding = [rest] if width is None else [slice(column, None, width) for column in range(width)[rest]]
    return _Shift(to, source, tuple(padding))
