"""Copying bare arrays from any device to any device. Every transfer goes through here."""

import weakref
from collections.abc import Hashable

import numpy as np

from refops.device import HOST, Device, DeviceArray, backend_of, device_of
from refops.protocol import Array

_SAMPLES = 64
_writes: dict[int, int] = {}  # how often refops has written into an array, by its id


def moved(array: Array, target: Device) -> Array:
    """A new array on `target` with the same bits."""
    if isinstance(array, DeviceArray):
        array = array._copy_source(target)
    source = device_of(array)
    if source.kind == target.kind:
        return backend_of(target).duplicate(array)
    host = array if source == HOST else backend_of(source).download(array)
    return host if target == HOST else backend_of(target).upload(host)


def overwrite(dst: Array, src: Array) -> None:
    """Write the bits of `src` into `dst`, which has its shape and dtype."""
    count_write(dst)
    if isinstance(src, DeviceArray):
        src = src._copy_source(device_of(dst))
    if isinstance(dst, DeviceArray):
        dst = dst._copy_destination(device_of(src))
    target = device_of(dst)
    backend_of(target).overwrite(dst, src if device_of(src) == target else moved(src, target))


def count_write(array: Array) -> None:
    if (key := id(array)) not in _writes:
        weakref.finalize(array, _writes.pop, key, None)
    _writes[key] = _writes.get(key, 0) + 1


def stamp(array: Array) -> Hashable:
    """A cheap value that changes when refops writes into the array or, on the host, when anything refills it."""
    if isinstance(array, np.ndarray):  # an odd step, so that the samples do not all lie in one column
        step = array.size // _SAMPLES | 1
        return _writes.get(id(array)), (array.flat[::step] if step > 1 else array).tobytes()
    return _writes.get(id(array)), id(array)
