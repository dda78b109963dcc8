"""Telling a result that is a view of an input from one that a kernel wrote over that input."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.adapters.aliasing import addresses, share_memory
from conformance.adapters.arrays import to_host
from conformance.dtypes import is_float
from conformance.oracle import Expected


def overwrites(results: Sequence[Any], given: Sequence[Any], expect: Callable[[list[Any]], Expected]) -> bool:
    """Whether a result shares memory with a `given` array, and is not the view of it that the formula gives.

    To find out, `expect` runs the formula on values made from each element's address. A true view then holds the values
    that belong to its own addresses.
    """
    shared = [i for i, y in enumerate(results) if any(share_memory(y, x) for x in given)]
    for scale in (100, -100) if shared else ():  # with both signs, so that relu of one element is no view
        tensors = expect([_probe(x, results, scale) for x in given]).tensors
        for tensor, result in ((tensors[i], results[i]) for i in shared if i < len(tensors)):
            if tensor and tensor.shape == to_host(result).shape and (tensor.value != _labels(result, scale)).any():
                return True
    return False


def _probe(array: Any, results: Sequence[Any], scale: int) -> np.ndarray | None:
    """Masks and indices keep their values, unless a result shares their memory."""
    host = None if array is None else to_host(array)
    if host is None or addresses(array) is None:
        return host
    return _labels(array, scale) if is_float(host.dtype) or any(share_memory(array, y) for y in results) else host


def _labels(array: Any, scale: int) -> np.ndarray:
    """Values that look random and depend only on each element's address, in the array's dtype."""
    dtype, values = to_host(array).dtype, scale * np.sin(np.asarray(addresses(array)))
    unsigned = values > 0 if dtype.kind == "b" else np.abs(values)
    return np.asarray(unsigned if dtype.kind in "bu" else values).astype(dtype)
