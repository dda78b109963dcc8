"""Memory for a function to write to, which shows a write in the wrong place, or a place that was never written."""

import math
from typing import Any

import numpy as np

from conformance.adapters.arrays import NumpyArrays, as_stored, extent, strides_of
from conformance.adapters.protocol import Form
from conformance.dtypes import FLOATS
from conformance.inputs.data import PIECE, bits
from conformance.inputs.layouts import poisoned
from conformance.results.failures import Failure

_GUARD = 4096  # elements on either side
_GUARD_BYTE = 0xA5


class Buffer:
    """A contiguous, poisoned array between two guard bands.

    A format of one byte has no value to spare, so its poison may be a right result. If some is left, the function is
    called again with a buffer of zeros, which gets this one as `first`. An element is unwritten if it stayed in both.
    """

    def __init__(self, arrays: NumpyArrays, form: Form, first: "Buffer | None" = None) -> None:
        shape = arrays.stored_shape(form.shape, form.dtype)
        self._arrays, self._size, self._first = arrays, math.prod(shape), first
        memory = poisoned(self._size + 2 * _GUARD, form.dtype)
        self._is_narrow, is_float = form.dtype.itemsize == 1, form.dtype.kind not in "iub"
        self._can_tell = first is not None if self._is_narrow else is_float  # whether poison means unwritten
        if self._is_narrow and first:
            bits(memory)[...] = 0
        elif self._can_tell:  # a NaN that no arithmetic makes
            bits(memory)[...] = np.iinfo(bits(memory).dtype).max - 0x1A
        memory[:_GUARD].view(np.uint8)[...] = memory[-_GUARD:].view(np.uint8)[...] = _GUARD_BYTE
        self._guard, self._unwritten = bits(memory)[0], bits(memory)[_GUARD]
        self._memory = arrays.upload(memory)
        strides = tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))
        self.array = arrays.view(self._memory, _GUARD, shape, strides)

    def needs_second_call(self) -> bool:
        return self._is_narrow and any(self._poison_from(start).any() for start in range(0, self._size, PIECE))

    def misuse(self, function: str) -> Failure | None:
        """What the function did wrong with the buffer, if anything."""
        if count := int((self._read(0, _GUARD) != self._guard).sum()):
            return Failure("underrun", function, seen=count)
        if count := int((self._read(_GUARD + self._size, _GUARD) != self._guard).sum()):
            return Failure("overrun", function, seen=count)
        first = self._size
        for start in range(0, self._size if self._can_tell else 0, PIECE):
            unwritten = np.flatnonzero(self._poison_from(start))
            if unwritten.size:
                count, first = count + unwritten.size, min(first, start + int(unwritten[0]))
        if not count:
            return None
        index = tuple(map(int, np.unravel_index(first, tuple(self.array.shape))))
        return Failure("unwritten", function, index, seen=count, expected=self._size)

    def _poison_from(self, start: int) -> np.ndarray:
        """Which elements of one piece hold what they held before the call, here and in `first`."""
        stayed: np.ndarray = self._read(_GUARD + start, min(PIECE, self._size - start)) == self._unwritten
        return stayed & self._first._poison_from(start) if self._first else stayed

    def _read(self, start: int, size: int) -> np.ndarray:
        return bits(as_stored(self._arrays.view(self._memory, start, (size,), (1,))))


class WritableInput:
    """An input with the values and the layout of `host`, between two guard bands. Those and its gaps hold poison."""

    def __init__(self, arrays: NumpyArrays, host: np.ndarray) -> None:
        host = arrays.with_possible_strides(host)
        offset, length = extent(host)
        self._arrays, self._view = arrays, (_GUARD + offset, host.shape, strides_of(host))
        memory = poisoned(length + 2 * _GUARD, host.dtype)
        if host.dtype.name in FLOATS:  # a signalling NaN, since `x *= 2` would leave the bits of a quiet one
            bits(memory)[...] = bits(np.array(np.inf, host.dtype)) + 1
        self._poison = bits(memory)[0]
        NumpyArrays.view(arrays, memory, *self._view)[...] = host
        self._memory = arrays.upload(memory)

    def array(self) -> Any:
        return self._arrays.view(self._memory, *self._view)

    def written_outside(self) -> int:
        """How many elements of the memory that are not the input's have changed."""
        return self._count_unpoisoned(self._memory) - self._count_unpoisoned(self.array())

    def _count_unpoisoned(self, array: Any) -> int:
        if (size := math.prod(array.shape)) <= PIECE:
            return int(np.count_nonzero(bits(as_stored(array)) != self._poison))
        rows = array.shape[0]
        step = PIECE * rows // size
        pieces = (array[start : start + step] for start in range(0, rows, step)) if step else array
        return sum(map(self._count_unpoisoned, pieces))
