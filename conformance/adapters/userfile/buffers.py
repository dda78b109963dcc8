"""Output buffers that show an overrun, or a place that was never written."""

import math

import numpy as np

from conformance.adapters.arrays import NumpyArrays, to_host
from conformance.adapters.protocol import Form
from conformance.inputs.layouts import poisoned
from conformance.results.failures import Failure

_GUARD = 4096  # elements on either side
_GUARD_BYTE = 0xA5


class Buffer:
    """A contiguous, poisoned array between two guard bands."""

    def __init__(self, arrays: NumpyArrays, form: Form) -> None:
        self._size = math.prod(form.shape)
        memory = poisoned(self._size + 2 * _GUARD, form.dtype)
        self._is_float = form.dtype.kind not in "iub"
        if self._is_float:  # a NaN that no arithmetic makes
            _bits(memory)[...] = np.iinfo(_bits(memory).dtype).max - 0x1A
        memory[:_GUARD].view(np.uint8)[...] = memory[-_GUARD:].view(np.uint8)[...] = _GUARD_BYTE
        self._before = _bits(memory).copy()
        self._memory = arrays.upload(memory)
        strides = tuple(math.prod(form.shape[axis + 1 :]) for axis in range(len(form.shape)))
        self.array = arrays.view(self._memory, _GUARD, form.shape, strides)

    def misuse(self, function: str) -> Failure | None:
        """What the function did wrong with the buffer, if anything."""
        changed = _bits(to_host(self._memory)) != self._before
        if count := int(changed[:_GUARD].sum()):
            return Failure("underrun", function, seen=count)
        if count := int(changed[-_GUARD:].sum()):
            return Failure("overrun", function, seen=count)
        unwritten = np.flatnonzero(~changed[_GUARD:-_GUARD])
        if self._is_float and unwritten.size:
            first = tuple(map(int, np.unravel_index(unwritten[0], tuple(self.array.shape))))
            return Failure("unwritten", function, first, seen=unwritten.size, expected=self._size)
        return None


def _bits(memory: np.ndarray) -> np.ndarray:
    return memory.view(f"u{memory.itemsize}")
