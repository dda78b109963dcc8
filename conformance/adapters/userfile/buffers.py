"""Memory for a function to write to, which shows a write in the wrong place, or a place that was never written."""

import math
from typing import Any

import numpy as np

from conformance.adapters.arrays import NumpyArrays, extent, on_host, strides_of
from conformance.adapters.protocol import Form
from conformance.dtypes import FLOATS
from conformance.inputs.data import PIECE, bits
from conformance.inputs.layouts import poisoned
from conformance.results.failures import Failure

_GUARD = 4096  # elements on either side
_GUARD_BYTE = 0xA5


class Buffer:
    """A contiguous, poisoned array between two guard bands."""

    def __init__(self, arrays: NumpyArrays, form: Form) -> None:
        self._arrays, self._size = arrays, math.prod(form.shape)
        memory = poisoned(self._size + 2 * _GUARD, form.dtype)
        self._is_float = form.dtype.kind not in "iub"
        if self._is_float:  # a NaN that no arithmetic makes
            bits(memory)[...] = np.iinfo(bits(memory).dtype).max - 0x1A
        memory[:_GUARD].view(np.uint8)[...] = memory[-_GUARD:].view(np.uint8)[...] = _GUARD_BYTE
        self._guard, self._unwritten = bits(memory)[0], bits(memory)[_GUARD]
        self._memory = arrays.upload(memory)
        strides = tuple(math.prod(form.shape[axis + 1 :]) for axis in range(len(form.shape)))
        self.array = arrays.view(self._memory, _GUARD, form.shape, strides)

    def misuse(self, function: str) -> Failure | None:
        """What the function did wrong with the buffer, if anything."""
        if count := int((self._read(0, _GUARD) != self._guard).sum()):
            return Failure("underrun", function, seen=count)
        if count := int((self._read(_GUARD + self._size, _GUARD) != self._guard).sum()):
            return Failure("overrun", function, seen=count)
        first = self._size
        for start in range(0, self._size if self._is_float else 0, PIECE):
            unwritten = np.flatnonzero(self._read(_GUARD + start, min(PIECE, self._size - start)) == self._unwritten)
            if unwritten.size:
                count, first = count + unwritten.size, min(first, start + int(unwritten[0]))
        if not count:
            return None
        index = tuple(map(int, np.unravel_index(first, tuple(self.array.shape))))
        return Failure("unwritten", function, index, seen=count, expected=self._size)

    def _read(self, start: int, size: int) -> np.ndarray:
        return bits(on_host(self._arrays.view(self._memory, start, (size,), (1,))))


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
            return int(np.count_nonzero(bits(on_host(array)) != self._poison))
        rows = array.shape[0]
        step = PIECE * rows // size
        pieces = (array[start : start + step] for start in range(0, rows, step)) if step else array
        return sum(map(self._count_unpoisoned, pieces))
