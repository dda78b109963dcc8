"""The ways in which an array can lie in memory. Gaps between its elements hold values that spoil any result."""

import contextlib
import math
import mmap
import sys
from collections.abc import Callable
from functools import cache

import numpy as np

from conformance.dtypes import SMALL_FLOATS, format_of
from conformance.errors import one_of

_ALIGNMENT = 64  # bytes; the widest vector load
FAR = "far"
_FAR_SPAN = 5 * 2**29  # elements from the first row to the last, so that the last fifth of them lie past 2^31
_FAR_MARGIN = 64  # elements of poison on either side of a row
_NO_RESERVE = getattr(mmap, "MAP_NORESERVE", 0x4000 if sys.platform == "linux" else 0)  # named since Python 3.13


def poisoned(size: int, dtype: np.dtype) -> np.ndarray:
    """An aligned vector that spoils any result that reads it: NaN, or failing that a huge number, or True."""
    block = np.empty(size * dtype.itemsize + _ALIGNMENT, np.uint8)
    # Through a memoryview, so that the `base` of its views is this vector and not the unaligned block.
    memory = np.frombuffer(block.data, dtype, size, -block.ctypes.data % _ALIGNMENT)
    memory[...] = _poison(dtype)
    return memory


@cache
def _poison(dtype: np.dtype) -> float:
    if dtype.kind in "iu":
        return np.iinfo(dtype).max // 2
    return np.nan if dtype.name not in SMALL_FLOATS or format_of(dtype).holds(np.nan) else format_of(dtype).largest


def _contiguous(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    return poisoned(math.prod(shape), dtype).reshape(shape)


def _in_order(shape: tuple[int, ...], dtype: np.dtype, order: list[int]) -> np.ndarray:
    return _contiguous(tuple(shape[axis] for axis in order), dtype).transpose(np.argsort(order).tolist())


def _transposed(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    return _in_order(shape, dtype, list(range(len(shape)))[::-1])


def _channels_last(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    return _in_order(shape, dtype, sorted(range(len(shape)), key=lambda axis: axis == 1))


def _stepped(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """Every other element of the last axis, in rows that are longer still, so that no one stride describes it."""
    if not shape:
        return _unaligned(shape, dtype)
    return _contiguous((*shape[:-1], 2 * shape[-1] + 1), dtype)[..., 1::2]


def _sliced(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """A block of a larger array, such as q within a fused qkv projection: only the last axis is contiguous."""
    if not shape:
        return _contiguous(shape, dtype)
    wider = _contiguous((*(size + 1 for size in shape[:-1]), shape[-1] + 8), dtype)
    return wider[tuple(map(slice, shape))]


def _inset(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """A block in the middle of a larger array, such as k within a fused qkv projection."""
    if not shape:
        return _shifted(shape, dtype)
    margins = [*[1] * (len(shape) - 1), 8]
    wider = _contiguous(tuple(size + 2 * margin for size, margin in zip(shape, margins, strict=True)), dtype)
    return wider[tuple(slice(margin, -margin) for margin in margins)]


def _shifted(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """Contiguous and aligned, but not at the start of its buffer, as a later batch of a larger array is."""
    margin = _ALIGNMENT // dtype.itemsize
    return poisoned(math.prod(shape) + 2 * margin, dtype)[margin:-margin].reshape(shape)


def _reversed(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    return np.flip(_contiguous(shape, dtype)) if shape else _contiguous(shape, dtype)


def _unaligned(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """Contiguous, but one element past a vector boundary."""
    return poisoned(math.prod(shape) + 2, dtype)[1:-1].reshape(shape)


def _far(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """Contiguous rows that lie far apart, in memory that costs nothing because it is never touched.

    A row is an index of the first axis that is longer than 1.
    """
    rows, length = _rows(shape)
    if rows == 1:
        return _contiguous(shape, dtype)
    padded = length + 2 * _FAR_MARGIN
    stride = -(-max(_FAR_SPAN // (rows - 1) + 1, padded) // _FAR_MARGIN) * _FAR_MARGIN
    memory = np.frombuffer(_untouched(((rows - 1) * stride + padded) * dtype.itemsize), dtype)
    wide = np.ndarray((rows, padded), dtype, memory, strides=(stride * dtype.itemsize, dtype.itemsize))
    wide[...] = _poison(dtype)
    return wide[:, _FAR_MARGIN:-_FAR_MARGIN].reshape(shape)


def _rows(shape: tuple[int, ...]) -> tuple[int, int]:
    rows = next((size for size in shape if size > 1 and 0 not in shape), 1)
    return rows, math.prod(shape) // rows


def _untouched(size: int) -> mmap.mmap:
    flags = {} if sys.platform == "win32" else {"flags": mmap.MAP_PRIVATE | _NO_RESERVE}
    try:
        memory = mmap.mmap(-1, size, **flags)
    except OSError as error:
        raise MemoryError(f"cannot map {size:,} bytes: {error.strerror}") from None
    with contextlib.suppress(AttributeError, OSError):
        memory.madvise(mmap.MADV_NOHUGEPAGE)  # or each row would take 2 MB
    return memory


_ALLOCATORS: dict[str, Callable[[tuple[int, ...], np.dtype], np.ndarray]] = {
    "contiguous": _contiguous,
    "transposed": _transposed,
    "channels_last": _channels_last,
    "stepped": _stepped,
    "sliced": _sliced,
    "reversed": _reversed,
    "unaligned": _unaligned,
    "inset": _inset,
    "shifted": _shifted,
}
OFFSET_LAYOUTS = ("inset", "shifted")
LAYOUTS = (*_ALLOCATORS, "broadcast")  # those that sweeps go through; only large cases may ask for `far`
check_layout = one_of("layout", (*LAYOUTS, FAR))


def bytes_touched(shape: tuple[int, ...], dtype: np.dtype, layout: str) -> int:
    """Roughly the memory that an array takes in a layout."""
    size = math.prod(shape) * dtype.itemsize
    if layout == FAR:
        return size + min(_rows(shape)[0] * 2 * mmap.PAGESIZE, _FAR_SPAN * dtype.itemsize)
    return size // max(shape[0], 1) if layout == "broadcast" and shape else size * (2 if layout == "stepped" else 1)


def buffer_offset(array: np.ndarray) -> int:
    """How many elements after the start of its buffer the first element of an array from `lay_out` lies."""
    buffer = array.base if isinstance(array.base, np.ndarray) else array
    return (array.ctypes.data - buffer.ctypes.data) // array.itemsize


def repeatable(values: np.ndarray) -> np.ndarray:
    """The nearest values that the `broadcast` layout can hold: the first row, repeated."""
    return np.broadcast_to(values[:1], values.shape) if values.ndim else values


def lay_out(values: np.ndarray, layout: str, rows: int | None = None) -> np.ndarray:
    """A new array in that layout. `broadcast` has stride 0 on axis 0, so it holds `repeatable(values)`.

    With `rows`, the values repeat along axis 0 until it is that long.
    """
    if layout == "broadcast":
        return np.broadcast_to(lay_out(values[:1] if values.ndim else values, "contiguous"), values.shape)
    allocate = _far if layout == FAR else _ALLOCATORS[layout]
    if rows is None:
        array = allocate(values.shape, values.dtype)
        array[...] = values
        return array
    array = allocate((rows, *values.shape[1:]), values.dtype)
    whole = rows - rows % len(values)
    array[:whole].reshape(whole // len(values), *values.shape)[...] = values  # splitting an axis never copies
    array[whole:] = values[: rows - whole]
    return array
