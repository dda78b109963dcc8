"""Whether two arrays, of any library and on any device, share memory."""

from types import SimpleNamespace
from typing import Any

import numpy as np

import refops
from conformance.adapters.arrays import shape_of


def share_memory(a: Any, b: Any) -> bool:
    """Host and GPU memory lie in one address space, so addresses decide. jax's arrays never change, and share none."""
    first, second = _footprint(a), _footprint(b)
    return first is not None and second is not None and np.shares_memory(first, second)


def addresses(array: Any) -> np.ndarray | None:
    """The address of each element, if the array tells them. The second of a packed pair lies half a byte on."""
    if (footprint := _footprint(array)) is None:
        return None
    offsets = (np.arange(size) * stride for size, stride in zip(footprint.shape, footprint.strides, strict=True))
    found = np.asarray(footprint.ctypes.data + sum(np.ix_(*offsets)))
    return found if found.shape == shape_of(array) else np.stack([found, found + 0.5], -1).reshape(shape_of(array))


def _footprint(array: Any) -> np.ndarray | None:
    """A NumPy array at the same addresses, which must never be read. None if the array tells no address."""
    array = array.array if isinstance(array, refops.Variable) else array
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
