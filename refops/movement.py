"""Copying bare arrays from any device to any device. Every transfer goes through here."""

from refops.device import HOST, Device, DeviceArray, backend_of, device_of
from refops.protocol import Array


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
    if isinstance(src, DeviceArray):
        src = src._copy_source(device_of(dst))
    if isinstance(dst, DeviceArray):
        dst = dst._copy_destination(device_of(src))
    target = device_of(dst)
    backend_of(target).overwrite(dst, src if device_of(src) == target else moved(src, target))
