"""Whether two arrays, of any library and on any device, share memory."""

from types import SimpleNamespace
from typing import Any

import numpy as np

import refops


def share_memory(a: Any, b: Any) -> bool:
    """Host and GPU memory lie in one address space, so addresses decide. jax's arrays never change, and share none."""
    a, b = (x.array if isinstance(x, refops.Variable) else x for x in (a, b))
    first, second = _footprint(a), _footprint(b)
    return first is not None and second is not None and np.shares_memory(first, second)


def _footprint(array: Any) -> np.ndarray | None:
    """A NumPy array at the same addresses, which must never be read. None if the array tells no address."""
    if isinstance(array, np.ndarray):
        return array
    if hasattr(array, "data_ptr"):  # torch
        address, size = array.data_ptr(), array.element_size()
        strides = tuple(stride * size for stride in array.stride())
    elif not isinstance(array, np.generic) and hasattr(getattr(array, "data", None), "ptr"):  # CuPy
        address, size, strides = array.data.ptr, array.itemsize, array.strides
    else:
        return None
    layout = {"version": 3, "data": (address, True), "shape": tuple(array.shape), "strides": strides}
    return np.asarray(SimpleNamespace(__array_interface__=layout | {"typestr": f"|V{size}"})) if address else None
