"""The one route by which an array gets from a device to a device."""

from refops.device import HOST, Array, Device, array_device, backend_of
from refops.mirror import MirroredArray, nearest_side, side_to_overwrite
from refops.tracing import record_kernel
from refops.variable import Gradients, Node, Variable, record


def moved(array: Array, target: Device) -> Array:
    """A new array on `target` with the same bits."""
    if isinstance(array, MirroredArray):
        array = nearest_side(array, target)
    source = _device(array)
    if source.kind == target.kind:
        return backend_of(target).duplicate(array)
    host = array if source == HOST else backend_of(source).download(array)
    return host if target == HOST else backend_of(target).upload(host)


def move(x: Variable, target: Device, *, traced: bool = False) -> Variable:
    """`moved`, with a gradient that returns to where `x` is."""
    source = x.device

    def rule(node: Node, upstream: Gradients, needed: object) -> Gradients:
        return [None if g is None else move(g, source, traced=traced) for g in upstream]

    if traced:
        record_kernel(f"{(source if target == HOST else target).kind}.copy")
    return record([x], [moved(x.array, target)], rule)[0]


def overwrite(dst: Array, src: Array) -> None:
    """Write the bits of `src` into `dst`, which has its shape and dtype."""
    if isinstance(src, MirroredArray):
        src = nearest_side(src, _device(dst))
    if isinstance(dst, MirroredArray):
        dst = side_to_overwrite(dst, _device(src))
    target = _device(dst)
    backend_of(target).overwrite(dst, src if _device(src) == target else moved(src, target))


def _device(array: Array) -> Device:
    device = array_device(array)
    assert device is not None
    return device
