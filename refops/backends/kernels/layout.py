"""The shape, strides and offset of a device array, and how views change them."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

Shape = tuple[int, ...]


class Layout(NamedTuple):
    """Element `i` is `start + sum(i * strides)` elements past the address that a kernel gets for the array."""

    shape: Shape
    strides: Shape
    start: int = 0

    @property
    def is_packed(self) -> bool:
        """Whether the array is C-contiguous and has no offset."""
        packed = packed_layout(self.shape)
        axes = zip(self.shape, self.strides, packed.strides, strict=True)
        return self == packed or (self.start == 0 and all(size == 1 or own == wanted for size, own, wanted in axes))

    def take(self, axes: Shape) -> "Layout":
        """These axes in this order, at position 0 of the others."""
        return Layout(tuple(self.shape[axis] for axis in axes), tuple(self.strides[axis] for axis in axes), self.start)

    def leading(self, count: int) -> "Layout":
        """All but the last `count` axes."""
        return Layout(self.shape[:-count], self.strides[:-count], self.start)

    def broadcast(self, shape: Shape) -> "Layout":
        own = (0 if size == 1 else stride for size, stride in zip(self.shape, self.strides, strict=True))
        return Layout(shape, (*[0] * (len(shape) - len(self.shape)), *own), self.start)

    def sliced(self, slices: tuple[slice, ...]) -> "Layout":
        axes = [
            (range(size)[part], stride) for size, stride, part in zip(self.shape, self.strides, slices, strict=True)
        ]
        return Layout(
            tuple(len(kept) for kept, _ in axes),
            tuple(stride * kept.step if len(kept) > 1 else stride for kept, stride in axes),
            self.start + sum(stride * kept.start for kept, stride in axes if kept),
        )

    def reshaped(self, shape: Shape) -> "Layout | None":
        """None where no strides can give that shape."""
        strides = _reshaped_strides(self.shape, self.strides, shape)
        return None if strides is None else Layout(shape, strides, self.start)


@functools.lru_cache(4096)
def packed_layout(shape: Shape) -> Layout:
    """The layout of a new array."""
    strides = [1]
    for size in reversed(shape):
        strides.append(strides[-1] * max(size, 1))
    return Layout(shape, tuple(strides[-2::-1]))


@functools.lru_cache(4096)
def _reshaped_strides(old: Shape, strides: Shape, new: Shape) -> Shape | None:
    dummy = as_strided(np.empty(1, np.uint8), old, strides)  # never read
    try:
        return dummy.reshape(new, copy=False).strides
    except ValueError:
        return None
