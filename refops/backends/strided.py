"""The memory behind a strided host array, for rebuilding its layout on a device."""

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.lib.stride_tricks import as_strided

_ALIGNMENT = 64  # bytes; the widest vector load


def span_of(host: np.ndarray) -> tuple[np.ndarray, int, tuple[int, ...]]:
    """`(memory, offset, strides)`, such that `host[i] == memory[offset + sum(i * strides)]`.

    `memory` is a copy of all that `host` reaches, gaps included, padded in front to keep the array's alignment.
    """
    item = host.itemsize
    if host.size == 0 or any(stride % item for stride in host.strides):
        host = host.copy()
    strides = tuple(stride // item for stride in host.strides)
    if host.size == 0:
        return np.empty(0, host.dtype), 0, strides
    low, high = byte_bounds(host)
    lowest = np.flip(host[None], tuple(axis + 1 for axis, stride in enumerate(strides) if stride < 0))
    reached = as_strided(lowest.view(f"u{item}"), ((high - low) // item,), (item,))
    lead = low % _ALIGNMENT // item
    memory = np.concatenate([np.zeros(lead, reached.dtype), reached]).view(host.dtype)
    return memory, lead + (host.ctypes.data - low) // item, strides
