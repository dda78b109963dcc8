"""The one route by which an array gets from a device to a device."""

from refops.device import HOST, Array, Device, array_device, backend_of
from refops.tracing import record_kernel
from refops.variable import Gradients, Node, Variable, kernel_operand, record


def moved(array: Array, target: Device) -> Array:
    """A new array on `target` with the same bits."""
    source = array_device(array)
    assert source is not None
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
    return record([x], [moved(kernel_operand(x), target)], rule)[0]
