"""The mistakes that several faults share. An edit in the catalogue may use any of these names."""

import itertools
import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import ml_dtypes
import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from benchmarks.faults.kernels.storage import Array, load


def misread(x: Array, strides: Sequence[int], shift: int = 0) -> Array:
    """What a kernel reads that believes these strides, in elements. Reads beyond the allocation stop at its ends."""
    if x is None or not x.size:
        return x
    owner = _owner(x)
    start = x.ctypes.data - owner.ctypes.data
    memory = np.ndarray((owner.nbytes - start % x.itemsize) // x.itemsize, x.dtype, owner, start % x.itemsize)
    offsets = sum(index * stride for index, stride in zip(np.indices(x.shape, sparse=True), strides, strict=True))
    return memory.take(start // x.itemsize + shift + offsets, mode="clip")


def _owner(x: Array) -> Array:
    while isinstance(x.base, np.ndarray):
        x = x.base
    return x


def steps(x: Array) -> list[int]:
    return [stride // x.itemsize for stride in x.strides]


def dense(x: Array) -> Array:
    """Ignores the strides."""
    return x if x is None else misread(x, steps(np.empty(x.shape, bool)))


def unit_inner(x: Array) -> Array:
    """Honours every stride but the last."""
    return misread(x, [*steps(x)[:-1], 1]) if x.ndim else x


def unsigned_strides(x: Array) -> Array:
    return misread(x, [abs(step) for step in steps(x)])


def nonzero_strides(x: Array) -> Array:
    """Takes a stride of 0 for one that is not set."""
    return misread(x, [step or usual for step, usual in zip(steps(x), steps(np.empty(x.shape, bool)), strict=True)])


def aligned_down(x: Array) -> Array:
    """Loads whole vectors from the 16-byte boundary below a contiguous array."""
    return misread(x, steps(x), -(x.ctypes.data % 16) // x.itemsize) if x.flags.c_contiguous else x


def from_the_start(x: Array) -> Array:
    """Binds the buffer of a contiguous view without the view's offset. Any other view is copied first, which works."""
    offset = (x.ctypes.data - _owner(x).ctypes.data) // x.itemsize
    return misread(x, steps(x), -offset) if x.flags.c_contiguous else x


def no_head(v: Array, like: Array) -> Array:
    """Loses the elements that a contiguous array has before its first 16-byte boundary."""
    head = -like.ctypes.data % 16 // like.itemsize if like.flags.c_contiguous else 0
    return np.where(np.arange(v.size).reshape(v.shape) < head, 0, v)


def narrow_columns(v: Array, dtype: type) -> Array:
    """Reads the last axis through an index of this integer type."""
    return v.take(np.arange(v.shape[-1]).astype(dtype), -1) if v.ndim else v


def narrow_pixels(v: Array, dtype: type) -> Array:
    """Scatters each plane of an image through an offset of this integer type."""
    planes = v.reshape(*v.shape[:2], math.prod(v.shape[2:]))
    scattered = np.zeros_like(planes)
    np.add.at(scattered, (..., np.arange(planes.shape[2]).astype(dtype)), planes)
    return scattered.reshape(v.shape)


def cut(v: Array, keep: int, axis: int = -1, fill: float = 0) -> Array:
    """Loses all past the first `keep` along an axis."""
    v = np.array(v)
    if v.ndim:
        np.moveaxis(v, axis, 0)[keep:] = fill
    return v


def no_tail(v: Array, lanes: int, axis: int = -1, fill: float = 0) -> Array:
    """Loses what follows the last whole vector. An axis shorter than one vector takes a scalar path, which works."""
    size = np.shape(v)[axis] if np.ndim(v) else 1
    return cut(v, size // lanes * lanes or size, axis, fill)


def filled_out(v: Array, lanes: int, fill: float = 0) -> Array:
    """The last axis, with the idle lanes of its last vector."""
    return np.pad(v, [*[(0, 0)] * (v.ndim - 1), (0, -v.shape[-1] % lanes)], constant_values=fill)


def rounded(v: Array, like: Array) -> Array:
    """An intermediate that is kept in the storage dtype."""
    return load(np.asarray(v).astype(like.dtype))


def narrow_sum(v: Array, like: Array, axis: Any = None, keepdims: bool = False) -> Array:
    """One accumulator, in the storage dtype."""
    axes = normalize_axis_tuple(range(v.ndim) if axis is None else axis, v.ndim)
    total = np.sum(v, axes, keepdims=keepdims)
    if not v.size:
        return total
    terms = np.moveaxis(v, axes, range(len(axes))).reshape(-1, total.size)
    return load(np.add.accumulate(terms.astype(like.dtype), 0, like.dtype)[-1]).reshape(total.shape)


def chopped(v: Array, bits: int) -> Array:
    """Float32 with only so many bits after the point: 10 is TF32, and 7 is bfloat16 without rounding."""
    return (load(v).view(np.uint32) & np.uint32(2**32 - 2 ** (23 - bits))).view(np.float32)


def largest(like: Array) -> float:
    return float(ml_dtypes.finfo(like.dtype).max)


def overflowing(v: Array, like: Array) -> Array:
    """An intermediate with the range of the storage dtype. It keeps its precision, so that only overflow shows."""
    return load(np.where(np.abs(v) > largest(like), np.copysign(np.inf, v), v))


def blocked_scan(v: Array, block: int, axis: int, handed_on: Callable[[Array], Array]) -> Array:
    parts = [np.cumsum(part, axis) for part in np.split(v, range(block, v.shape[axis], block), axis)]
    for before, part in itertools.pairwise(parts):
        part += handed_on(before.take([-1], axis))
    return np.concatenate(parts, axis)


class Memory:
    """What a kernel keeps from its last call."""

    def __init__(self) -> None:
        self._key: Hashable = None
        self._value: Any = None

    def cached(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if self._value is None or key != self._key:
            self._key, self._value = key, make()
        return self._value
