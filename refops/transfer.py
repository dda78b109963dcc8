"""Moving arrays and Variables between devices."""

import importlib
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any

import numpy as np

from refops.device import HOST, Device, array_device, get_device
from refops.dtypes import FLOATS, supported_dtype
from refops.mirror import MirroredArray
from refops.movement import moved, overwrite
from refops.protocol import Array
from refops.settings import using
from refops.tracing import Call, record_kernel, recording
from refops.variable import GRAD_LOCK, Gradients, Node, Tensor, Variable, as_variable, constant, is_tensor, record


def copy(x: Tensor, dst: Any) -> Tensor:
    """A new array on the device `dst`, also if `x` is there already. The gradient returns to x's device."""
    source, target = as_variable(x, "copy: x"), get_device(dst)
    supported_dtype(source.dtype)
    with recording(Call("copy", "forward", target)):
        y = move(source, target, traced=True)
    return y if isinstance(x, Variable) else y.array


def move(x: Variable, target: Device, *, traced: bool = False) -> Variable:
    """`copy` without its checks. Only with `traced` does it show in the trace as a kernel."""
    source = x.device

    def rule(node: Node, upstream: Gradients, needed: object) -> Gradients:
        return [None if g is None else move(g, source, traced=traced) for g in upstream]

    if traced:
        record_kernel(f"{(source if target == HOST else target).kind}.copy")
    return record([x], [moved(x.array, target)], rule)[0]


def copyto(dst: Tensor, src: Tensor) -> None:
    """Overwrite `dst` in place with `src`, whatever their devices and layouts. No gradient flows through this."""
    target = _writable(dst, "copyto: dst")
    overwrite(target, _matching(src, "copyto: src", target, "dst"))


def copy_parameters(params: Any, sources: Any) -> None:
    """Overwrite each parameter in place with the value that its source had before the call.

    The arguments are two iterables of one length, or two dicts with the same keys. Gradients are left as they are.
    """
    checked = []
    for key, param, source in _pairs("copy_parameters", params, sources, "sources"):
        if param is not None or source is not None:
            target = _writable(param, f"copy_parameters: params{key}")
            checked.append((target, _matching(source, f"copy_parameters: sources{key}", target, f"params{key}")))
    # A source may be another of the parameters, so all are read before any is written.
    for target, value in [(target, moved(source, get_device(target))) for target, source in checked]:
        overwrite(target, value)


def accumulate_grads(params: Any, grads: Any) -> None:
    """Add each gradient into its parameter's `grad`, in place and on the parameter's device. None adds nothing.

    The arguments are two iterables of one length, or two dicts with the same keys.
    """
    checked = []
    for key, param, gradient in _pairs("accumulate_grads", params, grads, "grads"):
        if gradient is not None:
            _check_takes_gradient(param, f"params{key}")
            checked.append((param, _matching(gradient, f"accumulate_grads: grads{key}", param, f"params{key}")))
    # A gradient may be the `grad` of another of the parameters, so all are read before any is written.
    for param, gradient in [(param, moved(gradient, param.device)) for param, gradient in checked]:
        with GRAD_LOCK, using(native="auto", graph=False):
            if param.grad is None:
                param.grad = gradient
            else:
                copyto(param.grad, constant(param.grad) + gradient)


def get_array_module(*arrays: Any) -> ModuleType:
    """The module whose functions take these arrays or Variables: cupy if any is on a GPU, else numpy."""
    bare = (x.array if isinstance(x, Variable) else x for x in arrays)
    kinds = {device.kind for x in bare if not isinstance(x, MirroredArray) and (device := array_device(x))}
    if "opencl" in kinds:
        raise TypeError("get_array_module: OpenCL arrays have no such module; use refops' ops, or refops.to_numpy")
    return importlib.import_module("cupy" if "cupy" in kinds else "numpy")


def _writable(x: Tensor, name: str) -> Array:
    if isinstance(x, np.generic):
        raise TypeError(f"{name} is a NumPy scalar, which cannot be written to; use a 0-d array")
    array = as_variable(x, name).array
    supported_dtype(array.dtype)
    if isinstance(array, np.ndarray) and not array.flags.writeable:
        raise ValueError(f"{name} is read-only")
    strides = getattr(getattr(array, "layout", array), "strides", ())  # an OpenCL array keeps them in its layout
    if array.size and any(size > 1 and stride == 0 for size, stride in zip(array.shape, strides, strict=False)):
        raise ValueError(f"{name} is broadcast, so its elements share memory and cannot be written to")
    return array


def _matching(x: Tensor, name: str, other: Tensor, other_name: str) -> Array:
    array = as_variable(x, name).array
    if array.shape != other.shape:
        raise ValueError(f"{name} has shape {array.shape}, but {other_name} has {other.shape}")
    if array.dtype != other.dtype:
        raise TypeError(f"{name} is {array.dtype}, but {other_name} is {other.dtype}; convert one with refops.cast")
    return array


def _check_takes_gradient(param: Any, name: str) -> None:
    if not isinstance(param, Variable):
        raise TypeError(f"accumulate_grads: {name} must be a Variable, not {type(param).__name__}")
    if param.dtype not in FLOATS:
        raise TypeError(f"accumulate_grads: {name} is {param.dtype}, which takes no gradient")
    if param.grad is not None:
        label = f"accumulate_grads: {name}.grad"
        device = get_device(_matching(_writable(param.grad, label), label, param, name))
        if device != param.device:
            raise ValueError(f"{label} is on {device}, but {name} is on {param.device}; use refops.to_device")


def _pairs(caller: str, params: Any, values: Any, role: str) -> Iterator[tuple[str, Any, Any]]:
    """`(subscript, parameter, value)` for each parameter. The subscript, such as "[0]", is for error messages."""
    if isinstance(params, Mapping) != isinstance(values, Mapping):
        raise TypeError(f"{caller}: params and {role} must both be dicts, or neither")
    if isinstance(params, Mapping):
        if unpaired := sorted(map(repr, params.keys() ^ values.keys())):
            raise ValueError(f"{caller}: params and {role} must have the same keys; only one has {', '.join(unpaired)}")
        return ((f"[{key!r}]", params[key], values[key]) for key in params)
    params, values = _listed(params), _listed(values)
    if len(params) != len(values):
        raise ValueError(f"{caller}: {len(params)} params, but {len(values)} {role}")
    return ((f"[{index}]", params[index], values[index]) for index in range(len(params)))


def _listed(items: Any) -> list[Any]:
    """A lone array is one item, and not a sequence of its rows."""
    return [items] if items is None or is_tensor(items) else list(items)
